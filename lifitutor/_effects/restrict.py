"""Limit or forbid what the opponent may do."""

from lifitutor._engine import handlers, holding
from lifitutor._game.verbs import Idiom, Keyword, Shape, Verb
from lifitutor._words import Text

LIMIT_SUMMONS = Verb(
    "limit_summons",
    Shape.IMPOSED,
    en="summons at most|summon at most",
    it="evoca al massimo",
    label=Text("limita le evocazioni", "limit summons"),
    holds=True,
    rules=(18,),
    emblem="key",
    idioms=(
        Idiom(
            "THEY_SUMMON",
            en="(summons/summon/can summon/may summon) (at most/only/no more than)|"
            "(can/may) only summon|"
            "(cannot/can't) summon more than",
            it="(evoca/può evocare) (al massimo/massimo/solo/soltanto/solamente)|"
            "non può evocare più di",
        ),
    ),
    keyword=Keyword.LIMIT_SUMMONS,
)
BAR_PROPHECIES = Verb(
    "bar_prophecies",
    Shape.BARRED,
    en="play prophecies",
    it="giocare profezie",
    printed_en="(play/use/activate) (any/) (prophecies/prophecy cards)",
    printed_it="(giocare/usare/attivare/utilizzare) (le/) (profezie/carte profezi(a/e))",
    label=Text("vieta le profezie", "forbid prophecies"),
    holds=True,
    rules=(4,),
    emblem="ghost",
    keyword=Keyword.BAR_PROPHECIES,
)
BAR_SUMMONS = Verb(
    "bar_summons",
    Shape.BARRED,
    en="summon",
    it="evocare",
    printed_en="summon (any/) mercenaries",
    printed_it="evocare (mercenari/nessun mercenario/alcun mercenario)",
    label=Text("vieta le evocazioni", "forbid summons"),
    holds=True,
    rules=(18,),
    emblem="key",
    keyword=Keyword.BAR_SUMMONS,
)
BAR_ATTACKS = Verb(
    "bar_attacks",
    Shape.BARRED,
    en="attack",
    it="attaccare",
    printed_it="ingaggiare battaglia",
    label=Text("vieta gli attacchi", "forbid attacks"),
    holds=True,
    emblem="banner",
    keyword=Keyword.BAR_ATTACKS,
)


handlers.unaimed(LIMIT_SUMMONS, holding.hold_on_player)
handlers.unaimed(BAR_PROPHECIES, holding.hold_on_player)
handlers.unaimed(BAR_SUMMONS, holding.hold_on_player)
handlers.unaimed(BAR_ATTACKS, holding.hold_on_player)
