"""Give attack or defence."""

from lifitutor._engine import handlers, holding
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

GIVE_ATTACK = Verb(
    "give_attack",
    Text("+ attacco", "+ attack"),
    holds=True,
    emblem="sword",
    keyword=Keyword.GIVE_ATTACK,
    helps=True,
)
GIVE_DEFENCE = Verb(
    "give_defence",
    Text("+ difesa", "+ defence"),
    holds=True,
    emblem="helm",
    keyword=Keyword.GIVE_DEFENCE,
    helps=True,
)
BONUS_VERBS = (GIVE_ATTACK, GIVE_DEFENCE)

handlers.aimed(GIVE_ATTACK, holding.hold)
handlers.aimed(GIVE_DEFENCE, holding.hold)
