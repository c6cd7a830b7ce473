"""Hypothesis strategies for everything that a wording of release 1.0.0 could say.

`tests/game/trees.py` draws from the whole language.
"""

from hypothesis import strategies as st

from lifitutor._effects import VERBS
from lifitutor._game.abilities import (
    EVENTS,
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
    Whose,
)
from lifitutor._game.lifi import KEPT_FACES

ON_CARD = ("destroy", "protect")
ON_FALLEN = ("revive", "recover")
ON_MERCENARY = ("block", "unblock", "return_to_hand")
ON_MERCENARY_BY = ("advance", "push_back", "give_attack", "give_defence")
FROM_DECK = ("draw", "both_draw")
COUNTED = ("discard", "opponent_discards", "opponent_sacrifices", "limit_summons", "gain")
BARE = ("annul", "bar_prophecies", "bar_summons", "bar_attacks", "by_hand")
WITH_TARGET = (*ON_CARD, *ON_FALLEN, *ON_MERCENARY, *ON_MERCENARY_BY)
WITH_AMOUNT = (*ON_MERCENARY_BY, *FROM_DECK, *COUNTED)
FIRST_VERBS = [verb for verb in VERBS if verb in (*WITH_TARGET, *WITH_AMOUNT, *BARE)]
TIMINGS = list(Timing)[: list(Timing).index(Timing.TRAP) + 1]
SORTS = [each for each in Annullable if each is not Annullable.LIFO]
OWNERS = st.sampled_from([Whose.ANY, Whose.OWN, Whose.ENEMY])
THIS = st.just(Target(Scope.THIS))
CONFINED = st.builds(Confined, st.sampled_from(SORTS), st.sampled_from([Whose.ANY, Whose.ENEMY]))
KINDS = st.sampled_from([None, Kind.NORMAL, Kind.SPECIAL])


def numbers(largest: int = 99) -> st.SearchStrategy[int]:
    return st.integers(1, min(3, largest)) | st.integers(1, largest)


def targets(largest: int = 99) -> st.SearchStrategy[Target]:
    chosen = st.builds(Target, st.just(Scope.CHOSEN), OWNERS, numbers(largest), KINDS)
    return chosen | st.builds(Target, st.just(Scope.ALL), OWNERS, st.just(1), KINDS) | THIS


def pieces(largest: int = 99) -> st.SearchStrategy[Target]:
    """Traps and lasting cards."""
    piece = st.sampled_from([Piece.TRAP, Piece.LASTING])
    chosen = st.builds(Target, st.just(Scope.CHOSEN), OWNERS, numbers(largest), st.none(), piece)
    return chosen | st.builds(Target, st.just(Scope.ALL), OWNERS, st.just(1), st.none(), piece)


@st.composite
def effects(draw: st.DrawFn, holding: bool = False, largest: int = 99) -> Effect:
    verb = draw(st.sampled_from([verb for verb in FIRST_VERBS if verb.holds or not holding]))
    if verb in ON_FALLEN:
        fallen = st.builds(Target, count=numbers(largest), kind=KINDS)
        return Effect(verb, draw(fallen | THIS))
    aims = targets(largest) | pieces(largest) if verb in ON_CARD else targets(largest)
    return Effect(
        verb,
        amount=draw(numbers(largest)) if verb in WITH_AMOUNT else 0,
        target=draw(aims) if verb in WITH_TARGET else None,
        suit=draw(st.sampled_from([*Suit, None])) if verb in FROM_DECK else None,
        face=draw(st.sampled_from(KEPT_FACES)) if verb == "gain" else None,
        only=draw(st.none() | CONFINED) if verb == "annul" else None,
    )


@st.composite
def abilities(draw: st.DrawFn, kind: Kind = Kind.PROPHECY, largest: int = 99) -> Ability:
    """One ability that fits this kind of card, with no number above `largest`."""
    prophecy = kind is Kind.PROPHECY
    unfit = Timing.IF_WINS if prophecy else Timing.TRAP
    timing = draw(st.sampled_from([each for each in TIMINGS if each is not unfit]))
    optional = st.just(0) | numbers(largest)
    effect = effects(holding=timing is Timing.ALWAYS, largest=largest)
    drawn = tuple(draw(st.lists(effect, min_size=1, max_size=3)))
    holds = any(each.verb.holds for each in drawn)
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
