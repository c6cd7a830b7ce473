"""`lifitutor ask`"""

import shutil
import textwrap

from lifitutor.cli.terminal import show, show_json
from lifitutor.game.readings import READINGS
from lifitutor.rulebook import rulebook
from lifitutor.rulebook.search import Answer, search
from lifitutor.rulebook.search.headlines import headline, missing_rule
from lifitutor.words import Lang, say

WIDEST = 100


def answer_question(question: str, as_json: bool, lang: Lang) -> None:
    answer = search(question)
    if as_json:
        show_json({"rules": answer.rules, "gaps": answer.gaps})
        return
    width = min(shutil.get_terminal_size().columns, WIDEST)
    for line in _lines(answer, lang):
        show(textwrap.fill(line, width, subsequent_indent="  " if line.startswith(" ") else ""))


def _lines(answer: Answer, lang: Lang) -> list[str]:
    lines = [missing] if (missing := missing_rule(answer, lang)) else []
    if not answer.rules and not answer.gaps:
        return lines or [f"{headline(answer, lang)}. {say(lang, 'ask-try_again')}"]
    lines.append(f"{headline(answer, lang)}.")
    for gap in answer.gaps:
        lines += ["", *_gap_lines(gap, lang)]
    others = answer.rules if answer.gaps else answer.rules[1:]
    if not answer.gaps:
        lines += ["", *_rule_lines(answer.rules[0], lang)]
    if others:
        lines += ["", f"{say(lang, 'ask-nearest' if answer.gaps else 'ask-others')}:"]
        lines += [f"  {_titled(number, lang)}" for number in others]
    return lines


def _rule_lines(number: int, lang: Lang) -> list[str]:
    book = rulebook()
    rule = book.rules[number]
    lines = [_titled(number, lang), f"  {rule.text[lang]}"]
    if rule.note:
        lines.append(f"  {say(lang, 'ui-our_note')} {rule.note[lang]}")
    for reading in READINGS.values():
        if number in reading.rules:
            text = book.readings[reading.id]
            option = text.options[reading.options[0]]
            lines.append(f"  {say(lang, 'ask-reading', question=text.question, option=option)}")
    return [*lines, "", say(lang, "ask-open_lesson", number=number)]


def _gap_lines(gap: str, lang: Lang) -> list[str]:
    assumption = rulebook().assumptions[gap]
    return [
        say(lang, "ask-assumption", title=assumption.title),
        f"  {assumption.text[lang]}",
        f"  {say(lang, 'ui-ask_the_club', question=assumption.question)}",
    ]


def _titled(number: int, lang: Lang) -> str:
    return f"{say(lang, 'ui-rule', number=number)}: {rulebook().rules[number].title[lang]}"
