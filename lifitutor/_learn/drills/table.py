"""The random table of one drill: its sides, cards, squares and lifi."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import Any, TypeVar

from lifitutor._club.model import Club
from lifitutor._files.game_set import starter_set
from lifitutor._game.abilities import Kind, Suit, Timing
from lifitutor._game.board import Board
from lifitutor._game.cards import Card, Design
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._learn.drills.cast import CAST, made_up, name_of
from lifitutor._wording import read_wording
from lifitutor._words import Text

_T = TypeVar("_T")
PRIZES = (Face.ATTACK, Face.DEFENCE, Face.FORWARD, Face.BACK)
_OFTEN = 0.9  # not always, since every one of a club's mercenaries may meddle in the drill
_ROOM = 4  # squares, from either end of a route


class DoesNotFitError(Exception):
    """The club's board or dice lack what a form needs."""


@lru_cache(maxsize=8)
def _names_at(club: Club) -> frozenset[str]:
    names = (card.name for card in club.cards.values())
    return frozenset(each.casefold() for name in names for each in (name.it, name.en))


class Table:
    """`me` is the side that the drill is about, whose turn it is unless a form says otherwise.
    No card, square or face is handed out twice, so that each name in a question means one thing."""

    def __init__(self, club: Club, rng: Random, board: Board | None = None) -> None:
        self.rng = rng
        self.club = club
        self.board, self.dice = board or club.box.setup.board, club.box.setup.dice
        self.game = club.box.setup.game
        self.me = rng.choice(list(Side))
        self.foe = self.me.other
        self.turn, self.phase = self.me, "play"
        self.sides: dict[Side, dict[str, Any]] = {side: {} for side in Side}
        self.cards: dict[str, Card] = {}
        self.worded: set[Card] = set()
        self.bystanders: list[Card] = []  # the club's, in a part that needs no text
        self.squares: dict[Card, int] = {}
        self.faces_used: list[Face] = []
        self._squares_used: set[int] = set()

    def pick(self, *options: _T) -> _T:
        if not options:
            raise DoesNotFitError
        return self.rng.choice(options)

    def coin(self) -> bool:
        return self.pick(True, False)

    def shuffled(self, items: Iterable[_T]) -> list[_T]:
        listed = list(items)
        return self.rng.sample(listed, len(listed))

    def mercenary(self, side: Side, wording: str = "", **numbers: int) -> Card:
        """`numbers` may fix its attack, defence and aggression."""
        return self._card(side, Kind.NORMAL, wording, numbers)

    def special(self, side: Side, wording: str = "", **numbers: int) -> Card:
        return self._card(side, Kind.SPECIAL, wording, numbers)

    def prophecy(self, side: Side, wording: str) -> Card:
        return self._card(side, Kind.PROPHECY, wording, {})

    def card_or_power(self, side: Side, wording: str) -> Card:
        """A prophecy in hand or a mercenary on the board, with that wording."""
        if self.coin():
            return self.in_hand(self.prophecy(side, wording))
        return self.on_board(self.mercenary(side, wording))

    def spares(self, side: Side, suit: Suit, count: int) -> list[Card]:
        """Cards whose wording will not matter: they do nothing drawn, held or discarded."""
        inert = [
            design
            for design in self._unused()
            if design.suit is suit
            and design.kind is not Kind.SPECIAL
            and not design.abilities_timed(Timing.IF_DISCARDED)
            and not any(ability.zone or ability.trigger for ability in design.abilities)
        ]
        own = self._the_clubs(inert)
        if len(inert) < count:
            raise DoesNotFitError
        chosen = self.rng.sample(own if len(own) >= count else inert, count)
        return [self._cast(design, side) for design in chosen]

    def spare(self, side: Side, suit: Suit | None = None) -> Card:
        return self.spares(side, suit or self.pick(*Suit), 1)[0]

    def _card(self, side: Side, kind: Kind, wording: str, numbers: dict[str, int]) -> Card:
        abilities = read_wording(wording, kind)
        fitting = [
            design
            for design in self._unused()
            if design.kind is kind
            and all(getattr(design, name) == number for name, number in numbers.items())
        ]
        starters = [design for design in fitting if design.abilities == abilities]
        # Failing the club's own, mostly a made-up name, which never tells what the card says.
        if own := self._the_clubs(starters):
            card = self._cast(self.pick(*own), side)
        elif not abilities and (own := self._the_clubs(fitting)) and self.rng.random() < _OFTEN:
            card = self._cast(self.pick(*own), side)
            self.bystanders.append(card)
        elif starters and self.rng.random() < len(starters) / (len(starters) + 2):
            card = self._cast(self.pick(*starters), side)
        else:
            free = [id for id in CAST[kind] if id not in self.cards]
            card_id = self.pick(*(id for id in free if not self._is_namesake(name_of(id))))
            card = self._cast(made_up(self.rng, card_id, kind, abilities, numbers), side)
        if abilities:
            self.worded.add(card)
        return card

    def _unused(self) -> list[Design]:
        own = {id: design for id, design in self.club.cards.items() if design.understood}
        ours = {id: d for id, d in starter_set().designs.items() if not self._is_namesake(d.name)}
        designs = ours | own
        return [design for design in designs.values() if design.id not in self.cards]

    def _is_namesake(self, name: Text) -> bool:
        """A card of ours under the name of one of the club's would say false things of theirs."""
        return not _names_at(self.club).isdisjoint((name.it.casefold(), name.en.casefold()))

    def _the_clubs(self, designs: list[Design]) -> list[Design]:
        return [design for design in designs if self.club.owns_card(design)]

    def _cast(self, design: Design, side: Side) -> Card:
        self.cards[design.id] = design.owned_by(side)
        return self.cards[design.id]

    def put(self, part: str, *cards: Card) -> None:
        """Adds cards to one of their owner's lists, such as "deck" or "protected"."""
        for card in cards:
            self.sides[card.owner].setdefault(part, []).append(card.id)

    def in_hand(self, card: Card) -> Card:
        self.put("hand", card)
        return card

    def in_grave(self, card: Card) -> Card:
        self.put("grave", card)
        return card

    def on_board(self, card: Card, square: int | None = None) -> Card:
        self.squares[card] = square or self.square_for(card.owner)
        return self.lay("field", card, self.squares[card])

    def lay(self, part: str, card: Card, number: int | None) -> Card:
        """On a square of the "field" or among the "traps", or "lasting" with that many chips."""
        self.sides[card.owner].setdefault(part, {})[card.id] = number
        return card

    def give(self, side: Side, face: Face, count: int = 1) -> None:
        self.sides[side].setdefault("lifi", {})[face.value] = count

    def face(self, among: Iterable[Face] = PRIZES) -> Face:
        """A lifo that nothing else in the drill gives, so that having it shows what happened."""
        face = self.pick(*(face for face in among if face not in self.faces_used))
        self.faces_used.append(face)
        return face

    def plain_square(self, among: Iterable[int] | None = None) -> int:
        """An unused square with nothing printed on it. By default, one where the sides can meet."""
        board = self.board
        ends = {board.route(side)[at] for side in Side for at in (0, -1)}
        square = self.pick(
            *(
                square
                for square in (self.meeting_places() if among is None else among)
                if square not in (*ends, *board.towers, *self._squares_used)
                and not board.special_at(square)
            )
        )
        self._squares_used.add(square)
        return square

    def square_for(self, side: Side) -> int:
        """A plain square with room for that side to move on, and back."""
        return self.plain_square(sorted(self.board.route(side)[_ROOM:-_ROOM]))

    def meeting_places(self) -> list[int]:
        red, blue = map(self.board.route, Side)
        roomy = {*red[_ROOM:-_ROOM], *blue[_ROOM:-_ROOM]}
        return sorted(roomy.intersection(red, blue))

    def square_like(self, *examples: int) -> int:
        """A special square that says the same as one of these on the starter board."""
        wanted = [starter_set().setup.board.special_at(square) for square in examples]
        return self.pick(*(square for square, ability in self.board.special if ability in wanted))

    def half(self, side: Side) -> list[int]:
        return [n for n in range(1, self.board.squares + 1) if self.board.half_of(n) is side]

    def tower(self, side: Side) -> int:
        return self.pick(*(n for n in self.board.towers if self.board.half_of(n) is side))

    def ahead(self, side: Side, square: int, steps: Iterable[int] | None = None) -> int:
        """A plain square that many steps on; by default, as far as the dice can take it."""
        if not self.board.is_on_route(side, square):
            raise DoesNotFitError
        return self.plain_square(self.board.ahead(side, square, n) for n in steps or self._totals())

    def behind(self, side: Side, square: int, steps: Iterable[int] | None = None) -> int:
        return self.ahead(side, square, [-n for n in steps or self._totals()])

    def _totals(self) -> range:
        return range(len(self.dice.numbered), sum(self.dice.numbered) + 1)

    def position(self) -> dict[str, Any]:
        sides = {side.value: parts for side, parts in self.sides.items() if parts}
        return {"turn": self.turn.value, "phase": self.phase, **sides}
