"""Carrying out an ability's effects, one after another."""

from lifitutor._engine import (
    asking,
    costs,
    occasions,
    queries,
    reporting,
    resolving,
    standing,
    targets,
    towers,
    zones,
)
from lifitutor._engine.handlers import AIMED, ASIDES, PICKS_AS, UNAIMED
from lifitutor._engine.log import Log, partly_done, sent_home, source_of
from lifitutor._game.abilities import Effect, Scope, Timing, looks_around
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, written
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import PROPHECY, TRAP, AskSquare, AskTarget, Deed, Perform
from lifitutor._game.terms import Ban, Occasion, Zone
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword

# After "unblock all your mercenaries", "they" are all of them, and not only those that needed it.
_IF_NEEDED = ("unblock", "unprotect", "restore")


def resolve(state: State, deed: Deed, log: Log) -> State:
    return perform(state, Perform(deed, 0), log)


def perform(state: State, task: Perform, log: Log) -> State:
    deed, index = task.deed, task.index
    if deed.turns_taken == 2:
        deed = _after_both(deed)
    if state.departed:
        state = zones.settle(state)
    if index == len(deed.effects):
        return _finish(state, deed, log)
    if index != deed.step:
        deed = replace(deed, step=index)
    told, annulled = len(log.events), log.annulled
    log.answers, log.heard = task.answers, 0
    if deed.face and not task.answers and deed.printed.verb.keyword is not Keyword.ANNUL:
        log.answers = (deed.face,)  # named as the card was played
    try:
        return _carry_out(state, deed, log)
    except asking.UnansweredError as unanswered:
        del log.events[told:]
        log.annulled = annulled
        return state.push(replace(unanswered.prompt, deed=deed))


def _carry_out(state: State, given: Deed, log: Log) -> State:
    """`deed` is the one that the handler gets, and `rest` the one that goes on afterwards."""
    assert given.ability is not None
    effect, remembers = given.printed, state.is_attentive and looks_around(given.ability)
    deed, rest, index = given, given, given.step + 1
    if effect.verb not in (UNAIMED if effect.target is None else AIMED):
        log.note(state, OWN_WORDS, "effect-by_hand", source=source_of(deed))
        return state.push(Perform(rest, index))
    if given.paying and costs.is_short(state, given, effect):
        return costs.default_on(state, given, log)
    if remembers:
        if resolving.is_for_each(effect) and not effect.branches:
            deed, rest = _in_turn(state, given, log)
            index -= rest.turns_taken == 1
        elif given.shares:
            rest = replace(given, shares=())
        deed = resolving.with_number(state, deed, effect, log)
        deed, effect = resolving.resolved(state, deed, effect)
    if effect.target is not None:
        return _aim(state, given, deed, effect, Perform(rest, index), log)
    if remembers and effect.verb not in ASIDES:
        assert isinstance(effect.amount, int)
        rest = replace(rest, memory=replace(deed.memory, that_many=effect.amount, done=True))
    if effect.other:
        deed = replace(deed, others=_others(state, deed, effect, [], log))
    return UNAIMED[effect.verb](state.push(Perform(rest, index)), deed, effect, log)


def _in_turn(state: State, deed: Deed, log: Log) -> tuple[Deed, Deed]:
    """Each player has a memory apart, for "each player discards, then draws that many"."""
    if deed.turns_taken == 1:
        second = replace(deed, actor=deed.by.other, memory=deed.shares[0])
        return second, replace(deed, turns_taken=2, shares=(deed.memory,))
    own, other = deed.shares or (deed.memory, deed.memory)
    if not deed.printed.verb.holds:
        told = {"source": source_of(deed), "side": deed.by, "other": deed.by.other}
        if deed.printed.verb.keyword is Keyword.DRAW:
            log.cite(state, written("31a", "effect-both_draw", **told))
        else:
            log.cite(state, assumed("choices", "pick-in-turn", **told))
    return replace(deed, actor=deed.by, memory=own), replace(deed, turns_taken=1, shares=(other,))


def _after_both(deed: Deed) -> Deed:
    first, second = deed.shares[0], deed.memory
    both = replace(
        second,
        those=tuple(dict.fromkeys(first.those + second.those)),
        rest=tuple(dict.fromkeys(first.rest + second.rest)),
        that_many=first.that_many + second.that_many,
        done=first.done or second.done,
        seen=first.seen | second.seen,
    )
    return replace(deed, memory=both, shares=(first, second), turns_taken=0)


