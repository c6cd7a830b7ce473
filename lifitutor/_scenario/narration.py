"""Says the engine's events and the players' actions in words."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict

from lifitutor import actions as do
from lifitutor._engine.asking import option_words
from lifitutor._engine.log import name_of, source_of
from lifitutor._game.cards import Card
from lifitutor._game.events import Event
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Prompt
from lifitutor._words import Lang, Message, say
from lifitutor.actions import Action

_AS_ANSWERS: dict[type, str] = {do.ChooseFace: "action-face", do.Toss: "action-coin"}


def tell(event: Event, lang: Lang) -> str:
    """What happened, as a sentence about these cards."""
    return _sentence(event.key, event.args, event.state, lang)


def describe(action: Action, state: State, lang: Lang) -> str:
    """What is being attempted, such as "Red plays Bolt on Ogre"."""
    args = {**asdict(action), "side": action.by, "place": getattr(action, "square", None) or 0}
    details = [
        _sentence(d.key, d.args, state, lang, capital=False) for d in _details(action, state)
    ]
    if isinstance(action, do.DeclareWinner):
        args["tie"] = int(action.winner is None)
    if isinstance(action, do.ChooseDraw):
        args["suits"] = tuple(dict.fromkeys(action.suits))
    key = f"action-{type(action).__name__}"
    if isinstance(action, do.ChooseTarget) and not action.cards:
        key = "action-no-card"
    if isinstance(prompt := state.question, Prompt):
        key = _AS_ANSWERS.get(type(action), key)
        if isinstance(action, do.ChooseOption):
            args["option"] = option_words(prompt.topic, action.option)
        elif isinstance(action, do.Shuffle) and prompt.topic == "random":
            key = "action-at-random"
    return _sentence(key, {**args, "details": "".join(details)}, state, lang)


def asked_for(prompt: Prompt) -> Message:
    """What an effect is waiting for."""
    return Message(f"prompt-{prompt.topic}", {"side": prompt.by, "source": source_of(prompt.deed)})


def ask(prompt: Prompt, state: State, lang: Lang) -> str:
    question = asked_for(prompt)
    return _sentence(question.key, question.args, state, lang)


def _details(action: Action, state: State) -> list[Message]:
    if isinstance(action, do.UseLifo) and action.target:
        return [Message("action-detail-targets", {"targets": action.target})]
    if not isinstance(action, do.Activate):
        return []
    details = []
    if aimed := (*action.targets, *([action.face] if action.face else [])):
        details.append(Message("action-detail-targets", {"targets": aimed}))
    if action.square is not None:
        details.append(Message("action-detail-square", {"square": action.square}))
    for deed in state.announced:
        if deed.serial == action.against and not (action.face or deed.happenings):
            details.append(Message("action-detail-against", {"what": name_of(deed)}))
    if isinstance(action.against, Card):
        details.append(Message("action-detail-against-card", {"card": action.against}))
    if action.pay:
        details.append(Message("action-detail-pay", {"cards": action.pay}))
    if isinstance(action, do.Play) and action.hidden:
        details.append(Message("action-detail-hidden"))
    return details


def _sentence(
    key: str, args: Mapping[str, Any], state: State, lang: Lang, capital: bool = True
) -> str:
    text = say(lang, key, **{name: _unambiguous(value, state) for name, value in args.items()})
    return text[:1].upper() + text[1:] if capital else text


def _unambiguous(value: Any, state: State) -> Any:
    """Where both players have a card of the same name, it is told with its owner."""
    if isinstance(value, tuple):
        return tuple(_unambiguous(item, state) for item in value)
    if isinstance(value, Message):
        return Message(value.key, {n: _unambiguous(v, state) for n, v in value.args.items()})
    if isinstance(value, Card) and any(
        other.name == value.name and other.home.owner is not value.home.owner
        for side in Side
        for other in state.cards_of(side)
    ):
        return Message("name-owned", {"card": value, "side": value.home.owner})
    return value
