"""The verdict on a dispute, whether it was typed or put together by taps."""

from functools import lru_cache

from lifitutor._app.bench.sentence import SentencePart, details_view, quick_href, sentence_view
from lifitutor._app.common.text import href
from lifitutor._app.common.views import Labels, Link, View
from lifitutor._app.rulings.at_the_club import ClubLead, steps_lead
from lifitutor._app.rulings.certainty import CertaintyView, certainty_view
from lifitutor._app.rulings.events import EventView, Stamp, event_view
from lifitutor._app.rulings.outcomes import Column, ComparedMove
from lifitutor._app.table import TableView, table_view
from lifitutor._app.table.spotlight import spotlight_on_attempt, spotlight_on_refusal
from lifitutor._club.model import Club
from lifitutor._game.events import Verdict
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._judge.disputes import sentences
from lifitutor._judge.disputes.addresses import scenario_of_ruling
from lifitutor._judge.disputes.finding import Finding, finding_on
from lifitutor._judge.disputes.model import Dispute
from lifitutor._judge.disputes.ruling import Ruling
from lifitutor._judge.disputes.sentences import Label
from lifitutor._judge.links import pack
from lifitutor._scenario.certainty import bearing_on_the_move, certainty_of
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.narration import describe
from lifitutor._wording import write_wording
from lifitutor._words import Lang, say

_TEXTS = ("why", "certainty", "supposed", "supposed_note", "whole", "table", "add", "sides")
_MOST_WHAT_IFS = 4


class Case(View):
    """The answer if one part were so."""

    link: Link
    stamp: Stamp


class Cases(View):
    title: str
    cases: list[Case]


class Supposed(View):
    symbol: str
    name: str
    wording: str


class Answer(View):
    at_club: ClubLead | None
    stamp: Stamp
    result: str
    remarks: list[str]
    reasons: list[EventView]
    certainty: CertaintyView
    what_ifs: Cases | None
    supposed: list[Supposed]
    story: list[EventView]


class VerdictView(View):
    """It has an `answer`, or else the question that the answer `depends` on."""

    text: Labels
    sentence: list[SentencePart]
    details: list[Link]
    answer: Answer | None
    depends: Cases | None
    bench: Link

    @property
    def spoken(self) -> str:
        if self.answer is None:
            return self.depends.title if self.depends else ""
        lead = [self.answer.at_club.spoken] if self.answer.at_club else []
        said = [f"{self.answer.stamp.label}.", self.answer.result, *self.answer.remarks]
        return " ".join([*lead, *said])


@lru_cache(maxsize=256)
def verdict_and_table(club: Club, dispute: Dispute, lang: Lang) -> tuple[VerdictView, TableView]:
    """For a dispute that can be played out."""
    finding = finding_on(club, dispute)
    assert finding is not None
    ruling, depends = finding.ruling, None
    if finding.open:
        title = sentences.depends_on(finding.open, lang)
        depends = Cases(title, [_case(each, finding.open, lang) for each in finding.cases])
    asked = sentences.question(ruling, lang)
    bench = href(page="bench", s=pack({"scenario": scenario_of_ruling(club, ruling)}))
    verdict = VerdictView(
        text={key: say(lang, f"quick-{key}") for key in _TEXTS},
        sentence=sentence_view(dispute, ruling.facts, lang, question=asked, blank=finding.open),
        details=details_view(dispute, ruling.facts, lang),
        answer=None if depends else _answer(club, finding, lang),
        depends=depends,
        bench=Link(say(lang, "quick-open_bench"), bench),
    )
    return verdict, _table(club, ruling, lang)


def _table(club: Club, ruling: Ruling, lang: Lang) -> TableView:
    """As the disputed move is tried."""
    move = ruling.played.move
    if move.verdict is Verdict.REFUSED:
        spotlight = spotlight_on_refusal(move.action, move.events[0])
    else:
        spotlight = spotlight_on_attempt(move.action, move.before)
    return table_view(club, move.before, lang, spotlight)


def _stamp(answer: bool, lang: Lang) -> Stamp:
    look = Verdict.ALLOWED if answer else Verdict.REFUSED
    return Stamp(look, sentences.yes_or_no(answer, lang))


def _case(ruling: Ruling, part: str, lang: Lang, label: Label = sentences.option_label) -> Case:
    dispute = ruling.dispute.saying(part, ruling.facts[part])
    link = Link(label(ruling.facts, part, lang), quick_href(dispute))
    return Case(link, _stamp(ruling.answer, lang))


def _answer(club: Club, finding: Finding, lang: Lang) -> Answer:
    ruling = finding.ruling
    lead, certainty = (
        steps_lead(club, ruling.played.steps[-1:], lang),
        _certainty(club, ruling, lang),
    )
    what_ifs = [
        _case(each.ruling, each.part, lang, sentences.what_if_label)
        for each in finding.what_ifs[:_MOST_WHAT_IFS]
    ]
    return Answer(
        at_club=lead,
        stamp=_stamp(ruling.answer, lang),
        result=sentences.outcome(ruling, lang),
        remarks=sentences.burning_remarks(ruling, lang)
        + sentences.board_remarks(club, ruling, lang),
        reasons=[event_view(club, event, lang) for event in ruling.reasons],
        # What our own options would answer says nothing of the club's words.
        certainty=replace(certainty, stakes=None) if lead else certainty,
        what_ifs=Cases(say(lang, "quick-what_if"), what_ifs) if what_ifs else None,
        supposed=_supposed(club, ruling, lang),
        story=[line for step in ruling.played.steps for line in _story(club, step, lang)],
    )


def _certainty(club: Club, ruling: Ruling, lang: Lang) -> CertaintyView:
    """The same as on the bench. Each column is stamped with its answer, since "allowed" would
    read as a yes."""

    def restamp(column: Column, played: PlayedStep) -> Column:
        if (answer := ruling.answer_in(played)) is None:
            return column
        told = [sentence for move in column.moves for sentence in move.told]
        return replace(column, moves=[ComparedMove(None, _stamp(answer, lang), told)])

    last = ruling.played.steps[-1]
    certainty = certainty_of(last)
    view = certainty_view(club, last, certainty, lang, restamp=restamp)
    bearing, _ = bearing_on_the_move(last, certainty)
    answers = {ruling.answer_in(each.played) for each in bearing.alternatives} - {None}
    if not answers:
        return view
    key = "quick-same_answer" if answers == {ruling.answer} else "quick-other_answer"
    return replace(view, stakes=say(lang, key))


def _supposed(club: Club, ruling: Ruling, lang: Lang) -> list[Supposed]:
    start, table = ruling.played.steps[0].before, ruling.table
    squares = [
        Supposed("spark", say(lang, "quick-square_named", square=n), write_wording([ability], lang))
        for n, ability in start.setup.board.special
        if n in table.special_squares
    ]
    cards = [
        Supposed(side.value, card.name[lang], write_wording(card.abilities, lang))
        for side in Side
        for card in start.cards_of(side)
        if card.abilities and card.id not in table.spares and not club.owns_card(card)
    ]
    return cards + squares


def _story(club: Club, step: PlayedStep, lang: Lang) -> list[EventView]:
    """The engine announces what goes ahead. What is stopped at once has to be told here."""
    lines = []
    for attempt in step.attempts:
        if attempt.failed:
            lines.append(EventView([describe(attempt.action, attempt.before, lang)], None))
        lines += [event_view(club, event, lang) for event in attempt.events]
    return lines
