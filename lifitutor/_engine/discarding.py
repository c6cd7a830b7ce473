"""Discarding: who may pick what (rules 24 and 26), and what a discarded card does (5 and 20)."""

from collections.abc import Iterator
from itertools import combinations

from lifitutor._engine import occasions, reporting, standing, zones
from lifitutor._engine.log import Log, Objection, asked, refuse, sent_home
from lifitutor._game.abilities import ITSELF, MERCENARIES, PROPHECIES, SUITS, Kind, Suit, Timing
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.clauses import Clause
from lifitutor._game.events import Ruling, assumed, reading, written
from lifitutor._game.grounds import OWN_WORDS, by_assumption, by_clause
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskDiscard, Cause, Discard
from lifitutor._game.terms import Occasion, Source, Zone
from lifitutor.actions import ChooseDiscard

_GROUNDS = {
    Cause.COST: OWN_WORDS,
    Cause.EFFECT: OWN_WORDS,
    Cause.LIFO: by_assumption("lifi"),
    Cause.MULTIPLIED_LIFO: by_clause("26a"),
    Cause.HAND_LIMIT: by_clause("38a"),
}


def excess(state: State, side: Side) -> dict[Suit, int]:
    hand = state.army(side).hand
    if len(hand) <= state.setup.game.hand_limit and not (state.marks and state.is_attentive):
        return {}
    over = {}
    for suit in SUITS:
        over[suit] = max(0, len(of_suit(hand, suit)) - standing.hand_limit(state, side, suit))
    return over


def tell_excess(state: State, side: Side, suit: Suit, log: Log) -> None:
    if excess(state, side).get(suit):
        held = len(of_suit(state.army(side).hand, suit))
        log.cite(state, written("38b", "pile-excess-kept", side=side, suit=suit, count=held))


def choices(state: State) -> Iterator[tuple[Card, ...]]:
    question = asked(state, AskDiscard)
    hand, count = state.army(question.by).hand, question.count
    mercenaries, prophecies = of_suit(hand, MERCENARIES), of_suit(hand, PROPHECIES)
    if question.cause is Cause.HAND_LIMIT:
        over = excess(state, question.by)
        for some in combinations(mercenaries, over[MERCENARIES]):
            for others in combinations(prophecies, over[PROPHECIES]):
                yield some + others
    elif question.cause is not Cause.MULTIPLIED_LIFO:
        yield from combinations(hand, count)
    elif state.setup.readings.multiplied_discard == "whole_hand":
        yield from (cards for cards in (mercenaries, prophecies) if cards)
    elif count == len(hand):
        yield hand
    else:
        seen: set[frozenset[Card]] = set()
        for chosen, other in ((mercenaries, prophecies), (prophecies, mercenaries)):
            for some in combinations(chosen, min(count, len(chosen))):
                for rest in combinations(other, count - len(some)):
                    if (cards := frozenset(some + rest)) not in seen:
                        seen.add(cards)
                        yield some + rest


def objection(state: State, action: ChooseDiscard) -> Objection | None:
    question = asked(state, AskDiscard)
    side, cards, hand = action.by, action.cards, state.army(action.by).hand
    for card in cards:
        if card not in hand or cards.count(card) > 1:
            return refuse(assumed("piles", "card-not-in-hand", side=side, card=card))
    if question.cause is Cause.HAND_LIMIT:
        for suit, over in excess(state, side).items():
            if len(of_suit(cards, suit)) != over:
                return refuse(written("24c", "pile-wrong-excess", side=side, suit=suit, count=over))
        return None
    if question.cause is Cause.MULTIPLIED_LIFO:
        ruling = _multiplied_objection(state, cards, question)
        return refuse(ruling) if ruling else None
    if len(cards) == question.count:
        return None
    if question.cause is Cause.COST:
        return refuse(written("17c", "pile-discard-count", side=side, count=question.count))
    return refuse(assumed("lifi", "pile-discard-count", side=side, count=question.count))


