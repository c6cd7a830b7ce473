import pytest

from lifitutor import certainty_of, load_scenario, run_scenario
from lifitutor.engine import attempt
from lifitutor.game.readings import READINGS
from lifitutor.judge.questions_ranking import (
    count_changes,
    readings_that_change,
    recorded,
    steps_of_game,
    stored_ranking,
    turns_out_the_same,
)
from lifitutor.scenario.lessons import SCENARIOS

STALE = "the stored ranking is stale: run `uv run python benchmarks/reading_ranks.py`"


def test_the_stored_sample_is_what_self_play_gives_today():
    ranking = stored_ranking()
    assert count_changes(ranking.sample.seed, ranking.sample.games) == ranking.sample, STALE
    assert list(ranking.whole.changed) == list(READINGS), STALE
    assert all(ranking.whole.changed[each] >= ranking.sample.changed[each] for each in READINGS)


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
