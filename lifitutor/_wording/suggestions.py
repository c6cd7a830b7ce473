"""Finds the word at fault in a sentence that does not parse, and what was probably meant."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from lifitutor._wording.errors import LONGEST_QUOTE, WordingError
from lifitutor._wording.grammar import StuckError, parse
from lifitutor._wording.sentences import Sentence
from lifitutor._wording.spelling import STOP, is_number
from lifitutor._wording.vocabulary import Phrase, known_words, phrases

_MISSPELLING = 0.7
# Each repair that is tried costs a parse.
_LONGEST_SENTENCE_TO_REPAIR = 40
# Without one of these a sentence may parse, but it would say the opposite.
_NEGATIONS = frozenset({"non", "mai", "meno", "not", "never", "no", "minus", "-", "–", "−"})


def explain_furthest(*failures: tuple[Sentence, StuckError]) -> WordingError:
    """The fault in whichever reading of a sentence made sense of the most words."""
    return _explain(*max(failures, key=lambda failure: _reach(*failure)))


def _explain(sentence: Sentence, stuck: StuckError) -> WordingError:
    start = stuck.position
    candidates = [
        phrase
        for phrase in phrases(sentence.lang, sentence.printed)
        if phrase.terminal in stuck.expected and phrase.terminal != "UNKEPT_FACE"
    ]
    if not sentence.printed and _lacks_colon(sentence, stuck):
        return WordingError("wording-missing-colon", sentence.typed(start, start + 1), ":")
    fault, suggestion = (
        _broken_phrase(sentence, start)
        or _abandoned_phrase(sentence, start, candidates)
        or (start, _suggestion(sentence, start, candidates))
    )
    if word := sentence.typed(fault, fault + 1):
        return WordingError("wording-not-understood", word, suggestion)
    return WordingError("wording-unfinished", None, suggestion)


def _reach(sentence: Sentence, stuck: StuckError) -> int:
    """How many words make sense, counting those of a long phrase that is begun and abandoned."""
    rest, known = sentence.keys[stuck.position :], phrases(sentence.lang, sentence.printed)
    # Midway, a timing is begun by accident: `fino a due` is no slip for `fino a quando`.
    expected = stuck.expected - {"TIMING"} if stuck.position else stuck.expected
    shared = max((_words_shared(rest, p) for p in known if p.terminal in expected), default=0)
    return stuck.position + (shared if shared > 1 else 0)


def nearest(keys: Sequence[str], candidates: Sequence[Phrase]) -> Phrase:
    """The phrase most like the first of these words."""
    return max(candidates, key=lambda phrase: _likeness(keys, phrase))


def _likeness(keys: Sequence[str], phrase: Phrase) -> float:
    wanted = " ".join(phrase.keys)
    return max(
        SequenceMatcher(None, " ".join(keys[:length])[:LONGEST_QUOTE], wanted).ratio()
        for length in {1, len(phrase.keys)}
    )


def _words_shared(keys: Sequence[str], phrase: Phrase) -> int:
    return max(n for n in range(len(phrase.keys) + 1) if tuple(keys[:n]) == phrase.keys[:n])


def _lacks_colon(sentence: Sentence, stuck: StuckError) -> bool:
    before, after = sentence.keys[: stuck.position], sentence.keys[stuck.position :]
    if before[-1:] == (",",):
        before = before[:-1]
    return _parses((*before, ":", *after), sentence)


def _broken_phrase(sentence: Sentence, fault: int) -> tuple[int, str] | None:
    """`ogni turno tou` and `se vene` stop after a short phrase, in the middle of a longer one."""
    keys = sentence.keys
    for phrase in phrases(sentence.lang, sentence.printed):
        for offset in range(1, min(len(phrase.keys), fault + 1)):
            start = fault - offset
            if (
                keys[start:fault] == phrase.keys[:offset]
                and _likeness(keys[start:], phrase) >= _MISSPELLING
                and _parses(
                    (*keys[:start], *phrase.keys, *keys[start + len(phrase.keys) :]), sentence
                )
            ):
                return fault, phrase.text
    return None


def _abandoned_phrase(
    sentence: Sentence, start: int, candidates: Sequence[Phrase]
) -> tuple[int, str] | None:
    """In `any tme` the fault is the second word, though no phrase is found at the first."""
    rest = sentence.keys[start:]
    shared = max(_words_shared(rest, phrase) for phrase in candidates)
    if not shared:
        return None
    # A phrase may be begun by accident: `the draw` is nearer to `then draw` than `the opponent`.
    by_accident = shared == 1 and rest[shared] != STOP
    if by_accident and (replacement := _replacement(sentence, start, candidates)):
        return start, replacement
    begun = [phrase for phrase in candidates if _words_shared(rest, phrase) == shared]
    return start + shared, nearest(rest, begun).text


def _suggestion(sentence: Sentence, fault: int, candidates: Sequence[Phrase]) -> str:
    """The right spelling; else a small change that mends the sentence; else the usual phrase."""
    rest = sentence.keys[fault:]
    if rest == (STOP,):
        return candidates[0].text
    likeliest = nearest(rest, candidates)
    if _likeness(rest, likeliest) >= _MISSPELLING:
        return likeliest.text
    return (
        _insertion(sentence, fault, candidates)
        or _omission(sentence, fault)
        or _replacement(sentence, fault, candidates)
        or candidates[0].text
    )


def _insertion(sentence: Sentence, fault: int, candidates: Sequence[Phrase]) -> str | None:
    missing = _mending_phrase(sentence, fault, fault, candidates)
    return missing and f"{missing} {sentence.typed(fault, fault + 1)}"


def _replacement(sentence: Sentence, fault: int, candidates: Sequence[Phrase]) -> str | None:
    return _mending_phrase(sentence, fault, fault + 1, candidates)


def _omission(sentence: Sentence, fault: int) -> str | None:
    text, words, extra = sentence.text, sentence.words, sentence.words[fault]
    rest = tuple(word.key for word in words if word.start != extra.start)
    if extra.key in _NEGATIONS or not _parses(rest, sentence):
        return None
    before, after = text[words[0].start : extra.start], text[extra.end : words[-1].start]
    return (before + after if after[:1].isalnum() else before.rstrip() + after).strip()


def _mending_phrase(
    sentence: Sentence, start: int, end: int, candidates: Sequence[Phrase]
) -> str | None:
    """A phrase that makes the sentence parse, in place of the words from `start` up to `end`."""
    usual: dict[str, Phrase] = {}
    for phrase in candidates:
        usual.setdefault(phrase.terminal, phrase)
    for phrase in usual.values():
        if _parses((*sentence.keys[:start], *phrase.keys, *sentence.keys[end:]), sentence):
            return phrase.text
    return None


def _parses(keys: tuple[str, ...], sentence: Sentence) -> bool:
    if len(keys) > _LONGEST_SENTENCE_TO_REPAIR or keys[-1:] != (STOP,):
        return False
    known = known_words(sentence.lang, sentence.printed)
    if not all(key in known or is_number(key) for key in keys):
        return False
    try:
        parse(keys, sentence.lang, sentence.printed)
    except StuckError:
        return False
    return True
