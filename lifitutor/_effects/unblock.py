"""Unblock."""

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


def _blocked(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> list[Card]:
    return [card for card in cards if paths.is_blocked(state, card)]


def _ends(mark: Mark, card: Card) -> bool:
    """A block of a whole group, or a mercenary's own for as long as it is in play, goes on."""
    if mark.effect.verb.keyword is not Keyword.BLOCK or mark.subject != card:
        return False
    own = mark.effect.target is not None and mark.effect.target.scope is Scope.THIS
    return not (own and mark.goes_with_source)


def _unblock(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    for card in cards:
        told = {"source": source_of(deed), "card": card}
        state = replace(state, marks=tuple([m for m in state.marks if not _ends(m, card)]))
        if mark := state.mark_on(card, Keyword.BLOCK):
            blocker = standing.source_name(mark)
            log.cite(state, assumed("unblocking", "effect-unblock-fails", blocker=blocker, **told))
        else:
            log.note(state, OWN_WORDS, "effect-unblock", **told)
    return state


handlers.aimed(UNBLOCK, _unblock, _blocked)
