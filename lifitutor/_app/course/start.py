"""Play in 15 minutes: four words, a guided turn, the mistakes that cost most, and the sheet."""

from typing import ClassVar

from lifitutor._app.common.address import Address, number_in
from lifitutor._app.common.screen import BadAddressError, LearnerScreen, Screen
from lifitutor._app.common.text import Json, href, link, prose, ui
from lifitutor._app.course.goal import goal_view
from lifitutor._app.course.goal.session import Session
from lifitutor._app.course.sheet import sheet_view
from lifitutor._app.rulings.at_the_club import set_aside_view
from lifitutor._app.rulings.events import rule_badge
from lifitutor._app.rulings.notes import club_answer
from lifitutor._app.table.cards import card_view
from lifitutor._app.table.spotlight import UNLIT
from lifitutor._club.model import Club
from lifitutor._game.lifi import Face
from lifitutor._game.values import replace
from lifitutor._learn.club_goals import goal_conflict
from lifitutor._learn.goals import LEARNER, Goal, guided_turn, rule_goal
from lifitutor._rulebook import rulebook
from lifitutor._words import ExplainedError, Lang, say

COSTLY_RULES = (10, 4, 14, 7, 24, 12)

_WORDS, _TURN, _FIRST_MISTAKE = 0, 1, 2
_END = _FIRST_MISTAKE + len(COSTLY_RULES)
_PARTS = range(_END + 1)
_RULE_OF_PART = dict(enumerate(COSTLY_RULES, start=_FIRST_MISTAKE))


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

    def tapped(self, club: Club, tap: Json) -> Screen:
        if (before := self._session(club)) is None:
            return self
        session, rule = before.tapped(club, tap), _RULE_OF_PART.get(self.part)
        after = replace(self, session=session)
        if rule and (right := session.answer_since(club, before)) is not None:
            return after.with_answer(rule, right, f"{rule}.do")
        return after

    def view(self, club: Club, lang: Lang) -> Json:
        if session := self._session(club):
            around = self._around_a_goal(club, lang)
            if conflict := goal_conflict(club, session.goal):
                return around | set_aside_view(conflict, around["onward"], lang)
            return goal_view(club, session, lang) | around
        return _opening(club, lang) if self.part == _WORDS else _ending(club, lang)

    def _around_a_goal(self, club: Club, lang: Lang) -> Json:
        rule, following = _RULE_OF_PART.get(self.part), self.part + 1
        return {
            "heading": _part_title(self.part, lang),
            "lesson": _lesson(club, rule, lang) if rule else None,
            "farewell": None if rule else prose(say(lang, "start-turn-done"), lang),
            "parts_label": say(lang, "start-parts"),
            "parts": [
                _part_link(part, _part_title(part, lang), hint=_part_title(part, lang))
                | {"current": part == self.part, "done": int(part <= self.part)}
                for part in _PARTS
            ],
            "skip": _part_link(following, say(lang, "start-skip")),
            "onward": _part_link(
                following, say(lang, "start-onward"), detail=_part_title(following, lang)
            ),
        }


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


def _lesson(club: Club, rule: int, lang: Lang) -> Json:
    return {"title": rulebook().rules[rule].title[lang], "rule": rule_badge(club, rule, lang)}


def _part_link(part: int, label: str, **more: str) -> Json:
    return link(label, href(page=Start.name, part=part), **more)


def _opening(club: Club, lang: Lang) -> Json:
    state = guided_turn(club).scenario.start

    def card(card_id: str) -> Json:
        return {"card": card_view(club, state.card(LEARNER, card_id), state, UNLIT, lang)}

    pictures: dict[str, Json] = {
        "mercenary": card("squire"),
        "prophecy": card("veto"),
        "lifo": {"faces": [Face.ATTACK, Face.DRAW, Face.DEFENCE, Face.FORWARD]},
        "track": {"track": True},
    }
    words = [
        {
            "name": say(lang, f"start-word-{word}"),
            "text": say(lang, f"start-word-{word}-text"),
            "ours": say(lang, f"start-word-{word}-ours"),
            **picture,
        }
        for word, picture in pictures.items()
    ]
    if way_to_win := club_answer(club, "winning", lang):
        words[-1] |= {"ours": None, "theirs": way_to_win}
    return {
        "opening": {
            "title": say(lang, "start-title"),
            "plan": say(lang, "start-plan"),
            "words": words,
            "assumed": ui(lang, "legend-assumed"),
            "made_up": say(lang, "follow-start-made-up" if club.decisions else "start-made-up"),
            "begin": _part_link(_TURN, say(lang, "start-begin")),
        }
    }


def _ending(club: Club, lang: Lang) -> Json:
    return {
        "ending": {
            "title": _part_title(_END, lang),
            "text": say(lang, "start-end-text"),
            "practice": link(say(lang, "start-to-practice"), href(page="practice")),
            "course": link(say(lang, "start-to-course"), href(page="course")),
        },
        "leaflet": sheet_view(club, lang),
    }
