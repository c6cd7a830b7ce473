import json
from importlib.metadata import version
from pathlib import Path

import pytest
from typer.testing import CliRunner

from lifitutor._cli import app
from lifitutor._game.rules import RULES
from tests.clubs import TestClub
from tests.rule_numbers import NO_SUCH_RULE

CASES = Path(__file__).parent.parent / "cases"
PROTECT = CASES / "14-protect.yaml"


def command(*arguments):
    return CliRunner().invoke(
        app, [str(argument) for argument in arguments], catch_exceptions=False
    )


def altered(tmp_path, old, new):
    path = tmp_path / "altered.yaml"
    path.write_text(PROTECT.read_text("utf-8").replace(old, new), "utf-8")
    return path


def test_run_explains_a_lesson_in_either_language():
    english, italian = (command("run", 14, "--lang", lang).stdout for lang in ("en", "it"))
    assert "Shield protects Ogre but does not annul Bolt, so Red still draws. [Rule 14]" in english
    assert "Lo Scudo protegge l’Orco ma non annulla il Fulmine" in italian


def test_run_gives_one_json_object_with_a_step_for_each_step():
    [step] = json.loads(command("run", PROTECT, "--json", "--lang", "en").stdout)["steps"]
    assert step["verdict"] == "allowed"
    assert step["then"] == [{"verdict": "allowed"}]
    assert (step["depends_on"], step["assumes"]) == (["off_turn"], [])
    assert (step["state"]["red"]["hand"], step["state"]["winner"]) == (["omen"], None)
    assert {(r["rule"], r["basis"]) for r in step["rulings"]} >= {(14, "written"), (4, "reading")}


def test_a_reading_on_the_command_line_takes_the_place_of_the_files():
    case = CASES / "reading-annul-first.yaml"
    result = command("run", case, "--json", "--reading", "annul_annul=last")
    assert json.loads(result.stdout)["steps"][0]["verdict"] == "allowed"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run", NO_SUCH_RULE], f"no rule {NO_SUCH_RULE}"),
        (["run", "nowhere.yaml"], "nowhere.yaml: There is no such file"),
        (["run", CASES], "cannot be read"),
        (["run", 14, "--reading", "off_turn"], "id=option"),
        (["run", 14, "--reading", "of_turn=explicit"], "Did you mean “off_turn”"),
        (["check", "nowhere.yaml"], "no such file"),
    ],
)
def test_bad_input_exits_2_with_its_cause(arguments, words):
    result = command(*arguments, "--lang", "en")
    assert result.exit_code == 2
    assert words in result.stderr


def test_run_ignores_expectations_and_check_fails_on_them(tmp_path):
    path = altered(tmp_path, "verdict: allowed", "verdict: burned")
    assert command("run", path).exit_code == 0
    result = command("check", path, "--lang", "en")
    assert result.exit_code == 1
    assert "altered.yaml, line 16: verdict should be burned, but is allowed." in result.stdout


def test_check_goes_on_past_a_file_that_it_cannot_read(tmp_path):
    result = command("check", altered(tmp_path, "target:", "targte:"), PROTECT, "--json")
    assert result.exit_code == 2
    assert [each["passed"] for each in json.loads(result.stdout)["scenarios"]] == [False, True]


def test_check_covers_every_rule_by_default():
    result = command("check", "--json")
    assert result.exit_code == 0
    assert {
        each["rules"][0] for each in json.loads(result.stdout)["scenarios"] if each["rules"]
    } == set(RULES)


def test_a_cards_name_cannot_send_codes_to_the_terminal(tmp_path):
    path = altered(tmp_path, "ogre: {kind", 'ogre: {name: "\\e[2J[bold]Ogre", kind')
    printed = command("run", path).stdout
    assert "\x1b" not in printed
    assert "[bold]Ogre" in printed


def test_simulate_repeats_itself_for_a_seed_in_any_number_of_processes():
    def simulated(*more):
        return json.loads(command("simulate", "--games", 4, "--json", *more).stdout)

    first = simulated("--seed", 1)
    assert first == simulated("--seed", 1, "--jobs", 2) != simulated("--seed", 2)
    assert first["won"] + first["drawn"] == first["games"] == 4
    assert first["decisions"] > 0 < first["rules"]["14"]


def test_version_is_that_of_the_installed_package():
    assert command("--version").stdout == f"lifitutor {version('lifitutor')}\n"


def test_run_says_on_standard_error_which_rule_stays_text(tmp_path):
    rules = "{43: No player can play more than 1 prophecy per turn., 44: The loser buys coffee.}"
    file = tmp_path / "rules.yaml"
    file.write_text(f"game: {{rules: {rules}}}\nsteps: [{{end_turn: true}}]\n", "utf-8")
    result = CliRunner().invoke(app, ["run", str(file), "--json", "--lang", "en"])
    assert json.loads(result.stdout)["steps"]
    assert "44" in result.stderr and "43" not in result.stderr


def test_run_tells_a_lesson_in_the_clubs_game(tmp_path):
    made = TestClub(tmp_path, "game: {battle: {attacker: [attack, lifi, die]}}\n")
    arguments = ["run", "7", "--lang", "en"]
    ours, theirs = (
        CliRunner().invoke(app, arguments + more) for more in ([], ["--club", str(made.folder)])
    )
    assert "rolls a die" in theirs.stdout and "rolls a die" not in ours.stdout
    assert theirs.stdout.count("attacks with") == ours.stdout.count("attacks with") > 0
