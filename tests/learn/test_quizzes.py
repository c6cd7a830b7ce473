"""Drills that cannot be passed by a coin."""

from collections import Counter
from random import Random

import pytest

from lifitutor import load_scenario, run_scenario
from lifitutor._app import Visit
from lifitutor._app.drills.question import drill_view
from lifitutor._club.opening import no_club
from lifitutor._learn.drills import KINDS, drill_of, kinds_on
from lifitutor._learn.drills.quizzes import QUIZZES
from lifitutor._learn.drills.rehearsal import rehearse
from lifitutor._learn.exam import EXAM_LENGTH, GRADES, Item, paper
from lifitutor._learn.progress import Progress
from lifitutor._learn.progress_format import progress_text
from lifitutor._scenario.claims import holds
from lifitutor._scenario.schema import Claim
from tests.clubs import CARDS
from tests.follow.decided import LAST_OPTIONS, OWN_TABLE, club_with
from tests.learn.audit import GUESSERS, faults, items, shares
from tests.rule_numbers import FIRST_RULES


@pytest.mark.parametrize("rule", FIRST_RULES)
def test_a_rule_has_fair_and_explained_drills_beyond_yes_or_no(rule):
    assert kinds_on(rule)
    for item in items(no_club(), [1], [rule]):
        assert (item.drill(no_club()).kind, list(faults(no_club(), item))) == (item.kind, []), item


def test_no_place_or_length_gives_the_answer_away():
    scores = shares(no_club(), items(no_club(), [1, 2]))
    assert all(scores[name] < scores["chance"] + 0.1 for name in GUESSERS), scores


@pytest.mark.parametrize("kind", QUIZZES)
def test_no_answer_hangs_on_a_choice_that_the_form_left_to_chance(kind):
    def holding(form, rule, luck):
        def with_other_luck(draft):
            ask = form(draft)
            draft.rng.seed(luck)
            return ask

        return rehearse(no_club(), with_other_luck, rule, Random(1)).holding

    for rule, forms in QUIZZES[kind].items():
        for form in forms:
            assert holding(form, rule, 1) == holding(form, rule, 2) == holding(form, rule, 3), rule


def test_they_are_fair_with_a_clubs_cards_board_and_decisions(tmp_path):
    club = club_with(tmp_path, OWN_TABLE, CARDS, **LAST_OPTIONS).club
    for item in items(club, [1], [2, 9, 13, 17, 36, 41]):
        assert list(faults(club, item)) == [], item


def test_any_four_drills_running_have_one_yes_or_no_and_none_on_which_rule():
    kinds = Counter(drill_of(no_club(), 13, seed, "any").kind for seed in range(6, 14))
    assert kinds["yes-no"] == 2 and kinds.keys() == {"yes-no", "square", "mistake"}


@pytest.mark.parametrize("grade", GRADES)
def test_a_new_exam_has_every_kind_and_a_guesser_gets_a_third(grade):
    visit = Visit("en", f"?page=exam&level={grade}&seed=1&kind=any", owns_page=True)
    assert {item.kind for item in visit.screen.items(no_club())} == set(KINDS)
    for number in range(1, EXAM_LENGTH + 1):
        visit.tap({"do": "answer", "choice": 1})
        visit.tap({"do": "confirm", "number": number})
    view = visit.view()
    assert "about 6" in view["result"]["chance"] and view["result"]["score"] < EXAM_LENGTH / 2
    assert Visit("en", view["address"]).view()["result"] == view["result"]


@pytest.mark.parametrize("address", ["drill&rule=14", "review&rule=14", "exam&level=judge"])
def test_only_an_address_with_a_seed_and_no_kind_keeps_to_yes_or_no(address):
    assert "kind=any" in Visit("en", f"?page={address}").view()["address"]
    old = Visit("en", f"?page={address}&seed=7").view()
    assert [choice["text"] for choice in old["question"]["choices"]] == ["Yes", "No"]
    assert "kind" not in old["address"]


def test_a_stored_seed_gives_the_drills_that_it_did():
    assert paper(no_club(), "player", 7)[:2] == (Item(24, 896721), Item(12, 536530))
    assert Item(14, 7).drill(no_club()).document.data["steps"] == [
        {"by": "blue", "play": "elixir", "then": [{"by": "red", "play": "edict"}]}
    ]


def test_an_old_exam_does_not_catch_up_with_a_new_one_of_the_same_seed():
    visit = Visit("en", "?page=exam&level=player&seed=1&answers=1", owns_page=True)
    visit.tap({"do": "recall", "kept": "?page=exam&level=player&seed=1&kind=any&answers=111"})
    assert visit.screen.answers == (0,)


@pytest.mark.parametrize(("due", "kind"), [((7, 24), "any"), ((7, 24, 13, 14), "rule")])
def test_the_review_asks_which_rule_only_where_its_list_does_not_tell(due, kind, monkeypatch):
    monkeypatch.setattr("lifitutor._app.drills.review.fresh_seed", lambda: 5)
    visit, progress = Visit("en", "?page=review", owns_page=True), Progress()
    for rule in due:
        progress = progress.answered(rule, False)
    visit.tap({"do": "merge", "kept": progress_text(progress), "number": 1})
    visit.tap({"do": "next"})
    assert visit.screen.item.kind == kind
    assert Visit("en", visit.view()["address"]).screen.item == visit.screen.item


def test_the_table_marks_nothing_right_until_the_answer_and_then_both_squares():
    item = Item(41, 1, "square")
    right = item.drill(no_club()).right
    wrong = (right + 1) % 4

    def marks(**how):
        offers = drill_view(no_club(), item, wrong, "en", **how).table.offers
        return {each.choice: each.mark for each in offers if each.mark != "open"}

    assert marks(feedback=False) == {wrong: "picked"}
    assert marks() == {wrong: "wrong", right: "right"}


def test_a_wrong_order_of_moves_is_refused_by_the_engine_and_says_so():
    choices = Item(9, 1, "order").question(no_club()).choices
    assert [choice.why is None for choice in choices] == [choice.holds for choice in choices]


def test_a_cost_that_the_text_alone_refuses_quotes_no_assumption():
    answer = drill_view(no_club(), Item(17, 13), 0, "en").question.answer
    assert {event.basis.sort for event in answer.lead} == {"written"}


@pytest.mark.parametrize(
    ("claim", "is_true"),
    [
        ({"failed": [1]}, True),
        ({"failed": []}, False),
        ({"events": [{"key": "pile-drawn", "side": each} for each in ("red", "blue")]}, True),
        ({"events": [{"key": "pile-drawn", "side": each} for each in ("blue", "red")]}, False),
        ({"events": [{"key": "destroy-done"}]}, False),
    ],
)
def test_a_claim_can_speak_of_all_the_steps(claim, is_true, tmp_path):
    (tmp_path / "a.yaml").write_text(
        "title: A\n"
        "cards: {toast: {name: Toast, kind: prophecy, text: both draw 1 mercenary}}\n"
        "position: {red: {hand: [toast], deck: [wolf]}, blue: {deck: [ogre]}}\n"
        "steps: [{mix: decks}, {play: toast}]\n"
    )
    steps = run_scenario(load_scenario(tmp_path / "a.yaml"))
    assert holds(Claim.model_validate(claim), steps) is is_true
