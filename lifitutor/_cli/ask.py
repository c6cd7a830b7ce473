"""`lifitutor ask`"""

import shutil
import textwrap

from lifitutor._app.club.cases import case_view
from lifitutor._app.common.text import text_of
from lifitutor._app.rulebook.added import added_view
from lifitutor._app.rulings.notes import assumption_note, reading_badge
from lifitutor._cli.terminal import show, show_json
from lifitutor._club.finding import ClubAnswer, ask_club
from lifitutor._club.model import Club, SavedCase
from lifitutor._game.grounds import Basis
from lifitutor._game.readings import READINGS
from lifitutor._judge.disputes.finding import Finding, rules_near
from lifitutor._judge.disputes.report import (
    filled_in_lines,
    says_lines,
    understood_as,
    verdict_data,
)
from lifitutor._judge.disputes.understanding import finding_on_text
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.in_game import rule_text
from lifitutor._rulebook.search.headlines import missing_rule, others_title
from lifitutor._words import Lang, say

WIDEST = 100


def answer_question(club: Club, question: str, as_json: bool, lang: Lang) -> None:
    found = ask_club(question, club)
    finding = finding_on_text(club, question, found)
    if as_json:
        cases = [{"id": case.id, "title": case.title, "note": case.note} for case in found.cases]
        verdict = verdict_data(club, finding, lang) if finding else None
        data = {"rules": found.rules, "gaps": found.answer.gaps, "verdict": verdict}
        show_json(data | {"cases": cases} if club.folder else data)
        return
    width = min(shutil.get_terminal_size().columns, WIDEST)
    lines = _verdict_lines(club, finding, found, lang) if finding else _lines(club, found, lang)
    for line in lines:
        show(textwrap.fill(line, width, subsequent_indent="  " if line.startswith(" ") else ""))


def _verdict_lines(club: Club, finding: Finding, found: ClubAnswer, lang: Lang) -> list[str]:
    understood = f"{say(lang, 'quick-understood')}: {understood_as(finding, lang)}"
    lines = [understood, *filled_in_lines(finding, lang), "", *says_lines(club, finding, lang)]
    lines += [line for number in found.added for line in ("", *_added_lines(club, number, lang))]
    lines += [line for case in found.cases for line in ("", *_case_lines(club, case, lang))]
    near = [f"  {_titled(number, lang)}" for number in rules_near(finding, found)]
    return [*lines, "", f"{say(lang, 'quick-near')}:", *near]


def _lines(club: Club, found: ClubAnswer, lang: Lang) -> list[str]:
    answer = found.answer
    lines = [missing] if (missing := missing_rule(answer, lang)) else []
    if not (found.rules or answer.gaps or found.cases):
        return lines or [f"{found.headline(lang)}. {say(lang, 'ask-try_again')}"]
    lines.append(f"{found.headline(lang)}.")
    added = [line for number in found.added for line in ("", *_added_lines(club, number, lang))]
    lines += added if found.added_lead else []
    for gap in answer.gaps:
        lines += ["", *_gap_lines(club, gap, lang)]
    others = answer.rules if answer.gaps else answer.rules[1:]
    if answer.rules and not answer.gaps:
        lines += ["", *_rule_lines(club, answer.rules[0], lang)]
    lines += [] if found.added_lead else added
    for case in found.cases:
        lines += ["", *_case_lines(club, case, lang)]
    if others:
        lines += ["", f"{others_title(answer, lang)}:"]
    for number in others:
        lines.append(f"  {_titled(number, lang)}")
        if answer.on_subject:  # then they are part of the answer, not pointers
            lines.append(f"  {rule_text(club.box.setup.game, number, lang)}")
    return lines


def _rule_lines(club: Club, number: int, lang: Lang) -> list[str]:
    book = rulebook()
    rule = book.rules[number]
    lines = [_titled(number, lang), f"  {rule_text(club.box.setup.game, number, lang)}"]
    if rule.note:
        lines.append(f"  {say(lang, 'ui-our_note')} {rule.note[lang]}")
    for reading in READINGS.values():
        if number not in reading.rules:
            continue
        if (badge := reading_badge(club, reading, lang)).sort == Basis.CLUB:
            lines.append(f"  {badge.label}")
            if words := club.own_words("reading", reading.id):
                lines += [f"  {words}", f"  {say(lang, 'club-cannot-follow')}"]
        else:
            text = book.readings[reading.id]
            option = text.options[reading.options[0]]
            lines.append(f"  {say(lang, 'ask-reading', question=text.question, option=option)}")
    return [*lines, "", say(lang, "ask-open_lesson", number=number)]


def _gap_lines(club: Club, gap: str, lang: Lang) -> list[str]:
    note = assumption_note(club, gap, lang)
    title = say(lang, "ask-assumption", title=note.title)
    if note.symbol == Basis.CLUB:
        title = f"{note.kicker}: {note.title}"
    return [title, *(f"  {text_of(text)}" for text in (*note.texts, note.aside) if text)]


def _added_lines(club: Club, number: int, lang: Lang) -> list[str]:
    rule = added_view(club, number, lang)
    return [f"{rule.label} ({say(lang, 'club-added-rules')})", f"  {rule.text}", f"  {rule.status}"]


def _case_lines(club: Club, case: SavedCase, lang: Lang) -> list[str]:
    view = case_view(club, case, lang)
    told = [view.saved, view.changed, case.note]
    if step := view.step:
        told.append(step.at_club.spoken if step.at_club else None)
        told += [f"{move.text}: {move.verdict.label}" for move in step.moves if move.verdict]
        for event in step.lead:
            told += [text_of(event.text), event.basis.label if event.basis else None]
        told += [each.label for each in step.certainty.headlines] if step.certainty else []
    title = say(lang, "casebook-ask-case", number=case.id, title=case.title)
    return [title, *(f"  {line}" for line in (*told, *view.remarks) if line)]


def _titled(number: int, lang: Lang) -> str:
    return f"{say(lang, 'ui-rule', number=number)}: {rulebook().rules[number].title[lang]}"
