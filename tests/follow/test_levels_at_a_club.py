import pytest

from lifitutor._app.common.taps import read_tap
from lifitutor._app.common.views import wire
from lifitutor._app.course.do import Do
from lifitutor._app.course.goal.taps import GoalTap
from lifitutor._app.course.predict import Predict
from lifitutor._app.course.question import GiveAnswer
from lifitutor._app.course.sheet import sheet_view
from lifitutor._app.course.start import Start
from lifitutor._club.opening import no_club
from lifitutor._game.rules import RULES
from lifitutor._learn.club_goals import goal_conflict, rule_goal
from lifitutor._learn.course import counted_levels, is_set_aside, level_to_resume, levels
from lifitutor._learn.mastery import levels_done
from lifitutor._learn.predictions import prediction, prediction_conflict
from lifitutor._learn.progress import Progress
from lifitutor._rulebook import rulebook
from tests.clubs import TestClub
from tests.do_levels import winning_taps
from tests.follow.decided import LAST_OPTIONS, OUR_OPTIONS, club_with
from tests.rule_numbers import FIRST_RULES
from tests.wire import shown

CLUBS = {
    "ours": OUR_OPTIONS,
    "last": LAST_OPTIONS,
    "dice": {"battle_count": "plus_die", "victory": "reach", "summon_place": "start_only"},
}


@pytest.mark.parametrize("name", CLUBS)
def test_every_level_is_either_winnable_or_set_aside_with_a_way_on(tmp_path, name):
    club = club_with(tmp_path, **CLUBS[name]).club
    for rule in FIRST_RULES:
        right = next(n for n, choice in enumerate(prediction(club, rule).choices) if choice.holds)
        predict = Predict(rule).tapped(club, GiveAnswer(right))
        do = Do.at(club, {"rule": str(rule)})
        for tap in [] if goal_conflict(club, rule_goal(club, rule)) else winning_taps(rule, club):
            do = do.tapped(club, read_tap(tap, GoalTap))
        for screen in (predict, do):
            view = shown(screen, club, "it")
            assert screen.progress.is_done(screen.level_id) != ("set_aside" in view)
            assert view["onward"]["href"]
            assert name != "ours" or "set_aside" not in view
    assert all(Start.at(club, {"part": str(part)}).view(club, "en") for part in range(9))


def test_once_the_readings_are_decided_one_answer_is_accepted_and_premises_are_the_clubs(tmp_path):
    club = club_with(tmp_path, **OUR_OPTIONS).club
    for rule in FIRST_RULES:
        assert sum(choice.accepted for choice in prediction(club, rule).choices) == 1
        premises = shown(Predict(rule), club, "en")["question"]["premises"]
        assert "reading" not in [premise["basis"]["sort"] for premise in premises]


def test_a_premise_that_the_club_contradicts_sets_the_level_aside(tmp_path):
    rule = next(rule for rule in FIRST_RULES if "battle" in prediction(no_club(), rule).premises)
    club = club_with(tmp_path, battle_count="attack_attack").club
    assert "decided otherwise" in shown(Predict(rule), club, "en")["set_aside"]["reason"]


def test_the_clubs_own_words_set_aside_what_rests_on_them(tmp_path):
    rule = next(rule for rule in FIRST_RULES if "battle" in prediction(no_club(), rule).premises)
    club = club_with(tmp_path).decide("assumption", "battle", "own_words", "We arm-wrestle.")
    assert "We arm-wrestle." in prediction_conflict(club, rule).say("en")


def test_the_course_can_be_finished_without_what_is_set_aside(tmp_path):
    club = club_with(tmp_path, **LAST_OPTIONS).club
    progress = Progress()
    while level := level_to_resume(club, progress):
        assert not is_set_aside(club, level)
        progress = progress.passed(level.id, level.rule)
    assert not all(progress.is_done(level.id) for level in levels())
    assert levels_done(club, progress, RULES) == len(counted_levels(club, *RULES)) < len(levels())


def test_a_decision_made_in_the_middle_of_a_level_starts_it_again(tmp_path):
    made = club_with(tmp_path)
    club = made.club
    begun = Do.at(club, {"rule": "14"}).tapped(club, read_tap(winning_taps(14)[0], GoalTap))
    assert "line" in begun.bookmark(club)
    decided = made.decide("assumption", "battle_tie", battle_tie="both")
    assert "line" not in begun.bookmark(decided)


def test_the_sheet_shows_an_answer_in_place_of_its_question(tmp_path):
    club = club_with(tmp_path, victory="reach").club
    sheet = wire(sheet_view(club, "en"))
    assert rulebook().assumptions["winning"].question.en not in sheet["questions"]
    assert "by reaching the enemy" in sheet["answers"][0]["text"]


def test_the_sheet_lists_only_the_faces_of_the_clubs_dice(tmp_path):
    club = TestClub(
        tmp_path, "dice: {lifi: [[attack, draw], [defence, draw]], numbered: [6]}\n"
    ).club
    faces = wire(sheet_view(club, "en"))["faces"]
    assert [face["symbol"] for face in faces] == ["attack", "defence", "draw"]
