"""What a learner has done. Two copies can always be merged, in any order, to the same result."""

from collections.abc import Iterable, Mapping
from time import time_ns

from msgspec import Struct

from lifitutor.game.values import replace

ANSWERS_KEPT_FOR_A_RULE = 20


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
    """Levels are named by rule and kind, as in "14.predict". Nothing up to `cleared_at` counts."""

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
        answer = Answer(self._next_moment(), rule, right)
        return replace(self, answers=_latest([*self.answers, answer]))

    def cleared(self) -> "Progress":
        return Progress(cleared_at=self._next_moment())

    def answers_on(self, rule: int) -> list[Answer]:
        return [answer for answer in self.answers if answer.rule == rule]

    def merged(self, other: "Progress") -> "Progress":
        if other is self:
            return self
        cleared_at = max(self.cleared_at, other.cleared_at)
        marks = sorted([*self.levels.items(), *other.levels.items()])
        return Progress(
            {level_id: mark for level_id, mark in marks if mark.at > cleared_at},
            _latest(each for each in self.answers + other.answers if each.at > cleared_at),
            cleared_at,
        )

    def _marked(self, level_id: str, *, done: bool) -> "Progress":
        return replace(self, levels={**self.levels, level_id: Mark(self._next_moment(), done)})

    def _next_moment(self) -> int:
        """Later than all that is known, even if some of it came from a clock that runs ahead."""
        known = [mark.at for mark in self.levels.values()] + [each.at for each in self.answers]
        return max(now(), max([self.cleared_at, *known]) + 1)


def now() -> int:
    return time_ns() // 1_000_000


def _latest(answers: Iterable[Answer]) -> tuple[Answer, ...]:
    by_rule: dict[int, list[Answer]] = {}
    for answer in sorted(set(answers)):
        by_rule.setdefault(answer.rule, []).append(answer)
    kept = (answer for each in by_rule.values() for answer in each[-ANSWERS_KEPT_FOR_A_RULE:])
    return tuple(sorted(kept))
