"""Collects the grammar's rules, and holds the pieces of pattern that many of them share."""

from collections.abc import Callable, Hashable, Mapping
from typing import TypeVar

from lifitutor._wording.parser import Rule
from lifitutor._words import Lang, Text

_Build = TypeVar("_Build", bound=Callable[..., Hashable])
_Key = TypeVar("_Key", bound=Hashable)

RULES: list[Rule] = []

SHARED: dict[Lang, dict[str, str]] = {
    "it": {
        "the": "il/lo/la/l'/i/gli/le",
        "a": "un/uno/una",
        "of": "di/del/dello/della/dell'/dei/degli/delle/d'",
        "to": "a/ad/al/allo/alla/all'/ai/agli/alle",
        "from": "da/dal/dallo/dalla/dall'/dai/dagli/dalle",
        "in": "in/nel/nello/nella/nell'/nei/negli/nelle",
        "on": "su (/di)/sul/sullo/sulla/sull'/sui/sugli/sulle/sopra (<the>/<to>/)",
        "and": "e/ed",
        "or": "o/oppure/od",
        "yours": "tu(o/a/oi/e)/mi(o/a/ei/e)",
        "his": "su(o/a/oi/e)/loro/propri*",
        "is": "[venire/essere]",
        "be": "[essere/stare/restare/rimanere]/si [trovare]",
        "it": "~lo/~la/~li/~le",
        "each": "ogni/ciascun/ciascuna/ciascuno",
        "any": "qualsiasi/qualunque",
        "squares": "casell(e/a)/pass(i/o)/posizion(e/i)",
        "lifi": "lif(i/o)",
        "play": "gioco/campo (di battaglia/)",
        "board": (
            "terreno (di gioco/)/tavolo da gioco/campo (di battaglia/di gioco/)/tabellone/"
            "percorso/tavolo"
        ),
        "mercenary": "mercenari*",
        "dice": "dad(i/o) (numerat*/)",
        "roll": "[tirare/lanciare]",
        "use": "[usare/utilizzare/giocare/attivare]",
        "used": "usat*/utilizzat*/giocat*/attivat*",
        "battle": "battagli(a/e)/scontr(o/i)/combattiment(o/i)",
        "attack": (
            "[attaccare]/[ingaggiare/dichiarare/iniziare/dare] (<a>/la/) (<battle>/attacc(o/hi))"
        ),
        "aggression": "(l'/<the>/) (/<his>) aggressività",
        "power": "poter(e/i)/abilità/effett(o/i)",
        "this": "quest*",
        "that": "quel/quell(o/a/e/i/')/quei/quegli/tal(e/i)",
        "next": "prossim*/successiv*/seguent(e/i)",
        "more": "in più/extra/aggiuntiv*/addizional(e/i)/supplementar(e/i)",
        "again": "di nuovo/ancora/nuovamente/un'altra volta/una seconda volta",
        "owner": "proprietari*/controllor(e/i)/padron(e/i)/possessor(e/i)",
        "until": "finché/(fino/sino) a (quando/che)/fintanto che/fin quando/fintantoché",
        "turn": "turn(o/i)",
        "only": "solo/soltanto/solamente/unicamente/esclusivamente",
        "ties": (
            "pareggi (in battaglia/)/<battle> (finit(e/i)/che (finiscono/terminano)/) "
            "(pari/in (parità/pareggio))"
        ),
        "sixsided": "a (sei/{sides:figure}) facce/numerat*/",
    },
    "en": {
        "the": "the",
        "a": "a/an",
        "of": "of",
        "to": "to/into/onto",
        "from": "from/out of/off",
        "in": "in",
        "on": "on/onto/upon",
        "and": "and",
        "or": "or",
        "yours": "your/my",
        "his": "its/their/his/her/his or her",
        "is": "[be/get/become]/'s/will be",
        "be": "[be/stay/remain/stand]/'s",
        "it": "it/them/him/her",
        "each": "each/every",
        "any": "any",
        "squares": "squares/square/step*",
        "lifi": "lifi/lifo/lifos/lifi (die/dice)",
        "play": "play/the (field/board/battlefield/game)",
        "board": "board/table/field/battlefield/track",
        "mercenary": "mercenary/mercenaries",
        "dice": "(numbered/movement/) (dice/die)",
        "roll": "[roll/throw]",
        "use": "[use/play/activate/cast]",
        "used": "used/played/activated/cast",
        "battle": "battle*/fight*/combat",
        "attack": "[attack]/[declare/start/make] (<a>/) (attack*/battle*)/[engage] in (a/) battle",
        "aggression": "(<his>/the/) aggression",
        "power": "power*/ability/abilities/effect*",
        "this": "this/these",
        "that": "that/those",
        "next": "next",
        "more": "more/extra/additional",
        "again": "again/once again/once more/a second time",
        "owner": "owner*/controller*",
        "until": "until/till",
        "turn": "turn*",
        "cannot": "cannot/can't/can not/may not/can no longer/[do] not/doesn't/don't/never",
        "sixsided": "six-sided/numbered/",
    },
}
SHARED["it"]["cannot"] = "non ([potere] (più/mai/)/si [potere]/)"
SHARED["it"]["grave"] = "tomba/cimitero"
SHARED["en"]["grave"] = "grave/graveyard/gy"


def rule(name: str, it: str, en: str, cost: int = 0) -> Callable[[_Build], _Build]:
    def register(build: _Build) -> _Build:
        RULES.append(Rule(name, it, en, build, cost))
        return build

    return register


def fixed(name: str, meaning: Hashable, it: str, en: str, cost: int = 0) -> None:
    RULES.append(Rule(name, it, en, lambda **_: meaning, cost))


def listed(name: str, table: Mapping[_Key, Text]) -> Mapping[_Key, Text]:
    """A rule for each entry. The writer takes its words from the same table."""
    for meaning, words in table.items():
        fixed(name, meaning, words.it, words.en)
    return table


def passed_on(name: str, it: str, en: str, cost: int = 0) -> None:
    """A rule that means whatever its one slot does."""
    RULES.append(Rule(name, it, en, lambda **slot: next(iter(slot.values())), cost))
