"""Attach a prophecy to a mercenary."""

from lifitutor._engine import handlers, reporting
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

# The prophecy stays in play for as long as `target` does, which is its `Scope.BEARER`.
ATTACH = Verb(
    "attach",
    Text("assegna a un mercenario", "attach to a mercenary"),
    emblem="sword",
    rules=(12,),
    keyword=Keyword.ATTACH,
)


def _attach(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    if not any(placed.card == deed.card for placed in state.lasting):
        log.cite(state, assumed("attaching", "holding-not-attachable", source=source_of(deed)))
        return reporting.report(state, deed, [])
    bearer = cards[0]
    lasting = [replace(p, bearer=bearer) if p.card == deed.card else p for p in state.lasting]
    state = replace(state, lasting=tuple(lasting))
    log.cite(state, assumed("attaching", "holding-attached", card=deed.card, bearer=bearer))
    return state


handlers.aimed(ATTACH, _attach)
