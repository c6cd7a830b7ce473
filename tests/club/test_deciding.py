import json

import pytest

from lifitutor._app import Visit
from lifitutor._app.club.questions import ConfirmDecision
from lifitutor._club.passphrase import set_passphrase
from lifitutor._game.house_rules import HOUSE_RULES
from lifitutor._game.readings import READINGS
from lifitutor._game.values import replace
from tests.club.judges import Member, on_the_bench
from tests.clubs import TestClub

MASS = "readings.mass"


@pytest.fixture
def club(tmp_path):
    return TestClub(tmp_path)


@pytest.fixture
def judge(club):
    return Member(club, "page=questions").signed_in(club.passphrase)


def every_write(member, revision, **claims):
    member.open_save_form(on_the_bench())
    refusals = [member.tap("save", title="Mine", **claims)["notice"]]
    member.propose(MASS, "several")
    member.tap("confirm", key=MASS, revision=revision, **claims)
    refusals.append(member.question(MASS)["deciding"]["refusal"])
    member.tap("go", address="page=casebook")
    member.tap("remove", case=1)
    return [*refusals, member.tap("confirm", case=1, **claims)["notice"]]


@pytest.mark.parametrize("forged", [None, "", "0" * 64, "\ud83d", True, ["x"]])
def test_no_write_is_made_without_a_true_pass(club, judge, forged):
    judge.save(on_the_bench())
    before, member = club.open.store.read(), Member(club)
    member.tap("sign", **{"pass": forged})
    refusals = every_write(member, before.revision, held_pass=forged, signed_in=True)
    assert all("passphrase" in refusal for refusal in refusals)
    assert club.open.store.read() == before


def test_a_forged_pass_that_reaches_a_screen_is_refused_too(club):
    member = Member(club)
    member.propose(MASS, "several")
    screen = replace(member.visit.screen, folder=club.open, held_pass="0" * 64)
    after = screen.tapped(club.club, ConfirmDecision(MASS, 0))
    assert after.refusal.key == "club-passphrase-needed"
    assert club.club.decisions == {}


@pytest.mark.parametrize("how", ["signs out", "passphrase changes"])
def test_a_judge_who_is_no_longer_one_cannot_write(club, judge, how):
    if how == "signs out":
        judge.tap("sign", leave=True)
    else:
        set_passphrase(club.open.store, "quite another")
    assert not judge.view["judge"]["signed_in"]
    assert all(every_write(judge, 0))
    assert club.club.revision == 0


def test_a_wrong_passphrase_is_told_so(club):
    view = Member(club, "page=questions").signed_in("guess").view["judge"]
    assert not view["signed_in"]
    assert "passphrase" in view["refusal"]


def test_the_pass_outlives_a_reload_and_the_passphrase_is_in_no_view(club):
    member = Member(club)
    member.open_save_form(on_the_bench())
    member.tap("recall")
    view = member.signed_in(club.passphrase).view
    assert club.passphrase not in json.dumps(view) + repr(member.visit.screen)
    again = Member(club, "page=casebook").tap("sign", **{"pass": view["judge"]["pass"]})
    assert again["judge"]["signed_in"]


def test_a_notebook_is_never_handed_the_pass(club):
    visit = Visit("en", "page=questions", folder=club.open)
    visit.tap({"do": "sign", "phrase": club.passphrase})
    assert (visit.view()["judge"]["signed_in"], visit.view()["judge"]["pass"]) == (True, None)


def test_a_decided_reading_is_the_clubs_with_its_date_until_it_is_opened_again(club, judge):
    question = judge.decide(MASS, "several")
    assert question["sort"] == "club"
    assert club.club.decisions["reading", "mass"].date[:4] in question["status"]
    assert judge.view["sections"][-1]["groups"] == [{"questions": [question]}]
    assert judge.decide(MASS, "unknown")["sort"] == "reading"
    assert club.club.box.setup.readings.mass == READINGS["mass"].options[0]


@pytest.mark.parametrize(
    ("switch", "option"), [(c.id, option) for c in HOUSE_RULES.values() for option in c.options[1:]]
)
def test_every_option_of_an_assumption_can_be_chosen(tmp_path, switch, option):
    club = TestClub(tmp_path, "game: {victory: [{arrive: 2}]}\n" if switch == "overshoot" else "")
    judge = Member(club, "page=questions").signed_in(club.passphrase)
    key = f"assumptions.{HOUSE_RULES[switch].assumption}"
    judge.tap("decide", key=key)
    offered = {s["name"]: s["chosen"] for s in judge.question(key)["deciding"]["form"]["switches"]}
    assert judge.decide(key, "options", **offered | {switch: option})["sort"] == "club"
    assert getattr(club.club.box.setup.house_rules, switch) == option


