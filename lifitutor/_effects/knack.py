"""Give a mercenary a knack."""

from lifitutor._engine import handlers, holding
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

GRANT = Verb("grant", Text("dai una capacità", "give a knack"), holds=True, helps=True)

handlers.aimed(GRANT, holding.hold)
handlers.unaimed(GRANT, holding.hold_on_player)
