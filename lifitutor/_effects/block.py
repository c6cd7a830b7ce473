"""Block."""

from lifitutor._engine import handlers, holding, occasions
from lifitutor._engine.log import Log
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Occasion
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

BLOCK = Verb(
    "block",
    Text("blocca", "block"),
    holds=True,
    rules=(9,),
    emblem="chain",
    square_symbol="chain",
    keyword=Keyword.BLOCK,
    harm="setback",
    worth=3.0,
)


def _block(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    state, blocked = holding.hold_unless_refused(state, deed, effect, cards, log)
    for card in blocked:
        state = occasions.done_to(state, Occasion.BLOCKED, card, deed)
    return state


handlers.aimed(BLOCK, _block)
