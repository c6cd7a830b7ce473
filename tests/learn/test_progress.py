import json
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lifitutor._club.opening import no_club
from lifitutor._learn.mastery import mastery
from lifitutor._learn.progress import ANSWERS_KEPT_FOR_A_RULE, Answer, Mark, Progress, now
from lifitutor._learn.progress_format import LARGEST_FILE, progress_text, read_progress
from lifitutor._learn.review import reviews
from lifitutor._words import ExplainedError

DAY = 86_400_000
SOME = Progress().passed("14.watch", 14).passed("14.do", 14).missed("7.predict", 7)

moments = st.integers(1, 30)
copies = st.builds(
    Progress,
    st.dictionaries(st.sampled_from(["1.do", "2.do"]), st.builds(Mark, moments, st.booleans())),
    st.sets(st.builds(Answer, moments, st.integers(1, 2), st.booleans())).map(sorted).map(tuple),
    st.sampled_from([0, 10, 20]),
).map(lambda progress: progress.merged(Progress()))
seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def answered(*history):
    """Each entry is (day, rule, right)."""
    answers = (Answer(day * DAY + n, *rest) for n, (day, *rest) in enumerate(history))
    return Progress(answers=tuple(answers))


def test_a_level_is_reset_alone_and_can_be_passed_again():
    after = SOME.reset("14.do")
    assert after.is_done("14.watch") and not after.is_done("14.do")
    assert after.passed("14.do", 14).is_done("14.do")


def test_missing_a_level_that_was_done_leaves_its_tick():
    assert SOME.missed("14.do", 14).is_done("14.do")


def test_watching_is_no_answer_and_neither_is_repeating_a_level():
    assert len(SOME.answers_on(14)) == 1
    assert SOME.passed("14.do", 14) == SOME


def test_a_reset_survives_a_merge_with_an_older_copy():
    assert not SOME.merged(SOME.reset("14.do")).is_done("14.do")
    assert not SOME.reset("14.do").merged(SOME).is_done("14.do")


def test_a_fresh_start_survives_a_merge_but_takes_nothing_that_came_after_it():
    cleared = SOME.cleared()
    unaware = Progress({**SOME.levels, "9.do": Mark(cleared.cleared_at + 1, True)}, SOME.answers)
    merged = unaware.merged(cleared)
    assert list(merged.levels) == ["9.do"] and merged.answers == ()


def test_a_reset_wins_even_over_a_tick_from_a_clock_that_runs_ahead():
    early = Progress({"14.do": Mark(now() + 400 * DAY, True)})
    assert not early.reset("14.do").merged(early).is_done("14.do")


@seeded
@given(copies, copies, copies)
def test_copies_merge_to_the_same_text_in_any_order(a, b, c):
    merges = [a.merged(b).merged(c), c.merged(b).merged(a), b.merged(a.merged(c)).merged(a)]
    assert len({progress_text(each) for each in merges}) == 1


@seeded
@given(copies)
def test_what_is_written_is_read_back(progress):
    assert read_progress(progress_text(progress).encode()) == progress


def test_a_backup_brings_back_what_a_fresh_start_removed_and_it_stays_back():
    cleared = SOME.cleared()
    restored = cleared.merged(cleared.with_imported(SOME)).merged(cleared).merged(SOME)
    assert restored.is_done("14.do") and restored.answers == SOME.answers


def test_an_import_removes_nothing_whatever_was_reset_in_it():
    assert SOME.with_imported(SOME.reset("14.do")) == SOME
    assert SOME.with_imported(SOME.cleared()) == SOME


def test_an_answer_from_the_future_moves_no_other_in_an_import_and_comes_in_once():
    backup = Progress(answers=(Answer(now() - DAY, 9, False), Answer(now() + 4000 * DAY, 7, False)))
    assert Progress().with_imported(backup).with_imported(backup) == backup


AHEAD = now() + 4000 * DAY
MISDATED = {
    "an answer": Progress(answers=(Answer(AHEAD, 7, False),)),
    "an answer on another rule": Progress(answers=(Answer(AHEAD, 9, True),)),
    "all the answers kept": Progress(
        answers=tuple(Answer(AHEAD + n, 7, True) for n in range(ANSWERS_KEPT_FOR_A_RULE))
    ),
    "a tick": Progress({"14.do": Mark(AHEAD, True)}),
    "a reset": Progress({"14.do": Mark(AHEAD, True)}).reset("14.do"),
    "a fresh start": Progress(cleared_at=AHEAD),
    "a fresh start after one": Progress(answers=(Answer(AHEAD, 7, False),)).cleared(),
}


