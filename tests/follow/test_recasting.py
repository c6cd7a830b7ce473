"""Lessons and levels on the club's own cards and board."""

import re

import pytest

from lifitutor._app.course.do import Do
from lifitutor._app.course.goal.session import Session
from lifitutor._app.course.predict import Predict
from lifitutor._app.course.start import Start
from lifitutor._app.lessons.screen import Lesson
from lifitutor._club.opening import no_club
from lifitutor._game.rules import RULES
from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._judge.cases import lesson_after
from lifitutor._judge.situation import replay
from lifitutor._learn.club_goals import guided_turn, rule_goal
from lifitutor._learn.club_lessons import club_lesson
from lifitutor._learn.goal_fairness import unfairness
from lifitutor._learn.goal_runs import Standing, run_of, winning_picks
from lifitutor._learn.predictions import prediction
from lifitutor._learn.provenance import origins
from lifitutor._scenario.positions import position_of
from lifitutor._scenario.runner import run_scenario
from lifitutor.widgets import Lessons
from tests.club.ring import BOARD as RING
from tests.clubs import TestClub, read_club
from tests.follow.own_sets import APART, LANES, renamed_starters, themed_cards
from tests.wire import shown

HEADER = "nome;tipo;attacco;difesa;aggressività;testo\n"
SETS = {"renamed": (LANES, renamed_starters), "themed": (RING, themed_cards)}


@pytest.fixture(scope="module", params=SETS)
def club(request, tmp_path_factory):
    board, cards = SETS[request.param]
    return TestClub(tmp_path_factory.mktemp("club"), board, cards()).club


def scripts(club, rule):
    return (
        club_lesson(club, rule).script,
        prediction(club, rule).scenario,
        rule_goal(club, rule).scenario,
    )


def cards_in(scenario):
    return [card for side in Side for card in scenario.start.cards_of(side)]


def cited(scenario):
    return [
        ([move.verdict for move in step.moves], [(r.rule, r.clause) for r in step.rulings])
        for step in run_scenario(scenario)
    ]


def italian_in(data):
    if isinstance(data, dict):
        parts = [value for key, value in data.items() if key not in ("title", "cards")]
        return data.get("it") or " ".join(map(italian_in, parts))
    return " ".join(map(italian_in, data)) if isinstance(data, list) else ""


@pytest.mark.parametrize("rule", RULES)
def test_a_recast_script_shows_the_same_clauses_and_names_no_card_that_has_gone(club, rule):
    for ours, theirs in zip(scripts(no_club(), rule), scripts(club, rule), strict=True):
        assert cited(theirs) == cited(ours)
        gone = {card.name.it for card in cards_in(ours)} - {c.name.it for c in cards_in(theirs)}
        assert gone.isdisjoint(re.findall(r"\w+", italian_in(theirs.document.data)))


@pytest.mark.parametrize("rule", RULES)
def test_a_recast_level_is_graded_as_ours_is(club, rule):
    ours, theirs = prediction(no_club(), rule), prediction(club, rule)
    assert [c.accepted for c in theirs.choices] == [c.accepted for c in ours.choices]
    goal = rule_goal(club, rule)
    assert run_of(goal, winning_picks(goal)).standing is Standing.WON
    assert list(unfairness(goal)) == []


def test_most_of_the_course_is_on_the_clubs_board_and_cards(club):
    every = [script for rule in RULES for script in scripts(club, rule)]
    assert sum(club.owns_board(script.start.setup.board) for script in every) > 100
    assert sum(any(map(club.owns_card, cards_in(script))) for script in every) > 110


def test_the_guided_turn_is_played_with_the_cards_that_its_first_page_shows(club):
    goal = guided_turn(club)
    assert club.owns_board(goal.scenario.start.setup.board)
    assert run_of(goal, winning_picks(goal)).standing is Standing.WON
    mercenary = shown(Start(), club, "it")["opening"]["words"][0]["card"]["name"]
    assert mercenary in [card.name.it for card in club.cards.values()]
    assert mercenary in goal.spec.guide[2].say.it


@pytest.mark.parametrize("rule", RULES)
def test_the_bench_opens_a_lesson_on_the_table_that_was_shown(club, rule):
    lesson = club_lesson(club, rule)
    opened = replay(club, lesson_after(club, lesson.script, len(lesson.steps)))
    assert opened.state.setup.board == lesson.script.start.setup.board
    assert position_of(opened.state) == position_of(lesson.steps[-1].played.after)


