"""Finds the card list among the files of a club's folder."""

from pathlib import Path

from lifitutor._club.listing import YAML, files_in
from lifitutor._files.card_examples import own_cards
from lifitutor._files.card_lists import CardList, read_card_list
from lifitutor._files.documents import content_of
from lifitutor._files.errors import InputError, Place
from lifitutor._files.spreadsheet import LARGEST_LIST

SPREADSHEETS = (".xlsx", ".ods", ".csv", ".tsv")
YAML_LIST_STEMS = ("cards", "carte")
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".xlsm", ".numbers")


def card_files(folder: Path) -> list[Path]:
    return files_in(folder, SPREADSHEETS) + files_in(folder, YAML, YAML_LIST_STEMS)


def watched_lists(folder: Path) -> list[Path]:
    """Every file that `card_list` looks at."""
    return card_files(folder) + files_in(folder, _OTHER_SPREADSHEETS)


def card_list(folder: Path) -> CardList | None:
    """The one list that has cards in it. A template that nobody has filled in has none."""
    filled = {path: cards for path in card_files(folder) if (cards := _filled_in(path))}
    if len(filled) > 1:
        raise Place(str(folder)).error("club-two-lists", files=tuple(path.name for path in filled))
    if not filled and (others := files_in(folder, _OTHER_SPREADSHEETS)):
        raise Place(str(others[0])).error("list-other-format")
    return next(iter(filled.values()), None)


def _filled_in(path: Path) -> CardList | None:
    try:
        cards = own_cards(read_card_list(content_of(path, LARGEST_LIST), str(path)))
    except InputError as error:
        if error.cause.key == "list-no-cards":
            return None
        raise
    return cards if cards.designs else None


def holds_cards(path: Path) -> bool:
    """False only for a template that nobody has filled in."""
    try:
        return _filled_in(path) is not None
    except InputError:
        return True
