"""The answer to a question, which is typed in the bar."""

from typing import ClassVar

from lifitutor.game.readings import READINGS
from lifitutor.rulebook import rulebook
from lifitutor.rulebook.search import LONGEST_QUESTION, Answer, search
from lifitutor.rulebook.search.headlines import headline, missing_rule
from lifitutor.views.address import Address
from lifitutor.views.notes import assumption_note, reading_badge
from lifitutor.views.plain import Json, href, link, prose, ui
from lifitutor.views.screens.screen import Screen
from lifitutor.words import Lang, say


class Ask(Screen, frozen=True):
    name: ClassVar[str] = "ask"

    question: str = ""

    @classmethod
    def at(cls, address: Address) -> Screen:
        # Half an emoji could not be written back into an address.
        return cls(address.get("q", "")[:LONGEST_QUESTION].encode(errors="replace").decode())

    def address(self) -> dict[str, str | int]:
        return {"page": self.name, "q": self.question} if self.question else {"page": self.name}

    @property
    def place(self) -> str:
        return href(page=self.name)

    def title(self, lang: Lang) -> str:
        return say(lang, "ask-title")

    def view(self, lang: Lang) -> Json:
        answer, is_asked = search(self.question), bool(self.question.strip())
        missing = missing_rule(answer, lang)
        heading = headline(answer, lang) if is_asked else self.title(lang)
        view = {
            "question": self.question,
            "heading": heading,
            "announcement": _announcement(answer, heading, lang) if is_asked else None,
            "browse": link(say(lang, "ask-browse"), href(page="rulebook")),
        }
        if answer.rules or answer.gaps:
            return view | _findings(answer, lang) | {"remark": missing}
        remark = missing or say(lang, "ask-try_again" if is_asked else "ask-intro")
        return view | {"remark": remark, "examples": _examples(lang)}


def search_box(lang: Lang) -> Json:
    """What the bar needs, on every page."""
    return {
        "label": say(lang, "ask-box"),
        "placeholder": say(lang, "ask-placeholder"),
        "longest": LONGEST_QUESTION,
    }


def _findings(answer: Answer, lang: Lang) -> Json:
    rules = [_rule(number, lang) for number in answer.rules]
    others = rules if answer.gaps else rules[1:]
    term = rulebook().glossary[answer.term] if answer.term else None
    return {
        "gaps": [assumption_note(gap, lang) for gap in answer.gaps],
        "ours": say(lang, "ask-ours") if answer.gaps else None,
        "best": None if answer.gaps else rules[0],
        "others": others,
        "others_title": say(lang, "ask-nearest" if answer.gaps else "ask-others"),
        "term": term and {"id": term.id, "label": say(lang, "ask-term", name=term.name)},
    }


def _rule(number: int, lang: Lang) -> Json:
    rule = rulebook().rules[number]
    label = ui(lang, "rule", number=number)
    watch = ui(lang, "watch_lesson")
    readings = [reading_badge(each, lang) for each in READINGS.values() if number in each.rules]
    return {
        "number": number,
        "label": label,
        "title": rule.title[lang],
        "text": prose(rule.text[lang], lang),
        "note": prose(f"{ui(lang, 'our_note')} {rule.note[lang]}", lang) if rule.note else None,
        "readings": readings,
        "lesson": link(watch, href(rule=number), hint=f"{watch}: {label}"),
    }


def _examples(lang: Lang) -> Json:
    questions = say(lang, "ask-examples").splitlines()
    return {
        "title": say(lang, "ask-for_example"),
        "links": [link(question, href(**Ask(question).address())) for question in questions],
    }


def _announcement(answer: Answer, heading: str, lang: Lang) -> str:
    book = rulebook()
    if answer.gaps:
        title = book.assumptions[answer.gaps[0]].title
        return f"{heading}. {say(lang, 'ask-assumption', title=title)}"
    if answer.rules:
        rule = book.rules[answer.rules[0]]
        return f"{heading}. {ui(lang, 'rule', number=rule.number)}: {rule.title[lang]}"
    return missing_rule(answer, lang) or heading
