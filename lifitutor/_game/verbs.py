"""The verbs that a card may use, each with all that is known of it outside the engine.

The grammars, the writer, the bench's picker and the property tests are built from these entries.
`tests/game/test_verbs.py` says what a new verb still lacks.
"""

from enum import Enum, StrEnum, auto
from typing import Self

from msgspec import Struct

from lifitutor._words import Text


class Shape(Enum):
    """What goes with a verb's own words. Each name is a terminal of the grammars."""

    ALONE = auto()  # by hand
    ON_MERCENARY = auto()  # block 2 enemy mercenaries
    ON_CARD = auto()  # destroy 1 mercenary, 1 trap or 1 lasting card
    ON_FALLEN = auto()  # revive 1 mercenary, of those in one's own grave
    SHIFT = auto()  # advance 1 mercenary by 2
    SHIFT_BACK = auto()  # push 1 mercenary back by 2
    BONUS = auto()  # give 1 mercenary +2 attack
    FROM_DECK = auto()  # draw 2 prophecies
    FROM_HAND = auto()  # discard 2
    OF_LIFI = auto()  # gain 2 attack lifi
    OF_DEED = auto()  # annul 1 enemy power
    IMPOSED = auto()  # opponent discards 2
    BARRED = auto()  # opponent cannot attack


_AIMED_AND_COUNTED = frozenset({Shape.SHIFT, Shape.SHIFT_BACK, Shape.BONUS})
ONLY_AIMED = frozenset({Shape.ON_MERCENARY, Shape.ON_CARD, Shape.ON_FALLEN})
WITH_TARGET = ONLY_AIMED | _AIMED_AND_COUNTED
WITH_AMOUNT = _AIMED_AND_COUNTED | {Shape.FROM_DECK, Shape.FROM_HAND, Shape.OF_LIFI, Shape.IMPOSED}

GAP = " ... "

# Shared with the idioms of `wording/printed/vocabulary.py`.
MAKE = "(fai/fa/faccio/far/fare)"
BRING = Text("(riport(a/o/i/are)/(riprend/rimett)(i/o/e/ere))", "(return/bring/put/take)(s/)")
FROM_THE_GRAVE = Text("dalla (tua/mia/propria/) tomba", "from (the/your/my) grave(yard/)")


class Entry(Struct, frozen=True):
    """Phrases are divided by `|`, with the usual one first; `(a/b)` stands for either, and `(a/)`
    for an optional word. In the three `ON_` shapes a phrase may go round its target, as
    `bring ... to life` does, and then any of the verb's openings goes with any of its endings."""

    id: str
    shape: Shape
    en: str
    it: str
    printed_en: str = ""  # further phrases, as a club prints them: other persons, the infinitive
    printed_it: str = ""
    label: Text | None = None  # on the bench, where the usual phrase will not do
    holds: bool = False  # goes on after it resolves, so it can hold "always" or "for N turns"
    rules: tuple[int, ...] = ()  # of the club's rules, those to read beside such a card
    emblem: str = "star"  # for a prophecy with no art of its own


