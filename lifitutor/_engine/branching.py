"""Effects that hold other effects: which can be taken, and going on with those that are."""

from collections.abc import Sequence

from lifitutor._engine import costs, pertinence, queries, reporting
from lifitutor._engine.handlers import PICKS_AS
from lifitutor._game.abilities import Effect, looks_back
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Measure, Player
from lifitutor._game.values import replace


def take(state: State, deed: Deed, effects: Sequence[Effect]) -> State:
    """These come next."""
    done, left = deed.effects[: deed.step + 1], deed.effects[deed.step + 1 :]
    return reporting.go_on_with(state, deed, script=(*done, *effects, *left))


def take_in_turn(state: State, deed: Deed, effects: Sequence[Effect]) -> State:
    """Where both players have the choice, the opponent's comes after these."""
    if deed.printed.by is Player.BOTH:
        effects = (*effects, _made_by(deed.printed, Player.OPPONENT))
    return take(state, deed, effects)


def offered(deed: Deed, effect: Effect) -> tuple[tuple[Effect, ...], ...]:
    if deed.printed.by is Player.BOTH:
        return _made_by(deed.printed, Player.YOU).branches
    return effect.branches


def _made_by(effect: Effect, player: Player) -> Effect:
    branches = tuple(tuple(_made_by(each, player) for each in way) for way in effect.branches)
    return replace(effect, by=player if effect.by is Player.BOTH else effect.by, branches=branches)


def can_do(state: State, deed: Deed, effects: Sequence[Effect]) -> bool:
    """By its first effect. A discard, a sacrifice or any such price must be possible in full."""
    if not effects or effects[0].trigger:
        return True
    effect, deed = effects[0], replace(deed, targets=(), actor=None)
    if effect.conditions:
        rest = (*effect.branch(queries.all_hold(state, deed, effect.conditions)), *effects[1:])
        return bool(rest) and can_do(state, deed, rest)
    if effect.branches:
        return any(can_do(state, deed, branch) for branch in effect.branches)
    is_a_price = effect.target is None or PICKS_AS.get(effect.verb) in ("discard", "sacrifice")
    if is_a_price and costs.is_short(state, deed, effect):
        return False
    return not pertinence.pointless(state, deed, effect, in_sight=True)


def can_be_offered(state: State, deed: Deed, effects: Sequence[Effect]) -> bool:
    return can_do(state, deed, effects) and not _is_too_dear(state, deed, effects)


def _is_too_dear(state: State, deed: Deed, effects: Sequence[Effect]) -> bool:
    """What is followed by "if you do" is a price, and is not offered unless all of it is there."""
    following = deed.effects[deed.step + 1 :][:1]
    if not any(c.amount.measure is Measure.DONE for each in following for c in each.conditions):
        return False
    paying = replace(deed, targets=(), actor=None, paying=True)
    return any(
        costs.is_short(state, paying, effect)
        for effect in effects
        if not (effect.branches or looks_back(effect))
    )
