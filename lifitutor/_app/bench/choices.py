"""The answers to the question that the last step has left open."""

from functools import partial
from itertools import islice
from random import Random

from lifitutor import actions as do
from lifitutor._app.bench.attempts import CHOICE, Attempt
from lifitutor._app.bench.composer import compose
from lifitutor._app.bench.desk import Desk, Group, Option, words
from lifitutor._app.table.cards import facts_of
from lifitutor._app.table.questions import branch_chosen, effect_in_question
from lifitutor._engine import possible_answers
from lifitutor._engine.asking import CHANCE
from lifitutor._game.state import State
from lifitutor._game.tasks import AskCards, AskPlace, AskShuffle, Prompt, Question
from lifitutor._play.rolling import rolled
from lifitutor._scenario.narration import ask, describe
from lifitutor._scenario.runner import VERB_ASKED
from lifitutor._scenario.writing import entry_for
from lifitutor._words import Lang
from lifitutor.actions import Action

_MOST_CHOICES = 40
_MOST_SETS = 12  # of several cards each; more are better picked a card at a time
_ALL_LISTED = (do.Occupy, do.DeclareWinner, do.ChooseOption, do.Toss)


def choice_group(desk: Desk, lang: Lang) -> Group:
    state = desk.played.state
    if (question := state.question) is None:
        return Group(None)
    answers = _answers(state, question)
    effect = effect_in_question(question, lang) if _is_about_a_part(question) else None
    text = words(lang, "in-question", effect=effect) if effect else None
    if answers and isinstance(answers[0], do.ChooseSquare):
        squares = [
            Option(str(each.square), partial(_answered, desk, each))
            for each in answers
            if isinstance(each, do.ChooseSquare)
        ]
        title = words(lang, "must-choose-square", side=question.by)
        return Group(title, [*squares, _composed(desk, "other-choice", lang)], text=text)
    title = words(lang, "must-choose", side=question.by)
    if isinstance(question, Prompt):
        title = ask(question, state, lang).rstrip(".")
    return Group(title, _options(desk, question, answers, lang), "rows", text=text)


def _is_about_a_part(question: Question) -> bool:
    """Whether its card does more than one thing, or asks only once it is under way."""
    deed = getattr(question, "deed", None)
    return isinstance(question, Prompt) or (deed is not None and len(deed.effects) > 1)


def _answers(state: State, question: Question) -> list[Action]:
    if isinstance(question, AskShuffle):
        places = range(len(question.cards) if question.count == 1 else 0)
        orders = [(first, *(place for place in places if place != first)) for first in places]
        return [do.Shuffle(question.by, order) for order in orders[:_MOST_CHOICES]]
    if isinstance(question, AskPlace):
        return list(possible_answers(state))
    answers = list(islice(possible_answers(state), _MOST_CHOICES))
    if isinstance(question, AskCards) and question.most > 1 and len(answers) > _MOST_SETS:
        answers = []
    nothing = do.ChooseTarget(question.by, ())
    return answers + [nothing] * (nothing not in answers and nothing in possible_answers(state))


def _options(desk: Desk, question: Question, answers: list[Action], lang: Lang) -> list[Option]:
    """Dice and lifi open the composer, where they are picked or rolled."""
    sample = next(possible_answers(desk.played.state))
    if isinstance(sample, do.RollDice):
        key = "offer-dice" if isinstance(question, Prompt) else "offer-roll"
        return [_composed(desk, key, lang, "die")]
    if isinstance(sample, do.Throw):
        return [_composed(desk, "offer-lifi", lang, "die")]
    options = [_option(desk, question, answer, lang) for answer in answers]
    if isinstance(sample, do.Toss):
        options.append(
            Option(words(lang, "flip"), partial(_by_chance, desk, sample), symbol="coin")
        )
    elif isinstance(question, CHANCE):
        draw = partial(_by_chance, desk, sample)
        options.insert(0, Option(words(lang, "at-random"), draw, symbol="die"))
    if not isinstance(sample, _ALL_LISTED):
        options.append(_composed(desk, "other-choice" if answers else "pick-cards", lang))
    return options


def _option(desk: Desk, question: Question, answer: Action, lang: Lang) -> Option:
    label, detail = describe(answer, desk.played.state, lang), branch_chosen(question, answer, lang)
    if isinstance(question, AskShuffle) and isinstance(answer, do.Shuffle):
        card = question.cards[answer.order[0]]
        label = words(lang, "comes-out", card=card)
        return Option(label, partial(_answered, desk, answer), side=card.owner)
    if isinstance(question, AskCards) and isinstance(answer, do.ChooseTarget):
        detail = facts_of(answer.cards[0], lang) if len(answer.cards) == 1 else None
    return Option(label, partial(_answered, desk, answer), detail, side=answer.by)


def verb_asked(question: Question) -> str:
    """The key under which a scenario answers it."""
    at_random = isinstance(question, AskShuffle) and question.count
    return "target" if at_random else VERB_ASKED[type(question)]


def _composed(desk: Desk, key: str, lang: Lang, symbol: str | None = None) -> Option:
    question = desk.played.state.question
    assert question is not None
    attempt = Attempt(question.by, CHOICE, verb_asked(question))
    return Option(words(lang, key), partial(compose, desk, attempt), symbol=symbol)


def _answered(desk: Desk, answer: Action) -> Desk:
    return Attempt(answer.by, CHOICE, "", entry_for(answer, desk.played.state, answer.by)).made(
        desk
    )


def _by_chance(desk: Desk, sample: Action) -> Desk:
    return _answered(desk, rolled(sample, desk.played.state, Random()))
