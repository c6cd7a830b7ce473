import json

import pytest
from typer.testing import CliRunner

from lifitutor._app.club.casebook import CASES_A_PAGE
from lifitutor._cli import app
from tests.club.judges import LANDSLIDE, Member, on_the_bench
from tests.clubs import TestClub
from tests.rule_numbers import NO_SUCH_RULE

ADDED = (
    f"{NO_SUCH_RULE}. Chi rovescia la birra sul tabellone offre da bere.\n"
    f"{NO_SUCH_RULE + 1}. Il torneo dura tre serate.\n"
)


@pytest.fixture
def club(tmp_path):
    return TestClub(tmp_path, rules=ADDED)


@pytest.fixture
def judge(club):
    return Member(club).signed_in(club.passphrase)


def cases(club):
    return Member(club, "page=casebook").view["cases"]


def ask(club, *arguments):
    result = CliRunner().invoke(app, ["ask", "--club", str(club.folder), "--lang=en", *arguments])
    assert result.exit_code == 0, result.output
    return result.output


def test_a_saved_ruling_is_there_for_anyone_and_opens_on_the_bench(club, judge):
    judge.save(on_the_bench(), "Two at once", "From the final")
    (case,) = cases(club)
    assert (case["title"], case["note"], case["changed"]) == ("Two at once", "From the final", None)
    bench = Member(club, case["bench"]["href"]).view
    assert bench["case"]["title"] == "Two at once"
    assert bench["steps"][-1]["lead"] == case["step"]["lead"]


def test_a_double_tap_saves_once_and_a_title_is_needed(club, judge):
    assert "title" in judge.save(on_the_bench(), " ")["notice"]
    for _ in range(2):
        judge.tap("save", title="Once")
    assert [case["title"] for case in cases(club)] == ["Once"]


def test_a_changed_ruling_is_marked_comes_first_and_is_the_clubs(club, judge):
    judge.save(on_the_bench(), "Landslide")
    judge.save(on_the_bench("assumptions/winning"), "The last step")
    judge.decide("readings.mass", "several")
    assert [(case["title"], bool(case["changed"])) for case in cases(club)] == [
        ("Landslide", True),
        ("The last step", False),
    ]
    assert [each["sort"] for each in cases(club)[0]["step"]["certainty"]["headlines"]] == ["club"]


def test_a_reading_set_on_the_bench_stays_with_the_case_which_says_so(club, judge):
    judge.save(f"page=bench&case={LANDSLIDE}")
    assert "chosen on the bench" in cases(club)[0]["remarks"][0]


def test_a_case_is_removed_only_after_confirming_and_its_link_then_says_so(club, judge):
    judge.save(on_the_bench())
    judge.tap("go", address="page=casebook")
    assert judge.tap("confirm", case=1)["cases"]
    assert judge.tap("remove", case=1)["cases"]
    assert judge.tap("confirm", case=1)["cases"] == []
    assert "not in the casebook" in Member(club, "page=bench&saved=1").view["notice"]


def test_a_long_casebook_comes_in_parts(club, judge):
    judge.save(on_the_bench(), "First")
    for number in range(CASES_A_PAGE):
        club.open.store.save_case("Later", str(number), club.club.cases[0].scenario)
    club.open.refresh()
    assert [case["title"] for case in Member(club, "page=casebook&part=2").view["cases"]] == [
        "First"
    ]
    assert Member(club, "page=casebook&part=3").view["problem"]


@pytest.mark.parametrize("scenario", ['{"steps": [', "[]", '{"cards": 1}', '{"cards": {"x": 1}}'])
def test_a_case_that_cannot_be_read_does_not_stop_the_others(club, judge, scenario):
    club.open.store.save_case("Broken", "", scenario)
    judge.save(on_the_bench(), "Sound")
    assert [case["step"] is None for case in cases(club)] == [True, False]
    assert len(judge.propose("readings.mass", "several")["changes"]) == 1
    assert Member(club, "page=ask&q=broken").view["cases"]


@pytest.mark.parametrize("text", ["<img src=x onerror=alert(1)>", "=1+1", "{ $x } *a*: #b", "No"])
def test_markup_and_formulas_stay_text(club, judge, text):
    judge.save(on_the_bench(), text, text)
    assert judge.decide("assumptions.winning", "own_words", words=text)["answer"] == [[text]]
    assert (cases(club)[0]["title"], cases(club)[0]["note"]) == (text, text)
    assert Member(club, "page=bench&saved=1").view["case"]["title"] == text
    assert f"Case 1: {text}" in ask(club, "frana")
    assert text in ask(club, "how do you win?")


