"""A dispute in words: a phrase for each part, and its claim as a question or a statement."""

import re
from collections.abc import Callable
from typing import Literal

from lifitutor._club.model import Club
from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Design
from lifitutor._game.events import Verdict
from lifitutor._game.lifi import Face
from lifitutor._judge.disputes.activating import reach_of
from lifitutor._judge.disputes.facts import ASKS, QUOTED, Facts
from lifitutor._judge.disputes.forms.cards import DOES, source_in
from lifitutor._judge.disputes.forms.squares import ON_LANDING
from lifitutor._judge.disputes.model import NONE
from lifitutor._judge.disputes.ruling import Ruling
from lifitutor._wording import read_wording, write_wording
from lifitutor._words import Lang, Message, capitalised, say

_WORDINGS = {"does": DOES, "trap": ON_LANDING, "effect": ON_LANDING}
_OF_FACES = ("copied", "block", "erased", "step")
_SILENT_AT_ZERO = ("earlier", "friends", "enemies")
_NO_CARD = ("nobody", "nothing", "enough", "too_little")
_OF_CARDS = (
    *("target", "ward", "payment", "discarded", "summoned", "mover", "leaver", "laid", "victim"),
    *("lander", "fighter", "winner", "loser", "aggressor", "swapped", "moved", "recurring", "twin"),
)
_CONJUNCTION = re.compile(r"^(?:e|ma|che|and|though|which) ")
PUNCTUATION = ",; "

Label = Callable[[Facts, str, Lang], str]


def phrase(facts: Facts, part: str, lang: Lang) -> str:
    """Empty where the part says that something is absent. It may begin with punctuation."""
    value, named = facts[part], facts.named(part)
    if value == NONE or (value == "0" and part in _SILENT_AT_ZERO):
        return ""
    option, who = value, Message(f"dispute-who-{value}")
    if named:
        is_a_power = part in ("source", "answer", "counter", "remedy") and not named.is_prophecy
        option = "named_power" if is_a_power else "named"
    if part == "target" and value not in _NO_CARD:
        option = reach_of(source_in(facts)) or value
    return say(
        lang,
        f"dispute-{part}",
        option=option,
        side=facts.by,
        other=facts.by.other,
        who=_called(named, value, lang) if named else who if _is_someone(part, value) else None,
        count=int(value) if value.isdecimal() else None,
        face=Face(value) if part in _OF_FACES else None,
        wording=_supposed_wording(part, value, lang),
    )


def _is_someone(part: str, value: str) -> bool:
    return part in _OF_CARDS and value not in _NO_CARD


def _called(design: Design, value: str, lang: Lang) -> Design | Message:
    if value.startswith(QUOTED):
        return Message("dispute-who-quoted", {"wording": write_wording(design.abilities, lang)})
    return design


def _supposed_wording(part: str, value: str, lang: Lang) -> str | None:
    if (text := _WORDINGS.get(part, {}).get(value)) is None:
        return None
    if part == "does":
        return write_wording(read_wording(text, Kind.PROPHECY), lang)
    as_a_trap = write_wording(read_wording(f"trap: {text}", Kind.PROPHECY), lang)
    return as_a_trap.partition(": ")[2]


def claim(ruling: Ruling, mood: Literal["asked", "holds", "fails"], lang: Lang) -> str:
    side, key = ruling.facts.by, f"dispute-claim-{ruling.facts[ASKS]}"
    return say(lang, key, option=mood, side=side, other=side.other, card=ruling.claim.card)


def question(ruling: Ruling, lang: Lang) -> str:
    if ruling.dispute.denies:
        return say(lang, "dispute-denied", what=claim(ruling, "fails", lang)) + "?"
    return claim(ruling, "asked", lang) + "?"


def outcome(ruling: Ruling, lang: Lang) -> str:
    """What the engine found, as a statement."""
    return capitalised(claim(ruling, "holds" if ruling.holds else "fails", lang)) + "."


def depends_on(part: str, lang: Lang) -> str:
    return say(lang, "quick-depends", question=say(lang, f"dispute-ask-{part}"))


def yes_or_no(answer: bool, lang: Lang) -> str:
    return say(lang, "quick-yes" if answer else "quick-no")


def burning_remarks(ruling: Ruling, lang: Lang) -> list[str]:
    """That a card is lost, where that is not what was asked."""
    move = ruling.played.move
    if move.verdict is not Verdict.BURNED or ruling.facts[ASKS] in ("burned", "stays"):
        return []
    before, after = (s.army(move.action.by).grave for s in (move.before, move.events[-1].state))
    burned = tuple(card for card in after if card not in before)
    return [say(lang, "quick-burned", cards=burned)] if burned else []


def board_remarks(club: Club, ruling: Ruling, lang: Lang) -> list[str]:
    is_ours = "board" in club.supplied and not club.owns_board(ruling.table.board)
    return [say(lang, "quick-small_board")] if is_ours else []


def option_label(facts: Facts, part: str, lang: Lang) -> str:
    """A part's phrase, where it stands alone among its other options."""
    if wording := _supposed_wording(part, facts[part], lang):
        return capitalised(wording)
    if facts[part].isdecimal():
        return facts[part]
    if part in _OF_FACES:
        return say(lang, f"name-face-{facts[part]}")
    if _is_someone(part, facts[part]) and not facts.named(part):
        return capitalised(say(lang, f"dispute-who-{facts[part]}"))
    words = phrase(facts, part, lang).strip(f"{PUNCTUATION}()")
    return capitalised(_CONJUNCTION.sub("", words)) or say(lang, "quick-absent")


def what_if_label(facts: Facts, part: str, lang: Lang) -> str:
    return f"{say(lang, f'dispute-ask-{part}')} {option_label(facts, part, lang)}"


def sentence(ruling: Ruling, lang: Lang, blank: str | None = None) -> str:
    """`blank` is a part that is left open."""
    facts = ruling.facts
    phrases = (
        "…" if part == blank else phrase(facts, part, lang) for part in facts if part != ASKS
    )
    scene = "".join(each if each[0] in PUNCTUATION else f" {each}" for each in phrases if each)
    return f"{capitalised(scene.lstrip())}: {question(ruling, lang)}"
