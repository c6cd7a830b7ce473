"""Rule 33: a sacrifice is the owner's own act, and no destruction. Rule 34: never the protected."""

from lifitutor._engine import occasions, queries, reporting, standing, towers, zones
from lifitutor._engine.log import (
    Grounds,
    Log,
    Objection,
    asked,
    partly_done,
    refuse,
    sent_home,
    source_of,
)
from lifitutor._game.abilities import SPECIAL, Effect, Timing
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed, written
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskSacrifice, Cause, Deed, Sacrifice
from lifitutor._game.terms import Ban, Occasion
from lifitutor._game.verbs import Keyword
from lifitutor.actions import ChooseSacrifice

_PROTECT = Keyword.PROTECT  # quicker than through its enum, and asked of every possible victim


def shield(state: State, card: Card) -> Ruling | None:
    """Why this card cannot be sacrificed."""
    if not state.marks:
        return None
    if state.mark_on(card, _PROTECT):
        return written("34b", "sacrifice-protected", cards=(card,))
    return standing.forbidden(state, Ban.BE_SACRIFICED, card) if state.is_attentive else None


def victims(state: State, side: Side, asker: Card | None) -> list[Card]:
    own = state.mercenaries(side)
    return [card for card in own if card != asker and not shield(state, card)]


def protected_spared(state: State, side: Side, asker: Card | None) -> Grounds:
    own = state.mercenaries(side)
    cards = tuple([card for card in own if card != asker and state.mark_on(card, _PROTECT)])
    return (written("34b", "sacrifice-protected", cards=cards),) if cards else ()


def unfit(state: State, side: Side, asker: Card | None, cards: tuple[Card, ...]) -> Grounds:
    for card in cards:
        if card.owner is not side:
            return (written("33b", "sacrifice-not-yours", side=side, card=card),)
        if card == asker:
            return (assumed("sacrifice", "sacrifice-not-itself", card=card),)
        if state.square_of(card) is None:
            return (assumed("sacrifice", "sacrifice-not-on-board", card=card),)
        if ruling := shield(state, card):
            return (ruling,)
    return ()


def force(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side = deed.by.other
    assert isinstance(effect.amount, int)
    state = reporting.report(state, deed, ())
    log.cite(state, *protected_spared(state, side, None))
    if not (count := min(effect.amount, len(victims(state, side, None)))):
        log.cite(state, assumed("sacrifice", "sacrifice-nobody", side=side))
        return state
    told = {"source": source_of(deed), "side": side, "count": count}
    if effect.amount < queries.EVERY:
        told["count"] = effect.amount  # what the card says, even if fewer are there
    log.cite(state, written("33b", "sacrifice-forced", **told))
    if count < effect.amount < queries.EVERY:
        log.cite(state, partly_done(deed))
    return state.push(AskSacrifice(side, count, Cause.EFFECT, None))


def objection(state: State, action: ChooseSacrifice) -> Objection | None:
    question = asked(state, AskSacrifice)
    if grounds := unfit(state, action.by, question.asker, action.cards):
        return refuse(*grounds)
    if len(action.cards) == len(set(action.cards)) == question.count:
        return None
    told = {"side": action.by, "count": question.count}
    if question.cause is Cause.COST:
        return refuse(written("17c", "sacrifice-count", **told))
    return refuse(assumed("sacrifice", "sacrifice-count", **told))


def choose(state: State, action: ChooseSacrifice, log: Log) -> State:
    return state.pop().push(Sacrifice(action.by, action.cards))


def sacrifice(state: State, task: Sacrifice, log: Log) -> State:
    before = state
    for card in task.cards:
        state = zones.bury_from_play(state, card, Timing.IF_SACRIFICED)
    log.cite(state, written("33b", "sacrifice-made", side=task.by, cards=task.cards))
    log.cite(state, *sent_home(task.cards))
    for card in task.cards:
        if card.kind is SPECIAL:
            log.cite(state, written("33a", "sacrifice-special", card=card))
        if card.abilities_timed(Timing.IF_DESTROYED):
            log.cite(state, written("33a", "sacrifice-not-destroyed", card=card))
    towers.tell_guards_removed(before, state, log)
    if state.departed:
        deed, state = reporting.under_way(state), reporting.add(state, task.cards)
        for card in task.cards:
            source = deed.source if deed else None
            state = occasions.happened(state, Occasion.SACRIFICED, card, source=source)
    return state
