"""A board and a game in words, as a club has given them."""

from lifitutor._files.board import stretches_of
from lifitutor._game.board import Board
from lifitutor._game.game import Addend, Formula, Game, Victory
from lifitutor._game.sides import Side
from lifitutor._words import Message


def route_words(board: Board, side: Side) -> Message:
    stretches = ", ".join(stretches_of(board.route(side)))
    return Message("game-say-route", {"side": side, "stretches": stretches})


def ground_words(board: Board) -> list[Message]:
    homes = {side.value: ", ".join(stretches_of(sorted(board.home(side)))) or "–" for side in Side}
    return [*(route_words(board, side) for side in Side), Message("game-say-homes", homes)]


def board_words(board: Board) -> list[Message]:
    """But for what its special squares do."""
    return [
        Message("game-say-squares", {"count": board.squares}),
        *ground_words(board),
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


def game_words(game: Game, usual: Game) -> list[Message]:
    """What differs from the `usual` one."""
    told = []
    if game.hand_limit != usual.hand_limit:
        told.append(Message("rulebook-say-hand-limit", {"count": game.hand_limit}))
    if game.battle != usual.battle:
        told.append(
            battle_words(game.battle) if game.battle else Message("rulebook-say-our-battle")
        )
    if game.victory != usual.victory:
        ours = Message("rulebook-say-our-victory")
        told.append(victory_words(game.victory) if game.victory else ours)
    added = [rule for rule in game.rules if rule.is_followed and rule not in usual.rules]
    told += [Message("rulebook-say-rule", {"rule": r.number, "text": r.text}) for r in added]
    if left := tuple(r.number for r in usual.rules if r.is_followed and r not in game.rules):
        told.append(Message("rulebook-say-without", {"rules": left}))
    return told
