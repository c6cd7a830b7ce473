import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from lifitutor._club.model import Decision
from lifitutor._club.passphrase import FREE_GUESSES, Gate, set_passphrase
from lifitutor._club.store import Store
from lifitutor._words import ExplainedError

WRITER = """
import itertools, resource, signal, sys
from pathlib import Path
from lifitutor._club.store import Store
from lifitutor._words import ExplainedError

store = Store(Path(sys.argv[1]))
if sys.argv[2] == "full":
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))
try:
    for number in range(2_000):
        store.save_case(str(number), "", "x" * 20_000)
        print(number, flush=True)
except ExplainedError as error:
    sys.exit(str(error))
"""


def writer(folder, mode):
    arguments = [sys.executable, "-c", WRITER, str(folder), mode]
    return subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def saved_titles(folder):
    cases = Store(folder).read().cases
    assert all(len(case.scenario) == 20_000 for case in cases)
    return [case.title for case in cases]


def test_a_kill_in_mid_write_loses_nothing_that_was_confirmed(tmp_path):
    process = writer(tmp_path, "kill")
    confirmed = [process.stdout.readline().strip() for _ in range(15)]
    process.send_signal(signal.SIGKILL)
    confirmed += process.communicate()[0].split()
    assert saved_titles(tmp_path)[: len(confirmed)] == confirmed


def test_a_full_disk_is_told_and_loses_nothing_that_was_confirmed(tmp_path):
    confirmed, complaint = writer(tmp_path, "full").communicate()
    assert "Nothing was saved" in complaint
    assert saved_titles(tmp_path) == confirmed.split() != []


def test_two_judges_saving_at_once_both_keep_their_cases(tmp_path):
    with ThreadPoolExecutor(2) as judges:
        list(judges.map(lambda n: Store(tmp_path).save_case(str(n), "", "x" * 20_000), range(20)))
    assert sorted(map(int, saved_titles(tmp_path))) == list(range(20))


def test_a_decision_is_refused_if_another_judge_got_in_first(tmp_path):
    store = Store(tmp_path)
    first, second = (
        Decision("reading", "mass", "settled", {"mass": o}) for o in ("all", "several")
    )
    store.decide(first, seen_revision=0)
    with pytest.raises(ExplainedError, match="Another judge"):
        store.decide(second, seen_revision=0)
    assert [decision.switches for decision in store.read().decisions] == [first.switches]


def test_a_damaged_store_is_told_and_left_alone(tmp_path):
    Store(tmp_path).path.write_text("not a database, but somebody's")
    with pytest.raises(ExplainedError, match=r"club\.db cannot be read"):
        Store(tmp_path).read()
    assert Store(tmp_path).path.read_text() == "not a database, but somebody's"


def test_wrong_guesses_close_the_gate_for_longer_each_time_but_not_to_a_judge_inside(tmp_path):
    store, now = Store(tmp_path), [0.0]
    set_passphrase(store, "pane e salame")
    gate = Gate(store, lambda: now[0])
    held = gate.enter("pane e salame")

    def refusal(phrase):
        with pytest.raises(ExplainedError) as raised:
            gate.enter(phrase)
        return raised.value.message

    assert {refusal("boh").key for _ in range(FREE_GUESSES)} == {"club-passphrase-wrong"}
    assert refusal("pane e salame").args == {"count": 2}
    now[0] += 2
    assert (refusal("boh").key, refusal("boh").args) == ("club-passphrase-wrong", {"count": 4})
    assert gate.admits(held)
    assert not any(map(gate.admits, (None, "", "0" * 64, "è")))


def execute(store, statement):
    with closing(sqlite3.connect(store.path, isolation_level=None)) as db:
        db.execute(statement)


def test_another_programs_database_is_neither_read_nor_written(tmp_path):
    store = Store(tmp_path)
    execute(store, "CREATE TABLE members (name)")
    before = store.path.read_bytes()
    for use in (store.read, lambda: store.save_case("", "", "")):
        with pytest.raises(ExplainedError, match="is not lifitutor’s"):
            use()
    assert store.path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE cases SET title = x'ff'",
        "UPDATE facts SET value = 'many' WHERE name = 'revision'",
        "INSERT INTO decisions VALUES (1, 5)",
        """INSERT INTO decisions VALUES (1, '{"sort": "' || hex(zeroblob(2000)) || '"}')""",
        "INSERT INTO answers VALUES (14, 0, 1)",
    ],
)
def test_a_value_that_cannot_be_right_is_told(tmp_path, damage):
    store = Store(tmp_path)
    store.save_case("Frana", "", "{}")
    execute(store, damage)
    with pytest.raises(ExplainedError, match=r"club\.db cannot be read"):
        store.read(), store.answers()


def test_damage_that_spoils_sqlites_own_message_is_told(tmp_path):
    store = Store(tmp_path)
    store.save_case("Frana", "", "{}")
    store.path.write_bytes(store.path.read_bytes().replace(b"CREATE TABLE", b"CREATE \xbeABLE"))
    with pytest.raises(ExplainedError, match=r"club\.db cannot be read"):
        store.read()


@pytest.mark.parametrize("stored", ["", "scrypt$1", f"scrypt$3$8$1${'0' * 32}${'0' * 128}"])
def test_a_damaged_passphrase_says_how_to_set_a_new_one(tmp_path, stored):
    Store(tmp_path).set_fact("passphrase", stored)
    with pytest.raises(ExplainedError, match="lifitutor passphrase"):
        Gate(Store(tmp_path)).enter("pane e salame")


def test_a_very_long_passphrase_lets_its_judge_in(tmp_path):
    set_passphrase(Store(tmp_path), "pane e salame " * 100)
    gate = Gate(Store(tmp_path))
    assert gate.admits(gate.enter("pane e salame " * 100))
