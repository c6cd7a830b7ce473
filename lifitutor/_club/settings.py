"""A club's club.yaml: its name, board, game, dice, decks and readings."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from lifitutor._club.decisions import decisions_for
from lifitutor._club.model import Decision
from lifitutor._club.photo import PhotoSpec
from lifitutor._files.board import BoardSpec, board_of
from lifitutor._files.card_list_words import slug
from lifitutor._files.decoding import tidied
from lifitutor._files.documents import Document
from lifitutor._files.errors import hint, quoted
from lifitutor._files.game import GameSpec, check_can_be_won, club_rules, game_of
from lifitutor._files.game_set import DiceSpec, starter_set
from lifitutor._files.models import ONE_OR_MANY, Count, Model, Number, Word, validated
from lifitutor._files.switches import switched
from lifitutor._files.web_address import LONGEST_ADDRESS, site_address
from lifitutor._game.cards import Design
from lifitutor._game.rules import RULES
from lifitutor._game.setup import Setup
from lifitutor._game.values import replace
from lifitutor._words import ExplainedError

SETTINGS = "club.yaml"

Deck = tuple[str, ...]
_Names = Annotated[tuple[Word, ...], ONE_OR_MANY]


class _DecksSpec(Model):
    red: _Names
    blue: _Names


class SettingsSpec(Model):
    format: Number = 1
    name: Word = ""
    address: Word = ""
    board: BoardSpec | None = None
    game: GameSpec | None = None
    dice: DiceSpec | None = None
    opening_hand: Count | None = None
    turn_limit: Annotated[Number, Field(ge=1, le=10_000)] | None = None
    decks: _DecksSpec | None = None
    photo: PhotoSpec | None = None
    readings: dict[Word, Word] = Field(default={})


class Settings:
    """Any fault is raised as an `InputError`, with its line."""

    def __init__(self, folder: Path, draft: Document | None = None) -> None:
        """A `draft` is read in place of the folder's file."""
        if not (draft or (folder / SETTINGS).is_file()):
            raise ExplainedError("club-no-folder", folder=str(folder), file=SETTINGS)
        self._document = draft or Document.read(folder / SETTINGS)
        self._spec = validated(SettingsSpec, self._document)
        self.name = tidied(self._spec.name) or folder.resolve().name
        self.address = self._address()

    def _address(self) -> str:
        """As it is copied from a browser's bar, which may leave out "https://" and the last "/"."""
        if not (text := self._spec.address.strip()):
            return ""
        if not (address := site_address(text if "://" in text else f"https://{text}")):
            told = {"value": quoted(text), "most": LONGEST_ADDRESS}
            raise self._document.place("address").error("pocket-bad-address", **told)
        return address if address.endswith(("/", ".html")) else f"{address}/"

    @property
    def supplied(self) -> frozenset[str]:
        return frozenset(part for part in ("board", "dice", "decks") if getattr(self._spec, part))

    @property
    def data(self) -> dict[str, Any]:
        """In the standard spelling, with only what the file says."""
        return self._spec.model_dump(mode="json", exclude_defaults=True)

    @property
    def photo(self) -> PhotoSpec | None:
        return self._spec.photo

    @property
    def rules_text(self) -> dict[int, str]:
        return (self._spec.game and self._spec.game.rules) or {}

    def setup(self, rules_text: Mapping[int, str]) -> Setup:
        """Before any decision. A rule that stays text is no part of it."""
        spec, usual = self._spec, starter_set().setup
        board = board_of(spec.board, self._document, usual.board) if spec.board else usual.board
        game = game_of(spec.game, self._document, usual.game) if spec.game else usual.game
        check_can_be_won(game, board, self._document)
        rules = (
            rule for rule in club_rules(rules_text) if rule.is_followed or rule.number in RULES
        )
        return replace(
            usual.playing(replace(game, rules=tuple(rules))),
            board=board,
            dice=spec.dice.dice if spec.dice else usual.dice,
            opening_hand=usual.opening_hand if spec.opening_hand is None else spec.opening_hand,
            turn_limit=spec.turn_limit or usual.turn_limit,
        )

    def decisions(self) -> list[Decision]:
        for switch, option in self._spec.readings.items():
            switched(starter_set().setup, switch, option, self._document.place("readings", switch))
        return decisions_for(self._spec.readings)

    def decks(self, cards: Mapping[str, Design]) -> tuple[Deck, Deck]:
        """Until the club lists its decks, each player has every card that can be followed."""
        if self._spec.decks is None:
            return every_card_each(cards) if cards else starter_set().decks
        known = _by_name(cards or starter_set().designs)
        red, blue = self._spec.decks.red, self._spec.decks.blue
        return self._deck("red", red, known), self._deck("blue", blue, known)

    def _deck(self, side: str, names: tuple[str, ...], known: dict[str, Design]) -> Deck:
        deck: dict[str, Design] = {}
        for index, name in enumerate(names):
            place = self._document.place("decks", side, index)
            # What follows a `#` is a comment, unless a card has it in its name.
            card = _named(name, known) or _named(name.partition(" #")[0], known)
            if card is None:
                raise place.error("file-unknown-card", card=quoted(name), hint=hint(name, known))
            if card.id in deck:
                raise place.error("file-card-twice", card=card)
            deck[card.id] = card
        return tuple(deck)


def every_card_each(cards: Mapping[str, Design]) -> tuple[Deck, Deck]:
    every = tuple(card.id for card in cards.values() if card.understood)
    return every, every


def _named(name: str, known: dict[str, Design]) -> Design | None:
    return known.get(tidied(name).casefold()) or known.get(slug(name))


def _by_name(cards: Mapping[str, Design]) -> dict[str, Design]:
    """A name counts before another card's id. The id that is made from a name also finds the card
    where a spreadsheet has curled its apostrophe."""
    by_id = {card.id.casefold(): card for card in cards.values()}
    return by_id | {name.casefold(): c for c in cards.values() for name in (c.name.en, c.name.it)}
