"""Drills, the review, the exam and the progress page, through a visit's taps."""

from base64 import b64encode

import pytest

from lifitutor import tell
from lifitutor._app import Visit
from lifitutor._club.opening import no_club
from lifitutor._learn import course
from lifitutor._learn.course import levels
from lifitutor._learn.progress import Progress
from lifitutor._learn.progress_format import progress_text
from tests.judge.judging import plain
from tests.rule_numbers import FIRST_RULES

EXAM = "?page=exam&level=player&seed=1"
SOME = Progress().passed("14.watch", 14).passed("14.do", 14).missed("7.predict", 7)


def visiting(address, progress=None):
    visit = Visit("en", address, owns_page=True)
    if progress:
        visit.tap({"do": "merge", "kept": progress_text(progress), "number": 1})
    return visit


def answer(visit, question, right):
    choice = next(n for n, each in enumerate(question.choices) if each.accepted == right)
    visit.tap({"do": "answer", "choice": choice})


def answer_drill(visit, right):
    answer(visit, visit.screen.item.question(no_club()), right)


def sit(visit, count=20, missing=()):
    for number, item in enumerate(visit.screen.items(no_club())[:count], start=1):
        answer(visit, item.question(no_club()), number not in missing)
        visit.tap({"do": "confirm", "number": number})


def upload(visit, content, name="mine.json"):
    visit.tap({"do": "upload", "name": name, "content": b64encode(content).decode()})
    return visit.view()


@pytest.mark.parametrize("lang", ["it", "en"])
@pytest.mark.parametrize(
    "address",
    ["drill", "drill&rule=14", "review", "exam", "exam&level=judge", "progress&topic=answers"],
)
def test_each_page_opens_and_its_address_leads_back_to_it(address, lang):
    view = visiting(f"?page={address}&lang={lang}", SOME).view()
    assert view["problem"] is None
    assert visiting(view["address"], SOME).view() == view


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("drill&rule=99", "99"),
        ("drill&rule=14&seed=x", "seed"),
        ("drill&rule=14&seed=1&answer=9", "answer"),
        ("drill&rule=14&kind=rule", "any, yes-no, count"),
        ("drill&rule=14&seed=1&kind=any&answer=5", "answer"),
        ("exam&level=judge&seed=1&kind=count", "any, yes-no"),
        ("exam&level=wizard", "player, judge"),
        ("exam&level=judge&seed=-1", "seed"),
        ("exam&level=judge&seed=1&answers=11x1", "Answers kept: 2"),
        (f"exam&level=judge&seed=1&answers={'1' * 21}", "Answers kept: 20"),
        (f"exam&level=judge&seed=1&answers={'1' * 20}&question=21", "question"),
        ("progress&topic=x", "topic"),
    ],
)
def test_a_bad_parameter_is_explained_on_the_nearest_page(address, said):
    view = visiting(f"?page={address}").view()
    assert said in view["problem"] and address.startswith(view["screen"])


def test_drills_keep_coming_and_never_the_same_twice_running():
    visit, seen = visiting("?page=drill&rule=14&seed=999998"), []
    for _ in range(6):
        seen.append(visit.view()["announcement"])
        answer_drill(visit, right=True)
        visit.tap({"do": "next"})
    assert len(set(seen)) > 3 and all(seen[n] != seen[n + 1] for n in range(5))
    assert visit.view()["latest"]["marks"] == [True] * 5


@pytest.mark.parametrize("lang", ["it", "en"])
def test_a_drill_is_told_once_and_whole_with_only_the_question_as_its_heading(lang):
    for rule in FIRST_RULES:
        visit = visiting(f"?page=drill&rule={rule}&seed=1&lang={lang}")
        asked = visit.view()["question"]
        assert plain(asked["scene"] + asked["ask"]).endswith(
            visit.screen.item.question(no_club()).ask[lang]
        )
        assert plain(asked["ask"]).endswith("?") and not asked["deeds"]


def test_a_drill_counts_once_however_it_is_tapped_or_reloaded():
    visit = visiting("?page=drill&rule=14&seed=5")
    visit.tap({"do": "next"})
    answer_drill(visit, right=False)
    answer_drill(visit, right=True)
    again = visiting(visit.view()["address"], visit.learner.progress)
    answer_drill(again, right=True)
    assert again.screen.item.seed == 5 and again.view()["question"]["answer"]["sort"] == "wrong"
    assert [each.right for each in again.learner.progress.answers] == [False]


def test_the_review_takes_missed_rules_in_turn_until_each_is_right_twice_running():
    visit, asked = visiting("?page=review", SOME.answered(24, False)), []
    assert visit.view()["start"] == "Review 2 rules"
    visit.tap({"do": "next"})
    while visit.screen.item:
        asked.append(visit.screen.item)
        answer_drill(visit, right=len(asked) != 2)
        visit.tap({"do": "next"})
    assert [item.rule for item in asked] == [7, 24, 7, 24, 24] and len(set(asked)) == 5
    assert visit.view()["start"] is None and visit.view()["groups"][0]["title"] == "Coming up"


def test_with_no_mistakes_the_review_says_how_rules_get_there():
    visit = visiting("?page=review")
    visit.tap({"do": "next"})
    assert visit.view()["intro"].startswith("Nothing to review yet")


def test_nothing_sent_during_an_exam_tells_right_from_wrong():
    views = []
    for missing in ((), (1, 2, 3)):
        visit = visiting(EXAM)
        sit(visit, 3, missing)
        views.append(visit.view() | {"address": None, "kept": None})
    assert views[0] == views[1] and "answer" not in views[0]["question"]


