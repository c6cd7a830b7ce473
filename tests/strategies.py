"""Hypothesis strategies for everything that a card's wording can say."""

from hypothesis import strategies as st

from lifitutor.game.abilities import (
    BARS,
    EVENTS,
    HOLDING_VERBS,
    Ability,
    Annullable,
    Confined,
    Effect,
    Kind,
    Piece,
    Scope,
    Suit,
    Target,
    Timing,
    Verb,
    Whose,
)
from lifitutor.game.lifi import KEPT_FACES

MOVES_AND_GIFTS = {Verb.ADVANCE, Verb.PUSH_BACK, Verb.GIVE_ATTACK, Verb.GIVE_DEFENCE}

THIS = st.just(Target(Scope.THIS))
CONFINED = st.builds(
    Confined, st.sampled_from(Annullable), st.sampled_from([Whose.ANY, Whose.ENEMY])
)
KINDS = st.sampled_from([None, Kind.NORMAL, Kind.SPECIAL])


def numbers(largest: int = 99) -> st.SearchStrategy[int]:
    return st.integers(1, min(3, largest)) | st.integers(1, largest)


def targets(largest: int = 99) -> st.SearchStrategy[Target]:
    whose = st.sampled_from(Whose)
    chosen = st.builds(Target, st.just(Scope.CHOSEN), whose, numbers(largest), KINDS)
    return chosen | st.builds(Target, st.just(Scope.ALL), whose, st.just(1), KINDS) | THIS


def pieces(largest: int = 99) -> st.SearchStrategy[Target]:
    """Traps and lasting cards."""
    whose, piece = st.sampled_from(Whose), st.sampled_from([Piece.TRAP, Piece.LASTING])
    chosen = st.builds(Target, st.just(Scope.CHOSEN), whose, numbers(largest), st.none(), piece)
    return chosen | st.builds(Target, st.just(Scope.ALL), whose, st.just(1), st.none(), piece)


@st.composite
def effects(draw: st.DrawFn, holding: bool = False, largest: int = 99) -> Effect:
    verb = draw(st.sampled_from(sorted(HOLDING_VERBS) if holding else list(Verb)))
    if verb is Verb.ANNUL:
        return Effect(verb, only=draw(st.none() | CONFINED))
    if verb in {*BARS, Verb.BY_HAND}:
        return Effect(verb)
    if verb in {Verb.DESTROY, Verb.PROTECT}:
        return Effect(verb, draw(targets(largest) | pieces(largest)))
    if verb is Verb.BLOCK:
        return Effect(verb, draw(targets(largest)))
    number = draw(numbers(largest))
    if verb in {Verb.REVIVE, Verb.RECOVER}:
        return Effect(verb, draw(st.just(Target(count=number, kind=draw(KINDS))) | THIS))
    return Effect(
        verb,
        target=draw(targets(largest)) if verb in MOVES_AND_GIFTS else None,
        amount=number,
        suit=draw(st.sampled_from([*Suit, None])) if verb in {Verb.DRAW, Verb.BOTH_DRAW} else None,
        face=draw(st.sampled_from(KEPT_FACES)) if verb is Verb.GAIN else None,
    )


@st.composite
def abilities(draw: st.DrawFn, kind: Kind = Kind.PROPHECY, largest: int = 99) -> Ability:
    """One ability that fits this kind of card, with no number above `largest`."""
    prophecy = kind is Kind.PROPHECY
    unfit = Timing.IF_WINS if prophecy else Timing.TRAP
    timing = draw(st.sampled_from([each for each in Timing if each is not unfit]))
    optional = st.just(0) | numbers(largest)
    effect = effects(holding=timing is Timing.ALWAYS, largest=largest)
    drawn = tuple(draw(st.lists(effect, min_size=1, max_size=3)))
    holds = any(each.verb in HOLDING_VERBS for each in drawn)
    if timing in {Timing.TRAP, *EVENTS}:
        may_last = holds
    else:
        may_last = prophecy or (holds and timing is Timing.PLAIN)
    return Ability(
        effects=drawn,
        timing=timing,
        any_time=timing not in {Timing.THIS_TURN, *EVENTS} and draw(st.booleans()),
        turns=draw(optional) if may_last else 0,
        sacrifice=draw(optional),
        discard=draw(optional),
    )


def wordings(
    kind: Kind = Kind.PROPHECY, largest: int = 99
) -> st.SearchStrategy[tuple[Ability, ...]]:
    """All the abilities of one card, perhaps none."""
    return st.lists(abilities(kind, largest), max_size=3).map(tuple)
