"""Everything that can be pending. The agenda is a tuple of these, the next one first."""

from collections.abc import Hashable
from enum import StrEnum
from typing import ClassVar

from lifitutor._game.abilities import Ability, Effect, Suit, Timing, nested
from lifitutor._game.cards import Card
from lifitutor._game.grounds import Ground
from lifitutor._game.lifi import Face
from lifitutor._game.memory import NO_MEMORY, Happening, Memory
from lifitutor._game.phases import Phase
from lifitutor._game.sides import Side
from lifitutor._game.terms import Player, Source, Span, Zone
from lifitutor._game.values import Value, replace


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
    MOMENT = "moment"  # nothing is announced: something has happened that a card may answer


# Python 3.11 is slow to look a member up on its enum, and each card that could be played asks.
PROPHECY, POWER, TRAP = DeedSort.PROPHECY, DeedSort.POWER, DeedSort.TRAP
A_THROW, A_MOVE, A_BATTLE, A_LIFO = DeedSort.THROW, DeedSort.MOVE, DeedSort.BATTLE, DeedSort.LIFO

# In these, `Deed.card` is what is announced, rather than who moves or attacks.
NAMED_BY_CARD = (PROPHECY, POWER, TRAP, DeedSort.SUMMON)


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
    came_from: Zone | None = None  # a mercenary that is being summoned
    from_play: bool = False  # a power whose card was in play when it was set off
    missed: tuple[Card, ...] = ()  # targets that have left play and come back as new
    reroll: tuple[Face, Face] | None = None  # the face thrown again, and what it becomes
    memory: Memory = NO_MEMORY
    aimed: bool = False  # it has chosen no targets; or a card allows a summon its square
    script: tuple[Effect, ...] | None = None  # its costs, or its effects with the branches taken
    paying: bool = False  # the script is its costs
    step: int = 0  # the effect being carried out
    actor: Side | None = None  # who does that one
    others: tuple[Card, ...] = ()  # the cards of its `other`
    turns_taken: int = 0  # of the two, at an effect that both players do
    shares: tuple[Memory, ...] = ()  # what each of them dealt with
    happenings: tuple[Happening, ...] = ()  # of a moment

    @property
    def effects(self) -> tuple[Effect, ...]:
        if self.script is not None:
            return self.script
        return self.ability.effects if self.ability else ()

    @property
    def printed(self) -> Effect:
        """The effect being carried out, with its amounts not yet worked out."""
        return self.effects[self.step]

    @property
    def part(self) -> Ability:
        """The printed ability of that effect: a played prophecy's are joined in its deed."""
        assert self.ability is not None
        abilities = self.card.abilities if self.card else ()
        if self.ability in abilities or self.ability.timing is Timing.WHEN:
            return self.ability
        effect = self.printed
        forms = (effect, replace(effect, by=Player.BOTH))
        found = (a for a in abilities if any(each in forms for each in nested(a.effects)))
        return next(found, self.ability)

    @property
    def source(self) -> Source | None:
        """As what it acts on a card."""
        if self.sort is POWER and self.card and self.card.is_prophecy:
            return None if self.card.rule else Source.PROPHECY
        return _SOURCES.get(self.sort)

    def side(self, player: Player) -> Side:
        """For an effect as a handler gets it, in which a player is `YOU` or the `OPPONENT`."""
        return self.by.other if player is Player.OPPONENT else self.by

    def chooser(self, effect: Effect) -> Side:
        return self.side(effect.chooser or effect.by)


_SOURCES = {DeedSort(source.value): source for source in Source}


class Task(Value, frozen=True):
    """Work that the engine does by itself."""

    is_question: ClassVar[bool] = False  # `isinstance` is slow on a struct


class Question(Task, frozen=True):
    """A task that waits for the player `by`."""

    is_question: ClassVar[bool] = True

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


Answer = str | int | bool | tuple[Card, ...] | tuple[int, ...] | tuple[Face, ...]


class Prompt(Question, frozen=True):
    """Put in the middle of an effect, which is then begun again with one more of its `answers`.
    `topic` says what for: its words are the message `prompt-<topic>`."""

    deed: Deed
    topic: str
    answers: tuple[Answer, ...]


class AskOption(Prompt, frozen=True):
    options: tuple[str, ...]


class AskWhichFace(Prompt, frozen=True):
    faces: tuple[Face, ...]


class AskPlace(Prompt, frozen=True):
    squares: tuple[int, ...]


class AskCards(Prompt, frozen=True):
    """Whoever is asked may look at them."""

    cards: tuple[Card, ...]
    least: int
    most: int
    ordered: bool = False


