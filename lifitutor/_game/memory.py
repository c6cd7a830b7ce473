"""What a game remembers for the cards that look back: "those", "that many", "in this turn"."""

from lifitutor._game.cards import Card
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._game.terms import Occasion, Source, Zone
from lifitutor._game.values import Value


class Memory(Value, frozen=True):
    """What an ability has spoken of so far. `Scope` and `Measure` say what each field means."""

    those: tuple[Card, ...] = ()
    rest: tuple[Card, ...] = ()
    triggering: Card | None = None
    opposing: Card | None = None
    owner: Side | None = None  # see `Player.OWNER`
    result: int = 0
    earlier_result: int = 0
    square: int = 0
    heads: int = 0
    that_many: int = 0
    done: bool = False
    number: int | None = None  # that the player picked
    occasion: Occasion | None = None  # that set it off
    seen: frozenset[tuple[Side, Card]] = frozenset()  # hidden cards, and who was shown them


NO_MEMORY = Memory()


class Happening(Value, frozen=True):
    """`side` is the player concerned or, for a card's occasion, whose `source` it was."""

    occasion: Occasion
    card: Card | None = None
    side: Side | None = None
    other: Card | None = None
    source: Source | None = None
    faces: tuple[Face, ...] = ()
    zone: Zone | None = None


class Departure(Value, frozen=True):
    """How a card stood when it last left play."""

    card: Card
    square: int
    attack: int
    defence: int
    arrival: int
    bearer: Card | None = None
    silenced: bool = False
    fresh: bool = True  # the effect or the battle that took it away is not over
