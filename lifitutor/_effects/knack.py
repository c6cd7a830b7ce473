"""Give a mercenary a knack."""

from lifitutor._engine import handlers, holding
from lifitutor._game.verbs import Verb

GRANT = Verb("grant", holds=True, helps=True)

handlers.aimed(GRANT, holding.hold)
handlers.unaimed(GRANT, holding.hold_on_player)
