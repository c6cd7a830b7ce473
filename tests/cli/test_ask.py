import json

import pytest
from typer.testing import CliRunner

from lifitutor._cli import app
from lifitutor._rulebook import rulebook
from tests.rule_numbers import NO_SUCH_RULE


def ask(*arguments):
    result = CliRunner().invoke(app, ["ask", *arguments], catch_exceptions=False)
    assert result.exit_code == 0
    return " ".join(result.stdout.split())


def test_it_prints_the_rule_its_readings_and_the_way_to_its_lesson_in_the_chosen_language():
    printed = ask("dove si mette una trappola?", "--lang", "en")
    assert rulebook().rules[13].text.en in printed
    assert rulebook().readings["trap_area"].question.en in printed
    assert "lifitutor run 13" in printed


def test_a_gap_is_said_to_be_our_assumption():
    printed = ask("come", "si", "vince", "--lang", "it")
    assert printed.startswith("Le regole non lo dicono. Nostra ipotesi, non una regola del club")
    assert rulebook().assumptions["winning"].text.it in printed


def test_a_dispute_gets_its_verdict_and_a_scenario_that_run_accepts(tmp_path):
    dispute = "posso mettere una trappola sulla torre?"
    found = json.loads(ask(dispute, "--json", "--lang", "it"))
    verdict = found["verdict"]
    assert (found["rules"][0], verdict["answer"], verdict["rules"]) == (13, "no", [13])
    assert " ".join(verdict["understood"].split()) in ask(dispute, "--lang", "it")
    (file := tmp_path / "dispute.json").write_text(json.dumps(verdict["scenario"]))
    assert CliRunner().invoke(app, ["run", str(file)]).exit_code == 0


def test_json_is_the_rules_the_gaps_and_the_verdict_and_nothing_else():
    assert json.loads(ask("regola 14", "--json")) == {"rules": [14], "gaps": [], "verdict": None}
    assert json.loads(ask("--json", "how do you win?"))["gaps"] == ["winning"]


def test_json_gives_a_subjects_rules_and_takes_no_quantity_for_a_rule():
    traps = json.loads(ask("what are the rules for traps", "--json"))
    assert traps == {"rules": [13, 22], "gaps": [], "verdict": None}
    assert json.loads(ask("la regola dice 4 carte in mano o 8?", "--json"))["rules"][0] == 24


@pytest.mark.parametrize(
    ("question", "heading"),
    [
        ("regole sui trabocchetti", "Le regole su questo argomento."),
        (
            "i trabocchetti si mettono coperti o scoperti?",
            "Le regole lasciano aperto questo punto.",
        ),
    ],
)
def test_the_rules_of_a_subject_are_printed_whole(question, heading):
    printed = ask(question, "--lang", "it")
    assert printed.startswith(heading)
    assert all(rulebook().rules[number].text.it in printed for number in (13, 22))


@pytest.mark.parametrize("question", ["", "pizza", "-- '", "--what?", "\x1b[2J"])
def test_finding_nothing_is_not_an_error(question):
    assert ask(question, "--lang", "en").startswith("Nothing found.")


def test_a_rule_that_does_not_exist_is_named():
    told = f"There is no rule {NO_SUCH_RULE}: the rules run from 1 to {NO_SUCH_RULE - 1}."
    assert ask(str(NO_SUCH_RULE), "--lang", "en") == told
