"""What each verb adds to the vocabulary and to the grammars."""

from collections.abc import Iterator
from functools import cache

from lifitutor._effects import VERBS
from lifitutor._game.verbs import GAP, Verb
from lifitutor._wording.patterns import Row, spelt_out
from lifitutor._words import Lang


def phrases_of(verb: Verb, lang: Lang, printed: bool) -> list[str]:
    plain, looser = (verb.it, verb.printed_it) if lang == "it" else (verb.en, verb.printed_en)
    return spelt_out(f"{plain}|{looser}" if printed else plain)


@cache
def usual_phrase(verb: Verb, lang: Lang) -> tuple[str, str]:
    """The words before the verb's target, and any after it."""
    opening, _, ending = phrases_of(verb, lang, printed=False)[0].partition(GAP)
    return opening, ending


def verb_terms(lang: Lang, printed: bool) -> Iterator[tuple[str, Verb, str]]:
    """A terminal, its meaning and a phrase. The verbs of one shape share its terminal, but a
    phrase that goes round its target has two of its own, so that its halves must match."""
    for verb in VERBS:
        for phrase in phrases_of(verb, lang, printed):
            opening, _, ending = phrase.partition(GAP)
            if ending:
                yield f"OPENS_{verb.name}", verb, opening
                yield f"_ENDS_{verb.name}", verb, ending
            else:
                yield verb.shape.name, verb, phrase


def idiom_rows() -> Iterator[Row]:
    for verb in VERBS:
        for idiom in verb.idioms:
            yield idiom.terminal, verb, idiom.en, idiom.it


def split_verb_rules(lang: Lang, printed: bool) -> Iterator[str]:
    """The grammar's further lines, for the phrases that go round their target."""
    for verb in VERBS:
        if any(GAP in phrase for phrase in phrases_of(verb, lang, printed)):
            target = f"_{verb.shape.name.lower()}"
            yield f"%extend _action: OPENS_{verb.name} {target} _ENDS_{verb.name}"