def _multiplied_objection(
    state: State, cards: tuple[Card, ...], question: AskDiscard
) -> Ruling | None:
    side, hand = question.by, state.army(question.by).hand
    touched = [suit for suit in SUITS if of_suit(cards, suit)]
    emptied = [suit for suit in touched if len(of_suit(cards, suit)) == len(of_suit(hand, suit))]
    if len(touched) > 1 and not emptied:
        return written("26b", "pile-one-hand-first", side=side, cards=cards)
    option = state.setup.readings.multiplied_discard
    if option == "whole_hand":
        fits = len(touched) == 1 and bool(emptied)
    else:
        fits = len(cards) == question.count
    if fits:
        return None
    key = f"hand-discard-{option}"
    return reading(26, "multiplied_discard", key, side=side, count=question.count)


def choose(state: State, action: ChooseDiscard, log: Log) -> State:
    cause = asked(state, AskDiscard).cause
    if cause is Cause.MULTIPLIED_LIFO:
        both = all(of_suit(action.cards, suit) for suit in SUITS)
        key = "pile-other-hand-next" if both else "pile-one-hand"
        log.cite(state, written("26c" if both else "26a", key, side=action.by, cards=action.cards))
    return state.pop().push(Discard(action.by, action.cards, cause))


def discard(state: State, task: Discard, log: Log) -> State:
    side, cards, army = task.by, task.cards, state.army(task.by)
    state = state.with_army(side, hand=tuple([card for card in army.hand if card not in cards]))
    for card in cards:
        home = state.army(card.home.owner)
        state = zones.hand_over(state, card, card.home).with_army(
            card.home.owner, grave=(*home.grave, card.home), discarded=home.discarded | {card.home}
        )
    if state.is_attentive:
        state = _tell_cards(state, task)
    key = "pile-discarded-as-cost" if task.cause is Cause.COST else "pile-discarded"
    log.note(state, _GROUNDS[task.cause], key, side=side, cards=cards)
    log.cite(state, *sent_home(cards))
    silent = tuple([card for card in cards if not _speaks_when_discarded(card)])
    if silent and task.cause not in (Cause.COST, Cause.HAND_LIMIT):
        clause: Clause = "5b" if task.cause is Cause.EFFECT else "5a"
        log.cite(state, written(clause, "pile-discarded-silent", cards=silent))
    for card in cards:
        if card.abilities_timed(Timing.IF_DESTROYED):
            log.cite(state, written("20a", "pile-discarded-not-destroyed", card=card))
        if abilities := card.abilities_timed(Timing.IF_DISCARDED):
            log.cite(state, written("5c", "pile-discarded-fires", card=card))
            if card.kind is not Kind.PROPHECY:
                log.cite(state, written("20b", "pile-fires-from-hand", card=card))
            state = zones.fire(state, card.home, abilities, army.hand.index(card))
        elif card not in silent:
            log.cite(state, written("5c", "when-discard-named", card=card))
    return state


def _speaks_when_discarded(card: Card) -> bool:
    return Timing.IF_DISCARDED in card.timings or any(
        (trigger := ability.trigger) is not None
        and trigger.occasion in (Occasion.DISCARDED, Occasion.BURIED)
        and trigger.zone in (None, Zone.HAND)
        and trigger.subject is not None
        and trigger.subject.scope in ITSELF
        for ability in card.abilities
    )


def _tell_cards(state: State, task: Discard) -> State:
    side, source = task.by, None if task.cause is Cause.HAND_LIMIT else Source.LIFO
    if task.cause in (Cause.COST, Cause.EFFECT):
        deed = reporting.under_way(state)
        side, source = (deed.by, deed.source) if deed else (side, None)
        state = reporting.add(state, task.cards)
    for card in task.cards:
        for occasion in (Occasion.DISCARDED, Occasion.BURIED):
            state = occasions.happened(
                state, occasion, card, side=side if source else None, source=source, zone=Zone.HAND
            )
    return state
