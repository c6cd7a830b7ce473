"""The squares of the board, and what stands on them."""

from collections.abc import Sequence
from functools import lru_cache

from lifitutor._app.common.text import ui
from lifitutor._app.common.views import Note, Prose
from lifitutor._app.table.cards import card_key, wording_of
from lifitutor._app.table.spotlight import Lightable, Spotlight
from lifitutor._club.model import Club
from lifitutor._game.board import Board
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._words import Lang


class SquareView(Lightable):
    """`tokens`, `trap` and `ghost` are the keys of cards. `starts` and `ends` are of routes, where
    a track would not lead one to expect them."""

    number: int
    half: Side | None
    sort: str
    symbol: str | None
    label: str
    note: Note
    tokens: list[str]
    trap: str | None = None
    ghost: str | None = None
    starts: Sequence[Side] = ()
    ends: Sequence[Side] = ()


def square_views(club: Club, state: State, spotlight: Spotlight, lang: Lang) -> list[SquareView]:
    squares = {
        square.number: spotlight.on(square, square.number in spotlight.squares)
        for square in _empty_squares(club, state.setup.board, lang)
    }
    for placed in state.field:
        square = squares[placed.square]
        squares[placed.square] = replace(square, tokens=[*square.tokens, card_key(placed.card)])
    for placed in state.traps:
        squares[placed.square] = replace(squares[placed.square], trap=card_key(placed.card))
    if spotlight.ghost:
        card, number = spotlight.ghost
        if number in squares and card in state.cards_of(card.owner):
            squares[number] = replace(squares[number], ghost=card_key(card))
    return list(squares.values())


@lru_cache(maxsize=64)
def _empty_squares(club: Club, board: Board, lang: Lang) -> tuple[SquareView, ...]:
    return tuple(_empty_square(club, board, number, lang) for number in range(1, board.squares + 1))


def _empty_square(club: Club, board: Board, number: int, lang: Lang) -> SquareView:
    half, ability = board.half_of(number), board.special_at(number)
    sort, symbol, texts = "plain", None, []
    starts = [side for side in Side if board.first_square(side) == number]
    if number in board.towers:
        sort, symbol = "tower", "tower"
    elif ability:
        sort, symbol = "special", ability.effects[0].verb.square_symbol
    elif starts:
        sort, symbol = "first", "banner"
    if ability:
        texts.append(ui(lang, "square_does", wording=wording_of((ability,), lang).rstrip(".")))
    ends = [side for side in Side if board.routes and board.last_square(side) == number]
    whose = tuple(starts) if sort == "first" else half
    title = ui(lang, f"square-{sort if whose or sort == 'special' else 'neutral'}", side=whose)
    texts += [ui(lang, "square_ends", side=side) for side in ends]
    texts += [ui(lang, "square_starts", side=side) for side in starts if sort == "special"]
    name = ui(lang, "square", number=number)
    aside: Prose = [] if sort == "plain" or club.owns_board(board) else [ui(lang, "board_made_up")]
    note = Note(title, kicker=name, texts=[[text] for text in texts], aside=aside or None)
    label = " ".join([f"{name}: {title}.", *texts])
    starts = starts if board.routes or board.homes else []
    return SquareView(number, half, sort, symbol, label, note, [], starts=starts, ends=ends)
