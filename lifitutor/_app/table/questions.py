"""What a card asks in the middle of its effect, in the words of the card itself."""

from lifitutor import actions as do
from lifitutor._app.common.text import name_of
from lifitutor._app.table.cards import wording_of
from lifitutor._engine.asking import option_words
from lifitutor._game.abilities import Ability, Effect, Timing
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    AskOption,
    AskSquare,
    AskTarget,
    DeedSort,
    Prompt,
    Question,
    Window,
)
from lifitutor._words import Lang, capitalised, say
from lifitutor.actions import Action


def _wording(effects: tuple[Effect, ...], lang: Lang) -> str:
    return wording_of((Ability(effects),), lang).rstrip(".")


def wording_used(action: Action, lang: Lang) -> str | None:
    """Of the card that is played, or of the one power that is used."""
    if isinstance(action, do.UsePower) and action.ability is not None:
        return wording_of(action.card.abilities[action.ability :][:1], lang)
    return wording_of(action.card.abilities, lang) if isinstance(action, do.Activate) else None


def effect_in_question(question: Question | None, lang: Lang) -> str | None:
    """The part of its card that the question is about. None where the question says it all."""
    ability = question.deed.ability if isinstance(question, Prompt) else None
    if ability and ability.timing is Timing.INSTEAD:  # nothing else has told of the danger yet
        return wording_of((ability,), lang).rstrip(".")
    if isinstance(question, Prompt) and question.topic == "may":  # with what comes of a yes or a no
        return _wording(question.deed.effects[question.deed.step :], lang)
    if isinstance(question, Prompt) and question.topic not in ("branch", "order"):
        return _wording((question.deed.printed,), lang)
    if isinstance(question, AskTarget | AskSquare) and question.index is not None:
        return _wording((question.deed.effects[question.index],), lang)
    return None


def branch_chosen(question: Question | None, answer: Action, lang: Lang) -> str | None:
    if not (isinstance(question, AskOption) and isinstance(answer, do.ChooseOption)):
        return None
    if question.topic != "branch":
        return None
    return _wording(question.deed.printed.branches[int(answer.option) - 1], lang)


def answer_label(question: Question | None, answer: Action, lang: Lang) -> str | None:
    """For an option or a face that an effect leaves to a player; None for any other move."""
    if not isinstance(question, Prompt):
        return None
    if isinstance(answer, do.ChooseFace):
        return name_of(answer.face, lang)
    if not isinstance(answer, do.ChooseOption):
        return None
    option = say(lang, "ui-name", thing=option_words(question.topic, answer.option))
    return branch_chosen(question, answer, lang) or capitalised(option)


def faces_the_coin(state: State, side: Side) -> bool:
    """Whether to let one's own throw stand is to leave a Skip Turn to the coin."""
    asked = state.question
    is_own_throw = isinstance(asked, Window) and asked.deed.sort is DeedSort.THROW
    return is_own_throw and state.turn is side and Face.SKIP_TURN in state.so_far.faces
