"""Give attack or defence."""

from lifitutor._engine import handlers, holding
from lifitutor._game.verbs import Keyword, Shape, Verb
from lifitutor._words import Text

GIVE_ATTACK = Verb(
    "give_attack",
    Shape.BONUS,
    label=Text("+ attacco", "+ attack"),
    holds=True,
    emblem="sword",
    keyword=Keyword.GIVE_ATTACK,
    helps=True,
)
GIVE_DEFENCE = Verb(
    "give_defence",
    Shape.BONUS,
    label=Text("+ difesa", "+ defence"),
    holds=True,
    emblem="helm",
    keyword=Keyword.GIVE_DEFENCE,
    helps=True,
)

handlers.aimed(GIVE_ATTACK, holding.hold)
handlers.aimed(GIVE_DEFENCE, holding.hold)
