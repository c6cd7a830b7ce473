"""The judge's bench.

The address holds the situation, so it can be shared. The browser also keeps the history and the
taps inside an open panel, and hands them back when the page is loaded again.
"""

from typing import ClassVar

from msgspec import to_builtins

from lifitutor._app.bench import account, dock, saving, sharing
from lifitutor._app.bench.desk import Desk, Group, Menu, Option, words
from lifitutor._app.bench.following import carried_over
from lifitutor._app.bench.panels import PanelView
from lifitutor._app.bench.saving import SaveCase
from lifitutor._app.common.address import Address, number_in
from lifitutor._app.common.lan import LONGEST_ORIGIN
from lifitutor._app.common.screen import JudgeScreen, Screen
from lifitutor._app.common.taps import Close, Recall, UploadFile, read_tap
from lifitutor._app.common.text import href, prose, said, text_of
from lifitutor._app.common.views import Labels, Prose, ScreenView, View
from lifitutor._app.rulings.outcomes import SideBySide
from lifitutor._app.table import Pickable, TableView, table_view
from lifitutor._app.table.picker import Choose, MenuView, Pick, Type
from lifitutor._app.table.spotlight import UNLIT
from lifitutor._club.model import Club
from lifitutor._game.rules import RULES
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._judge.casebook import saved_case, situation_of
from lifitutor._judge.cases import bundled_case, lesson_after
from lifitutor._judge.exporting import lines_in_file
from lifitutor._judge.history import MOST_UNDOS, History, Lines
from lifitutor._judge.links import pack, unpack
from lifitutor._learn.club_lessons import club_lesson
from lifitutor._scenario.effort import cards_at_hand
from lifitutor._words import ExplainedError, Lang, Message, say

_LONGEST_TRAIL = 100


# What opens and fills in a panel. The browser keeps these.
PanelTap = Choose | Type | Pick | Close


class CaseHeading(View):
    title: str
    story: Prose | None


class BenchView(ScreenView):
    table: TableView
    editing: bool
    notice: str | None
    other_game: list[str]
    faults: list[Prose]
    case: CaseHeading | None
    steps: list[account.StepView]
    comparison: SideBySide | None
    dock: MenuView
    tools: MenuView
    panel: PanelView | None
    text: Labels


