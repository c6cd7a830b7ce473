"""Turns a wording into abilities, and refuses one that parses but makes no sense.

Every command reads some plain wordings, so what only others need is imported where it is used.
"""

from functools import lru_cache

from lifitutor._effects.by_hand import BY_HAND
from lifitutor._game.abilities import Ability, Timing
from lifitutor._game.verbs import Verb
from lifitutor._wording.errors import WordingError
from lifitutor._wording.grammar import Clause, StuckError, Term, parse
from lifitutor._wording.meaning import (
    EFFECT_RULES,
    can_hold,
    conditions_of,
    effect_clauses,
    effect_of,
)
from lifitutor._wording.sentences import Sentence, split_sentences
from lifitutor._wording.spelling import STOP, keys_of
from lifitutor._wording.verb_phrases import usual_phrase
from lifitutor._wording.vocabulary import phrases
from lifitutor._wording.writer import TIMINGS
from lifitutor._words import Lang

SMALLEST, LARGEST = 1, 99


@lru_cache(maxsize=4096)
def read_wording(text: str) -> tuple[Ability, ...]:
    """The abilities that a text gives, in either language. Raises `WordingError`."""
    sentences = split_sentences(text)
    try:
        return tuple(_ability(sentence) for sentence in sentences)
    except WordingError:
        if len(sentences) == 2 and (joined := _with_its_conditions(*sentences)):
            return (_ability(joined),)
        raise


def before_by_hand(keys: tuple[str, ...], lang: Lang) -> Clause | None:
    """These words as the beginning of a sentence that goes on with "by hand", if they can be."""
    by_hand = keys_of(usual_phrase(BY_HAND, lang)[0])
    try:
        return parse((*keys, *by_hand, STOP), lang, printed=True)
    except StuckError:
        return None


def _with_its_conditions(first: Sentence, second: Sentence) -> Sentence | None:
    """In "Trap. Destroy this mercenary" one sentence only says when the other applies."""
    for sentence in (first, second):
        alone = before_by_hand(sentence.keys[:-1], sentence.lang)
        if alone and len(alone.within(*EFFECT_RULES)) == 1:
            comma = first.words[-1]._replace(key=",")
            return first._replace(words=(*first.words[:-1], comma, *second.words))
    return None


def _parsed(sentence: Sentence) -> tuple[Sentence, Clause]:
    """The plain grammar is small and quick, so the wider one waits until it is needed."""
    try:
        return sentence, parse(sentence.keys, sentence.lang)
    except StuckError as stuck:
        plainly = stuck
    printed = sentence._replace(printed=True)
    try:
        return printed, parse(sentence.keys, sentence.lang, printed=True)
    except StuckError as stuck:
        from lifitutor._wording.suggestions import explain_furthest

        raise explain_furthest((sentence, plainly), (printed, stuck)) from None


def _ability(sentence: Sentence) -> Ability:
    sentence, whole = _parsed(sentence)
    check_terms(sentence, whole)
    clauses = effect_clauses(sentence, whole)
    effects = tuple(map(effect_of, clauses))
    ability = Ability(effects, **conditions_of(sentence, whole, effects))
    if ability.timing is Timing.ALWAYS:
        _check_holding(sentence, clauses)
    if sentence.printed:
        from lifitutor._wording.printed.sense import check_sense

        check_sense(sentence, whole, clauses, ability)
    return ability


def check_terms(sentence: Sentence, clause: Clause) -> None:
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
            from lifitutor._wording.suggestions import nearest

            kept = [phrase for phrase in phrases(sentence.lang) if phrase.terminal == "KEPT_FACE"]
            suggestion = nearest(sentence.keys[term.start : term.end], kept).text
            raise WordingError("wording-unkept-face", _typed(sentence, term), suggestion)
    for inner in clause.clauses:
        check_terms(sentence, inner)


def _check_holding(sentence: Sentence, effects: list[Clause]) -> None:
    for effect in effects:
        if not can_hold(effect_of(effect)):
            verb = effect.term_for(Verb)
            repeating = TIMINGS[Timing.EACH_OWN_TURN][sentence.lang]
            raise WordingError("wording-not-holding", _typed(sentence, verb), repeating)


def _typed(sentence: Sentence, term: Term) -> str:
    return sentence.typed(term.start, term.end)
