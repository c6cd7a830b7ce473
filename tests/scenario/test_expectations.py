import pytest

from lifitutor import parse_scenario, position_of, run_scenario
from lifitutor._files.yaml_text import in_one_line
from lifitutor._scenario.expectations import mismatches
from tests.tabletop import scenario

STEP = """
    position:
      red: {hand: [bolt], deck: [scout, omen, guard]}
      blue: {hand: [shield], field: {page: 20}}
    steps:
      - play: bolt
        then: [{by: blue, play: shield, expect: %s}]
        expect: %s
"""


def faults(expect, entry="{}"):
    [step] = run_scenario(scenario(STEP % (entry, expect)))
    return [str(fault) for fault in mismatches(step)]


@pytest.mark.parametrize(
    "expect",
    [
        "{verdict: annulled}",
        "{rules: [21]}",
        "{not_rules: [14]}",
        "{turn: blue}",
        "{phase: end}",
        "{winner: red}",
        "{red: {grave: []}}",
        "{red: {lifi: {attack: 2}}}",
        "{red: {deck: [guard, omen, scout]}}",
        "{blue: {field: {page: 21}}}",
        "{blue: {protected: []}}",
    ],
)
def test_each_wrong_expectation_is_reported(expect):
    assert len(faults(expect)) == 1


def test_a_wrong_expectation_on_an_entry_is_reported():
    assert len(faults("{}", entry="{verdict: burned, rules: [21]}")) == 2


def test_order_counts_only_within_one_kind_of_deck():
    assert (
        faults("{winner: null, red: {deck: [omen, scout, guard], lifi: {attack: 1, back: 0}}}")
        == []
    )


def test_an_expectation_never_changes_what_the_engine_does():
    right, wrong = (
        run_scenario(scenario(STEP % ("{}", f"{{verdict: {verdict}}}")))[0]
        for verdict in ("allowed", "burned")
    )
    assert right.attempts == wrong.attempts


def test_the_state_after_a_step_can_be_read_back_as_a_position():
    [step] = run_scenario(scenario(STEP % ("{}", "{}")))
    position = position_of(step.after)
    assert position_of(scenario(f"position: {in_one_line(position)}\nsteps: []").start) == position


@pytest.mark.parametrize("part", ["hand", "field"])
def test_a_part_left_empty_is_expected_to_be_empty(part):
    table = "position: {red: {hand: [bolt], field: {ogre: 2}}}\n"
    text = f"{table}steps:\n- mix: decks\n  expect:\n    red:\n      {part}:\n"
    [step] = run_scenario(parse_scenario(text))
    assert [fault.cause.args["part"] for fault in mismatches(step)] == [f"red.{part}"]
