"""A dispute put as one sentence, a part at a time, and then its verdict."""

from functools import lru_cache
from typing import ClassVar

from lifitutor._app.common.address import Address
from lifitutor._app.common.screen import BadAddressError, Screen
from lifitutor._app.common.text import capitalised, href
from lifitutor._app.common.views import Labels, Link, ScreenView, View
from lifitutor._app.rulings.at_the_club import ClubLead, steps_lead
from lifitutor._app.rulings.certainty import CertaintyView, certainty_view
from lifitutor._app.rulings.events import EventView, Stamp, event_view
from lifitutor._app.rulings.outcomes import Column, ComparedMove
from lifitutor._app.table import TableView, table_view
from lifitutor._app.table.spotlight import spotlight_on, spotlight_on_refusal
from lifitutor._club.model import Club
from lifitutor._files.game_set import starter_setup
from lifitutor._game.events import Verdict
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._judge.links import pack
from lifitutor._judge.quick import PARTS, Choices, Dispute, consistent, options
from lifitutor._judge.quick_ruling import QuickRuling, goes_off_by_itself, phrase, rule_on
from lifitutor._judge.quick_squares import SMALL_BOARD
from lifitutor._judge.quick_staging import staged
from lifitutor._scenario.certainty import bearing_on_the_move, certainty_of
from lifitutor._scenario.comparison import whereabouts
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.narration import describe
from lifitutor._wording import write_wording
from lifitutor._words import ExplainedError, Lang, say

_TEXTS = (
    *("title", "intro", "change_hint", "no_fit", "why", "no_rule", "certainty"),
    *("supposed", "supposed_note", "whole", "table_after"),
)
_SYMBOLS = {
    **{"prophecy": "prophecy", "power": "mercenary", "trap": "pit", "square": "spark"},
    **{"lifo": "die", "destroy_one": "aim", "destroy_two": "skull", "destroy_all": "flame"},
    **{"sacrifice": "chalice", "force": "hammer", "annul": "annulled", "protect": "shield"},
    **{"block": "chain", "push": "back", "advance": "forward", "lay": "pit", "fire": "spark"},
    "fight": "attack",
}


class SentencePart(View):
    """It links to where it can be changed, unless it is still `blank` or has only one option."""

    label: str
    href: str | None = None
    hint: str | None = None
    blank: bool = False
    asked: bool | None = None


class PartAsked(View):
    part: str
    progress: str
    title: str
    options: list[Link]


class QuickQuestionView(ScreenView):
    question: PartAsked


class QuickAnswer(View):
    stamp: Stamp
    result: str
    remarks: list[str]
    fate: str | None


class Supposed(View):
    symbol: str
    name: str
    wording: str


class QuickVerdictView(ScreenView):
    at_club: ClubLead | None
    answer: QuickAnswer
    rulings: list[EventView]
    certainty: CertaintyView
    supposed: list[Supposed]
    story: list[EventView]
    table: TableView
    bench: Link
    again: Link


class QuickView(ScreenView):
    body: QuickQuestionView | QuickVerdictView
    text: Labels
    sentence: list[SentencePart]
    empty_bench: Link


class Quick(Screen, frozen=True):
    """It asks for the first part that is missing. Later ones are kept, so one can be changed."""

    name: ClassVar[str] = "quick"

    chosen: tuple[tuple[str, str], ...] = ()

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        given = {part: address[part] for part in PARTS if part in address}
        screen = cls(tuple(consistent(given).items()))
        if not set(given.items()) <= set(screen.chosen):
            raise BadAddressError(ExplainedError("quick-not_offered"), nearest=screen)
        return screen

    def address(self) -> dict[str, str | int]:
        return {"page": self.name, **dict(self.chosen)}

    def view(self, club: Club, lang: Lang) -> QuickView:
        choices = dict(self.chosen)
        asked = next((part for part in PARTS if part not in choices), None)
        return QuickView(
            text={key: say(lang, f"quick-{key}") for key in _TEXTS},
            sentence=[_piece(choices, part, asked, lang) for part in PARTS] if choices else [],
            empty_bench=Link(
                say(lang, "quick-empty_bench"),
                href(page="bench", s=pack({"scenario": {"steps": []}})),
            ),
            body=_question(choices, asked, lang)
            if asked
            else _verdict(club, Dispute(**choices), lang),
        )


def _address_of(choices: Choices) -> str:
    return href(page=Quick.name, **consistent(choices))


def _piece(choices: Choices, part: str, asked: str | None, lang: Lang) -> SentencePart:
    if part not in choices:
        return SentencePart("…", blank=True, asked=part == asked)
    words = phrase(choices, part, lang)
    if len(options(choices, part)) == 1:
        return SentencePart(words)
    without = _address_of({other: value for other, value in choices.items() if other != part})
    return SentencePart(words, without, say(lang, "quick-change", phrase=words))


def _question(choices: Choices, part: str, lang: Lang) -> QuickQuestionView:
    def option(value: str) -> Link:
        made = {**choices, part: value}
        words = say(lang, f"quick-pick-{value}") if part == "does" else phrase(made, part, lang)
        return Link(
            capitalised(words).rstrip(","),
            _address_of(made),
            symbol=_SYMBOLS[value] if part in ("what", "does") else None,
            detail=_turn_detail(Dispute(**made), lang) if part == "turn" else None,
        )

    progress = say(lang, "quick-progress", number=PARTS.index(part) + 1, count=len(PARTS))
    title = say(lang, f"quick-ask-{part}", does=choices.get("does", ""))
    offered = [option(value) for value in options(choices, part)]
    return QuickQuestionView(PartAsked(part, progress, title, offered), announcement=title)


