"""How well a learner knows some rules, from 0 to 1."""

from collections.abc import Collection
from statistics import fmean

from lifitutor.learn.course import STAGES, levels_of
from lifitutor.learn.progress import Progress

RECENT_ANSWERS = 3


def mastery(progress: Progress, rules: Collection[int]) -> float:
    """Half comes from the levels done, and half from the latest answers."""
    return fmean(_of_rule(progress, rule) for rule in rules)


def levels_done(progress: Progress, rules: Collection[int]) -> int:
    return sum(progress.is_done(level.id) for level in levels_of(*rules))


def _of_rule(progress: Progress, rule: int) -> float:
    right = sum(answer.right for answer in progress.answers_on(rule)[-RECENT_ANSWERS:])
    return (levels_done(progress, [rule]) / len(STAGES) + right / RECENT_ANSWERS) / 2
