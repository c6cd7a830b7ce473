"""One learner, every level, by the screens' own taps and links."""

from lifitutor._app import Visit
from lifitutor._app.lessons.screen import lesson_frames
from lifitutor._club.opening import no_club
from lifitutor._learn.course import levels
from tests.do_levels import losing_taps, winning_taps
from tests.views.test_predict import choices


def failing_and_solving(level):
    """The taps of a wrong answer, then those that start again and get it right."""
    rule = level.rule
    if level.stage == "watch":
        stops = sum(not frame.is_passed_over for frame in lesson_frames(no_club(), rule))
        return [{"do": "next"}] * (stops - 2), [{"do": "next"}]
    if level.stage == "predict":
        wrong, right = (choices(rule, accepted=accepted)[0] for accepted in (False, True))
        retry = [{"do": "retry"}, {"do": "answer", "choice": right}]
        return [{"do": "answer", "choice": wrong}], retry
    return losing_taps(rule), [{"do": "restart"}, *winning_taps(rule)]


def test_following_the_main_button_solves_every_level_and_no_wrong_answer_does():
    visit = Visit("it", "?page=course")
    for level in levels():
        visit.go(visit.view()["onward"]["href"])
        if visit.screen.name == "course":
            visit.go(visit.view()["onward"]["href"])
        assert visit.screen.level_id == level.id
        failing, solving = failing_and_solving(level)
        for tap in failing:
            visit.tap(tap)
        assert not visit.learner.progress.is_done(level.id)
        if level.stage == "predict":
            assert visit.view()["question"]["answer"]["sort"] == "wrong"
        if level.stage == "do":
            assert visit.screen.session.run.failed
        for tap in solving:
            visit.tap(tap)
        assert visit.learner.progress.is_done(level.id), level.id
    visit.go(visit.view()["onward"]["href"])
    course = visit.view()
    assert course["count"]["done"] == len(levels())
    assert all(chapter["complete"] for chapter in course["chapters"])
