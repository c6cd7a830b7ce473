"""The squares of the track, and what stands on them."""

from functools import lru_cache

from lifitutor._app.common.text import Json, ui
from lifitutor._app.table.cards import card_key, wording_of
from lifitutor._app.table.spotlight import Spotlight
from lifitutor._club.model import Club
from lifitutor._game.board import Board
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._words import Lang


def square_views(club: Club, state: State, spotlight: Spotlight, lang: Lang) -> list[Json]:
    squares: list[Json] = [
        square | {"tokens": []} | spotlight.on(square["number"] in spotlight.squares)
        for square in _empty_squares(club, state.setup.board, lang)
    ]
    for placed in state.field:
        squares[placed.square - 1]["tokens"].append(card_key(placed.card))
    for placed in state.traps:
        squares[placed.square - 1]["trap"] = card_key(placed.card)
    if spotlight.ghost:
        card, number = spotlight.ghost
        if state.setup.board.has(number) and card in state.cards_of(card.owner):
            squares[number - 1]["ghost"] = card_key(card)
    return squares


@lru_cache(maxsize=64)
def _empty_squares(club: Club, board: Board, lang: Lang) -> tuple[Json, ...]:
    return tuple(_empty_square(club, board, number, lang) for number in range(1, board.squares + 1))


def _empty_square(club: Club, board: Board, number: int, lang: Lang) -> Json:
    half, ability = board.half_of(number), board.special_at(number)
    sort, symbol, texts = "plain", None, []
    if number in board.towers:
        sort, symbol = "tower", "tower"
    elif ability:
        sort, symbol = "special", ability.effects[0].verb.square_symbol
    elif number in map(board.first_square, Side):
        sort, symbol = "first", "banner"
    if ability:
        texts.append(ui(lang, "square_does", wording=wording_of((ability,), lang).rstrip(".")))
    name, title = ui(lang, "square", number=number), ui(lang, f"square-{sort}", side=half)
    return {
        "number": number,
        "half": half.value,
        "sort": sort,
        "symbol": symbol,
        "label": " ".join([f"{name}: {title}.", *texts]),
        "note": {
            "kicker": name,
            "title": title,
            "texts": [[text] for text in texts],
            "aside": None
            if sort == "plain" or club.owns_board(board)
            else [ui(lang, "board_made_up")],
        },
    }
