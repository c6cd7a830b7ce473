"""Who may fight whom, whatever the phase."""

from lifitutor._engine import (
    allowances,
    paths,
    standing,
)
from lifitutor._engine.log import Grounds
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort
from lifitutor._game.terms import Ban, Stat
from lifitutor._game.verbs import Keyword


def within_reach(state: State, attacker: Card) -> list[Card]:
    if (square := state.square_of(attacker)) is None:
        return []
    reach = standing.altered(state, Stat.REACH, attacker, 0)
    distance = state.setup.board.distance
    near = [placed.card for placed in state.field if distance(square, placed.square) <= reach]
    return [card for card in near if card.owner is not attacker.owner]


def cannot_fight(state: State, attacker: Card, defender: Card, anywhere: bool = False) -> Grounds:
    here, there = state.square_of(attacker), state.square_of(defender)
    told = {"card": attacker, "enemy": defender}
    if defender.owner is attacker.owner:
        return (assumed("battle", "battle-same-side", **told),)
    if here is None or there is None:
        return (assumed("battle", "battle-apart", **told),)
    if here != there and not anywhere:
        if not (reach := standing.altered(state, Stat.REACH, attacker, 0)):
            return (assumed("battle", "battle-apart", **told),)
        if state.setup.board.distance(here, there) > reach:
            return (assumed("card_battles", "fight-out-of-reach", count=reach, **told),)
    if state.marks and (ruling := _ban(state, attacker, defender)):
        return (ruling,)
    return ()


def _ban(state: State, attacker: Card, defender: Card) -> Ruling | None:
    if ruling := standing.forbidden(state, Ban.ATTACK, attacker, other=defender):
        return ruling
    if paths.is_kept_from_attacking(state, attacker):
        return assumed("blocking", "battle-blocked", card=attacker)
    deed = Deed(0, DeedSort.BATTLE, attacker.owner, attacker)
    return standing.forbidden(state, Ban.BE_ATTACKED, defender, deed, other=attacker)


def possible_battles(state: State) -> list[tuple[Card, Card]]:
    side = state.turn
    if state.is_attentive:
        return [
            (attacker, defender)
            for attacker in state.mercenaries(side)
            for defender in within_reach(state, attacker)
            if not cannot_fight(state, attacker, defender)
            and not allowances.used_up(state, Stat.BATTLES, attacker)
        ]
    found = []
    for own in state.field:
        if own.card.owner is side:
            for other in state.field:
                if other.square == own.square and other.card.owner is not side:
                    found.append((own.card, other.card))
    if not (found and state.marks):
        return found
    if state.bar_on(side, Keyword.BAR_ATTACKS):
        return []
    return [pair for pair in found if not paths.is_kept_from_attacking(state, pair[0])]
