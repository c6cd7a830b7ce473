import json
from random import Random

import pytest

from lifitutor import InputError, load_scenario, run_scenario
from lifitutor._cli.check import PASSED, UNREADABLE, check_all
from lifitutor._cli.run import run_one
from lifitutor._club.opening import no_club
from lifitutor._scenario.certainty import certainty_of
from lifitutor._scenario.comparison import differences
from lifitutor._words import LANGUAGES
from tests.fuzz.rounds import rounds
from tests.fuzz.scenario_samples import with_damaged_bytes, with_mutated_data
from tests.fuzz.yaml_mutations import assert_explained


def is_played(path, chance, capsys):
    """`run` explains the file or refuses it, and `check` agrees on which."""
    lang = chance.choice(LANGUAGES)
    status = check_all(no_club(), [path], as_json=True, lang=lang)
    [checked] = json.loads(capsys.readouterr().out)["scenarios"]
    assert checked["passed"] == (status == PASSED)
    try:
        run_one(None, str(path), [], as_json=chance.random() < 0.3, lang=lang)
    except InputError as error:
        assert_explained(error)
        assert (error.file, status) == (str(path), UNREADABLE)
        assert 1 <= error.line <= path.read_bytes().count(b"\n") + 6  # damage can add line ends
        return False
    assert capsys.readouterr().out.encode()
    assert status != UNREADABLE
    for step in run_scenario(load_scenario(path))[-1:]:
        for other in certainty_of(step).alternatives:
            for each in differences(step.after, other.played.after):
                assert each.subject.say(lang) and each.one != each.other
    return True


@pytest.mark.parametrize("make", [with_mutated_data, with_damaged_bytes])
def test_a_damaged_scenario_is_played_or_refused_with_its_line(make, tmp_path, capsys):
    path, outcomes = tmp_path / "damaged.yaml", set()
    for seed in range(rounds(80)):
        chance = Random(seed)
        path.write_bytes(make(chance))
        try:
            outcomes.add(is_played(path, chance, capsys))
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    assert outcomes == {True, False}
