"""The same game seen from the other end: the colours swapped, and the track turned round."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import asdict

from lifitutor import Side, State
from lifitutor._game.abilities import Ability, Effect, parts_of
from lifitutor._game.board import Board
from lifitutor._game.cards import Card
from lifitutor._game.setup import Setup
from lifitutor._game.tasks import Aftermath, Fire, Prompt
from lifitutor._game.terms import Spot, Trait
from lifitutor._game.values import replace

SQUARE_FIELDS = {"square", "origin", "former", "squares_fired", "squares_annulled"}


def can_be_mirrored(state):
    """The middle square of an odd track is Blue's, and a loop's history, the answers given in an
    effect, added rules and the squares that cards name are not worth turning."""
    in_chain = any(isinstance(task, Aftermath | Fire) and task.lineage for task in state.agenda)
    in_effect = any(isinstance(task, Prompt) for task in state.agenda)
    cards = state.cards_of(Side.RED) + state.cards_of(Side.BLUE)
    numbered = any(map(_names_a_square, cards)) or _names_a_square(state.setup.board)
    board = state.setup.board
    is_even = board.routes or board.squares % 2 == 0
    return is_even and not (in_chain or in_effect or numbered or state.rule_cards)


@lru_cache(256)
def _names_a_square(card_or_board):
    return any(part is Spot.NUMBERED or part is Trait.SQUARE for part in parts_of(card_or_board))


@lru_cache(4)
def _setup(setup):
    board, last = setup.board, setup.board.squares + 1
    towers = tuple(sorted(last - tower for tower in board.towers))
    special = tuple((last - square, ability) for square, ability in reversed(board.special))
    routes, homes = (
        pair and tuple(tuple(last - square for square in side) for side in reversed(pair))
        for pair in (board.routes, board.homes)
    )
    return replace(setup, board=Board(board.squares, towers, special, routes, homes))


def mirrored(value, squares, is_square=False):
    sort = type(value)
    if sort is Card:
        return value.owned_by(value.owner.other)
    if sort is Side:
        return value.other
    if sort in (tuple, frozenset):
        return sort([mirrored(item, squares, is_square) for item in value])
    if sort is Setup:
        return _setup(value)
    if is_square and value is not None:
        return squares + 1 - value if 1 <= value <= squares else value
    if sort in (Ability, Effect) or not isinstance(value, Struct):
        return value
    fields = {n: mirrored(v, squares, n in SQUARE_FIELDS) for n, v in asdict(value).items()}
    if sort is State:
        fields["red"], fields["blue"] = fields["blue"], fields["red"]
    return sort(**fields)
