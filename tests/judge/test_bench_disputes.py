"""Disputes as a judge would set them up, each in a minute's worth of taps."""

from random import Random

import pytest

from lifitutor import Side, position_of
from lifitutor._files.game_set import starter_set
from lifitutor._judge.links import pack
from lifitutor._play.dealing import deal
from tests.judge.judging import Judge, bolt_and_shield, plain


def test_a_protected_ogre_survives_and_red_still_draws():
    judge = bolt_and_shield()
    assert judge.ruling == "Shield protects Ogre but does not annul Bolt, so Red still draws."
    assert (judge.verdicts, judge.certainty) == (["allowed", "allowed"], ["reading"])
    assert judge.taps <= 12


def test_another_line_is_compared_with_the_first():
    judge = bolt_and_shield().tap("What if", "Another answer", "Another card", "Charm", "Try it")
    comparison = judge.view["comparison"]
    assert [column["moves"][0]["verdict"]["id"] for column in comparison["columns"]] == [
        "annulled",
        "allowed",
    ]
    assert {"subject": "Omen (Red)", "cells": ["in the deck", "in the hand"]} in comparison["rows"]
    assert judge.tap("Go to the other line").verdicts == ["allowed", "allowed"]


def test_a_trap_on_a_tower_can_be_tried_and_is_refused_with_its_rule():
    judge = Judge().tap("Red’s hand", "Pit", "Try…", "Red plays Pit").square(6)
    assert (judge.verdicts, judge.certainty) == (["refused"], ["reading"])
    assert judge.view["steps"][-1]["lead"][0]["basis"]["label"] == "Rule 13"
    assert judge.view["steps"][-1]["certainty"]["open"] == "Open: whether you keep the card."
    assert judge.taps <= 5


def test_lifi_on_a_tower_are_refused_to_the_attacker():
    judge = Judge().square(21).tap("Peasant").square(21).tap("Red", "Knight")
    judge.tap("Lifi", "Attack > 1", "Done", "Try…", "Red attacks")
    judge.tap("Try…", "Another answer", "Red", "Spend a lifo", "Attack", "Try it")
    assert "may use no lifi" in judge.ruling
    assert judge.tap("Red occupies").verdicts == ["allowed", "refused", "allowed"]
    assert judge.certainty == ["assumed"]
    assert judge.taps <= 17


def test_the_judge_picks_the_faces_and_the_coin():
    judge = Judge().tap("Turn and phase", "Throw", "Done", "Try…", "Red throws")
    judge.tap("Skip Turn", "Attack", "Try it", "Red calls the coin wrong")
    assert (judge.state.turn, judge.state.red.lifi) == (Side.BLUE, ())
    assert judge.taps <= 9


def test_the_judge_may_roll_instead():
    judge = Judge().square(1).tap("Squire", "Try…", "Red moves", "Roll for me", "Try it")
    dice = judge.desk.situation.spec.steps[0].dice
    assert position_of(judge.state)["red"]["field"] == {"squire": 1 + sum(dice)}


def test_sacrificing_a_protected_mercenary_burns_the_card():
    judge = Judge().square(3).tap("Squire").card("red.squire").tap("Protected").send(do="close")
    judge.tap("Red’s hand", "Pact", "Try…").card("red.pact").tap("Squire", "Try it")
    assert judge.verdicts == ["burned"]
    assert judge.taps <= 11


def test_a_bolt_in_the_opponents_turn_burns():
    judge = Judge().square(20).tap("Ogre", "Turn and phase", "Blue", "Done", "Try…")
    judge.tap("Anything else", "Red", "Play a prophecy", "Another card", "Bolt", "Try it")
    assert (judge.verdicts, judge.certainty) == (["burned"], ["reading"])


def test_switching_a_reading_plays_the_steps_again():
    judge = bolt_and_shield().tap("Readings")
    explicit = [o for group, o in judge.options() if group and group.startswith("Rule 4:")][1]
    judge.send(do="choose", key=explicit["key"]).tap("Done")
    assert judge.verdicts == ["allowed", "burned"]


def test_an_impossible_position_lists_its_faults_and_cannot_be_tried():
    judge = Judge().square(6).tap("Giant").square(4).tap("Pit")
    faults = [plain(fault) for fault in judge.view["faults"]]
    assert len(faults) == 2
    assert "(rule 1)" in faults[0]
    assert "(rule 13)" in faults[1]
    assert judge.view["tools"]["submit"]["key"] is None


