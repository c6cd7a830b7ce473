"""A bare table on which a dispute is set up, and the moves that are made on it."""

from collections.abc import Iterator
from typing import Any

from lifitutor._game.abilities import Kind, Suit, nested
from lifitutor._game.cards import Card, Design
from lifitutor._game.game import Formula
from lifitutor._game.setup import Setup
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._judge.disputes.facts import mercenary, supposed
from lifitutor._judge.disputes.squares import Squares

# A step or an entry of a scenario, with cards in place of their names.
Move = dict[str, Any]

DRAWS = "draw 1 prophecy"  # an effect that is always pertinent
_STRONGEST, _LONGEST_DECK = 99, 9
_ON_SQUARES = ("field", "traps")


class NotFollowedError(Exception):
    """The answer hangs on something that a dispute does not say, such as a card's condition."""


class Table:
    """`me` is the side that the dispute is told of. The moves before the `disputed` one only set
    the scene. A question that no entry answers gets the `preferred` answer of its sort."""

    def __init__(self, setup: Setup, me: Side) -> None:
        self.setup, self.board, self.squares = setup, setup.board, Squares(setup.board)
        self.me, self.foe, self.turn, self.phase = me, me.other, me, "play"
        self.steps: list[Move] = []
        self.disputed: Move | None = None
        self.preferred: dict[type, Move] = {}
        self.loser = me  # of a battle that dice or the players decide
        self.special_squares: dict[int, str] = {}
        self.designs: dict[str, Design] = {}
        self.spares: set[str] = set()
        self.sides: dict[Side, dict[str, Any]] = {side: {} for side in Side}

    def know(self, design: Design) -> Design:
        """Under another id, where a card of the club's and a supposed one share theirs."""
        while self.designs.setdefault(design.id, design) != design:
            design = replace(design, id=f"{design.id}_")
        return design

    def put(self, side: Side, design: Design, pile: str = "hand") -> Card:
        return self.mark(self._card(side, design), pile)

    def place(self, side: Side, design: Design, square: int | None = None) -> Card:
        """A mercenary or a trap; with no `square`, on a plain one of its own ground."""
        card, zone = self._card(side, design), "traps" if design.is_prophecy else "field"
        self.sides[side].setdefault(zone, {})[card.id] = square or self.squares.plain(side)
        return card

    def mark(self, card: Card, marking: str) -> Card:
        self.sides[card.owner].setdefault(marking, []).append(card.id)
        return card

    def spare(self, suit: Suit) -> Design:
        """A card that only makes up the numbers."""
        number = sum(each.startswith(f"spare_{suit}") for each in self.spares) + 1
        if suit is Suit.PROPHECY:
            design = supposed("spare_prophecy", Kind.PROPHECY, DRAWS, number)
        else:
            design = mercenary("spare_mercenary", number)
        self.spares.add(design.id)
        return design

    def fill(self, side: Side, pile: str, suit: Suit, count: int = 1) -> list[Card]:
        return [self.put(side, self.spare(suit), pile) for _ in range(count)]

    def lifo(self, side: Side, face: str) -> str:
        lifi = self.sides[side].setdefault("lifi", {})
        lifi[face] = lifi.get(face, 0) + 1
        return face

    def special_square(self, square: int, text: str = DRAWS) -> int:
        self.special_squares[square] = text
        if text == DRAWS:
            self.fill(self.turn, "deck", Suit.PROPHECY, 2)
        return square

    def in_time(self, side: Side, text: str) -> str:
        """Words a card that only sets the scene so that its own timing is beyond dispute."""
        return text if side is self.turn else f"any time: {text}"

    def step(self, side: Side, **keys: Any) -> Move:
        self.steps.append({"by": side, **keys})
        return self.steps[-1]

    def answer(self, side: Side, **keys: Any) -> Move:
        entry = {"by": side, **keys}
        self.steps[-1].setdefault("then", []).append(entry)
        return entry

    def throw(self, side: Side, *faces: str) -> Move:
        if not self.steps:
            self.phase = "throw"
        return self.step(side, throw=list(faces or ["attack"]))

    def next_turn(self, side: Side) -> Move:
        """The other player ends theirs, and this one throws."""
        self.step(side.other, end_turn=True)
        return self.throw(side)

    def summon(self, side: Side, design: Design, **keys: Any) -> Move:
        """With whatever the club has decided that a summon costs."""
        if self.setup.readings.summon_cost == "lifo":
            self.lifo(side, "summon")
        if design.kind is Kind.SPECIAL and self.setup.house_rules.special_cost == "sacrifice":
            keys["pay"] = [self.place(side, self.spare(Suit.MERCENARY))]
        return self.step(side, summon=self.put(side, design), **keys)

    def free_square(self, side: Side) -> int:
        placed = [parts.get(zone, {}) for parts in self.sides.values() for zone in _ON_SQUARES]
        taken = {square for cards in placed for square in cards.values()} | {*self.special_squares}
        near = {self.board.ahead(each, s, n) for s in taken for each in Side for n in (-1, 0, 1)}
        return self.squares.free(side, near)

    def landing(self, side: Side) -> int:
        """A plain square that a mercenary of that side can come to in any way."""
        return self.squares.landing(side, len(self.setup.dice.numbered))

    def land(self, side: Side, design: Design, square: int, way: str = "dice") -> Card:
        """Brings it onto the square: by the `dice`, a `forward` lifo, or `pushed` by a Back one."""
        steps = {"dice": len(self.setup.dice.numbered), "forward": 1, "pushed": -1}[way]
        card = self.place(side, design, self.squares.before(side, square, steps))
        if way == "dice":
            self.move(card)
        elif way == "forward":
            self.step(side, use=self.lifo(side, "forward"), target=card)
        else:
            self.step(side.other, use=self.lifo(side.other, "back"), target=card)
        return card

    def move(self, card: Card) -> Move:
        """By the lowest roll."""
        return self.step(card.owner, move=card, dice=[1] * len(self.setup.dice.numbered))

    def battle(self, design: Design, square: int, *, wins: bool = False) -> Card:
        """My mercenary against one that it beats, or that beats it even if it spends a lifo.
        Whoever has the turn attacks."""
        formula = self.setup.game.battle or Formula()
        counted = formula.attacker if self.turn is self.me else formula.defender
        own = {"attack": design.attack, "defence": design.defence, "die": 1}
        total = sum(own.get(term, 0) for term in counted) + design.aggression + formula.lifo
        strength = 0 if wins else min(max(total, design.attack) + 1, _STRONGEST)
        mine = self.place(self.me, design, square)
        enemy = supposed("enemy", Kind.NORMAL, attack=strength, defence=strength)
        theirs = self.place(self.foe, enemy, square)
        self.loser = self.foe if wins else self.me
        attacker, defender = (mine, theirs) if self.turn is self.me else (theirs, mine)
        self.step(self.turn, **{"attack": defender, "with": attacker})
        return mine

    def moves(self) -> Iterator[tuple[Move, int, int | None]]:
        """Each with the index of its step, and of its entry if it is one."""
        for at, step in enumerate(self.steps):
            yield step, at, None
            yield from ((entry, at, index) for index, entry in enumerate(step.get("then", ())))

    def _card(self, side: Side, design: Design) -> Card:
        card = self.know(design).owned_by(side)
        if design.id not in self.spares:
            self._provide_for(card)
        return card

    def _provide_for(self, card: Card) -> None:
        """So that nothing it does comes up empty."""
        for effect in (e for ability in card.abilities for e in nested(ability.effects)):
            count = min(effect.amount, _LONGEST_DECK) if isinstance(effect.amount, int) else 1
            if effect.verb in ("draw", "both_draw"):
                is_own = effect.verb == "draw" and effect.by == "you"
                for side in [card.owner] if is_own else Side:
                    self.fill(side, "deck", effect.suit or Suit.PROPHECY, count)
            elif effect.verb == "opponent_discards":
                self.fill(card.owner.other, "hand", Suit.MERCENARY, count)
