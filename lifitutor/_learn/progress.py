"""What a learner has done. Two copies can always be merged, in any order, to the same result."""

from collections.abc import Iterable, Mapping
from time import time_ns

from msgspec import Struct

from lifitutor._game.values import replace

ANSWERS_KEPT_FOR_A_RULE = 20
LAST_MOMENT = 32_503_680_000_000  # the year 3000

_DAY = 86_400_000


class Mark(Struct, frozen=True, order=True):
    """The last thing that happened to a level. A reset is a mark too, so that it can win a merge.

    Like every moment here, `at` is in milliseconds since 1970.
    """

    at: int
    done: bool


class Answer(Struct, frozen=True, order=True):
    at: int
    rule: int
    right: bool


class Progress(Struct, frozen=True):
    """Levels are named by rule and kind, as in "14.predict".

    `cleared_at` is when the learner last reset everything.
    """

    levels: Mapping[str, Mark] = {}
    answers: tuple[Answer, ...] = ()
    cleared_at: int = 0

    def is_done(self, level_id: str) -> bool:
        return level_id in self.levels and self.levels[level_id].done

    def passed(self, level_id: str, rule: int) -> "Progress":
        """Watching a lesson answers nothing, and a level that was done proves nothing new."""
        if self.is_done(level_id):
            return self
        ticked = self._marked(level_id, done=True)
        return ticked if level_id.endswith(".watch") else ticked.answered(rule, right=True)

    def missed(self, level_id: str, rule: int) -> "Progress":
        """The rule will come back for review. A tick that the level already has stays."""
        return self.answered(rule, right=False)

    def reset(self, level_id: str) -> "Progress":
        return self._marked(level_id, done=False) if self.is_done(level_id) else self

    def answered(self, rule: int, right: bool) -> "Progress":
        dated, _ = _by_clock(self.answers, now())
        answer = Answer(_moment_after(each.at for each in dated), rule, right)
        return replace(self, answers=_latest([*self.answers, answer]))

    def cleared(self) -> "Progress":
        return Progress(cleared_at=self._next_moment())

    def answers_on(self, rule: int) -> list[Answer]:
        """The oldest first."""
        return _oldest_first(answer for answer in self.answers if answer.rule == rule)

    def dated_answers_on(self, rule: int, moment: int) -> list[Answer]:
        """As they are counted at `moment`: one from the future has the date of the first other."""
        dated, misdated = _by_clock(self.answers_on(rule), moment)
        return [replace(each, at=dated[0].at if dated else 0) for each in misdated] + dated

    def merged(self, other: "Progress") -> "Progress":
        if other is self:
            return self
        cleared_at = max(self.cleared_at, other.cleared_at)
        ours, theirs = self._since(cleared_at), other._since(cleared_at)
        marks = sorted([*ours.levels.items(), *theirs.levels.items()])
        return Progress(dict(marks), _latest(ours.answers + theirs.answers), cleared_at)

    def with_imported(self, backup: "Progress") -> "Progress":
        """Unlike a merge it only adds, and it brings back what was reset since the backup. The
        levels stay in the order in which they were passed, which tells where the course resumes."""
        new = {name: mark for name, mark in backup._passed().items() if not self.is_done(name)}
        first = min((mark.at for mark in new.values()), default=LAST_MOMENT)
        later = {name: mark for name, mark in self._passed().items() if mark.at > first}
        progress, marks = self, new | later
        for level_id in sorted(marks, key=marks.__getitem__):
            progress = progress._marked(level_id, done=True)
        return replace(progress, answers=_latest([*self.answers, *backup.answers]))

    def _passed(self) -> dict[str, Mark]:
        return {name: mark for name, mark in self.levels.items() if mark.done}

    def _since(self, cleared_at: int) -> "Progress":
        """A copy that knows of the fresh start has anything older only because it was imported."""
        if cleared_at == self.cleared_at:
            return self
        levels = {name: mark for name, mark in self.levels.items() if mark.at > cleared_at}
        return Progress(levels, tuple(each for each in self.answers if each.at > cleared_at))

    def _marked(self, level_id: str, *, done: bool) -> "Progress":
        return replace(self, levels={**self.levels, level_id: Mark(self._next_moment(), done)})

    def _next_moment(self) -> int:
        """Later than all that is known, even if some of it came from a clock that runs ahead."""
        known = [mark.at for mark in self.levels.values()] + [each.at for each in self.answers]
        return _moment_after([self.cleared_at, *known])


def now() -> int:
    return time_ns() // 1_000_000


def _moment_after(moments: Iterable[int]) -> int:
    return min(max(now(), max(moments, default=0) + 1), LAST_MOMENT)


def _by_clock(answers: Iterable[Answer], moment: int) -> tuple[list[Answer], list[Answer]]:
    """Those whose date can be believed, and those from the future. No date is ever rewritten,
    since the clock that is wrong may be this one."""
    ordered = sorted(answers)
    count = sum(answer.at <= moment + _DAY for answer in ordered)
    return ordered[:count], ordered[count:]


def _oldest_first(answers: Iterable[Answer]) -> list[Answer]:
    """An answer from the future must not stay the latest whatever the learner does next."""
    dated, misdated = _by_clock(answers, now())
    return misdated + dated


def _latest(answers: Iterable[Answer]) -> tuple[Answer, ...]:
    by_rule: dict[int, list[Answer]] = {}
    for answer in _oldest_first(set(answers)):
        by_rule.setdefault(answer.rule, []).append(answer)
    kept = (answer for each in by_rule.values() for answer in each[-ANSWERS_KEPT_FOR_A_RULE:])
    return tuple(sorted(kept))
