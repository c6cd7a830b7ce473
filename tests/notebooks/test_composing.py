"""Scenarios, states and readings given to the dashboards, in both toolkits."""

import json
from pathlib import Path
from random import Random

import ipywidgets
import numpy
import pytest
from panel.widgets import IntSlider
from traitlets import TraitError

import lifitutor as lt
from lifitutor import panel, widgets
from lifitutor._app.shell.page import Go
from lifitutor._files.bundled import BUNDLED
from lifitutor._game.values import replace
from lifitutor._words import ExplainedError

TEXT = """
format: 1
title: {it: La fionda, en: The sling}
readings: {trap_area: own}
cards:
  sling: {name: Sling, kind: prophecy, text: Destroy 1 enemy mercenary}
position:
  red: {hand: [sling, squire], deck: [omen], field: {knight: 10}}
  blue: {hand: [shield], field: {ogre: 20}}
steps:
  - {play: sling, target: ogre, then: [{by: blue, play: shield, target: ogre}]}
  - {summon: squire}
  - {move: knight, dice: [1, 2]}
"""
SCENARIO = lt.parse_scenario(TEXT)
STEPS = lt.run_scenario(SCENARIO)
NO_SHIELD = {"off_turn": "explicit"}


@pytest.fixture(params=[widgets, panel], ids=["ipywidgets", "panel"])
def kit(request):
    return request.param


@pytest.fixture(params=["Lessons", "JudgesBench"])
def make(request, kit):
    return getattr(kit, request.param)


def watch(dashboard, name, callback):
    if isinstance(dashboard, ipywidgets.Widget):
        dashboard.observe(lambda change: callback(change.new), name)
    else:
        dashboard.param.watch(lambda event: callback(event.new), name)


def heard(dashboard, name):
    values = []
    watch(dashboard, name, values.append)
    return values


def tap_in_the_browser(dashboard, **tap):
    host = dashboard._driver.host
    taps = {"taps": [tap | {"seq": host.page.visit.acknowledged + 1}]}
    host.set_state(taps) if isinstance(host, ipywidgets.Widget) else host._process_events(taps)


def view_of(dashboard):
    return json.loads(dashboard._driver.host.view)


@pytest.mark.parametrize("given", [lambda _: SCENARIO, str, Path], ids=["scenario", "str", "path"])
def test_each_step_of_ones_own_scenario_ends_as_the_engine_says(make, given, tmp_path):
    (file := tmp_path / "sling.yaml").write_text(TEXT)
    dashboard = make(given(file))
    assert (dashboard.last_step, dashboard.readings) == (3, {"trap_area": "own"})
    for number in (2, 0, 3, numpy.int64(1)):
        dashboard.step = number
        assert dashboard.state == [SCENARIO.start, *(step.after for step in STEPS)][number]
    assert "Sling" in dashboard.says


def test_a_scenario_opens_on_a_live_dashboard_and_its_watchers_see_it_whole(make):
    dashboard, seen = make(), []
    watch(dashboard, "scenario", lambda new: seen.append((new, dashboard.last_step)))
    dashboard.scenario = SCENARIO
    assert seen == [(SCENARIO, 3)]


def test_a_scenario_ticks_nothing_even_if_it_is_a_rules_lesson(kit, tmp_path):
    lessons = kit.Lessons(scenario=lt.lesson(14), progress=tmp_path / "progress.json")
    lessons.press(*["next_step"] * 20)
    assert lessons.step == lessons.last_step and lessons.rule is None
    assert not list(tmp_path.glob("*.json"))


def test_readings_replay_as_a_scenario_read_under_them_would_and_can_be_put_back(make):
    dashboard = make(SCENARIO)
    dashboard.step = 1
    states = heard(dashboard, "state")
    dashboard.readings = dashboard.readings | NO_SHIELD
    assert states == [lt.run_scenario(lt.parse_scenario(TEXT, NO_SHIELD))[0].after]
    assert not dashboard.state.mercenaries(lt.Side.BLUE)
    dashboard.readings = {"trap_area": "own"}
    assert (dashboard.state, dashboard.last_step) == (STEPS[0].after, 3)


def test_a_usual_option_reads_back_as_it_was_given(make):
    dashboard = make(SCENARIO)
    dashboard.readings = {"off_turn": "keyword"}
    assert dashboard.readings == {"off_turn": "keyword"}
    assert dashboard.state.setup.readings.trap_area == "board"


