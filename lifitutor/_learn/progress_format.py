"""Progress as JSON: the same text in a browser's storage, in a file and in an export."""

import json
import re
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from lifitutor._learn.progress import LAST_MOMENT, Answer, Mark, Progress
from lifitutor._words import ExplainedError

FORMAT = 1
LARGEST_FILE = 200_000
EXPORT_NAME = "lifitutor.progress.json"

_Moment = Annotated[int, Meta(ge=0, le=LAST_MOMENT)]
_LevelId = Annotated[str, Meta(pattern=r"\A[\w.-]{1,60}\Z")]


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
    data = _parsed(content)
    try:
        heading = msgspec.convert(data, _Heading, strict=False)
        if heading.format > FORMAT:
            raise ExplainedError("progress-newer", format=str(heading.format))
        stored = msgspec.convert(data, _Stored, strict=False)
    except ValueError as error:
        named = re.search(r"(?:field `|`\$\.)(\w{1,40})", str(error))
        raise ExplainedError("progress-bad_entry", entry=named[1] if named else "?") from error
    levels = {name: Mark(*mark) for name, mark in stored.levels.items()}
    answers = tuple(Answer(*answer) for answer in stored.answers)
    return Progress(levels, answers, stored.cleared_at).merged(Progress())


def _parsed(content: bytes) -> object:
    if len(content) > LARGEST_FILE:
        raise ExplainedError("progress-too_large")
    if not content.strip():
        raise ExplainedError("progress-empty")
    try:
        # Given bytes, this also reads what an editor saved with a byte order mark, or as UTF-16.
        data = json.loads(content)
    except json.JSONDecodeError as error:
        if '"lifitutor"' not in error.doc:
            raise ExplainedError("progress-foreign") from error
        place = {"line": str(error.lineno), "column": str(error.colno)}
        raise ExplainedError("progress-damaged", **place) from error
    except (ValueError, RecursionError) as error:
        raise ExplainedError("progress-foreign") from error
    if not isinstance(data, dict) or not data.keys() & {"lifitutor", "cleared_at"}:
        raise ExplainedError("progress-foreign")
    return data
