from textwrap import dedent

import pytest

from lifitutor import InputError, load_scenario, parse_scenario, run_scenario
from lifitutor._files import errors
from lifitutor._scenario.runner import play_as_far_as_possible
from tests.rule_numbers import NO_SUCH_RULE

TABLE = """\
position:
  red: {hand: [bolt, pit], field: {squire: 2}}
  blue: {field: {ogre: 20, wolf: 22}}
steps:
"""


def fault(text):
    with pytest.raises(InputError) as raised:
        run_scenario(parse_scenario(dedent(text)))
    assert raised.value.say("it") != raised.value.say("en")
    return raised.value


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("titel: x\nsteps: []", 1, "Did you mean “title”"),
        ("steps: []\nposition:\n  red:\n    hnad: []", 4, "Did you mean “hand”"),
        ("steps: []\nposition:\n  red:\n    hand:\n      - ogre\n      - blot", 6, "“bolt”"),
        ("steps: []\nposition: {phase: batle}", 2, "Did you mean “battle”"),
        ("steps: []\nreadings: {anul_annul: first}", 2, "Did you mean “annul_annul”"),
        ("steps: []\nreadings: {annul_annul: second}", 2, "last, first"),
        (
            "steps: []\ncards:\n  x:\n    kind: prophecy\n    text: destory 1 mercenary",
            5,
            "destroy",
        ),
        ("steps: []\ncards:\n  x: {kind: normal, attack: many}", 3, "whole number"),
        ("steps: []\ncards:\n  x: {attack: 1}", 3, "“kind” is missing"),
        ("steps: []\nboard: {squares: 8, towers: [9]}", 2, "squares 2 to 7"),
        ("steps: []\nboard: {squares: 8, towers: [3], special: {3: annul}}", 2, "both a tower"),
        ("steps: []\nposition: {red: {hand: [ogre], field: {ogre: 2}}}", 2, "twice"),
        ("steps: []\nposition: {red: {field: {giant: 6}}}", 2, "rule 1"),
        ("steps: []\nposition: {red: {field: {ogre: 33}}}", 2, "from 1 to 32"),
        ("steps: []\nposition: {red: {lifi: {draw: 1}}}", 2, "cannot be in Red’s lifi table"),
        (f"steps: []\nrules: [{NO_SUCH_RULE}]", 2, f"There is no rule {NO_SUCH_RULE}"),
        ("steps: []\nformat: 2", 2, "newer"),
        ("steps: []\nsteps: []", 2, "given twice"),
        ("title: x", 1, "“steps” is missing"),
        ("title: a: b\nsteps: []", 1, "in quotes"),
        ("steps:\n  - {play: bolt\n  - {end_turn: true}", 2, "not closed"),
        ("steps:\n\t- end_turn: true", 2, "tab"),
        ("steps:\n  - end_turn: true\n\t- mix: decks", 3, "tab"),
        ("title: x\nsteps: [", 2, "not closed"),
        ("steps: []\nposition: {red: {hand:[bolt]}}", 2, "a colon and then a space"),
        ("steps: []\nposition: {red: {field: {ogre:3}}}", 2, "a colon and then a space"),
        ("steps: []\nposition: {red: {field: {ogre: }}}", 2, "value is missing under “ogre”"),
        ("steps: []\ntitle:Duel\nrules: 14", 2, "a colon and then a space"),
        ('steps: []\ntitle: "C:\\Users"', 2, "backslash"),
        ("steps: []\ntitle: *Duel", 2, "begins with *"),
        ("steps: []\n---\nsteps: []", 3, "second document"),
        ("steps: []\ntitle: \a", 2, "control character"),
        ("steps: []\nboard: {towers: [" + "9" * 40 + "]}", 2, "too many figures"),
        (TABLE + "  - {play: pit, square: -" + "9" * 40 + "}", 5, "too many figures"),
        ("- 1", 1, "key: value"),
        ("", 1, "empty"),
        (TABLE + "  - plya: bolt", 5, "Did you mean “play”"),
        (TABLE + "  - play: bolt\n    target: orge", 6, "Did you mean “ogre”"),
        (TABLE + "  - {play: bolt, move: squire}", 5, "cannot go with"),
        (TABLE + "  - {by: red}", 5, "does not say what is done"),
        (TABLE + "  - {move: squire}", 5, "“dice” is missing"),
        (TABLE + "  - {move: squire, dice: [7, 1]}", 5, "from 1 to 6"),
        (TABLE + "  - {end_turn: true, expect: {red: {hand: [blot]}}}", 5, "“bolt”"),
        (TABLE + "  - {end_turn: true, expect: {verdcit: allowed}}", 5, "“verdict”"),
    ],
)
def test_a_fault_is_told_with_its_line_and_its_cause(text, line, words):
    error = fault(text)
    assert error.line == line
    assert words in str(error)


