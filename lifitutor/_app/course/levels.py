"""Links to the course's levels, and what all three sorts of level show. See levels.js."""

from collections.abc import Callable
from functools import lru_cache

from lifitutor._app.common.text import Json, href, link
from lifitutor._app.rulings.notes import lesson_link, rule_title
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


def level_href(level: Level) -> str:
    if level.stage == "watch":
        return href(rule=level.rule)
    return href(page=level.stage, rule=level.rule)


def level_title(level_id: str, lang: Lang) -> str:
    """Such as "Predict · 14. Annul is not protect"."""
    level = levels_by_id()[level_id]
    return f"{say(lang, f'course-stage-{level.stage}')} · {rule_title(level.rule, lang)}"


def level_link(level_id: str, lang: Lang) -> Json:
    """Its `label` is the stage, and its `detail` the rule."""
    level = levels_by_id()[level_id]
    label = say(lang, f"course-stage-{level.stage}")
    detail = rule_title(level.rule, lang)
    return link(label, level_href(level), detail=detail, symbol=_SYMBOLS[level.stage])


def level_ticks(rule: int, is_done: IsDone, lang: Lang) -> list[Json]:
    """A link to each of the rule's levels, which says whether it is done."""
    return [_tick(level.id, is_done(level.id), lang) for level in levels_of(rule)]


@lru_cache(maxsize=1024)
def _tick(level_id: str, done: bool, lang: Lang) -> Json:
    hint = say(lang, "course-tick", level=level_title(level_id, lang), done=int(done))
    return level_link(level_id, lang) | {"id": level_id, "done": done, "hint": hint}


def level_switch(level_id: str, is_done: IsDone, lang: Lang) -> Json:
    """For `levelSwitch`. A level that is done can be reset, by the tap `{"do": "reset_level"}`."""
    rule = levels_by_id()[level_id].rule
    ticks = level_ticks(rule, is_done, lang)
    return {
        "label": say(lang, "course-levels"),
        "levels": [tick | {"current": tick["id"] == level_id} for tick in ticks],
        "course": course_link(rule, lang),
        "reset": say(lang, "course-reset-level") if is_done(level_id) else None,
    }


def course_link(rule: int, lang: Lang) -> Json:
    label = say(lang, "course-back")
    return link(label, href(page="course", chapter=chapter_of(rule).id), hint=label)


def onward_link(level_id: str, lang: Lang) -> Json:
    """For `onwardButton`: the next level or, at the end of a chapter, the course."""
    rule, following = levels_by_id()[level_id].rule, level_after(level_id)
    chapter = chapter_of(rule)
    if following is None or following.rule not in chapter.rules:
        to = href(page="course", chapter=chapter.id)
        return link(say(lang, "course-back"), to, detail=say(lang, "course-chapter-end"))
    to_next = level_link(following.id, lang)
    to_next["label"] = say(lang, f"course-onward-{following.stage}")
    return to_next | ({"detail": None} if following.rule == rule else {})


@lru_cache(maxsize=512)
def level_picker(level_id: str, lang: Lang) -> Json:
    """Opens the same stage of any other rule, or its lesson if it has no such stage."""
    level = levels_by_id()[level_id]

    def to(rule: int) -> Json:
        stage = level.stage if level.stage in stages_of(rule) else "watch"
        return lesson_link(rule, lang) | {"href": level_href(Level(rule, stage))}

    return rule_picker(level.rule, to, say(lang, "course-pick"), lang)


def rule_picker(current: int, to: Callable[[int], Json], title: str, lang: Lang) -> Json:
    """A view's `picker`: the rule's title in the bar, which opens the list of all the rules."""
    groups = [
        {
            "title": chapter.title[lang],
            "links": [to(rule) | {"current": rule == current} for rule in chapter.rules],
        }
        for chapter in chapters()
    ]
    return to(current) | {"note": {"title": title, "groups": groups}}
