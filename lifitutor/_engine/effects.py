"""Carrying out an ability's effects, one after another."""

from lifitutor._engine import (
    targets,
    towers,
    zones,
)
from lifitutor._engine.handlers import AIMED, UNAIMED
from lifitutor._engine.log import Log, partly_done, source_of
from lifitutor._game.abilities import Scope
from lifitutor._game.events import assumed
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    PROPHECY,
    AskSquare,
    AskTarget,
    Deed,
    DeedSort,
    Perform,
)
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword


def resolve(state: State, deed: Deed, log: Log) -> State:
    return state.push(Perform(deed, 0))


def perform(state: State, task: Perform, log: Log) -> State:
    deed, index = task.deed, task.index
    assert deed.ability is not None
    if index == len(deed.ability.effects):
        return _finish(state, deed, log)
    effect = deed.ability.effects[index]
    if effect.target is None:
        return UNAIMED[effect.verb](state.push(Perform(deed, index + 1)), deed, effect, log)
    cards, rest = targets.candidates(state, deed, effect), deed
    if targets.is_chosen(effect):
        if cards and not deed.targets:
            return state.push(AskTarget(deed.by, deed, index, declaring=False))
        if 0 < len(cards) < effect.target.count:
            log.cite(state, partly_done(deed))
        cards = [c for c in dict.fromkeys(deed.targets) if c in cards and c not in deed.missed]
        cards = cards[: effect.target.count]
        rest = replace(deed, targets=(), missed=())
    if effect.verb.keyword is Keyword.REVIVE and cards:
        if deed.square is None or targets.revival_place(state, tuple(cards), deed.square):
            return state.push(AskSquare(deed.by, replace(deed, targets=tuple(cards)), index))
        rest = replace(rest, targets=(), square=None)
    state = state.push(Perform(rest, index + 1))
    if cards or (effect.verb.holds and effect.target.scope is Scope.ALL):
        after = AIMED[effect.verb](state, deed, effect, cards, log)
        towers.tell_guards_removed(state, after, log)
        return after
    if deed.targets and targets.is_chosen(effect):
        told = {"source": source_of(deed), "targets": deed.targets}
        log.cite(state, assumed("answers", "effect-target-gone", **told))
    else:
        nothing = targets.no_object(deed, effect)
        log.note(state, OWN_WORDS, nothing.key, **nothing.args)
    return state


def _finish(state: State, deed: Deed, log: Log) -> State:
    if deed.sort not in (PROPHECY, DeedSort.TRAP):
        return state
    buried = zones.bury_if_playing(state, deed.card)
    if deed.sort is DeedSort.TRAP:
        log.cite(buried, assumed("traps", "trap-spent", card=deed.card))
    elif buried is not state:
        log.note(buried, OWN_WORDS, "card-spent", card=deed.card)
    return buried
