"""A folder that holds a whole game: its cards, decks, board and dice."""

from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field, RootModel

from lifitutor.files.bundled import BUNDLED
from lifitutor.files.cards import BoardSpec, CardSpec, board_of, designs_of
from lifitutor.files.documents import Document
from lifitutor.files.errors import hint, quoted
from lifitutor.files.models import Count, Model, Number, Word, one_of, validated
from lifitutor.game.lifi import Face
from lifitutor.game.setup import Dice, GameSet, Setup

FaceName = Annotated[Face, one_of(Face)]


class DiceSpec(Model):
    lifi: tuple[Annotated[tuple[FaceName, ...], Field(min_length=1)], ...]
    numbered: Annotated[tuple[Annotated[Number, Field(ge=1, le=100)], ...], Field(min_length=1)]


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
    game_file, cards_file, decks_file = (
        Document.read(folder / f"{name}.yaml") for name in ("game", "cards", "decks")
    )
    game = validated(_GameSpec, game_file)
    designs = designs_of(validated(RootModel[dict[str, CardSpec]], cards_file).root, cards_file, ())
    decks = validated(_DecksSpec, decks_file)
    for side, deck in (("red", decks.red), ("blue", decks.blue)):
        for index, card_id in enumerate(deck):
            place = decks_file.place(side, index)
            if card_id not in designs:
                suggestion = hint(card_id, designs)
                raise place.error("file-unknown-card", card=quoted(card_id), hint=suggestion)
            if card_id in deck[:index]:
                raise place.error("file-card-twice", card=designs[card_id])
    dice = Dice(game.dice.lifi, game.dice.numbered)
    setup = Setup(board_of(game.board, game_file), dice, game.opening_hand, game.turn_limit)
    return GameSet(setup, designs, (decks.red, decks.blue))


@cache
def starter_set() -> GameSet:
    """The cards, board and dice that were made up for teaching."""
    return read_game_set(BUNDLED / "cards")
