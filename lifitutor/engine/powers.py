"""A mercenary's power that its owner chooses to use."""

from lifitutor.engine import costs, declaring, targets, timing, whereabouts
from lifitutor.engine.log import Log, Objection, refuse
from lifitutor.game.abilities import Timing
from lifitutor.game.actions import UsePower
from lifitutor.game.cards import Card
from lifitutor.game.events import assumed
from lifitutor.game.state import State
from lifitutor.game.tasks import Happening

_CHOSEN = (Timing.PLAIN, Timing.THIS_TURN)


def chosen_powers(card: Card) -> list[int]:
    return [index for index, ability in enumerate(card.abilities) if ability.timing in _CHOSEN]


def _first_usable(state: State, action: UsePower) -> int | Objection:
    found: Objection | None = None
    for index in chosen_powers(action.card):
        if action.ability in (None, index):
            if (latest := _objection_to(state, action, index)) is None:
                return index
            found = latest if found is None or latest.burns else found
    if found is not None:
        return found
    key = "card-power-fires-itself" if action.card.abilities else "card-no-power"
    if not (action.card.understood or action.card.abilities):
        key = "card-not-followed"
    return refuse(assumed("powers", key, card=action.card))


def _objection_to(state: State, action: UsePower, index: int) -> Objection | None:
    card = action.card
    allows, grounds = timing.moment_allows(state, card, card.abilities[index])
    if not allows:
        return refuse(*grounds)
    if (card, index) in state.so_far.powers_used:
        return refuse(assumed("powers", "card-power-used", card=card))
    deed = declaring.deed_of(state, action, Happening.POWER, card.abilities[index])
    if found := costs.protected_sacrifice(state, deed):
        return found
    if grounds := (
        costs.unaffordable(state, deed)
        or targets.nothing_to_act_on(state, deed)
        or targets.aim_objection(state, deed)
    ):
        return refuse(*grounds)
    return costs.payment_objection(state, deed)


def objection(state: State, action: UsePower) -> Objection | None:
    if found := whereabouts.power_out_of_reach(state, action.by, action.card):
        return found
    usable = _first_usable(state, action)
    return usable if isinstance(usable, Objection) else None


def use(state: State, action: UsePower, log: Log) -> State:
    card, index = action.card, _first_usable(state, action)
    assert isinstance(index, int)
    _, grounds = timing.moment_allows(state, card, card.abilities[index])
    deed = declaring.deed_of(state, action, Happening.POWER, card.abilities[index])
    state = state.noting(powers_used=state.so_far.powers_used | {(card, index)})
    return declaring.begin(state, deed, "card-power-announced", grounds, log)
