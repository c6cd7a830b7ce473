"""Every phrase that a card may use, in both languages, and what it means.

A row gives a terminal of the grammar, a meaning, and the English and Italian phrases for it with
the usual one first. A phrase may serve several terminals, as long as no two fit the same place.
Where nothing resembles a wrong word, the earliest row that fits is suggested.
The verbs have no rows here: theirs come from `_effects`.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from lifitutor._game.abilities import Annullable, Kind, Piece, Scope, Suit, Timing, Whose
from lifitutor._game.lifi import Face
from lifitutor._wording.patterns import Row, spelt_out
from lifitutor._wording.spelling import keys_of, spaced
from lifitutor._wording.verb_phrases import idiom_rows, verb_terms
from lifitutor._words import Lang

_BEFORE_VERBS: tuple[Row, ...] = (
    # Nouns
    ("SUIT", Suit.PROPHECY, "prophecy|prophecies", "profezia|profezie"),
    ("SUIT", Suit.MERCENARY, "mercenary|mercenaries", "mercenario|mercenari"),
    ("_MERCENARY", None, "mercenary|mercenaries", "mercenario|mercenari"),
    ("_LIFO", None, "lifo|lifi|lifos", "lifo|lifi"),
    ("TURNS", None, "turns|turn", "turni|turno"),
    # Numbers; those in figures need no row
    ("NUMBER", 1, "1|one|a|an", "1|un|uno|una"),
    ("NUMBER", 2, "two", "due"),
    ("NUMBER", 3, "three", "tre"),
    ("NUMBER", 4, "four", "quattro"),
    ("NUMBER", 5, "five", "cinque"),
    ("NUMBER", 6, "six", "sei"),
    ("NUMBER", 7, "seven", "sette"),
    ("NUMBER", 8, "eight", "otto"),
    ("NUMBER", 9, "nine", "nove"),
    ("NUMBER", 10, "ten", "dieci"),
    ("NUMBER", 11, "eleven", "undici"),
    ("NUMBER", 12, "twelve", "dodici"),
)

_AFTER_VERBS: tuple[Row, ...] = (
    # What goes with a verb
    ("GIVE", None, "give", "dai"),
    ("_OPPONENT", None, "opponent|opponents|the opponent|your opponent", "l'avversario|avversario"),
    ("_CANNOT", None, "cannot", "non può"),
    # Conditions
    ("DISCARD", None, "discard", "scarta"),
    (
        "ANY_TIME",
        True,
        "any time|at any time|anytime",
        "in qualsiasi momento|in qualunque momento|in ogni momento",
    ),
    ("TIMING", Timing.THIS_TURN, "this turn|in this turn", "in questo turno|questo turno"),
    (
        "TIMING",
        Timing.EACH_OWN_TURN,
        "each of your turns|each of your turn|on each of your turns",
        "ogni turno tuo|ogni tuo turno|a ogni turno tuo|a ogni tuo turno",
    ),
    ("TIMING", Timing.EACH_TURN, "each turn|each turns|every turn", "ogni turno|a ogni turno"),
    ("TIMING", Timing.ALWAYS, "always", "sempre"),
    ("TRAP", Timing.TRAP, "trap|traps", "trabocchetto|trabocchetti"),
    ("IF", None, "if|if it is", "se viene|se|se è"),
    ("EVENT", Timing.IF_SUMMONED, "summoned", "evocato|evocata"),
    ("EVENT", Timing.IF_DESTROYED, "destroyed", "distrutto|distrutta"),
    ("EVENT", Timing.IF_DISCARDED, "discarded", "scartato|scartata"),
    ("EVENT", Timing.IF_SACRIFICED, "sacrificed", "sacrificato|sacrificata"),
    ("TIMING", Timing.IF_WINS, "if it wins a battle", "se vince una battaglia"),
    ("FOR", None, "for", "per"),
    ("SACRIFICE", None, "sacrifice", "sacrifica"),
    # Targets
    ("ALL", Scope.ALL, "all|all the|all of|all of the", "tutti i|tutti|tutti gli|tutte le"),
    ("THIS", Scope.THIS, "this|these", "questo|questi"),
    (
        "OWN",
        Whose.OWN,
        "own|your|your own|of your|of your own|of yours",
        "tuo|tuoi|dei tuoi|proprio|propri|tua|tue",
    ),
    (
        "ENEMY",
        Whose.ENEMY,
        "enemy|enemies|opposing|opponent's",
        "avversario|avversari|nemico|nemici|dell'avversario|avversaria|avversarie",
    ),
    ("KIND", Kind.NORMAL, "normal", "normale|normali"),
    ("KIND", Kind.SPECIAL, "special", "speciale|speciali"),
    ("PIECE", Piece.TRAP, "trap|traps", "trabocchetto|trabocchetti"),
    ("PIECE", Piece.LASTING, "lasting card|lasting cards", "carta duratura|carte durature"),
    ("_CARD", None, "card|cards", "carta|carte"),
    # What an annul is confined to
    ("ANNULLED", Annullable.PROPHECY, "prophecy", "profezia"),
    ("ANNULLED", Annullable.POWER, "power", "potere"),
    ("ANNULLED", Annullable.TRAP, "trap", "trabocchetto"),
    ("ANNULLED", Annullable.MOVE, "move", "mossa"),
    ("ANNULLED", Annullable.BATTLE, "battle", "battaglia"),
    ("ANNULLED", Annullable.SUMMON, "summon", "evocazione"),
    ("ANNULLED", Annullable.SQUARE, "special square", "casella speciale"),
    ("_ONE", None, "1|one|a|an", "1|un|uno|una"),
    # Faces
    ("KEPT_FACE", Face.ATTACK, "attack", "attacco|di attacco|d'attacco"),
    ("KEPT_FACE", Face.DEFENCE, "defence|defense", "difesa|di difesa"),
    ("KEPT_FACE", Face.BLOCK_ATTACK, "block attack", "blocca attacco|blocco attacco"),
    (
        "KEPT_FACE",
        Face.BLOCK_DEFENCE,
        "block defence|block defense",
        "blocca difesa|blocco difesa",
    ),
    ("KEPT_FACE", Face.FORWARD, "forward|forwards", "avanzamento|avanti|di avanzamento"),
    ("KEPT_FACE", Face.BACK, "back|backward|backwards", "indietro"),
    ("KEPT_FACE", Face.REROLL, "reroll|re-roll", "ritira dado|ritira|ritira il dado"),
    # Known only so that the refusal can say why
    ("UNKEPT_FACE", Face.DRAW, "draw", "pesca|pescata"),
    ("UNKEPT_FACE", Face.SWAP, "swap", "cambio carta|cambia carta|cambio"),
    ("UNKEPT_FACE", Face.DISCARD, "discard", "scarta carte|scarta"),
    ("UNKEPT_FACE", Face.SUMMON, "summon", "evocazione"),
    ("UNKEPT_FACE", Face.SKIP_TURN, "skip turn", "salta turno"),
    ("UNKEPT_FACE", Face.COPY, "copy", "copiatore"),
    ("UNKEPT_FACE", Face.MULTIPLIER, "multiplier", "moltiplicatore"),
    # Links
    ("_COLON", None, ":", ":"),
    ("_THEN", None, "then|and then", "poi|e poi"),
    ("_BY", None, "by", "di"),
    ("_BACK", None, "back", "indietro"),
    ("_TO", None, "to", "a|ad"),
    ("_PLUS", None, "+", "+"),
    (
        "_UNTIL",
        None,
        "until the turn ends|until the end of the turn|until end of turn|until the end of turn",
        "fino alla fine del turno|fino a fine turno",
    ),
    ("_COMMA", None, ",", ","),
    ("_STOP", None, ".", "."),
)


class Phrase(NamedTuple):
    terminal: str
    meaning: object
    text: str
    keys: tuple[str, ...]


@cache
def phrases(lang: Lang, printed: bool = False) -> tuple[Phrase, ...]:
    """With `printed`, also the looser ones of a club's own cards."""
    terms = [
        *_terms(_BEFORE_VERBS, lang),
        *verb_terms(lang, printed),
        *_terms(_AFTER_VERBS, lang),
    ]
    if printed:
        # Imported late, since most commands read only the plain wording.
        from lifitutor._wording.printed.vocabulary import PRINTED_ROWS

        terms += _terms((*idiom_rows(), *PRINTED_ROWS), lang)
    return tuple(Phrase(*term, keys_of(term[2])) for term in dict.fromkeys(terms))


def _terms(rows: Iterable[Row], lang: Lang) -> Iterator[tuple[str, object, str]]:
    for terminal, meaning, english, italian in rows:
        for text in spelt_out(italian if lang == "it" else english):
            yield terminal, meaning, text


@cache
def meanings(lang: Lang, printed: bool) -> dict[str, dict[str, object]]:
    """For each terminal, its phrases as the parser sees them, and what each one means."""
    index: dict[str, dict[str, object]] = {}
    for phrase in phrases(lang, printed):
        index.setdefault(phrase.terminal, {})[spaced(phrase.keys)] = phrase.meaning
    return index


@cache
def known_words(lang: Lang, printed: bool = False) -> frozenset[str]:
    return frozenset(key for phrase in phrases(lang, printed) for key in phrase.keys)
