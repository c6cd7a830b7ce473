"""Forbid something to a card or to a player."""

from lifitutor._engine import handlers, holding, in_force
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

# `ban`, to `target` or else to the player `by`.
FORBID = Verb("forbid", Text("vieta…", "forbid…"), holds=True, emblem="key")


def _concerned(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> list[Card]:
    return [c for c in cards if effect.ban in in_force.OFF_THE_TABLE or state.has_in_play(c)]


handlers.aimed(FORBID, holding.hold, _concerned, anywhere=True)
handlers.unaimed(FORBID, holding.hold_on_player)
