"""What recurs: "each turn" (rule 37), "each of your turns" (rule 36), and chips (rule 12)."""

from lifitutor._engine import durations, paths, zones
from lifitutor._engine.log import Log
from lifitutor._game.abilities import EACH_OWN_TURN, EACH_TURN
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.state import State
from lifitutor._game.tasks import LoseChips
from lifitutor._game.values import replace


def tell_first_firing(state: State, card: Card, log: Log) -> None:
    """Says when the recurring abilities of a card that has just arrived will begin."""
    for ability in card.abilities:
        if ability.timing is EACH_OWN_TURN:
            log.cite(state, written("36a", "upkeep-own-later", card=card, side=card.owner))
        elif ability.timing is EACH_TURN:
            log.cite(state, written("37a", "upkeep-each-later", card=card, side=card.owner.other))


def fire_each_turn(state: State, log: Log) -> State:
    for card in state.rule_cards:
        state = zones.fire(state, card, card.abilities_timed(EACH_TURN), 0)
    for placed in state.field + state.lasting:
        card = placed.card
        if EACH_TURN not in card.timings:
            continue
        if state.turn_number < placed.each_turn_from:
            log.cite(state, written("37a", "upkeep-each-later", card=card, side=card.owner.other))
            continue
        if card.owner is not state.turn:
            log.cite(state, written("37b", "upkeep-each-fires", card=card, side=state.turn))
        elif state.setup.readings.each_turn == "both":
            log.cite(state, reading(37, "each_turn", "upkeep-each-own", card=card, side=state.turn))
        else:
            log.cite(state, reading(37, "each_turn", "upkeep-each-not-own", card=card))
            continue
        state = zones.fire(state, card, card.abilities_timed(EACH_TURN), placed.arrival)
    return state


def cards_with_upkeep(state: State) -> tuple[Card, ...]:
    return _rules_with_upkeep(state) + tuple(
        placed.card
        for placed in state.field + state.lasting
        if placed.card.owner is state.turn
        and (placed.chips or EACH_OWN_TURN in placed.card.timings)
    )


def _rules_with_upkeep(state: State) -> tuple[Card, ...]:
    cards = state.rule_cards
    return cards and tuple(c for c in cards if c.owner is state.turn and EACH_OWN_TURN in c.timings)


def begin(state: State, log: Log) -> State:
    side = state.turn
    if state.marks and (blocked := paths.blocked(state, side)):
        log.cite(state, written("9b", "upkeep-blocked", cards=blocked))
    for card in _rules_with_upkeep(state):
        state = zones.fire(state, card, card.abilities_timed(EACH_OWN_TURN), 0)
    for placed in state.field + state.lasting:
        card = placed.card
        if card.owner is not side or EACH_OWN_TURN not in card.timings:
            continue
        if placed.since_turn == state.turn_number:
            log.cite(state, written("36a", "upkeep-own-later", card=card, side=side))
        else:
            log.cite(state, written("36b", "upkeep-own-fires", card=card, side=side))
            abilities = card.abilities_timed(EACH_OWN_TURN)
            state = zones.fire(state, card, abilities, placed.arrival)
    return state


def lose_chips(state: State, task: LoseChips, log: Log) -> State:
    for placed in state.lasting:
        if placed.card.owner is not state.turn or placed.chips is None:
            continue
        if placed.free_upkeep:
            lasting = tuple(
                [replace(p, free_upkeep=False) if p is placed else p for p in state.lasting]
            )
            state = replace(state, lasting=lasting)
            log.cite(state, assumed("effect_length", "upkeep-chip-spared", card=placed.card))
            continue
        left = placed.chips - 1
        lasting = tuple([replace(p, chips=left) if p is placed else p for p in state.lasting])
        state = replace(state, lasting=lasting)
        log.cite(state, assumed("lasting", "upkeep-chip-lost", card=placed.card))
        if left <= 0:
            state = zones.bury_from_play(state, placed.card)
        log.cite(state, written("12c", "upkeep-chips-left", card=placed.card, count=left))
    return durations.count_upkeep(state, log) if state.marks else state
