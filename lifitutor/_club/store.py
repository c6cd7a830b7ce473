"""What judges write, in an SQLite file in the club's folder.

Each write is one transaction, flushed before it is confirmed, so a second judge, a full disk or a
kill in mid-write leaves either all of it or none.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from lifitutor._club.model import Confirmation, Decision, SavedCase
from lifitutor._files.errors import quoted
from lifitutor._game.values import replace
from lifitutor._words import ExplainedError

FILE = "club.db"
FORMAT = 1
_APPLICATION_ID = int.from_bytes(b"lifi")  # SQLite's place for saying whose file this is
LONGEST_TITLE, LONGEST_NOTE = 200, 2_000
# How long to wait for another program's lock. Only a judge's save is worth more than a moment.
_SECONDS_OF_PATIENCE, _A_MOMENT = 3.0, 0.05

_TABLES = (
    "facts (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "decisions (id INTEGER PRIMARY KEY, decision TEXT NOT NULL)",  # the latest on a point holds
    "cases (id INTEGER PRIMARY KEY AUTOINCREMENT,"  # a removed case's number is never used again
    " title TEXT NOT NULL, note TEXT NOT NULL, scenario TEXT NOT NULL, date TEXT NOT NULL)",
    "confirmations (card TEXT PRIMARY KEY, printed TEXT NOT NULL, wording TEXT NOT NULL)",
    "answers (rule INTEGER PRIMARY KEY, asked INTEGER NOT NULL, missed INTEGER NOT NULL)",
)

# The reading that a confirmation overrules is kept as a fact, since format 1 has no column for it.
_OVERRULES = "overrules "
_SAME = "same meaning "
_CONFIRMATIONS = (
    "(SELECT card, printed, wording, coalesce(value, '') AS overrules"
    f" FROM confirmations LEFT JOIN facts ON name = '{_OVERRULES}' || card)"
)

_Row = TypeVar("_Row", bound=Struct)


class LockedError(ExplainedError):
    """Another program holds the file."""


class Stored(Struct, frozen=True):
    revision: int
    decisions: tuple[Decision, ...]
    cases: tuple[SavedCase, ...]
    confirmations: dict[str, Confirmation]  # by card
    same_meaning: dict[int, str]  # by rule, the fingerprint of the text that a judge compared


class _Answers(Struct):
    rule: int
    asked: Annotated[int, Meta(ge=1)]
    missed: Annotated[int, Meta(ge=0)]


class Store:
    def __init__(self, folder: Path, name: str = FILE) -> None:
        self.path = folder / name
        self._facts: dict[str, str | None] = {}

    @property
    def exists(self) -> bool:
        return self.path.exists() and self.path.stat().st_size > 0

    def read(self) -> Stored:
        with self._reading() as db:
            return Stored(
                _revision(db),
                _decisions(db),
                _rows(db, "cases ORDER BY id", SavedCase),
                {each.card: each for each in _rows(db, _CONFIRMATIONS, Confirmation)},
                _same_meanings(db),
            )

    def fact(self, name: str) -> str | None:
        """While the file is locked, what it last was."""
        try:
            with self._reading(_A_MOMENT if name in self._facts else _SECONDS_OF_PATIENCE) as db:
                self._facts[name] = _fact(db, name)
        except LockedError:
            if name not in self._facts:
                raise
        return self._facts[name]

    def set_fact(self, name: str, value: str) -> None:
        with self._writing() as db:
            _set_fact(db, name, value)

    def decide(self, decision: Decision, seen_revision: int) -> None:
        """Refused if anything changed since the judge was shown what the decision would do."""
        dated = replace(
            decision, date=date.today().isoformat(), words=decision.words[:LONGEST_NOTE]
        )
        with self._writing() as db:
            if {each.point: each for each in _decisions(db)}.get(dated.point) == dated:
                return  # tapped again, after a save that seemed to stall
            if seen_revision != _revision(db):
                raise ExplainedError("club-changed-meanwhile")
            text = msgspec.json.encode(dated).decode()
            _change(db, "INSERT INTO decisions (decision) VALUES (?)", text)

    def save_case(self, title: str, note: str, scenario: str) -> None:
        """The very same case is stored once, however often it is saved."""
        case = (title[:LONGEST_TITLE], note[:LONGEST_NOTE], scenario)
        with self._writing() as db:
            same = "SELECT 1 FROM cases WHERE title = ? AND note = ? AND scenario = ?"
            if not db.execute(same, case).fetchone():
                insert = "INSERT INTO cases (title, note, scenario, date) VALUES (?, ?, ?, ?)"
                _change(db, insert, *case, date.today().isoformat())

    def remove_case(self, case_id: int) -> None:
        with self._writing() as db:
            _change(db, "DELETE FROM cases WHERE id = ?", case_id)

    def confirm(self, card_id: str, printed: str, wording: str, overrules: str = "") -> None:
        with self._writing() as db:
            _change(db, "REPLACE INTO confirmations VALUES (?, ?, ?)", card_id, printed, wording)
            _set_fact(db, _OVERRULES + card_id, overrules)

    def withdraw_confirmation(self, card_id: str) -> None:
        with self._writing() as db:
            _change(db, "DELETE FROM confirmations WHERE card = ?", card_id)
            db.execute("DELETE FROM facts WHERE name = ?", (_OVERRULES + card_id,))

    def say_same_meaning(self, rule: int, fingerprint: str) -> None:
        """With no fingerprint, takes it back."""
        with self._writing() as db:
            _change(db, "REPLACE INTO facts VALUES (?, ?)", f"{_SAME}{rule}", fingerprint)

    def count_answers(self, counts: dict[int, tuple[int, int]]) -> None:
        """Adds (asked, missed) to each rule's totals. Nothing says who answered, or when."""
        with self._writing(_A_MOMENT) as db:
            db.executemany(
                "INSERT INTO answers VALUES (?, ?, ?) ON CONFLICT (rule) DO UPDATE"
                " SET asked = asked + excluded.asked, missed = missed + excluded.missed",
                [(rule, *pair) for rule, pair in counts.items()],
            )

    def answers(self) -> dict[int, tuple[int, int]]:
        with self._reading(_A_MOMENT) as db:
            return {row.rule: (row.asked, row.missed) for row in _rows(db, "answers", _Answers)}

    def copy_to(self, path: Path) -> None:
        with self._reading() as db, closing(sqlite3.connect(path)) as copy:
            db.backup(copy)

    @contextmanager
    def _reading(self, wait: float = _SECONDS_OF_PATIENCE) -> Iterator[sqlite3.Connection]:
        """Reading makes no file: a folder with none reads as empty."""
        path = self.path if self.exists else ":memory:"
        with self._transaction(path, "BEGIN", "unreadable", wait) as db:
            yield db

    @contextmanager
    def _writing(self, wait: float = _SECONDS_OF_PATIENCE) -> Iterator[sqlite3.Connection]:
        with self._transaction(self.path, "BEGIN IMMEDIATE", "unwritable", wait) as db:
            yield db

    @contextmanager
    def _transaction(
        self, path: Path | str, begin: str, fault: str, wait: float
    ) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(path, isolation_level=None, timeout=wait)) as db:
                db.execute("PRAGMA synchronous = FULL")
                db.execute(begin)
                self._prepare(db)
                yield db
                db.execute("COMMIT")
        # SQLite's own message may quote damaged bytes, which then cannot be decoded.
        except (sqlite3.Error, msgspec.DecodeError, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
                raise LockedError(f"club-locked-{fault}", file=self.path.name) from error
            cause = quoted(error)
            raise ExplainedError(f"club-{fault}", file=str(self.path), cause=cause) from error

    def _prepare(self, db: sqlite3.Connection) -> None:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        (application,) = db.execute("PRAGMA application_id").fetchone()
        if not (version or application or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
            for table in _TABLES:
                db.execute(f"CREATE TABLE {table}")
            db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {FORMAT}")
        elif application != _APPLICATION_ID:
            raise ExplainedError("club-foreign-store", file=str(self.path))
        elif version > FORMAT:
            raise ExplainedError("club-newer", file=str(self.path))


def _rows(db: sqlite3.Connection, table: str, sort: type[_Row]) -> tuple[_Row, ...]:
    """Checks each value's type, which SQLite does not."""
    columns = sort.__struct_fields__
    rows = db.execute(f"SELECT {', '.join(columns)} FROM {table}")
    return tuple(msgspec.convert(dict(zip(columns, row, strict=True)), sort) for row in rows)


def _decisions(db: sqlite3.Connection) -> tuple[Decision, ...]:
    rows = db.execute("SELECT CAST(decision AS TEXT) FROM decisions ORDER BY id")
    return tuple(msgspec.json.decode(text or "", type=Decision) for (text,) in rows)


def _same_meanings(db: sqlite3.Connection) -> dict[int, str]:
    rows = db.execute("SELECT name, value FROM facts WHERE name GLOB ?", (f"{_SAME}[0-9]*",))
    found = {name.removeprefix(_SAME): value for name, value in rows}
    return msgspec.convert(found, dict[int, str], str_keys=True)


def _change(db: sqlite3.Connection, statement: str, *values: object) -> None:
    db.execute(statement, values)
    _set_fact(db, "revision", str(_revision(db) + 1))


def _revision(db: sqlite3.Connection) -> int:
    return msgspec.json.decode(_fact(db, "revision") or "0", type=int)


def _fact(db: sqlite3.Connection, name: str) -> str | None:
    row = db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else None


def _set_fact(db: sqlite3.Connection, name: str, value: str) -> None:
    db.execute("REPLACE INTO facts VALUES (?, ?)", (name, value))
