import json
import os
import subprocess
import sys
from collections import Counter

import pytest
from typer.testing import CliRunner

from lifitutor import load_scenario
from lifitutor._cli import app
from lifitutor._learn.questions import question_in
from tests.rule_numbers import NO_SUCH_RULE


def lifitutor(*words):
    return CliRunner().invoke(app, [*map(str, words), "--lang", "en"])


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_twenty_drills_are_written_by_default_and_pass_check(tmp_path):
    folder = tmp_path / "new" / "drills"
    assert "Wrote 20 drills on rule 6" in lifitutor("drill", 6, "--out", folder).stdout
    checked = lifitutor("check", folder, "--json")
    assert checked.exit_code == 0
    assert [each["rules"] for each in json.loads(checked.stdout)["scenarios"]] == [[6]] * 20


def test_the_same_seed_gives_the_same_files_in_any_process(tmp_path):
    for hash_seed in ("1", "2"):
        words = ["drill", "24", "--count", "4", "--seed", "9", "--out", str(tmp_path / hash_seed)]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        subprocess.run([sys.executable, "-m", "lifitutor", *words], env=environment, check=True)
    assert len(contents(tmp_path / "1")) == 4
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


def test_json_lists_each_file_with_its_question_and_the_engines_answer(tmp_path):
    result = lifitutor("drill", 20, "--count", 4, "--out", tmp_path, "--json")
    drills = json.loads(result.stdout)["drills"]
    assert [each["file"] for each in drills] == sorted(map(str, tmp_path.iterdir()))
    for each in drills:
        assert each["answer"] == ("yes" if "if discarded" in each["question"] else "no")
        assert ("is activated: “if discarded”" in each["why"]) == (each["answer"] == "yes")


@pytest.mark.parametrize("rule", [15, 16])
def test_a_rule_with_few_drills_gives_them_all_and_says_so(rule, tmp_path):
    result = lifitutor("drill", rule, "--out", tmp_path)
    assert f"Rule {rule} has only 8 drills that really differ." in result.stdout
    assert (result.exit_code, len(contents(tmp_path))) == (0, 8)


def test_asking_again_or_for_more_keeps_the_files_that_are_there(tmp_path):
    lifitutor("drill", 8, "--count", 2, "--out", tmp_path)
    before = contents(tmp_path)
    assert lifitutor("drill", 8, "--count", 3, "--out", tmp_path).exit_code == 0
    assert before.items() < contents(tmp_path).items()


def test_nothing_is_written_if_a_different_file_is_in_the_way(tmp_path):
    (tmp_path / "rule08-seed0-002.yaml").write_text("mine")
    result = lifitutor("drill", 8, "--count", 3, "--out", tmp_path)
    assert result.exit_code == 2
    assert "rule08-seed0-002.yaml" in result.stderr and "Nothing was written" in result.stderr
    assert contents(tmp_path) == {"rule08-seed0-002.yaml": b"mine"}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (
            [str(NO_SUCH_RULE)],
            f"There is no rule “{NO_SUCH_RULE}”: give a number from 1 to {NO_SUCH_RULE - 1}.",
        ),
        (["0"], "There is no rule “0”"),
        (["tower"], "There is no rule “tower”"),
        (["8", "--count", "0"], "--count must be a number from 1 to 999, not 0."),
        (["8", "--kind", "essay"], "--kind must be one of any, yes-no, card"),
        (["8", "--kind", "order"], "Rule 8 has no drills of the kind order."),
        (["8", "--count", "5000"], "not 5000."),
    ],
)
def test_a_bad_rule_or_count_is_explained(words, message, tmp_path):
    result = lifitutor("drill", *words, "--out", tmp_path / "out")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("folder", "message"), [("file", "This is not a folder."), ("file/sub", "Cannot write here")]
)
def test_a_bad_folder_is_explained(folder, message, tmp_path):
    (tmp_path / "file").touch()
    result = lifitutor("drill", 8, "--count", 1, "--out", tmp_path / folder)
    assert result.exit_code == 2
    assert message in result.stderr


def test_any_kind_is_mostly_not_yes_or_no_and_its_files_pass_check(tmp_path):
    result = lifitutor("drill", 13, "--kind", "any", "--count", 8, "--out", tmp_path, "--json")
    drills = json.loads(result.stdout)["drills"]
    assert Counter(each["kind"] for each in drills) == {"square": 3, "mistake": 3, "yes-no": 2}
    for each in drills:
        choices = question_in(load_scenario(each["file"])).choices
        assert [choice.say.en for choice in choices] == each["choices"] and each["why"]
        (right,) = (choice.say.en for choice in choices if choice.accepted)
        assert each["answer"] == (right.lower() if each["kind"] == "yes-no" else right)
    assert lifitutor("check", tmp_path).exit_code == 0
    assert lifitutor("drill", 13, "--count", 2, "--out", tmp_path).exit_code == 0