def test_a_rules_lesson_under_other_readings_is_still_that_rules(kit):
    lessons = kit.Lessons(21)
    lessons.readings = {"annul_annul": "first"}
    assert lessons.rule == 21 and lessons.state.setup.readings.annul_annul == "first"
    lessons.readings = {}
    assert repr(lessons) == "<Lessons: ?rule=21&lang=it>"


def test_a_scenario_that_other_readings_cut_short_says_so(kit):
    lessons = kit.Lessons(lt.lesson(26), lang="en")
    lessons.step = lessons.last_step
    lessons.readings = {"multiplied_discard": "whole_hand"}
    assert "cannot go on" in " ".join(lessons.says.split())


def test_a_reading_tapped_on_the_bench_notifies(kit):
    bench = kit.JudgesBench("edge/annul-an-annul", lang="en")
    readings = heard(bench, "readings")
    bench.press("Readings")
    options = (o for group in view_of(bench)["panel"]["groups"] for o in group["options"])
    key = next(option["key"] for option in options if option["label"] == "The first annul wins")
    tap_in_the_browser(bench, do="choose", key=key, lang="en")
    assert readings == [{"annul_annul": "first"}]


def test_taps_on_a_scenario_notify_and_its_last_button_leads_to_the_start(kit):
    lessons = kit.Lessons(SCENARIO)
    steps = heard(lessons, "step")
    for tap in ({"do": "next"}, {"do": "to_step", "step": 3}, {"do": "to_step", "step": 4}):
        tap_in_the_browser(lessons, **tap)
    tap_in_the_browser(lessons, do="next_step")
    assert steps == [1, 3] and view_of(lessons)["again"] == "Da capo"


def test_playing_through_disturbs_no_watcher(kit):
    lessons = kit.Lessons(SCENARIO, lang="en")
    states = heard(lessons, "state")
    assert "Step 3 of 3" in lessons.play_through() and states == []


@pytest.mark.parametrize("club", [None, BUNDLED / "example_club"], ids=["no club", "a club"])
def test_the_bench_follows_every_moment_of_a_lesson(kit, club):
    lessons, bench = kit.Lessons(club=club), kit.JudgesBench(club=club, lang="en")
    watch(lessons, "state", lambda state: setattr(bench, "state", state))
    for rule in (14, 24):
        lessons.rule = rule
        while view_of(lessons)["moves"]["next"].get("possible"):
            lessons.press("next")
            assert bench.state == lessons.state
        assert "middle of a step" not in bench.says and bench.last_step == lessons.last_step


def test_a_moment_within_a_step_is_only_shown_and_a_tap_leads_to_before_it(kit):
    lessons = kit.Lessons(SCENARIO)
    lessons.press("next", "next")
    bench = kit.JudgesBench(lessons.state, lang="en")
    assert bench.state is lessons.state and "middle of a step" in bench.says
    bench.press("Go back")
    assert bench.state == SCENARIO.start


def test_states_linked_both_ways_carry_a_judges_move_back_to_the_lessons():
    lessons, bench = widgets.Lessons(SCENARIO), widgets.JudgesBench(lang="en")
    ipywidgets.link((lessons, "state"), (bench, "state"))
    lessons.step = 1
    bench.press("Try…", "Red ends")
    assert lessons.state == bench.state and lessons.state.turn is lt.Side.BLUE
    assert lessons.last_step == bench.last_step == len(lt.run_scenario(bench.scenario)) == 2


@pytest.mark.parametrize("name", ["Lessons", "JudgesBench"])
def test_a_slider_follows_the_step_both_ways_as_scenarios_grow_and_shrink(name):
    dashboard, slider = getattr(widgets, name)(), ipywidgets.IntSlider()
    ipywidgets.dlink((dashboard, "last_step"), (slider, "max"))
    ipywidgets.link((dashboard, "step"), (slider, "value"))
    for scenario in (SCENARIO, lt.lesson(9), SCENARIO):
        dashboard.scenario = scenario
        assert (slider.value, slider.max) == (dashboard.step, len(scenario.steps))
        slider.value = slider.max
        assert dashboard.state == lt.run_scenario(scenario)[-1].after


def test_a_panel_slider_takes_its_range_from_the_step_and_does_not_hurry_it():
    lessons = panel.Lessons(9)
    slider = IntSlider.from_param(lessons.param.step)
    lessons.param.update(scenario=SCENARIO, step=2)
    assert (slider.value, slider.end) == (2, 3)
    slider.value = 0
    lessons.press("next")
    assert (slider.value, lessons.state) == (1, SCENARIO.start)


