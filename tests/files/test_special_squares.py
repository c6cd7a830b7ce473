"""A special square's text is read as no card's."""

import pytest

from lifitutor._files.board import BoardSpec, board_of, board_spec
from lifitutor._files.documents import Document
from lifitutor._files.errors import InputError
from lifitutor._game.abilities import Scope

DOCUMENT = Document.parse(b"board: {}", "club.yaml")


def square(text):
    board = board_of(BoardSpec(squares=9, special={5: text}), DOCUMENT)
    assert board_of(board_spec(board), DOCUMENT) == board
    return dict(board.special)[5]


def test_this_mercenary_is_the_one_that_landed():
    (effect,) = square("sposta questo mercenario sulla prima casella").effects
    assert effect.target.scope is Scope.THIS


@pytest.mark.parametrize(
    ("text", "verb"),
    [
        ("se hai meno mercenari dell'avversario, pesca una carta", "if"),
        ("puoi bandire un mercenario", "may"),
        ("puoi pescare una carta", "draw"),  # as in release 1.0.0
    ],
)
def test_neither_a_condition_nor_a_choice_is_lost(text, verb):
    assert [effect.verb for effect in square(text).effects] == [verb]


@pytest.mark.parametrize(
    "text", ["una volta per partita: pesca 1 carta", "cancella 1 lifo: pesca 1 carta"]
)
def test_what_a_square_could_not_heed_is_refused(text):
    with pytest.raises(InputError, match="special square"):
        square(text)
