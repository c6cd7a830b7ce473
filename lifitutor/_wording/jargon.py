"""Set phrases, mostly of published card games, put into the words that the grammar has for them."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from lifitutor._wording.spelling import Word
from lifitutor._words import Lang

_ARTICLE = "(?:(?:il|lo|la|l|i|gli|le|the) )?"
# As keys: small letters, with no accents or apostrophes.
_PHRASES: dict[Lang, dict[str, str]] = {
    "it": {
        "(?:nel|sul) campo di battaglia": "in gioco",
        "(evoca(?:re|l[oaie]|rl[oaie])?) specialmente": r"\1",
        "(evocat[oa]) specialmente (dal|dalla)": r"\1 \2",
        "(viene evocat[oa]) (?:normalmente|con successo)": r"\1",
        "offr[ie] come tributo": "sacrifica",
        "offrire come tributo": "sacrificare",
        "offrendo come tributo": "sacrificando",
        "offra come tributo": "sacrifichi",
        "offert([oaie]) come tributo": r"sacrificat\1",
        "lanci(a|are|ando) ((?:una |questa )?(?:carta )?profezi[ae]|~self)": r"gioc\1 \2",
        "lanci (una (?:carta )?profezia)": r"giochi \1",
        "(?:end phase|sottofase finale) (di quel|di questo|del) (prossimo|turno)": r"fine \1 \2",
        "ambo": "entrambe",
        "lanciamento": "lancio",
        "in generale": "",
        "risulta (?:vincitore|vincitrice)(?: in battaglia)?": "vince una battaglia",
        "quando dichiari la fine (del(?: tuo)? turno)": r"alla fine \1",
        "selezionat([oaie])": r"scelt\1",
        "(?:selezionare|designare)": "scegliere",
        "designa": "sceglie",
        "designano": "scelgono",
        "seleziona e (distruggi|blocca|bandisci|evoca)": r"\1",
        "mandat([oa]) alla tomba come risultato di una battaglia": r"distrutt\1 in battaglia",
        "come risultato di una battaglia": "in battaglia",
        "(scartat[oa] dalla (?:tua )?mano) alla tomba": r"\1",
        "meta (avversaria) del (?:terreno|campo)": r"meta \1",
        "(?:del(?:la)?) (tua|mia) meta del terreno": r"nella \1 meta",
        "casella torre (non occupata|libera|vuota)": r"torre \1",
        "(per \\d+ turni) dopo l attivazione(?: di questa carta)?": r"\1",
        "standby phase": "mantenimento",
        "main phase": "fase principale",
        "(ogni|la tua) battle phase": "ogni turno",
        "(?:il|quel) (?:calcolo dei danni|damage step)": "la battaglia",
        "(?:del damage step|della battle phase)": "della battaglia",
        "(?:carta )?profezia / trabocchetto": "profezia",
        "(scartat[oa]) (?:nella|alla) tomba": r"\1",
        "(questo effetto) di ~self": r"\1",
        f"(giocare|attivare|controlli) {_ARTICLE}~self": r"\1 questa carta",
        "(ognuno|ciascuno) di (essi|loro)": "essi",
        "ciascuno di (fino a)": r"\1",
        "(?:inoltre|poi) , dopo questo ,": "poi",
        "(sua|tua|loro|propria|proprie) inter[ae] (man[oi])": r"\1 \2",
        "x (\\d+ turn[oi])": r"per \1",
        "(puo|puoi|possono) pescare dal(?: suo| tuo)? mazzo profezi[ae]": r"\1 pescare profezie",
        "(puo|puoi|possono) pescare dal(?: suo| tuo)? mazzo mercenari": r"\1 pescare mercenari",
        "(fase di battaglia) del ((?:suo|tuo) prossimo turno)": r"\1 nel \2",
        "e tu nessuno": "e tu non ne hai nessuno",
        "mi muovo": "si muove",
        "(almeno) altri (due|tre|quattro|\\d+)": r"\1 \2 altri",
        "scegli da ess[ao]": "scegli",
        "(avanza|indietreggia|arretra) invece": r"invece \1",
        "(dado e (?:avanza|indietreggia|arretra) del doppio)(?= \\.| $)": r"\1 del risultato",
        "senza dover combattere": "senza combattere",
        "(all avversario) e (?:trascrivi|segna)l[oi] nella tua tabella": r"\1",
    },
    "en": {
        "face up": "",
        "(this effect) of ~self": r"\1",
        f"(cast|play|activate|control) {_ARTICLE}~self": r"\1 this card",
        "(discarded) to the (?:gy|grave|graveyard)": r"\1",
        "the damage step|damage calculation": "the battle",
        "(?:prophecy|prophecies) / traps?": "prophecy",
        "tributed": "sacrificed",
        ", also": ", then",
        "(annul a trap) that has just (?:gone off|been sprung)": r"\1",
        "(from their) tables": r"\1 table",
        "(you skip) yours": r"\1 your next turn",
        "(lifi|lifo|cards?) now": r"\1",
        "(summon) a different": r"\1 another",
        "(put the rest back)(?= \\.| $)": r"\1 on top",
    },
}
_PATTERNS = {
    lang: [
        (re.compile(rf"(?<!\S)(?:{said.strip()}) "), f"{plain} ".lstrip())
        for said, plain in table.items()
    ]
    for lang, table in _PHRASES.items()
}


def in_plain_words(words: Sequence[Word], lang: Lang) -> list[Word]:
    """Each new word stands where the whole phrase stood."""
    plain, keys = list(words), _keys(words)
    for pattern, replacement in _PATTERNS[lang]:
        for found in reversed(list(pattern.finditer(keys))):
            ends = list(accumulate(len(word.key) + 1 for word in plain))
            first, last = bisect_right(ends, found.start()), bisect_right(ends, found.end() - 1)
            start, end = plain[first].start, plain[last].end
            new = found.expand(replacement).split()
            plain[first : last + 1] = [Word(key, start, end) for key in new]
            keys = _keys(plain)
    return plain


def _keys(words: Sequence[Word]) -> str:
    return "".join(f"{word.key} " for word in words)
