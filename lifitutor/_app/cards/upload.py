"""An uploaded card list. Its texts are read a few at a time, so that other visitors get a turn."""

import io
import time
from zipfile import BadZipFile, ZipFile

from msgspec import Struct

from lifitutor._club.new_list import without_examples
from lifitutor._files.card_list_texts import Answers
from lifitutor._files.card_lists import CardList, read_as_printed, with_meanings
from lifitutor._game.cards import Design
from lifitutor._game.values import replace

_SECONDS_A_TURN = 0.05
# Opening a file cannot be done in turns, so past these sizes it needs a judge.
_SMALL_TEXT, _SMALL_WORKBOOK = 40_000, 400_000  # bytes, a workbook's when unpacked


class Upload(Struct, frozen=True):
    name: str
    content: bytes
    cards: CardList
    unread: tuple[str, ...]
    answers: Answers

    @classmethod
    def opened(cls, name: str, content: bytes, answers: Answers) -> "Upload":
        cards = without_examples(read_as_printed(content, name, answers))
        return cls(name, content, cards, tuple(cards.designs), answers).read_on()

    @property
    def is_ready(self) -> bool:
        return not (self.unread or self.cards.findings.open_questions)

    def read_on(self) -> "Upload":
        cards, done, until = self.cards, 0, time.monotonic() + _SECONDS_A_TURN
        for card_id in self.unread:
            cards, done = with_meanings(cards, [card_id]), done + 1
            if time.monotonic() > until:
                break
        return replace(self, cards=cards, unread=self.unread[done:])


def is_small(content: bytes) -> bool:
    if not content.startswith(b"PK\x03") or len(content) > _SMALL_WORKBOOK:
        return len(content) <= _SMALL_TEXT
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            return sum(part.file_size for part in archive.infolist()) <= _SMALL_WORKBOOK
    except (BadZipFile, NotImplementedError, ValueError):
        return True  # the reader says at once what is wrong with it


def differences(old: dict[str, Design], new: dict[str, Design]) -> dict[str, list[Design]]:
    def as_printed(card: Design) -> Design:
        return replace(card, abilities=(), understood=True)  # a judge may have had a say in those

    return {
        "added": [card for id, card in new.items() if id not in old],
        "changed": [c for id, c in new.items() if as_printed(old.get(id, c)) != as_printed(c)],
        "removed": [card for id, card in old.items() if id not in new],
    }
