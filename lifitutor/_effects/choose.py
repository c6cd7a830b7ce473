"""Choose cards, for later effects to speak of."""

from lifitutor._engine import handlers, targets
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

CHOOSE = Verb(
    "choose", Text("scegli delle carte", "choose cards"), emblem="eye", keyword=Keyword.CHOOSE
)


def _choose(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    if not targets.is_chosen(deed.printed):  # else that was said when they were named
        log.note(state, OWN_WORDS, "card-aimed", source=source_of(deed), targets=tuple(cards))
    return state


handlers.aimed(CHOOSE, _choose, anywhere=True)
