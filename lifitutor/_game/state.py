"""One moment of a game, as plain immutable data."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from lifitutor._game.cards import Card
from lifitutor._game.lifi import Face
from lifitutor._game.marks import Mark as Mark
from lifitutor._game.memory import Departure, Happening
from lifitutor._game.phases import Phase
from lifitutor._game.setup import Setup
from lifitutor._game.sides import RED, Side
from lifitutor._game.tasks import (
    Aftermath,
    Deed,
    Fire,
    Land,
    Question,
    Task,
    Vacate,
    Waiting,
    Window,
)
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
    turns_lost: int = 0  # to cards, and not to the Skip Turn lifo
    extra_turns: int = 0
    # These two are counted only where they can win the game.
    arrived: int = 0  # mercenaries that have passed the end of their route
    fallen: int = 0  # its own mercenaries that have been destroyed


class Placed(Value, frozen=True):
    """A card in play: a mercenary or a trap on its square, or a lasting card with its chips."""

    card: Card
    square: int = 0
    chips: int | None = None
    arrival: int = 0  # orders abilities that fire together
    since_turn: int = 0
    each_turn_from: int = 0  # the first turn at whose throw "each turn" fires (rule 37)
    free_upkeep: bool = False  # the next upkeep takes no chip
    bearer: Card | None = None  # the mercenary to which a lasting card is attached
    former: int = 0  # its square before its last movement
    marched: bool = False  # taken from the opponent, it has since set out from its taker's half
    wins_from: int = 0  # the first turn in which it can win from where a card has put it


class Battle(Value, frozen=True):
    attacker: Card
    defender: Card
    square: int
    attack_lifi: int = 0
    defence_lifi: int = 0
    aggressive: frozenset[Card] = frozenset()
    by_effect: bool = False  # so it is not the turn's battle, and the two may be anywhere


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
    moves: int = 0  # by the dice, made or lost
    battles: int = 0
    summons: int = 0
    powers_used: frozenset[tuple[Card, int]] = frozenset()
    squares_fired: frozenset[int] = frozenset()
    squares_annulled: frozenset[int] = frozenset()
    looping: frozenset[Card] = frozenset()
    history: tuple[Happening, ...] = ()  # only in a game that `is_attentive`
    chances: tuple[Card | None, ...] = ()  # for whose effects dice, coins and shuffles were made
    summons_off_turn: int = 0  # by the waiting player


class Holding:
    """Marks that depend on the table are worked out by the engine, which says here how."""

    work_out: ClassVar[Callable[["State"], tuple[Mark, ...]]]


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
    departed: tuple[Departure, ...] = ()  # only in a game that `is_attentive`
    later: tuple[Waiting, ...] = ()
    used_up: frozenset[tuple[Card, int]] = frozenset()  # abilities of once a game
    is_attentive: bool = True  # it keeps notes of what happens, and looks for bans and knacks
    before_lifo: "State | None" = None  # see `_engine/straight_on.py`

    def __repr__(self) -> str:
        return f"<State: turn {self.turn_number}, {self.turn}, {self.phase}>"

    def army(self, side: Side) -> Army:
        return self.red if side is RED else self.blue

    def card(self, side: Side, card_id: str) -> Card:
        """That player's card, wherever it is; their own before one that they have taken."""
        side = Side(side)  # which may come as plain text
        for card in sorted(self.cards_of(side), key=lambda card: card.taken):
            if card.id == card_id:
                return card
        for card in self.cards_of(side.other):
            if card.taken and card.id == card_id:
                return card
        raise KeyError(f"{side}.{card_id}")

    def square_of(self, card: Card) -> int | None:
        for placed in self.field:
            if placed.card == card:
                return placed.square
        return None

    # These are asked at every step, and in Python 3.11 a comprehension costs a call of its own.

    def mercenaries(self, side: Side) -> list[Card]:
        found = []
        for placed in self.field:
            if placed.card.owner is side:
                found.append(placed.card)
        return found

    def mercenaries_on(self, square: int) -> list[Card]:
        found = []
        for placed in self.field:
            if placed.square == square:
                found.append(placed.card)
        return found

    def enemies_on(self, square: int, side: Side) -> list[Card]:
        found = []
        for placed in self.field:
            if placed.square == square and placed.card.owner is not side:
                found.append(placed.card)
        return found

    def has_in_play(self, card: Card) -> bool:
        for placed in self.field + self.lasting + self.traps:  # noqa: SIM110
            if placed.card == card:
                return True
        return False

    def trap_on(self, square: int) -> Card | None:
        for placed in self.traps:
            if placed.square == square:
                return placed.card
        return None

    @property
    def in_force(self) -> tuple[Mark, ...]:
        """The marks that hold just now, each with a plain amount and a plain subject."""
        for mark in self.marks if self.is_attentive else ():
            if mark.live:
                return Holding.work_out(self)
        return self.marks

    def in_force_for(self, keyword: Keyword) -> tuple[Mark, ...]:
        """They are dear to work out, and are not if none could have this keyword."""
        for mark in self.marks:
            if mark.effect.verb.keyword is keyword:
                return self.in_force
        return ()

    def mark_on(self, card: Card, keyword: Keyword) -> Mark | None:
        for mark in self.in_force_for(keyword) if self.is_attentive else self.marks:
            if mark.effect.verb.keyword is keyword and mark.covers(card):
                return mark
        return None

    def bar_on(self, side: Side, keyword: Keyword) -> Mark | None:
        """The effect by which this player cannot do something."""
        for mark in self.in_force_for(keyword) if self.is_attentive else self.marks:
            if mark.effect.verb.keyword is keyword and mark.binds(side):
                return mark
        return None

    def bonus(self, card: Card, keyword: Keyword) -> int:
        """The attack or defence that cards have given this mercenary."""
        given = [m for m in self.in_force if m.effect.verb.keyword is keyword and m.covers(card)]
        return sum(m.effect.amount for m in given if isinstance(m.effect.amount, int))

    def cards_of(self, side: Side) -> list[Card]:
        """Every card that a player owns or has taken, wherever it is."""
        army = self.army(side)
        in_play = [p.card for p in self.field + self.traps + self.lasting if p.card.owner is side]
        return [*army.hand, *army.deck, *army.grave, *army.removed, *army.playing, *in_play]

    def attuned(self) -> "State":
        """For a new game: one whose cards and squares are all simple is spared much work."""
        cards = self.cards_of(RED) + self.cards_of(RED.other)
        needed = self.setup.board.looks_around or any(card.looks_around for card in cards)
        return replace(self, is_attentive=needed or bool(self.rule_cards))

    @property
    def rule_cards(self) -> tuple[Card, ...]:
        """The rules that the club has added."""
        return self.setup.game.rule_cards[self.turn]

    @property
    def question(self) -> Question | None:
        """What the game is waiting for, if it is in the middle of something."""
        if self.agenda and (task := self.agenda[0]).is_question:
            return task  # type: ignore[return-value]
        return None

    @property
    def announced(self) -> list[Deed]:
        """The deeds that have not taken effect yet, the latest first."""
        return [task.deed for task in self.agenda if type(task) is Window]

    def with_army(self, side: Side, **changes: Any) -> "State":
        if side is RED:
            return replace(self, red=replace(self.red, **changes))
        return replace(self, blue=replace(self.blue, **changes))

    def with_so_far(self, **changes: Any) -> "State":
        return replace(self, so_far=replace(self.so_far, **changes))

    def with_lifi(self, side: Side, lifi: tuple[Face, ...]) -> "State":
        if side is RED:
            return replace(self, red=replace(self.red, lifi=lifi))
        return replace(self, blue=replace(self.blue, lifi=lifi))

    def with_faces(self, faces: tuple[Face, ...]) -> "State":
        return replace(self, so_far=replace(self.so_far, faces=faces))

    def push(self, *tasks: Task) -> "State":
        return replace(self, agenda=tasks + self.agenda)

    def set_off(self, task: Fire | Land | Vacate | Happening) -> "State":
        """Queues a task for when the deed under way has finished."""
        agenda = self.agenda
        for index, pending in enumerate(agenda):
            if type(pending) is Aftermath:
                gathered = Aftermath((*pending.waiting, task), pending.lineage)
                return replace(self, agenda=(*agenda[:index], gathered, *agenda[index + 1 :]))
        return replace(self, agenda=(*agenda, Aftermath((task,))))

    def without_marks(self, ended: Sequence[Mark]) -> "State":
        return replace(self, marks=tuple([mark for mark in self.marks if mark not in ended]))

    def pop(self) -> "State":
        return replace(self, agenda=self.agenda[1:])
