"""What is unusual in a club's own game reaches the pages and the files whole."""

import json

from lifitutor import parse_scenario, run_scenario
from lifitutor._app.shell.visit import Visit
from lifitutor._files.documents import Document
from lifitutor._judge.exporting import scenario_file
from lifitutor._judge.history import Lines
from lifitutor._judge.situation import Situation
from tests.clubs import TestClub

D8 = "dice: {lifi: [[attack, back]], numbered: [8]}\n"


def test_a_file_from_a_club_with_its_own_dice_plays_anywhere(tmp_path):
    made = TestClub(tmp_path, settings=D8)
    data = {"position": {"red": {"field": {"ogre": 2}}}, "steps": [{"move": "ogre", "dice": [8]}]}
    situation = Situation.read(made.club, Document("bench", data))
    file = scenario_file(made.club, Lines(situation))
    [step] = run_scenario(parse_scenario(file))
    assert step.after.field[0].square == 10
    assert "dice" not in Situation.read(made.club, Document.parse(file.encode(), "file")).data


def test_a_very_long_rule_is_shown_whole(tmp_path):
    long = " ".join(["parola"] * 500)
    made = TestClub(tmp_path, rules=f"14) {long}")
    assert long in json.dumps(Visit("it", "?page=rulebook", folder=made.open).view())
