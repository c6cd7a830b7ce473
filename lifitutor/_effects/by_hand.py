"""Stands in for what cannot be followed: the players apply it."""

from lifitutor._engine import handlers
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

BY_HAND = Verb("by_hand", Text("a mano", "by hand"), emblem="eye")


def _by_hand(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    log.note(state, OWN_WORDS, "effect-by_hand", source=source_of(deed))
    return state


handlers.unaimed(BY_HAND, _by_hand)
