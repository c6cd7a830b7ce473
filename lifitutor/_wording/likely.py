"""What can still be read of a card that cannot be followed, for a judge to confirm."""

from contextlib import suppress
from itertools import islice

from lifitutor._effects.by_hand import BY_HAND
from lifitutor._game.abilities import Ability, Effect
from lifitutor._wording.errors import WordingError
from lifitutor._wording.first_release import is_old
from lifitutor._wording.language import language_of
from lifitutor._wording.layout import with_plain_lines, without_markup
from lifitutor._wording.reader import read_wording
from lifitutor._wording.spelling import STOP, split_words
from lifitutor._wording.writing import write_wording

_BY_HAND = Ability((Effect(BY_HAND),))
_CHARACTERS_READ = 200
_WORDS_READ = 20


def likely_conditions(text: str) -> Ability:
    """The timing and costs with which a text begins, and the effect "by hand". Never raises."""
    text = with_plain_lines(without_markup(text.strip()[:_CHARACTERS_READ])).replace("• ", "")
    words = list(islice(split_words(text), _WORDS_READ))
    keys = [word.key for word in words]
    by_hand = write_wording([_BY_HAND], language_of(keys))
    for word in reversed(words[: keys.index(STOP)] if STOP in keys else words):
        with suppress(WordingError):
            first, *others = read_wording(f"{text[: word.end]} {by_hand}")
            if not others and first.effects == _BY_HAND.effects and is_old(first):
                return first
    return _BY_HAND
