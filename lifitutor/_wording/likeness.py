"""What can be told of a text from its words alone, without the cost of parsing it."""

from functools import cache

from lifitutor._game.abilities import Timing
from lifitutor._game.verbs import Verb
from lifitutor._wording.layout import without_markup
from lifitutor._wording.sentences import language_of
from lifitutor._wording.spelling import keys_of
from lifitutor._wording.vocabulary import known_words, phrases
from lifitutor._wording.writer import TIMINGS
from lifitutor._words import LANGUAGES, Lang

_CHARACTERS_READ = 200
_SHARE_KNOWN = 0.8
_TRAP_WORDS = {"trap", "trabocchetto"}


def sounds_like_rules(text: str) -> bool:
    """It has one of the game's verbs, and few words that no card uses."""
    keys = [key for key in _first_words(text) if key.isalpha()]
    return any(
        not _verbs(lang).isdisjoint(keys)
        and sum(key in known_words(lang, True) for key in keys) >= _SHARE_KNOWN * len(keys)
        for lang in LANGUAGES
    )


def _first_words(text: str) -> tuple[str, ...]:
    return keys_of(without_markup(text)[:_CHARACTERS_READ])


@cache
def _verbs(lang: Lang) -> set[str]:
    spelt = (phrase.keys for phrase in phrases(lang, True) if isinstance(phrase.meaning, Verb))
    return {key for keys in spelt for key in keys if len(key) > 3}


def as_trap(text: str) -> str:
    """The text of a card that is listed as a trap, and so need not say that it is one."""
    keys = _first_words(text)
    conditions = keys[: keys.index(":")] if ":" in keys else keys[:1]
    if _TRAP_WORDS.intersection(conditions):
        return text
    # On a line of its own, it leaves a bullet at the start of one, and heads all the lines below.
    gap = " " if text[:1].isalpha() and "\n" not in text else "\n"
    return f"{TIMINGS[Timing.TRAP][language_of(keys)].capitalize()}:{gap}{text}".strip()