class AskDice(Prompt, frozen=True):
    count: int


class AskCoin(Prompt, frozen=True):
    pass


class AskLifi(Prompt, frozen=True):
    count: int


class AskShuffle(Prompt, frozen=True):
    """Of a deck or, with a `count`, of cards of which the first so many are taken at random."""

    cards: tuple[Card, ...]
    count: int = 0


# Work


class Declare(Task, frozen=True):
    """Complete a deed's choices, pay its costs and announce it."""

    deed: Deed


class Announce(Task, frozen=True):
    """Its costs are paid and its window is next: tell the cards that wait for such a deed."""

    deed: Deed


class Perform(Task, frozen=True):
    """Carry out the effect at `index` of a deed's ability, then those after it."""

    deed: Deed
    index: int
    answers: tuple[Answer, ...] = ()


class Discard(Task, frozen=True):
    by: Side
    cards: tuple[Card, ...]
    cause: Cause


class Sacrifice(Task, frozen=True):
    by: Side
    cards: tuple[Card, ...]


class Bring(Task, frozen=True):
    """An effect summons `card`, from wherever it is, and it comes as `own`."""

    card: Card
    own: Card
    square: int


class Draw(Task, frozen=True):
    by: Side
    suit: Suit
    count: int
    ground: Ground


class Link(Value, frozen=True):
    """An ability that fired in a chain, and the table as far as it matters to what follows."""

    card: Card
    ability: Ability
    table: Hashable


Lineage = frozenset[Link]


class Fire(Task, frozen=True):
    """An ability that fires by itself. `arrival` orders those that fire together, and `lineage`
    holds the situations that led to this one, so that a loop can be told from a long chain."""

    card: Card
    ability: Ability
    arrival: int
    in_play: bool  # set off while in play, so it lapses if it recurs and the card has left
    ground: Ground
    lineage: Lineage | None = None
    memory: Memory = NO_MEMORY
    deed: Deed | None = None  # that left it for later
    agreed: bool = False  # a hidden card's "you may" has been answered already


class Waiting(Value, frozen=True):
    """The effects of `deed` wait for the `count`th time that its ability's trigger happens. With a
    count of 0 they come each time, from turn `since` to turn `until`."""

    deed: Deed
    count: int = 1
    since: int = 0
    until: int | None = None
    while_in_play: bool = False
    to_its_start: bool = False  # and not through turn `until`


class Moment(Task, frozen=True):
    """Open a window on what has just happened, if a card could answer it."""

    happenings: tuple[Happening, ...]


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

    waiting: tuple[Fire | Land | Vacate | Happening, ...] = ()
    lineage: Lineage | None = None


class ForgetLoop(Task, frozen=True):
    """The chain in which a loop was stopped is over, so its cards may fire again."""


class Enter(Task, frozen=True):
    phase: Phase


class ContinueThrow(Task, frozen=True):
    """Resolve the next face of the throw."""


class LoseChips(Task, frozen=True):
    pass


class CheckDice(Task, frozen=True):
    """The move is lost if nobody can go as far as the dice say."""


class Fight(Task, frozen=True):
    """A battle that a card starts."""

    attacker: Card
    defender: Card


class Doom(Task, frozen=True):
    """A destruction that abilities may yet step in for: by the `effect` of `deed`, or else in the
    battle of `fighters`. `tried` holds each victim with the card and ability that had their say."""

    deed: Deed
    victims: tuple[Card, ...]
    effect: Effect | None = None
    fighters: tuple[Card, ...] = ()
    winner: Card | None = None
    tried: tuple[tuple[Card, Card, Ability], ...] = ()


class Conclude(Task, frozen=True):
    """Ends what held only for the move or the battle of these cards."""

    span: Span
    cards: tuple[Card, ...]


class Detach(Task, frozen=True):
    """The bearer of this attached card has left play."""

    card: Card


class GiveBack(Task, frozen=True):
    """What kept this card under the other player's control has ended."""

    card: Card


class CutShort(Task, frozen=True):
    """A card has ended this turn."""

    turn_number: int


class EndOfTurn(Task, frozen=True):
    """Let cards act at the turn's end, send specials off towers, then apply the hand limit."""

    heard: bool = False  # by the cards


class HandLimit(Task, frozen=True):
    """`earlier` holds the hands already cut down, since a discard can bring more cards."""

    earlier: frozenset[frozenset[Card]] = frozenset()


class NextTurn(Task, frozen=True):
    pass
