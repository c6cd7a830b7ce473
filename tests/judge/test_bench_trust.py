"""What the bench says stays true when its lines, readings and answers change."""

from base64 import b64encode

import pytest

from lifitutor._club.opening import no_club
from lifitutor._judge.editing import set_reading
from lifitutor._judge.history import Lines
from lifitutor._judge.links import pack
from tests.judge.judging import Judge, bolt_and_shield, plain

EXPLICIT = "In the opponent’s turn a card must say"


def two_lines():
    return bolt_and_shield().tap("What if", "Another answer", "Another card", "Charm", "Try it")


def stamps(column):
    return [move["verdict"]["id"] for move in column["moves"]]


def on_the_bench(position, *steps, **more):
    return Judge(
        f"?page=bench&s={pack({'scenario': {'position': position, 'steps': steps, **more}})}"
    )


def headlines(judge):
    return [each["label"] for each in judge.view["steps"][-1]["certainty"]["headlines"]]


def test_a_switch_plays_both_lines_again_and_each_stamp_is_over_its_own_sentence():
    columns = two_lines().tap("Readings", EXPLICIT, "Done").view["comparison"]["columns"]
    assert [stamps(column) for column in columns] == [["allowed", "burned"]] * 2
    for bolt, answer in (column["moves"] for column in columns):
        assert bolt["told"] == [] and "it is burned" in plain(answer["told"][-1])


def test_a_change_of_position_plays_both_lines_again():
    judge = two_lines().tap("Set up", "Turn and phase", "Blue", "Done", "Try…")
    columns = judge.view["comparison"]["columns"]
    assert [stamps(column) for column in columns] == [["burned"]] * 2
    assert all(column["remarks"] for column in columns)


def test_a_new_start_leaves_the_other_line_behind_and_undo_brings_it_back():
    judge = two_lines().tap("Set up", "Start from where")
    assert judge.desk.history.now.other is None
    assert judge.desk.history.undone(judge.desk.club).now.other is not None


def test_lines_from_an_old_link_that_start_apart_are_labelled():
    now = two_lines().desk.history.now
    apart = Lines(set_reading(no_club(), now.situation, "off_turn", "explicit"), now.other)
    columns = Judge(f"?page=bench&s={apart.token}").view["comparison"]["columns"]
    assert "different positions or readings" in columns[1]["remarks"][0]


def test_the_readings_side_by_side_stamp_the_answer_that_they_tell_of():
    [reading] = bolt_and_shield().view["steps"][-1]["certainty"]["readings"]
    bolt, shield = reading["columns"][1]["moves"]
    assert (bolt["told"], shield["verdict"]["id"]) == ([], "burned")
    assert "cannot be used" in plain(shield["told"][0])


@pytest.mark.parametrize(
    "address",
    [
        "case=edge/annul-the-shield",
        "lesson=21&step=2",
        "lesson=21&step=3",
        "case=edge/annul-an-annul",
    ],
)
def test_an_answer_whose_object_is_burned_is_dropped_with_a_notice(address):
    judge = Judge(f"?page=bench&{address}")
    columns = judge.view["steps"][-1]["certainty"]["readings"][0]["columns"]
    judge.tap("Readings", EXPLICIT, "Done")
    assert judge.verdicts == stamps(columns[1])
    assert judge.verdicts[::2] == ["allowed", "refused"]
    assert "that answer is not made" in judge.ruling


def test_an_annul_of_a_trap_does_not_turn_on_the_lifo_when_the_trap_no_longer_goes_off():
    position = {
        "red": {
            "hand": ["veto"],
            "field": {"knight": 2},
            "traps": {"pit": 3},
            "lifi": {"forward": 1},
        }
    }
    judge = on_the_bench(position, {"use": "forward", "then": [{"play": "veto"}]})
    judge.tap("Readings")
    spares = [option for group, option in judge.options() if group and "sets off a trap" in group][
        1
    ]
    judge.send(do="choose", key=spares["key"]).tap("Done")
    assert judge.verdicts == ["allowed"] and judge.view["notice"]


def test_a_dropped_move_does_not_make_the_ruling_depend_on_every_reading():
    judge = bolt_and_shield().tap("Set up").card("blue.ogre").tap("Take it off", "Try…")
    assert judge.view["notice"]
    assert judge.view["steps"][-1]["certainty"]["readings"] == []


def test_an_earlier_steps_doubt_is_told_in_place_of_settled():
    judge = Judge("?page=bench&lesson=19&step=5")
    assert headlines(judge) == ["An earlier doubt can change this"]
    [earlier] = judge.view["steps"][-1]["certainty"]["earlier"]
    assert (
        earlier["text"]
        == "A doubt in step 4 (Red ends the turn) can change this ruling: Having to move."
    )
    assert judge.tap("Readings", "Whoever can move must move", "Done").verdicts == ["burned"]


def test_having_to_move_is_one_tap_away_under_an_attack_and_up_front_under_ending_the_turn():
    def doubts(certainty):
        return [each["badge"]["label"] for each in certainty["readings"]]

    attack = Judge("?page=bench&lesson=32&step=4")
    certainty = attack.view["steps"][-1]["certainty"]
    assert doubts(certainty) == ["Erasing a lifo already spent"]
    assert doubts(certainty["folded"]) == ["Having to move"]
    assert "Having to move" not in attack.shared["text"]
    ending = Judge("?page=bench&lesson=19&step=4").view["steps"][-1]["certainty"]
    assert doubts(ending) == ["Having to move"]


@pytest.mark.parametrize(
    "make", [two_lines, lambda: Judge("?page=bench&case=edge/special-wins-a-tower")]
)
def test_a_case_sent_as_a_file_opens_as_its_sender_saw_it(make):
    sender = make()
    content = b64encode(sender.shared["file"].encode()).decode()
    receiver = Judge().send(do="upload", name="case.yaml", content=content)
    for part in ("case", "steps", "comparison"):
        assert receiver.view[part] == sender.view[part]


def test_the_copied_ruling_has_the_kept_lifi_the_switched_assumptions_and_the_other_line():
    position = {
        "red": {"field": {"knight": 10}, "lifi": {"attack": 2}},
        "blue": {"field": {"ogre": 10}},
    }
    judge = on_the_bench(position, {"attack": "ogre"}, readings={"battle_count": "attack_attack"})
    assert "- Red’s lifi: 2 Attack" in judge.shared["text"]
    assert (
        "How a battle is counted: attack against attack [Not in the rules" in judge.shared["text"]
    )
    assert two_lines().shared["text"].partition("What if")[2].count("Bolt with Shield") == 1


def test_a_lifo_and_a_card_in_play_can_be_annulled_by_taps():
    position = {
        "red": {"field": {"knight": 2}, "lifi": {"forward": 1}, "lasting": {"banner": 2}},
        "blue": {"hand": ["charm"]},
    }
    judge = on_the_bench(position, {"use": "forward"}).tap(
        "Blue answers the Forward lifo with Charm"
    )
    assert judge.verdicts == ["annulled", "allowed"]
    judge = on_the_bench(position).tap("Try…", "Blue plays Charm against Banner")
    assert (judge.verdicts, judge.state.lasting) == (["allowed"], ())
