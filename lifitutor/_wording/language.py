"""Which language a text is in."""

from collections.abc import Sequence

from lifitutor._wording.grammar import grammar_of
from lifitutor._wording.spelling import keys_of
from lifitutor._words import LANGUAGES, Lang

# Enough for most texts, so that only one grammar has to be built.
_COMMON: dict[Lang, set[str]] = {
    "it": {
        *keys_of(
            "un una il di se carta carte mercenario mercenari profezia profezie turno "
            "annulla scarta"
        )
    },
    "en": {
        *keys_of(
            "the of if you your card cards mercenary mercenaries prophecy prophecies turn "
            "annul negate discard"
        )
    },
}


def language_of(keys: Sequence[str]) -> Lang:
    heard = [lang for lang in LANGUAGES if not _COMMON[lang].isdisjoint(keys)]
    if len(heard) == 1:
        return heard[0]
    return max(LANGUAGES, key=lambda lang: sum(key in grammar_of(lang).vocabulary for key in keys))
