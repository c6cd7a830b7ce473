"""`lifitutor run`"""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lifitutor._cli.terminal import complain, show, show_json
from lifitutor._club.made_up import made_up_remark
from lifitutor._club.model import Club
from lifitutor._club.own_words import decided_cards, own_words_behind, step_transcript
from lifitutor._files.documents import Document
from lifitutor._files.errors import Place
from lifitutor._files.switches import switched
from lifitutor._game.game import HAND_LIMIT
from lifitutor._game.grounds import Basis
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._rulebook.in_game import why_text
from lifitutor._rulebook.transcript import certainty_lines, step_lines
from lifitutor._scenario.certainty import certainty_of
from lifitutor._scenario.lessons import lesson_file
from lifitutor._scenario.loading import scenario_of
from lifitutor._scenario.model import PlayedStep, Scenario
from lifitutor._scenario.narration import tell
from lifitutor._scenario.positions import position_of
from lifitutor._scenario.runner import run_scenario
from lifitutor._words import ExplainedError, Lang, Message, say

if TYPE_CHECKING:
    from lifitutor._club.watching import OpenFolder


def run_one(
    folder: "OpenFolder | None", file_or_rule: str, readings: list[str], as_json: bool, lang: Lang
) -> None:
    is_rule = re.fullmatch(r"[0-9]{1,9}", file_or_rule) and not Path(file_or_rule).is_file()
    path = lesson_file(int(file_or_rule)) if is_rule else Path(file_or_rule)
    switches = dict(map(_reading, readings))
    club = folder.club if folder else None  # `no_club` would read every starter card
    if club and is_rule:
        scenario, played, remarks = _lesson_at(club, int(file_or_rule), switches, lang)
    else:
        scenario = scenario_of(Document.read(path), switches, club.box if club else None)
        for rule in scenario.start.setup.game.rules:
            if rule.number not in RULES and not rule.is_followed:
                cause = why_text(rule.text)
                complain(say(lang, "game-rule-is-text", rule=rule.number, cause=cause))
        remark = made_up_remark(club, "cli-made-up") if club else Message("cli-made-up")
        played, remarks = list(run_scenario(scenario)), [remark.say(lang)]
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
    show("", *remarks)


def _lesson_at(
    club: Club, rule: int, switches: dict[str, str], lang: Lang
) -> tuple[Scenario, list[PlayedStep], list[str]]:
    """As the app tells it at that club, and what is to be said of it."""
    # Only a club needs the recasting.
    from lifitutor._learn.club_lessons import club_lesson
    from lifitutor._learn.provenance import origins

    setup = club.teaching_box.setup
    for switch, option in switches.items():
        setup = switched(setup, switch, option, Place("readings"))
    told = club_lesson(replace(club, teaching_box=replace(club.teaching_box, setup=setup)), rule)
    remarks = origins(club, told.script, lang) or [say(lang, "cli-made-up")]
    if not told.fits:
        remarks.insert(
            0, say(lang, "follow-lesson-our-limit", ours=HAND_LIMIT, limit=setup.game.hand_limit)
        )
    return told.script, [step.played for step in told.steps], remarks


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
