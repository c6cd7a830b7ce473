"""Links to the course's levels, and what all three sorts of level show. See levels.js."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import asdict

from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link, LinkGroup, Note, RulePicker, View
from lifitutor._app.rulings.notes import lesson_link, rule_title
from lifitutor._game.values import replace
from lifitutor._learn.course import (
    Level,
    chapter_of,
    chapters,
    level_after,
    levels_by_id,
    levels_of,
    stages_of,
)
from lifitutor._words import Lang, say

IsDone = Callable[[str], bool]

_SYMBOLS = {"watch": "eye", "predict": "star", "do": "sword"}


class ResetLevel(Tap, tag="reset_level"):
    """Takes away the tick of the level on show, or of the one named."""

    level: str | None = None


class Retry(Tap, tag="retry"): ...


class Tick(Link, kw_only=True):
    """A link to a level, which says whether it is `done`."""

    id: str
    reset: str | None = None


class LevelSwitch(View):
    label: str
    levels: list[Tick]
    course: Link
    reset: str | None


def level_href(level: Level) -> str:
    if level.stage == "watch":
        return href(rule=level.rule)
    return href(page=level.stage, rule=level.rule)


def level_title(level_id: str, lang: Lang) -> str:
    """Such as "Predict · 14. Annul is not protect"."""
    level = levels_by_id()[level_id]
    return f"{say(lang, f'course-stage-{level.stage}')} · {rule_title(level.rule, lang)}"


def level_link(level_id: str, lang: Lang) -> Link:
    """Its `label` is the stage, and its `detail` the rule."""
    level = levels_by_id()[level_id]
    label = say(lang, f"course-stage-{level.stage}")
    detail = rule_title(level.rule, lang)
    return Link(label, level_href(level), detail=detail, symbol=_SYMBOLS[level.stage])


def level_ticks(rule: int, is_done: IsDone, lang: Lang) -> list[Tick]:
    return [_tick(level.id, is_done(level.id), lang) for level in levels_of(rule)]


@lru_cache(maxsize=1024)
def _tick(level_id: str, done: bool, lang: Lang) -> Tick:
    hint = say(lang, "course-tick", level=level_title(level_id, lang), done=int(done))
    return Tick(**asdict(replace(level_link(level_id, lang), done=done, hint=hint)), id=level_id)


def level_switch(level_id: str, is_done: IsDone, lang: Lang) -> LevelSwitch:
    rule = levels_by_id()[level_id].rule
    ticks = level_ticks(rule, is_done, lang)
    return LevelSwitch(
        label=say(lang, "course-levels"),
        levels=[replace(tick, current=tick.id == level_id) for tick in ticks],
        course=course_link(rule, lang),
        reset=say(lang, "course-reset-level") if is_done(level_id) else None,
    )


def course_link(rule: int, lang: Lang) -> Link:
    label = say(lang, "course-back")
    return Link(label, href(page="course", chapter=chapter_of(rule).id), hint=label)


def onward_link(level_id: str, lang: Lang) -> Link:
    """For `onwardButton`: the next level or, at the end of a chapter, the course."""
    rule, following = levels_by_id()[level_id].rule, level_after(level_id)
    chapter = chapter_of(rule)
    if following is None or following.rule not in chapter.rules:
        to = href(page="course", chapter=chapter.id)
        return Link(say(lang, "course-back"), to, detail=say(lang, "course-chapter-end"))
    label = say(lang, f"course-onward-{following.stage}")
    to_next = replace(level_link(following.id, lang), label=label)
    return replace(to_next, detail=None) if following.rule == rule else to_next


@lru_cache(maxsize=512)
def level_picker(level_id: str, lang: Lang) -> RulePicker:
    """Opens the same stage of any other rule, or its lesson if it has no such stage."""
    level = levels_by_id()[level_id]

    def to(rule: int) -> Link:
        stage = level.stage if level.stage in stages_of(rule) else "watch"
        return replace(lesson_link(rule, lang), href=level_href(Level(rule, stage)))

    return rule_picker(level.rule, to, say(lang, "course-pick"), lang)


def rule_picker(current: int, to: Callable[[int], Link], title: str, lang: Lang) -> RulePicker:
    groups = [
        LinkGroup(
            chapter.title[lang], [replace(to(n), current=n == current) for n in chapter.rules]
        )
        for chapter in chapters()
    ]
    return RulePicker(current, to(current).label, Note(title, groups=groups))