@pytest.mark.parametrize("arrive", [Progress.merged, Progress.with_imported])
@pytest.mark.parametrize("misdated", MISDATED.values(), ids=MISDATED)
def test_reviews_go_on_whatever_is_dated_in_the_future(misdated, arrive):
    def wait(progress, days):
        stored = read_progress(progress_text(progress).encode()).merged(
            arrive(Progress(), misdated)
        )
        return reviews(no_club(), stored, now() + days * DAY)[0].wait

    missed = arrive(Progress(), misdated).answered(7, False)
    learnt = missed.answered(7, True).answered(7, True)
    assert not wait(missed, 0) and wait(learnt, 0) and not wait(learnt, 60)
    assert [answer.right for answer in learnt.answers_on(7)[-3:]] == [False, True, True]


def test_a_rule_whose_answers_are_all_in_the_future_is_due_now():
    answers = tuple(Answer(AHEAD + n, 7, right) for n, right in enumerate([False, True, True]))
    assert not reviews(no_club(), Progress(answers=answers), now())[0].wait


def test_a_clock_that_runs_behind_changes_no_date_and_can_still_reset(monkeypatch):
    monkeypatch.setattr("lifitutor._learn.progress.now", lambda: 5 * DAY)
    later = read_progress(progress_text(SOME).encode()).answered(7, True)
    assert set(later.answers) > set(SOME.answers) and later.answers_on(7)[-1].right
    assert not later.reset("14.do").merged(SOME).is_done("14.do")
    assert later.cleared().merged(SOME).answers == ()


def test_a_lifetime_of_answers_still_fits_in_a_file():
    answers = tuple(Answer(now() + n, n % 42 + 1, False) for n in range(5000))
    progress = Progress(answers=answers).merged(Progress())
    assert len(progress.answers_on(1)) == ANSWERS_KEPT_FOR_A_RULE
    assert len(json.dumps(json.loads(progress_text(progress)), indent=4)) < LARGEST_FILE / 2


def test_the_first_format_stays_readable():
    text = b"""{"lifitutor": "progress", "format": 1, "cleared_at": 0,
        "levels": {"14.do": [5, true], "7.watch": [6, false]}, "answers": [[5, 14, true]]}"""
    progress = read_progress(text)
    assert progress.is_done("14.do") and not progress.is_done("7.watch")
    assert progress.answers == (Answer(5, 14, True),)


def test_numbers_that_a_tool_wrote_with_a_point_or_in_quotes_read_the_same():
    text = progress_text(SOME).replace('"format":1', '"format":"1"').replace(",14,", ",14.0,")
    assert read_progress(text.encode()) == SOME


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    text = json.dumps(json.loads(progress_text(SOME)), indent=2).replace("\n", "\r\n")
    assert read_progress(text.encode(encoding)) == SOME


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a lifitutor progress file"),
        (b'{"cards": []}', "not a lifitutor progress file"),
        (b"[" * 50_000, "not a lifitutor progress file"),
        (progress_text(SOME).encode()[:-9], "cut short at line 1, column"),
        (progress_text(SOME).replace("true", '"yes"').encode(), "“levels”"),
        (progress_text(SOME).replace(":0,", ":1e99,").encode(), "“cleared_at”"),
        (b'{"lifitutor": "progress", "format": 2, "stars": 3}', "newer lifitutor"),
        (b" " * (LARGEST_FILE + 1), "too large"),
    ],
    ids=range(9),
)
def test_what_cannot_be_read_is_refused_with_its_cause(content, cause):
    with pytest.raises(ExplainedError, match=cause):
        read_progress(content)


def test_only_missed_rules_come_back_and_the_most_forgotten_first():
    progress = answered((0, 7, False), (0, 9, True), (8, 14, False))
    found = reviews(no_club(), progress, 10 * DAY)
    assert [review.rule for review in found] == [7, 14]
    assert found[0].recall < found[1].recall and not any(review.wait for review in found)


def test_a_missed_rule_rests_only_after_two_right_answers_in_a_row():
    history = [(0, 7, False), (0, 7, True), (0, 7, False), (0, 7, True), (0, 7, True)]
    waits = [reviews(no_club(), answered(*history[:n]), 100)[0].wait for n in range(1, 6)]
    assert [bool(wait) for wait in waits] == [False, False, False, False, True]


def test_a_rule_that_is_remembered_rests_longer_each_time():
    history, day, rests = [(0, 7, False), (0, 7, True), (0, 7, True)], 0, []
    for _ in range(4):
        rests.append(
            round(reviews(no_club(), answered(*history), day * DAY)[0].wait / timedelta(days=1))
        )
        day += rests[-1]
        assert not reviews(no_club(), answered(*history), day * DAY + 100)[0].wait
        history.append((day, 7, True))
    assert rests == sorted(set(rests))


def test_mastery_is_half_levels_and_half_latest_answers():
    progress = Progress().passed("14.watch", 14).passed("14.predict", 14).passed("14.do", 14)
    assert mastery(no_club(), Progress(), [14]) == 0
    assert mastery(no_club(), progress, [14]) == pytest.approx(5 / 6)
    assert mastery(no_club(), progress.answered(14, True), [14, 7]) == 0.5
