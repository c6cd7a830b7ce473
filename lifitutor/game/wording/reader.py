"""Turns a wording into abilities, and refuses one that parses but makes no sense."""

from functools import lru_cache
from typing import Any, TypeVar

from lifitutor.game.abilities import (
    HOLDING_VERBS,
    Ability,
    Effect,
    Kind,
    Scope,
    Suit,
    Target,
    Timing,
    Verb,
    Whose,
)
from lifitutor.game.lifi import Face
from lifitutor.game.wording.errors import WordingError
from lifitutor.game.wording.grammar import Clause, StuckError, Term, parse
from lifitutor.game.wording.sentences import Sentence, split_sentences
from lifitutor.game.wording.suggestions import explain, nearest
from lifitutor.game.wording.vocabulary import phrases
from lifitutor.game.wording.writer import TIMINGS

T = TypeVar("T")

SMALLEST, LARGEST = 1, 99

# A condition's first terminal says which field of the ability it sets.
_FIELDS = {
    "ANY_TIME": "any_time",
    "TIMING": "timing",
    "IF": "timing",
    "FOR": "turns",
    "SACRIFICE": "sacrifice",
    "DISCARD": "discard",
}
_EVENTS = {Timing.IF_SUMMONED, Timing.IF_DESTROYED, Timing.IF_DISCARDED, Timing.IF_SACRIFICED}
_TIMINGS_BARRED_BY = {"any_time": {Timing.THIS_TURN, *_EVENTS}, "turns": {Timing.TRAP, *_EVENTS}}


@lru_cache(maxsize=4096)
def read_wording(text: str) -> tuple[Ability, ...]:
    """The abilities that a text gives, in either language. Raises `WordingError`."""
    return tuple(_ability(sentence) for sentence in split_sentences(text))


def _ability(sentence: Sentence) -> Ability:
    try:
        whole = parse(sentence.keys, sentence.lang)
    except StuckError as stuck:
        raise explain(sentence, stuck) from None
    _check_terms(sentence, whole)
    conditions = [clause for clause in whole.clauses if clause.rule == "condition"]
    effects = [clause for clause in whole.clauses if clause.rule == "effect"]
    ability = Ability(tuple(map(_effect, effects)), **_conditions(sentence, conditions))
    if ability.timing is Timing.ALWAYS:
        _check_holding(sentence, effects)
    return ability


def _effect(clause: Clause) -> Effect:
    verb = _meaning(clause, Verb)
    assert verb is not None
    return Effect(
        verb,
        target=_target(clause.clauses[0]) if clause.clauses else None,
        amount=_meaning(clause, int) or 0,
        suit=_meaning(clause, Suit),
        face=_meaning(clause, Face),
    )


def _target(clause: Clause) -> Target:
    whose = None if clause.rule == "fallen" else _meaning(clause, Whose)
    return Target(
        scope=_meaning(clause, Scope) or Scope.CHOSEN,
        whose=whose or Whose.ANY,
        count=_meaning(clause, int) or 1,
        kind=_meaning(clause, Kind),
    )


def _conditions(sentence: Sentence, clauses: list[Clause]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    typed: dict[str, str] = {}
    for clause in clauses:
        field, value = _FIELDS[clause.terms[0].terminal], _condition_value(clause)
        words = sentence.typed(clause.terms[0].start, clause.terms[-1].end)
        if field in values:
            two_timings = field == "timing" and value is not values[field]
            key = "wording-two-timings" if two_timings else "wording-repeated"
            raise WordingError(key, words, typed[field])
        values[field], typed[field] = value, words
        for other, timings in _TIMINGS_BARRED_BY.items():
            if other in values and values.get("timing") in timings:
                earlier = other if field == "timing" else "timing"
                raise WordingError("wording-clash", words, typed[earlier])
    return values


def _condition_value(clause: Clause) -> object:
    """Its number if it has one, else what its last phrase means."""
    return _meaning(clause, int) or clause.terms[-1].meaning


def _meaning(clause: Clause, sort: type[T]) -> T | None:
    return next((term.meaning for term in clause.terms if isinstance(term.meaning, sort)), None)


def _check_terms(sentence: Sentence, clause: Clause) -> None:
    for term in clause.terms:
        if term.terminal == "NUMBER" and not SMALLEST <= term.meaning <= LARGEST:
            raise WordingError(
                "wording-number",
                _typed(sentence, term),
                str(SMALLEST if term.meaning < SMALLEST else LARGEST),
                smallest=SMALLEST,
                largest=LARGEST,
            )
        if term.terminal == "UNKEPT_FACE":
            kept = [phrase for phrase in phrases(sentence.lang) if phrase.terminal == "KEPT_FACE"]
            suggestion = nearest(sentence.keys[term.start : term.end], kept).text
            raise WordingError("wording-unkept-face", _typed(sentence, term), suggestion)
    for inner in clause.clauses:
        _check_terms(sentence, inner)


def _check_holding(sentence: Sentence, effects: list[Clause]) -> None:
    for effect in effects:
        verb = next(term for term in effect.terms if isinstance(term.meaning, Verb))
        if verb.meaning not in HOLDING_VERBS:
            repeating = TIMINGS[Timing.EACH_OWN_TURN][sentence.lang]
            raise WordingError("wording-not-holding", _typed(sentence, verb), repeating)


def _typed(sentence: Sentence, term: Term) -> str:
    return sentence.typed(term.start, term.end)
