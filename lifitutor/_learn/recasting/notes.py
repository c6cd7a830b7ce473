"""What a script's prose takes for granted."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from lifitutor._files.documents import Document


class Note(Struct, frozen=True, forbid_unknown_fields=True):
    # Phrases that only suit our cards, board or battle count, and what to say instead.
    plain: dict[str, str] = {}
    # Cards that are named or played, though nothing is said of their text.
    any_text: tuple[str, ...] = ()
    # Cards of which more is said than what they do, though they are not quoted.
    whole_text: tuple[str, ...] = ()
    # A number of a card that the prose states.
    numbers: dict[str, Literal["attack", "defence"]] = {}
    # Squares of which it is only said that they are special, whose ground they are, or that they
    # follow one another.
    any_special: tuple[int, ...] = ()
    ground: tuple[int, ...] = ()
    row: tuple[int, ...] = ()
    # Phrases for another hand limit: {limit}, one {over} it, and {both} hands together.
    limit: dict[str, str] = {}
    # For each hand that is counted, a card that is only there to make up the number.
    spare: tuple[str, ...] = ()
    only_our_limit: bool = False


@cache
def notes() -> dict[str, Note]:
    written = Document.read(Path(__file__).with_name("notes.yaml"), italian=False)
    return msgspec.convert(written.data, dict[str, Note])
