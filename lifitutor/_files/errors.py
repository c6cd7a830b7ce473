"""Errors in a user's file, which name the file, the line and the cause."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from msgspec import Struct

from lifitutor._words import ExplainedError, Message

_LONGEST_QUOTE = 60


class InputError(ExplainedError):
    """A file that cannot be read or played."""

    def __init__(self, file: str, line: int | None, cause: Message) -> None:
        if line is None:
            super().__init__("file-error", file=file, cause=cause)
        else:
            super().__init__("file-error-at", file=file, line=str(line), cause=cause)
        self.file, self.line, self.cause = file, line, cause

    def without_place(self) -> ExplainedError:
        """For someone who has seen no file, and no line of one."""
        return ExplainedError(self.cause.key, **self.cause.args)


class Place(Struct, frozen=True):
    file: str
    line: int | None = None

    def error(self, key: str, /, **args: Any) -> InputError:
        return self.blamed_for(Message(key, args))

    def blamed_for(self, cause: Message) -> InputError:
        return InputError(self.file, self.line, cause)


def quoted(value: object) -> str:
    text = str(value)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def hint(word: object, known: Iterable[str], list_up_to: int = 14) -> Message:
    """What to write instead: the nearest known word, or all of them if they are few."""
    words = list(known)
    if nearest := get_close_matches(quoted(word).lower(), words, n=1, cutoff=0.6):
        return Message("file-hint-nearest", {"word": nearest[0]})
    if 0 < len(words) <= list_up_to:
        return Message("file-hint-among", {"words": ", ".join(words)})
    return Message("file-hint-none")
