"""Quick verdicts at a club with its own board and game."""

import pytest

from lifitutor._app import Visit
from lifitutor._app.common.text import href
from lifitutor._club.opening import no_club
from lifitutor._judge.history import Lines
from lifitutor._judge.links import pack
from lifitutor._judge.quick import Dispute, disputes
from lifitutor._judge.quick_ruling import rule_on
from lifitutor._judge.situation import replay
from tests.club.ring import BOARD, ring_club
from tests.clubs import TestClub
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


def outline(ruling):
    return ruling.succeeds, ruling.disputed.verdict, set(ruling.disputed.rules)


@pytest.mark.parametrize("name", SETTINGS)
def test_what_does_not_bear_on_a_dispute_leaves_its_verdict_and_its_link_alone(tmp_path, name):
    club = TestClub(tmp_path, SETTINGS[name]).club
    for dispute in disputes():
        ruling = rule_on(club, dispute)
        assert outline(ruling) == outline(rule_on(no_club(), dispute)), dispute
        lines = Lines.from_token(club, pack({"scenario": ruling.scenario}))
        assert replay(club, lines.situation).state == ruling.steps[-1].after, dispute


def test_the_clubs_board_is_used_where_it_has_room(tmp_path):
    club = TestClub(tmp_path, APART).club

    def board_for(words):
        return rule_on(club, Dispute(*words.split())).steps[0].before.setup.board

    assert board_for("trap destroy_one own other") == club.box.setup.board
    assert board_for("lifo fight on_plain own").squares == 16  # the two sides never meet


def verdict(made, words):
    parts = dict(zip(("what", "does", "to", "turn"), words.split(), strict=True))
    return Visit("en", href(page="quick", **parts), folder=made.open).view()


def test_a_lifo_that_the_formula_does_not_count_is_refused(tmp_path):
    made = TestClub(tmp_path, "game: {battle: {attacker: [attack, die]}}\n")
    assert verdict(made, "lifo fight on_plain own")["answer"]["stamp"]["label"] == "No"
    assert verdict(made, "lifo fight on_plain other")["answer"]["stamp"]["label"] == "Yes"


def test_an_added_rule_decides_a_dispute_and_is_quoted(tmp_path):
    made = ring_club(tmp_path)
    view = verdict(made, "prophecy annul annul own")  # the second prophecy of the turn
    assert view["answer"]["stamp"]["label"] == "No"
    [badge] = [each["basis"] for each in view["rulings"] if each["basis"]["label"] == "Rule 43"]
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
def test_every_dispute_gets_an_answer_whatever_a_rule_does_to_its_scene(tmp_path, rule):
    made = TestClub(
        tmp_path, BOARD + f'game: {{victory: [{{fallen: 1}}], rules: {{43: "{rule}"}}}}'
    )
    assert made.club.box.setup.game.rules
    for dispute in disputes():
        assert verdict(made, " ".join(dispute.choices.values()))["problem"] is None, dispute
