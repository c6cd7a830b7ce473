"""Lessons, levels and drills under a club's hand limit, battle, victory and rules."""

import pytest

from lifitutor._app.common.text import text_of
from lifitutor._app.course.do import Do
from lifitutor._app.course.goal.session import Session
from lifitutor._app.course.predict import Predict
from lifitutor._app.course.start import Start
from lifitutor._app.drills.screen import Drill
from lifitutor._app.lessons.screen import Lesson, lesson_frames
from lifitutor._game.abilities import Suit
from lifitutor._game.cards import of_suit
from lifitutor._game.rules import RULES
from lifitutor._game.sides import RED
from lifitutor._learn.club_goals import goal_conflict, guided_turn, level_conflict, rule_goal
from lifitutor._learn.club_lessons import club_steps
from lifitutor._learn.course import counted_levels, levels
from lifitutor._learn.drills import drill, has_drills
from lifitutor._learn.exam import Item
from lifitutor._learn.goal_runs import Standing, run_of, winning_picks
from lifitutor._learn.predictions import prediction, prediction_conflict
from lifitutor._learn.questions import question_in
from lifitutor._scenario.runner import run_scenario
from tests.club.ring import BOARD as RING
from tests.club.ring import ring_club
from tests.clubs import TestClub
from tests.follow.own_sets import APART, LANES
from tests.wire import shown


def playing(tmp_path, game):
    return TestClub(tmp_path, f"game: {{{game}}}\n").club


@pytest.mark.parametrize("limit", [3, 5, 9])
def test_the_hand_limit_is_taught_with_the_clubs_number(tmp_path, limit):
    club = playing(tmp_path, f"hand_limit: {limit}")
    for rule in (9, 24, 38):
        assert not any(step.differs for step in club_steps(club, rule))
    story = text_of(Lesson(38).view(club, "it").opening.story)
    assert story.startswith(f"Il limite è di {limit} profezie")
    question = prediction(club, 24)
    assert len(of_suit(question.scenario.start.army(RED).hand, Suit.PROPHECY)) == limit + 1
    assert f"{limit + 1} prophecies" in question.steps[-1].step.say.en
    assert [choice.say.en for choice in question.choices if choice.holds] == ["One prophecy"]
    assert 38 in prediction(club, 38).steps[-1].rules
    assert f"beyond {limit}" in guided_turn(club).spec.guide[-1].say.en
    assert "limit of 4" in level_conflict(club, 24).say("en")
    assert {bool(question_in(drill(club, 24, s)).choices[0].holds) for s in range(12)} == {0, 1}


def test_a_limit_that_the_story_cannot_be_fitted_to_is_said_first(tmp_path):
    club = playing(tmp_path, "hand_limit: 1")
    assert "The limit is 1" in shown(Lesson(24), club, "en")["opening"]["at_club"]["text"]
    assert "set_aside" in shown(Predict(24), club, "en")


def test_a_lessons_battle_is_fought_by_the_clubs_count_with_dice_that_suit_the_story(tmp_path):
    club = playing(tmp_path, "battle: {attacker: [attack, die], defender: [defence, die, die]}")
    battle = club_steps(club, 9)[4]
    assert not battle.differs
    attacker, *defender = battle.played.entries[0].action.dice
    count = next(event for event in battle.played.events if event.key == "battle-count")
    assert (count.args["attack"], count.args["defence"]) == (4 + attacker, 2 + sum(defender))


@pytest.mark.parametrize("attacker", ["attack, lifi, die", "attack, die"])
def test_the_guided_turn_is_won_by_the_clubs_count_which_it_states(tmp_path, attacker):
    club = playing(tmp_path, f"battle: {{attacker: [{attacker}], defender: [defence]}}")
    goal = guided_turn(club)
    assert goal_conflict(club, goal) is None
    assert run_of(goal, winning_picks(goal)).standing is Standing.WON
    guide = " ".join(remark.say.en for remark in goal.spec.guide)
    assert "against defence 4" not in guide and ("Attack lifo" in guide) == ("lifi" in attacker)
    labels = [
        each["label"] for each in shown(Start(1, Session(goal)), club, "en")["goal"]["premises"]
    ]
    assert any(f"The attacker rolls {goal.roll[0]}." in label for label in labels)


def test_a_level_that_needs_our_count_is_set_aside_with_the_reason(tmp_path):
    club = playing(tmp_path, "battle: {attacker: [attack], defender: [defence]}")
    for conflict in (prediction_conflict(club, 7), level_conflict(club, 7)):
        assert "how we count a battle" in conflict.say("en")
    assert level_conflict(club, 9) is None


