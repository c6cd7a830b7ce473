"""From a parsed sentence to its effects and conditions."""

from typing import Any

from lifitutor._effects.by_hand import BY_HAND
from lifitutor._game.abilities import (
    EVENTS,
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
from lifitutor._game.lifi import Face
from lifitutor._game.verbs import WITH_TARGET, Verb
from lifitutor._wording.errors import WordingError
from lifitutor._wording.grammar import Clause
from lifitutor._wording.sentences import Sentence
from lifitutor._wording.spelling import STOP

EFFECT_RULES = ("effect", "also_barred", "also_hit", "also_drawn", "also_gained", "also_given")
TARGET_RULES = ("group", "pieces", "fallen", "this")
CONDITION_RULES = ("condition", "trap", "cost")

# A condition's first terminal says which field of the ability it sets.
_FIELDS = {
    "ANY_TIME": "any_time",
    **dict.fromkeys(("TIMING", "TRAP", "LANDING", "IF"), "timing"),
    "FOR": "turns",
    **dict.fromkeys(("SACRIFICE", "SACRIFICING"), "sacrifice"),
    **dict.fromkeys(("DISCARD", "DISCARDING"), "discard"),
}


def can_hold(effect: Effect) -> bool:
    return effect.verb.holds or effect.verb is BY_HAND


def effect_clauses(sentence: Sentence, whole: Clause) -> list[Clause]:
    """In "draw a mercenary and a prophecy" the second effect borrows what it leaves unsaid."""
    clauses = whole.within(*EFFECT_RULES)
    for index, clause in enumerate(clauses):
        earlier = clauses[index - 1]
        if clause.rule == "also_given":
            target = tuple(earlier.within(*TARGET_RULES))
            if target and _target(target[0]).scope is Scope.CHOSEN:  # two effects, two choices
                words = _typed(sentence, clause)
                raise WordingError("wording-one-bonus", words, STOP)
            clauses[index] = clause._replace(clauses=target)
        elif clause.meaning(Verb) is None:
            clauses[index] = clause._replace(terms=(earlier.term_for(Verb), *clause.terms))
    return clauses


def effect_of(clause: Clause) -> Effect:
    verb = clause.meaning(Verb)
    assert verb is not None
    named = clause.within(*TARGET_RULES)
    unnamed = Target(Scope.THIS) if verb.shape in WITH_TARGET else None
    sort = clause.meaning(Annullable)
    return Effect(
        verb,
        target=_target(named[0]) if named else unnamed,
        amount=clause.meaning(int) or 0,
        suit=clause.meaning(Suit),
        face=clause.meaning(Face),
        only=Confined(sort, clause.meaning(Whose) or Whose.ANY) if sort else None,
    )


def _target(clause: Clause) -> Target:
    whose = None if clause.rule == "fallen" else clause.meaning(Whose)
    if clause.term("ALL_YOURS"):
        whose = Whose.OWN
    return Target(
        scope=clause.meaning(Scope) or Scope.CHOSEN,
        whose=whose or Whose.ANY,
        count=clause.meaning(int) or 1,
        kind=clause.meaning(Kind),
        piece=clause.meaning(Piece) or Piece.MERCENARY,
    )


def field_of(condition: Clause) -> str:
    return _FIELDS[condition.terms[0].terminal]


def conditions_of(sentence: Sentence, whole: Clause, effects: tuple[Effect, ...]) -> dict[str, Any]:
    """The fields of the ability that its conditions set. Raises `WordingError` if they clash."""
    barred_by = {"any_time": {Timing.THIS_TURN, *EVENTS}}
    if not any(map(can_hold, effects)):
        barred_by["turns"] = {Timing.TRAP, *EVENTS}
    values: dict[str, Any] = {}
    typed: dict[str, str] = {}
    for clause in whole.within(*CONDITION_RULES):
        field, value = field_of(clause), clause.meaning(int) or clause.terms[-1].meaning
        words = _typed(sentence, clause)
        explains_trap = clause.term("LANDING") and values.get("timing") is Timing.TRAP
        if field in values and not explains_trap:
            two_timings = field == "timing" and value is not values[field]
            key = "wording-two-timings" if two_timings else "wording-repeated"
            raise WordingError(key, words, typed[field])
        values[field], typed[field] = value, words
        for other, timings in barred_by.items():
            if other in values and values.get("timing") in timings:
                earlier = other if field == "timing" else "timing"
                raise WordingError("wording-clash", words, typed[earlier])
    return values


def _typed(sentence: Sentence, clause: Clause) -> str:
    return sentence.typed(clause.span.start, clause.span.end)
