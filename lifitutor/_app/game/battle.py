"""The step of the battle count."""

from typing import Any, Literal

from lifitutor._app.common.taps import Tap
from lifitutor._app.game.controls import Option, Options, Panel, StepView, stepper, whose_panel
from lifitutor._app.game.desk import Desk, Edit, words
from lifitutor._engine import battle_count
from lifitutor._files.game import LARGEST_COUNT, MOST_BATTLE_DICE
from lifitutor._game.game import Addend, Formula
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._rulebook.game_words import battle_words
from lifitutor._words import ExplainedError, Lang

Role = Literal["attacker", "defender"]

_ROLES: tuple[Role, ...] = ("attacker", "defender")
_SYMBOLS: dict[Addend, str] = {
    "attack": "attack",
    "defence": "defence",
    "aggression": "flame",
    "lifi": "die",
}


class CountAddend(Tap, tag="game_addend"):
    role: Role
    addend: Addend
    number: int


class SetLifoWorth(Tap, tag="game_lifo"):
    number: int


BattleTap = CountAddend | SetLifoWorth


def formula_in(desk: Desk) -> Formula:
    return battle_count.formula(State(desk.setup))


def battle_data(formula: Formula) -> dict[str, Any]:
    return {"attacker": [*formula.attacker], "defender": [*formula.defender], "lifo": formula.lifo}


def edit(desk: Desk, tap: BattleTap) -> Edit:
    formula = formula_in(desk)
    if isinstance(tap, SetLifoWorth):
        return Edit({"game.battle": battle_data(replace(formula, lifo=tap.number))})
    others = [each for each in getattr(formula, tap.role) if each != tap.addend]
    if not (addends := (*others, *[tap.addend] * min(tap.number, MOST_BATTLE_DICE))):
        raise ExplainedError("ours-counts-nothing")
    return Edit({"game.battle": battle_data(formula) | {tap.role: [*addends]}})


def view(desk: Desk, lang: Lang) -> StepView:
    formula, is_declared = formula_in(desk), battle_count.is_declared(State(desk.setup))
    told = words(lang, "battle-declared") if is_declared else battle_words(formula).say(lang)
    worth = stepper(lang, "lifo-worth", SetLifoWorth(formula.lifo), 1, LARGEST_COUNT)
    return StepView(
        [
            whose_panel(desk, "game.battle", [told], lang),
            *(_fighter(role, getattr(formula, role), lang) for role in _ROLES),
            Panel("lifo", controls=[worth], hint=words(lang, "ties-hint")),
        ]
    )


def _fighter(role: Role, addends: tuple[Addend, ...], lang: Lang) -> Panel:
    options = [
        Option(words(lang, each), CountAddend(role, each, int(not counts)), counts, symbol)
        for each, symbol in _SYMBOLS.items()
        for counts in [each in addends]
    ]
    dice = CountAddend(role, "die", addends.count("die"))
    rolled = stepper(lang, f"{role}-dice", dice, 0, MOST_BATTLE_DICE)
    return Panel(role, words(lang, role), controls=[Options(None, options), rolled])
