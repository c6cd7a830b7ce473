"""Counts the members' answers by rule. Nothing says who answered, or when."""

import atexit
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock, Timer

from lifitutor._club.store import Store
from lifitutor._words import ExplainedError

_SECONDS_BEFORE_WRITING = 5.0


class Tally:
    """Answers are written in batches by another thread, so that a tap never waits for the disk."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._asked: Counter[int] = Counter()
        self._missed: Counter[int] = Counter()
        self._is_due = False
        self._counting, self._writing = Lock(), Lock()

    def count(self, answers: Iterable[tuple[int, bool]]) -> None:
        """Takes each answer's rule, and whether it was right."""
        with self._counting:
            for rule, right in answers:
                self._asked[rule] += 1
                self._missed[rule] += not right
            if self._asked and not self._is_due:
                self._is_due = True
                timer = Timer(_SECONDS_BEFORE_WRITING, self.write)
                timer.daemon = True
                timer.start()

    def write(self) -> None:
        """What cannot be written now goes with the next batch."""
        with self._writing, suppress(ExplainedError, OSError):
            with self._counting:
                asked, missed, self._is_due = self._asked.copy(), self._missed.copy(), False
            if asked:
                self._store.count_answers({rule: (asked[rule], missed[rule]) for rule in asked})
            with self._counting:
                self._asked -= asked
                self._missed -= missed

    def totals(self) -> dict[int, tuple[int, int]]:
        """(asked, missed) for each rule, whether written yet or not."""
        with self._writing:
            totals = self._store.answers()
            with self._counting:
                for rule, count in self._asked.items():
                    asked, missed = totals.get(rule, (0, 0))
                    totals[rule] = (asked + count, missed + self._missed[rule])
        return totals


@cache
def tally_of(folder: Path) -> Tally:
    tally = Tally(Store(folder))
    atexit.register(tally.write)
    return tally
