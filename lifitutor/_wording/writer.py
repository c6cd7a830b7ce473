"""Writes abilities as a card prints them. What is written reads back the same."""

from collections.abc import Iterable, Iterator

from lifitutor._game.abilities import (
    Ability,
    Annullable,
    Confined,
    Effect,
    Kind,
    Piece,
    Scope,
    Suit,
    Target,
    Timing,
    Whose,
)
from lifitutor._game.verbs import Shape
from lifitutor._wording.verb_phrases import usual_phrase
from lifitutor._wording.vocabulary import phrases
from lifitutor._words import Lang, Text

TIMINGS = {
    Timing.THIS_TURN: Text("in questo turno", "this turn"),
    Timing.IF_SUMMONED: Text("se viene evocato", "if summoned"),
    Timing.IF_DESTROYED: Text("se viene distrutto", "if destroyed"),
    Timing.IF_DISCARDED: Text("se viene scartato", "if discarded"),
    Timing.IF_SACRIFICED: Text("se viene sacrificato", "if sacrificed"),
    Timing.IF_WINS: Text("se vince una battaglia", "if it wins a battle"),
    Timing.EACH_OWN_TURN: Text("ogni turno tuo", "each of your turns"),
    Timing.EACH_TURN: Text("ogni turno", "each turn"),
    Timing.ALWAYS: Text("sempre", "always"),
    Timing.TRAP: Text("trabocchetto", "trap"),
}

_ON_TARGET = Text("{verb} {target}", "{verb} {target}")
_SHAPES = {
    Shape.ALONE: Text("{verb}", "{verb}"),
    Shape.ON_MERCENARY: _ON_TARGET,
    Shape.ON_CARD: _ON_TARGET,
    Shape.ON_FALLEN: _ON_TARGET,
    Shape.SHIFT: Text("{verb} {target} di {n}", "{verb} {target} by {n}"),
    Shape.SHIFT_BACK: Text("{verb} {target} di {n}", "{verb} {target} back by {n}"),
    Shape.BONUS: Text("dai a {target} +{n} {verb}", "give {target} +{n} {verb}"),
    Shape.FROM_DECK: Text("{verb} {n} {suit}", "{verb} {n} {suit}"),
    Shape.FROM_HAND: Text("{verb} {n}", "{verb} {n}"),
    Shape.OF_LIFI: Text("{verb} {n} {lifo} {face}", "{verb} {n} {face} {lifo}"),
    Shape.OF_DEED: Text("{verb}{only}", "{verb}{only}"),
    Shape.IMPOSED: Text("l'avversario {verb} {n}", "opponent {verb} {n}"),
    Shape.BARRED: Text("l'avversario non può {verb}", "opponent cannot {verb}"),
}

# Singular, then plural.
_FORMS: dict[object, tuple[Text, Text]] = {
    Suit.MERCENARY: (Text("mercenario", "mercenary"), Text("mercenari", "mercenaries")),
    Suit.PROPHECY: (Text("profezia", "prophecy"), Text("profezie", "prophecies")),
    Kind.NORMAL: (Text("normale", "normal"), Text("normali", "normal")),
    Kind.SPECIAL: (Text("speciale", "special"), Text("speciali", "special")),
    Whose.OWN: (Text("tuo", "own"), Text("tuoi", "own")),
    Whose.ENEMY: (Text("avversario", "enemy"), Text("avversari", "enemy")),
}
_CARDS = (Text("carta", "card"), Text("carte", "cards"))
_PIECES = {
    Piece.MERCENARY: _FORMS[Suit.MERCENARY],
    Piece.TRAP: (Text("trabocchetto", "trap"), Text("trabocchetti", "traps")),
    Piece.LASTING: (
        Text("carta duratura", "lasting card"),
        Text("carte durature", "lasting cards"),
    ),
}
_FEMININE = {
    "tuo": "tua",
    "tuoi": "tue",
    "avversario": "avversaria",
    "avversari": "avversarie",
    "tutti i": "tutte le",
}
_FOR_TURNS = (Text("per {n} turno", "for {n} turn"), Text("per {n} turni", "for {n} turns"))


def write_wording(abilities: Iterable[Ability], lang: Lang) -> str:
    return ". ".join(_ability(ability, lang) for ability in abilities)


def write_turns(turns: int, lang: Lang) -> str:
    return _FOR_TURNS[turns > 1][lang].format(n=turns)


def _ability(ability: Ability, lang: Lang) -> str:
    then = Text(", poi ", ", then ")[lang]
    effects = then.join(_effect(effect, lang) for effect in ability.effects)
    conditions = ", ".join(_conditions(ability, lang))
    return f"{conditions}: {effects}" if conditions else effects


def _conditions(ability: Ability, lang: Lang) -> Iterator[str]:
    if ability.any_time:
        yield Text("in qualsiasi momento", "any time")[lang]
    if ability.turns:
        yield write_turns(ability.turns, lang)
    if ability.timing is not Timing.PLAIN:
        yield TIMINGS[ability.timing][lang]
    if ability.sacrifice:
        yield f"{Text('sacrifica', 'sacrifice')[lang]} {ability.sacrifice}"
    if ability.discard:
        yield f"{Text('scarta', 'discard')[lang]} {ability.discard}"


def _effect(effect: Effect, lang: Lang) -> str:
    plural = effect.amount > 1
    opening, ending = usual_phrase(effect.verb, lang)
    written = _SHAPES[effect.verb.shape][lang].format(
        verb=opening,
        n=effect.amount,
        target=effect.target and write_target(effect.target, lang),
        suit=_form(effect.suit, plural, lang) or _CARDS[plural][lang],
        only=f" {_confined(effect.only, lang)}" if effect.only else "",
        face=effect.face and _usual(effect.face, lang),
        lifo="lifi" if plural else "lifo",
    )
    return f"{written} {ending}" if ending else written


def _usual(meaning: object, lang: Lang) -> str:
    return next(phrase.text for phrase in phrases(lang) if phrase.meaning is meaning)


def _confined(only: Confined, lang: Lang) -> str:
    noun = _usual(only.sort, lang)
    if only.whose is Whose.ANY:
        return f"1 {noun}"
    enemy = "avversario" if only.sort in (Annullable.POWER, Annullable.TRAP) else "avversaria"
    return Text(f"1 {noun} {enemy}", f"1 enemy {noun}")[lang]


def write_target(target: Target, lang: Lang) -> str:
    if target.scope is Scope.THIS:
        return Text("questo mercenario", "this mercenary")[lang]
    everyone = target.scope is Scope.ALL
    plural = everyone or target.count > 1
    how_many = Text("tutti i", "all")[lang] if everyone else str(target.count)
    whose, kind = (_form(meaning, plural, lang) for meaning in (target.whose, target.kind))
    noun = _PIECES[target.piece][plural][lang]
    if target.piece is Piece.LASTING:
        how_many, whose = (_FEMININE.get(word, word) for word in (how_many, whose))
    if lang == "en":
        words = (how_many, whose, kind, noun)
    elif target.whose is Whose.OWN:
        words = (how_many, whose, noun, kind)
    else:
        words = (how_many, noun, kind, whose)
    return " ".join(word for word in words if word)


def _form(meaning: object, plural: bool, lang: Lang) -> str:
    return _FORMS[meaning][plural][lang] if meaning in _FORMS else ""
