"""What the learner is being asked, in a practice game or on the way to a goal."""

from itertools import islice
from typing import Any, NamedTuple

from lifitutor._app.table.picker import cards_in
from lifitutor._app.table.questions import effect_in_question, faces_the_coin
from lifitutor._engine import possible_answers, targets
from lifitutor._engine.declaring import effect_asked
from lifitutor._engine.log import source_of
from lifitutor._game.abilities import looks_around
from lifitutor._game.cards import Card
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    AskCards,
    AskDiscard,
    AskDraw,
    AskFromGrave,
    AskMover,
    AskPlace,
    AskSacrifice,
    AskSquare,
    AskSwap,
    AskTarget,
    Prompt,
    Window,
)
from lifitutor._play.match import LEARNER, is_optional
from lifitutor._scenario.narration import ask
from lifitutor._words import Lang, Message, say

_ASKING_FOR_CARDS = (AskCards, AskDiscard, AskSacrifice, AskTarget, AskMover, AskFromGrave, AskSwap)
# The questions of an effect that the practice game has its own words for.
_OWN_TOPICS = (
    *("may", "step_in", "branch", "number", "suit", "side", "die", "order"),
    *("own_lifo", "enemy_lifo", "thrown_lifo", "new_face", "gain"),
)
_MOST_ANSWERS = 500


def asks_for_cards(view: State) -> bool:
    return isinstance(view.question, _ASKING_FOR_CARDS)


class CardChoice(NamedTuple):
    cards: list[Card]
    least: int
    most: int
    ordered: bool = False


def cards_to_choose(view: State) -> CardChoice:
    """The cards that figure in some answer to the open question, and how many one may hold."""
    if isinstance(asked := view.question, AskCards):
        return CardChoice(list(asked.cards), asked.least, asked.most, asked.ordered)
    answers = [cards_in(answer) for answer in islice(possible_answers(view), _MOST_ANSWERS)]
    cards = list(dict.fromkeys(card for cards in answers for card in cards))
    if isinstance(asked, AskTarget):
        effect = effect_asked(asked)
        among = targets.candidates(view, asked.deed, effect)
        cards = cards if len(answers) < _MOST_ANSWERS else among
        return CardChoice(cards, *targets.bounds(effect, len(among)))
    return CardChoice(cards, min(map(len, answers)), max(map(len, answers)))


def prompt(view: State, lang: Lang) -> str:
    """What the learner is being asked."""
    question = view.question
    if faces_the_coin(view, LEARNER):
        return say(lang, "practice-ask-coin")
    if is_optional(view):
        own = isinstance(question, Window) and question.by is LEARNER
        sort = question.deed.sort if isinstance(question, Window) else "before"
        return say(lang, "practice-ask-answer", sort=str(sort), own=int(own))
    if question is None:
        rolled = view.so_far.dice and not view.so_far.moved
        return say(lang, "practice-ask-mover" if rolled else f"practice-ask-{view.phase}")
    if isinstance(question, Prompt) or _is_more_than_a_target(view):
        return _asked_by_a_card(view, lang)
    args: dict[str, Any] = {}
    if isinstance(question, AskTarget | AskSquare):
        args["source"] = source_of(question.deed)
    if asks_for_cards(view):
        args["count"] = cards_to_choose(view).most
    by_effect = isinstance(question, AskDraw) and question.by_effect
    return say(lang, f"practice-ask-{type(question).__name__}{'-effect' * by_effect}", **args)


def _is_more_than_a_target(view: State) -> bool:
    """Whether "choose a target" would leave it unclear what for, or how many."""
    asked = view.question
    return isinstance(asked, AskTarget) and any(map(looks_around, asked.deed.effects))


def _asked_by_a_card(view: State, lang: Lang) -> str:
    question = view.question
    assert isinstance(question, Prompt | AskTarget)
    if isinstance(question, Prompt) and question.topic in _OWN_TOPICS:
        request = say(lang, f"practice-ask-for-{question.topic}")
    elif isinstance(question, AskPlace):
        request = say(lang, "practice-ask-for-square")
    elif isinstance(question, Prompt) and not asks_for_cards(view):
        request = ask(question, view, lang)
    else:
        _, least, most, _ = cards_to_choose(view)
        request = say(
            lang,
            "practice-ask-for-cards" if least == most else "practice-ask-for-some-cards",
            count=most,
        )
    # A card says "you" to its own player.
    source, side = source_of(question.deed), question.deed.by
    if side is not LEARNER:
        source = Message("name-owned", {"card": source, "side": side})
    if quoted := effect_in_question(question, lang):
        return say(lang, "practice-ask-quoting", source=source, effect=quoted, request=request)
    return say(lang, "practice-ask-from", source=source, request=request)
