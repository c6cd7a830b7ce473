"""Give aggression back, or take it away."""

from lifitutor._engine import handlers, reporting, standing
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

RESTORE = Verb(
    "restore",
    Text("rigenera l’aggressività", "restore aggression"),
    emblem="flame",
    helps=True,
    rules=(23,),
)
EXHAUST = Verb(
    "exhaust",
    Text("consuma l’aggressività", "spend aggression"),
    emblem="flame",
    harm="setback",
    rules=(23,),
)


def _changeable(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> list[Card]:
    if effect.verb is RESTORE:
        return [card for card in cards if card in state.army(card.owner).spent]
    return [card for card in cards if card.aggression and card not in state.army(card.owner).spent]


def _restore(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    source = source_of(deed)
    exception = standing.exception(state, 23, source)
    log.cite(state, exception)
    if not standing.cards_make_exceptions(state):
        return reporting.report(state, deed, [])
    for card in cards:
        state = state.with_army(card.owner, spent=state.army(card.owner).spent - {card})
    log.note(state, exception.ground, "fight-restored", source=source, cards=tuple(cards))
    return state


def _exhaust(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    for card in cards:
        state = state.with_army(card.owner, spent=state.army(card.owner).spent | {card})
    log.note(state, OWN_WORDS, "fight-exhausted", source=source_of(deed), cards=tuple(cards))
    return state


handlers.aimed(RESTORE, _restore, _changeable)
handlers.aimed(EXHAUST, _exhaust, _changeable)
