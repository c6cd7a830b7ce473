"""Choose cards or a square, for later effects to speak of."""

from lifitutor._engine import asking, handlers, reporting, targets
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
CHOOSE_SQUARE = Verb("choose_square", Text("scegli una casella", "choose a square"), emblem="boot")


def _choose_square(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side, squares = deed.side(effect.by), range(1, state.setup.board.squares + 1)
    square = asking.square(log, deed, side, "place", squares)
    log.note(state, OWN_WORDS, "pick-square", source=source_of(deed), side=side, square=square)
    return reporting.remember(state, deed, square=square)


def _choose(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    if not targets.is_chosen(deed.printed):  # else that was said when they were named
        log.note(state, OWN_WORDS, "card-aimed", source=source_of(deed), targets=tuple(cards))
    return state


handlers.aimed(CHOOSE, _choose, anywhere=True)
handlers.aside(CHOOSE_SQUARE, _choose_square)