def _aim(state: State, given: Deed, deed: Deed, effect: Effect, then: Perform, log: Log) -> State:
    target, rest = effect.target, then.deed
    named = targets.is_chosen(given.printed) and not deed.paying
    assert target is not None and deed.ability is not None
    cards = among = (costs.payable if deed.paying else targets.candidates)(state, deed, effect)
    if named:
        if cards and not (deed.targets or deed.aimed):
            return state.push(AskTarget(deed.by, given, deed.step, declaring=False))
        least, most = targets.bounds(effect, queries.EVERY)
        if 0 < len(cards) < least:
            log.cite(state, partly_done(deed))
        cards = [c for c in dict.fromkeys(deed.targets) if c in cards and c not in deed.missed]
        cards, rest = cards[:most], replace(rest, targets=(), missed=(), aimed=False)
    elif target.scope is not Scope.ALL:
        topic = PICKS_AS.get(effect.verb, "search" if target.zone is Zone.DECK else "cards")
        cards = resolving.picked(state, deed, deed.chooser(effect), target, cards, topic, log)
        if deed.targets and (deed.paying or target.scope in targets.PICKED):
            rest = replace(rest, targets=tuple([c for c in deed.targets if c not in cards]))
    if cards and effect.verb.from_grave and targets.asks_where(given.printed):
        if deed.square is None or targets.revival_place(state, tuple(cards), deed.square):
            return state.push(AskSquare(deed.by, replace(given, targets=tuple(cards)), deed.step))
        rest = replace(rest, targets=(), square=None)
    chosen = cards
    if state.marks and state.is_attentive and not deed.paying:
        cards = [card for card in cards if not _is_immune(state, deed, card, log)]
    if effect.other and cards:
        deed = replace(deed, others=_others(state, deed, effect, cards, log))
        if not (deed.others or effect.ban or effect.other.scope is Scope.ALL):
            cards = chosen = among = []
    if state.is_attentive and looks_around(deed.ability):
        memory = deed.memory
        if target.zone is Zone.THOSE:
            memory = replace(memory, rest=memory.rest or memory.those)
        spoken_of = chosen
        if target.scope is Scope.ALL and effect.verb in _IF_NEEDED:
            spoken_of = queries.described(state, deed, target)
        memory = reporting.after(memory, spoken_of, 0)
        rest = replace(rest, memory=replace(memory, that_many=len(cards), done=bool(cards)))
    state = state.push(Perform(rest, then.index))
    if state.is_attentive and target.scope in targets.PICKED and not (named and deed.step == 0):
        state = _tell_chosen(state, deed, effect, chosen)
    if cards or (effect.verb.holds and _holds_for_later(deed, target.scope)):
        after = AIMED[effect.verb](state, deed, effect, cards, log)
        towers.tell_guards_removed(state, after, log)
        return after
    if chosen:
        return state
    if deed.targets and named:
        told = {"source": source_of(deed), "targets": deed.targets}
        log.cite(state, assumed("answers", "effect-target-gone", **told))
    elif not among:
        nothing = targets.no_object(deed, effect)
        log.note(state, OWN_WORDS, nothing.key, **nothing.args)
    elif not named:
        log.note(state, OWN_WORDS, "pick-none", source=source_of(deed), side=deed.chooser(effect))
    return state


def _holds_for_later(deed: Deed, scope: Scope) -> bool:
    return scope is Scope.ALL or (
        scope in queries.KNOWN
        and deed.part.timing is Timing.ALWAYS
        and looks_around(deed.part)
        and bool(deed.card)
    )


def _is_immune(state: State, deed: Deed, card: Card, log: Log) -> bool:
    ban = state.has_in_play(card) and standing.forbidden(state, Ban.BE_AFFECTED, card, deed)
    if ban:
        log.cite(state, ban)
    return bool(ban)


def _others(
    state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log
) -> tuple[Card, ...]:
    assert effect.other is not None
    among = [card for card in queries.described(state, deed, effect.other) if card not in cards]
    if effect.ban:  # it only describes them
        return tuple(among)
    if effect.other.scope in targets.PICKED:
        among = [card for card in among if not targets.cannot_be_chosen(state, deed, card)]
    side = deed.chooser(effect)
    others = resolving.picked(state, deed, side, effect.other, among, "other", log)
    acted_on = effect.place is None  # else they only mark a square
    return tuple([card for card in others if not (acted_on and _is_immune(state, deed, card, log))])


def _tell_chosen(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> State:
    """The targets of a first effect were told when it was announced."""
    for card in () if effect.verb in PICKS_AS or deed.paying else cards:
        if state.has_in_play(card):
            state = occasions.done_to(state, Occasion.CHOSEN, card, deed)
    return state


def _finish(state: State, deed: Deed, log: Log) -> State:
    if deed.paying:
        return reporting.go_on_with(state, deed, memory=deed.memory)
    if deed.sort not in (PROPHECY, TRAP):
        return state
    buried = zones.bury_if_playing(state, deed.card)
    if buried is not state and deed.sort is TRAP:
        log.cite(buried, assumed("traps", "trap-spent", card=deed.card))
    elif buried is not state:
        log.note(buried, OWN_WORDS, "card-spent", card=deed.card)
    if buried is not state:
        log.cite(buried, *sent_home([deed.card]))
    return buried
