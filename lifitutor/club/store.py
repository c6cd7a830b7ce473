"""What judges write, in an SQLite file in the club's folder.

Each write is one transaction, flushed before it is confirmed, so a second judge, a full disk or a
kill in mid-write leaves either all of it or none.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

import msgspec
from msgspec import Struct

from lifitutor.club.model import Decision, SavedCase
from lifitutor.game.values import replace
from lifitutor.words import ExplainedError

FILE = "club.db"
FORMAT = 1
LONGEST_TITLE, LONGEST_NOTE = 200, 2_000

_TABLES = (
    "facts (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "decisions (id INTEGER PRIMARY KEY, decision TEXT NOT NULL)",  # the latest on a point holds
    "cases (id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT, note TEXT, scenario TEXT, date TEXT)",
    "confirmations (card TEXT PRIMARY KEY, printed TEXT NOT NULL, wording TEXT NOT NULL)",
    "answers (rule INTEGER PRIMARY KEY, asked INTEGER NOT NULL, missed INTEGER NOT NULL)",
)


class Stored(Struct, frozen=True):
    """`confirmations` gives, for a card that cannot be followed, its printed text at the time and
    the conditions that a judge confirmed."""

    revision: int = 0
    decisions: tuple[Decision, ...] = ()
    cases: tuple[SavedCase, ...] = ()
    confirmations: dict[str, tuple[str, str]] = {}


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE

    def read(self) -> Stored:
        with self._reading() as db:
            rows = db.execute("SELECT decision FROM decisions ORDER BY id")
            return Stored(
                int(_fact(db, "revision") or 0),
                tuple(msgspec.json.decode(text, type=Decision) for (text,) in rows),
                tuple(SavedCase(*row) for row in db.execute("SELECT * FROM cases ORDER BY id")),
                {
                    card: (text, words)
                    for card, text, words in db.execute("SELECT * FROM confirmations")
                },
            )

    def fact(self, name: str) -> str | None:
        with self._reading() as db:
            return _fact(db, name)

    def set_fact(self, name: str, value: str) -> None:
        with self._writing() as db:
            _set_fact(db, name, value)

    def decide(self, decision: Decision, seen_revision: int) -> None:
        """Refused if anything changed since the judge was shown what the decision would do."""
        dated = replace(
            decision, date=date.today().isoformat(), words=decision.words[:LONGEST_NOTE]
        )
        with self._changing(seen_revision) as db:
            text = msgspec.json.encode(dated).decode()
            db.execute("INSERT INTO decisions (decision) VALUES (?)", (text,))

    def save_case(self, title: str, note: str, scenario: str) -> None:
        row = (title[:LONGEST_TITLE], note[:LONGEST_NOTE], scenario, date.today().isoformat())
        with self._changing() as db:
            db.execute("INSERT INTO cases (title, note, scenario, date) VALUES (?, ?, ?, ?)", row)

    def remove_case(self, case_id: int) -> None:
        with self._changing() as db:
            db.execute("DELETE FROM cases WHERE id = ?", (case_id,))

    def confirm(self, card_id: str, printed: str, wording: str) -> None:
        with self._changing() as db:
            db.execute("REPLACE INTO confirmations VALUES (?, ?, ?)", (card_id, printed, wording))

    def count_answers(self, counts: dict[int, tuple[int, int]]) -> None:
        """Adds (asked, missed) to each rule's totals. Nothing says who answered, or when."""
        with self._writing() as db:
            db.executemany(
                "INSERT INTO answers VALUES (?, ?, ?) ON CONFLICT (rule) DO UPDATE"
                " SET asked = asked + excluded.asked, missed = missed + excluded.missed",
                [(rule, *pair) for rule, pair in counts.items()],
            )

    def answers(self) -> dict[int, tuple[int, int]]:
        with self._reading() as db:
            rows = db.execute("SELECT * FROM answers")
            return {rule: (asked, missed) for rule, asked, missed in rows}

    @contextmanager
    def _changing(self, seen_revision: int | None = None) -> Iterator[sqlite3.Connection]:
        with self._writing() as db:
            revision = int(_fact(db, "revision") or 0)
            if seen_revision not in (None, revision):
                raise ExplainedError("club-changed-meanwhile")
            yield db
            _set_fact(db, "revision", str(revision + 1))

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        """Reading makes no file: a folder with none reads as empty."""
        exists = self.path.exists() and self.path.stat().st_size > 0
        with self._transaction(self.path if exists else ":memory:", "BEGIN", "unreadable") as db:
            yield db

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._transaction(self.path, "BEGIN IMMEDIATE", "unwritable") as db:
            yield db

    @contextmanager
    def _transaction(
        self, path: Path | str, begin: str, fault: str
    ) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(path, isolation_level=None, timeout=5)) as db:
                db.execute("PRAGMA synchronous = FULL")
                db.execute(begin)
                self._prepare(db)
                yield db
                db.execute("COMMIT")
        except (sqlite3.Error, msgspec.DecodeError) as error:
            raise ExplainedError(f"club-{fault}", file=str(self.path), cause=str(error)) from error

    def _prepare(self, db: sqlite3.Connection) -> None:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise ExplainedError("club-newer", file=str(self.path))
        if version == 0:
            for table in _TABLES:
                db.execute(f"CREATE TABLE {table}")
            db.execute(f"PRAGMA user_version = {FORMAT}")


def _fact(db: sqlite3.Connection, name: str) -> str | None:
    row = db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else None


def _set_fact(db: sqlite3.Connection, name: str, value: str) -> None:
    db.execute("REPLACE INTO facts VALUES (?, ?)", (name, value))
