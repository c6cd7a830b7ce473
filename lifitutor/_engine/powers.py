"""A mercenary's power that its owner chooses to use."""

from lifitutor._engine import (
    costs,
    declaring,
    moments,
    pertinence,
    queries,
    timing,
    triggers,
    whereabouts,
)
from lifitutor._engine.log import Log, Objection, refuse
from lifitutor._game.abilities import Ability
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.state import State
from lifitutor._game.tasks import POWER, Deed
from lifitutor._game.terms import Zone
from lifitutor.actions import UsePower


def objection(state: State, action: UsePower) -> Objection | None:
    """If no power is named, any one that can be used will do."""
    card = action.card
    found = whereabouts.power_out_of_reach(state, action.by, card)
    if found and not card.works_off_the_board:
        return found
    found = None
    if action.against and (found := declaring.aim_gone(state, action)):
        return found
    for index in _meant(action):
        if (latest := _objection_to(state, action, index)) is None:
            return None
        found = latest if found is None or latest.burns else found
    if found:
        return found
    key = "card-power-fires-itself" if card.abilities else "card-no-power"
    if not (card.understood or card.abilities):
        key = "card-not-followed"
    return refuse(assumed("powers", key, card=card))


def _meant(action: UsePower) -> tuple[int, ...]:
    powers = action.card.chosen_powers
    if action.ability is None:
        return powers
    return (action.ability,) if action.ability in powers else ()


def _out_of_reach(state: State, action: UsePower, zone: Zone | None) -> Objection | None:
    card = action.card
    if zone is None:
        return whereabouts.power_out_of_reach(state, action.by, card)
    if card.owner is not action.by:
        return refuse(assumed("piles", "card-not-yours", side=action.by, card=card))
    if queries.zone_of(state, card) is not zone:
        return refuse(assumed("powers", "when-elsewhere", card=card, zone=zone.value))
    return None


def _deed(state: State, action: UsePower, ability: Ability) -> Deed:
    deed = declaring.deed_of(state, action, POWER, ability)
    return moments.in_its_moment(state, deed, ability) if ability.trigger else deed


def _objection_to(state: State, action: UsePower, index: int) -> Objection | None:
    card, ability = action.card, action.card.abilities[index]
    if card.works_off_the_board and (found := _out_of_reach(state, action, ability.zone)):
        return found
    if not timing.allows(state, card, ability):
        return refuse(*timing.grounds(state, card, ability))
    if (card, index) in state.so_far.powers_used:
        return refuse(assumed("powers", "card-power-used", card=card))
    return _objection_in_time(state, _deed(state, action, ability))


def legal_use(state: State, card: Card, index: int) -> UsePower | None:
    """For a mercenary on the board, with every choice left open."""
    ability, used = card.abilities[index], state.so_far.powers_used
    if (used and (card, index) in used) or (ability.zone and ability.zone is not Zone.PLAY):
        return None
    if not timing.allows(state, card, ability):
        return None
    action = UsePower(card.owner, card, ability=index)
    return None if _objection_in_time(state, _deed(state, action, ability)) else action


def _objection_in_time(state: State, deed: Deed) -> Objection | None:
    if state.is_attentive and (grounds := triggers.hindrance(state, deed)):
        return refuse(*grounds)
    if state.marks and (found := costs.protected_sacrifice(state, deed)):
        return found
    if grounds := costs.unaffordable(state, deed) or pertinence.nothing_to_act_on(state, deed):
        return refuse(*grounds)
    return declaring.choices_objection(state, deed)


def use(state: State, action: UsePower, log: Log) -> State:
    index, *others = _meant(action)
    if others:
        index = next(i for i in (index, *others) if not _objection_to(state, action, i))
    card, ability = action.card, action.card.abilities[index]
    deed = _deed(state, action, ability)
    state = triggers.use_up(state, deed) if ability.limit else state
    state = state.with_so_far(powers_used=state.so_far.powers_used | {(card, index)})
    permits = timing.grounds(state, card, ability)
    return declaring.begin(state, deed, permits, log)
