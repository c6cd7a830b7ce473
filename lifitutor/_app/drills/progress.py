"""The learner's mastery of each chapter, and the ways to take their progress away or undo it."""

from typing import ClassVar

from lifitutor._app.common.address import Address, choice_in
from lifitutor._app.common.bars import BarRow, Bars, ChartView
from lifitutor._app.common.screen import BadAddressError, LearnerScreen, Screen
from lifitutor._app.common.taps import Keep, Tap, UploadFile
from lifitutor._app.common.text import href, said
from lifitutor._app.common.views import FileChooser, Labels, View
from lifitutor._app.course.levels import ResetLevel, level_ticks, level_title
from lifitutor._app.drills.carrying import Bring, Carrying, carrying
from lifitutor._app.drills.learning import (
    DrilledRule,
    Tabs,
    drilled_rule,
    learning_tabs,
)
from lifitutor._club.model import Club
from lifitutor._files.web_address import site_address
from lifitutor._game.values import replace
from lifitutor._learn.course import counted_levels, levels_by_id
from lifitutor._learn.mastery import RECENT_ANSWERS, levels_done, mastery
from lifitutor._learn.progress import Progress
from lifitutor._learn.progress_format import EXPORT_NAME, LARGEST_FILE, progress_text, read_progress
from lifitutor._learn.progress_link import progress_in
from lifitutor._rulebook import Chapter, rulebook
from lifitutor._words import ExplainedError, Lang, Message, say

_TEXTS = (
    *("chart", "topics", "keeping", "keeping_browser", "keeping_file", "keeping_none", "export"),
    *("set_aside", "clear", "clear_warning", "clear_yes", "clear_no", "reset_help", "at_risk"),
)
_LONGEST_NAME = 60
# The topics that an address of release 1.0.0 may name, and the chapters that took their place.
_FORMER_TOPICS = {"basics": "turn", "powers": "costs", "destruction": "specials"}


class Unfold(Tap, tag="unfold"):
    topic: str


class AskToClear(Tap, tag="ask_to_clear"): ...


class ClearProgress(Tap, tag="clear"): ...


ProgressTap = Unfold | ResetLevel | AskToClear | ClearProgress | Keep | UploadFile | Bring


class TopicMastery(View):
    id: str
    label: str
    value: int
    text: str
    detail: str
    rules: list[DrilledRule]


class ProgressFile(View):
    name: str
    text: str


class ProgressView(ChartView):
    heading: str
    tabs: Tabs
    summary: str
    method: str
    text: Labels
    topics: list[TopicMastery]
    export: ProgressFile
    upload: FileChooser
    clearing: bool
    news: str | None
    refusal: str | None
    carrying: Carrying | None
    brought: str | None


