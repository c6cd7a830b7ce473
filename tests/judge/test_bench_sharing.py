from base64 import b64encode
from random import Random

import pytest

from lifitutor import parse_scenario, position_of, run_scenario
from lifitutor._club.opening import no_club
from lifitutor._game.rules import RULES
from lifitutor._judge.cases import bundled_case, edge_cases, lesson_after
from lifitutor._judge.exporting import scenario_file
from lifitutor._judge.history import Lines
from lifitutor._judge.links import pack, unpack
from lifitutor._judge.situation import replay
from lifitutor._scenario.expectations import mismatches
from lifitutor._scenario.lessons import lesson
from lifitutor._words import ExplainedError
from tests.judge.judging import Judge, bolt_and_shield


def upload(judge, text):
    return judge.send(do="upload", name="mine.yaml", content=b64encode(text.encode()).decode())


def assert_its_file_passes_its_check(situation):
    steps = run_scenario(parse_scenario(scenario_file(no_club(), Lines(situation))))
    assert [str(fault) for step in steps for fault in mismatches(step)] == []
    finished = replay(no_club(), situation).finished_steps
    assert [position_of(s.after) for s in steps] == [position_of(s.after) for s in finished]


def test_a_link_gives_another_judge_the_same_two_lines():
    judge = bolt_and_shield().tap("What if", "Another answer", "Another card", "Charm", "Try it")
    other = Judge(judge.shared["link"].removeprefix("http://club.test/"))
    for part in ("table", "steps", "comparison"):
        assert other.view[part] == judge.view[part]


def test_every_cut_and_every_altered_character_of_a_link_is_noticed():
    token = bolt_and_shield().desk.history.now.token
    damaged = [token[:length] for length in range(len(token))] + [token + "A", token + ")"]
    damaged += [
        token[:i] + ("B" if c == "A" else "A") + token[i + 1 :] for i, c in enumerate(token)
    ]
    for each in damaged:
        with pytest.raises(ExplainedError, match="link"):
            Lines.from_token(no_club(), each)


@pytest.mark.parametrize(
    "token",
    [
        "",
        "1.abc",
        "7.abc",
        pack([1]),
        pack({"scenario": {"steps": [{"plya": "x"}]}}),
        pack("\ud800"),
    ],
)
def test_a_bad_link_gets_a_message_and_leaves_the_bench_one_undo_away(token):
    judge = bolt_and_shield()
    again = judge.reloaded(f"?page=bench&s={token}")
    assert "link" in again.view["notice"]
    assert again.tap("Undo").desk.history.now == judge.desk.history.now


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("steps: [{play: blot}]", "mine.yaml, line 1: There is no card “blot”"),
        ("\x00\x01", "not a text file"),
        ("steps: []\nposition: {red: {field: {giant: 6}}}", "line 2"),
        ("#" * 300_000, "larger than"),
    ],
    ids=["unknown card", "binary", "impossible", "huge"],
)
def test_a_bad_upload_gets_a_message_and_leaves_the_bench_as_it_was(text, words):
    judge = bolt_and_shield()
    before = judge.desk.history
    assert words in upload(judge, text).view["notice"]
    assert judge.desk.history == before


def test_a_downloaded_file_expects_what_happened_and_uploads_to_the_same():
    judge = bolt_and_shield()
    file = judge.shared["file"]
    [step] = run_scenario(parse_scenario(file.replace("verdict: allowed", "verdict: burned")))
    assert len(list(mismatches(step))) == 2
    again = upload(Judge(), file)
    assert (again.state, again.ruling) == (judge.state, judge.ruling)


def test_every_lesson_and_edge_case_survives_a_link_and_a_file():
    situations = [lesson_after(no_club(), lesson(rule), 6) for rule in RULES]
    for situation in situations + [bundled_case(no_club(), case.name) for case in edge_cases()]:
        assert not replay(no_club(), situation).dropped
        assert Lines.from_token(no_club(), Lines(situation).token).situation == situation
        assert_its_file_passes_its_check(situation)


def test_the_ruling_is_copied_with_its_cards_its_rule_and_its_certainty():
    text = bolt_and_shield().shared["text"]
    assert "- Bolt (Red), in the hand: “destroy 1 mercenary, then draw 1 prophecy”" in text
    assert "so Red still draws. [Rule 14]" in text
    assert "Depends on a reading" in text


def test_a_reload_keeps_the_history_and_a_half_made_card():
    judge = bolt_and_shield().tap("Undo", "Set up", "Red’s hand", "Make up a card")
    again = judge.type("Wording", "ann").type("Wording", "annul").reloaded()
    assert again.field("Wording")["value"] == "annul"
    assert again.send(do="close").tap("Redo", "Try…").ruling == bolt_and_shield().ruling


def test_a_kept_position_that_cannot_be_played_costs_only_itself():
    judge = bolt_and_shield()
    kept = unpack(judge.view["kept"])
    kept["lines"][1] = {"scenario": {"position": {"red": {"hand": ["gone"]}}, "steps": []}}
    again = Judge(kept=pack(kept))
    assert "left out" in again.view["notice"]
    assert again.ruling == judge.ruling
    assert len(again.desk.history.past) == len(judge.desk.history.past) - 1


def test_a_damaged_history_is_told():
    assert "damaged" in Judge(kept=bolt_and_shield().view["kept"][:-5]).view["notice"]


def test_opening_a_link_keeps_the_earlier_bench_one_undo_away():
    judge = bolt_and_shield()
    again = judge.reloaded("?page=bench&lesson=1&step=1")
    assert again.state != judge.state
    assert again.tap("Undo").state == judge.state


def test_with_no_history_undo_takes_moves_back_one_by_one():
    judge = Judge(bolt_and_shield().view["address"])
    assert judge.tap("Undo").verdicts == ["allowed"]
    assert judge.tap("Undo").view["steps"] == []
    assert judge.tap("Redo", "Redo").verdicts == ["allowed", "allowed"]


def tap_at_random(judge, chance):
    view = judge.view
    offered = [option for _, option in judge.options() if option["key"]]
    submit = view["panel"] and view["panel"]["submit"]
    if submit and submit["key"] and chance.random() < 0.5:
        judge.send(do="choose", key=submit["key"])
    elif view["panel"] and (not offered or chance.random() < 0.05):
        judge.send(do="close")
    elif not view["panel"] and view["table"]["cards"] and chance.random() < 0.2:
        judge.card(chance.choice(list(view["table"]["cards"])))
    elif not view["panel"] and chance.random() < 0.1:
        judge.square(chance.randint(1, 32))
    else:
        lively = [option for option in offered if option["label"] not in ("Open", "Share")]
        judge.send(do="choose", key=chance.choice(lively)["key"])


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_tapped_the_bench_can_be_drawn_shared_and_saved(seed):
    chance = Random(seed)
    judge = Judge(f"?page=bench&lesson={chance.choice(RULES)}&step=1")
    for _ in range(80):
        tap_at_random(judge, chance)
    now = judge.desk.history.now
    assert replay(no_club(), Lines.from_token(no_club(), now.token).situation).state == judge.state
    if not judge.desk.played.faults:
        assert_its_file_passes_its_check(now.situation)
