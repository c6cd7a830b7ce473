"""A board, a battle count and a victory in words, as a club has given them."""

from lifitutor._files.board import stretches_of
from lifitutor._game.board import Board
from lifitutor._game.game import Addend, Formula, Victory
from lifitutor._game.sides import Side
from lifitutor._words import Message


def route_words(board: Board, side: Side) -> Message:
    stretches = ", ".join(stretches_of(board.route(side)))
    return Message("game-say-route", {"side": side, "stretches": stretches})


def board_words(board: Board) -> list[Message]:
    """But for what its special squares do."""
    homes = {side.value: ", ".join(stretches_of(sorted(board.home(side)))) or "–" for side in Side}
    return [
        Message("game-say-squares", {"count": board.squares}),
        *(route_words(board, side) for side in Side),
        Message("game-say-homes", homes),
        Message("game-say-towers", {"towers": board.towers}),
    ]


def _sum_words(addends: tuple[Addend, ...]) -> tuple[Message, ...]:
    counts = {addend: addends.count(addend) for addend in addends}
    return tuple(Message(f"game-say-{addend}", {"count": n}) for addend, n in counts.items())


def battle_words(formula: Formula) -> Message:
    sums = {"attacker": _sum_words(formula.attacker), "defender": _sum_words(formula.defender)}
    has_lifi = "lifi" in formula.attacker + formula.defender
    return Message("game-say-battle", {**sums, "count": formula.lifo if has_lifi else 0})


def victory_words(victory: Victory) -> Message:
    counts = {"arrive": victory.arrive, "towers": victory.towers, "fallen": victory.fallen}
    *others, last = (Message(f"game-say-win-{way}", {"count": n}) for way, n in counts.items() if n)
    for way in reversed(others):
        last = Message("game-say-or", {"first": way, "rest": last})
    return Message("game-say-victory", {"ways": last})