class Bench(JudgeScreen, frozen=True):
    """`trail` holds the taps since the situation last changed, while a panel is open. `newer` is
    a history that a later release left in the browser, which is handed back untouched. `resumes`
    says that the address asked for nothing, not even an empty table, so the bench goes on from
    whatever the browser kept. A `moment` is a state in the middle of a step, which is on show
    until the next tap."""

    name: ClassVar[str] = "bench"

    desk: Desk
    resumes: bool = True
    recalled: bool = False
    trail: tuple[PanelTap, ...] = ()
    newer: str | None = None
    moment: State | None = None

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        try:
            lines = _lines_at(club, address)
            return cls(Desk(club)) if lines is None else cls.showing(club, lines)
        except ExplainedError as error:
            # A ruling under the error would be taken for the one that the link was to show.
            return cls(Desk(club, notice=error.message), resumes=False)

    @classmethod
    def showing(cls, club: Club, lines: Lines) -> "Bench":
        history = History(History().showing(club, lines).now)
        return cls(Desk(club, history, editing=not lines.situation.spec.steps), resumes=False)

    def up_to_date(self, club: Club) -> "Bench":
        if club is self.desk.club:
            return self
        desk = carried_over(replace(self.desk, club=club), self.desk.club.box)
        return replace(self, desk=desk, trail=self.trail if desk.panel else ())

    def address(self) -> dict[str, str | int]:
        now = self.desk.history.now
        return {"page": self.name, **({} if now == Lines() else {"s": now.token})}

    @property
    def place(self) -> str:
        return href(page=self.name)

    def tapped(self, club: Club, tap: PanelTap | Recall | SaveCase | UploadFile) -> "Bench":
        if self.moment:
            return replace(self, moment=None).tapped(club, tap)
        if isinstance(tap, Recall):
            return self._recall(tap)
        desk = replace(self.desk, notice=None)
        try:
            if isinstance(tap, SaveCase):
                desk = saving.saved(desk, tap, self.folder, self.held_pass)
            elif isinstance(tap, UploadFile):
                desk = sharing.opened(desk, lines_in_file(desk.club, tap.content, tap.name))
            else:
                desk = _acted(desk, tap)
        except ExplainedError as error:
            return replace(self, desk=replace(self.desk, notice=error.message))
        if self.desk.history.now == Lines() and desk.situation.spec.steps:
            # Undo has led from an empty table back to a dispute, whose ruling is what is wanted.
            desk = replace(desk, editing=False)
        if not desk.panel or desk.history != self.desk.history or not isinstance(tap, PanelTap):
            return replace(self, desk=desk, trail=())
        last = self.trail[-1] if self.trail else None
        retyped = isinstance(tap, Type) and isinstance(last, Type) and last.key == tap.key
        trail = (*(self.trail[:-1] if retyped else self.trail), tap)
        return replace(self, desk=desk, trail=trail if len(trail) <= _LONGEST_TRAIL else ())

    def _recall(self, tap: Recall) -> "Bench":
        """Joins what the browser kept to what the address asked for, losing neither."""
        desk = replace(self.desk, origin=tap.origin and tap.origin[:LONGEST_ORIGIN])
        fresh = Bench(desk, recalled=True)
        if not (stored := tap.kept):
            return fresh
        try:
            kept = unpack(stored)
            history = History.from_data(self.desk.club, kept)
        except ExplainedError as error:
            newer = stored if error.message.key == "judge-link-newer" else None
            why = Message("judge-history-newer" if newer else "judge-history-broken")
            return replace(fresh, desk=replace(desk, notice=desk.notice or why), newer=newer)
        if len(history.every) < len(kept["lines"]):
            desk = replace(desk, notice=desk.notice or Message("judge-history-gaps"))
        if self.recalled or desk.history.past:
            # Another tab's situations go behind this one's, where Undo still reaches them.
            ours = desk.history
            theirs = (*history.past, *history.future, history.now)
            past = (
                *(each for each in theirs if each not in ours.every),
                *ours.past[1 - MOST_UNDOS :],
            )
            joined = replace(ours, past=past[-MOST_UNDOS:])
            return replace(fresh, desk=replace(desk, history=joined), trail=self.trail)
        # A reload asks for the very situation that was kept, and an empty table's asks for nothing.
        reloaded = desk.history.now == history.now != Lines()
        if not self.resumes and not reloaded:
            return replace(
                fresh, desk=replace(desk, history=history.showing(self.desk.club, desk.history.now))
            )
        screen = Bench(
            replace(desk, history=history, editing=bool(kept.get("editing"))),
            recalled=True,
            folder=self.folder,
        )
        trail = kept.get("trail") if desk.notice is None else None
        # Each tap makes its menus again, which takes longer on a crowded table.
        most = _LONGEST_TRAIL // max(cards_at_hand(screen.desk.played.state) // 15, 1)
        for earlier in trail[:most] if isinstance(trail, list) else ():
            if screen.desk.history == history and (again := read_tap(earlier, PanelTap)):
                screen = screen.tapped(self.desk.club, again)
        return screen

    def view(self, club: Club, lang: Lang) -> BenchView:
        desk = self.desk
        played, editing = desk.played, dock.is_editing(desk)
        state = played.scenario.start if editing else played.state
        spotlight = UNLIT if editing else account.spotlight_of(played)
        reports: list[Pickable] = ["card", "token"]
        if editing or state.question:
            reports.append("square")
        steps = [] if editing else account.latest_steps(club, desk.situation, lang)
        notice = self.standing(desk.notice) or (
            Message("bench-dropped") if played.dropped else None
        )
        other = None if editing else desk.history.now.other
        kept = desk.history.data | {"editing": desk.editing, "trail": to_builtins(self.trail)}
        view = BenchView(
            table=table_view(club, state, lang, spotlight, reports),
            editing=editing,
            notice=said(notice, lang),
            other_game=account.other_game(club, played, lang),
            faults=[prose(fault.say(lang), lang) for fault in played.faults],
            case=self._case(lang),
            steps=steps,
            comparison=account.comparison_view(club, desk.situation, other, lang)
            if other
            else None,
            dock=dock.dock_menu(desk, lang).view(),
            tools=dock.toolbar(desk, lang).view(),
            panel=desk.panel(desk, lang).view() if desk.panel else None,
            text={key: words(lang, key) for key in ("impossible", "earlier", "close")},
            kept=(self.newer or pack(kept)) if self.recalled else None,
            keys={"Escape": Close()} if desk.panel else {},
            announcement=_spoken(steps[-1]) if steps else None,
        )
        return _at_the_moment(view, desk, self.moment, lang) if self.moment else view

    def _case(self, lang: Lang) -> CaseHeading | None:
        scenario = self.desk.played.scenario
        if self.desk.situation.spec.title is None:
            return None
        story = prose(scenario.story[lang], lang) if scenario.story else None
        return CaseHeading(scenario.title[lang], story)


def _at_the_moment(view: BenchView, desk: Desk, moment: State, lang: Lang) -> BenchView:
    told, back = say(lang, "lab-moment-on-show"), Option(say(lang, "lab-moment-back"), lambda: desk)
    return replace(
        view,
        table=table_view(desk.club, moment, lang),
        editing=False,
        steps=[],
        dock=Menu("moment", told, [Group(None, [back], text=told)]).view(),
        announcement=told,
    )


def _lines_at(club: Club, address: Address) -> Lines | None:
    if "s" in address:
        return Lines.from_token(club, address["s"])
    if "case" in address:
        return Lines(bundled_case(club, address["case"]))
    if "saved" in address:
        return Lines(situation_of(club, saved_case(club, address["saved"])))
    if "lesson" in address:
        lesson = club_lesson(club, number_in(address, "lesson", RULES)).script
        steps = number_in(address, "step", range(len(lesson.steps) + 1))
        return Lines(lesson_after(club, lesson, steps))
    return None


def _acted(desk: Desk, tap: PanelTap) -> Desk:
    state = desk.played.scenario.start if dock.is_editing(desk) else desk.played.state
    match tap:
        case Choose() | Type():
            for make in (desk.panel, dock.toolbar, dock.dock_menu):
                if make and (after := make(desk, tap.lang).after(tap)):
                    return after
        case Close():
            return desk.opening(None)
        case Pick(square=int(square)) if state.setup.board.has(square):
            return dock.square_tapped(desk, square)
        case Pick() if card := tap.card_on(state):
            return dock.card_tapped(desk, card)
    return desk


def _spoken(step: account.StepView) -> str:
    moves = [f"{move.text}: {move.verdict.label}." for move in step.moves if move.verdict]
    told = " ".join(text_of(event.text) for event in step.lead)
    certainty = step.certainty.headlines if step.certainty else []
    lead = [step.at_club.spoken] if step.at_club else []
    return " ".join([*lead, *moves, told, *(f"{each.label}." for each in certainty)])
