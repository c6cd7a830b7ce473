import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from lifitutor._cli import app
from lifitutor._files.game_set import starter_set
from lifitutor._words import ExplainedError
from tests.clubs import CARDS, TestClub, read_club


def command(*arguments, **options):
    words = [str(argument) for argument in arguments]
    return CliRunner().invoke(app, [*words, "--lang", "en"], catch_exceptions=False, **options)


def test_a_new_folder_plays_the_starter_set_and_claims_nothing_as_the_clubs(tmp_path):
    club = TestClub(tmp_path).club
    assert (club.name, club.supplied, club.box) == ("Circolo", frozenset(), starter_set())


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
    assert (step()["verdict"], step()["depends_on"]) == ("allowed", ["wrong_moment"])
    assert (step()["rulings"][0]["rule"], step()["rulings"][0]["basis"]) == (4, "club")
    assert command("check", path, "--club", made.folder).exit_code == 1


def test_a_point_that_is_reopened_goes_back_to_our_default(tmp_path):
    made = TestClub(tmp_path, "readings: {battle_tie: both}")
    assert made.club.box.setup.house_rules.battle_tie == "both"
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


def test_a_deck_finds_a_card_whose_apostrophe_or_accent_was_typed_otherwise(tmp_path):
    cards = CARDS + "L’Orco;normale;1;1\nMaestà;normale;1;1\n"
    club = TestClub(tmp_path, "decks: {red: [L'Orco, Maesta\u0300], blue: []}", cards).club
    assert club.box.decks == (("l_orco", "maesta"), ())


def test_a_list_in_a_format_that_cannot_be_read_is_not_passed_over(tmp_path):
    folder = TestClub(tmp_path).folder
    (folder / "carte.xls").write_bytes(b"\xd0\xcf\x11\xe0")
    with pytest.raises(ExplainedError, match=r"carte\.xls: .*Save the list as xlsx"):
        read_club(folder)
    (folder / "carte.csv").write_text(CARDS, "utf-8")
    assert "gigi" in read_club(folder).cards


def test_what_a_mac_leaves_on_a_usb_stick_is_no_scenario(tmp_path):
    made = TestClub(tmp_path)
    for name in ("LITE.YAML", "._LITE.YAML"):
        (made.folder / "scenarios" / name).write_text("steps: []")
    (made.folder / "scenarios" / "old.yaml").mkdir()
    assert [path.name for path in made.club.scenario_files] == ["LITE.YAML"]


def test_a_confirmation_lapses_when_it_no_longer_fits_the_cards_kind(tmp_path):
    made = TestClub(tmp_path, cards=CARDS)
    made.open.store.confirm("tombola", made.club.cards["tombola"].printed, "trap: by hand")
    assert made.club.cards["tombola"].abilities
    as_mercenary = CARDS.replace("Tombola;profezia;;;", "Tombola;normale;1;1;")
    (made.folder / "mazzo.csv").write_text(as_mercenary, "utf-8")
    assert read_club(made.folder).cards["tombola"].abilities == ()


@pytest.mark.parametrize(
    ("sort", "about", "switches"),
    [
        ("reading", "weather", {"weather": "rain"}),
        ("reading", "mass", {"mass": "dozens"}),
        ("reading", "mass", {}),
        ("assumption", "weather", {}),
        ("assumption", "traps", {"victory": "enemy_towers"}),
    ],
)
def test_a_decision_that_this_lifitutor_does_not_know_is_told(tmp_path, sort, about, switches):
    made = TestClub(tmp_path)
    made.decide(sort, about, **switches)
    with pytest.raises(ExplainedError, match=rf"club\.db: A decision on “{about}”"):
        read_club(made.folder)


@pytest.mark.skipif(sys.platform == "win32", reason="runs a shell script")
def test_the_launcher_works_where_the_python_that_made_it_is_gone(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone" / "python"))
    launcher = TestClub(tmp_path).folder / "avvia.command"
    (tmp_path / "lifitutor").write_text('#!/bin/sh\necho "$@"; ls club.yaml\n')
    (tmp_path / "lifitutor").chmod(0o755)
    path = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    told = subprocess.check_output([launcher], env=path, text=True)
    assert told == "serve --lan --open --lang it --club .\nclub.yaml\n"
