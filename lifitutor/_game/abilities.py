"""What a card's wording means, once it has been read."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import astuple

from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._game.terms import (
    Ban,
    Change,
    Compare,
    Knack,
    Limit,
    Measure,
    Occasion,
    Pile,
    Player,
    Source,
    Span,
    Spot,
    Stat,
    Trait,
    Way,
    Zone,
)
from lifitutor._game.verbs import Keyword, Verb


class Kind(StrEnum):
    NORMAL = "normal"
    SPECIAL = "special"
    PROPHECY = "prophecy"


class Suit(StrEnum):
    """Each player has a deck, a hand and a grave for each suit."""

    MERCENARY = "mercenary"
    PROPHECY = "prophecy"


class Timing(StrEnum):
    PLAIN = "plain"
    THIS_TURN = "this_turn"
    IF_SUMMONED = "if_summoned"
    IF_DESTROYED = "if_destroyed"
    IF_DISCARDED = "if_discarded"
    IF_SACRIFICED = "if_sacrificed"
    IF_WINS = "if_wins"
    EACH_OWN_TURN = "each_own_turn"
    EACH_TURN = "each_turn"
    ALWAYS = "always"
    TRAP = "trap"  # its `trigger`, if it has one, says under whom it goes off
    WHEN = "when"  # fires by itself on its `trigger`; a prophecy stays in play for it
    ONLY_WHEN = "only_when"  # may be played or used on its `trigger`, in either player's turn
    INSTEAD = "instead"  # of the destruction that is its `trigger`, unless the player declines
    TO_SUMMON = "to_summon"  # conditions and costs of any summon; its effect may allow a place


# Python 3.11 is slow to look a member up on its enum, and the engine asks for these at every step.
SPECIAL = Kind.SPECIAL
MERCENARIES, PROPHECIES = SUITS = Suit.MERCENARY, Suit.PROPHECY
PLAIN, THIS_TURN = Timing.PLAIN, Timing.THIS_TURN
EACH_OWN_TURN, EACH_TURN = Timing.EACH_OWN_TURN, Timing.EACH_TURN

EVENTS = frozenset(
    {
        Timing.IF_SUMMONED,
        Timing.IF_DESTROYED,
        Timing.IF_DISCARDED,
        Timing.IF_SACRIFICED,
        Timing.IF_WINS,
    }
)
RECURRING = frozenset({EACH_OWN_TURN, EACH_TURN})


class Scope(StrEnum):
    CHOSEN = "chosen"
    ALL = "all"
    THIS = "this"  # the mercenary whose power it is, or the one that landed
    UP_TO = "up_to"  # chosen, and perhaps none
    ANY_NUMBER = "any_number"
    RANDOM = "random"
    TOP = "top"  # of a deck, or the latest in a grave; of the suit that the player picks, if open
    BOTTOM = "bottom"
    # These name cards that are already known, wherever they are.
    SOURCE = "source"  # the prophecy whose effect it is
    THOSE = "those"  # that the last effect with cards chose or acted on; at first, those paid
    REST = "rest"  # of the cards looked at or revealed, those not chosen since
    TRIGGERING = "triggering"  # the trigger's subject
    OPPOSING = "opposing"  # whom that subject, or else this mercenary, fights or was destroyed by
    BEARER = "bearer"  # the mercenary to which this card is attached


ITSELF = (Scope.THIS, Scope.SOURCE)


class Whose(StrEnum):
    ANY = "any"
    OWN = "own"
    ENEMY = "enemy"
    THEIR = "their"  # of whoever acts, if the effect's `by` is not `YOU`; else of the `OWNER`


class Piece(StrEnum):
    """The sorts of card. The first three are what a card is while it is in play."""

    MERCENARY = "mercenary"
    TRAP = "trap"
    LASTING = "lasting"
    PROPHECY = "prophecy"
    CARD = "card"


class Annullable(StrEnum):
    """What an annul can be confined to. The values are those of `DeedSort`."""

    PROPHECY = "prophecy"
    POWER = "power"
    TRAP = "trap"
    MOVE = "move"
    BATTLE = "battle"
    SUMMON = "summon"
    SQUARE = "square"
    LIFO = "lifo"  # a face of the throw, or one being spent


class Filter(Struct, frozen=True):
    """`Trait` says which fields each trait uses."""

    trait: Trait
    negated: bool = False
    compare: Compare | None = None
    than: "int | Amount" = 0
    whose: Whose = Whose.ANY
    other: "Target | None" = None
    name: str = ""
    occasion: Occasion | None = None


class Target(Struct, frozen=True):
    """Which cards. With no `zone` they are in play, or for revive and recover in one's own grave.

    `count` is for the scopes that pick. Where the cards are only counted or waited for, the scope
    is `ALL`, or one that names known cards; the other fields then narrow those down.
    """

    scope: Scope = Scope.CHOSEN
    whose: Whose = Whose.ANY
    count: "int | Amount" = 1
    kind: Kind | None = None
    piece: Piece = Piece.MERCENARY
    zone: Zone | None = None
    filters: tuple[Filter, ...] = ()


class Trigger(Struct, frozen=True):
    """`Occasion` says which fields each occasion uses. `by` is also whose `sources` they are."""

    occasion: Occasion
    subject: Target | None = None
    by: Player = Player.BOTH
    other: Target | None = None
    sources: tuple[Source, ...] = ()
    zone: Zone | None = None
    face: Face | None = None


class Amount(Struct, frozen=True):
    """The measure, divided by `per` and rounded down, then `times`, `plus`, and at most `cap`."""

    measure: Measure
    target: Target | None = None
    whose: Whose = Whose.ANY
    face: Face | None = None
    trigger: Trigger | None = None
    phase: Phase | None = None
    per: int = 1
    times: int = 1  # negative for a loss, whose size `cap` limits
    plus: int = 0
    cap: int | None = None


class Condition(Struct, frozen=True):
    """It also holds if its `alternative` does."""

    amount: Amount
    compare: Compare = Compare.AT_LEAST
    than: int | Amount = 1
    alternative: "Condition | None" = None


class Duration(Struct, frozen=True):
    span: Span
    count: int = 1
    whose: Player = Player.BOTH


class Place(Struct, frozen=True):
    spot: Spot
    whose: Whose = Whose.ANY
    free: bool = False  # of mercenaries
    way: Way | None = None
    number: int = 0


class Confined(Struct, frozen=True):
    """`card` is who is summoned, moves, attacks or uses the power, or the prophecy itself."""

    sort: Annullable
    whose: Whose = Whose.ANY
    also: tuple[Annullable, ...] = ()
    face: Face | None = None
    card: Target | None = None
    aimed_at: Target | None = None
    that_destroys: bool = False


class Effect(Struct, frozen=True, cache_hash=True):
    """`amount` is the N of the wording: squares, points, cards, lifi or summons; else 0.

    A draw with no `suit` is from decks of the player's choice. `only` confines an annul.
    `by` is who does it or bears it, and also chooses, unless there is a `chooser`.
    With no `lasts`, an effect that holds lasts as its ability says, or as its verb usually does.
    Each verb's module says which of the other fields it uses.
    """

    verb: Verb
    target: Target | None = None
    amount: int | Amount = 0
    suit: Suit | None = None
    face: Face | None = None
    only: Confined | None = None
    by: Player = Player.YOU
    chooser: Player | None = None
    other: Target | None = None
    until: bool = False  # the amount is the size of hand to reach
    pile: Pile | None = None
    place: Place | None = None
    lasts: Duration | None = None
    stat: Stat | None = None
    change: Change | None = None
    ban: Ban | None = None
    knack: Knack | None = None
    sources: tuple[Source, ...] = ()
    into: Face | None = None
    conditions: tuple[Condition, ...] = ()
    trigger: Trigger | None = None
    branches: "tuple[tuple[Effect, ...], ...]" = ()

    def branch(self, met: bool) -> "tuple[Effect, ...]":
        """Of an "if": what is done when its conditions are met, or are not."""
        return next(iter(self.branches[0 if met else 1 :]), ())


class Ability(Struct, frozen=True, cache_hash=True):
    """`conditions: effect, then effect`.

    `sacrifice` and `discard` are its costs where any mercenary or card will do, and `costs` holds
    any others. Its `conditions` must all be true for it to be used or to fire, or while it holds.
    A mercenary's power works from its `zone`, if it has one, and not from the board.
    """

    effects: tuple[Effect, ...]
    timing: Timing = Timing.PLAIN
    any_time: bool = False
    turns: int = 0
    sacrifice: int = 0
    discard: int = 0
    costs: tuple[Effect, ...] = ()
    conditions: tuple[Condition, ...] = ()
    trigger: Trigger | None = None
    limit: Limit | None = None
    zone: Zone | None = None

    def says(self, keyword: Keyword) -> bool:
        return any(effect.verb.keyword is keyword for effect in nested(self.effects))


def nested(effects: tuple[Effect, ...]) -> Iterator[Effect]:
    """These effects and those in their branches, in printed order."""
    for effect in effects:
        yield effect
        for branch in effect.branches:
            yield from nested(branch)


def past_preparations(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """Less the choice of targets, the die or the "unless they pay" that leads up to the rest."""
    while effects[1:] and (
        effects[0].verb.keyword in (Keyword.CHOOSE, Keyword.CHANCE) or opens_with_way_out(effects)
    ):
        effects = effects[1:]
    return effects


def opens_with_way_out(effects: tuple[Effect, ...]) -> bool:
    first = effects[0]
    offered = first.verb.keyword is Keyword.MAY and first.by in (Player.OPPONENT, Player.OWNER)
    return offered and any(each.conditions for each in effects[1:2])


def opening(effects: tuple[Effect, ...]) -> Iterator[Effect]:
    """Each effect that may be the first to do something."""
    for effect in past_preparations(effects):
        if effect.trigger or not effect.branches:
            yield effect
            return
        for branch in effect.branches:
            yield from opening(branch)
        if len(effect.branches) > 1 or not effect.conditions:
            return


def parts_of(tree: object) -> Iterator[object]:
    """Every part of an ability, or of a piece of one, however deep, but for the empty ones."""
    left = [tree]
    while left:
        yield (part := left.pop())
        if isinstance(part, tuple):
            left += filter(None, reversed(part))
        elif isinstance(part, Struct):
            left += filter(None, reversed(astuple(part)))


_PLAIN_SCOPES = (Scope.CHOSEN, Scope.ALL, Scope.THIS)
# Only these are known to need no notes. Any other verb gets them.
_PLAIN_VERBS = frozenset(
    """destroy protect block unblock annul advance push_back give_attack give_defence draw both_draw
    discard opponent_discards opponent_sacrifices return_to_hand revive recover gain limit_summons
    bar_prophecies bar_summons bar_attacks by_hand""".split()  # noqa: SIM905
)


@lru_cache(maxsize=1 << 14)
def looks_around(tree: Ability | Effect) -> bool:
    """Whether it asks about more than who is in play now, so that a game has to keep notes."""
    return any(
        isinstance(part, Trigger | Amount | Filter | Place | Zone | Duration | Stat | Ban | Knack)
        or part is Piece.CARD
        or part is Piece.PROPHECY
        or part is Whose.THEIR
        or part is Timing.TO_SUMMON
        or (isinstance(part, Verb) and part not in _PLAIN_VERBS)
        or (isinstance(part, Scope) and part not in _PLAIN_SCOPES)
        or (isinstance(part, Player) and part is not Player.YOU)
        or (isinstance(part, Effect) and bool(part.branches or part.other or part.until))
        or (isinstance(part, Ability) and bool(part.costs or part.limit))
        for part in parts_of(tree)
    )


_NOTHING = Ability(())


def counts_upkeeps(ability: Ability, kind: Kind) -> bool:
    """Whether "for N turns" times the effect itself, there being no lasting card to hold chips."""
    return ability.turns > 0 and (
        kind is not Kind.PROPHECY or ability.timing is Timing.TRAP or ability.timing in EVENTS
    )


def joined(abilities: list[Ability]) -> Ability:
    """Several abilities as one: all their costs, then all their effects in order."""
    if len(abilities) == 1:
        return abilities[0]
    if not abilities:
        return _NOTHING
    return Ability(
        effects=tuple(effect for ability in abilities for effect in ability.effects),
        timing=abilities[0].timing,
        sacrifice=sum(ability.sacrifice for ability in abilities),
        discard=sum(ability.discard for ability in abilities),
        costs=tuple(cost for ability in abilities for cost in ability.costs),
    )


_RECALLED = (Scope.THOSE, Scope.REST, Zone.THOSE, Measure.THAT_MANY, Measure.DONE, Measure.CHOSEN)


@lru_cache(maxsize=1 << 14)
def looks_back(tree: Effect | Target) -> bool:
    """Whether it depends on what is still to be paid or picked when its card is announced."""
    return any(part is each for part in parts_of(tree) for each in _RECALLED)
