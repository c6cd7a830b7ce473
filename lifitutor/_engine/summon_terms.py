"""What a mercenary asks in order to be summoned: conditions and a price; and where it may come."""

from lifitutor._engine import costs, occasions, placing, queries, zones
from lifitutor._engine.log import Objection, refuse
from lifitutor._game.abilities import Timing, joined
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort
from lifitutor._game.values import replace


def deed_of(state: State, card: Card, pay: tuple[Card, ...]) -> Deed:
    ability = joined(card.abilities_timed(Timing.TO_SUMMON))
    return Deed(state.serial + 1, DeedSort.SUMMON, card.owner, card, ability, card, pay=pay)


def objection(state: State, deed: Deed) -> Objection | None:
    card = deed.card
    assert card is not None
    if card in state.army(deed.by).hand:  # so that it is not counted there
        state = zones.announce_from_hand(state, card)
    for ability in card.abilities_timed(Timing.TO_SUMMON):
        if not queries.all_hold(state, deed, ability.conditions):
            return refuse(assumed("card_summons", "price-summon-unmet", card=card))
    if found := costs.protected_sacrifice(state, deed):
        return found
    if grounds := costs.unaffordable(state, deed):
        return refuse(*grounds)
    return costs.payment_objection(state, deed)


def pay(state: State, deed: Deed) -> State:
    """For the summon that has just been announced."""
    return state.push(*costs.payment(state, replace(deed, serial=state.serial)))


def further_places(state: State, card: Card) -> list[int]:
    squares: list[int] = []
    for ability in card.abilities_timed(Timing.TO_SUMMON):
        deed = occasions.own_deed(card, ability)
        for effect in ability.effects:
            if effect.place:
                others = queries.described(state, deed, effect.other) if effect.other else []
                squares += placing.squares(state, deed, effect.place, card, others)
    return list(dict.fromkeys(squares))
