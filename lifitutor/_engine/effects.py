"""Carrying out an ability's effects, one after another. Each verb has a line in a table below."""

from collections.abc import Callable

from lifitutor._engine import (
    annulling,
    destruction,
    holding,
    paths,
    revival,
    sacrificing,
    targets,
    towers,
    zones,
)
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect, Scope
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, written
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    AskDiscard,
    AskDraw,
    AskSquare,
    AskTarget,
    Cause,
    Deed,
    DeedSort,
    Draw,
    Perform,
)
from lifitutor._game.values import replace
from lifitutor._game.verbs import BARS, HOLDING_VERBS, Verb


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
            _tell_partial(state, deed, log)
        cards = [c for c in dict.fromkeys(deed.targets) if c in cards and c not in deed.missed]
        cards = cards[: effect.target.count]
        rest = replace(deed, targets=(), missed=())
    if effect.verb is Verb.REVIVE and cards:
        if deed.square is None or targets.revival_place(state, tuple(cards), deed.square):
            return state.push(AskSquare(deed.by, replace(deed, targets=tuple(cards)), index))
        rest = replace(rest, targets=(), square=None)
    state = state.push(Perform(rest, index + 1))
    if cards or (effect.verb in HOLDING_VERBS and effect.target.scope is Scope.ALL):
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


def _tell_partial(state: State, deed: Deed, log: Log) -> None:
    log.cite(state, assumed("partial_effect", "effect-partial", source=source_of(deed)))


def _finish(state: State, deed: Deed, log: Log) -> State:
    if deed.sort not in (DeedSort.PROPHECY, DeedSort.TRAP):
        return state
    buried = zones.bury_if_playing(state, deed.card)
    if deed.sort is DeedSort.TRAP:
        log.cite(buried, assumed("traps", "trap-spent", card=deed.card))
    elif buried is not state:
        log.note(buried, OWN_WORDS, "card-spent", card=deed.card)
    return buried


def _shift(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    steps = effect.amount if effect.verb is Verb.ADVANCE else -effect.amount
    log.note(
        state,
        OWN_WORDS,
        f"effect-{effect.verb}",
        source=source_of(deed),
        cards=tuple(cards),
        count=effect.amount,
    )
    if steps < 0:
        holding.tell_protection_is_no_help(state, tuple(cards), log)
    for card in cards:
        square = state.square_of(card)
        assert square is not None
        if steps > 0 and (grounds := paths.held(state, card, square)):
            log.cite(state, *grounds, assumed("blocking", "effect-cannot-advance", card=card))
        elif steps < 0 and square == state.setup.board.first_square(card.owner):
            log.cite(state, assumed("back_limit", "move-back-limit", card=card, square=square))
        elif (state := paths.travel(state, card, steps, OWN_WORDS, log)).over:
            break
    return state


def _drawing(side: Side, effect: Effect) -> Draw | AskDraw:
    if effect.suit is None:
        return AskDraw(side, effect.amount, by_effect=True)
    return Draw(side, effect.suit, effect.amount, OWN_WORDS)


def _draw(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    return state.push(_drawing(deed.by, effect))


def _both_draw(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    first, second = deed.by, deed.by.other
    log.cite(
        state, written("31a", "effect-both_draw", source=source_of(deed), side=first, other=second)
    )
    return state.push(_drawing(first, effect), _drawing(second, effect))


def _discard(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side = deed.by if effect.verb is Verb.DISCARD else deed.by.other
    count = min(effect.amount, len(state.army(side).hand))
    log.note(state, OWN_WORDS, "effect-discard", source=source_of(deed), side=side, count=count)
    if 0 < count < effect.amount:
        _tell_partial(state, deed, log)
    return state.push(AskDiscard(side, count, Cause.EFFECT)) if count else state


def _gain(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    assert effect.face is not None
    state = zones.gain_lifi(state, deed.by, (effect.face,) * effect.amount)
    told = {"source": source_of(deed), "side": deed.by, "face": effect.face}
    log.note(state, OWN_WORDS, "effect-gain", count=effect.amount, **told)
    return state


def _by_hand(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    log.note(state, OWN_WORDS, "effect-by_hand", source=source_of(deed))
    return state


def _restrict(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    return holding.hold(state, deed, effect, [], log)


AIMED: dict[Verb, Callable[[State, Deed, Effect, list[Card], Log], State]] = {
    Verb.DESTROY: destruction.by_effect,
    Verb.PROTECT: holding.hold,
    Verb.BLOCK: holding.hold,
    Verb.GIVE_ATTACK: holding.hold,
    Verb.GIVE_DEFENCE: holding.hold,
    Verb.ADVANCE: _shift,
    Verb.PUSH_BACK: _shift,
    Verb.REVIVE: revival.revive,
    Verb.RECOVER: revival.recover,
}

UNAIMED: dict[Verb, Callable[[State, Deed, Effect, Log], State]] = {
    Verb.ANNUL: annulling.annul,
    Verb.DRAW: _draw,
    Verb.BOTH_DRAW: _both_draw,
    Verb.DISCARD: _discard,
    Verb.OPPONENT_DISCARDS: _discard,
    Verb.OPPONENT_SACRIFICES: sacrificing.force,
    Verb.GAIN: _gain,
    Verb.LIMIT_SUMMONS: _restrict,
    **dict.fromkeys(BARS, _restrict),
    Verb.BY_HAND: _by_hand,
}
