"""What the players may do now: the open choice, answers to the last step, and the next action."""

from functools import partial
from itertools import islice

from lifitutor import actions as do
from lifitutor._app.bench.attempts import NEW_ACTION, Attempt
from lifitutor._app.bench.choices import choice_group
from lifitutor._app.bench.composer import compose
from lifitutor._app.bench.desk import Desk, Group, Menu, Option, words
from lifitutor._app.table.questions import wording_used
from lifitutor._engine import legal_actions, winning
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._judge import moves
from lifitutor._scenario.narration import describe
from lifitutor._scenario.writing import entry_for
from lifitutor._words import Lang
from lifitutor.actions import Action

_MOST_OFFERS = 150  # any other move can still be composed


def _option(desk: Desk, action: Action, state: State, moment: int, lang: Lang) -> Option:
    """An action that needs dice or faces opens the composer, where they are picked or rolled."""
    side = action.by
    if isinstance(action, do.Throw | do.RollDice | do.Reroll):
        verb = {do.Throw: "throw", do.RollDice: "move", do.Reroll: "reroll"}[type(action)]
        label = words(lang, f"offer-{verb}", side=side)
        return Option(label, partial(compose, desk, Attempt(side, moment, verb)), side=side)
    detail = wording_used(action, lang)
    if moment != NEW_ACTION and (before := _while_in_hand(desk, action, state, lang)):
        detail = f"{before} {detail}" if detail else before
    act = partial(Attempt(side, moment, "", entry_for(action, state, side)).made, desk)
    return Option(describe(action, state, lang), act, detail, side=side)


def _while_in_hand(desk: Desk, action: Action, then: State, lang: Lang) -> str | None:
    """The table shows the step played to its end, by when the card may have left the hand."""
    if not isinstance(action, do.Activate) or action.card not in then.army(action.by).hand:
        return None
    if action.card in desk.played.state.army(action.by).hand:
        return None
    discards = (e for e in desk.played.steps[-1].events if e.key.startswith("pile-discarded"))
    discarded = any(action.card in event.args.get("cards", ()) for event in discards)
    return words(lang, "before-discard" if discarded else "before-leaving-hand")


def answers_group(desk: Desk, lang: Lang, *, with_others: bool) -> Group:
    options = [
        _option(desk, action, opening.state, opening.index, lang)
        for opening, action in moves.legal_answers(desk.played)[:_MOST_OFFERS]
    ]
    options = list({(o.label, o.detail): o for o in reversed(options)}.values())[::-1]
    if with_others and (openings := moves.openings(desk.played)):
        attempt = Attempt(openings[0].deed.by.other, 0, "play")
        options.append(Option(words(lang, "other-answer"), partial(compose, desk, attempt)))
    return Group(words(lang, "answers"), options, "rows")


def actions_group(desk: Desk, lang: Lang) -> Group:
    state = desk.played.state
    if state.question or desk.played.faults:
        return Group(None)
    offered = (a for a in legal_actions(state) if not (isinstance(a, do.Summon) and a.square))
    options = [_option(desk, a, state, NEW_ACTION, lang) for a in islice(offered, _MOST_OFFERS)]
    if winning.is_declared(state) and not state.over:
        wins = [do.DeclareWinner(state.turn, side) for side in Side]
        options += [_option(desk, action, state, NEW_ACTION, lang) for action in wins]
    anything = partial(compose, desk, Attempt(state.turn, NEW_ACTION, ""))
    options.append(Option(words(lang, "anything"), anything, words(lang, "anything-hint")))
    return Group(
        words(lang, "next-action" if desk.played.steps else "first-action"), options, "rows"
    )


def offers_menu(desk: Desk, lang: Lang) -> Menu:
    groups = [
        choice_group(desk, lang),
        answers_group(desk, lang, with_others=True),
        actions_group(desk, lang),
    ]
    return Menu(f"offers-{desk.situation.checksum}", words(lang, "try"), groups)
