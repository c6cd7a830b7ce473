"""Everything that can be pending. The agenda is a tuple of these, the next one first."""

from collections.abc import Hashable
from enum import StrEnum

from lifitutor._game.abilities import Ability, Suit
from lifitutor._game.cards import Card
from lifitutor._game.grounds import Ground
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._game.sides import Side
from lifitutor._game.values import Value


class DeedSort(StrEnum):
    """The sorts of thing that are announced, and can be answered before they take effect."""

    PROPHECY = "prophecy"
    POWER = "power"
    TRAP = "trap"
    SQUARE = "square"
    SUMMON = "summon"
    THROW = "throw"
    MOVE = "move"
    BATTLE = "battle"
    LIFO = "lifo"


# Python 3.11 is slow to look a member up on its enum, and each card that could be played asks.
PROPHECY, POWER = DeedSort.PROPHECY, DeedSort.POWER

# In these, `Deed.card` is what is announced, rather than who moves or attacks.
NAMED_BY_CARD = (PROPHECY, POWER, DeedSort.TRAP, DeedSort.SUMMON)


class Cause(StrEnum):
    """Why cards are discarded or sacrificed."""

    COST = "cost"
    EFFECT = "effect"
    LIFO = "lifo"
    MULTIPLIED_LIFO = "multiplied_lifo"
    HAND_LIMIT = "hand_limit"


class Deed(Value, frozen=True):
    """One announced thing, with what its player has chosen so far.

    `card` is the card played, or the mercenary that is summoned, moves or attacks. `subject` is
    what "this mercenary" means. `against` is the serial of the deed that this one answers, or a
    card that is not pending. A lifo's deed has its `face`, and whom it moves in `targets`.
    """

    serial: int
    sort: DeedSort
    by: Side
    card: Card | None = None
    ability: Ability | None = None
    subject: Card | None = None
    targets: tuple[Card, ...] = ()
    square: int | None = None
    face: Face | None = None
    pay: tuple[Card, ...] = ()
    against: int | Card | None = None
    steps: int = 0
    origin: int | None = None  # where a trap or a special square went off
    from_play: bool = False  # a power whose card was in play when it was set off
    missed: tuple[Card, ...] = ()  # targets that have left play and come back as new
    reroll: tuple[Face, Face] | None = None  # the face thrown again, and what it becomes


class Task(Value, frozen=True):
    """Work that the engine does by itself."""


class Question(Task, frozen=True):
    """A task that waits for the player `by`."""

    by: Side


# Questions


class Window(Question, frozen=True):
    """`by` has announced a deed. Either player may answer it, until someone passes for both."""

    deed: Deed


class AskTarget(Question, frozen=True):
    """For the effect at `index`; `declaring` while the deed is still to be announced."""

    deed: Deed
    index: int
    declaring: bool


class AskSquare(Question, frozen=True):
    """Where a trap is laid, or where the effect at `index` revives its targets."""

    deed: Deed
    index: int | None


class AskFace(Question, frozen=True):
    """Which face of the throw an annul cancels."""

    deed: Deed


class AskMover(Question, frozen=True):
    """Whom a Forward or Back lifo moves."""

    face: Face


class AskDiscard(Question, frozen=True):
    count: int
    cause: Cause


class AskSacrifice(Question, frozen=True):
    count: int
    cause: Cause
    asker: Card | None


class AskFromGrave(Question, frozen=True):
    """Which mercenary comes back in place of a draw from the empty deck."""


class AskOccupy(Question, frozen=True):
    card: Card


class AskBattleDice(Question, frozen=True):
    """The attacker's die and the defender's, where each side adds one."""


class AskBattleWinner(Question, frozen=True):
    pass


class AskToss(Question, frozen=True):
    pass


class AskCopy(Question, frozen=True):
    pass


class AskMultiply(Question, frozen=True):
    pass


class AskDraw(Question, frozen=True):
    count: int
    by_effect: bool = False  # else by the throw


class AskSwap(Question, frozen=True):
    pass


class AskSummon(Question, frozen=True):
    pass


# Work


class Declare(Task, frozen=True):
    """Complete a deed's choices, pay its costs and announce it."""

    deed: Deed


class Perform(Task, frozen=True):
    """Carry out the effect at `index` of a deed's ability, then those after it."""

    deed: Deed
    index: int


class Discard(Task, frozen=True):
    by: Side
    cards: tuple[Card, ...]
    cause: Cause


class Sacrifice(Task, frozen=True):
    by: Side
    cards: tuple[Card, ...]


class Draw(Task, frozen=True):
    by: Side
    suit: Suit
    count: int
    ground: Ground


Lineage = frozenset[Hashable]


class Fire(Task, frozen=True):
    """An ability that fires by itself. `arrival` orders those that fire together, and `lineage`
    holds the situations that led to this one, so that a loop can be told from a long chain."""

    card: Card
    ability: Ability
    arrival: int
    in_play: bool  # set off while in play, so it lapses if it recurs and the card has left
    ground: Ground
    lineage: Lineage | None = None


class Land(Task, frozen=True):
    """A mercenary's movement has ended here: a trap or a special square may go off."""

    card: Card
    square: int
    by_dice: bool


class Vacate(Task, frozen=True):
    """Someone left this tower, so a special mercenary may now be alone on it."""

    square: int


class Aftermath(Task, frozen=True):
    """Marks the end of a deed, and gathers what the deed sets off until then."""

    waiting: tuple[Fire | Land | Vacate, ...] = ()
    lineage: Lineage | None = None


class ForgetLoop(Task, frozen=True):
    """The chain in which a loop was stopped is over, so its cards may fire again."""


class Enter(Task, frozen=True):
    phase: Phase


class ContinueThrow(Task, frozen=True):
    """Resolve the next face of the throw."""


class LoseChips(Task, frozen=True):
    pass


class EndOfTurn(Task, frozen=True):
    """Send specials off towers, then apply the hand limit."""


class HandLimit(Task, frozen=True):
    """`earlier` holds the hands already cut down, since a discard can bring more cards."""

    earlier: frozenset[frozenset[Card]] = frozenset()


class NextTurn(Task, frozen=True):
    pass