def test_a_table_on_which_the_clubs_game_would_be_over_is_set_aside(tmp_path):
    club = playing(tmp_path, "victory: [{towers: 1}]")
    assert "already be over" in level_conflict(club, 41).say("en")


def test_counting_the_fallen_changes_no_lesson_and_sets_nothing_aside(tmp_path):
    club = playing(tmp_path, "victory: [{fallen: 10}]")
    assert not any(step.differs for rule in RULES for step in club_steps(club, rule))
    assert len(counted_levels(club, *RULES)) == len(levels())


def test_an_added_rule_counts_across_the_steps_of_a_lesson_and_bars_a_level(tmp_path):
    club = ring_club(tmp_path).club
    first, second = club_steps(club, 12)[:2]
    assert not first.differs
    assert second.differs and 43 in second.played.rules
    assert "rule 43" in level_conflict(club, 10).say("en")


def test_a_prediction_that_an_added_rule_overturns_is_set_aside(tmp_path):
    rule = "Nessun giocatore può evocare più di 1 mercenario per turno."
    club = playing(tmp_path, f'rules: {{43: "{rule}"}}')
    assert "rule 43" in prediction_conflict(club, 18).say("en")


def test_no_drill_calls_a_card_burned_that_an_added_rule_refused(ring):
    for seed in range(8):
        assert 43 not in run_scenario(drill(ring, 10, seed))[-1].rules


@pytest.mark.parametrize("rule", RULES)
def test_every_screen_of_a_rule_is_drawn_at_a_club_with_a_game_of_its_own(ring, rule):
    for frame in range(len(lesson_frames(ring, rule))):
        assert shown(Lesson(rule, frame), ring, "it")["table"]
    assert ("set_aside" in shown(Predict(rule, 0), ring, "it")) == bool(
        prediction_conflict(ring, rule)
    )
    goal = rule_goal(ring, rule)
    if not goal_conflict(ring, goal):
        won = shown(Do(rule, Session(goal, winning_picks(goal))), ring, "it")
        assert won["goal"]["outcome"]["sort"] == "won"
    assert ("set_aside" in shown(Drill(Item(rule, 1), 0), ring, "it")) != has_drills(ring, rule)


@pytest.fixture(scope="module")
def ring(tmp_path_factory):
    return ring_club(tmp_path_factory.mktemp("ring")).club


def test_a_text_worded_otherwise_throughout_keeps_every_exercise_and_says_so(tmp_path):
    rules = "\n".join(f"{rule}. Altre parole per questa regola." for rule in RULES)
    club = TestClub(tmp_path, rules=rules).club
    assert len(club.box.setup.game.reworded) == len(RULES)
    assert len(counted_levels(club, *RULES)) == len(levels())
    assert all(has_drills(club, rule) for rule in RULES)
    for screen in (Predict(14), Drill(Item(14, 1), 0)):
        assert "words this rule otherwise" in shown(screen, club, "en")["question"]["provenance"][0]


@pytest.mark.parametrize("board", [RING, LANES, APART], ids=["ring", "lanes", "apart"])
def test_a_move_in_a_drill_ends_where_its_words_say_on_any_routes(tmp_path, board):
    club, checked = TestClub(tmp_path, board).club, 0
    for scenario in (drill(club, rule, seed) for rule in (4, 9, 19) for seed in range(15)):
        assert club.owns_board(scenario.start.setup.board)
        for step in run_scenario(scenario):
            if step.step.verb == "move" and step.verdict == "allowed":
                end = step.after.square_of(step.attempts[0].action.card)
                assert f" to {end}" in scenario.question.ask.en
                checked += 1
    assert checked > 5


def test_a_drill_takes_a_mercenary_with_a_power_only_where_the_power_does_nothing(tmp_path):
    rows = "Corriere;normale;2;2;Quando si muove con i dadi avanza di 2 caselle in più.\n"
    club, seen = TestClub(tmp_path, cards=f"nome;tipo;attacco;difesa;testo\n{rows}").club, 0
    for scenario in (drill(club, 8, seed) for seed in range(10)):
        assert scenario.steps[-1].spec.move != "corriere"
        seen += any(club.owns_card(placed.card) for placed in scenario.start.field)
    assert seen > 5


def test_a_drills_battle_states_the_clubs_count_and_its_dice(ring):
    drills = (drill(ring, 7, seed) for seed in range(20))
    battle = next(each for each in drills if "battle" in each.question.given)
    assert "Each lifo is worth 2" in battle.question.given["battle"].en
    roll = next(entry.spec.roll for entry in battle.steps[-1].then if entry.verb == "roll")
    assert f"The attacker rolls {roll[0]}." in battle.question.ask.en
