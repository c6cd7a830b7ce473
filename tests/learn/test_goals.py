"""The goals behind the Do levels."""

import pytest

from lifitutor import parse_scenario
from lifitutor._club.opening import no_club
from lifitutor._files.errors import InputError
from lifitutor._game.rules import RULES
from lifitutor._game.sides import BLUE, RED
from lifitutor._learn import goal_play
from lifitutor._learn.club_goals import guided_turn, rule_goal
from lifitutor._learn.course import stages_of
from lifitutor._learn.goal_fairness import unfairness
from lifitutor._learn.goal_runs import Standing, last_on_course, run_of, winning_picks
from lifitutor._learn.goals import goal_in
from lifitutor._scenario.expectations import mismatches
from lifitutor._scenario.runner import run_scenario
from lifitutor.actions import Activate, EndTurn

each_rule = pytest.mark.parametrize("rule", [rule for rule in RULES if "do" in stages_of(rule)])


def every_run(goal):
    """Each move on offer at each moment that can be reached, once."""
    lines, seen = [()], set()
    for picks in lines:
        run = run_of(goal, picks)
        yield picks, run
        if run.moves and run.moment not in seen:
            seen.add(run.moment)
            lines += [(*picks, index) for index in range(len(run.moves))]


def goal_from(position, goal, steps="[]"):
    text = f"rules: [9]\nposition: {position}\ngoal: {{say: Go, {goal}}}\nsteps: {steps}"
    return goal_in(parse_scenario(text))


@each_rule
def test_the_model_solution_meets_its_expectations(rule):
    for played in run_scenario(rule_goal(no_club(), rule).scenario):
        assert played.step.spec.expect
        assert [fault.say("en") for fault in mismatches(played)] == []


@each_rule
def test_a_level_is_fair(rule):
    assert list(unfairness(rule_goal(no_club(), rule))) == []


def test_the_guided_turn_states_its_premises_too():
    assert list(unfairness(guided_turn(no_club()))) == []


@each_rule
def test_a_level_takes_one_to_four_moves_and_starts_with_a_real_choice(rule):
    assert 1 <= len(winning_picks(rule_goal(no_club(), rule))) <= 4
    assert len(run_of(rule_goal(no_club(), rule), ()).moves) > 1


@each_rule
def test_a_level_has_its_texts_in_both_languages(rule):
    spec = rule_goal(no_club(), rule).spec
    assert len(spec.hints) >= 2
    for text in (spec.say, *spec.hints, *(remark.say for remark in spec.wrong)):
        assert "" != text.it != text.en != ""


@each_rule
def test_the_engine_cites_the_rule_somewhere_in_its_level(rule):
    attempts = (
        a for _, run in every_run(rule_goal(no_club(), rule)) for a in run.stretches[-1].attempts
    )
    cited = {event.ruling.rule for a in attempts for event in a.events if event.ruling}
    assert rule in cited


# trebeljahr/tiao#30: a move that the author did not foresee leaves a level stuck.
@each_rule
def test_no_move_jams_a_level(rule):
    goal = rule_goal(no_club(), rule)
    for picks, run in every_run(goal):
        if run.failed:
            assert run.stretches[-1].attempts
            assert run_of(goal, last_on_course(goal, picks)).standing is Standing.OPEN
        elif run.standing is Standing.OPEN:
            assert run.way_on[0] in run.moves
        else:
            assert run.moves or run.standing is Standing.WON


@each_rule
def test_doing_nothing_does_not_win(rule):
    goal, picks = rule_goal(no_club(), rule), ()
    while (run := run_of(goal, picks)).moves:
        idle = [i for i, m in enumerate(run.moves) if isinstance(m, EndTurn) or m == goal_play.WAIT]
        if not idle:
            break
        picks += (idle[0],)
    assert run.standing is not Standing.WON


