"""Writes the engine's actions as a scenario's steps and entries."""

from lifitutor import actions as do
from lifitutor._engine.asking import NO, YES
from lifitutor._files.changing import changed
from lifitutor._game.cards import Card
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskCoin, AskShuffle, DeedSort
from lifitutor._scenario.naming import name_of
from lifitutor._scenario.schema import NO_MOVE, MoveSpec
from lifitutor.actions import Action


def entry_for(action: Action, state: State, active: Side) -> MoveSpec:
    """The step or entry that means this action at this moment, in a turn of `active`."""
    move = _move(action, state)
    return move if action.by is active or move.pass_ else changed(move, by=action.by)


def _names(cards: tuple[Card, ...], state: State) -> tuple[str, ...]:
    return tuple(name_of(card, state) for card in cards)


def _paid(action: do.Summon | do.Activate, state: State) -> tuple[str, ...] | None:
    return None if action.pay is None else _names(action.pay, state)


def _move(action: Action, state: State) -> MoveSpec:
    match action:
        case do.Activate():
            return _activation(action, state)
        case do.Throw():
            return changed(NO_MOVE, throw=action.faces)
        case do.Summon():
            card, pay = name_of(action.card, state), _paid(action, state)
            return changed(NO_MOVE, summon=card, square=action.square, pay=pay)
        case do.DeclareWinner():
            return changed(NO_MOVE, winner=str(action.winner or "nobody"))
        case do.RollDice():
            return changed(NO_MOVE, roll=action.dice)
        case do.Move():
            return changed(NO_MOVE, move=name_of(action.card, state), dice=action.dice)
        case do.UseLifo():
            target = (name_of(action.target, state),) if action.target else None
            return changed(NO_MOVE, use=action.face, target=target)
        case do.Attack():
            defender, attacker = _names((action.defender, action.attacker), state)
            return changed(NO_MOVE, attack=defender, with_=attacker)
        case do.UseAggression():
            return changed(NO_MOVE, aggression=name_of(action.card, state))
        case do.EndTurn():
            return changed(NO_MOVE, end_turn=True)
        case do.Mix():
            return changed(NO_MOVE, mix=action.piles)
        case do.Register():
            return changed(NO_MOVE, register_=tuple(card.id for card in action.cards))
        case do.Reroll():
            return changed(NO_MOVE, reroll=action.face, result=action.result)
        case do.Toss() if isinstance(state.question, AskCoin):
            return changed(NO_MOVE, toss="heads" if action.won else "tails")
        case do.Toss():
            return changed(NO_MOVE, toss="won" if action.won else "lost")
        case do.CopyFace():
            return changed(NO_MOVE, copy_=action.face)
        case do.MultiplyFace():
            return changed(NO_MOVE, multiply=action.face)
        case do.ChooseDraw():
            return changed(NO_MOVE, draw=action.suits)
        case do.ChooseSwap():
            return changed(NO_MOVE, swap=name_of(action.card, state))
        case do.ChooseDiscard():
            return changed(NO_MOVE, discard=_names(action.cards, state))
        case do.ChooseSacrifice():
            return changed(NO_MOVE, sacrifice=_names(action.cards, state))
        case do.ChooseTarget():
            names = _names(action.cards, state)
            named = names if names or action.square is None else None
            return changed(NO_MOVE, target=named, square=action.square)
        case do.ChooseOption():
            return changed(NO_MOVE, choose={YES: True, NO: False}.get(action.option, action.option))
        case do.Shuffle() if isinstance(question := state.question, AskShuffle):
            cards = tuple([question.cards[index] for index in action.order])
            if question.count:
                return changed(NO_MOVE, target=_names(cards[: question.count], state))
            return changed(NO_MOVE, shuffle=_names(cards, state))
        case do.ChooseFace():
            return changed(NO_MOVE, target=(action.face.value,))
        case do.ChooseSquare():
            return changed(NO_MOVE, square=action.square)
        case do.Occupy():
            return changed(NO_MOVE, occupy=action.stay)
    return changed(NO_MOVE, pass_=True)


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


def _activation(action: do.Activate, state: State) -> MoveSpec:
    card, faces = name_of(action.card, state), (action.face.value,) if action.face else ()
    move = changed(
        NO_MOVE,
        target=_names(action.targets, state) + faces or None,
        square=action.square,
        pay=_paid(action, state),
        against=aim_of(action, state),
    )
    if isinstance(action, do.Play):
        return changed(move, play=card, hidden=action.hidden)
    index = action.ability if isinstance(action, do.UsePower) else None
    ability = index + 1 if index is not None and len(action.card.abilities) > 1 else None
    return changed(move, power=card, ability=ability)
