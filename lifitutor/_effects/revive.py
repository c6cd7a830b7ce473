"""Revive."""

from lifitutor._engine import handlers, revival
from lifitutor._game.verbs import BRING, FROM_THE_GRAVE, Idiom, Keyword, Shape, Verb

REVIVE = Verb(
    "revive",
    Shape.ON_FALLEN,
    en="revive",
    it="riporta in vita",
    printed_en="revives|resurrect(s/)|bring(s/) back to life|"
    f"{BRING.en} ... (back/) to life (/{FROM_THE_GRAVE.en})",
    printed_it="riport(o/i/are) in vita|r(e/i)suscit(a/o/i/are)|"
    f"{BRING.it} ... in vita (/{FROM_THE_GRAVE.it})",
    rules=(23, 29),
    emblem="sun",
    idioms=(
        Idiom("RETRIEVE_IT", it="riportalo in vita|(torna/ritorna) in vita"),
        Idiom(
            "WHERE",
            en="(back/) (to/into) play|(back/) (to/onto) the (board/field)",
            it="in (gioco/campo)",
        ),
    ),
    keyword=Keyword.REVIVE,
    helps=True,
)

handlers.aimed(REVIVE, revival.revive)
