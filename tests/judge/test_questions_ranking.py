import pytest

from lifitutor import certainty_of, load_scenario, run_scenario
from lifitutor._engine import attempt
from lifitutor._game.readings import READINGS
from lifitutor._judge.questions_ranking import Count, stored_ranking
from lifitutor._judge.reading_counts import (
    count_changes,
    readings_that_change,
    recorded,
    steps_of_game,
    turns_out_the_same,
)
from lifitutor._scenario.lessons import SCENARIOS
from lifitutor._scenario.switching import under_other_readings

STALE = "the stored ranking is stale: run `uv run python tools/refresh.py`"


def test_the_stored_sample_is_what_self_play_gives_today():
    whole, sample = stored_ranking().whole, stored_ranking().sample
    today = count_changes(sample.seed, sample.games)
    assert today.steps == sample.steps, STALE
    assert today.changed.items() >= sample.changed.items(), STALE
    assert whole.changed.keys() == sample.changed.keys()
    assert all(whole.changed[each] >= count for each, count in sample.changed.items())


def test_a_reading_that_has_not_been_counted_comes_after_those_that_change_nothing():
    uncounted, *others, busiest = READINGS
    count = Count(1, 1, 10, dict.fromkeys(others, 0) | {busiest: 3})
    assert count.ranked == [busiest, *others, uncounted]


def test_replaying_only_the_readings_consulted_misses_nothing():
    steps = list(steps_of_game(seed=7, game=0))
    under_every_reading = [
        {
            reading
            for reading, _, start in under_other_readings(step.before)
            if not turns_out_the_same(step, start.setup)
        }
        for step in steps
    ]
    assert any(under_every_reading)
    assert [readings_that_change(step) for step in steps] == under_every_reading


def test_a_game_is_cut_into_steps_that_join_up_at_idle_moments():
    steps = list(steps_of_game(seed=7, game=0))
    assert [step.after for step in steps[:-1]] == [step.before for step in steps[1:]]
    assert not any(step.before.agenda for step in steps)
    assert steps[-1].after.over


def test_with_nothing_switched_every_step_replays_the_same():
    steps = [step for game in range(3) for step in steps_of_game(seed=7, game=game)]
    assert any(answer.forced for step in steps for answer in step.answers)
    assert all(turns_out_the_same(step, step.before.setup) for step in steps)


@pytest.mark.parametrize("path", sorted(SCENARIOS.glob("readings/*.yaml")), ids=lambda p: p.stem)
def test_a_step_counts_for_the_readings_that_its_certainty_depends_on(path):
    played = run_scenario(load_scenario(path))[-1]
    made = [(a.action, a.before, attempt(a.before, a.action), True) for a in played.attempts]
    counted, doubted = readings_that_change(recorded(made)), set(certainty_of(played).depends_on)
    # A recorded answer is tied to what it answered. A scenario's entry is not, so when the first
    # of two falls away the second may find something else to answer, to the same end.
    assert counted >= doubted if len(played.entries) > 1 else counted == doubted
