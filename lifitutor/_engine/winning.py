"""How a game is won. The rules do not say, so all of it is assumed until a club decides."""

from lifitutor._engine import zones
from lifitutor._engine.log import Log, Objection, refuse
from lifitutor._game.events import Ruling, assumed
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Enter
from lifitutor._game.values import replace
from lifitutor.actions import DeclareWinner


def win(state: State, side: Side, how: Ruling, log: Log) -> State:
    for playing in state.red.playing + state.blue.playing:
        state = zones.bury_if_playing(state, playing)
    *_, phase = state.phase, *(task.phase for task in state.agenda if isinstance(task, Enter))
    state = replace(state, over=True, winner=side, phase=phase, agenda=(), battle=None)
    log.cite(state, how)
    return state


def by_position(state: State, log: Log) -> State:
    """The ways to win that are read off the board, once nothing is pending."""
    option, board = state.setup.house_rules.victory, state.setup.board
    for side in (state.turn, state.turn.other):
        held = {placed.square for placed in state.field if placed.card.owner is side}
        if option == "reach":
            won = board.first_square(side.other) in held
        else:
            towers = [tower for tower in board.towers if board.half_of(tower) is not side]
            won = option == "enemy_towers" and bool(towers)
            won = won and all(t in held and not state.enemies_on(t, side) for t in towers)
        if won:
            return win(state, side, assumed("winning", f"move-wins-{option}", side=side), log)
    return state


def declaration_objection(state: State, action: DeclareWinner) -> Objection | None:
    if state.setup.house_rules.victory != "declared" or action.winner is None:
        return refuse(assumed("winning", "move-wins-not-by-saying"))
    return None


def declare(state: State, action: DeclareWinner, log: Log) -> State:
    assert action.winner is not None
    return win(
        state, action.winner, assumed("winning", "move-wins-declared", side=action.winner), log
    )
