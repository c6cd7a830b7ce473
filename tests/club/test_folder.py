import json

import pytest
from typer.testing import CliRunner

from lifitutor.cli import app
from lifitutor.club.folder import read_club
from lifitutor.files.game_set import starter_set
from lifitutor.words import ExplainedError
from tests.clubs import CARDS, TestClub


def command(*arguments, **options):
    words = [str(argument) for argument in arguments]
    return CliRunner().invoke(app, [*words, "--lang", "en"], catch_exceptions=False, **options)


def test_a_new_folder_plays_the_starter_set_and_claims_nothing_as_the_clubs(tmp_path):
    club = TestClub(tmp_path).club
    assert (club.name, club.supplied, club.box) == ("Circolo", frozenset(), starter_set())


@pytest.mark.parametrize("lang", ["it", "en"])
def test_the_commented_settings_work_once_their_marks_are_removed(tmp_path, lang):
    CliRunner().invoke(app, ["init", str(tmp_path), "--lang", lang])
    settings = tmp_path / "club.yaml"
    keys = ("# board", "# dice", "# opening_hand", "# readings", "#   ")
    lines = settings.read_text("utf-8-sig").splitlines()
    in_use = [line[2:] for line in lines if line.startswith(keys) and " red:" not in line]
    settings.write_text("\n".join(line for line in in_use if "blue:" not in line))
    club = read_club(tmp_path)
    assert club.supplied == {"board", "dice"}
    assert (club.box.setup.readings.annul_annul, club.box.setup.customs.battle_tie) == (
        "first",
        "both",
    )


def test_init_shows_the_passphrase_once_and_never_overwrites_a_club(tmp_path):
    passphrase = command("init", tmp_path, "--name", 'Bar "Sport": 2').stdout.split()[-1]
    assert read_club(tmp_path).name == 'Bar "Sport": 2'
    assert {"cards.xlsx", "start.bat", "start.command"} <= {p.name for p in tmp_path.iterdir()}
    assert all(passphrase.encode() not in p.read_bytes() for p in tmp_path.iterdir() if p.is_file())
    again = command("init", tmp_path)
    assert (again.exit_code, "already a club folder" in again.stderr) == (2, True)


def test_the_clubs_cards_make_the_decks_and_one_that_cannot_be_followed_is_kept_out(tmp_path):
    club = TestClub(tmp_path, cards=CARDS).club
    assert club.box.decks[0] == ("gigi", "nonna", "saetta", "niet")
    assert (club.cards["tombola"].understood, list(club.card_faults)) == (False, ["tombola"])


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("decks: {red: [Gigi, Gigio], blue: []}", "Did you mean “gigi”"),
        ("decks: {red: [Gigi, gigi], blue: []}", "rule 42"),
        ("readings: {battle_tie: tutti}", "nobody, both"),
        ("bord: {}", "Did you mean “board”"),
    ],
)
def test_a_slip_in_the_settings_is_told_with_its_line(tmp_path, settings, words):
    with pytest.raises(ExplainedError, match=rf"club\.yaml, line \d+: .*{words}"):
        TestClub(tmp_path, settings, CARDS)


def test_two_lists_of_cards_are_not_guessed_between(tmp_path):
    folder = TestClub(tmp_path, cards=CARDS).folder
    (folder / "vecchie.csv").write_text(CARDS, "utf-8")
    with pytest.raises(ExplainedError, match=r"mazzo\.csv and vecchie\.csv"):
        read_club(folder)


def test_an_open_folder_follows_changes_and_outlives_a_broken_file(tmp_path):
    made = TestClub(tmp_path)
    (made.folder / "club.yaml").write_text("name: Nuovo")
    assert made.club.name == "Nuovo"
    (made.folder / "club.yaml").write_text("name: [")
    assert (made.club.name, "line 1" in made.open.problem.say("en")) == ("Nuovo", True)


def test_a_scenario_uses_the_clubs_cards_and_a_decided_reading_is_no_longer_open(tmp_path):
    made = TestClub(tmp_path, cards=CARDS)
    path = made.folder / "scenarios" / "lite.yaml"
    path.write_text(
        "position: {red: {hand: [saetta]}, blue: {hand: [niet], field: {gigi: 20}}}\n"
        "steps: [{play: saetta, then: [{by: blue, play: niet}], expect: {verdict: annulled}}]"
    )

    def step():
        return json.loads(command("run", path, "--json", "--club", made.folder).stdout)["steps"][0]

    assert (step()["verdict"], step()["depends_on"]) == ("annulled", ["off_turn"])
    made.decide("reading", "off_turn", off_turn="explicit")
    assert (step()["verdict"], step()["depends_on"]) == ("allowed", [])
    assert (step()["rulings"][0]["rule"], step()["rulings"][0]["basis"]) == (4, "club")
    assert command("check", path, "--club", made.folder).exit_code == 1


def test_a_point_that_is_reopened_goes_back_to_our_default(tmp_path):
    made = TestClub(tmp_path, "readings: {battle_tie: both}")
    assert made.club.box.setup.customs.battle_tie == "both"
    assert made.decide("assumption", "battle_tie", "unknown").box == starter_set()


def test_a_folder_that_is_no_clubs_is_refused(tmp_path):
    result = command("run", 14, "--club", tmp_path)
    assert (result.exit_code, "lifitutor init" in result.stderr) == (2, True)


def test_the_passphrase_can_be_changed(tmp_path):
    made = TestClub(tmp_path)
    held = made.open.gate.enter(made.passphrase)
    command("passphrase", "--club", made.folder, input="pane e salame\npane e salame\n")
    assert not made.open.gate.admits(held)
    assert made.open.gate.admits(made.open.gate.enter("Pane e salame "))
