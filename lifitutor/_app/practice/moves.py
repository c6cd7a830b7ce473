"""The moves that the learner is offered or may try, and their names. All of it from their view."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict

from lifitutor import actions as do
from lifitutor._app.table.prompts import asks_for_cards
from lifitutor._app.table.questions import answer_label
from lifitutor._engine import allowances, legal_actions
from lifitutor._engine.fighters import possible_battles
from lifitutor._engine.legal import against_cards_in_play
from lifitutor._engine.summon_places import places
from lifitutor._engine.summon_terms import further_places
from lifitutor._engine.traps import is_trap
from lifitutor._game.abilities import Kind, Suit
from lifitutor._game.cards import Card
from lifitutor._game.lifi import Face
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    AskCards,
    AskDiscard,
    AskPlace,
    AskSacrifice,
    AskSquare,
    AskSwap,
    Window,
)
from lifitutor._play.match import LEARNER, answers_in_point, is_optional
from lifitutor._words import Lang, Message, say
from lifitutor.actions import Action

_LISTED_FIRST = (do.Summon, do.Move, do.Attack)


def words(lang: Lang, key: str, /, **args: Any) -> str:
    return say(lang, f"practice-{key}", **args)


def short_list(view: State) -> list[Action]:
    """The legal moves worth listing. A summon is listed once, whatever the square."""
    if is_optional(view):
        return answers_in_point(view)
    legal = sorted(legal_actions(view, LEARNER), key=lambda a: not isinstance(a, _LISTED_FIRST))
    return [action for action in legal if _is_worth_listing(action)]


def _is_worth_listing(action: Action) -> bool:
    if isinstance(action, do.Activate) and isinstance(action.against, Card):
        return action.against.owner is not LEARNER
    return not (isinstance(action, do.Summon) and action.square)


def answer_with(view: State, cards: tuple[Card, ...]) -> Action:
    match view.question:
        case AskDiscard():
            return do.ChooseDiscard(LEARNER, cards)
        case AskSacrifice():
            return do.ChooseSacrifice(LEARNER, cards)
        case AskSwap():
            return do.ChooseSwap(LEARNER, cards[0])
    return do.ChooseTarget(LEARNER, cards)


def tries_with(view: State, card: Card) -> list[Action]:
    """What a player might think of doing with this card, legal or not."""
    if view.square_of(card) is not None:
        tries = _with_own(view, card) if card.owner is LEARNER else _against(view, card)
        lifi = view.army(LEARNER).lifi
        nudges = [Face.FORWARD, Face.BACK] if card.owner is LEARNER else [Face.BACK]
        return [*tries, *(do.UseLifo(LEARNER, face, card) for face in nudges if face in lifi)]
    powers: list[Action] = [
        do.UsePower(LEARNER, card, ability=index)
        for index in card.chosen_powers
        if card.owner is LEARNER and card.abilities[index].zone
    ]
    if card not in view.army(LEARNER).hand:
        return powers
    if card.kind is Kind.PROPHECY:
        play = do.Play(LEARNER, card)
        return [play, *filter(_is_worth_listing, against_cards_in_play(view, [play])), *powers]
    squares = dict.fromkeys(places(view, LEARNER) + further_places(view, card))
    return [*(do.Summon(LEARNER, card, square) for square in squares), *powers]


def _with_own(view: State, card: Card) -> Iterator[Action]:
    yield _moving(view, card)
    enemies = view.enemies_on(view.square_of(card) or 0, LEARNER)
    enemies += [enemy for own, enemy in possible_battles(view) if own == card]
    for enemy in dict.fromkeys(enemies):
        yield do.Attack(LEARNER, card, enemy)
    for index in card.chosen_powers:
        yield do.UsePower(LEARNER, card, ability=index)
    if card.aggression and view.battle:
        yield do.UseAggression(LEARNER, card)


def _moving(view: State, card: Card) -> Action:
    dice = () if view.so_far.moved and allowances.may_move_again(view) else view.so_far.dice
    return do.Move(LEARNER, card, dice) if dice else do.RollDice(LEARNER, ())


def _against(view: State, enemy: Card) -> Iterator[Action]:
    square, possible = view.square_of(enemy) or 0, possible_battles(view)
    own, board = [p for p in view.field if p.card.owner is LEARNER], view.setup.board
    distances = {placed.card: board.distance(placed.square, square) for placed in own}
    for card, distance in distances.items():
        if distance == min(distances.values()) or (card, enemy) in possible:
            yield do.Attack(LEARNER, card, enemy)


def tries_in_battle(view: State) -> list[Action]:
    """The battle lifi that the learner holds, so that a tower can refuse them (rule 7)."""
    battle, question = view.battle, view.question
    if battle is None or not isinstance(question, Window):
        return []
    face = Face.ATTACK if battle.attacker.owner is LEARNER else Face.DEFENCE
    return [do.UseLifo(LEARNER, face)] if face in view.army(LEARNER).lifi else []


def try_on_square(view: State, card: Card | None, square: int) -> Action:
    if card is None or isinstance(view.question, AskSquare | AskPlace):
        return do.ChooseSquare(LEARNER, square)
    if card.kind is Kind.PROPHECY:
        return do.Play(LEARNER, card, square=square)
    return do.Summon(LEARNER, card, square)


def takes_a_square(view: State, card: Card | None) -> bool:
    """Whether a tap on a square is a move, rather than a wish to read about it."""
    if isinstance(view.question, AskSquare | AskPlace):
        return True
    if card is None or asks_for_cards(view) or card not in view.army(LEARNER).hand:
        return False
    return card.kind is not Kind.PROPHECY or is_trap(card)


def name_of_move(action: Action, view: State, lang: Lang) -> str:
    if label := answer_label(view.question, action, lang):
        return label
    args: dict[str, Any] = {"square": None, **asdict(action)}
    key = type(action).__name__
    match action:
        case do.Summon(square=int(square)) | do.Play(square=int(square)):
            key += "-tower" if square in view.setup.board.towers else "-square"
        case do.Activate(against=Card()):
            key += "-against"
        case do.UseLifo(target=Card()):
            key += "-on"
        case do.DeclareWinner(winner=winner):
            key += "-tie" if winner is None else "-battle" if view.question else "-game"
        case do.Move(card=card, dice=dice):
            args["count"] = allowances.steps(view, card, dice)
        case do.RollDice() if view.so_far.moved:
            key += "-again"
        case do.ChooseTarget(cards=cards):
            key += _picking(view, cards)
        case do.ChooseDraw(suits=suits):
            args["cards"] = tuple(
                Message(f"practice-unseen-{suit}", {"count": suits.count(suit)})
                for suit in Suit
                if suit in suits
            )
    return words(lang, f"do-{key}", **args)


def _picking(view: State, cards: tuple[Card, ...]) -> str:
    if not cards:
        return "-none"
    return "-order" if isinstance(view.question, AskCards) and view.question.ordered else ""
