"""Which function judges each action at each moment, and which one runs each task."""

from collections.abc import Callable
from types import NoneType
from typing import Any, NoReturn

from lifitutor import actions as do
from lifitutor._engine import (
    asking,
    battle,
    battle_result,
    control,
    deck_rules,
    declaring,
    destruction,
    discarding,
    drawing,
    durations,
    effects,
    hand_faces,
    instead,
    kept_lifi,
    landing,
    meantime,
    moments,
    moving,
    occasions,
    phases,
    powers,
    prophecies,
    sacrificing,
    summoning,
    throwing,
    towers,
    triggers,
    turn_end,
    upkeep,
    winning,
)
from lifitutor._engine.log import Log, Objection, asked
from lifitutor._game import tasks
from lifitutor._game.state import State
from lifitutor._game.tasks import DeedSort

Check = Callable[[State, Any], Objection | None]
Apply = Callable[[State, Any, Log], State]


def _resolve_lifo(state: State, deed: tasks.Deed, log: Log) -> State:
    return (throwing.resolve_reroll if deed.reroll else kept_lifi.resolve)(state, deed, log)


_RESOLVE: dict[DeedSort, Callable[[State, tasks.Deed, Log], State]] = {
    DeedSort.PROPHECY: prophecies.resolve,
    DeedSort.POWER: effects.resolve,
    DeedSort.TRAP: effects.resolve,
    DeedSort.SQUARE: effects.resolve,
    DeedSort.SUMMON: summoning.resolve,
    DeedSort.THROW: throwing.resolve,
    DeedSort.MOVE: moving.resolve,
    DeedSort.BATTLE: battle_result.resolve,
    DeedSort.LIFO: _resolve_lifo,
    DeedSort.MOMENT: lambda state, deed, log: state,
}


def _doom(state: State, task: tasks.Doom, log: Log) -> State:
    carry_out = battle_result.bury_losers if task.fighters else destruction.carry_out
    return instead.next_try(state, task) or carry_out(state, task, log)


def _no_objection(state: State, action: do.Action) -> None:
    return None


def never_allowed(state: State, action: do.Action, log: Log) -> NoReturn:
    raise AssertionError(f"{action} is always refused")


def _close_window(state: State, action: do.Pass, log: Log) -> State:
    state, deed = meantime.what_is_left(state.pop(), asked(state, tasks.Window).deed, log)
    return _RESOLVE[deed.sort](state, deed, log) if deed else state


_ALSO_AS_ANSWERS: dict[type, tuple[Check, Apply]] = {
    do.Play: (prophecies.objection, prophecies.play),
    do.UsePower: (powers.objection, powers.use),
    do.UseLifo: (kept_lifi.objection, kept_lifi.use),
    do.UseAggression: (battle.aggression_objection, battle.use_aggression),
    do.Reroll: (throwing.reroll_objection, throwing.reroll),
    do.Mix: (deck_rules.mix_objection, never_allowed),
}

# By the sort of the open question, then by the sort of action.
JUDGES: dict[type, dict[type, tuple[Check, Apply]]] = {
    NoneType: {
        **_ALSO_AS_ANSWERS,
        do.Throw: (throwing.objection, throwing.throw),
        do.Summon: (summoning.objection, summoning.summon),
        do.RollDice: (moving.roll_objection, moving.roll),
        do.Move: (moving.objection, moving.announce),
        do.Attack: (battle.objection, battle.announce),
        do.EndTurn: (turn_end.objection, turn_end.declare),
        do.DeclareWinner: (winning.declaration_objection, winning.declare),
        do.Register: (deck_rules.register_objection, deck_rules.register),
    },
    tasks.Window: {**_ALSO_AS_ANSWERS, do.Pass: (_no_objection, _close_window)},
    tasks.AskTarget: {do.ChooseTarget: (declaring.target_objection, declaring.choose_target)},
    tasks.AskSquare: {do.ChooseSquare: (declaring.square_objection, declaring.choose_square)},
    tasks.AskFace: {do.ChooseFace: (declaring.face_objection, declaring.choose_face)},
    tasks.AskMover: {do.ChooseTarget: (kept_lifi.mover_objection, kept_lifi.choose_mover)},
    tasks.AskDiscard: {do.ChooseDiscard: (discarding.objection, discarding.choose)},
    tasks.AskSacrifice: {do.ChooseSacrifice: (sacrificing.objection, sacrificing.choose)},
    tasks.AskFromGrave: {do.ChooseTarget: (drawing.from_grave_objection, drawing.take_from_grave)},
    tasks.AskOccupy: {do.Occupy: (towers.occupy_objection, towers.occupy)},
    tasks.AskBattleDice: {do.RollDice: (battle_result.dice_objection, battle_result.add_dice)},
    tasks.AskBattleWinner: {do.DeclareWinner: (_no_objection, battle_result.declared)},
    tasks.AskToss: {do.Toss: (_no_objection, throwing.toss)},
    tasks.AskCopy: {do.CopyFace: (throwing.copy_objection, throwing.copy)},
    tasks.AskMultiply: {do.MultiplyFace: (throwing.multiply_objection, throwing.multiply)},
    tasks.AskDraw: {do.ChooseDraw: (hand_faces.draw_objection, hand_faces.draw)},
    tasks.AskSwap: {do.ChooseSwap: (hand_faces.swap_objection, hand_faces.swap)},
    tasks.AskSummon: {do.Summon: (summoning.by_lifo_objection, summoning.summon_by_lifo)},
    **{sort: {by: (asking.objection, asking.answer)} for sort, by in asking.ANSWERED_BY.items()},
}

RUN: dict[type, Apply] = {
    tasks.Declare: declaring.declare,
    tasks.Announce: occasions.announce,
    tasks.Perform: effects.perform,
    tasks.Discard: discarding.discard,
    tasks.Sacrifice: sacrificing.sacrifice,
    tasks.Bring: summoning.bring,
    tasks.Draw: drawing.draw,
    tasks.Fire: triggers.fire,
    tasks.Moment: moments.open_window,
    tasks.Aftermath: triggers.release,
    tasks.ForgetLoop: triggers.forget_loop,
    tasks.Land: landing.land,
    tasks.Vacate: towers.vacate,
    tasks.Enter: phases.enter,
    tasks.ContinueThrow: throwing.continue_throw,
    tasks.LoseChips: upkeep.lose_chips,
    tasks.CheckDice: moving.check_dice,
    tasks.Fight: battle.start,
    tasks.Doom: _doom,
    tasks.Conclude: durations.conclude,
    tasks.Detach: durations.detach,
    tasks.GiveBack: control.give_back,
    tasks.CutShort: turn_end.cut_short,
    tasks.EndOfTurn: turn_end.wind_up,
    tasks.HandLimit: turn_end.hand_limit,
    tasks.NextTurn: turn_end.next_turn,
}
