"""Writes a table as a scenario and plays it, making the choices that the dispute leaves open."""

from collections.abc import Mapping
from typing import Any

from lifitutor._engine import battle_count, possible_answers
from lifitutor._engine.asking import CHANCE
from lifitutor._files.board import board_spec
from lifitutor._files.cards import card_spec
from lifitutor._files.documents import Document
from lifitutor._files.game_set import dice_spec
from lifitutor._game.cards import Card, Design
from lifitutor._game.setup import GameSet, Setup
from lifitutor._game.state import State
from lifitutor._game.tasks import AskBattleDice, AskBattleWinner
from lifitutor._judge.disputes.claims import Played
from lifitutor._judge.disputes.table import Move, NotFollowedError, Table
from lifitutor._scenario.loading import scenario_of
from lifitutor._scenario.model import Line, PlayedStep
from lifitutor._scenario.runner import played_in_turn
from lifitutor._scenario.writing import entry_for

Data = dict[str, Any]

_MOST_CHOICES = 12


def play(table: Table) -> Played:
    """Leaves the table with the entries that were added or dropped."""
    disputed = table.disputed or table.steps[-1]
    for _ in range(_MOST_CHOICES):
        steps, is_whole = _played(table)
        if is_whole:
            places = ((at, entry) for move, at, entry in table.moves() if move is disputed)
            return Played(steps, *next(places, (len(steps), None)))
        _mend(table, table.steps[len(steps) - 1], steps[-1])
    raise NotFollowedError


def _played(table: Table) -> tuple[tuple[PlayedStep, ...], bool]:
    """Up to the first step that cannot be played as written."""
    data = scenario_data(table, table.setup, table.designs)
    box = GameSet(table.setup, table.designs, ((), ()))
    scenario, steps = scenario_of(Document("dispute", data), box=box), []
    for played, fault in played_in_turn(Line(scenario.start, scenario.steps)):
        steps.append(played)
        if fault:
            return tuple(steps), False
    return tuple(steps), True


def _mend(table: Table, step: Move, played: PlayedStep) -> None:
    entries, taken = step.setdefault("then", []), len(played.entries)
    if played.after.question:
        entries.insert(taken, _choice(table, played.after, played.before))
    elif taken < len(entries):
        del entries[taken]
    else:
        raise NotFollowedError


def _choice(table: Table, state: State, before: State) -> Move:
    question = state.question
    assert question is not None
    if isinstance(question, AskBattleDice) and state.battle:
        attacker, highest = state.battle.attacker.owner, max(table.setup.dice.numbered)
        rolls = zip((attacker, attacker.other), battle_count.formula(state).dice, strict=True)
        return {
            "roll": [1 if side is table.loser else highest for side, n in rolls for _ in range(n)]
        }
    if isinstance(question, AskBattleWinner):
        return {"winner": table.loser.other}
    if preferred := table.preferred.pop(type(question), None):
        return {"by": question.by, **preferred}
    if isinstance(question, CHANCE):
        raise NotFollowedError
    answer = entry_for(next(possible_answers(state)), state, before.turn)
    return {**answer.written(), "by": question.by}


def scenario_data(table: Table, usual: Setup, known: Mapping[str, Design]) -> Data:
    """With whatever of its board, dice and cards is not `usual` or `known`."""
    data: Data = {"format": 1}
    if table.special_squares or table.board != usual.board:
        board = board_spec(table.board).written()
        special = {**board.get("special", {}), **table.special_squares}
        data["board"] = board | {"special": {str(n): text for n, text in special.items()}}
    if table.setup.dice != usual.dice:
        data["dice"] = dice_spec(table.setup.dice).written()
    if own := {id: each for id, each in table.designs.items() if known.get(id) != each}:
        data["cards"] = {id: card_spec(design).written() for id, design in own.items()}
    sides = {side.value: parts for side, parts in table.sides.items()}
    data["position"] = {"turn": table.turn.value, "phase": table.phase, **sides}
    held = [{id for part in parts.values() for id in part} for parts in table.sides.values()]
    return data | {"steps": _written(table.steps, held[0] & held[1])}


def _written(value: Any, twins: set[str]) -> Any:
    """`twins` are the ids of the cards that both players have."""
    if isinstance(value, Card):
        return repr(value) if value.id in twins else value.id
    if isinstance(value, dict):
        return {key: _written(item, twins) for key, item in value.items() if item != []}
    if isinstance(value, list | tuple):
        return [_written(item, twins) for item in value]
    return str(value) if isinstance(value, str) else value
