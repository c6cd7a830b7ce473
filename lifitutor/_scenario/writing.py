"""Writes the engine's actions as a scenario's steps and entries."""

from typing import Any

from lifitutor import actions as do
from lifitutor._game.cards import Card
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import DeedSort
from lifitutor._scenario.naming import name_of
from lifitutor.actions import Action


def entry_for(action: Action, state: State, active: Side) -> dict[str, Any]:
    """The step or entry that means this action at this moment, in a turn of `active`."""
    keys = {key: _plain(value, state) for key, value in _keys(action, state).items()}
    given = {key: value for key, value in keys.items() if value is not None}
    return (
        given
        if action.by is active or isinstance(action, do.Pass)
        else {"by": action.by.value, **given}
    )


def _plain(value: object, state: State) -> Any:
    if isinstance(value, Card):
        return name_of(value, state)
    if isinstance(value, tuple):
        return [_plain(item, state) for item in value]
    return str(value) if isinstance(value, str) else value


def _one_or_many(items: tuple[object, ...]) -> object:
    return items[0] if len(items) == 1 else items or None


def _keys(action: Action, state: State) -> dict[str, object]:
    match action:
        case do.Activate():
            return _activation_keys(action, state)
        case do.Throw():
            return {"throw": action.faces}
        case do.Summon():
            return {"summon": action.card, "square": action.square, "pay": action.pay}
        case do.DeclareWinner():
            return {"winner": action.winner or "nobody"}
        case do.RollDice():
            return {"roll": action.dice}
        case do.Move():
            return {"move": action.card, "dice": action.dice}
        case do.UseLifo():
            return {"use": action.face, "target": action.target}
        case do.Attack():
            return {"attack": action.defender, "with": action.attacker}
        case do.UseAggression():
            return {"aggression": action.card}
        case do.EndTurn():
            return {"end_turn": True}
        case do.Mix():
            return {"mix": action.piles}
        case do.Register():
            return {"register": tuple(card.id for card in action.cards)}
        case do.Reroll():
            return {"reroll": action.face, "result": action.result}
        case do.Toss():
            return {"toss": "won" if action.won else "lost"}
        case do.CopyFace():
            return {"copy": action.face}
        case do.MultiplyFace():
            return {"multiply": action.face}
        case do.ChooseDraw():
            return {"draw": action.suits}
        case do.ChooseSwap():
            return {"swap": action.card}
        case do.ChooseDiscard():
            return {"discard": action.cards}
        case do.ChooseSacrifice():
            return {"sacrifice": action.cards}
        case do.ChooseTarget():
            return {"target": _one_or_many(action.cards), "square": action.square}
        case do.ChooseFace():
            return {"target": action.face}
        case do.ChooseSquare():
            return {"square": action.square}
        case do.Occupy():
            return {"occupy": action.stay}
    return {"pass": True}


def aim_of(action: do.Activate, state: State) -> str | None:
    """What `against` has to say for this answer to keep its aim."""
    if isinstance(action.against, Card):
        return name_of(action.against, state)
    for deed in state.announced:
        if deed.serial == action.against:
            card = deed.card
            # A prophecy's "power" is one of its firings, which is not the card in play.
            fires = deed.sort is DeedSort.POWER and card is not None and card.is_prophecy
            by_card = deed.sort in (DeedSort.PROPHECY, DeedSort.POWER, DeedSort.SUMMON)
            return name_of(card, state) if card and by_card and not fires else deed.sort.value
    return None


def _activation_keys(action: do.Activate, state: State) -> dict[str, object]:
    keys: dict[str, object] = {
        "play" if isinstance(action, do.Play) else "power": action.card,
        "target": _one_or_many((*action.targets, *([action.face] if action.face else []))),
        "square": action.square,
        "pay": action.pay,
        "against": aim_of(action, state),
    }
    if isinstance(action, do.Play):
        keys["hidden"] = action.hidden or None
    elif isinstance(action, do.UsePower) and action.ability is not None:
        keys["ability"] = action.ability + 1 if len(action.card.abilities) > 1 else None
    return keys
