"""Reads a club's folder."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from lifitutor.club.decisions import decided, decisions_for
from lifitutor.club.model import Club
from lifitutor.club.store import Store, Stored
from lifitutor.files.card_lists import CardList, is_example, read_card_list
from lifitutor.files.cards import BoardSpec, board_of
from lifitutor.files.documents import Document, content_of
from lifitutor.files.errors import InputError, Place, hint, quoted
from lifitutor.files.game_set import DiceSpec, starter_set
from lifitutor.files.models import ONE_OR_MANY, Count, Model, Number, Word, validated
from lifitutor.files.rules_text import read_rules_text
from lifitutor.files.switches import switched
from lifitutor.game.cards import Design
from lifitutor.game.setup import Dice, GameSet, Setup
from lifitutor.game.values import replace
from lifitutor.game.wording import read_wording
from lifitutor.words import ExplainedError

SETTINGS = "club.yaml"
SCENARIOS = "scenarios"
_SPREADSHEETS = (".xlsx", ".ods", ".csv", ".tsv")
_RULES_STEMS = ("rules", "regole", "regolamento")
_LARGEST_FILE = 50_000_000  # each reader has a lower limit of its own

_Deck = Annotated[tuple[Word, ...], ONE_OR_MANY]


class _DecksSpec(Model):
    red: _Deck
    blue: _Deck


class _Settings(Model):
    format: Number = 1
    name: Word = ""
    board: BoardSpec | None = None
    dice: DiceSpec | None = None
    opening_hand: Count | None = None
    turn_limit: Annotated[Number, Field(ge=1, le=10_000)] | None = None
    decks: _DecksSpec | None = None
    readings: dict[Word, Word] = Field(default={})


def _files(folder: Path, stems: tuple[str, ...], suffixes: tuple[str, ...]) -> list[Path]:
    return sorted(
        path
        for path in folder.iterdir()
        if path.name.lower().startswith(stems) and path.suffix.lower() in suffixes
    )


def card_files(folder: Path) -> list[Path]:
    """Any spreadsheet, apart from the lock files that Excel and LibreOffice leave beside one."""
    sheets = [p for p in _files(folder, ("",), _SPREADSHEETS) if not p.name.startswith(("~", "."))]
    return sheets + _files(folder, ("cards", "carte"), (".yaml", ".yml"))


def watched_files(folder: Path) -> list[Path]:
    """Every file that `read_club` reads, apart from the store."""
    rules = _files(folder, _RULES_STEMS, (".txt",))
    return [folder / SETTINGS, *card_files(folder), *rules, *_scenario_files(folder)]


def _scenario_files(folder: Path) -> tuple[Path, ...]:
    return tuple(sorted((folder / SCENARIOS).glob("*.y*ml")))


def read_club(folder: Path) -> Club:
    if not (folder / SETTINGS).is_file():
        raise ExplainedError("club-no-folder", folder=str(folder), file=SETTINGS)
    document = Document.read(folder / SETTINGS)
    settings, stored, starter = validated(_Settings, document), Store(folder).read(), starter_set()
    for switch, option in settings.readings.items():
        switched(starter.setup, switch, option, document.place("readings", switch))
    decisions = {d.point: d for d in (*decisions_for(settings.readings), *stored.decisions)}
    listed = _card_list(folder)
    cards = _with_confirmations(listed.designs, stored) if listed else {}
    decks = (
        _decks(settings, cards or starter.designs, document) if cards or settings.decks else None
    )
    box = GameSet(_setup(settings, document), starter.designs | cards, decks or starter.decks)
    parts = {
        "board": settings.board,
        "dice": settings.dice,
        "cards": cards,
        "decks": settings.decks,
    }
    return Club(
        box=decided(box, decisions.values()),
        teaching_box=decided(starter, decisions.values()),
        folder=folder,
        name=settings.name.strip() or folder.resolve().name,
        revision=stored.revision,
        cards=cards,
        card_faults=listed.faults if listed else {},
        supplied=frozenset(part for part, given in parts.items() if given),
        rules_text=_rules_text(folder),
        decisions=decisions,
        cases=stored.cases,
        scenario_files=_scenario_files(folder),
    )


def _setup(settings: _Settings, document: Document) -> Setup:
    usual, dice = starter_set().setup, settings.dice
    return replace(
        usual,
        board=board_of(settings.board, document, usual.board) if settings.board else usual.board,
        dice=Dice(dice.lifi, dice.numbered) if dice else usual.dice,
        opening_hand=usual.opening_hand if settings.opening_hand is None else settings.opening_hand,
        turn_limit=settings.turn_limit or usual.turn_limit,
    )


def _card_list(folder: Path) -> CardList | None:
    """The one list that has cards in it. A template that nobody has filled in has none."""
    lists = {path: _filled_in(path) for path in card_files(folder)}
    filled = {path: cards for path, cards in lists.items() if cards}
    if len(filled) > 1:
        raise Place(str(folder)).error("club-two-lists", files=tuple(path.name for path in filled))
    return next(iter(filled.values()), None)


def _filled_in(path: Path) -> CardList | None:
    try:
        cards = read_card_list(content_of(path, _LARGEST_FILE), str(path))
    except InputError as error:
        if error.cause.key == "list-no-cards":
            return None
        raise
    own = {id: design for id, design in cards.designs.items() if not is_example(design)}
    return replace(cards, designs=own) if own else None


def _with_confirmations(designs: dict[str, Design], stored: Stored) -> dict[str, Design]:
    """A confirmation lapses when the card's printed text changes."""
    cards = dict(designs)
    for card_id, (printed, wording) in stored.confirmations.items():
        if (card := cards.get(card_id)) and not card.understood and card.printed == printed:
            cards[card_id] = replace(card, abilities=read_wording(wording))
    return cards


def _decks(
    settings: _Settings, cards: dict[str, Design], document: Document
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Until the club lists its decks, each player has one of every card that can be followed."""
    if settings.decks is None:
        every = tuple(card.id for card in cards.values() if card.understood)
        return every, every
    known = {name.casefold(): c.id for c in cards.values() for name in (c.name.it, c.name.en, c.id)}
    decks: dict[str, list[str]] = {"red": [], "blue": []}
    for side, deck in decks.items():
        for index, name in enumerate(getattr(settings.decks, side)):
            place, card_id = document.place("decks", side, index), known.get(name.casefold())
            if card_id is None:
                raise place.error("file-unknown-card", card=quoted(name), hint=hint(name, known))
            if card_id in deck:
                raise place.error("file-card-twice", card=cards[card_id])
            deck.append(card_id)
    return tuple(decks["red"]), tuple(decks["blue"])


def check_decks(folder: Path, cards: dict[str, Design]) -> None:
    """Raises `InputError` if the decks in the settings could not be made from these cards."""
    document = Document.read(folder / SETTINGS)
    _decks(validated(_Settings, document), cards, document)


def holds_cards(path: Path) -> bool:
    """False only for a template that nobody has filled in."""
    try:
        return _filled_in(path) is not None
    except InputError:
        return True


def _rules_text(folder: Path) -> dict[int, str]:
    files = _files(folder, _RULES_STEMS, (".txt",))
    if len(files) > 1:
        raise Place(str(folder)).error("club-two-texts", files=tuple(path.name for path in files))
    return read_rules_text(content_of(files[0], _LARGEST_FILE), str(files[0])) if files else {}