def test_cards_go_into_every_zone_and_take_every_mark():
    judge = Judge().tap("Decks, graves", "Grave", "Squire", "Decks, graves", "Out of the", "Veto")
    judge.tap("Decks, graves", "Lasting cards", "Banner").card("red.banner").tap("Chips > 1")
    judge.send(do="close").square(2).tap("Knight").card("red.knight")
    judge.tap("Blocked", "Aggression spent", "Put it on square > 3")
    red = position_of(judge.state)["red"]
    assert {part: value for part, value in red.items() if value} == {
        "grave": ["squire"],
        "removed": ["veto"],
        "lasting": {"banner": 1},
        "field": {"knight": 3},
        "blocked": ["knight"],
        "spent": ["knight"],
    }


def test_a_card_is_made_up_by_picking_its_parts():
    judge = Judge().tap("Red’s hand", "Make up a card", "+ Effect", "destroy", "1 mercenary")
    judge.tap("chosen", "all", "Whose", "the opponent’s", "Whole ability")
    judge.tap("+ Effect", "draw", "Back", "Any time")
    wording = "any time: destroy all enemy mercenaries, then draw 1 prophecy"
    assert judge.field("Wording")["value"] == wording
    judge.tap("Use this card")
    assert judge.view["table"]["cards"]["red.card1"]["text"] == wording.capitalize()
    assert judge.tap("Undo").desk.situation == Judge().desk.situation


def test_a_card_is_made_up_by_typing_with_completions():
    judge = Judge(lang="it").tap("Mano del Rosso", "Inventa").type("Testo", "distr")
    assert judge.field("Testo")["completions"] == [("distruggi", "distruggi ")]
    assert judge.view["panel"]["submit"]["key"] is None
    assert "«mercenrio»" in judge.type("Testo", "distruggi un mercenrio").field("Testo")["remark"]
    judge.type("Testo", "distruggi un mercenario").type("Nome", "<b>Zot</b>").tap("Usa questa")
    assert [card.name.it for card in judge.state.red.hand] == ["<b>Zot</b>"]


def test_any_step_of_a_lesson_and_any_edge_case_opens_on_the_bench():
    judge = Judge().tap("Open", "A step of a lesson", "14.", "After step 1")
    assert judge.ruling == bolt_and_shield().ruling
    assert Judge("?page=bench&lesson=14&step=1").state == judge.state
    cases = [option for group, option in judge.tap("Open").options() if group == "Edge cases"]
    assert len(cases) >= 40
    assert judge.tap(cases[0]["label"]).view["case"]["title"] == cases[0]["label"]


def test_moves_that_no_longer_fit_the_position_are_kept_and_said_to_be_dropped():
    judge = bolt_and_shield().tap("Set up").card("blue.ogre").tap("Take it off", "Try…")
    assert "Undo brings them back" in judge.view["notice"]
    assert judge.tap("Undo").ruling == bolt_and_shield().ruling


def test_starting_from_the_end_warns_of_what_a_position_cannot_record():
    judge = bolt_and_shield().tap("Set up", "Start from where")
    assert (judge.view["notice"], judge.desk.played.steps) == (None, ())
    judge = Judge("?page=bench&lesson=3&step=1").tap("Set up", "Start from where")
    assert "does not record" in judge.view["notice"]


# gryffon/ringteki#734: the second half of a double tap answers what comes next.
def test_a_second_tap_on_a_move_does_not_make_another():
    judge = Judge().tap("Red’s hand", "Squire", "Red’s hand", "Knight", "Try…")
    key = next(option["key"] for _, option in judge.options() if "summons" in option["label"])
    judge.send(do="choose", key=key).send(do="choose", key=key)
    assert len(judge.state.field) == 1


@pytest.mark.parametrize("seed", range(4))
def test_every_move_that_the_bench_offers_is_made_as_offered(seed):
    chance = Random(seed)
    position = position_of(deal(starter_set(), chance))
    judge = Judge(f"?page=bench&s={pack({'scenario': {'position': position, 'steps': []}})}")
    judge.tap("Try…")
    for _ in range(25):
        offered = [
            o for _, o in judge.tap("Try…").options() if "side" in o or "…" not in o["label"]
        ]
        option = chance.choice(offered)
        judge.send(do="choose", key=option["key"])
        while judge.view["panel"] and not judge.view["panel"]["submit"]["key"]:
            picks = [o for g, o in judge.options() if g not in (None, "When", "What")]
            judge.send(do="choose", key=chance.choice(picks)["key"])
        if judge.view["panel"]:
            judge.tap("Try it")
        else:
            assert judge.verdicts[-1] in ("allowed", None)
        assert judge.view["notice"] is None


def test_a_rule_leads_the_ruling_before_an_assumed_detail():
    judge = Judge().square(20).tap("Ogre", "Lifi", "Back > 1", "Done", "Try…", "Red spends")
    assert judge.view["steps"][-1]["lead"][0]["basis"]["label"] == "Rule 41"
