"""What is raised for a wording that cannot be followed."""

from typing import Any

from lifitutor.words import ExplainedError, Text

LONGEST_QUOTE = 40


class WordingError(ExplainedError):
    """`word` is at fault (None: the text stops short); `suggestion` would be understood there.

    Where no text was typed, both come as `Text`: the attributes then hold the English.
    """

    def __init__(
        self, key: str, /, word: str | Text | None, suggestion: str | Text, **args: Any
    ) -> None:
        quote = word or ""
        if isinstance(quote, str) and len(quote) > LONGEST_QUOTE:
            quote = f"{quote[:LONGEST_QUOTE]}…"
        super().__init__(key, word=quote, suggestion=suggestion, **args)
        self.word = word.en if isinstance(word, Text) else word
        self.suggestion = suggestion.en if isinstance(suggestion, Text) else suggestion
