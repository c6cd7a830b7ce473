"""How a battle is counted. The rules do not say, so all of it is assumed until a club decides."""

from typing import Literal, NamedTuple

from lifitutor._engine import stats
from lifitutor._game.cards import Card
from lifitutor._game.sides import Side
from lifitutor._game.state import Battle, State

Stat = Literal["attack", "defence"]


class Strength(NamedTuple):
    """What one fighter brings, before any die."""

    stat: Stat
    printed: int
    bonus: int
    lifi: int
    aggression: int

    @property
    def total(self) -> int:
        return self.printed + self.bonus + self.lifi + self.aggression


def adds_a_die(state: State) -> bool:
    return state.setup.house_rules.battle_count == "plus_die"


def is_declared(state: State) -> bool:
    """Whether nothing is counted, and the players say who won."""
    return state.setup.house_rules.battle_count == "declared"


def strengths(state: State, battle: Battle) -> tuple[Strength, Strength]:
    """The attacker's and the defender's."""

    def strength(card: Card, stat: Stat, lifi: int) -> Strength:
        attacks = stat == "attack"
        printed = card.attack if attacks else card.defence
        bonus = (stats.attack_of if attacks else stats.defence_of)(state, card) - printed
        aggression = card.aggression if card in battle.aggressive else 0
        return Strength(stat, printed, bonus, lifi, aggression)

    both_attack = state.setup.house_rules.battle_count == "attack_attack"
    return (
        strength(battle.attacker, "attack", battle.attack_lifi),
        strength(battle.defender, "attack" if both_attack else "defence", battle.defence_lifi),
    )


def margin(state: State, side: Side) -> int:
    """By how much this player leads the battle under way, before any die."""
    assert state.battle is not None
    attack, defence = strengths(state, state.battle)
    lead = attack.total - defence.total
    return lead if side is state.battle.attacker.owner else -lead