# gryffon/ringteki#734: the second half of a double tap answers what comes next.
def test_a_repeated_tap_does_not_act_on_the_next_question():
    visit = visiting(EXAM)
    sit(visit, 1)
    for tap in [{"do": "confirm"}, {"do": "answer", "choice": 0, "number": 1}, {"do": "confirm"}]:
        visit.tap(tap)
    assert visit.view()["kicker"] == "Question 2 of 20"


def test_an_earlier_answer_can_be_changed():
    visit = visiting(EXAM)
    sit(visit, 1, missing=[1])
    visit.tap({"do": "previous", "number": 2})
    assert visit.view()["sitting"]["ready"]
    sit(visit)
    assert visit.view()["result"]["score"] == 20 and visit.view()["result"]["review"] is None


def test_going_back_and_reloading_keeps_the_answers_that_are_passed():
    visit = visiting(EXAM)
    sit(visit, 5)
    given = visit.screen.answers
    for _ in range(3):
        visit.tap({"do": "previous"})
    visit = visiting(visit.view()["address"])
    for number in (3, 4, 5):
        assert (visit.screen.number, visit.screen.picked) == (number, given[number - 1])
        visit.tap({"do": "confirm", "number": number})
    assert (visit.screen.answers, visit.screen.number, visit.screen.picked) == (given, 6, None)


def test_the_result_explains_each_miss_in_the_engines_words_and_feeds_the_review():
    visit = visiting(EXAM)
    sit(visit, missing=[2, 9])
    result, missed = visit.view()["result"], [visit.screen.items(no_club())[n] for n in (1, 8)]
    assert result["score"] == 18
    for miss, item in zip(result["misses"], missed, strict=True):
        told = [tell(event, "en") for event in item.question(no_club()).steps[-1].events]
        assert plain(miss["lead"][0]["text"]) in told
    visit.go("?page=review")
    assert [rule["number"] for rule in visit.view()["groups"][0]["rules"]] == [
        item.rule for item in missed
    ]


def test_opening_a_result_again_counts_nothing_again():
    visit = visiting(EXAM)
    sit(visit)
    visit.go(visit.view()["address"])
    visit.tap({"do": "previous"})
    visit.tap({"do": "confirm"})
    assert visit.view()["result"] and len(visit.learner.progress.answers) == 20


@pytest.mark.parametrize(("count", "offer"), [(4, "Resume from question 5"), (20, None)])
def test_an_exam_that_was_left_can_be_resumed(count, offer):
    visit, later = visiting(EXAM), visiting("?page=exam")
    sit(visit, count)
    later.tap({"do": "recall", "kept": visit.view()["kept"]})
    assert (later.view()["resume"] or {}).get("label") == offer


def test_an_old_address_of_an_exam_catches_up_with_it_and_replaces_no_other():
    visit = visiting(EXAM)
    sit(visit, 2)
    address = visit.view()["address"]
    further = visiting(EXAM)
    sit(further, 5)
    kept = further.view()["kept"]
    for opened, number in ((address, 6), ("?page=exam&level=player&seed=77&answers=1", 2)):
        old = visiting(opened)
        assert old.view()["kept"] is None
        old.tap({"do": "recall", "kept": kept})
        view = old.view()
        assert (view["sitting"]["number"], view["kept"]) == (number, kept)
        assert ("notice" in view) is (number == 6)


# lichess-org/lila#9045: a tick is lost by hurrying on, or when the course changes.
def test_ticks_stay_with_their_rules_when_the_course_is_reordered(monkeypatch):
    def ticked():
        topics = visiting("?page=progress&topic=answers", SOME).view()["topics"]
        rules = [rule for topic in topics for rule in topic["rules"]]
        return [level["id"] for rule in rules for level in rule["levels"] if level["done"]]

    before, backwards = ticked(), course.chapters()[::-1]
    monkeypatch.setattr(course, "chapters", lambda: backwards)
    monkeypatch.setattr(course, "levels", course.levels.__wrapped__)
    assert course.levels()[0].rule == backwards[0].rules[0]
    assert ticked() == before == ["14.watch", "14.do"]


def test_the_chart_and_the_text_give_the_same_figures():
    view = visiting("?page=progress", SOME).view()
    assert [row["text"] for row in view["bars"]["rows"]] == [t["text"] for t in view["topics"]]
    assert [row["value"] for row in view["bars"]["rows"]] == [0] * 5 + [17] + [0] * 5


def test_everything_is_reset_only_once_confirmed_and_an_export_brings_it_back():
    visit = visiting("?page=progress", SOME)
    exported = visit.view()["export"]["text"].encode()
    visit.tap({"do": "clear"})
    assert visit.learner.progress == SOME
    visit.tap({"do": "ask_to_clear"})
    visit.tap({"do": "clear"})
    assert visit.view()["summary"] == f"Levels done: 0 of {len(levels())}."
    assert upload(visit, exported)["news"] == "Imported: 2 levels and 2 answers added."
    assert visit.view()["summary"] == f"Levels done: 2 of {len(levels())}."
    assert upload(visit, exported)["news"].startswith("You already have")


def test_a_bad_import_names_the_file_and_changes_nothing():
    visit = visiting("?page=progress", SOME)
    refusal = upload(visit, b"name,attack\nOgre,3", "cards.csv")["refusal"]
    assert "“cards.csv” was not imported" in refusal and visit.learner.progress == SOME
