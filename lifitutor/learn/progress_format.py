"""Progress as JSON: the same text in a browser's storage, in a file and in an export."""

from json import detect_encoding
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from lifitutor.learn.progress import Answer, Mark, Progress
from lifitutor.words import ExplainedError

FORMAT = 1
LARGEST_FILE = 200_000

_YEAR_3000 = 32_503_680_000_000
_Moment = Annotated[int, Meta(ge=0, le=_YEAR_3000)]
_LevelId = Annotated[str, Meta(min_length=1, max_length=60)]


class _Heading(Struct):
    lifitutor: Literal["progress"]
    format: Annotated[int, Meta(ge=1, le=1_000_000)]


class _Stored(_Heading, forbid_unknown_fields=True):
    cleared_at: _Moment
    levels: dict[_LevelId, tuple[_Moment, bool]]
    answers: list[tuple[_Moment, Annotated[int, Meta(ge=1, le=999)], bool]]


def progress_text(progress: Progress) -> str:
    """Equal progress gives equal text, which is how two tabs know that they agree."""
    levels = {name: (mark.at, mark.done) for name, mark in sorted(progress.levels.items())}
    answers = [(answer.at, answer.rule, answer.right) for answer in progress.answers]
    stored = _Stored("progress", FORMAT, progress.cleared_at, levels, answers)
    return msgspec.json.encode(stored).decode()


def read_progress(content: bytes) -> Progress:
    """Raises `ExplainedError` unless all of it can be read."""
    if len(content) > LARGEST_FILE:
        raise ExplainedError("progress-too_large")
    try:
        # An editor may have saved it with a byte order mark, or as UTF-16.
        text = content.decode(detect_encoding(content))
        heading = msgspec.json.decode(text, type=_Heading)
    except (ValueError, RecursionError) as error:
        ours = b'"lifitutor"' in content and b'"progress"' in content
        raise ExplainedError("progress-damaged" if ours else "progress-foreign") from error
    if heading.format > FORMAT:
        raise ExplainedError("progress-newer", format=str(heading.format))
    try:
        stored = msgspec.json.decode(text, type=_Stored)
    except ValueError as error:
        raise ExplainedError("progress-damaged") from error
    levels = {name: Mark(*mark) for name, mark in stored.levels.items()}
    answers = tuple(Answer(*answer) for answer in stored.answers)
    return Progress().merged(Progress(levels, answers, stored.cleared_at))
