"""`lifitutor run`"""

import re
from pathlib import Path
from typing import Any

from lifitutor.cli.terminal import show, show_json
from lifitutor.rulebook.transcript import certainty_lines, step_lines
from lifitutor.scenario.certainty import certainty_of
from lifitutor.scenario.lessons import lesson_file
from lifitutor.scenario.loading import load_scenario
from lifitutor.scenario.model import PlayedStep
from lifitutor.scenario.narration import tell
from lifitutor.scenario.positions import position_of
from lifitutor.scenario.runner import run_scenario
from lifitutor.words import ExplainedError, Lang, say


def run_one(file_or_rule: str, readings: list[str], as_json: bool, lang: Lang) -> None:
    is_rule = re.fullmatch(r"[0-9]{1,9}", file_or_rule) and not Path(file_or_rule).is_file()
    path = lesson_file(int(file_or_rule)) if is_rule else Path(file_or_rule)
    scenario = load_scenario(path, dict(map(_reading, readings)))
    played = run_scenario(scenario)
    if as_json:
        show_json({"steps": [_as_json(step, lang) for step in played]})
        return
    show(scenario.title[lang], *([scenario.story[lang].strip()] if scenario.story else []))
    for number, step in enumerate(played, start=1):
        scene = step.step.say[lang].strip() if step.step.say else ""
        show("", f"{say(lang, 'cli-step', number=number)} {scene}".strip(), *step_lines(step, lang))
        show(*certainty_lines(certainty_of(step), lang))
    show("", say(lang, "cli-made-up"))


def _reading(argument: str) -> tuple[str, str]:
    reading, equals, option = argument.partition("=")
    if not equals:
        raise ExplainedError("cli-reading-form", value=argument)
    return reading.strip(), option.strip()


def _as_json(played: PlayedStep, lang: Lang) -> dict[str, Any]:
    certainty = certainty_of(played)
    return {
        "verdict": played.verdict,
        "rulings": [
            {"rule": ruling.rule, "basis": ruling.basis, "text": tell(event, lang)}
            for event in played.events
            if (ruling := event.ruling)
        ],
        "then": [{"verdict": entry.verdict} for entry in played.entries],
        "depends_on": certainty.depends_on,
        "assumes": certainty.assumes,
        "state": position_of(played.after),
    }
