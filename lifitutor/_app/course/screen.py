"""The course: its chapters with a tick for each level, and where to go on from."""

from typing import ClassVar

from lifitutor._app.common.address import Address, choice_in
from lifitutor._app.common.screen import BadAddressError, LearnerScreen, Screen
from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link, ScreenView, View
from lifitutor._app.course.levels import Tick, level_link, level_ticks, level_title
from lifitutor._club.model import Club
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._learn.course import (
    chapters,
    counted_levels,
    level_to_resume,
)
from lifitutor._learn.mastery import levels_done
from lifitutor._learn.progress_format import EXPORT_NAME
from lifitutor._rulebook import Chapter, rulebook
from lifitutor._words import ExplainedError, Lang, say

# Each other screen for learners, with its symbol.
_ELSEWHERE = {
    "start": "bolt",
    "drill": "aim",
    "review": "undo",
    "exam": "book",
    "practice": "die",
    "progress": "banner",
}


class LevelCount(View):
    label: str
    done: int
    total: int


class CourseRule(View):
    number: int
    title: str
    levels: list[Tick]


class ChapterView(View):
    kicker: str
    title: str
    blurb: str
    complete: bool
    count: str
    anchor: bool
    rules: list[CourseRule]


class CopyOffer(View):
    text: str
    label: str
    name: str


class CourseView(ScreenView):
    heading: str
    intro: str
    count: LevelCount
    onward: Link
    more: str
    elsewhere: list[Link]
    chapters: list[ChapterView]
    copy: CopyOffer


class Course(LearnerScreen, frozen=True):
    """Opens at its `chapter`, if it has one."""

    name: ClassVar[str] = "course"

    chapter: str | None = None

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        if "chapter" not in address:
            return cls()
        try:
            return cls(choice_in(address, "chapter", [each.id for each in chapters()], ""))
        except ExplainedError as fault:
            raise BadAddressError(fault, nearest=cls()) from fault

    def address(self) -> dict[str, str | int]:
        return {"page": self.name, **({"chapter": self.chapter} if self.chapter else {})}

    def title(self, lang: Lang) -> str:
        return say(lang, "course-title")

    def view(self, club: Club, lang: Lang) -> CourseView:
        done, total = levels_done(club, self.progress, RULES), len(counted_levels(club, *RULES))
        count = say(lang, "course-count", done=done, total=total)
        resume = level_to_resume(club, self.progress)
        if resume is None:
            detail = say(lang, "course-finished-detail")
            onward = Link(say(lang, "course-finished"), href(page="exam"), detail=detail)
        else:
            label = say(lang, "course-continue" if done else "course-start")
            detail = level_title(resume.id, lang)
            onward = replace(level_link(resume.id, lang), label=label, detail=detail)
        return CourseView(
            heading=self.title(lang),
            intro=say(lang, "course-intro"),
            count=LevelCount(count, done, total),
            onward=onward,
            more=say(lang, "course-more"),
            elsewhere=[
                Link(say(lang, f"course-to-{page}"), href(page=page), symbol=symbol)
                for page, symbol in _ELSEWHERE.items()
            ],
            chapters=[
                self._chapter_view(club, number, chapter, resume.id if resume else None, lang)
                for number, chapter in enumerate(chapters(), start=1)
            ],
            copy=CopyOffer(say(lang, "progress-copy_why"), say(lang, "progress-copy"), EXPORT_NAME),
            announcement=f"{self.title(lang)}: {count}",
        )

    def _chapter_view(
        self, club: Club, number: int, chapter: Chapter, resume: str | None, lang: Lang
    ) -> ChapterView:
        ticks = [self.progress.is_done(level.id) for level in counted_levels(club, *chapter.rules)]
        complete = all(ticks)
        count = say(lang, "course-count", done=sum(ticks), total=len(ticks))
        return ChapterView(
            kicker=say(lang, "course-chapter", number=number),
            title=chapter.title[lang],
            blurb=chapter.blurb[lang],
            complete=complete,
            count=say(lang, "course-chapter-done") if complete else count,
            anchor=chapter.id == self.chapter,
            rules=[
                CourseRule(
                    number=rule,
                    title=rulebook().rules[rule].title[lang],
                    levels=[
                        replace(tick, current=tick.id == resume)
                        for tick in level_ticks(rule, self.progress.is_done, lang)
                    ],
                )
                for rule in chapter.rules
            ],
        )
