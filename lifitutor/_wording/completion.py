"""How a wording that is being typed could go on."""

import re
from functools import cache
from typing import NamedTuple

from lifitutor._wording.errors import WordingError
from lifitutor._wording.grammar import grammar_of
from lifitutor._wording.segments import Lattice
from lifitutor._wording.spelling import keys_of
from lifitutor._wording.tokens import tokens_of, words_of
from lifitutor._wording.writing import TIMINGS
from lifitutor._words import Lang, Text

_LONGEST_PHRASE = 5  # words
_LONGEST_SENTENCE = 60  # words
_OPENINGS = Text(
    "in qualsiasi momento|una volta per turno|quando|se|per 2 turni|puoi|l'avversario|"
    "ogni giocatore|"
    "distruggi|proteggi|blocca|sblocca|annulla|avanza|arretra|dai a|pesca|scarta|sacrifica|"
    "rimanda in mano|"
    "riporta in vita|recupera|ottieni|cancella|ruba|cerca|guarda|evoca|sposta|bandisci|"
    "tira un dado|a mano",
    "any time|once a turn|when|if|for 2 turns|you may|the opponent|each player|"
    "destroy|protect|block|unblock|annul|advance|push|give|draw|discard|sacrifice|return|"
    "revive|recover|gain|erase|steal|search for|look at|summon|move|banish|roll a die|by hand",
)
_WITHIN = Text(
    "1|2|3|tutti i|questo mercenario|mercenario|mercenari|profezia|carta|trabocchetto|lifo|tuo|"
    "avversario|"
    "normale|speciale|di|+1|attacco|difesa|scarta|pesca|non può|attaccare|evocare|"
    "viene distrutto|hai",
    "1|2|3|all|this mercenary|mercenary|mercenaries|prophecy|card|trap|lifo|own|enemy|normal|"
    "special|"
    "back|by|to hand|+1|attack|defence|discards|draws|cannot|summon|is destroyed|you have",
)
_LINKS = Text(":|, poi", ":|, then")


class Completion(NamedTuple):
    phrase: str
    text: str  # the whole wording, with the phrase in place


def completions(text: str, lang: Lang) -> list[Completion]:
    """The usual phrases that finish what is half typed, then those that may follow it."""
    begins = text.rfind(".") + 1
    starts = [begins + word.start() for word in re.finditer(r"[^\s,:]+", text[begins:])]
    if len(starts) > _LONGEST_SENTENCE:
        return []
    found: dict[str, Completion] = {}
    for cut in [*starts[-_LONGEST_PHRASE:], len(text)]:
        begun = " ".join(keys_of(text[cut:]))
        for phrase in _fitting(text[begins:cut], begun, lang):
            gap = "" if phrase[0] in ",:" else " "
            whole = f"{text[:cut].rstrip()}{gap}{phrase} ".lstrip()
            found.setdefault(phrase, Completion(phrase, whole))
    return list(found.values())


@cache
def _openings(lang: Lang) -> list[str]:
    return [*_OPENINGS[lang].split("|"), *(timing[lang] for timing in TIMINGS.values())]


def _fitting(before: str, begun: str, lang: Lang) -> list[str]:
    def continuing(phrases: list[str]) -> list[str]:
        spelt = {phrase: " ".join(keys_of(phrase)) for phrase in phrases}
        return [p for p, keys in spelt.items() if keys.startswith(begun) and keys != begun]

    if keys_of(before)[-1:] in ((), (":",), (",",), ("poi",), ("then",)):
        return continuing(_openings(lang)) if goes_on(before, lang) else []
    within = continuing(_WITHIN[lang].split("|"))
    lattice = _lattice(before, lang)
    links = continuing(_LINKS[lang].split("|")) if lattice and lattice.stuck is None else []
    return links + [each for each in within if lattice and goes_on(f"{before} {each}", lang)]


def _lattice(text: str, lang: Lang) -> Lattice | None:
    grammar = grammar_of(lang)
    try:
        return Lattice(text, tokens_of(text, words_of(text), grammar, ""), grammar)
    except WordingError:
        return None


def goes_on(text: str, lang: Lang) -> bool:
    """Whether some wording begins with these words."""
    lattice = _lattice(text, lang)
    return lattice is not None and lattice.stuck in (None, lattice.length)
