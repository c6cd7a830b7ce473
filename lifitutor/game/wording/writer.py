"""Writes abilities as a card prints them. What is written reads back the same."""

from collections.abc import Iterable, Iterator

from lifitutor.game.abilities import (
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
    Verb,
    Whose,
)
from lifitutor.game.wording.vocabulary import phrases
from lifitutor.words import Lang, Text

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

_EFFECTS = {
    Verb.DESTROY: Text("distruggi {target}", "destroy {target}"),
    Verb.PROTECT: Text("proteggi {target}", "protect {target}"),
    Verb.BLOCK: Text("blocca {target}", "block {target}"),
    Verb.ANNUL: Text("annulla{only}", "annul{only}"),
    Verb.ADVANCE: Text("avanza {target} di {n}", "advance {target} by {n}"),
    Verb.PUSH_BACK: Text("arretra {target} di {n}", "push {target} back by {n}"),
    Verb.GIVE_ATTACK: Text("dai a {target} +{n} attacco", "give {target} +{n} attack"),
    Verb.GIVE_DEFENCE: Text("dai a {target} +{n} difesa", "give {target} +{n} defence"),
    Verb.DRAW: Text("pesca {n} {suit}", "draw {n} {suit}"),
    Verb.BOTH_DRAW: Text("entrambi pescano {n} {suit}", "both draw {n} {suit}"),
    Verb.DISCARD: Text("scarta {n}", "discard {n}"),
    Verb.OPPONENT_DISCARDS: Text("l'avversario scarta {n}", "opponent discards {n}"),
    Verb.OPPONENT_SACRIFICES: Text("l'avversario sacrifica {n}", "opponent sacrifices {n}"),
    Verb.REVIVE: Text("riporta in vita {target}", "revive {target}"),
    Verb.RECOVER: Text("recupera {target}", "recover {target}"),
    Verb.GAIN: Text("ottieni {n} {lifo} {face}", "gain {n} {face} {lifo}"),
    Verb.LIMIT_SUMMONS: Text("l'avversario evoca al massimo {n}", "opponent summons at most {n}"),
    Verb.BAR_PROPHECIES: Text(
        "l'avversario non può giocare profezie", "opponent cannot play prophecies"
    ),
    Verb.BAR_SUMMONS: Text("l'avversario non può evocare", "opponent cannot summon"),
    Verb.BAR_ATTACKS: Text("l'avversario non può attaccare", "opponent cannot attack"),
    Verb.BY_HAND: Text("a mano", "by hand"),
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
    return _EFFECTS[effect.verb][lang].format(
        n=effect.amount,
        target=effect.target and _target(effect.target, lang),
        suit=_form(effect.suit, plural, lang) or _CARDS[plural][lang],
        only=f" {_confined(effect.only, lang)}" if effect.only else "",
        face=effect.face and next(p.text for p in phrases(lang) if p.meaning is effect.face),
        lifo="lifi" if plural else "lifo",
    )


def _confined(only: Confined, lang: Lang) -> str:
    noun = next(p.text for p in phrases(lang) if p.meaning is only.sort)
    if only.whose is Whose.ANY:
        return f"1 {noun}"
    enemy = "avversario" if only.sort in (Annullable.POWER, Annullable.TRAP) else "avversaria"
    return Text(f"1 {noun} {enemy}", f"1 enemy {noun}")[lang]


def _target(target: Target, lang: Lang) -> str:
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
