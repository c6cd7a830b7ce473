"""Lift a block, or a protection."""

from lifitutor._engine import handlers, paths, standing
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect, Scope
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import Mark, State
from lifitutor._game.tasks import Deed
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

UNBLOCK = Verb(
    "unblock",
    Text("sblocca", "unblock"),
    helps=True,
    rules=(9, 10),
    emblem="key",
)
UNPROTECT = Verb(
    "unprotect", Text("togli la protezione", "remove protection"), rules=(10, 14), emblem="key"
)
_LIFTS = {UNBLOCK: Keyword.BLOCK, UNPROTECT: Keyword.PROTECT}


def _blocked(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> list[Card]:
    return [card for card in cards if paths.is_blocked(state, card)]


def _protected(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> list[Card]:
    return [card for card in cards if state.mark_on(card, Keyword.PROTECT)]


def _ends(mark: Mark, card: Card, keyword: Keyword) -> bool:
    """What holds for a whole group, or for a mercenary by its own text, goes on."""
    if mark.effect.verb.keyword is not keyword or mark.subject != card:
        return False
    own = mark.effect.target is not None and mark.effect.target.scope is Scope.THIS
    return not (own and mark.goes_with_source)


def _lift(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    keyword, key = _LIFTS[effect.verb], f"effect-{effect.verb}"
    for card in cards:
        told = {"source": source_of(deed), "card": card}
        kept = [mark for mark in state.marks if not _ends(mark, card, keyword)]
        state = replace(state, marks=tuple(kept))
        if mark := state.mark_on(card, keyword):
            blocker = standing.source_name(mark)
            log.cite(state, assumed("unblocking", f"{key}-fails", blocker=blocker, **told))
        else:
            log.note(state, OWN_WORDS, key, **told)
    return state


handlers.aimed(UNBLOCK, _lift, _blocked)
handlers.aimed(UNPROTECT, _lift, _protected)
