"""Progress as a code in the fragment of an address, which a browser sends to no host."""

import base64
import zlib

from lifitutor._game.values import replace
from lifitutor._learn.progress import Progress
from lifitutor._learn.progress_format import LARGEST_FILE, progress_text, read_progress
from lifitutor._words import ExplainedError

LONGEST_CODE = 20_000  # characters; the fullest progress takes about half as many


def progress_code(progress: Progress) -> str:
    packed = zlib.compress(progress_text(progress).encode(), level=9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def short_code(progress: Progress, longest: int) -> str:
    """Every level, and as many of the latest answers as fit."""
    while len(code := progress_code(progress)) > longest and progress.answers:
        progress = replace(progress, answers=progress.answers[len(progress.answers) // 4 + 1 :])
    return code


def progress_in(code: str) -> Progress:
    """Raises `ExplainedError` unless all of it can be read."""
    if len(code) > LONGEST_CODE:
        raise ExplainedError("progress-too_large")
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(base64.urlsafe_b64decode(f"{code}=="), LARGEST_FILE + 1)
    except (ValueError, zlib.error):
        raise ExplainedError("pocket-code-cut") from None
    if not unpacker.eof and len(content) <= LARGEST_FILE:
        raise ExplainedError("pocket-code-cut")
    return read_progress(content)
