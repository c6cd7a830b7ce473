"""How well a learner knows some rules, from 0 to 1."""

from collections.abc import Collection
from statistics import fmean

from lifitutor._club.model import Club
from lifitutor._learn.course import counted_levels
from lifitutor._learn.drills import has_forms
from lifitutor._learn.progress import Progress

RECENT_ANSWERS = 3


def mastery(club: Club, progress: Progress, rules: Collection[int]) -> float:
    """Half comes from the levels done, and half from the latest answers."""
    return fmean(_of_rule(club, progress, rule) for rule in rules)


def levels_done(club: Club, progress: Progress, rules: Collection[int]) -> int:
    return sum(progress.is_done(level.id) for level in counted_levels(club, *rules))


def _of_rule(club: Club, progress: Progress, rule: int) -> float:
    done = levels_done(club, progress, [rule]) / len(counted_levels(club, rule))
    if not has_forms(rule):  # without drills there are too few questions to answer
        return done
    right = sum(answer.right for answer in progress.answers_on(rule)[-RECENT_ANSWERS:])
    return (done + right / RECENT_ANSWERS) / 2
