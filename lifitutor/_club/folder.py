"""Reads a club's folder."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from lifitutor._club.decisions import decided, is_known
from lifitutor._club.model import Club, Confirmation
from lifitutor._club.settings import SETTINGS, Settings
from lifitutor._club.store import Store
from lifitutor._files.card_examples import own_cards
from lifitutor._files.card_lists import CardList, read_card_list
from lifitutor._files.documents import content_of
from lifitutor._files.errors import InputError, Place, quoted
from lifitutor._files.game_set import starter_set
from lifitutor._files.rules_text import LARGEST_RULES_TEXT, read_rules_text
from lifitutor._files.spreadsheet import LARGEST_LIST
from lifitutor._game.cards import Design
from lifitutor._game.setup import GameSet
from lifitutor._game.values import replace
from lifitutor._wording import WordingError, check_fits, read_wording
from lifitutor._words import ExplainedError

SCENARIOS = "scenarios"
SPREADSHEETS = (".xlsx", ".ods", ".csv", ".tsv")
YAML = (".yaml", ".yml")
YAML_LIST_STEMS = ("cards", "carte")
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".xlsm", ".numbers")
_RULES_STEMS = ("rules", "regole", "regolamento")


def _files(folder: Path, suffixes: tuple[str, ...], stems: tuple[str, ...] = ("",)) -> list[Path]:
    """Leaves out the lock files of Excel and LibreOffice, and what a Mac leaves on a USB stick."""
    try:
        return sorted(
            path
            for path in (folder.iterdir() if folder.is_dir() else ())
            if path.name.lower().startswith(stems) and path.suffix.lower() in suffixes
            if not path.name.startswith(("~", ".")) and path.is_file()
        )
    except OSError as error:
        raise ExplainedError("club-unreadable", file=str(folder), cause=error.strerror) from error


def card_files(folder: Path) -> list[Path]:
    return _files(folder, SPREADSHEETS) + _files(folder, YAML, YAML_LIST_STEMS)


def _rules_files(folder: Path) -> list[Path]:
    return _files(folder, (".txt",), _RULES_STEMS)


def watched_files(folder: Path) -> list[Path]:
    """Every file that `read_club` looks at, apart from the store."""
    lists = card_files(folder) + _files(folder, _OTHER_SPREADSHEETS)
    return [folder / SETTINGS, *lists, *_rules_files(folder), *_files(folder / SCENARIOS, YAML)]


def read_club(folder: Path) -> Club:
    settings, store, starter = Settings(folder), Store(folder), starter_set()
    stored = store.read()
    decisions = {each.point: each for each in (*settings.decisions(), *stored.decisions)}
    for decision in decisions.values():
        if not is_known(decision):
            raise Place(str(store.path)).error("club-unknown-point", point=quoted(decision.about))
    listed = _card_list(folder)
    cards = _with_confirmations(listed.designs, stored.confirmations.values()) if listed else {}
    box = GameSet(settings.setup(), {**starter.designs, **cards}, settings.decks(cards))
    return Club(
        box=decided(box, decisions.values()),
        teaching_box=decided(starter, decisions.values()),
        folder=folder,
        name=settings.name,
        revision=stored.revision,
        cards=cards,
        card_faults=listed.faults if listed else {},
        supplied=settings.supplied | ({"cards"} if cards else set()),
        rules_text=_rules_text(folder),
        decisions=decisions,
        cases=stored.cases,
        scenario_files=tuple(_files(folder / SCENARIOS, YAML)),
    )


def _card_list(folder: Path) -> CardList | None:
    """The one list that has cards in it. A template that nobody has filled in has none."""
    filled = {path: cards for path in card_files(folder) if (cards := _filled_in(path))}
    if len(filled) > 1:
        raise Place(str(folder)).error("club-two-lists", files=tuple(path.name for path in filled))
    if not filled and (others := _files(folder, _OTHER_SPREADSHEETS)):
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


def _with_confirmations(
    designs: dict[str, Design], confirmations: Iterable[Confirmation]
) -> dict[str, Design]:
    """A confirmation lapses when the card's text changes, or when it no longer fits its kind."""
    cards = dict(designs)
    for confirmed in confirmations:
        card = cards.get(confirmed.card)
        if card and not card.understood and card.printed == confirmed.printed:
            with suppress(WordingError):
                abilities = read_wording(confirmed.wording)
                check_fits(abilities, card.kind)
                cards[card.id] = replace(card, abilities=abilities)
    return cards


def _rules_text(folder: Path) -> dict[int, str]:
    match _rules_files(folder):
        case []:
            return {}
        case [path]:
            return read_rules_text(content_of(path, LARGEST_RULES_TEXT), str(path))
        case paths:
            raise Place(str(folder)).error("club-two-texts", files=tuple(p.name for p in paths))
