"""What can still be read of a card that cannot be followed, for a judge to confirm."""

from lifitutor.game.abilities import Ability, Effect, Verb
from lifitutor.game.wording.errors import WordingError
from lifitutor.game.wording.grammar import StuckError, parse
from lifitutor.game.wording.meaning import conditions_of
from lifitutor.game.wording.reader import before_by_hand, check_terms
from lifitutor.game.wording.sentences import Sentence, split_sentences

_BY_HAND = (Effect(Verb.BY_HAND),)
_CHARACTERS_READ = 200


def likely_conditions(text: str) -> Ability:
    """The timing and costs with which a text begins, and the effect "by hand". Never raises."""
    try:
        sentences = split_sentences(text.strip()[:_CHARACTERS_READ])
    except WordingError:  # one character may fold to several words
        sentences = []
    for sentence in sentences[:1]:
        for length in range(_words_understood(sentence), 0, -1):
            if whole := before_by_hand(sentence.keys[:length], sentence.lang):
                try:
                    check_terms(sentence, whole)
                    return Ability(_BY_HAND, **conditions_of(sentence, whole, _BY_HAND))
                except WordingError:
                    continue
    return Ability(_BY_HAND)


def _words_understood(sentence: Sentence) -> int:
    try:
        parse(sentence.keys, sentence.lang, printed=True)
    except StuckError as stuck:
        return stuck.position
    return len(sentence.keys) - 1
