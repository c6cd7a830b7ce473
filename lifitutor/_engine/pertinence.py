"""Whether a card has anything to act on (rule 10)."""

from lifitutor._engine import annulling, comparing, queries, resolving, targets
from lifitutor._engine.handlers import HAS_OBJECT
from lifitutor._engine.log import Grounds, source_of
from lifitutor._game.abilities import (
    Effect,
    Scope,
    Suit,
    Timing,
    looks_around,
    looks_back,
    opens_with_way_out,
)
from lifitutor._game.cards import of_suit
from lifitutor._game.events import Ruling, assumed
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Player, Zone
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword

_ANNUL, _CHOSEN = Keyword.ANNUL, Scope.CHOSEN  # quicker than through their enums


def nothing_to_act_on(state: State, deed: Deed) -> Grounds:
    """Why the first effect of a prophecy or a chosen power is pointless, if it is."""
    assert deed.ability is not None
    if not (effects := deed.ability.effects):
        return ()
    if not (state.is_attentive and looks_around(effects[0])):
        return _idle(state, deed, effects[0])
    return _idle_opening(state, deed, effects)


def unmet(deed: Deed) -> Ruling:
    return assumed("conditions", "branch-unmet", source=source_of(deed))


def _idle_opening(state: State, deed: Deed, effects: tuple[Effect, ...]) -> Grounds:
    effect = effects[0]
    if effect.trigger or looks_back(replace(effect, branches=())):
        return ()
    if opens_with_way_out(effects):
        threat = effects[1].branch(met=True) or effects[1].branch(met=False)
        return _idle_opening(state, deed, threat) if threat else ()
    if effect.conditions:
        rest = (*effect.branch(queries.all_hold(state, deed, effect.conditions)), *effects[1:])
        return _idle_opening(state, deed, rest) if rest else (unmet(deed),)
    if effect.branches and effect.by is Player.YOU:
        ways = [_idle_opening(state, deed, branch) for branch in effect.branches if branch]
        return ways[0] if ways and all(ways) else ()
    return pointless(state, deed, effect, in_sight=True)


def pointless(state: State, deed: Deed, effect: Effect, in_sight: bool = False) -> Grounds:
    """For one effect, whoever does it. What lies hidden is not held against a card `in_sight`."""
    found: Grounds = ()
    for side in queries.sides(state, deed, effect.by):
        acting, resolved = resolving.resolved(state, replace(deed, actor=side), effect)
        if in_sight and (target := resolved.target) and _is_hidden(acting, resolved):
            resolved = replace(resolved, target=replace(target, kind=None, filters=()))
        if not (found := _idle(state, replace(acting, script=(resolved,), step=0), resolved)):
            break
    return found


def _is_hidden(deed: Deed, effect: Effect) -> bool:
    assert effect.target is not None
    theirs = comparing.is_whose(deed, effect.target.whose, deed.by.other)
    return effect.target.zone is Zone.DECK or (effect.target.zone is Zone.HAND and theirs)


def _idle(state: State, deed: Deed, effect: Effect) -> Grounds:
    if effect.verb.keyword is _ANNUL:
        return annulling.objection(state, deed, effect)
    if effect.target is None:
        has_object = HAS_OBJECT.get(effect.verb)
        idle = has_object and not has_object(state, deed)
        return (targets.no_object(deed, effect),) if idle else ()
    cards = targets.candidates(state, deed, effect)
    named = deed.targets if deed.targets and targets.is_chosen(effect) else ()
    if named and (grounds := targets.misaimed(state, deed, named, cards)):
        return grounds
    other = effect.other
    if cards and other and other.scope is not Scope.ALL and not effect.ban:
        others = queries.described(state, deed, other)
        cards = cards if others and len({*cards, *others}) > 1 else []
    if cards:
        return targets.only_specials(state, deed, effect, named or tuple(cards))
    if effect.target.scope is not _CHOSEN and _may_wait(deed, effect):
        return ()
    own_grave = effect.verb.from_grave and effect.target.zone is None
    if own_grave and of_suit(state.army(deed.by.other).grave, Suit.MERCENARY):
        own_only = assumed("reviving", "grave-own-only", side=deed.by)
        return (targets.no_object(deed, effect), own_only)
    return (targets.no_object(deed, effect),)


def _may_wait(deed: Deed, effect: Effect) -> bool:
    """What goes on holding can do without a card for now, and a prophecy is not yet in play."""
    assert deed.ability is not None and effect.target is not None
    scope = effect.target.scope
    if scope is Scope.SOURCE and deed.card and deed.card.is_prophecy:
        return True
    lasting = deed.ability.turns and (effect.knack or effect.stat)
    if scope is Scope.ALL and (effect.ban or lasting):  # it holds for latecomers
        return True
    return deed.ability.timing is Timing.ALWAYS and scope in (Scope.ALL, Scope.BEARER)
