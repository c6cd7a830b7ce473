"""The turn's move, by the numbered dice."""

from lifitutor._engine import paths, phases, whereabouts, zones
from lifitutor._engine.log import Log, Objection, refuse
from lifitutor._game.events import assumed
from lifitutor._game.grounds import by_clause
from lifitutor._game.phases import BATTLE, MOVE
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort, Enter, Window
from lifitutor._game.values import replace
from lifitutor.actions import Move, RollDice

_TO_BATTLE = Enter(BATTLE)
_BY_THE_DICE = by_clause("9d")


def _dice_objection(state: State, action: Move | RollDice) -> Objection | None:
    if found := phases.phase_objection(state, action.by, MOVE):
        if state.so_far.moved and action.by is state.turn:
            return refuse(*found.grounds, assumed("phases", "move-one-a-turn", side=action.by))
        return found
    sides = max(state.setup.dice.numbered)
    if not action.dice or min(action.dice) < 1 or max(action.dice) > sides:
        return refuse(assumed("moving", "move-no-such-dice", count=sides))
    return None


def roll_objection(state: State, action: RollDice) -> Objection | None:
    if found := _dice_objection(state, action):
        return found
    if state.so_far.dice:
        return refuse(assumed("moving", "move-dice-stand", dice=state.so_far.dice))
    return None


def roll(state: State, action: RollDice, log: Log) -> State:
    state = replace(state, phase=MOVE).with_so_far(dice=action.dice)
    told = {"side": action.by, "dice": action.dice, "count": sum(action.dice)}
    log.note(state, _BY_THE_DICE, "move-rolled", **told)
    if paths.someone_who_can_move(state) is None:
        state = replace(state, phase=BATTLE).with_so_far(moved=True)
        log.cite(state, assumed("moving", "move-lost", side=action.by, count=sum(action.dice)))
    return state


def objection(state: State, action: Move) -> Objection | None:
    card = action.card
    if found := _dice_objection(state, action) or whereabouts.not_on_board(state, action.by, card):
        return found
    thrown = state.so_far.dice
    if thrown and thrown != action.dice and sorted(thrown) != sorted(action.dice):
        return refuse(assumed("moving", "move-dice-stand", dice=thrown))
    origin = state.square_of(card)
    assert origin is not None
    grounds = paths.travel_objection(state, card, origin, sum(action.dice))
    return refuse(*grounds) if grounds else None


def announce(state: State, action: Move, log: Log) -> State:
    side, steps = action.by, sum(action.dice)
    state = replace(state, phase=MOVE, serial=state.serial + 1)
    log.serial = state.serial
    deed = Deed(state.serial, DeedSort.MOVE, side, action.card, steps=steps)
    state = state.with_so_far(dice=action.dice, moved=True)
    state = state.push(Window(side, deed), zones.AFTERMATH, _TO_BATTLE)
    told = {"side": side, "card": action.card, "dice": action.dice, "count": steps}
    log.note(state, _BY_THE_DICE, "move-announced", **told)
    return state


def resolve(state: State, deed: Deed, log: Log) -> State:
    card = deed.card
    assert card is not None
    origin = state.square_of(card)
    grounds = () if origin is None else paths.travel_objection(state, card, origin, deed.steps)
    if origin is None or grounds:
        log.cite(state, *grounds, assumed("answers", "move-foiled", card=card))
        return state
    return paths.travel(state, card, deed.steps, _BY_THE_DICE, log, by_dice=True)
