"""Finds the rules that a question calls by number: "14", "regola 14", "rules 13 and 22".

A number calls a rule if it comes straight after the word "rule", or if the question holds little
else. One that counts something never does.
"""

import re
from functools import cache

from rapidfuzz.distance import OSA

from lifitutor._rulebook.search.spelling import words_of

_UNITS = {
    "it": "uno due tre quattro cinque sei sette otto nove",
    "en": "one two three four five six seven eight nine",
}
_TEENS = {
    "it": "dieci undici dodici tredici quattordici quindici sedici diciassette diciotto diciannove",
    "en": "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
}
_TENS = {"it": "venti trenta quaranta", "en": "twenty thirty forty"}


def _one_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


# The patterns read the line that `_plain` makes. A browser runs them too, so they keep to the
# syntax that JavaScript shares.
_RULE = _one_of("regola regole reg rule rules r art articolo norma hash")
_OR = _one_of("o oppure or")
_AND = _one_of("e ed and vs")
_THE = _one_of("la della dalla the")
_SAYS = _one_of("dice dicono is say says")
_ASKING = _one_of(
    "cosa che spiega spiegami mi significa vuol dire mostra mostrami testo punto differenza tra "
    "what does mean explain show me about difference between"
)

_COUNTED_IN_DOZENS = _one_of("carte caselle spazi turni cards card squares spaces turns")
# Nobody has 29 mercenaries in play, so "regola 29 mercenari speciali" calls a rule.
_COUNTED_IN_FEW = _one_of(
    "mercenari merc pedine speciali profezie trabocchetti trappole torri poteri lifi lifo dadi "
    "facce mazzi mani tombe copie doppioni volte giocatori punti passi fiches evocazioni pescate "
    "battaglie attacchi mercenaries mercs units specials prophecies traps towers powers faces "
    "decks hands graves copies duplicates times players points steps chips summons draws battles "
    "attacks"
)
_COUNTED_ONCE = _one_of(
    "carta casella turno mercenario profezia trabocchetto trappola dado volta copia evocazione "
    "battaglia square turn mercenary prophecy trap die time copy summon battle"
)
_MEASURED = (
    "(?:in (?:mano|hand)|(?:per|a) (?:mazzo|mano|turno|testa|giocatore|deck|hand|turn|player)"
    "|(?:al|ai|col|coi|sul|sui|di|on the|on a) (?:dado|dadi|die|dice))"
)
_COUNT = (
    f"(?:[0-9]+ (?:{_COUNTED_IN_DOZENS}|{_MEASURED})"
    f"|(?:[0-9]|1[0-2]) {_COUNTED_IN_FEW}|1 {_COUNTED_ONCE})"
)
_QUANTITY = (
    f"(?:(?<! n)(?<! hash)(?: [0-9]+ (?:{_OR}|a|to))* {_COUNT}"
    "| rules? [0-9] dice"  # after the Italian for "rule", "dice" is "says"
    "| (?:casella|turno|square|space|turn) hash [0-9]+)(?= )"
)
# "regola 14", "rule no. 7", "regole 13, 22 e la 7"; not "is there a rule two mercenaries…"
_CALL = (
    f"(?<! una)(?<! qualche)(?<! di)(?<! a)(?<! any) {_RULE}(?: (?:la|no|n))*"
    f" [0-9]+(?: {_OR} [0-9]+)*"
    f"(?:(?: (?:,|{_AND}|{_OR}|{_THE}|n))* [0-9]+(?! {_OR} [0-9]))*(?= )"
)
# "14", "cosa dice la 14?"; not "4 o 8?" or "la regola dice 4?"
_ONLY_NUMBERS = (
    f"^(?!.*[0-9] {_OR} [0-9]|.* (?:{_RULE}|[0-9]+) (?:, )?{_SAYS} (?:che )?[0-9])"
    f"(?: (?:[0-9]+|,|n|no|{_RULE}|{_AND}|{_OR}|{_THE}|{_SAYS}|{_ASKING}))* $"
)
_MARKS = (
    (r"\b4\s*/\s*4\b", " limit "),  # the hand limit, as rule 9 writes it
    (r"#\s*(?=[0-9])", " hash "),
    (r"\s(?:è|é|e['\u2019])\s", " is "),  # without its accent it would be "and"
    (r"[,;:?!(]", " comma "),
)


def rules_called(text: str) -> list[int]:
    """In the order given, whether or not there are such rules."""
    line = re.sub(_QUANTITY, " quantity", _plain(text))
    calls = line if re.search(_ONLY_NUMBERS, line) else "".join(re.findall(_CALL, line))
    return list(dict.fromkeys(map(int, re.findall(r"\b[0-9]{1,4}\b", calls))))


def number_tables() -> dict[str, object]:
    """The words and patterns that `rules_called` goes by, as plain data."""
    return {
        "marks": _MARKS,
        "standard": _standard(),
        "quantity": _QUANTITY,
        "call": _CALL,
        "only_numbers": _ONLY_NUMBERS,
    }


def _plain(text: str) -> str:
    """Words with a space on each side, numbers in figures, and a comma for every pause."""
    for pattern, word in _MARKS:
        text = re.sub(pattern, word, text, flags=re.IGNORECASE)
    # "r14" and "regola14" are two words; so are "14a" and "14th", whose endings say nothing.
    line = re.sub(r"\b([a-z]{2,}|[rn])(?=[0-9])", r"\1 ", " ".join(words_of(text)))
    line = re.sub(r"(?<=[0-9])(a|esima|st|nd|rd|th)\b", "", line)
    line = re.sub(r"\b(twenty|thirty|forty) (?=(one|t[wh]|f[oi]|s[ie]|ei|ni))", r"\1", line)
    words = [
        "regola" if OSA.distance(word, "regola") == 1 else _standard().get(word, word)
        for word in line.split()
    ]
    return f" {' '.join(words)} "


@cache
def _standard() -> dict[str, str]:
    """The one way in which the patterns spell each of these words."""
    signs = dict.fromkeys(["nr", "num", "numero", "number"], "n")
    return {word: str(number) for word, number in _spelt().items()} | signs | {"comma": ","}


def _spelt() -> dict[str, int]:
    spelt: dict[str, int] = {}
    for lang, listed in _UNITS.items():
        units = listed.split()
        spelt |= {word: n for n, word in enumerate(units + _TEENS[lang].split(), start=1)}
        for tens, word in enumerate(_TENS[lang].split(), start=2):
            for n, unit in enumerate(["", *units]):
                elides = lang == "it" and unit in ("uno", "otto")
                spelt[(word[:-1] if elides else word) + unit] = 10 * tens + n
    return spelt
