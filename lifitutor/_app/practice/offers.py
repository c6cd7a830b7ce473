"""The buttons under the table: a question, a short list of moves, and the main button."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from lifitutor import actions as do
from lifitutor._app.practice import moves
from lifitutor._app.practice.moves import words
from lifitutor._app.practice.session import Session
from lifitutor._app.table import prompts
from lifitutor._app.table.cards import emblem_of, facts_of
from lifitutor._app.table.picker import Group, Menu, Option
from lifitutor._app.table.questions import faces_the_coin, wording_used
from lifitutor._game.cards import Card
from lifitutor._game.events import Verdict
from lifitutor._game.state import State
from lifitutor._game.tasks import Prompt
from lifitutor._game.values import replace
from lifitutor._play.match import LEARNER, declarations, is_optional
from lifitutor._words import Lang
from lifitutor.actions import Action

Offer = Option[Session]


class Offers(NamedTuple):
    prompt: str | None
    main: Offer
    others: Sequence[Offer] = ()
    end_turn: Offer | None = None


def offers_for(session: Session, moment: int, lang: Lang) -> Menu[Session]:
    """Its title is what the learner is asked, if anything."""
    prompt, main, others, end_turn = _offers(session, lang)
    groups = [Group(None, others), Group(None, [end_turn] if end_turn else [])]
    return Menu(f"moves-{moment}", prompt or "", groups, replace(main, symbol=None))


def end_turn_key(offers: Menu[Session]) -> str | None:
    """The button that ends the turn, when that is allowed but is not the main one."""
    return offers.buttons()[-1].key if offers.groups[-1].options else None


def _offers(session: Session, lang: Lang) -> Offers:
    view, caution = session.match.view, session.caution
    back = partial(session.at, session.match)
    if caution and caution.verdict is Verdict.BURNED:
        burn = partial(session.trying, caution.action)
        anyway = Offer(words(lang, "burn-anyway"), burn, symbol="burned")
        return Offers(None, Offer(words(lang, "think-again"), back), [anyway])
    if caution:
        return Offers(None, Offer(words(lang, "understood"), back))
    if session.note:
        return Offers(None, Offer(words(lang, "understood"), session.onward))
    if prompts.asks_for_cards(view):
        return _choosing_cards(session, view, lang)
    if session.picked and not isinstance(view.question, Prompt):
        return _for_card(session, view, session.picked[0], lang)
    if is_optional(view) or not session.waits:
        return _passing(session, view, lang)
    return _own_move(session, view, lang)


def _trying(session: Session, view: State, action: Action, lang: Lang) -> Offer:
    label, act = moves.name_of_move(action, view, lang), partial(session.trying, action)
    match action:
        case do.Summon(card=card, square=None):
            # The square is still to be chosen.
            return Offer(label, partial(session.picking, card), symbol=emblem_of(card))
        case do.Activate(card=card):
            return Offer(label, act, wording_used(action, lang), emblem_of(card))
        case do.Move(card=card):
            origin = view.square_of(card)
            return Offer(label, act, words(lang, "from-square", square=origin), emblem_of(card))
        case do.ChooseFace(face=face):
            return Offer(label, act, symbol=face.value)
        case do.Attack():
            return Offer(label, act, symbol="sword")
        case do.UseLifo(face=f) | do.Reroll(face=f) | do.CopyFace(face=f) | do.MultiplyFace(face=f):
            return Offer(label, act, symbol=f.value)
    return Offer(label, act)


def _choosing_cards(session: Session, view: State, lang: Lang) -> Offers:
    picked, choice = session.picked, prompts.cards_to_choose(view)

    def offer(card: Card) -> Offer:
        place = f"{picked.index(card) + 1}. " if choice.ordered and card in picked else ""
        # The table shows a card in a pile only as a count.
        piled = not (view.has_in_play(card) or card in view.army(LEARNER).hand)
        return Offer(
            place + card.name[lang],
            partial(session.picking, card),
            facts_of(card, lang) if piled else None,
            side=card.owner,
            chosen=card in picked,
        )

    if choice.ordered and len(picked) < choice.most:
        main = Offer(words(lang, "pick-order"), None)
    elif choice.least <= len(picked) <= choice.most:
        main = _trying(session, view, moves.answer_with(view, picked), lang)
    else:
        main = Offer(words(lang, "pick-cards", count=choice.most), None)
    return Offers(prompts.prompt(view, lang), main, [*map(offer, choice.cards)])


def _for_card(session: Session, view: State, card: Card, lang: Lang) -> Offers:
    tries = [
        Offer(
            moves.name_of_move(action, view, lang),
            partial(session.trying, action),
            wording_used(action, lang) if _is_one_of_several(action) else None,
        )
        for action in moves.tries_with(view, card)
    ]
    put_down = Offer(words(lang, "put-down"), partial(session.picking, card), symbol="previous")
    hint = words(lang, "or-a-square") if moves.takes_a_square(view, card) else None
    if not tries:
        return Offers(None, put_down)
    return Offers(hint, tries[0], [*tries[1:], put_down])


def _is_one_of_several(action: Action) -> bool:
    return isinstance(action, do.UsePower) and len(action.card.chosen_powers) > 1


def _passing(session: Session, view: State, lang: Lang) -> Offers:
    if not session.waits:
        tries = [_trying(session, view, action, lang) for action in moves.tries_in_battle(view)]
        return Offers(None, Offer(words(lang, "onward"), session.onward), tries)
    answers = dict.fromkeys(moves.short_list(view) + moves.tries_in_battle(view))
    others = [_trying(session, view, action, lang) for action in answers]
    if session.can_keep_quiet:
        others.append(Offer(words(lang, "keep-quiet"), session.keeping_quiet, symbol="last"))
    key = "go-on" if view.battle or view.turn is LEARNER else "let-go"
    key = "try-the-coin" if faces_the_coin(view, LEARNER) else key
    return Offers(prompts.prompt(view, lang), Offer(words(lang, key), session.onward), others)


def _own_move(session: Session, view: State, lang: Lang) -> Offers:
    said = [_trying(session, view, action, lang) for action in declarations(view)]
    if said and view.question:
        return Offers(prompts.prompt(view, lang), Offer(words(lang, "pick-winner"), None), said)
    listed = moves.short_list(view)
    main = _next_step(view, listed)
    rest = {action: _trying(session, view, action, lang) for action in listed if action is not main}
    end_turn = rest.pop(do.EndTurn(LEARNER), None)
    others = [*rest.values(), *said]
    if main is None:
        wanted = "mercenary" if isinstance(listed[0], do.Summon) else "move"
        wanted = "answer" if isinstance(view.question, Prompt) else wanted
        waiting = Offer(words(lang, f"pick-{wanted}"), None)
        return Offers(prompts.prompt(view, lang), waiting, others, end_turn)
    return Offers(prompts.prompt(view, lang), _trying(session, view, main, lang), others, end_turn)


def _next_step(view: State, listed: list[Action]) -> Action | None:
    """What takes the turn to its next phase (rule 9). Ending it is never the main button while
    that would skip a move, a battle or the summoning of a first mercenary."""
    for sort in (do.Throw, do.RollDice, do.Move):
        if found := [action for action in listed if isinstance(action, sort)]:
            return found[0] if len(found) == 1 else None
    if view.question or any(isinstance(action, do.Summon | do.Attack) for action in listed):
        return None
    return listed[-1]
