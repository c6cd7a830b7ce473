"""The answer to a question, which is typed in the bar."""

from typing import ClassVar

from lifitutor._app.bench.verdict import VerdictView, verdict_and_table
from lifitutor._app.club.cases import CaseView, case_view
from lifitutor._app.common.address import Address
from lifitutor._app.common.screen import Screen
from lifitutor._app.common.text import href, prose, ui
from lifitutor._app.common.views import Link, LinkGroup, Note, Prose, ScreenView, View
from lifitutor._app.rulebook.added import AddedRule, added_view
from lifitutor._app.rulings.at_the_club import ClubLead, rule_lead
from lifitutor._app.rulings.notes import Badge, assumption_note, reading_badge
from lifitutor._app.table import TableView
from lifitutor._club.finding import ClubAnswer, ask_club
from lifitutor._club.model import Club
from lifitutor._game.grounds import Basis
from lifitutor._game.readings import READINGS
from lifitutor._game.values import replace
from lifitutor._judge.cases import edge_cases_near
from lifitutor._judge.disputes.finding import Finding, rules_near
from lifitutor._judge.disputes.understanding import finding_on_text, sounds_like_a_dispute
from lifitutor._rulebook import Term, rulebook
from lifitutor._rulebook.in_game import rule_text
from lifitutor._rulebook.search import LONGEST_QUESTION, Answer
from lifitutor._rulebook.search.headlines import missing_rule, others_title
from lifitutor._words import Lang, say


class FoundRule(View):
    number: int
    label: str
    title: str
    text: Prose
    note: Prose | None
    readings: list[Badge]
    lesson: Link
    at_club: ClubLead | None = None


class FoundTerm(View):
    id: str
    label: str


class AskView(ScreenView):
    question: str
    heading: str
    browse: Link
    remark: str | None
    examples: LinkGroup | None = None
    # From the engine:
    verdict: VerdictView | None = None
    table: TableView | None = None
    edge_cases: LinkGroup | None = None
    by_taps: Link | None = None  # where there is no verdict
    # From the rulebook:
    gaps: list[Note] | None = None
    ours: str | None = None
    best: FoundRule | None = None
    others: list[FoundRule] | None = None
    others_title: str | None = None
    term: FoundTerm | None = None
    # From the club:
    added: list[AddedRule] | None = None
    added_lead: bool | None = None
    cases: list[CaseView] | None = None
    cases_title: str | None = None


class Ask(Screen, frozen=True):
    name: ClassVar[str] = "ask"

    question: str = ""

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        return cls(address.get("q", "")[:LONGEST_QUESTION])

    def address(self) -> dict[str, str | int]:
        return {"page": self.name, "q": self.question} if self.question else {"page": self.name}

    @property
    def place(self) -> str:
        return href(page=self.name)

    def title(self, lang: Lang) -> str:
        return say(lang, "ask-title")

    def view(self, club: Club, lang: Lang) -> AskView:
        found = ask_club(self.question, club)
        answer, is_asked = found.answer, bool(self.question.strip())
        missing = missing_rule(answer, lang)
        heading = found.headline(lang) if is_asked else self.title(lang)
        browse = Link(say(lang, "ask-browse"), href(page="rulebook"))
        spoken = _announcement(found, heading, lang) if is_asked else None
        view = AskView(self.question, heading, browse, missing, announcement=spoken)
        if found.added or found.cases:
            view = _with_club_findings(view, club, found, lang)
        if finding := finding_on_text(club, self.question, found):
            return _with_verdict(view, club, finding, found, lang)
        if answer.rules and sounds_like_a_dispute(self.question, club):
            view = replace(view, by_taps=Link(say(lang, "ask-by_taps"), href(page="quick")))
        if answer.rules or answer.gaps:
            return _with_findings(view, club, answer, lang)
        if found.added or found.cases:
            return view
        remark = missing or say(lang, "ask-try_again" if is_asked else "ask-intro")
        return replace(view, remark=remark, examples=_examples(lang))


