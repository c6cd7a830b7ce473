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
from lifitutor._game.tasks import Deed, Prompt
from lifitutor._words import Lang, Message, capitalised, say
from lifitutor.actions import Action

_AS_ANSWERS: dict[type, str] = {do.ChooseFace: "action-face", do.Toss: "action-coin"}
_ANNOUNCEMENTS = ("card-played", "card-power-announced")
_OF_BOTH_COPIES = "pile-shared-"
_BOOKKEEPING = frozenset(
    {"card-spent", "throw-done", "throw-nothing-recorded", "turn-on-to-battle", "turn-on-to-end"}
    | {"upkeep-chip-lost", "effect-upkeep-counted", "holding-turn-counted"}
)


def is_bookkeeping(event: Event) -> bool:
    """The table shows it and nobody would dispute it, so it is told only on request."""
    return event.key in _BOOKKEEPING and not event.ruling


def tell(event: Event, lang: Lang) -> str:
    """What happened, as a sentence about these cards."""
    key, args = event.key, event.args
    if key in _ANNOUNCEMENTS:
        latest = next(iter(event.state.announced), None)
        if latest and _is_answered(latest, args["side"], args["card"]):
            key, args = f"{key}-answer", {**args, "what": name_of(latest)}
    return _sentence(key, args, event.state, lang)


def _is_answered(deed: Deed, side: Side, card: Card) -> bool:
    """A card that helps its player's own deed along does not answer it."""
    return not deed.happenings and (deed.by is not side or card.annuls)


def describe(action: Action, state: State, lang: Lang) -> str:
    """What is being attempted, such as "Red plays Bolt on Ogre"."""
    args = {**asdict(action), "side": action.by, "place": getattr(action, "square", None) or 0}
    details = [_sentence(d.key, d.args, state, lang, capital=False) for d in _details(action)]
    if isinstance(action, do.DeclareWinner):
        args["tie"] = int(action.winner is None)
    if isinstance(action, do.ChooseDraw):
        args["suits"] = tuple(dict.fromkeys(action.suits))
    key = f"action-{type(action).__name__}"
    if isinstance(action, do.Activate) and not action.face:
        for deed in state.announced:
            if deed.serial == action.against and _is_answered(deed, action.by, action.card):
                key, args["what"] = f"{key}-answer", name_of(deed)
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


def _details(action: Action) -> list[Message]:
    if isinstance(action, do.UseLifo) and action.target:
        return [Message("action-detail-targets", {"targets": action.target})]
    if not isinstance(action, do.Activate):
        return []
    details = []
    if aimed := (*action.targets, *([action.face] if action.face else [])):
        details.append(Message("action-detail-targets", {"targets": aimed}))
    if action.square is not None:
        details.append(Message("action-detail-square", {"square": action.square}))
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
    if not key.startswith(_OF_BOTH_COPIES):
        args = {name: _unambiguous(value, state) for name, value in args.items()}
    text = say(lang, key, **args)
    return capitalised(text) if capital else text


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