def test_a_decided_reading_leaves_the_ranking(judge):
    ranked = judge.view["bars"]["rows"]
    judge.decide(
        judge.view["sections"][0]["groups"][0]["questions"][0]["key"], "own_words", words="So"
    )
    assert judge.view["bars"]["rows"] == ranked[1:]


def test_after_an_answer_the_next_open_question_is_offered(judge):
    first, second, third = (
        q["key"] for q in judge.view["sections"][0]["groups"][0]["questions"][:3]
    )
    judge.decide(second, "own_words", words="So")
    assert judge.decide(first, "unknown")["onward"]["key"] == third


def test_right_closes_an_assumption_and_dont_know_leaves_it_open(judge):
    assert judge.decide("assumptions.winning", "right")["sort"] == "club"
    assert judge.decide("assumptions.winning", "unknown")["sort"] == "assumed"


@pytest.mark.parametrize(
    ("key", "fields"),
    [
        (MASS, {"answer": "right"}),
        (MASS, {"answer": ""}),
        (MASS, {"answer": "own_words", "words": "  "}),
        (MASS, {"answer": "own_words", "words": "x" * 2001}),
        ("assumptions.winning", {"answer": "options", "victory": "luck"}),
    ],
)
def test_an_answer_that_the_form_does_not_offer_is_refused(club, judge, key, fields):
    assert judge.propose(key, **fields) is None
    assert judge.question(key)["deciding"]["refusal"]
    judge.tap("confirm", key=key, revision=0)
    assert club.club.decisions == {}


def test_only_the_rulings_that_would_change_are_listed_and_nothing_is_written_yet(club, judge):
    judge.save(on_the_bench(), "Landslide")
    judge.save(on_the_bench("assumptions/winning"), "The last step")
    (change,) = judge.propose(MASS, "several")["changes"]
    assert change["title"] == "Landslide"
    assert change["rows"]
    assert club.club.decisions == {}


def test_opening_a_point_again_lists_the_rulings_that_go_back(judge):
    judge.decide(MASS, "several")
    judge.save(on_the_bench())
    assert len(judge.propose(MASS, "unknown")["changes"]) == 1


def test_own_words_list_the_rulings_that_rest_on_the_point(judge):
    judge.save(on_the_bench(), "Landslide")
    judge.save(on_the_bench("assumptions/winning"), "The last step")
    assert judge.propose(MASS, "own_words", words="Three or more")["resting"] == ["Landslide"]
    winning = judge.propose("assumptions.winning", "own_words", words="On points")
    assert winning["resting"] == ["The last step"]


@pytest.mark.parametrize("point", [(r.id, o) for r in READINGS.values() for o in r.options[1:]])
def test_what_is_listed_before_a_decision_is_marked_after_it(judge, point):
    reading, option = point
    case = f"readings/{reading}.{option}"
    judge.decide(f"readings.{reading}", option)
    judge.save(on_the_bench(case))
    assert not judge.tap("go", address="page=casebook")["changed"]
    assert len(judge.propose(f"readings.{reading}", "unknown")["changes"]) == 1
    judge.decide(f"readings.{reading}", "unknown")
    assert judge.tap("go", address="page=casebook")["cases"][0]["changed"]


def test_the_slower_of_two_judges_sees_the_list_afresh_and_must_confirm_again(club, judge):
    seen = judge.propose(MASS, "several")
    Member(club).signed_in(club.passphrase).save(on_the_bench())
    judge.tap("confirm", key=MASS, revision=seen["revision"])
    deciding = judge.question(MASS)["deciding"]
    assert "nother judge" in deciding["refusal"]
    assert (len(seen["changes"]), len(deciding["preview"]["changes"])) == (0, 1)
    assert club.club.decisions == {}
    judge.tap("confirm", key=MASS, revision=deciding["preview"]["revision"])
    assert (len(club.club.decisions), len(club.club.cases)) == (1, 1)


def test_a_confirmation_needs_a_revision_and_acts_once(club, judge):
    judge.propose(MASS, "several")
    for revision in (None, 0, 1):
        judge.tap("confirm", key=MASS, revision=revision)
        assert club.club.revision == (revision is not None)


def test_with_no_club_nothing_can_be_decided_and_the_page_says_how_to_make_one():
    member = Member(None, f"page=questions&decide={MASS}")
    assert "lifitutor init" in member.view["problem"]
    assert "decide" not in member.question(MASS)
    assert "lifitutor init" in Member(None, "page=casebook").view["intro"]
