"""Rules 10, 12 and 34: a burned card is gone at once, and sets off nothing."""

from lifitutor._engine import zones
from lifitutor._engine.log import Log, Objection
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, written
from lifitutor._game.state import State
from lifitutor._game.tasks import AskSquare
from lifitutor._game.values import without


def not_pertinent(card: Card, *grounds: Ruling) -> Objection:
    return Objection((*grounds, written("10a", "card-burned", card=card)), burns=(card,))


def burn(state: State, objection: Objection, log: Log) -> State:
    """The objection's last ground is the one that tells of the burning."""
    *reasons, consequence = objection.grounds
    log.cite(state, *reasons)
    if isinstance(state.question, AskSquare):
        state = state.pop()
    state = state.push(zones.AFTERMATH)
    for card in objection.burns:
        army = state.army(card.owner)
        if card in army.playing:  # it was being asked where to go
            state = zones.bury_if_playing(state, card)
            continue
        if card not in army.hand:
            state = zones.bury_from_play(state, card)
            continue
        state = state.with_army(card.owner, hand=without(army.hand, card))
        if objection.out_of_game:
            home = card.home
            state = state.with_army(home.owner, removed=(*state.army(home.owner).removed, home))
        else:
            state = zones.lay_in_grave(state, card)
    log.cite(state, consequence)
    return state
