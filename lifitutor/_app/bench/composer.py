"""Trying anything, legal or not: who, when, what, and then what that action takes."""

from functools import partial
from typing import Any

from lifitutor._app.bench.attempt_fields import Form
from lifitutor._app.bench.attempts import CHOICE, NEW_ACTION, Attempt
from lifitutor._app.bench.desk import Desk, Group, Menu, Option, words
from lifitutor._app.bench.library import card_groups, side_switch
from lifitutor._engine import battle_count
from lifitutor._engine.log import name_of as name_of_deed
from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Design
from lifitutor._game.tasks import AskDice, DeedSort
from lifitutor._game.values import replace
from lifitutor._judge import editing, moves
from lifitutor._scenario.naming import name_of
from lifitutor._scenario.schema import NO_MOVE
from lifitutor._words import Lang, say

_ACTIONS = (
    "play",
    "power",
    "summon",
    "move",
    "attack",
    "use",
    "throw",
    "end_turn",
    "mix",
    "register",
)
_ANSWERS = {DeedSort.BATTLE: ("use", "aggression"), DeedSort.THROW: ("reroll",)}


def compose(desk: Desk, attempt: Attempt) -> Desk:
    return desk.opening(partial(_menu, attempt))


def _menu(attempt: Attempt, desk: Desk, lang: Lang) -> Menu:
    def switched(**changes: Any) -> Desk:
        return compose(desk, replace(attempt, move=NO_MOVE, **changes))

    library = partial(desk.opening, partial(_library, attempt))
    form = Form(attempt, attempt.state_in(desk), partial(compose, desk), library, lang)
    groups = form.groups()
    if attempt.moment != CHOICE:
        every = _verbs(attempt, desk)
        verbs = [
            Option(words(lang, f"do-{v}"), partial(switched, verb=v), chosen=v == attempt.verb)
            for v in every
        ]
        if attempt.verb and every is _ACTIONS:  # too many to leave room for what the action takes
            another = Option(words(lang, "do-another"), partial(switched, verb=""))
            verbs = [*(option for option in verbs if option.chosen), another]
        groups[:0] = [
            Group(None, side_switch(attempt.by, lambda side: switched(by=side), lang)),
            Group(words(lang, "when"), _moments(attempt, desk, lang)),
            Group(words(lang, "what"), verbs),
        ]
    ready = form.attempt if form.complete else None
    submit = Option(words(lang, "try-it"), partial(ready.made, desk) if ready else None)
    return Menu(f"compose-{desk.situation.checksum}", _title(attempt, desk, lang), groups, submit)


def _title(attempt: Attempt, desk: Desk, lang: Lang) -> str:
    if attempt.moment != CHOICE:
        return words(lang, "compose")
    if attempt.verb == "roll":
        state = desk.played.state
        in_battle = sum(battle_count.formula(state).dice)
        count = state.question.count if isinstance(state.question, AskDice) else in_battle
        return words(lang, "compose-dice", count=count)
    if attempt.verb == "throw":
        return words(lang, "compose-lifi")
    return words(lang, "compose-choice", side=attempt.by)


def _verbs(attempt: Attempt, desk: Desk) -> tuple[str, ...]:
    if attempt.moment == NEW_ACTION:
        return _ACTIONS
    pending = attempt.state_in(desk).announced
    return ("play", "power", *(_ANSWERS.get(pending[0].sort, ()) if pending else ()))


def _moments(attempt: Attempt, desk: Desk, lang: Lang) -> list[Option]:
    labels: dict[str, int] = {}
    if not desk.played.state.question:
        labels[words(lang, "as-new-action")] = NEW_ACTION
    for opening in moves.openings(desk.played):
        what = name_of_deed(opening.deed)
        labels.setdefault(say(lang, "bench-in-answer", what=what), opening.index)
    keeps = attempt.verb in ("play", "power")
    moved = attempt if keeps else replace(attempt, verb="", move=NO_MOVE)
    return [
        Option(label, partial(compose, desk, replace(moved, moment=m)), chosen=m == attempt.moment)
        for label, m in labels.items()
        if len(labels) > 1
    ]


def _library(attempt: Attempt, desk: Desk, lang: Lang) -> Menu:
    """A card that the player does not have yet joins their starting hand."""
    summoning = attempt.verb == "summon"
    owned = {card.id for card in desk.played.scenario.start.cards_of(attempt.by)}

    def fits(design: Design) -> bool:
        return design.id not in owned and (design.kind is Kind.PROPHECY) != summoning

    def picked(desk: Desk, card_id: str) -> Desk:
        desk = desk.edited(editing.put(desk.club, desk.situation, attempt.by, card_id, "hand"))
        state = attempt.state_in(desk)
        named = name_of(state.card(attempt.by, card_id), state)
        return compose(desk, replace(attempt, move=NO_MOVE).having(attempt.verb, named))

    like = "mercenary" if summoning else "prophecy"
    groups = card_groups(desk, lang, attempt.by, fits, picked, like)
    return Menu("library", words(lang, "joins-hand", side=attempt.by), groups)
