"""The step of the rules that the club has added, and of those that it words otherwise."""

from lifitutor._app.common.taps import Tap
from lifitutor._app.game.controls import Option, Options, Panel, StepView, TextBox
from lifitutor._app.game.desk import Desk, Edit, words
from lifitutor._app.table.cards import wording_of
from lifitutor._files.added_rules import rule_abilities
from lifitutor._files.game import LONGEST_RULE, MOST_RULES_READ
from lifitutor._files.rule_fingerprints import fingerprint
from lifitutor._game.game import HAND_LIMIT
from lifitutor._game.rules import LAST_RULE, RULES
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.in_game import why_text
from lifitutor._words import Lang, say


class WordRule(Tap, tag="game_rule"):
    """No text removes it."""

    rule: int
    text: str = ""


class SaySameMeaning(Tap, tag="game_same"):
    """Of the text with that `fingerprint`. With none, takes it back."""

    rule: int
    fingerprint: str = ""


def edit(desk: Desk, tap: WordRule) -> Edit:
    rules = {**(desk.part("game.rules") or {}), str(tap.rule): " ".join(tap.text.split())}
    return Edit({"game.rules": {n: rules[n] for n in sorted(rules, key=int) if rules[n]} or None})


def view(desk: Desk, lang: Lang) -> StepView:
    club, last = desk.club, max(*RULES, *desk.club.rules_text)
    added = sorted(number for number in club.rules_text if number not in RULES)
    reworded = sorted({*desk.setup.game.reworded, *club.same_meaning})
    panels = [_added(desk, number, lang) for number in added[:MOST_RULES_READ]]
    if last < LAST_RULE:
        box = _box(last + 1, "", words(lang, "rule-new", number=last + 1), words(lang, "add"), lang)
        panels.append(Panel("new", controls=[box], hint=words(lang, "rule-new-hint")))
    if not club.rules_file:
        panels.append(Panel("no text", texts=[words(lang, "rules-no-text")]))
    elif not reworded:
        panels.append(Panel("all alike", texts=[words(lang, "rules-all-alike")]))
    return StepView([*panels, *(_reworded(desk, number, lang) for number in reworded)])


def _box(number: int, text: str, label: str, submit: str, lang: Lang) -> TextBox:
    tap, example = WordRule(number, text), words(lang, "rule-example")
    return TextBox(f"rule {number}", label, tap, LONGEST_RULE, submit, example, is_long=True)


def _fate(desk: Desk, number: int, lang: Lang) -> str:
    text = desk.club.rules_text[number]
    if any(rule.number == number and rule.is_followed for rule in desk.setup.game.rules):
        return words(lang, "rule-followed", wording=wording_of(rule_abilities(text), lang))
    return words(lang, "rule-is-text", cause=why_text(text))


def _added(desk: Desk, number: int, lang: Lang) -> Panel:
    text, title = desk.club.rules_text[number], say(lang, "ui-rule", number=number)
    if str(number) not in (desk.part("game.rules") or {}):
        texts = [text, _fate(desk, number, lang)]
        return Panel(f"rule {number}", title, texts, hint=words(lang, "rule-in-file"))
    box = _box(number, text, words(lang, "rule-text"), words(lang, "apply"), lang)
    remove = Options(None, [Option(words(lang, "rule-remove"), WordRule(number))])
    return Panel(f"rule {number}", title, [_fate(desk, number, lang)], [box, remove])


def _reworded(desk: Desk, number: int, lang: Lang) -> Panel:
    text, is_same = desk.club.rules_text[number], number in desk.club.same_meaning
    texts = [
        words(lang, "rule-theirs", text=text[:LONGEST_RULE]),
        words(lang, "rule-ours", text=rulebook().rules[number].text),
    ]
    if number == 24 and (limit := desk.setup.game.hand_limit) != HAND_LIMIT:
        texts.append(words(lang, "rule-limit", limit=limit))
    tap = SaySameMeaning(number, "" if is_same else fingerprint(text))
    same = Option(words(lang, "rule-same"), tap, is_same, "allowed" if is_same else None)
    hint = words(lang, "rule-compared" if is_same else "rule-to-compare")
    title = words(lang, "rule-reworded", number=number)
    return Panel(f"rule {number}", title, texts, [Options(None, [same])], hint)
