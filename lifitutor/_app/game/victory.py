"""The step of the ways to win."""

from typing import Literal

from lifitutor._app.common.taps import Tap
from lifitutor._app.game.controls import Panel, StepView, stepper, whose_panel
from lifitutor._app.game.desk import Desk, Edit, words
from lifitutor._files.game import LARGEST_COUNT
from lifitutor._game.game import Victory
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._rulebook.game_words import victory_words
from lifitutor._rulebook.loading import switch_text
from lifitutor._words import ExplainedError, Lang

Way = Literal["arrive", "towers", "fallen"]

_WAYS: tuple[Way, ...] = ("arrive", "towers", "fallen")


class SetWay(Tap, tag="game_way"):
    way: Way
    number: int


def victory_data(victory: Victory) -> list[dict[str, int]] | None:
    return [{way: getattr(victory, way)} for way in _WAYS if getattr(victory, way)] or None


def _towers(desk: Desk) -> int:
    return min(len(desk.setup.board.towers_on_route(side, side.other)) for side in Side)


def victory_in(desk: Desk) -> Victory:
    """Or the nearest to the house rule that holds in its place."""
    by_towers = desk.setup.house_rules.victory == "enemy_towers" and _towers(desk)
    return desk.setup.game.victory or (Victory(towers=by_towers) if by_towers else Victory(1))


def edit(desk: Desk, tap: SetWay) -> Edit:
    if not (ways := victory_data(replace(victory_in(desk), **{tap.way: tap.number}))):
        raise ExplainedError("ours-no-way")
    return Edit({"game.victory": ways})


def view(desk: Desk, lang: Lang) -> StepView:
    victory, option = victory_in(desk), desk.setup.house_rules.victory
    told = victory_words(victory).say(lang)
    if desk.setup.game.victory is None and option != "pass_through":
        told = (
            f"{switch_text('victory').title[lang]}: {switch_text('victory').options[option][lang]}."
        )
    most = {"arrive": LARGEST_COUNT, "towers": _towers(desk), "fallen": LARGEST_COUNT}
    ways = [stepper(lang, way, SetWay(way, getattr(victory, way)), 0, most[way]) for way in _WAYS]
    return StepView(
        [
            whose_panel(desk, "game.victory", [told], lang),
            Panel(
                "ways",
                controls=[*ways],
                hint=f"{words(lang, 'ways-hint')} {words(lang, 'towers-hint')}",
            ),
        ]
    )
