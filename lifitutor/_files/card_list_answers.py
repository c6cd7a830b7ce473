"""What a judge answered about a list's doubtful columns. It is kept beside the list."""

from pathlib import Path

import msgspec

from lifitutor._files.card_list_texts import Answers
from lifitutor._files.documents import LARGEST_FILE, content_of
from lifitutor._files.errors import InputError

ANSWERS = "card-columns.json"
_FORMAT = 1


class _Stored(msgspec.Struct):
    format: int
    rules: dict[str, bool]


def answers_in(folder: Path) -> Answers:
    """If they cannot be read, the questions are asked again."""
    try:
        stored = msgspec.json.decode(content_of(folder / ANSWERS, LARGEST_FILE), type=_Stored)
    except (InputError, ValueError, RecursionError, msgspec.DecodeError):
        return {}
    return stored.rules if stored.format == _FORMAT else {}


def answers_file(answers: Answers) -> bytes:
    return msgspec.json.format(msgspec.json.encode(_Stored(_FORMAT, dict(answers))))
