"""Turns a wording into abilities, and refuses one that parses but makes no sense.

Every command reads some plain wordings, so what only others need is imported where it is used.
"""

from functools import lru_cache

from lifitutor._effects.by_hand import BY_HAND
from lifitutor._game.abilities import Ability, Timing
from lifitutor._game.verbs import Verb
from lifitutor._wording.errors import WordingError
from lifitutor._wording.grammar import Clause, StuckError, Term, parse
from lifitutor._wording.layout import lines_of, without_markup
from lifitutor._wording.meaning import (
    EFFECT_RULES,
    can_hold,
    conditions_of,
    effect_clauses,
    effect_of,
)
from lifitutor._wording.sentences import MOST_CHARACTERS, Sentence, split_sentences
from lifitutor._wording.spelling import STOP, keys_of
from lifitutor._wording.verb_phrases import usual_phrase
from lifitutor._wording.vocabulary import phrases
from lifitutor._wording.writer import TIMINGS
from lifitutor._words import Lang

SMALLEST, LARGEST = 1, 99
_MOST_LINES = 12

Abilities = tuple[Ability, ...]


@lru_cache(maxsize=4096)
def read_wording(text: str) -> Abilities:
    """The abilities that a text gives, in either language. Raises `WordingError`."""
    if len(text) > MOST_CHARACTERS:
        return _read(text)
    text = without_markup(text)
    lines = lines_of(text)
    if len(lines) > _MOST_LINES:
        return _read(text)
    if len(lines) < 2:
        return _read(lines[0][0] if lines else text)
    return _read_quietly(text) or _read_by_line(lines)


def _read(text: str, explain: bool = True) -> Abilities:
    sentences = split_sentences(text)
    try:
        return tuple(_ability(sentence, explain) for sentence in sentences)
    except (WordingError, StuckError):
        if len(sentences) == 2 and (joined := _with_its_conditions(*sentences)):
            return (_ability(joined, explain),)
        raise


@lru_cache(maxsize=4096)
def _read_quietly(text: str) -> Abilities:
    """Nothing, if it cannot be read: saying why would take many more parses."""
    try:
        return _read(text, explain=False)
    except (WordingError, StuckError):
        return ()


def _read_by_line(lines: list[tuple[str, bool]]) -> Abilities:
    """A line may end an ability, or only be wrapped. There must be one way to make sense of all."""
    texts = [text for text, _ in lines]
    # By the number of lines read: each meaning, and whether its last conditions span several lines.
    ways: dict[int, set[tuple[Abilities, bool]]] = {0: {((), False)}}
    for start in range(len(lines)):
        for end in range(start + 1, len(lines) + 1 if start in ways else 0):
            if end > start + 1 and lines[end - 1][1]:
                break
            found = _read_quietly(" ".join(texts[start:end]))
            for before, leads_in in ways[start] if found else ():
                if leads_in and not _has_conditions(found[0]):
                    raise _unclear(texts[start])  # they may be meant for this line too
                spans = end > start + 1 and _has_conditions(found[-1])
                ways.setdefault(end, set()).add((before + found, spans))
            if len({meaning for meaning, _ in ways.get(end, ())}) > 1:
                raise _unclear(texts[start])
    read = max(ways)
    if read < len(lines):
        _read(" ".join(texts[read:]))
        raise _unclear(texts[read])
    return ways[read].pop()[0]


def _has_conditions(ability: Ability) -> bool:
    return ability != Ability(ability.effects)


def _unclear(line: str) -> WordingError:
    return WordingError("wording-unclear-line", line, STOP)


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


def _parsed(sentence: Sentence, explain: bool) -> tuple[Sentence, Clause]:
    """The plain grammar is small and quick, so the wider one waits until it is needed."""
    try:
        return sentence, parse(sentence.keys, sentence.lang)
    except StuckError as stuck:
        plainly = stuck
    printed = sentence._replace(printed=True)
    try:
        return printed, parse(sentence.keys, sentence.lang, printed=True)
    except StuckError as stuck:
        if not explain:
            raise
        from lifitutor._wording.suggestions import explain_furthest

        raise explain_furthest((sentence, plainly), (printed, stuck)) from None


def _ability(sentence: Sentence, explain: bool) -> Ability:
    sentence, whole = _parsed(sentence, explain)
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
