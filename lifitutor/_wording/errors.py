"""What is raised for a wording that cannot be followed."""

from typing import Any, NamedTuple

from lifitutor._game.abilities import Ability
from lifitutor._words import ExplainedError, Text

LONGEST_QUOTE = 40
_LONGEST_SUGGESTION = 300  # it may repeat the whole sentence


class Excerpt(NamedTuple):
    """Some words of a text, which is without its markup and bullets."""

    text: str
    start: int
    end: int

    @property
    def words(self) -> str:
        return self.text[self.start : self.end]


class WordingError(ExplainedError):
    """`word` is at fault (None: the text stops short), and `excerpt` says where it stands.
    `suggestion` would be understood there; it is empty unless the text is a near miss.

    Where no text was typed, both come as `Text`: the attributes then hold the English.
    """

    def __init__(
        self, key: str, /, at: Excerpt | Text | None, suggestion: str | Text = "", **args: Any
    ) -> None:
        self.key = key
        self.excerpt = at if isinstance(at, Excerpt) else None
        word = at.words if isinstance(at, Excerpt) else at
        suggestion = _clipped(suggestion, _LONGEST_SUGGESTION)
        super().__init__(
            key, word=_clipped(word or "", LONGEST_QUOTE), suggestion=suggestion, **args
        )
        self.word = word.en if isinstance(word, Text) else word
        self.suggestion = suggestion.en if isinstance(suggestion, Text) else suggestion


class AmbiguousError(WordingError):
    """The text has each of these `meanings`, and nothing in it says which is meant."""

    def __init__(
        self, at: Excerpt, meanings: tuple[tuple[Ability, ...], ...], first: Text, second: Text
    ) -> None:
        super().__init__("wording-ambiguous", at, first=first, second=second)
        self.meanings = meanings


def _clipped(words: str | Text, longest: int) -> str | Text:
    return f"{words[:longest]}…" if isinstance(words, str) and len(words) > longest else words
