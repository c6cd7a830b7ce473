"""No switch of any reading or assumption changes a ruling that was called settled.

The check owes nothing to `certainty_of`: it plays the whole file again under every option.
"""

from collections import Counter
from random import Random

import pytest

from lifitutor import (
    ExplainedError,
    certainty_of,
    lesson,
    parse_scenario,
    position_of,
    run_scenario,
)
from lifitutor._files.switches import SWITCHES
from lifitutor._game.rules import RULES
from lifitutor._scenario.runner import play_as_far_as_possible
from lifitutor._scenario.switching import other_options, under
from tests.fuzz.rounds import rounds
from tests.random_play.disputes import disputes


def verdicts(played):
    return [played.verdict, *(entry.verdict for entry in played.entries)]


def table(state):
    position = position_of(state)
    for side in ("red", "blue"):
        for pile in ("hand", "grave", "protected", "blocked"):
            position[side][pile].sort()
    return position


def check_settled_steps(scenario, played, switchings):
    settled = [certainty_of(step).settled for step in played]
    steps = played[: max((i + 1 for i, each in enumerate(settled) if each), default=0)]
    for switching in switchings if steps else ():
        state = scenario.start
        for switch, option in switching:
            state = under(state, switch, option)
        for step, is_settled in zip(steps, settled, strict=False):
            again, fault = play_as_far_as_possible(step.step, state)
            if is_settled:
                assert (fault, verdicts(again)) == (None, verdicts(step)), switching
                if table(state) == table(step.before):
                    assert table(again.after) == table(step.after), switching
            state = again.after
    return Counter(settled)


def one_at_a_time(scenario):
    return [[each] for each in other_options(scenario.start.setup, SWITCHES)]


def all_at_once(chance):
    return [[(s, chance.choice(options)) for s, options in SWITCHES.items()] for _ in range(20)]


@pytest.mark.parametrize("batch", range(rounds(6)))
def test_no_switch_changes_a_random_ruling_that_was_called_settled(batch):
    called, chance = Counter(), Random(batch)
    for text in (text for seed in range(batch * 3, batch * 3 + 3) for text in disputes(seed)):
        try:
            played = run_scenario(scenario := parse_scenario(text))
        except ExplainedError:
            continue
        called += check_settled_steps(scenario, played, one_at_a_time(scenario))
        check_settled_steps(scenario, played[:1], all_at_once(chance))
    assert called[True] and called[False]


@pytest.mark.parametrize("rule", RULES)
def test_no_switch_changes_a_lessons_ruling_that_was_called_settled(rule):
    scenario = lesson(rule)
    assert check_settled_steps(scenario, run_scenario(scenario), one_at_a_time(scenario))
