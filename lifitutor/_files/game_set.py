"""A folder that holds a whole game: its cards, decks, board and dice."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field, RootModel

from lifitutor._ahead import worked_out_ahead
from lifitutor._files.board import BoardSpec, board_of
from lifitutor._files.bundled import BUNDLED
from lifitutor._files.cards import CardSpec, DesignsOnDemand
from lifitutor._files.documents import Document
from lifitutor._files.errors import hint, quoted
from lifitutor._files.models import Count, Model, Number, Word, one_of, validated
from lifitutor._game.cards import Design
from lifitutor._game.lifi import Face
from lifitutor._game.setup import Dice, GameSet, Setup

FaceName = Annotated[Face, one_of(Face)]

_STARTERS = BUNDLED / "cards"
_THEMED = _STARTERS / "themed"


class DiceSpec(Model):
    lifi: tuple[Annotated[tuple[FaceName, ...], Field(min_length=1)], ...]
    numbered: Annotated[tuple[Annotated[Number, Field(ge=1, le=100)], ...], Field(min_length=1)]

    @property
    def dice(self) -> Dice:
        return Dice(self.lifi, self.numbered)


def dice_spec(dice: Dice) -> DiceSpec:
    return DiceSpec(lifi=dice.lifi, numbered=dice.numbered)


class _GameSpec(Model):
    format: Number = 1
    board: BoardSpec
    dice: DiceSpec
    opening_hand: Count
    turn_limit: Annotated[Number, Field(ge=1)]


class _DecksSpec(Model):
    red: tuple[Word, ...]
    blue: tuple[Word, ...]


def read_game_set(folder: Path) -> GameSet:
    return _with_decks(folder, _setup(folder), _designs(folder))


@cache
@worked_out_ahead
def starter_set() -> GameSet:
    """The cards, board and dice that were made up for teaching."""
    return _with_decks(_STARTERS, starter_setup(), starter_designs())


@cache
@worked_out_ahead
def themed_set() -> GameSet:
    """Two more decks for the starter board, whose cards show what a wording can say."""
    return _with_decks(_THEMED, starter_setup(), _designs(_THEMED))


@cache
@worked_out_ahead
def starter_setup() -> Setup:
    return _setup(_STARTERS)


@cache
@worked_out_ahead
def starter_designs() -> Mapping[str, Design]:
    """Quicker than `starter_set` for whoever needs only a few of the cards."""
    return _designs(_STARTERS)


def _setup(folder: Path) -> Setup:
    document = Document.read(folder / "game.yaml")
    game = validated(_GameSpec, document)
    return Setup(board_of(game.board, document), game.dice.dice, game.opening_hand, game.turn_limit)


def _designs(folder: Path) -> Mapping[str, Design]:
    document = Document.read(folder / "cards.yaml", italian=False)
    return DesignsOnDemand(validated(RootModel[dict[str, CardSpec]], document).root, document)


def _with_decks(folder: Path, setup: Setup, designs: Mapping[str, Design]) -> GameSet:
    document = Document.read(folder / "decks.yaml")
    decks = validated(_DecksSpec, document)
    for side, deck in (("red", decks.red), ("blue", decks.blue)):
        seen: set[str] = set()
        for index, card_id in enumerate(deck):
            place = document.place(side, index)
            if card_id not in designs:
                suggestion = hint(card_id, designs)
                raise place.error("file-unknown-card", card=quoted(card_id), hint=suggestion)
            if card_id in seen:
                raise place.error("file-card-twice", card=designs[card_id])
            seen.add(card_id)
    return GameSet(setup, dict(designs), (decks.red, decks.blue))
