import re

import pytest

from lifitutor._club.creation import create_club
from lifitutor._club.new_settings import put_settings
from lifitutor._words import ExplainedError
from tests.clubs import CARDS, read_club

BOARD = {"squares": 12, "towers": [3, 10], "special": {"5": "pesca 1 profezia"}}
TYPED = """\
# Top
format: 1
name: "Club #1"  # as on the door

board:  # measured in May
  # Gino says 21
  squares: 20  # I say 20
  special:
    # the red one
    4: scarta 1  # always?
# Between
game: {hand_limit: 5}  # for now
# End
"""


def saved(folder, text, changes):
    (folder / "club.yaml").write_bytes(text.encode())
    put_settings(folder, changes)
    return (folder / "club.yaml").read_bytes().decode("utf-8-sig")


@pytest.mark.parametrize(
    "changes",
    [{"board": BOARD}, {"board": None}, {"game.hand_limit": None}, {"game.rules": {"43": "a: #b"}}],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_every_comment_is_kept_in_its_order(tmp_path, changes, line_end):
    text = saved(tmp_path, TYPED.replace("\n", line_end), changes)
    assert re.findall(r"# [\w ?]+", text) == re.findall(r"# [\w ?]+", TYPED)
    assert set(re.findall(r"\r?\n", text)) == {line_end}


def test_only_the_line_that_changes_is_touched_and_the_old_file_is_backed_up(tmp_path):
    board = {"squares": 22, "special": {"4": "scarta 1"}}
    assert saved(tmp_path, TYPED, {"board": board}) == TYPED.replace("squares: 20", "squares: 22")
    assert [path.read_text() for path in tmp_path.glob("*/*/club.yaml")] == [TYPED]


def test_an_italian_file_gets_italian_keys_and_values(tmp_path):
    battle = {"attacker": ["attack", "die"], "defender": ["defence"]}
    text = saved(tmp_path, "formato: 1\nnome: Noi\n", {"board": BOARD, "game.battle": battle})
    assert "tabellone:\n  caselle: 12\n" in text and "attaccante: [attacco, dado]" in text


def test_a_file_that_cannot_be_changed_safely_is_left_alone(tmp_path):
    text = "format: 1\nopening_hand: &n 5\ngame:\n  hand_limit: *n\n"
    with pytest.raises(ExplainedError):
        saved(tmp_path, text, {"opening_hand": 3})
    assert (tmp_path / "club.yaml").read_text() == text


@pytest.mark.parametrize("lang", ["it", "en"])
def test_a_new_clubs_examples_work_once_they_are_uncommented(tmp_path, lang):
    create_club(tmp_path, "Noi", lang)
    file = tmp_path / "club.yaml"
    text = re.sub(r"(?m)^# (?=[a-z_]+:( \d+)?$|  )", "", file.read_text("utf-8-sig"))
    text = re.sub(r"\w+ car(d|ta), \w+ car(d|ta)", "Gigi, Saetta", text)
    file.write_text(text, "utf-8")
    (tmp_path / "mazzo.csv").write_text(CARDS, "utf-8")
    setup = read_club(tmp_path).box.setup
    assert (setup.game.hand_limit, len(setup.board.special), len(setup.dice.lifi)) == (5, 2, 3)
    assert (setup.readings.annul_annul, setup.house_rules.battle_tie) == ("first", "both")
    assert ("tabellone:" in text) is (lang == "it")


def test_the_example_is_not_mixed_with_a_clubs_own_files(tmp_path):
    (tmp_path / "carte.csv").write_text(CARDS, "utf-8")
    with pytest.raises(ExplainedError, match="empty folder"):
        create_club(tmp_path, None, "en", example=True)
    assert [path.name for path in tmp_path.iterdir()] == ["carte.csv"]
