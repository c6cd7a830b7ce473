"""One moment of a game, as plain immutable data."""

from typing import Any

from lifitutor._game.abilities import Effect, Piece, Timing, Whose
from lifitutor._game.cards import Card
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._game.setup import Setup
from lifitutor._game.sides import RED, Side
from lifitutor._game.tasks import Deed, Question, Task, Window
from lifitutor._game.values import Value, replace
from lifitutor._game.verbs import Keyword


class Army(Value, frozen=True):
    """What one player has off the board.

    Each pile lists both suits; only the order within a suit of the deck (top first) means anything.
    """

    hand: tuple[Card, ...] = ()
    deck: tuple[Card, ...] = ()
    grave: tuple[Card, ...] = ()
    removed: tuple[Card, ...] = ()
    playing: tuple[Card, ...] = ()  # announced, and not yet resolved
    lifi: tuple[Face, ...] = ()
    spent: frozenset[Card] = frozenset()  # aggression used
    destroyed: frozenset[Card] = frozenset()  # how cards reached the grave, for rules 23 and 5
    discarded: frozenset[Card] = frozenset()
    registered: frozenset[str] = frozenset()
    turns_to_skip: int = 0


class Placed(Value, frozen=True):
    """A card in play: a mercenary or a trap on its square, or a lasting card with its chips."""

    card: Card
    square: int = 0
    chips: int | None = None
    arrival: int = 0  # orders abilities that fire together
    since_turn: int = 0
    each_turn_from: int = 0  # the first turn at whose throw "each turn" fires (rule 37)
    free_upkeep: bool = False  # the next upkeep takes no chip


def piece_of(card: Card) -> Piece:
    """What this card is while it is in play."""
    if not card.is_prophecy:
        return Piece.MERCENARY
    return Piece.TRAP if Timing.TRAP in card.timings else Piece.LASTING


class Mark(Value, frozen=True):
    """An effect that goes on holding: to the end of turn `until`, for so many `upkeeps` of the
    player `by`, or else while `source` is in play.

    Without a `subject` it covers every card that the effect's target describes.
    """

    effect: Effect
    by: Side
    source: Card | None = None
    subject: Card | None = None
    until: int | None = None
    upkeeps: int = 0
    this_turn: bool = False  # its card says so

    def covers(self, card: Card) -> bool:
        if self.subject is not None:
            return self.subject == card
        target = self.effect.target
        if (
            target is None
            or target.kind not in (None, card.kind)
            or target.piece is not piece_of(card)
        ):
            return False
        return target.whose is Whose.ANY or (card.owner is self.by) == (target.whose is Whose.OWN)


class Battle(Value, frozen=True):
    attacker: Card
    defender: Card
    square: int
    attack_lifi: int = 0
    defence_lifi: int = 0
    aggressive: frozenset[Card] = frozenset()


class TurnSoFar(Value, frozen=True):
    """What has happened in this turn that the rules remember."""

    thrown: bool = False
    came_up: tuple[Face, ...] = ()
    faces: tuple[Face, ...] = ()  # what is left of the throw being resolved
    multiplied: tuple[Face, ...] = ()
    drew_into_empty_hand: bool = False  # rule 40
    swapped_only_card: bool = False  # rule 39
    dice: tuple[int, ...] = ()
    moved: bool = False
    summons: int = 0
    powers_used: frozenset[tuple[Card, int]] = frozenset()
    squares_fired: frozenset[int] = frozenset()
    squares_annulled: frozenset[int] = frozenset()
    looping: frozenset[Card] = frozenset()


class State(Value, frozen=True):
    setup: Setup
    red: Army = Army()
    blue: Army = Army()
    field: tuple[Placed, ...] = ()
    traps: tuple[Placed, ...] = ()
    lasting: tuple[Placed, ...] = ()
    marks: tuple[Mark, ...] = ()
    turn: Side = RED
    phase: Phase = Phase.PLAY
    turn_number: int = 1
    so_far: TurnSoFar = TurnSoFar()
    battle: Battle | None = None
    agenda: tuple[Task, ...] = ()
    serial: int = 0  # numbers deeds and arrivals
    over: bool = False
    winner: Side | None = None
    before_lifo: "State | None" = None  # see `_engine/straight_on.py`

    def __repr__(self) -> str:
        return f"<State: turn {self.turn_number}, {self.turn}, {self.phase}>"

    def army(self, side: Side) -> Army:
        return self.red if side is RED else self.blue

    def card(self, side: Side, card_id: str) -> Card:
        """That player's card, wherever it is."""
        for card in self.cards_of(side):
            if card.id == card_id:
                return card
        raise KeyError(f"{side}.{card_id}")

    def square_of(self, card: Card) -> int | None:
        for placed in self.field:
            if placed.card == card:
                return placed.square
        return None

    def mercenaries(self, side: Side) -> list[Card]:
        return [placed.card for placed in self.field if placed.card.owner is side]

    def mercenaries_on(self, square: int) -> list[Card]:
        return [placed.card for placed in self.field if placed.square == square]

    def enemies_on(self, square: int, side: Side) -> list[Card]:
        return [p.card for p in self.field if p.square == square and p.card.owner is not side]

    def has_in_play(self, card: Card) -> bool:
        return card in [placed.card for placed in self.field + self.lasting + self.traps]

    def trap_on(self, square: int) -> Card | None:
        for placed in self.traps:
            if placed.square == square:
                return placed.card
        return None

    def mark_on(self, card: Card, keyword: Keyword) -> Mark | None:
        for mark in self.marks:
            if mark.effect.verb.keyword is keyword and mark.covers(card):
                return mark
        return None

    def bar_on(self, side: Side, keyword: Keyword) -> Mark | None:
        """The opponent's effect by which this player cannot do something."""
        for mark in self.marks:
            if mark.effect.verb.keyword is keyword and mark.by is not side:
                return mark
        return None

    def bonus(self, card: Card, keyword: Keyword) -> int:
        """The attack or defence that cards have given this mercenary."""
        given = [m for m in self.marks if m.effect.verb.keyword is keyword and m.covers(card)]
        return sum(mark.effect.amount for mark in given)

    def cards_of(self, side: Side) -> list[Card]:
        """Every card that a player owns, wherever it is."""
        army = self.army(side)
        in_play = [p.card for p in self.field + self.traps + self.lasting if p.card.owner is side]
        return [*army.hand, *army.deck, *army.grave, *army.removed, *army.playing, *in_play]

    @property
    def question(self) -> Question | None:
        """What the game is waiting for, if it is in the middle of something."""
        if self.agenda and isinstance(task := self.agenda[0], Question):
            return task
        return None

    @property
    def announced(self) -> list[Deed]:
        """The deeds that have not taken effect yet, the latest first."""
        return [task.deed for task in self.agenda if isinstance(task, Window)]

    def with_army(self, side: Side, **changes: Any) -> "State":
        if side is RED:
            return replace(self, red=replace(self.red, **changes))
        return replace(self, blue=replace(self.blue, **changes))

    def with_so_far(self, **changes: Any) -> "State":
        return replace(self, so_far=replace(self.so_far, **changes))

    def push(self, *tasks: Task) -> "State":
        return replace(self, agenda=tasks + self.agenda)

    def pop(self) -> "State":
        return replace(self, agenda=self.agenda[1:])
