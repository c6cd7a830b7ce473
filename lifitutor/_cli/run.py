"""`lifitutor run`"""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lifitutor._cli.terminal import complain, show, show_json
from lifitutor._club.made_up import made_up_remark
from lifitutor._club.model import Club
from lifitutor._club.own_words import decided_cards, own_words_behind, step_transcript
from lifitutor._files.documents import Document
from lifitutor._game.grounds import Basis
from lifitutor._game.rules import RULES
from lifitutor._rulebook.in_game import why_text
from lifitutor._rulebook.transcript import certainty_lines, step_lines
from lifitutor._scenario.certainty import certainty_of
from lifitutor._scenario.lessons import lesson_file
from lifitutor._scenario.loading import load_scenario, scenario_of
from lifitutor._scenario.model import PlayedStep, Scenario
from lifitutor._scenario.narration import tell
from lifitutor._scenario.positions import position_of
from lifitutor._scenario.runner import replayed_under, run_scenario
from lifitutor._words import ExplainedError, Lang, Message, say

if TYPE_CHECKING:
    from lifitutor._club.watching import OpenFolder


def run_one(
    folder: "OpenFolder | None", file_or_rule: str, readings: list[str], as_json: bool, lang: Lang
) -> None:
    is_rule = re.fullmatch(r"[0-9]{1,9}", file_or_rule) and not Path(file_or_rule).is_file()
    path = lesson_file(int(file_or_rule)) if is_rule else Path(file_or_rule)
    switches, box = dict(map(_reading, readings)), None
    if folder:
        box = folder.club.teaching_box if is_rule else folder.club.box
    scenario = scenario_of(Document.read(path), switches, box)
    for rule in scenario.start.setup.game.rules:
        if rule.number not in RULES and not rule.is_followed:
            complain(say(lang, "game-rule-is-text", rule=rule.number, cause=why_text(rule.text)))
    played = _at_the_club(path, scenario) if is_rule and folder else run_scenario(scenario)
    club = folder.club if folder else None  # `no_club` would read every starter card
    if as_json:
        show_json({"steps": [_as_json(club, step, lang) for step in played]})
        return
    show(scenario.title[lang], *([scenario.story[lang].strip()] if scenario.story else []))
    for number, step in enumerate(played, start=1):
        scene = step.step.say[lang].strip() if step.step.say else ""
        show("", f"{say(lang, 'cli-step', number=number)} {scene}".strip())
        if club:
            show(*step_transcript(club, step, lang))
        else:
            show(*step_lines(step, lang), *certainty_lines(step, lang))
    remark = made_up_remark(club, "cli-made-up") if club and not is_rule else Message("cli-made-up")
    show("", remark.say(lang))


def _at_the_club(lesson_path: Path, decided: Scenario) -> tuple[PlayedStep, ...]:
    """A lesson keeps its own table: each step starts from it, and follows the club's decisions."""
    usual = run_scenario(load_scenario(lesson_path))
    return tuple(replayed_under(step, decided.start.setup)[0] for step in usual)


def _reading(argument: str) -> tuple[str, str]:
    reading, equals, option = argument.partition("=")
    if not equals:
        raise ExplainedError("cli-reading-form", value=argument)
    return reading.strip(), option.strip()


def _as_json(club: Club | None, played: PlayedStep, lang: Lang) -> dict[str, Any]:
    certainty = certainty_of(played)
    decided = [event for event in played.events if club and decided_cards(club, event)]
    return {
        "verdict": played.verdict,
        "rulings": [
            {
                "rule": ruling.rule,
                "basis": Basis.CLUB if event in decided else ruling.basis,
                "text": tell(event, lang),
            }
            for event in played.events
            if (ruling := event.ruling)
        ],
        "then": [{"verdict": entry.verdict} for entry in played.entries],
        "depends_on": certainty.depends_on,
        "assumes": certainty.assumes,
        "state": position_of(played.after),
        **_own_words(club, played),
    }


def _own_words(club: Club | None, played: PlayedStep) -> dict[str, Any]:
    if not club or not (points := own_words_behind(club, [played])):
        return {}
    told = [{"sort": s, "about": about, "words": club.own_words(s, about)} for s, about in points]
    return {"own_words": told}