def _turn_detail(dispute: Dispute, lang: Lang) -> str | None:
    """What else the choice of turn commits the judge to."""
    if dispute.turn == "other" and "any_time" in options(dispute.choices, "turn"):
        return say(lang, "quick-turn_silent")
    opening = staged(dispute, replace(starter_setup(), board=SMALL_BOARD)).steps[0]
    if goes_off_by_itself(dispute) and dispute.does != "fire":
        return say(lang, "quick-lands-move" if "move" in opening else "quick-lands-use")
    if dispute.what == "lifo" and "attack" in opening:
        return say(lang, f"quick-role-{dispute.turn}")
    return None


@lru_cache(maxsize=512)
def _verdict(club: Club, dispute: Dispute, lang: Lang) -> QuickVerdictView:
    ruling = rule_on(club, dispute)
    disputed = ruling.disputed
    answer = _answer(ruling, lang)
    ruled = [event for event in disputed.events if event.ruling]
    if disputed.verdict is Verdict.REFUSED:
        spotlight = spotlight_on_refusal(disputed.attempts[0].action, ruled[0])
    else:
        spotlight = spotlight_on(disputed.events)
    bench = href(page="bench", s=pack({"scenario": ruling.scenario}))
    lead, certainty = steps_lead(club, ruling.steps[-1:], lang), _certainty(club, ruling, lang)
    spoken = [f"{answer.stamp.label}.", answer.result, *answer.remarks]
    return QuickVerdictView(
        at_club=lead,
        answer=answer,
        announcement=" ".join([lead.spoken, *spoken] if lead else spoken),
        rulings=[event_view(club, event, lang) for event in ruled],
        # What our own options would answer says nothing of the club's words.
        certainty=replace(certainty, stakes=None) if lead else certainty,
        supposed=_supposed(ruling, lang),
        story=[line for step in ruling.steps for line in _story(club, step, lang)],
        table=table_view(club, disputed.after, lang, spotlight),
        bench=Link(say(lang, "quick-open_bench"), bench),
        again=Link(say(lang, "quick-again"), href(page=Quick.name)),
    )


def _stamp(succeeds: bool, lang: Lang) -> Stamp:
    look = Verdict.ALLOWED if succeeds else Verdict.REFUSED
    return Stamp(look, say(lang, "quick-yes" if succeeds else "quick-no"))


def _answer(ruling: QuickRuling, lang: Lang) -> QuickAnswer:
    """Yes or no to the sentence as it was asked, and only then what became of the attempt."""
    dispute, disputed, target = ruling.dispute, ruling.disputed, ruling.target
    remarks = []
    if disputed.verdict is Verdict.REFUSED:
        remarks.append(say(lang, "quick-refused"))
    elif disputed.verdict is Verdict.BURNED:
        remarks.append(say(lang, "quick-burned", cards=ruling.burned))
    elif not ruling.succeeds and not goes_off_by_itself(dispute):
        remarks.append(say(lang, "quick-in_vain", what=dispute.what))
    fate = None
    if target is not None:
        place = whereabouts(disputed.after, target)
        fate = say(lang, "quick-fate", card=target, side=target.owner, place=place)
    deed = dispute.does.partition("_")[0]
    return QuickAnswer(
        stamp=_stamp(ruling.succeeds, lang),
        result=say(lang, f"quick-result-{deed}", done=int(ruling.succeeds)),
        remarks=remarks,
        fate=fate,
    )


def _certainty(club: Club, ruling: QuickRuling, lang: Lang) -> CertaintyView:
    """The same as on the bench. Each column is stamped with its answer, since "allowed" would
    read as a yes."""

    def restamp(column: Column, played: PlayedStep) -> Column:
        if (answer := ruling.answer_in(played)) is None:
            return column
        told = [sentence for move in column.moves for sentence in move.told]
        return replace(column, moves=[ComparedMove(None, _stamp(answer, lang), told)])

    last = ruling.steps[-1]
    certainty = certainty_of(last)
    view = certainty_view(club, last, certainty, lang, restamp=restamp)
    bearing, _ = bearing_on_the_move(last, certainty)
    answers = [
        a for each in bearing.alternatives if (a := ruling.answer_in(each.played)) is not None
    ]
    if not answers:
        return view
    holds = all(answer == ruling.succeeds for answer in answers)
    return replace(view, stakes=say(lang, "quick-same_answer" if holds else "quick-other_answer"))


def _supposed(ruling: QuickRuling, lang: Lang) -> list[Supposed]:
    start = ruling.steps[0].before
    squares = [
        Supposed(
            symbol=_SYMBOLS["square"],
            name=say(lang, "quick-square_named", square=square),
            wording=write_wording([ability], lang),
        )
        for square, ability in start.setup.board.special
        if square in ruling.supposed_squares
    ]
    cards = [
        Supposed(
            symbol=side.value,
            name=card.name[lang],
            wording=write_wording(card.abilities, lang),
        )
        for side in Side
        for card in start.cards_of(side)
        if card.abilities and card not in start.army(side).deck
    ]
    return cards + squares


def _story(club: Club, step: PlayedStep, lang: Lang) -> list[EventView]:
    """The engine announces what goes ahead. What is stopped at once has to be told here."""
    lines = []
    for attempt in step.attempts:
        if attempt.verdict in (Verdict.REFUSED, Verdict.BURNED):
            lines.append(EventView([describe(attempt.action, attempt.before, lang)], None))
        lines += [event_view(club, event, lang) for event in attempt.events]
    return lines
