"""Stepping through the lessons."""

import json

import pytest

from lifitutor._app import Visit
from lifitutor._app.lessons.screen import Lesson, lesson_frames
from lifitutor._club.opening import no_club
from lifitutor._game.rules import RULES
from lifitutor._scenario.lessons import lesson
from lifitutor._scenario.narration import describe, tell
from lifitutor._scenario.runner import run_scenario
from lifitutor._words import LANGUAGES
from tests.rule_numbers import FIRST_RULES


def text_of(prose):
    return "".join(piece if isinstance(piece, str) else piece["text"] for piece in prose)


def after(query, *moves):
    visit = Visit("en", query)
    for move in moves:
        visit.tap({"do": move})
    return visit


def frame_of(visit):
    return lesson_frames(no_club(), visit.screen.rule)[visit.screen.frame]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("rule", RULES)
def test_every_frame_is_plain_json_says_something_and_reopens_from_its_address(rule, lang):
    for frame in range(len(lesson_frames(no_club(), rule))):
        view = Visit(lang, Lesson(rule, frame)).view()
        assert json.loads(json.dumps(view)) == view
        assert view["announcement"]
        assert Visit("it", view["address"]).screen == Lesson(rule, frame)


@pytest.mark.parametrize("rule", RULES)
def test_a_step_ends_on_its_verdict_led_by_the_rulings_on_the_lessons_rule(rule):
    for number, played in enumerate(run_scenario(lesson(rule)), start=1):
        visit = after(f"?rule={rule}&step={number}")
        step = visit.view()["step"]
        assert frame_of(visit).state == played.after
        stamped = next(
            m for m in played.moves if describe(m.action, m.before, "en") == step["attempt"]["text"]
        )
        is_a_belief = played.step.role == "mistake" and stamped.verdict == "allowed"
        assert (step["verdict"] or {}).get("id") == (None if is_a_belief else stamped.verdict)
        if stamped.verdict == "allowed":
            failed = {tell(e, "en") for move in played.moves if move.failed for e in move.events}
            assert failed.isdisjoint(text_of(event["text"]) for event in step["lead"])
        told = [text_of(event["text"]) for event in step["history"] or step["lead"]]
        assert sorted(told) == sorted(tell(event, "en") for event in played.events)
        on_topic = [tell(e, "en") for e in played.events if e.ruling and e.ruling.rule == rule]
        lead = [text_of(event["text"]) for event in step["lead"]]
        assert all(ruling.rstrip(".") in " ".join(lead) for ruling in on_topic)
        assert not on_topic or lead[0] in on_topic


def test_the_scene_does_not_give_the_verdict_away():
    view = after("?rule=14", "next").view()
    assert (view["step"]["verdict"], view["step"]["lead"]) == (None, [])
    assert view["onward"]["label"] == "What happens?"


def test_neither_end_of_a_lesson_can_be_passed():
    last = len(lesson_frames(no_club(), 14)) - 1
    assert after("?rule=14", "previous", "previous_step", "previous_phase").screen == Lesson(14)
    assert after("?rule=14", *["next"] * (last + 5), "next_step").screen.frame == last


def test_skipping_by_step_stops_at_each_scene_and_each_ending():
    assert after("?rule=14", *["next_step"] * 4).screen == after("?rule=14&step=2").screen
    scene = after("?rule=14&step=1&event=1").screen
    assert after("?rule=14&step=2", "previous_step").screen == scene


def test_skipping_by_phase_lands_where_the_phase_changes_and_can_be_undone():
    start, once = after("?rule=9"), after("?rule=9", "next_phase")
    assert frame_of(once).state.phase != frame_of(start).state.phase
    assert (
        lesson_frames(no_club(), 9)[once.screen.frame - 1].state.phase
        == frame_of(start).state.phase
    )
    assert after("?rule=9", "next_phase", "next_phase", "previous_phase").screen == once.screen


def test_the_last_button_of_each_lesson_leads_on_to_its_question():
    ends = [
        Visit("en", Lesson(rule, len(lesson_frames(no_club(), rule)) - 1)) for rule in FIRST_RULES
    ]
    onward = [visit.view()["onward"]["href"] for visit in ends]
    assert onward == [f"?page=predict&rule={rule}" for rule in FIRST_RULES]
