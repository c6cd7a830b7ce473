"""How a game is won. The rules do not say, so all of it is assumed until a club decides."""

from lifitutor._engine import zones
from lifitutor._engine.log import Grounds, Log, Objection, refuse
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed
from lifitutor._game.grounds import by_assumption
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Enter
from lifitutor._game.values import replace
from lifitutor._words import Message
from lifitutor.actions import DeclareWinner


def _win(state: State, side: Side, how: Ruling, log: Log) -> State:
    for playing in state.red.playing + state.blue.playing:
        state = zones.bury_if_playing(state, playing)
    *_, phase = state.phase, *(task.phase for task in state.agenda if isinstance(task, Enter))
    state = replace(state, over=True, winner=side, phase=phase, agenda=(), battle=None)
    log.cite(state, how)
    return state


def is_declared(state: State) -> bool:
    """Whether it is for the players to say who has won."""
    return state.setup.house_rules.victory == "declared"


def towers_to_take(state: State, side: Side) -> list[int]:
    """The towers that win the game for this player, if any do."""
    board = state.setup.board
    if state.setup.house_rules.victory != "enemy_towers":
        return []
    return [tower for tower in board.towers if board.half_of(tower) is not side]


def end_of_track(state: State, card: Card) -> Grounds:
    """Why a mercenary on the enemy's first square can go no further, unless that is how to win."""
    if state.setup.house_rules.victory == "pass_through":
        return ()
    return (assumed("winning", "move-end-of-track", card=card),)


def tell_end_reached(state: State, card: Card, log: Log) -> None:
    if state.setup.house_rules.victory != "reach":
        log.note(state, by_assumption("winning"), "move-not-won-yet", card=card)


def pass_through(state: State, card: Card, log: Log) -> State:
    return _win(state, card.owner, assumed("winning", "move-wins", card=card, side=card.owner), log)


def by_card(state: State, side: Side, source: Card | Message, log: Log) -> State:
    return _win(state, side, assumed("winning", "board-wins", source=source, side=side), log)


def by_position(state: State, log: Log) -> State:
    """The ways to win that are read off the board, once nothing is pending."""
    option, board = state.setup.house_rules.victory, state.setup.board
    if option == "pass_through" or state.over:
        return state
    for side in (state.turn, state.turn.other):
        held = {placed.square for placed in state.field if placed.card.owner is side}
        if option == "reach":
            won = board.first_square(side.other) in held
        else:
            towers = towers_to_take(state, side)
            won = bool(towers) and all(t in held and not state.enemies_on(t, side) for t in towers)
        if won:
            return _win(state, side, assumed("winning", f"move-wins-{option}", side=side), log)
    return state


def declaration_objection(state: State, action: DeclareWinner) -> Objection | None:
    if not is_declared(state) or action.winner is None:
        return refuse(assumed("winning", "move-wins-not-by-saying"))
    return None


def declare(state: State, action: DeclareWinner, log: Log) -> State:
    assert action.winner is not None
    return _win(
        state, action.winner, assumed("winning", "move-wins-declared", side=action.winner), log
    )