def test_the_level_on_who_draws_first_is_won_only_by_the_order_that_its_rule_gives():
    def drawers(run):
        events = [e for each in run.stretches for made in each.attempts for e in made.events]
        return tuple(event.args["side"] for event in events if event.key == "pile-drawn")

    runs = [run for _, run in every_run(rule_goal(no_club(), 31))]
    assert {drawers(run) for run in runs if run.standing is Standing.WON} == {(RED, BLUE)}
    assert {run.on_course for run in runs if drawers(run) == (BLUE, RED)} == {False}


def test_a_goal_tells_apart_two_orders_of_drawing_that_leave_the_same_table():
    position = "{red: {hand: [toast], deck: [spur]}, blue: {deck: [spur]}}"
    goals = [goal_from(position, f"reach: {{draws: [{o}]}}") for o in ("red, blue", "blue, red")]
    assert [run_of(goal, ()).standing for goal in goals] == [Standing.OPEN, Standing.LOST]


def test_a_line_that_needs_another_reading_is_accepted_and_says_which():
    runs = [run for _, run in every_run(rule_goal(no_club(), 30)) if run.standing is Standing.WON]
    assert {run.switch for run in runs} == {None, ("empty_deck", "free_recovery")}


def test_a_goal_that_leans_on_an_unstated_assumption_or_reading_is_unfair():
    goal = goal_from(
        "{red: {hand: [squire]}}", "reach: {red: {in_play: [squire]}}", "[summon: squire]"
    )
    assert list(unfairness(goal)) == [
        "no premise for the assumption summoning",
        "out of reach under summon_cost=lifo",
    ]


def test_a_reading_may_not_be_fixed_for_nothing_nor_the_steps_miss_the_goal():
    goal = goal_from("{phase: end}", "reach: {turn: blue}, fixed: [mass]")
    assert list(unfairness(goal)) == [
        "the steps do not reach the goal",
        "the reading mass need not be fixed",
    ]


def test_a_refusal_that_rests_only_on_an_assumption_is_not_a_miss():
    goal = goal_from(
        "{red: {field: {squire: 1}, lifi: {back: 1}}}", "reach: {red: {squares: 3}}, dice: [1, 1]"
    )
    refused = [run for _, run in every_run(goal) if run.standing is Standing.REFUSED]
    assert [run.counts_as_a_miss(no_club()) for run in refused] == [False]


def test_a_goal_too_large_to_search_stays_open(monkeypatch):
    monkeypatch.setattr(goal_play, "MOST_MOMENTS", 2)
    run = run_of(goal_from("{red: {hand: [pit]}}", "reach: {red: {squares: 3}}"), ())
    assert (run.standing, run.way_on) == (Standing.OPEN, ())


@pytest.mark.parametrize(
    ("goal", "named"),
    [("reach: {red: {hand: [knigt]}}", "knigt"), ("reach: {}, given: [luck]", "luck")],
)
def test_an_unknown_name_in_a_goal_is_an_error_that_quotes_it(goal, named):
    with pytest.raises(InputError) as caught:
        goal_from("{}", goal)
    assert named in caught.value.say("en")


@each_rule
def test_another_reading_takes_back_no_move_that_the_opponent_has_made(rule):
    def opponents(stretches):
        made = (each.action for stretch in stretches for each in stretch.attempts)
        return [action for action in made if action.by is BLUE and isinstance(action, Activate)]

    goal = rule_goal(no_club(), rule)
    for picks, run in every_run(goal):
        assert not picks or opponents(run.stretches[:-1]) == opponents(
            run_of(goal, picks[:-1]).stretches
        )


def test_the_shield_can_be_neither_waited_out_nor_drawn_onto_another_card():
    won = [run for _, run in every_run(rule_goal(no_club(), 21)) if run.standing is Standing.WON]
    assert won
    for run in won:
        events = [e for stretch in run.stretches for made in stretch.attempts for e in made.events]
        assert 21 in {event.ground.rule for event in events}
