"""The course: its chapters, and up to three levels for each rule."""

from functools import cache
from typing import Literal, get_args

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._learn.club_goals import level_conflict
from lifitutor._learn.conflicts import plays_otherwise
from lifitutor._learn.level_files import level_file
from lifitutor._learn.predictions import prediction_conflict
from lifitutor._learn.progress import Progress
from lifitutor._rulebook import Chapter, rulebook
from lifitutor._words import ExplainedError

Stage = Literal["watch", "predict", "do"]
STAGES: tuple[Stage, ...] = get_args(Stage)


class Level(Struct, frozen=True):
    rule: int
    stage: Stage

    @property
    def id(self) -> str:
        """Such as "14.watch". It names no chapter, so ticks survive a reordered course."""
        return f"{self.rule}.{self.stage}"


def chapters() -> tuple[Chapter, ...]:
    return rulebook().chapters


def chapter_of(rule: int) -> Chapter:
    return next(chapter for chapter in chapters() if rule in chapter.rules)


@cache
def stages_of(rule: int) -> tuple[Stage, ...]:
    """Every rule has a lesson to watch. Its other levels may be written later."""
    return tuple(s for s in STAGES if s == "watch" or level_file(s, rule).is_file())


def level_at(rule: int, stage: Stage) -> Level:
    if stage not in stages_of(rule):
        raise ExplainedError("exercise-no-level-yet", rule=rule)
    return Level(rule, stage)


def levels_of(*rules: int) -> tuple[Level, ...]:
    return tuple(Level(rule, stage) for rule in rules for stage in stages_of(rule))


@cache
def levels() -> tuple[Level, ...]:
    return levels_of(*(rule for chapter in chapters() for rule in chapter.rules))


@cache
def levels_by_id() -> dict[str, Level]:
    return {level.id: level for level in levels()}


def level_after(level_id: str) -> Level | None:
    """None after the last one."""
    following = levels()[levels().index(levels_by_id()[level_id]) + 1 :]
    return following[0] if following else None


def is_set_aside(club: Club, level: Level) -> bool:
    """Whether it conflicts with how the club plays, so that the course goes on without it."""
    if level.stage == "watch" or not plays_otherwise(club):
        return False
    if level.stage == "predict":
        return prediction_conflict(club, level.rule) is not None
    return level_conflict(club, level.rule) is not None


def counted_levels(club: Club, *rules: int) -> tuple[Level, ...]:
    """Those that make up a total such as "3 of 9": one that is set aside cannot be earned."""
    return tuple(level for level in levels_of(*rules) if not is_set_aside(club, level))


def level_to_resume(club: Club, progress: Progress) -> Level | None:
    """The first open level after the one last passed, wrapping round; None once all are done."""
    done = [level for level in levels() if progress.is_done(level.id)]
    # A Do level alone was passed in "Play in 15 minutes", and is no place in the course.
    begun = {level.rule for level in done if level.stage != "do"}
    in_the_course = (level for level in done if level.rule in begun)
    latest = max(in_the_course, key=lambda level: progress.levels[level.id].at, default=None)
    start = levels().index(latest) if latest else 0
    to_do = (level for level in levels()[start:] + levels() if level not in done)
    return next((level for level in to_do if not is_set_aside(club, level)), None)