class Verb(StrEnum):
    entry: Entry

    def __new__(cls, entry: Entry) -> Self:
        verb = str.__new__(cls, entry.id)
        verb._value_, verb.entry = entry.id, entry
        return verb

    DESTROY = Entry(
        "destroy",
        Shape.ON_CARD,
        en="destroy",
        it="distruggi",
        printed_en="destroys",
        printed_it="distrugg(o/e/ere)",
        rules=(2, 34),
        emblem="bolt",
    )
    PROTECT = Entry(
        "protect",
        Shape.ON_CARD,
        en="protect",
        it="proteggi",
        printed_en="protects",
        printed_it="protegg(o/e/ere)",
        holds=True,
        rules=(14, 34),
        emblem="shield",
    )
    BLOCK = Entry(
        "block",
        Shape.ON_MERCENARY,
        en="block",
        it="blocca",
        printed_en="blocks",
        printed_it="blocc(o/hi/are)",
        holds=True,
        rules=(9,),
        emblem="chain",
    )
    ANNUL = Entry(
        "annul",
        Shape.OF_DEED,
        en="annul",
        it="annulla",
        printed_en="annuls|cancel(s/)|negate(s/)",
        printed_it="annull(o/i/are)",
        rules=(14, 21),
        emblem="moon",
    )
    ADVANCE = Entry(
        "advance",
        Shape.SHIFT,
        en="advance",
        it="avanza",
        printed_en="advances",
        printed_it=f"avanz(o/i/are)|({MAKE}/fallo) avanzare",
        emblem="boot",
    )
    PUSH_BACK = Entry(
        "push_back",
        Shape.SHIFT_BACK,
        en="push|push back",
        it="arretra",
        printed_en="pushes (back/)",
        printed_it="arretr(o/i/are)|indietreggi(a/o/are/)|"
        f"({MAKE}/fallo) (arretrare/indietreggiare/retrocedere/tornare indietro)",
        label=Text("arretra", "push back"),
        emblem="cloud",
    )
    GIVE_ATTACK = Entry(
        "give_attack",
        Shape.BONUS,
        en="attack",
        it="attacco|(in /di /d'/all')attacco",
        label=Text("+ attacco", "+ attack"),
        holds=True,
        emblem="sword",
    )
    GIVE_DEFENCE = Entry(
        "give_defence",
        Shape.BONUS,
        en="defence|defense",
        it="difesa|(in/di/alla) difesa",
        label=Text("+ difesa", "+ defence"),
        holds=True,
        emblem="helm",
    )
    DRAW = Entry(
        "draw",
        Shape.FROM_DECK,
        en="draw",
        it="pesca",
        printed_en="draws",
        printed_it="pesc(o/hi/are)",
        rules=(24,),
        emblem="book",
    )
    BOTH_DRAW = Entry(
        "both_draw",
        Shape.FROM_DECK,
        en="both draw|both players draw",
        it="entrambi pescano|entrambi i giocatori pescano|pescano entrambi",
        printed_it="pesc(ate/hiamo/ano) entrambi (i giocatori/)|"
        f"{MAKE} pescare (a/) entrambi (i giocatori/)",
        rules=(24, 31),
        emblem="chalice",
    )
    DISCARD = Entry(
        "discard",
        Shape.FROM_HAND,
        en="discard",
        it="scarta",
        printed_en="discards",
        printed_it="scart(o/i/are)",
        rules=(5,),
        emblem="flame",
    )
    OPPONENT_DISCARDS = Entry(
        "opponent_discards",
        Shape.IMPOSED,
        en="discards|discard",
        it="scarta",
        label=Text("l’avversario scarta", "opponent discards"),
        rules=(5,),
        emblem="mask",
    )
    OPPONENT_SACRIFICES = Entry(
        "opponent_sacrifices",
        Shape.IMPOSED,
        en="sacrifices|sacrifice",
        it="sacrifica",
        label=Text("l’avversario sacrifica", "opponent sacrifices"),
        rules=(33, 34),
        emblem="skull",
    )
    REVIVE = Entry(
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
    )
    RECOVER = Entry(
        "recover",
        Shape.ON_FALLEN,
        en="recover",
        it="recupera",
        printed_en="recovers",
        printed_it="recuper(o/i/are)",
        rules=(23, 29, 30),
        emblem="potion",
    )
    GAIN = Entry(
        "gain",
        Shape.OF_LIFI,
        en="gain",
        it="ottieni",
        printed_en="gains|get(s/)|add(s/)",
        printed_it="ottengo|ottiene|ottenere|guadagn(a/o/i/are)|ricev(i/o/e/ere)|"
        "aggiung(i/o/e/ere)",
        label=Text("ottieni lifi", "gain lifi"),
        emblem="coin",
    )
    LIMIT_SUMMONS = Entry(
        "limit_summons",
        Shape.IMPOSED,
        en="summons at most|summon at most",
        it="evoca al massimo",
        label=Text("limita le evocazioni", "limit summons"),
        holds=True,
        rules=(18,),
        emblem="key",
    )
    BAR_PROPHECIES = Entry(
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
    )
    BAR_SUMMONS = Entry(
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
    )
    BAR_ATTACKS = Entry(
        "bar_attacks",
        Shape.BARRED,
        en="attack",
        it="attaccare",
        printed_it="ingaggiare battaglia",
        label=Text("vieta gli attacchi", "forbid attacks"),
        holds=True,
        emblem="banner",
    )
    # Stands in for what cannot be followed: the players apply it.
    BY_HAND = Entry("by_hand", Shape.ALONE, en="by hand", it="a mano", emblem="eye")


BARS = frozenset(verb for verb in Verb if verb.entry.shape is Shape.BARRED)
FROM_GRAVE = frozenset(verb for verb in Verb if verb.entry.shape is Shape.ON_FALLEN)
HOLDING_VERBS = frozenset(verb for verb in Verb if verb.entry.holds)
