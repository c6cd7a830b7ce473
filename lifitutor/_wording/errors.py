"""What is raised for a wording that cannot be followed."""

from typing import Any

from lifitutor._words import ExplainedError, Text

LONGEST_QUOTE = 40
_LONGEST_SUGGESTION = 300  # it may repeat the whole sentence


class WordingError(ExplainedError):
    """`word` is at fault (None: the text stops short); `suggestion` would be understood there.

    Where no text was typed, both come as `Text`: the attributes then hold the English.
    """

    def __init__(
        self, key: str, /, word: str | Text | None, suggestion: str | Text, **args: Any
    ) -> None:
        suggestion = _clipped(suggestion, _LONGEST_SUGGESTION)
        quote = _clipped(word or "", LONGEST_QUOTE)
        super().__init__(key, word=quote, suggestion=suggestion, **args)
        self.word = word.en if isinstance(word, Text) else word
        self.suggestion = suggestion.en if isinstance(suggestion, Text) else suggestion


def _clipped(words: str | Text, longest: int) -> str | Text:
    return f"{words[:longest]}…" if isinstance(words, str) and len(words) > longest else words
