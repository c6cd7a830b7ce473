"""Play in 15 minutes: four words, a guided turn, the mistakes that cost most, and the sheet."""

from collections.abc import Iterator
from typing import ClassVar

from lifitutor._app.common.address import Address, number_in
from lifitutor._app.common.screen import BadAddressError, LearnerScreen, Screen
from lifitutor._app.common.text import href, prose, ui
from lifitutor._app.common.views import Link, Prose, ScreenView, View
from lifitutor._app.course.goal import GoalView, goal_view
from lifitutor._app.course.goal.session import Session
from lifitutor._app.course.goal.taps import GoalTap, after_tap
from lifitutor._app.course.sheet import Leaflet, sheet_view
from lifitutor._app.rulings.at_the_club import SetAsideView, set_aside_view
from lifitutor._app.rulings.events import rule_badge
from lifitutor._app.rulings.notes import Badge, ClubAnswerLine, club_answer
from lifitutor._app.table.cards import CardView, card_view
from lifitutor._app.table.spotlight import UNLIT
from lifitutor._club.model import Club
from lifitutor._game.lifi import Face
from lifitutor._game.values import replace
from lifitutor._learn.club_goals import goal_conflict, guided_turn, rule_goal
from lifitutor._learn.conflicts import plays_otherwise
from lifitutor._learn.goals import LEARNER, Goal
from lifitutor._rulebook import rulebook
from lifitutor._words import ExplainedError, Lang, say

COSTLY_RULES = (10, 4, 14, 7, 24, 12)

_WORDS, _TURN, _FIRST_MISTAKE = 0, 1, 2
_END = _FIRST_MISTAKE + len(COSTLY_RULES)
_PARTS = range(_END + 1)
_RULE_OF_PART = dict(enumerate(COSTLY_RULES, start=_FIRST_MISTAKE))


class CostlyRule(View):
    title: str
    rule: Badge


class StartGoalView(ScreenView):
    body: GoalView | SetAsideView
    heading: str
    lesson: CostlyRule | None
    farewell: Prose | None
    parts_label: str
    parts: list[Link]
    skip: Link
    onward: Link


class FirstWord(View):
    """Its picture is a `card`, some `faces` or the `track`."""

    name: str
    text: str
    ours: str | None
    theirs: ClubAnswerLine | None = None
    card: CardView | None = None
    faces: list[Face] | None = None
    track: bool = False


class StartOpening(View):
    title: str
    plan: str
    words: list[FirstWord]
    assumed: str
    made_up: str
    begin: Link


class StartOpeningView(ScreenView):
    opening: StartOpening


class StartEnding(View):
    title: str
    text: str
    practice: Link
    course: Link


class StartEndingView(ScreenView):
    ending: StartEnding
    leaflet: Leaflet


class Start(LearnerScreen, frozen=True):
    """The mistakes are the Do levels of their rules, and count towards the course."""

    name: ClassVar[str] = "start"

    part: int = _WORDS
    session: Session | None = None

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        nearest = cls()
        try:
            part = number_in(address, "part", _PARTS)
            goal = _goal_of(club, part)
            if goal is None:
                return cls(part)
            nearest = cls(part, Session(goal))
            return cls(part, Session.at(club, goal, address))
        except ExplainedError as fault:
            raise BadAddressError(fault, nearest) from fault

    def address(self) -> dict[str, str | int]:
        return {"page": self.name, **({"part": self.part} if self.part else {})}

    def bookmark(self, club: Club) -> dict[str, str | int]:
        session = self._session(club)
        return {**self.address(), **(session.address() if session else {})}

    @property
    def place(self) -> str:
        return href(page=self.name, part=self.part)

    def _session(self, club: Club) -> Session | None:
        goal = _goal_of(club, self.part)
        return self.session.following(goal) if self.session and goal else None

    def title(self, lang: Lang) -> str:
        return say(lang, "start-title")

    def tapped(self, club: Club, tap: GoalTap) -> Screen:
        if (before := self._session(club)) is None:
            return self
        session, rule = after_tap(club, before, tap), _RULE_OF_PART.get(self.part)
        after = replace(self, session=session)
        if rule and (right := session.answer_since(club, before)) is not None:
            return after.with_answer(rule, right, f"{rule}.do")
        return after

    def likely_next(self, club: Club, lang: Lang) -> Iterator[Screen | str]:
        if session := self._session(club):
            yield from (replace(self, session=each) for each in session.after_each_move())
        if self.part + 1 in _PARTS:
            yield _part_href(self.part + 1)

    def view(self, club: Club, lang: Lang) -> StartOpeningView | StartGoalView | StartEndingView:
        if session := self._session(club):
            return self._at_a_goal(club, session, lang)
        return _opening(club, lang) if self.part == _WORDS else _ending(club, lang)

    def _at_a_goal(self, club: Club, session: Session, lang: Lang) -> StartGoalView:
        def mark(part: int) -> Link:
            title, done = _part_title(part, lang), int(part <= self.part)
            return Link(title, _part_href(part), title, current=part == self.part, done=done)

        rule, following = _RULE_OF_PART.get(self.part), self.part + 1
        detail = _part_title(following, lang)
        onward = Link(say(lang, "start-onward"), _part_href(following), detail=detail)
        conflict = goal_conflict(club, session.goal)
        return StartGoalView(
            set_aside_view(conflict, onward, lang) if conflict else goal_view(club, session, lang),
            heading=_part_title(self.part, lang),
            lesson=_lesson(club, rule, lang) if rule else None,
            farewell=None if rule else prose(say(lang, "start-turn-done"), lang),
            parts_label=say(lang, "start-parts"),
            parts=[mark(part) for part in _PARTS],
            skip=Link(say(lang, "start-skip"), _part_href(following)),
            onward=onward,
        )


