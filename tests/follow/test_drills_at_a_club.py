import pytest
from typer.testing import CliRunner

from lifitutor._app.drills.screen import Drill
from lifitutor._cli import app
from lifitutor._game.rules import RULES
from lifitutor._game.sides import Side
from lifitutor._learn.drills import drill, has_drills
from lifitutor._learn.exam import EXAM_LENGTH, GRADES, Item, paper
from lifitutor._learn.progress import Progress, now
from lifitutor._learn.review import reviews
from lifitutor._rulebook.labels import cards_speaking
from lifitutor._scenario.runner import run_scenario
from tests.clubs import CARDS
from tests.follow.decided import LAST_OPTIONS, OUR_OPTIONS, OWN_TABLE, club_with
from tests.wire import shown


@pytest.mark.parametrize("options", [OUR_OPTIONS, LAST_OPTIONS], ids=["ours", "last"])
def test_every_drill_on_the_clubs_set_is_fair_or_plainly_missing(tmp_path, options):
    club = club_with(tmp_path, OWN_TABLE, CARDS, **options).club
    for rule in RULES:
        view = shown(Drill(Item(rule, 1), 0), club, "it")
        assert ("set_aside" in view) != has_drills(club, rule)
        assert not has_drills(club, rule) or not Item(rule, 1).question(club).unfair
    for grade in GRADES:
        assert sum(has_drills(club, item.rule) for item in paper(club, grade, 1)) == EXAM_LENGTH


def test_drills_use_the_clubs_cards_and_board(tmp_path):
    club = club_with(tmp_path, OWN_TABLE, CARDS).club
    start = drill(club, 6, 1).start
    assert start.setup.board == club.box.setup.board
    assert any(club.owns_card(placed.card) for placed in start.field)


def test_a_board_without_the_squares_needed_gives_way_to_ours(tmp_path):
    club = club_with(tmp_path, "board: {squares: 20}").club
    assert drill(club, 7, 1).start.setup.board.towers


def test_a_rule_with_no_drill_left_is_not_brought_back_for_review(tmp_path):
    club = club_with(tmp_path).decide("assumption", "multiplier", "own_words", "It trebles.")
    missed = Progress().answered(26, False).answered(6, False)
    assert [review.rule for review in reviews(club, missed, now())] == [6]


@pytest.mark.parametrize("rule", ["3", "13", "14", "27"])
def test_drills_written_for_a_club_pass_its_check(tmp_path, rule):
    club = ["--club", str(club_with(tmp_path, OWN_TABLE, CARDS, **LAST_OPTIONS).folder)]
    out = str(tmp_path / "drills")
    made = CliRunner().invoke(app, ["drill", rule, "--count", "3", "--out", out, *club])
    assert made.exit_code == 0, made.output
    checked = CliRunner().invoke(app, ["check", out, *club])
    assert checked.exit_code == 0, checked.output


RICH_CARDS = """\
nome;tipo;attacco;difesa;testo
Eremita;normale;2;2;Se questa carta viene mandata dalla mano alla tomba: pesca 1 profezia.
Scudiero;normale;2;2;Quando peschi questa carta, ottieni 1 lifo attacco.
Colosso;speciale;5;5;Non può attaccare.
Editto;profezia;;;Ogni giocatore sceglie 1 mercenario che controlla e lo sacrifica.
"""


def test_no_drill_gives_a_club_card_another_text_or_lets_it_act_untold(tmp_path):
    club = club_with(tmp_path, "", RICH_CARDS).club
    theirs, used = {card.name.it: card for card in club.cards.values()}, set()
    assert all(card.understood for card in theirs.values())
    for rule in RULES:
        scenario = drill(club, rule, 1)
        for card in (card for side in Side for card in scenario.start.cards_of(side)):
            if card.name.it in theirs:
                assert club.owns_card(card)
                used.add(card.name.it)
        events = [event for step in run_scenario(scenario) for event in step.events]
        acting = {card.name.it for event in events for card in cards_speaking(event)}
        assert acting & theirs.keys() <= {"Editto"}
    assert used >= {"Editto", "Scudiero"}