def test_a_note_cannot_steer_the_terminal(club, judge):
    judge.save(on_the_bench(), "Odd \ud83d", "\x1b[2J")
    assert "\x1b" not in ask(club, "odd")


@pytest.mark.parametrize("question", ["la lite di Piero", "semifinali", "Frana", "drago e lupo"])
def test_ask_finds_a_case_by_its_title_its_note_or_its_cards(club, judge, question):
    judge.save(on_the_bench(), "La lite di Piero", "Successo in semifinale")
    judge.save(on_the_bench("assumptions/winning"), "Altro")
    assert Member(club, f"page=ask&q={question}").view["cases"][0]["title"] == "La lite di Piero"
    assert json.loads(ask(club, "--json", question))["cases"][0]["id"] == 1


def titles(view):
    return [case["title"] for case in view.get("cases") or []]


@pytest.fixture
def three_cases(judge):
    judge.save(on_the_bench(), "La lite di Piero", "Torneo 2024")
    judge.save(on_the_bench("assumptions/winning"), "Altro", f"Vale la regola {NO_SUCH_RULE}")
    judge.save("page=bench&lesson=14&step=1", "Scudo")


@pytest.mark.usefixtures("three_cases")
@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("2", ["La lite di Piero"]),
        ("regola 14", ["Scudo"]),
        ("what does rule fourteen say?", ["Scudo"]),
        ("regole 2 e 14", ["Scudo", "La lite di Piero"]),
        ("regole 2 e 14 Piero", ["La lite di Piero", "Scudo"]),
        (f"regola {NO_SUCH_RULE}", ["Altro"]),
        ("regola 31", []),
    ],
)
def test_a_rules_number_finds_its_cases_in_the_box_and_in_ask(club, query, found):
    assert titles(Member(club, "page=casebook").tap("search", text=query)) == found
    assert titles(Member(club, f"page=ask&q={query}").view) == found
    assert [case["title"] for case in json.loads(ask(club, "--json", query))["cases"]] == found


@pytest.mark.usefixtures("three_cases")
@pytest.mark.parametrize("query", ["pie", "LÌTE pi", "2024", "landslide", "la frana di Piero"])
def test_the_box_finds_a_case_as_it_is_typed_and_its_address_keeps_the_search(club, query):
    view = Member(club, "page=casebook").tap("search", text=query)
    assert (titles(view), view["search"]["found"]) == (["La lite di Piero"], "1 case found.")
    assert titles(Member(club, view["address"]).view) == titles(view)


def test_the_box_finds_a_case_by_a_rule_that_it_cites_only_today(club, judge):
    judge.save(on_the_bench())
    older = club.club.cases[0].scenario.replace('"rules":[2]', '"rules":[]')
    club.open.store.save_case("Older", "", older)
    club.open.refresh()
    assert titles(Member(club, "page=casebook&q=2").view) == ["Older", "Landslide"]


def test_a_search_outlasts_a_removal_and_comes_in_parts(club, judge):
    judge.save(on_the_bench(), "First")
    for number in range(CASES_A_PAGE + 1):
        club.open.store.save_case("Later", str(number), club.club.cases[0].scenario)
    club.open.refresh()
    last = judge.tap("go", address="page=casebook&q=later")["parts"][-1]
    assert titles(judge.tap("go", address=last["href"])) == ["Later"]
    judge.tap("remove", case=2)
    assert titles(judge.tap("confirm", case=2)) == ["Later"] * CASES_A_PAGE


def test_ask_lists_no_case_or_added_rule_for_an_unrelated_question(club, judge):
    judge.save(on_the_bench(), "La lite di Piero")
    found = json.loads(ask(club, "--json", "Quante carte posso tenere in mano?"))
    assert found["cases"] == []
    assert max(found["rules"]) < NO_SUCH_RULE


@pytest.mark.parametrize("question", [f"regola {NO_SUCH_RULE}", "ho rovesciato la birra"])
def test_ask_finds_a_rule_that_the_club_added(club, question):
    view = Member(club, f"page=ask&q={question}").view
    assert "birra" in view["added"][0]["text"]
    assert view["remark"] is None
    assert json.loads(ask(club, "--json", question))["rules"][0] == NO_SUCH_RULE
    assert "birra" in ask(club, question)


def test_ask_gives_the_clubs_decision_for_a_gap_that_it_has_settled(club, judge):
    judge.decide("assumptions.winning", "options", victory="enemy_towers")
    view = Member(club, "page=ask&q=how do you win?").view
    assert (view["heading"], view.get("ours")) == ("The club has decided this", None)
    assert "all the enemy’s towers" in ask(club, "how do you win?")
    assert "Our assumption" not in view["announcement"] + ask(club, "how do you win?")
