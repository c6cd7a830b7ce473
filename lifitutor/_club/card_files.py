"""Finds the card list among the files of a club's folder."""

from pathlib import Path

from lifitutor._club.listing import YAML, files_in
from lifitutor._files.card_examples import own_cards
from lifitutor._files.card_list_answers import ANSWERS, answers_in
from lifitutor._files.card_list_findings import ListError
from lifitutor._files.card_list_likeness import is_about_people
from lifitutor._files.card_list_words import plain_words
from lifitutor._files.card_lists import (
    CardList,
    Meanings,
    read_as_printed,
    resembles_a_list,
    with_meanings,
)
from lifitutor._files.documents import content_of
from lifitutor._files.errors import InputError, Place
from lifitutor._files.spreadsheet import LARGEST_LIST
from lifitutor._words import Message

SPREADSHEETS = (".xlsx", ".ods", ".csv", ".tsv")
YAML_LIST_STEMS = ("cards", "carte")
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".xlsm", ".numbers")


class _File:
    """`cards` is None unless it has some of the club's own: an unfilled template has none.
    `is_list` is None for a file that cannot be looked into, and whose name tells nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.cards: CardList | None = None
        self.mistake: InputError | None = None
        self.is_list: bool | None = True
        self.notices: list[Message] = []
        try:
            self._read()
        except InputError as error:
            self.is_list = self._is_list()
            if error.cause.key != "list-no-cards":
                self.mistake = error
            elif isinstance(error, ListError):
                self.notices = list(error.notices)

    def _read(self) -> None:
        name = str(self.path)
        if self.path.suffix.lower() in _OTHER_SPREADSHEETS:
            raise Place(name).error("list-other-format")
        content = content_of(self.path, LARGEST_LIST)
        cards = own_cards(read_as_printed(content, name, answers_in(self.path.parent)))
        self.cards, self.notices = cards if cards.designs else None, cards.notices(name)

    def _is_list(self) -> bool | None:
        words = set(plain_words(self.path.stem))
        if self.path.suffix.lower() in YAML or words.intersection(YAML_LIST_STEMS):
            return True
        try:
            return resembles_a_list(content_of(self.path, LARGEST_LIST), str(self.path))
        except InputError:
            return False if is_about_people(self.path.stem) else None

    @property
    def left_alone(self) -> Message:
        if self.is_list is False or self.mistake is None:
            return Place(str(self.path)).error("list-not-a-list").message
        return Place(str(self.path)).error("list-passed-over", cause=self.mistake.cause).message


def _candidates(folder: Path) -> list[Path]:
    spreadsheets = files_in(folder, SPREADSHEETS + _OTHER_SPREADSHEETS)
    return spreadsheets + files_in(folder, YAML, YAML_LIST_STEMS)


def watched_lists(folder: Path) -> list[Path]:
    """Every file that `card_list` looks at."""
    return _candidates(folder) + files_in(folder, (".json",), (ANSWERS,))


def card_files(folder: Path) -> list[Path]:
    """The card lists, with mistakes or without. The templates that nobody filled in come first."""
    lists = [file for file in map(_File, _candidates(folder)) if file.is_list]
    lists = [file for file in lists if file.path.suffix.lower() not in _OTHER_SPREADSHEETS]
    return [file.path for file in sorted(lists, key=lambda file: bool(file.cards or file.mistake))]


def card_list(folder: Path, known: Meanings) -> tuple[CardList | None, list[Message]]:
    """The one list that has cards in it, and a notice for each thing that was not read."""
    files = list(map(_File, _candidates(folder)))
    filled = [file for file in files if file.cards]
    filled = [file for file in filled if file.cards and not file.cards.is_guessed] or filled
    notices = []
    for file in files:
        # A file that cannot be looked into may be the list, unless another one is.
        is_list = not filled if file.is_list is None else file.is_list
        is_other_format = file.path.suffix.lower() in _OTHER_SPREADSHEETS
        if is_list and file.mistake and not (filled and is_other_format):
            raise file.mistake
        is_read = file in filled or (is_list and not (file.cards or file.mistake))
        notices += file.notices if is_read else [file.left_alone]
    if len(filled) > 1:
        names = tuple(file.path.name for file in filled)
        raise Place(str(folder)).error("club-two-lists", files=names)
    cards = filled[0].cards if filled else None
    return cards and with_meanings(cards, cards.designs, known), notices
