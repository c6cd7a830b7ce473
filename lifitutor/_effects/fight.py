"""Start a battle."""

from lifitutor._engine import handlers, reporting
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, Fight
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

# `target` attacks `other` at once, wherever they are.
FIGHT = Verb(
    "fight", Text("fai combattere", "make them fight"), emblem="sword", harm="loss", worth=3.0
)


def _fight(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    attackers, defenders = (cards, deed.others) if effect.other else (cards[:1], cards[1:])
    fights = [Fight(one, other) for one in attackers for other in defenders if one != other]
    if not fights:
        log.cite(state, assumed("card_battles", "fight-nobody", source=source_of(deed)))
        return reporting.report(state, deed, [])
    return state.push(*fights)


handlers.aimed(FIGHT, _fight)
