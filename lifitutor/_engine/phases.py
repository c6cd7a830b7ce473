"""Rule 9: whose turn it is, and the order of the phases."""

from lifitutor._engine import fighters, paths
from lifitutor._engine.log import Grounds, Log, Objection, refuse
from lifitutor._game.events import Ruling, reading, written
from lifitutor._game.grounds import by_clause
from lifitutor._game.phases import BATTLE, END, PHASE_ORDER, THROW, Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Enter
from lifitutor._game.values import replace


def phase_objection(state: State, side: Side, phase: Phase) -> Objection | None:
    """Why this player may not now take an action that belongs to that phase."""
    if side is not state.turn:
        return refuse(written("9g", "turn-not-yours", side=side, active=state.turn))
    if state.phase is phase:
        return None
    if state.phase is THROW:
        return refuse(written("9a", "turn-throw-first", side=side))
    if PHASE_ORDER[state.phase] > PHASE_ORDER[phase]:
        return refuse(written("9g", "turn-phase-past", side=side, phase=phase, now=state.phase))
    return None


def skipped_battle(state: State) -> Ruling | None:
    if state.phase is END:
        return None
    for attacker, defender in fighters.possible_battles(state):
        key = f"turn-battle-{state.setup.readings.battle}"
        return reading(9, "battle", key, side=state.turn, card=attacker, enemy=defender)
    return None


def compulsory_move(state: State) -> Grounds:
    """Why the turn may not go past a move that could still be made."""
    if state.setup.readings.moving == "optional" or state.phase in (BATTLE, END):
        return ()
    if (mover := paths.someone_who_can_move(state)) is None:
        return ()
    return (reading(9, "moving", "turn-move-compulsory", side=state.turn, card=mover),)


def enter(state: State, task: Enter, log: Log) -> State:
    state = replace(state, phase=task.phase)
    more = (
        task.phase is END
        and state.is_attentive
        and (fighters.possible_battles(state) or state.so_far.moves > 1)
    )
    key = "board-on-to-more" if more else f"turn-on-to-{task.phase}"
    log.note(state, by_clause("9g"), key, side=state.turn)
    return state
