"""A finding as plain text, and as the `verdict` of `ask --json`."""

from typing import Any

from lifitutor._club.model import Club
from lifitutor._club.own_words import own_words_behind, own_words_text
from lifitutor._files.documents import Document
from lifitutor._judge.disputes import sentences
from lifitutor._judge.disputes.addresses import scenario_of_ruling
from lifitutor._judge.disputes.finding import Finding, answer_of
from lifitutor._judge.disputes.ruling import Ruling
from lifitutor._judge.disputes.sentences import Label
from lifitutor._judge.exporting import scenario_file
from lifitutor._judge.history import Lines
from lifitutor._rulebook.transcript import certainty_lines, event_line
from lifitutor._words import Lang, say


def understood_as(finding: Finding, lang: Lang) -> str:
    return sentences.sentence(finding.ruling, lang, blank=finding.open)


def filled_in_lines(finding: Finding, lang: Lang) -> list[str]:
    facts = finding.ruling.facts
    parts = (part for part in finding.ruling.dispute.supposed(facts) if part != finding.open)
    told = [
        sentences.what_if_label(facts, p, lang) for p in parts if sentences.phrase(facts, p, lang)
    ]
    return [f"  {say(lang, 'quick-filled_in', phrases='; '.join(told))}"] if told else []


def says_lines(club: Club, finding: Finding, lang: Lang) -> list[str]:
    ruling = finding.ruling
    if finding.open:
        title = sentences.depends_on(finding.open, lang)
        return [title, *(_case(each, finding.open, lang) for each in finding.cases)]
    last = ruling.played.steps[-1]
    points = own_words_behind(club, [last])
    lines = [
        *([own_words_text(club, points, lang)] if points else []),
        f"{sentences.yes_or_no(ruling.answer, lang)}. {sentences.outcome(ruling, lang)}",
        *(f"  {event_line(event, lang, points)}" for event in ruling.reasons),
        *(f"  {remark}" for remark in sentences.board_remarks(club, ruling, lang)),
        *certainty_lines(last, lang, points),
    ]
    if finding.what_ifs:
        cases = [
            _case(each.ruling, each.part, lang, sentences.what_if_label)
            for each in finding.what_ifs
        ]
        lines += [f"{say(lang, 'quick-what_if')}:", *cases]
    return lines


def _case(ruling: Ruling, part: str, lang: Lang, label: Label = sentences.option_label) -> str:
    option = label(ruling.facts, part, lang)
    return f"  {option}: {sentences.yes_or_no(ruling.answer, lang)}"


def verdict_data(club: Club, finding: Finding, lang: Lang) -> dict[str, Any]:
    """Its scenario spells out the club's cards, game and decisions, to play the same anywhere."""
    lines = Lines.from_data(club, {"scenario": scenario_of_ruling(club, finding.ruling)})
    return {
        "answer": {True: "yes", False: "no", None: None}[answer_of(club, finding)],
        "understood": understood_as(finding, lang),
        "says": "\n".join(line.strip() for line in says_lines(club, finding, lang)),
        "rules": finding.ruling.rules,
        "scenario": Document.parse(scenario_file(club, lines).encode(), "verdict").data,
    }
