"""Effects that name no length, and would come to nothing if they ended with the turn."""

from lifitutor._engine import queries
from lifitutor._engine.log import Log, source_of
from lifitutor._engine.stats import BONUSES
from lifitutor._game.abilities import (
    THIS_TURN,
    Duration,
    Effect,
    Scope,
    Timing,
    looks_around,
    nested,
)
from lifitutor._game.events import assumed
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Occasion, Span, Stat
from lifitutor._game.values import replace

_FOR_GOOD = Duration(Span.FOR_GOOD)
_BATTLE_IS_PAST = (Occasion.WINS, Occasion.LOSES, Occasion.TIES, Occasion.TURN_ENDS)


def with_its_length(state: State, deed: Deed, effect: Effect, log: Log) -> Effect:
    if effect.lasts or deed.ability is None or not _is_about_it(effect):
        return effect
    if deed.part.turns or deed.part.timing in (THIS_TURN, Timing.ALWAYS):
        return effect
    if lasts := _of_a_drawback(deed, effect):
        log.cite(state, assumed("bans", "holding-drawback-stays", source=source_of(deed)))
    elif _is_growth(deed, effect) and not state.setup.as_in_1_0:
        lasts = _FOR_GOOD
        log.cite(state, assumed("effect_length", "holding-bonus-stays", source=source_of(deed)))
    return replace(effect, lasts=lasts) if lasts else effect


def _is_about_it(effect: Effect) -> bool:
    return effect.target is not None and effect.target.scope in queries.KNOWN


def _of_a_drawback(deed: Deed, effect: Effect) -> Duration | None:
    """In "summon it, but it cannot attack", the ban lasts as long as the mercenary is had."""
    if not (effect.ban or effect.stat in (Stat.ATTACK, Stat.DEFENCE)):
        return None
    for earlier in reversed(deed.effects[: deed.step]):
        if earlier.verb in ("summon", "revive", "take_control"):
            assert earlier.target is not None and effect.target is not None
            same = effect.target.scope in (Scope.THOSE, earlier.target.scope)
            return (earlier.lasts or _FOR_GOOD) if same else None
        if not _is_about_it(earlier):
            break
    return None


def _is_growth(deed: Deed, effect: Effect) -> bool:
    """Whether it is a bonus that comes when the turn has no battle left for it."""
    late = deed.part.timing is Timing.IF_WINS or deed.memory.occasion in _BATTLE_IS_PAST
    fights_on = any(
        each.stat is Stat.BATTLES or each.verb == "fight" for each in nested(deed.part.effects)
    )
    is_new = looks_around(deed.part)  # in a wording of 1.0.0 it ends with the turn, as it did
    return late and is_new and effect.verb.keyword in BONUSES and not fights_on