def test_the_menu_leads_back_to_the_scenario_where_it_was_left(kit):
    lessons = kit.Lessons(SCENARIO)
    lessons.step = 2
    lessons._driver.host.tap(Go("?page=rulebook"))
    menu = lessons._rules if kit is widgets else lessons._menu
    assert menu.value is None and lessons.state == STEPS[1].after
    menu.value = 0
    assert repr(lessons) == "<Lessons: La fionda, 2/3, it>"


def test_a_plain_state_goes_on_the_bench_with_its_cards_and_readings(kit):
    bench = kit.JudgesBench(SCENARIO.start, lang="en")
    assert bench.state is SCENARIO.start and bench.readings == {"trap_area": "own"}
    bench.press("Try…", "Red plays Sling")
    assert "Sling" in bench.says


def test_a_game_goes_on_alike_from_any_state_that_the_bench_takes():
    chance, bench, taken = Random(1), widgets.JudgesBench(), 0
    for scenario in map(lt.lesson, range(1, 43)):
        for step in lt.run_scenario(scenario):
            try:
                bench.state = given = step.after
            except ExplainedError:
                continue
            held, taken = bench.scenario.start, taken + 1
            for _ in range(12):
                legal = lt.legal_actions(given)
                assert set(legal) == set(lt.legal_actions(held))
                assert lt.position_of(given) == lt.position_of(held)
                if legal:
                    action = chance.choice(legal)
                    given, held = (lt.attempt(state, action).state for state in (given, held))
    assert taken > 50


def test_every_edge_case_fits_on_the_bench():
    bench = widgets.JudgesBench()
    for path in (BUNDLED / "scenarios" / "edge").glob("*.yaml"):
        bench.scenario = scenario = lt.load_scenario(path)
        assert lt.position_of(bench.state) == lt.position_of(lt.run_scenario(scenario)[-1].after)


UNPLAYABLE = replace(SCENARIO, steps=SCENARIO.steps[:1], start=lt.lesson(9).start)
ON_A_SQUARE_TOO_FAR = replace(SCENARIO.start, field=(replace(SCENARIO.start.field[0], square=99),))


@pytest.mark.parametrize(
    ("name", "value", "explanation"),
    [
        ("step", 4, "from 0 to 3"),
        ("step", True, "no True"),
        ("step", "1", "no '1'"),
        ("readings", ["off_turn"], "takes a dictionary"),
        ("readings", {"off_trun": "explicit"}, "off_turn"),
        ("readings", {"off_turn": "never"}, "keyword, explicit"),
        ("state", SCENARIO, "takes a state"),
        ("scenario", 2.5, "not 2.5"),
        ("scenario", "nowhere.yaml", "no such file"),
        ("scenario", UNPLAYABLE, "line 11"),
        ("lang", "fr", "not 'fr'"),
    ],
)
def test_a_bad_value_is_explained_and_changes_nothing(make, name, value, explanation):
    dashboard = make(SCENARIO)
    before, told = view_of(dashboard), heard(dashboard, name) if name != "lang" else []
    with pytest.raises(ExplainedError, match=explanation) as caught:
        setattr(dashboard, name, value)
    assert caught.value.say("it") != caught.value.say("en")
    assert view_of(dashboard) == before and told == []


@pytest.mark.parametrize(
    ("mistake", "explanation"),
    [
        (lambda kit: kit.JudgesBench(STEPS[0].attempts[1].before), "still under way"),
        (lambda kit: kit.JudgesBench(STEPS[1].after), "so_far.summons"),
        (lambda kit: kit.JudgesBench(ON_A_SQUARE_TOO_FAR), "cannot take this position.*99"),
        (lambda kit: kit.JudgesBench("edge/anul-an-annul"), "edge/annul-an-annul"),
        (lambda kit: kit.JudgesBench("edge/annul-an-annul", scenario=SCENARIO), "not both"),
        (lambda kit: kit.Lessons(SCENARIO.start), "not <State"),
        (lambda kit: setattr(kit.Lessons(9), "state", STEPS[1].after), "never comes to"),
    ],
)
def test_what_a_dashboard_cannot_hold_is_explained(kit, mistake, explanation):
    with pytest.raises(ExplainedError, match=explanation):
        mistake(kit)


def test_the_last_step_cannot_be_set(make):
    with pytest.raises((TraitError, TypeError), match="last_step"):
        make(SCENARIO).last_step = 1


def test_a_panel_page_keeps_its_visitors_out_of_its_owners_progress():
    lessons = panel.Lessons(rule=16)
    lessons.press(*["next_step"] * 20)
    assert "16.watch" not in widgets.Course().done
