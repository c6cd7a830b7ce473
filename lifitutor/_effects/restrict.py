"""Limit or forbid what the opponent may do."""

from lifitutor._engine import handlers, holding
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

LIMIT_SUMMONS = Verb(
    "limit_summons",
    Text("limita le evocazioni", "limit summons"),
    holds=True,
    rules=(18,),
    emblem="key",
    keyword=Keyword.LIMIT_SUMMONS,
)
BAR_PROPHECIES = Verb(
    "bar_prophecies",
    Text("vieta le profezie", "forbid prophecies"),
    holds=True,
    rules=(4,),
    emblem="ghost",
    keyword=Keyword.BAR_PROPHECIES,
)
BAR_SUMMONS = Verb(
    "bar_summons",
    Text("vieta le evocazioni", "forbid summons"),
    holds=True,
    rules=(18,),
    emblem="key",
    keyword=Keyword.BAR_SUMMONS,
)
BAR_ATTACKS = Verb(
    "bar_attacks",
    Text("vieta gli attacchi", "forbid attacks"),
    holds=True,
    emblem="banner",
    keyword=Keyword.BAR_ATTACKS,
)


handlers.unaimed(LIMIT_SUMMONS, holding.hold_on_player)
handlers.unaimed(BAR_PROPHECIES, holding.hold_on_player)
handlers.unaimed(BAR_SUMMONS, holding.hold_on_player)
handlers.unaimed(BAR_ATTACKS, holding.hold_on_player)