def _with_verdict(
    view: AskView, club: Club, finding: Finding, found: ClubAnswer, lang: Lang
) -> AskView:
    verdict, table = verdict_and_table(club, finding.ruling.dispute, lang)
    rules = rules_near(finding, found)
    links = [
        Link(case.title[lang], href(page="bench", case=case.name))
        for case in edge_cases_near(finding.ruling.rules)
    ]
    return replace(
        view,
        heading=say(lang, "quick-understood"),
        announcement=verdict.spoken,
        verdict=verdict,
        table=table,
        others=[rule_view(club, number, lang) for number in rules],
        others_title=say(lang, "quick-near"),
        edge_cases=LinkGroup(say(lang, "quick-edge_cases"), links) if links else None,
        added_lead=False,
        cases_title=say(lang, "casebook-ask-cases"),
    )


def _with_findings(view: AskView, club: Club, answer: Answer, lang: Lang) -> AskView:
    rules = [rule_view(club, number, lang) for number in answer.rules]
    others = rules if answer.gaps else rules[1:]
    term = rulebook().glossary[answer.term] if answer.term else None
    gaps = [assumption_note(club, gap, lang) for gap in answer.gaps]
    are_ours = gaps and all(gap.symbol is Basis.ASSUMED for gap in gaps)
    return replace(
        view,
        gaps=gaps,
        ours=say(lang, "ask-ours") if are_ours else None,
        best=None if answer.gaps else rules[0],
        others=others,
        others_title=others_title(answer, lang),
        term=term_view(term, lang) if term else None,
    )


def _with_club_findings(view: AskView, club: Club, found: ClubAnswer, lang: Lang) -> AskView:
    stands_alone = not found.rules and not found.answer.gaps
    return replace(
        view,
        added=[added_view(club, number, lang) for number in found.added],
        added_lead=found.added_lead,
        cases=[case_view(club, case, lang) for case in found.cases],
        cases_title=None if stands_alone else say(lang, "casebook-ask-cases"),
    )


def rule_view(club: Club, number: int, lang: Lang) -> FoundRule:
    rule = rulebook().rules[number]
    label = ui(lang, "rule", number=number)
    watch = ui(lang, "watch_lesson")
    readings = [
        reading_badge(club, each, lang) for each in READINGS.values() if number in each.rules
    ]
    return FoundRule(
        number=number,
        label=label,
        title=rule.title[lang],
        text=prose(rule_text(club.box.setup.game, number, lang), lang),
        note=prose(f"{ui(lang, 'our_note')} {rule.note[lang]}", lang) if rule.note else None,
        readings=readings,
        lesson=Link(watch, href(rule=number), hint=f"{watch}: {label}"),
        at_club=rule_lead(club, number, lang),
    )


def term_view(term: Term, lang: Lang) -> FoundTerm:
    return FoundTerm(term.id, say(lang, "ask-term", name=term.name))


def _examples(lang: Lang) -> LinkGroup:
    questions = say(lang, "ask-examples").splitlines()
    return LinkGroup(
        title=say(lang, "ask-for_example"),
        links=[Link(question, href(**Ask(question).address())) for question in questions],
    )


def _announcement(found: ClubAnswer, heading: str, lang: Lang) -> str:
    answer, book = found.answer, rulebook()
    if found.added_lead:
        return f"{heading}. {ui(lang, 'rule', number=found.added[0])}"
    if answer.gaps:
        title = book.assumptions[answer.gaps[0]].title
        if found.is_decided:
            return f"{heading}: {title[lang]}"
        return f"{heading}. {say(lang, 'ask-assumption', title=title)}"
    if answer.rules:
        rule = book.rules[answer.rules[0]]
        return f"{heading}. {ui(lang, 'rule', number=rule.number)}: {rule.title[lang]}"
    return missing_rule(answer, lang) or heading