class MyProgress(LearnerScreen, frozen=True):
    """`topic` is the unfolded chapter. `clearing` while a fresh start awaits confirmation.
    `brought` tells of the progress that a link has brought from the address `back`."""

    name: ClassVar[str] = "progress"

    topic: str | None = None
    clearing: bool = False
    news: Message | None = None
    refusal: Message | None = None
    brought: Message | None = None
    back: str | None = None

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        if chapter := _FORMER_TOPICS.get(address.get("topic", "")):
            return cls(chapter)
        try:
            return cls(choice_in(address, "topic", _topics(), "") if "topic" in address else None)
        except ExplainedError as fault:
            raise BadAddressError(fault, nearest=cls()) from fault

    def address(self) -> dict[str, str | int]:
        return {"page": self.name, **({"topic": self.topic} if self.topic else {})}

    @property
    def place(self) -> str:
        return href(page=self.name)

    def title(self, lang: Lang) -> str:
        return say(lang, "progress-title")

    def tapped(self, club: Club, tap: ProgressTap) -> Screen:
        calm = MyProgress(self.topic, back=self.back, progress=self.progress)
        match tap:
            case Unfold(topic) if topic in _topics():
                return replace(calm, topic=None if topic == self.topic else topic)
            case ResetLevel(str(level)) if level in levels_by_id():
                return replace(calm, progress=self.progress.reset(level))
            case AskToClear():
                return replace(calm, clearing=True)
            case ClearProgress() if self.clearing:
                cleared = self.progress.cleared()
                return replace(calm, progress=cleared, news=Message("progress-cleared"))
            case UploadFile(name, content):
                return calm._importing(club, content, name)
            case Bring(code, back):
                return replace(calm, back=site_address(back))._bringing(club, code)
        return calm

    def _bringing(self, club: Club, code: str) -> "MyProgress":
        """It only adds, as an import does: somebody else's link must not reset anything."""
        try:
            progress = self.progress.with_imported(progress_in(code))
        except ExplainedError as error:
            return replace(self, brought=Message("pocket-not-brought", {"cause": error.message}))
        gained = self._gained(club, progress)
        news = "pocket-brought" if any(gained.values()) else "pocket-nothing-new"
        return replace(self, progress=progress, brought=Message(news, gained))

    def _importing(self, club: Club, content: bytes, name: str) -> "MyProgress":
        try:
            progress = self.progress.with_imported(read_progress(content))
        except ExplainedError as error:
            facts = {"name": name[:_LONGEST_NAME], "cause": error.message}
            return replace(self, refusal=Message("progress-not_imported", facts))
        gained = self._gained(club, progress)
        news = "progress-imported" if any(gained.values()) else "progress-nothing_new"
        return replace(self, progress=progress, news=Message(news, gained))

    def _gained(self, club: Club, progress: Progress) -> dict[str, int]:
        rules = rulebook().rules
        return {
            "levels": levels_done(club, progress, rules) - levels_done(club, self.progress, rules),
            "answers": len(set(progress.answers) - set(self.progress.answers)),
        }

    def view(self, club: Club, lang: Lang) -> ProgressView:
        rules = rulebook().rules
        topics = [self._topic(club, topic, lang) for topic in _topics().values()]
        done = levels_done(club, self.progress, rules)
        return ProgressView(
            heading=self.title(lang),
            tabs=learning_tabs(self.name, lang),
            summary=say(
                lang, "progress-summary", done=done, count=len(counted_levels(club, *rules))
            ),
            method=say(lang, "progress-method", recent=RECENT_ANSWERS),
            text={key: say(lang, f"progress-{key}") for key in _TEXTS},
            bars=Bars(
                description=say(lang, "progress-chart_described"),
                axis=say(lang, "progress-axis"),
                full=100,
                rows=tuple(BarRow(each.label, each.value, each.text) for each in topics),
            ),
            topics=topics,
            export=ProgressFile(EXPORT_NAME, progress_text(self.progress)),
            upload=FileChooser(say(lang, "progress-import"), LARGEST_FILE),
            clearing=self.clearing,
            news=said(self.news, lang),
            refusal=said(self.refusal, lang),
            carrying=carrying(club, self.progress, self.back, lang),
            brought=said(self.brought, lang),
            announcement=said(self.news or self.brought, lang),
            keys={"Escape": Keep()} if self.clearing else {},
        )

    def _topic(self, club: Club, topic: Chapter, lang: Lang) -> TopicMastery:
        percent = round(100 * mastery(club, self.progress, topic.rules))
        done, count = (
            levels_done(club, self.progress, topic.rules),
            len(counted_levels(club, *topic.rules)),
        )
        unfolded = topic.rules if topic.id == self.topic else ()
        return TopicMastery(
            id=topic.id,
            label=topic.title[lang],
            value=percent,
            text=f"{percent}%",
            detail=say(lang, "progress-levels", done=done, count=count),
            rules=[self._rule(rule, lang) for rule in unfolded],
        )

    def _rule(self, rule: int, lang: Lang) -> DrilledRule:
        ticks = [
            replace(tick, reset=say(lang, "progress-reset", level=level_title(tick.id, lang)))
            for tick in level_ticks(rule, self.progress.is_done, lang)
        ]
        return replace(drilled_rule(self.progress, rule, lang), levels=ticks)


def _topics() -> dict[str, Chapter]:
    return {topic.id: topic for topic in rulebook().chapters}
