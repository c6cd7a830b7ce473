"""Disputes at a club with its own cards, board and game."""

import pytest

from lifitutor._app import Visit
from lifitutor._app.common.text import href
from lifitutor._club.opening import no_club
from lifitutor._files.switches import SWITCHES, option_in_use
from lifitutor._judge.disputes.addresses import address_of, scenario_of_ruling
from lifitutor._judge.disputes.forms import FORMS
from lifitutor._judge.disputes.ruling import rule_on
from lifitutor._judge.history import Lines
from lifitutor._judge.situation import replay
from tests.club.ring import BOARD, ring_club
from tests.clubs import TestClub
from tests.disputes.disputing import dispute_in, quick_view, some_disputes, typed, verdict_on
from tests.judge.judging import plain

APART = "board: {squares: 24, routes: {red: [1-12], blue: [13-24]}, towers: [4, 16]}\n"
DICE = "game: {battle: {attacker: [attack, defence, lifi, die, die], defender: [defence, lifi, die]"
SETTINGS = {
    "ring": BOARD,
    "apart": APART,
    "tiny": "board: {squares: 4}\n",
    "one die": BOARD + "dice: {lifi: [[attack, back]], numbered: [8]}\n",
    "nine dice": "dice: {lifi: [[attack]], numbered: [2, 2, 2, 2, 2, 2, 2, 2, 2]}\n",
    "battle dice": BOARD + DICE + ", lifo: 3}}\n",
}
CARDS = """nome,tipo,attacco,difesa,testo
Tromba d'aria,profezia,,,Distruggi tutti i mercenari.
Mantello di Ferro,profezia,,,Proteggi un tuo mercenario.
Sassata,profezia,,,Distruggi un mercenario avversario.
Roulette,profezia,,,"Lancia una moneta: se esce testa distruggi un mercenario."
Bacio,profezia,,,Ruba un bacio.
Basilisco,speciale,5,5,
Lanzichenecco,normale,3,3,
"""
PLAYABLE = [
    dispute
    for form in FORMS.values()
    for dispute in some_disputes(form, 8)
    if rule_on(no_club(), dispute)
]


@pytest.mark.parametrize("name", SETTINGS)
def test_what_does_not_bear_on_a_dispute_leaves_its_verdict_and_its_link_alone(tmp_path, name):
    club = TestClub(tmp_path, SETTINGS[name]).club
    for dispute in PLAYABLE:
        ruling = rule_on(club, dispute)
        assert ruling and ruling.answer == rule_on(no_club(), dispute).answer, dispute.stated
        lines = Lines.from_data(club, {"scenario": scenario_of_ruling(club, ruling)})
        assert replay(club, lines.situation).state == ruling.played.after, dispute.stated


def test_the_clubs_board_is_used_where_it_has_room_and_the_page_says_when_not(tmp_path):
    made = TestClub(tmp_path, APART)
    assert rule_on(made.club, dispute_in("trap whose=own")).table.board == made.club.box.setup.board
    assert "no room" not in quick_view("square fired=none", folder=made.open)["announcement"]
    apart = quick_view("fight role=attacks ground=plain", folder=made.open)  # the sides never meet
    assert "Your board has no room" in apart["announcement"]


def test_a_lifo_that_the_formula_does_not_count_is_refused(tmp_path):
    club = TestClub(tmp_path, "game: {battle: {attacker: [attack, die]}}\n").club
    assert not rule_on(club, dispute_in("fight role=attacks ground=plain")).answer
    assert rule_on(club, dispute_in("fight role=defends ground=plain")).answer


def test_an_added_rule_decides_a_dispute_and_is_quoted(tmp_path):
    made = ring_club(tmp_path)
    view = quick_view("annul source=prophecy annulled=annul", folder=made.open)  # a second prophecy
    answer = view["verdict"]["answer"]
    assert answer["stamp"]["label"] == "No"
    [badge] = [each["basis"] for each in answer["reasons"] if each["basis"]["label"] == "Rule 43"]
    assert plain(badge["note"]["texts"][0]) == made.club.rules_text[43]


@pytest.mark.parametrize(
    "rule",
    [
        "Nessun giocatore può giocare profezie.",
        "Nessun giocatore può ingaggiare battaglia.",
        "Nessun mercenario può muoversi.",
        "Quando un mercenario viene distrutto, il suo proprietario pesca una carta.",
    ],
)
def test_every_dispute_gets_a_page_whatever_a_rule_does_to_its_scene(tmp_path, rule):
    settings = BOARD + f'game: {{victory: [{{fallen: 1}}], rules: {{43: "{rule}"}}}}'
    made = TestClub(tmp_path, settings)
    assert made.club.box.setup.game.rules
    for dispute in PLAYABLE[::2]:
        view = Visit("en", href(page="quick", **address_of(dispute)), folder=made.open).view()
        assert view["problem"] is None and "verdict" in view, dispute.stated


OPTIONS = [(switch, option) for switch, options in SWITCHES.items() for option in options[1:]]


@pytest.mark.parametrize(("switch", "option"), OPTIONS)
def test_a_verdict_can_be_given_under_every_option(tmp_path, switch, option):
    club = TestClub(tmp_path, f"readings: {{{switch}: {option}}}").club
    share = OPTIONS.index((switch, option)) % 6
    rulings = [rule_on(club, dispute) for dispute in PLAYABLE[share::6]]
    assert all(ruling and ruling.reasons for ruling in rulings)
    assert any(option_in_use(ruling.table.setup, switch) == option for ruling in rulings)


@pytest.mark.parametrize(
    ("text", "settings"),
    [
        (
            "lui annulla il mio Fulmine, posso annullare il suo Veto?",
            "readings: {annul_annul: first}",
        ),
        ("chiudo il turno con 4 profezie in mano, va bene?", "game: {hand_limit: 3}"),
    ],
)
def test_the_same_words_get_another_answer_where_the_club_plays_otherwise(tmp_path, text, settings):
    assert verdict_on(text) is True
    assert verdict_on(text, TestClub(tmp_path, settings).club) is False


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("lui gioca Tromba d'aria, il mio Basilisco muore?", True),
        ("lui gioca sassata sul mio basilisco, muore?", False),
        ("lui gioca Sasata sul mio Lanzicheneco, muore?", True),
        ("lui gioca tromba daria, posso salvare il Basilisco col mantello di fero?", True),
        ("posso mettere il Basilisco sulla torre?", False),
        ("posso mettere il Lanzichenecco sulla torre?", True),
        ("gioco Roulette sul suo Lanzichenecco, muore?", None),
        ("posso giocare Bacio nel suo turno?", None),
        ("gioco Uragano sul suo Basilisco, muore?", None),
    ],
)
def test_the_clubs_cards_are_known_by_name_and_played_by_their_text(tmp_path, text, answer):
    assert verdict_on(text, TestClub(tmp_path, "", CARDS).club) is answer


def test_no_verdict_is_given_over_an_added_rule_that_the_engine_cannot_follow(tmp_path):
    text = "posso mettere un trabocchetto sulla torre a carnevale?"
    rule = "A carnevale si può mettere un trabocchetto sulla torre."
    assert typed(text.replace(" a carnevale", ""))
    club = TestClub(tmp_path, f'game: {{rules: {{43: "{rule}"}}}}').club
    assert typed(text.replace(" a carnevale", ""), club) is None
