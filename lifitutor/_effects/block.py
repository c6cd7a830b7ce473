"""Block."""

from lifitutor._engine import handlers, holding
from lifitutor._game.verbs import Idiom, Keyword, Shape, Verb

BLOCK = Verb(
    "block",
    Shape.ON_MERCENARY,
    en="block",
    it="blocca",
    printed_en="blocks",
    printed_it="blocc(o/hi/are)",
    holds=True,
    rules=(9,),
    emblem="chain",
    square_symbol="chain",
    idioms=(
        Idiom("HIT_IT", it="bloccalo|lo blocc(a/hi/o)"),
        Idiom("DONE", en="blocked", it="bloccat(o/i)"),
    ),
    keyword=Keyword.BLOCK,
    harm="setback",
    worth=3.0,
)

handlers.aimed(BLOCK, holding.hold)