def _goal_of(club: Club, part: int) -> Goal | None:
    if part in _RULE_OF_PART:
        return rule_goal(club, _RULE_OF_PART[part])
    return guided_turn(club) if part == _TURN else None


def _part_title(part: int, lang: Lang) -> str:
    if part in _RULE_OF_PART:
        number = part - _FIRST_MISTAKE + 1
        return say(lang, "start-part-mistake", number=number, count=len(COSTLY_RULES))
    key = {_WORDS: "words", _TURN: "turn", _END: "end"}[part]
    return say(lang, f"start-part-{key}")


def _lesson(club: Club, rule: int, lang: Lang) -> CostlyRule:
    return CostlyRule(rulebook().rules[rule].title[lang], rule_badge(club, rule, lang))


def _part_href(part: int) -> str:
    return href(page=Start.name, part=part)


def _opening(club: Club, lang: Lang) -> StartOpeningView:
    goal = guided_turn(club)
    state = goal.scenario.start

    def word(name: str) -> FirstWord:
        key = f"start-word-{name}"
        return FirstWord(say(lang, key), say(lang, f"{key}-text"), say(lang, f"{key}-ours"))

    def card(card_id: str) -> CardView:
        return card_view(club, state.card(LEARNER, goal.casting.id_of(card_id)), state, UNLIT, lang)

    mercenary = replace(word("mercenary"), card=card("squire"))
    if "cards" in club.supplied:
        mercenary = replace(mercenary, text=f"{mercenary.text} {mercenary.ours}", ours=None)
    lifo = replace(word("lifo"), faces=[Face.ATTACK, Face.DRAW, Face.DEFENCE, Face.FORWARD])
    if "dice" in club.supplied:
        thrown = say(lang, "start-word-lifo-theirs", count=len(club.box.setup.dice.lifi))
        theirs = ClubAnswerLine(say(lang, "follow-at-your-club"), lifo.name, thrown)
        lifo = replace(lifo, ours=None, theirs=theirs)
    track, way_to_win = replace(word("track"), track=True), club_answer(club, "winning", lang)
    if club.box.setup.board.routes:
        track = replace(track, ours=say(lang, "start-word-track-routes"))
    opening = StartOpening(
        title=say(lang, "start-title"),
        plan=say(lang, "start-plan"),
        words=[
            mercenary,
            replace(word("prophecy"), card=card("veto")),
            lifo,
            replace(track, ours=None, theirs=way_to_win) if way_to_win else track,
        ],
        assumed=ui(lang, "legend-assumed"),
        made_up=_made_up(club, lang),
        begin=Link(say(lang, "start-begin"), _part_href(_TURN)),
    )
    return StartOpeningView(opening)


def _made_up(club: Club, lang: Lang) -> str:
    if club.supplied.intersection(("board", "cards", "dice")):
        return say(lang, "follow-start-recast")
    return say(lang, "follow-start-made-up" if plays_otherwise(club) else "start-made-up")


def _ending(club: Club, lang: Lang) -> StartEndingView:
    return StartEndingView(
        ending=StartEnding(
            title=_part_title(_END, lang),
            text=say(lang, "start-end-text"),
            practice=Link(say(lang, "start-to-practice"), href(page="practice")),
            course=Link(say(lang, "start-to-course"), href(page="course")),
        ),
        leaflet=sheet_view(club, lang),
    )