def test_a_choice_with_no_entry_is_an_error_that_lists_the_answers():
    assert "{target: squire}, {target: ogre}, {target: wolf}" in str(
        fault(TABLE + "  - play: bolt")
    )


# magefree/mage#11666: a scenario with a slip in its script still passes.
def test_an_entry_that_is_never_taken_is_an_error():
    error = fault(TABLE + "  - play: bolt\n    target: ogre\n    then:\n      - {toss: won}")
    assert (error.line, error.cause.key) == (8, "file-entry-after-the-end")


def test_a_card_that_both_players_have_must_say_whose_it_is():
    table = "position: {red: {hand: [bolt], field: {ogre: 2}}, blue: {field: {ogre: 20}}}\n"
    assert "blue.ogre" in str(fault(table + "steps: [{play: bolt, target: ogre}]"))
    [step] = run_scenario(parse_scenario(table + "steps: [{play: bolt, target: blue.ogre}]"))
    assert [card.id for card in step.after.blue.grave] == ["ogre"]


def test_of_many_faults_the_first_is_told_and_only_it_gets_a_suggestion(monkeypatch):
    sought = []
    monkeypatch.setattr(errors, "get_close_matches", lambda word, *_, **__: sought.append(word))
    assert fault("steps:\n" + "".join(f"  - plya{n}: 1\n" for n in range(50))).line == 2
    assert fault("steps: []\nposition: {red: {hand: [x, y, z]}}").line == 2
    assert sought == ["plya0", "x"]


def test_an_entry_that_cannot_be_read_leaves_no_window_open():
    scenario = parse_scenario(TABLE + "  - {play: bolt, target: ogre, then: [{play: blot}]}")
    played, error = play_as_far_as_possible(scenario.steps[0], scenario.start)
    assert (error.cause.key, played.entries) == ("file-unknown-card", ())
    assert played.after.question is None
    assert [card.id for card in played.after.blue.grave] == ["ogre"]


def test_aliases_that_multiply_and_endless_nesting_are_refused():
    laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
        f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12)
    )
    assert fault(laughs).cause.key == "file-too-many-values"
    assert fault("steps: &loop [*loop]").cause.key == "file-too-deep"
    assert fault("steps: " + "[" * 2000).cause.key == "file-too-deep"


# yaml/pyyaml#613: a file's meaning depends on how it was saved, and No turns into false.
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_card_named_no_and_accents_load_the_same_however_the_file_was_saved(
    tmp_path, encoding, newline
):
    text = "title: Aggressività\ncards: {no: {kind: normal, name: No}}\n"
    text += "position: {red: {hand: [no]}}\nsteps: []"
    path = tmp_path / "saved.yaml"
    path.write_bytes(text.replace("\n", newline).encode(encoding))
    scenario = load_scenario(path)
    assert scenario.title.it == "Aggressività"
    assert [(card.id, card.name.it) for card in scenario.start.red.hand] == [("no", "No")]
