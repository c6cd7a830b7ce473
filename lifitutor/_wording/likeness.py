"""What can be told of a text from its words alone, without the cost of parsing it."""

from lifitutor._game.abilities import Timing
from lifitutor._wording.grammar import grammar_of
from lifitutor._wording.language import language_of
from lifitutor._wording.layout import without_markup
from lifitutor._wording.spelling import keys_of
from lifitutor._wording.writing import TIMINGS

_CHARACTERS_READ = 200
_SHARE_KNOWN = 0.8
_STEMS = tuple(
    """distrugg protegg blocc sblocc annull avanz arretr pesc scart sacrific rimand riport recuper
    ottien evoc cancell destroy protect block unblock annul advance push give draw discard return
    revive recover gain summon erase""".split()  # noqa: SIM905
)
_TRAP_WORDS = {"trap", "trabocchetto"}


def sounds_like_rules(text: str) -> bool:
    """It has one of the game's verbs, and few words that no card uses."""
    keys = [key for key in _first_words(text) if key.isalpha()]
    grammar = grammar_of(language_of(keys))
    known = [key for key in keys if key in grammar.vocabulary]
    has_a_verb = any(key in grammar.voices and key.startswith(_STEMS) for key in known)
    return has_a_verb and len(known) >= _SHARE_KNOWN * len(keys)


def _first_words(text: str) -> tuple[str, ...]:
    return keys_of(without_markup(text)[:_CHARACTERS_READ])


def as_trap(text: str) -> str:
    """The text of a card that is listed as a trap, and so need not say that it is one."""
    keys = _first_words(text)
    conditions = keys[: keys.index(":")] if ":" in keys else keys[:1]
    if _TRAP_WORDS.intersection(conditions):
        return text
    # On a line of its own, it leaves a bullet at the start of one, and heads all the lines below.
    gap = " " if text[:1].isalpha() and "\n" not in text else "\n"
    return f"{TIMINGS[Timing.TRAP][language_of(keys)].capitalize()}:{gap}{text}".strip()
