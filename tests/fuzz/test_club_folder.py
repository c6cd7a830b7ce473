import json
import sqlite3
from contextlib import closing, suppress

import pytest

from lifitutor._app import Visit
from lifitutor._club.passphrase import Gate
from lifitutor._club.store import Store
from lifitutor._club.watching import OpenFolder
from lifitutor._files.documents import Document
from lifitutor._play.match import Match
from lifitutor._words import ExplainedError
from tests.club.judges import Member, on_the_bench
from tests.clubs import CARDS, TestClub
from tests.fuzz.club_damage import (
    ODD_TEXTS,
    check_outcomes,
    check_sendable,
    with_bytes_damaged,
    with_lines_damaged,
    with_values_damaged,
)
from tests.fuzz.rounds import rounds

SETTINGS = """\
format: 1
name: Circolo
board:
  squares: 20
  towers: [6, 15]
  special: {4: pesca 1 profezia}
dice:
  lifi:
    - [attack, defence, forward, draw]
    - [summon, copy]
  numbered: [6, 8]
opening_hand: 1
turn_limit: 50
decks:
  red: [Gigi, Saetta]
  blue: [Nonna, Niet]
readings: {annul_annul: first, battle_tie: both}
"""
PAGES = ("casebook", "bench&saved=1", "ask&q=frana", "cards", "misses", "assumed", "questions")
COLUMNS = {
    "facts": ("name", "value"),
    "decisions": ("decision",),
    "cases": ("title", "note", "scenario", "scenario", "scenario", "date"),
    "confirmations": ("card", "printed", "wording"),
    "answers": ("asked", "missed"),
}


@pytest.fixture
def club(tmp_path):
    club = TestClub(tmp_path, cards=CARDS)
    (club.folder / "carte.xlsx").unlink()
    Member(club).signed_in(club.passphrase).save(on_the_bench(), "Frana", "In finale")
    club.decide("reading", "mass", mass="several")
    club.decide("assumption", "winning", victory="enemy_towers")
    club.decide("assumption", "traps", "own_words", "Coperti")
    club.open.store.confirm("tombola", club.club.cards["tombola"].printed, "any time: by hand")
    club.open.store.count_answers({14: (5, 2)})
    return club


def look_at(folder, *pages):
    for page in pages:
        check_sendable(Visit("it", f"page={page}", folder=folder).view())


def damaged_settings(chance):
    match chance.randrange(4):
        case 0:
            return with_bytes_damaged(SETTINGS.encode(), chance)
        case 1:
            return with_lines_damaged(SETTINGS, chance).encode()
    data = Document.parse(SETTINGS.encode(), "club.yaml").data
    return json.dumps(with_values_damaged(data, chance)).encode()


def test_damaged_settings_are_played_by_or_explained(club):
    def read(content):
        (club.folder / "club.yaml").write_bytes(content)
        return OpenFolder(club.folder)

    def play(folder):
        look_at(folder, "bench", "casebook")
        match = Match.dealt(folder.club.box, 1)
        for _ in range(10):
            match = match.onward()

    check_outcomes("settings", rounds(80), damaged_settings, read, play)


def with_a_value_damaged(content, chance):
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(content)
        table = chance.choice([*COLUMNS, "decisions", "cases"])
        column = chance.choice(COLUMNS[table])
        row, old = chance.choice(db.execute(f"SELECT rowid, {column} FROM {table}").fetchall())
        new = chance.choice([*ODD_TEXTS[:8], 0, -1, 0.5, b"\xff", "[]", "[" * 5_000])
        if str(old).startswith("{") and chance.random() < 0.8:
            new = json.dumps(with_values_damaged(json.loads(old), chance))
        elif chance.random() < 0.6:
            new = with_bytes_damaged(str(old).encode(), chance).decode(errors="replace")
        db.execute(f"UPDATE OR REPLACE {table} SET {column} = ? WHERE rowid = ?", (new, row))
        db.commit()
        return db.serialize()


def with_a_page_damaged(content, chance):
    """Most of a small database is empty, so the damage goes where there is something."""
    damaged, used = bytearray(content), [at for at, byte in enumerate(content) if byte]
    for _ in range(chance.choice((1, 2, 8))):
        at = chance.choice(used) if chance.random() < 0.8 else chance.randrange(120)
        damaged[at] = chance.randrange(256)
    return bytes(damaged) if chance.random() < 0.9 else with_bytes_damaged(content, chance)


@pytest.mark.parametrize("damage", [with_a_value_damaged, with_a_page_damaged])
def test_a_damaged_store_is_shown_or_explained_and_reading_never_changes_it(club, damage):
    path = club.open.store.path
    sound = path.read_bytes()

    def read(content):
        path.write_bytes(content)
        try:
            return OpenFolder(club.folder)
        finally:
            assert path.read_bytes() == content

    def use(folder):
        look_at(folder, *PAGES)
        with suppress(ExplainedError):
            folder.store.remove_case(1)

    check_outcomes(damage.__name__, rounds(25), lambda chance: damage(sound, chance), read, use)


def test_a_damaged_passphrase_lets_no_stranger_in(club):
    store = Store(club.folder)
    sound = store.fact("passphrase")

    def damaged(chance):
        parts = sound.split("$")
        parts[chance.randrange(len(parts))] = chance.choice([*ODD_TEXTS, "2", "8", "99", "9999999"])
        bytes_damaged = with_bytes_damaged(sound.encode(), chance).decode(errors="replace")
        return sound if chance.random() < 0.1 else chance.choice(("$".join(parts), bytes_damaged))

    def enter(stored):
        store.set_fact("passphrase", stored)
        return Gate(store).enter(club.passphrase)

    def refuse_a_stranger(_):
        with pytest.raises(ExplainedError, match="not the judges"):
            Gate(store).enter("")

    check_outcomes("passphrase", rounds(40), damaged, enter, refuse_a_stranger)
