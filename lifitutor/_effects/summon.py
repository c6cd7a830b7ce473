"""Summon by an effect."""

from lifitutor._engine import handlers, queries, reporting, revival, summoning, targets
from lifitutor._engine.log import Log
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.state import State
from lifitutor._game.tasks import Bring, Deed
from lifitutor._game.terms import Zone
from lifitutor._game.verbs import Verb
from lifitutor._words import Text
from lifitutor.actions import Summon

# `target`, from a hand, a deck or out of the game, for `by`; onto `place`, if given.
SUMMON = Verb(
    "summon", Text("evoca", "summon"), emblem="banner", helps=True, worth=3.0, rules=(1, 18)
)


def _summonable(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> list[Card]:
    """Nobody picks a mercenary that could not be summoned; one that is named is told why."""
    assert effect.target is not None
    side = deed.side(effect.by)
    cards = [
        card
        for card in cards
        if not card.is_prophecy and queries.zone_of(state, card) not in (None, Zone.PLAY)
    ]
    if effect.target.scope not in targets.PICKED:
        return cards
    return [c for c in cards if not summoning.card_objection(state, Summon(side, c.under(side)))]


def _summon(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    side = deed.side(effect.by)
    comers = []
    for card in cards:
        own = card.under(side)
        if card in state.army(card.owner).grave and not revival.may_leave_grave(
            state, deed, side, card, log
        ):
            continue
        if square := summoning.square_for(state, deed, effect, own, log):
            comers.append(Bring(card, own, square))
    return reporting.report(state, deed, ()).push(*comers)


handlers.aimed(SUMMON, _summon, _summonable, anywhere=True)
