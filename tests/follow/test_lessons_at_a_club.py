import pytest

from lifitutor import describe
from lifitutor._app.lessons.screen import Lesson, lesson_frames
from lifitutor._club.opening import no_club
from lifitutor._files.switches import SWITCHES
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._learn.club_lessons import club_steps
from lifitutor._scenario.runner import replayed_under
from lifitutor._words import LANGUAGES
from tests.follow.decided import OTHER_OPTIONS, OUR_OPTIONS, club_with
from tests.wire import shown


def endings(club, rule, lang="en"):
    ends = [
        at for at, frame in enumerate(lesson_frames(club, rule)) if frame.ends_step and frame.step
    ]
    return [shown(Lesson(rule, at), club, lang)["step"] for at in ends]


def shown_as_the_engine_plays_it(club, rule):
    for lang in LANGUAGES:
        for step, told in zip(club_steps(club, rule), endings(club, rule, lang), strict=True):
            own = replace(club.teaching_box.setup, board=step.script.before.setup.board)
            moves = replayed_under(step.script, own)[0].moves
            stamps = [(describe(move.action, move.before, lang), move.verdict) for move in moves]
            verdict = told["verdict"]["id"] if told["verdict"] else "allowed"
            yield (told["attempt"]["text"], verdict) in stamps
            yield ("at_club" in told) == ("script" in told) == step.differs


@pytest.mark.parametrize("nth", range(max(map(len, SWITCHES.values()))))
def test_all_lessons_are_shown_under_the_nth_option_of_everything(tmp_path, nth):
    options = {switch: options[nth] for switch, options in SWITCHES.items() if options[nth:]}
    club = club_with(tmp_path, **options).club
    assert all(all(shown_as_the_engine_plays_it(club, rule)) for rule in RULES)
    assert any(step.differs for rule in RULES for step in club_steps(club, rule)) == bool(nth)


@pytest.mark.parametrize(("switch", "option"), OTHER_OPTIONS)
def test_all_lessons_replay_under_one_option_and_show_what_it_changes(tmp_path, switch, option):
    club = club_with(tmp_path, **{switch: option}).club
    changed = [rule for rule in RULES if any(step.differs for step in club_steps(club, rule))]
    assert all(all(shown_as_the_engine_plays_it(club, rule)) for rule in changed)


def test_a_confirmed_reading_is_shown_as_the_clubs(tmp_path):
    def sorts(club):
        events = [event for step in endings(club, 13) for event in step["lead"] + step["history"]]
        return {event["basis"]["sort"] for event in events if event["basis"]}

    assert "club" not in sorts(no_club())
    club = club_with(tmp_path, **OUR_OPTIONS).club
    assert "club" in sorts(club)
    assert "reading" not in sorts(club)


def test_a_battle_that_now_needs_dice_says_so_and_sets_the_script_apart(tmp_path):
    club = club_with(tmp_path, battle_count="plus_die").club
    told = next(step for step in endings(club, 23) if "script" in step)
    assert told["at_club"]["label"] == "At your club"
    assert "needs a die each" in told["script"]["stops"]
    assert "not at your club" in told["script"]["title"]


def test_a_step_leads_with_the_clubs_own_words(tmp_path):
    club = club_with(tmp_path).decide("assumption", "battle", "own_words", "We arm-wrestle.")
    assert any(
        "We arm-wrestle" in s["at_club"]["text"] for s in endings(club, 23) if "at_club" in s
    )


def test_a_lesson_keeps_its_own_table_where_the_clubs_will_not_do(tmp_path):
    before = endings(no_club(), 3)
    club = club_with(tmp_path, "board: {squares: 20}").club
    assert [step["attempt"] for step in endings(club, 3)] == [step["attempt"] for step in before]
    assert not any(step.differs for step in club_steps(club, 3))


def test_a_lesson_that_gets_shorter_while_it_is_open_shows_its_end(tmp_path):
    screen = Lesson(23, len(lesson_frames(no_club(), 23)) - 1)
    club = club_with(tmp_path, battle_count="plus_die").club
    assert screen.shown(club) < screen.frame
    assert screen.view(club, "it").onward.href
