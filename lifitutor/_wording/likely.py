"""What can still be read of a card that cannot be followed, for a judge to confirm."""

from lifitutor._effects.by_hand import BY_HAND
from lifitutor._game.abilities import Ability, Effect
from lifitutor._wording.errors import WordingError
from lifitutor._wording.grammar import StuckError, parse
from lifitutor._wording.layout import lines_of, without_markup
from lifitutor._wording.meaning import CONDITION_RULES, conditions_of
from lifitutor._wording.reader import before_by_hand, check_terms
from lifitutor._wording.sentences import Sentence, split_sentences

_BY_HAND = (Effect(BY_HAND),)
_CHARACTERS_READ = 200
_MOST_CONDITIONS = 6  # one for each field of an ability, and a trap's "when a mercenary lands"


def likely_conditions(text: str) -> Ability:
    """The timing and costs with which a text begins, and the effect "by hand". Never raises."""
    try:
        lines = lines_of(without_markup(text.strip()[:_CHARACTERS_READ]))
        sentences = split_sentences(" ".join(line for line, _ in lines))
    except WordingError:  # one character may fold to several words
        sentences = []
    return _longest_beginning(sentences[0]) if sentences else Ability(_BY_HAND)


def _longest_beginning(sentence: Sentence) -> Ability:
    length = _words_understood(sentence)
    while length > 0:
        if whole := before_by_hand(sentence.keys[:length], sentence.lang):
            try:
                check_terms(sentence, whole)
                return Ability(_BY_HAND, **conditions_of(sentence, whole, _BY_HAND))
            except WordingError:
                # Each try costs a parse, so go straight past the conditions that must clash.
                surplus = whole.within(*CONDITION_RULES)[_MOST_CONDITIONS:]
                length = surplus[0].start + 1 if surplus else length
        length -= 1
    return Ability(_BY_HAND)


def _words_understood(sentence: Sentence) -> int:
    try:
        parse(sentence.keys, sentence.lang, printed=True)
    except StuckError as stuck:
        return stuck.position
    return len(sentence.keys) - 1