def test_the_squares_in_the_prose_are_those_on_the_table(tmp_path):
    club = TestClub(tmp_path, LANES).club
    goal = rule_goal(club, 3)
    assert goal.spec.say.it.startswith("Porta il Cavaliere alla casella 26. Attenzione: la 25 ")
    assert goal.spec.say.en.startswith("Bring the Knight to square 26. Beware: square 25 blocks")
    assert goal.spec.reach.red.field == {"knight": 26}


def test_a_battle_stays_on_our_board_where_the_routes_never_meet(tmp_path):
    club = TestClub(tmp_path, APART).club
    assert origins(club, club_lesson(club, 23).script, "en") == [
        "The board and cards are made up for this example."
    ]
    opening = shown(Lesson(14), club, "it")["opening"]
    assert opening["provenance"] == ["Tabellone del club, carte inventate."]


def test_with_no_club_nothing_is_said_of_whose_the_cards_are():
    assert shown(Lesson(14), no_club(), "it")["opening"]["provenance"] == []


@pytest.mark.parametrize(
    ("text", "stands_in"),
    [
        ("distruggi 1 mercenario avversario", True),
        ("distruggi 1 mercenario", False),
        ("blocca 1 mercenario", False),
        ("canta forte", False),
    ],
)
def test_a_card_that_is_played_needs_a_stand_in_that_does_the_same(tmp_path, text, stands_in):
    club = TestClub(tmp_path, cards=f"{HEADER}Saetta;profezia;;;;{text}\n").club
    assert ("il Cavaliere e la Saetta" in rule_goal(club, 27).spec.say.it) == stands_in
    assert any(map(club.owns_card, cards_in(club_lesson(club, 4).script))) == stands_in


def test_a_mercenary_whose_power_would_change_the_ruling_is_passed_over(tmp_path):
    rows = "Zombi;normale;4;4;0;se viene distrutto: pesca 1 profezia\n"
    club = TestClub(tmp_path, cards=HEADER + rows).club
    question = prediction(club, 17)
    assert "l’Orco viene distrutto" in italian_in(question.scenario.document.data)


def test_a_question_does_not_quote_a_text_that_has_no_part_in_it(tmp_path):
    club = TestClub(tmp_path, cards=HEADER + "Muro;normale;2;2;0;non può attaccare\n").club
    view = shown(Predict(14), club, "it")
    assert "Muro" in [card["name"] for card in view["table"]["cards"].values()]
    quoted = [view["table"]["cards"][key]["name"] for key in view["question"]["cards"]]
    assert quoted == ["Fulmine", "Amuleto"]


def test_a_number_that_the_prose_states_is_the_stand_ins_own(tmp_path):
    rows = "Toro;normale;2;9;0;\nBue;normale;3;1;0;\n"
    club = TestClub(tmp_path, cards=HEADER + rows).club
    start = prediction(club, 7).scenario.start
    assert [card.attack for card in start.mercenaries(RED)] == [3]
    assert [card.name.it for card in start.mercenaries(BLUE)] == ["Orco"]


def test_a_card_of_ours_under_a_name_of_the_clubs_is_said_not_to_be_theirs(tmp_path):
    club = TestClub(tmp_path, cards=HEADER + "Fulmine;profezia;;;;pesca 1 profezia\n").club
    said = shown(Predict(14), club, "it")["question"]["provenance"]
    assert "Fulmine non è la carta del club con lo stesso nome." in said


def test_a_level_goes_on_when_a_case_is_saved_or_another_card_is_added(tmp_path):
    folder = TestClub(tmp_path, LANES, renamed_starters())
    goal = rule_goal(folder.club, 21)
    level = Do(21, Session(goal, winning_picks(goal)[:1]))
    folder.open.store.save_case("A case", "", '{"steps": []}')
    with (folder.folder / "mazzo.csv").open("a", encoding="utf-8") as sheet:
        sheet.write("Titano,special,9,9,0,\n")
    assert "titano" in folder.club.cards and folder.club.cases
    assert level.bookmark(folder.club)["line"]


def test_the_order_of_the_card_list_does_not_choose_the_cast(tmp_path):
    header, *rows = themed_cards().splitlines(keepends=True)
    clubs = [
        TestClub(tmp_path / name, cards="".join([header, *listed])).club
        for name, listed in (("one", rows), ("other", rows[::-1]))
    ]
    one, other = (club_lesson(club, 8).script.document.data for club in clubs)
    assert one == other


def test_the_notebook_tells_the_lesson_that_it_shows(tmp_path):
    folder = TestClub(tmp_path, LANES, renamed_starters()).folder
    told = Lessons(14, lang="it", club=folder).play_through()
    assert "Folgore" in told and "Fulmine" not in told
    assert read_club(folder).owns_board(Lessons(14, club=folder).state.setup.board)
