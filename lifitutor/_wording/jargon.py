"""Set phrases, mostly of published card games, put into the words that the grammar has for them."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from lifitutor._wording.spelling import Word
from lifitutor._words import Lang

_ARTICLE = "(?:(?:il|lo|la|l|i|gli|le|the) )?"
_MOMENT = "a fine turno|(?:alla fine|al termine|all inizio) del (?:tuo |mio )?turno"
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
        "ambo|ambedue": "entrambe",
        "segnati (un|uno|due|tre|\\d+)": r"segna \1",
        "col": "con il",
        "coi": "con i",
        "colui che": "chi",
        "fa ritorno": "ritorna",
        "ci rimette": "perde",
        "per intero": "",
        "per (?:tutta )?la durata di": "per",
        "per (?:tutta )?la durata del": "per il",
        f"se ({_MOMENT})": r"\1 , se",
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
        "(?<!per )(ognuno|ciascuno) di (essi|loro)": "essi",
        "ciascuno di (fino a)": r"\1",
        "(?:inoltre|poi) , dopo questo ,": "poi",
        "(sua|tua|loro|propria|proprie) inter[ae] (man[oi])": r"\1 \2",
        "x (\\d+ turn[oi])": r"per \1",
        "(fase di battaglia) del ((?:suo|tuo) prossimo turno)": r"\1 nel \2",
        "e tu (?:nessuno|no)(?= [,.:]| $| puoi)": "e tu non ne hai nessuno",
        "mi muovo": "si muove",
        "(almeno) altri (due|tre|quattro|\\d+)": r"\1 \2 altri",
        "scegli da ess[ao]": "scegli",
        "(avanza|indietreggia|arretra) invece": r"invece \1",
        "(dado e (?:avanza|indietreggia|arretra) del doppio)(?= \\.| $)": r"\1 del risultato",
        "lancio (?:di|della) moneta(?= :)": "lancia una moneta",
        "(?:quando|se) tocca all avversario": "nel turno avversario",
        "(in piu|in meno) quando l[ioa] muovi con i dadi": r"\1 con i dadi",
        "(?<=non )(muovi|muove) con i dadi": r"\1",
        "(nel (?:tuo|mio) turno) , una volta ,": r"una volta per turno , \1 ,",
        "(distruggi|blocca) a caso (un mercenario(?: normale| speciale)?)": r"\1 \2 a caso",
        "(evoca) (dalla tua parte) ([^.,;:]+?)(?= \\.| $)": r"\1 \3 \2",
        "(avanzano|indietreggiano) tutti": r"\1",
        "(vince) (?:lui|lei)(?= i | la )": r"\1",
        "(tira|lancia) tu(?= un)": r"tu \1",
        "(lif[oi] \\w+) nel lancio dei lifi": r"\1 con un lancio",
        "(ottieni) (\\w+ lif[oi] \\w+ , se \\w+ dispari)(?= \\w+ lif[oi] )": r"\1 \2 \1",
        "(?<=: )(fermo|bloccato|protetto)(?= per | fino | un turno)": r"resta \1",
        "si ferma(?= per \\w+ turn)": "resta fermo",
        "senza dover combattere": "senza combattere",
        "(all avversario) e (?:trascrivi|segna)l[oi] nella tua tabella": r"\1",
    },
    "en": {
        "face up": "",
        "(?<!at )will|all the way|right away": "",
        "just(?= (?:put|draw|discard|move|summon|take))": "",
        "(?<=: )back to(?= the start)": "goes back to",
        "won t": "cannot",
        "space(s?)": r"square\1",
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
# "The player" is the card's own, in a text that brings up no player but the opponent.
_THE_PLAYER = re.compile(r"\b(?:(?:il|del|al) giocatore|the player) ")
_ANOTHER_PLAYER = re.compile(
    r"(?<!\bil )(?<!\bdel )(?<!\bal )giocatore|(?<!the )player|trabocchetto|trap|\bchi\b|"
    r"(?:giocatore|player) (?:che|con|di|in|a|avversario|attivo|attacca\w+|bersaglio|who|with) "
)
_YOU = {
    "il giocatore": "tu",
    "(piu|meno) (\\w+) del giocatore": r"\1 \2 di te",
    "controllo del giocatore": "tuo controllo",
    "del giocatore": "tuo",
    "al giocatore": "a te",
    "the player s": "your",
    "the player": "you",
}


def _compiled(table: dict[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile(rf"(?<!\S)(?:{said.strip()}) "), f"{plain} ".lstrip())
        for said, plain in table.items()
    ]


_PATTERNS = {lang: _compiled(table) for lang, table in _PHRASES.items()}
_AS_YOU = _compiled(_YOU)


def in_plain_words(words: Sequence[Word], lang: Lang) -> list[Word]:
    """Each new word stands where the whole phrase stood."""
    plain, keys = list(words), _keys(words)
    is_yours = _THE_PLAYER.search(keys) and not _ANOTHER_PLAYER.search(keys)
    for pattern, replacement in [*_PATTERNS[lang], *(_AS_YOU if is_yours else ())]:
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
