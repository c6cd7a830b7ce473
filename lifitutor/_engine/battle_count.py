"""How a battle is counted. The rules do not say, so all of it is assumed until a club decides."""

from typing import Literal, NamedTuple

from lifitutor._engine import stats
from lifitutor._game.cards import Card
from lifitutor._game.game import Addend, Formula
from lifitutor._game.sides import Side
from lifitutor._game.state import Battle, State

_OURS = Formula()
_BY_HOUSE_RULE = {
    "attack_attack": Formula(defender=_OURS.attacker),
    "plus_die": Formula((*_OURS.attacker, "die"), (*_OURS.defender, "die")),
}


class Number(NamedTuple):
    """A number of the card, and what other cards have made of it."""

    stat: Literal["attack", "defence"]
    printed: int
    bonus: int


class Strength(NamedTuple):
    """What one fighter brings. Its `dice` are still to be rolled."""

    numbers: tuple[Number, ...]
    lifi: int
    aggression: int
    dice: int

    @property
    def total(self) -> int:
        return sum(n.printed + n.bonus for n in self.numbers) + self.lifi + self.aggression


def formula(state: State) -> Formula:
    setup = state.setup
    return setup.game.battle or _BY_HOUSE_RULE.get(setup.house_rules.battle_count, _OURS)


def is_declared(state: State) -> bool:
    """Whether nothing is counted, and the players say who won."""
    return not state.setup.game.battle and state.setup.house_rules.battle_count == "declared"


def counts(state: State, attacks: bool, addend: Addend) -> bool:
    """Whether it is worth anything to the attacker, or else to the defender."""
    given = state.setup.game.battle
    return given is None or addend in (given.attacker if attacks else given.defender)


def strengths(state: State, battle: Battle) -> tuple[Strength, Strength]:
    """The attacker's and the defender's."""
    adding = formula(state)

    def strength(card: Card, addends: tuple[Addend, ...], lifi: int) -> Strength:
        numbers = []
        if "attack" in addends:
            bonus = stats.attack_of(state, card) - card.attack
            numbers.append(Number("attack", card.attack, bonus))
        if "defence" in addends:
            bonus = stats.defence_of(state, card) - card.defence
            numbers.append(Number("defence", card.defence, bonus))
        aggression = card.aggression if card in battle.aggressive else 0
        return Strength(tuple(numbers), lifi * adding.lifo, aggression, addends.count("die"))

    return (
        strength(battle.attacker, adding.attacker, battle.attack_lifi),
        strength(battle.defender, adding.defender, battle.defence_lifi),
    )


def margin(state: State, side: Side) -> int:
    """By how much this player leads the battle under way, if each die gives its middle number."""
    assert state.battle is not None
    attack, defence = strengths(state, state.battle)
    middle = (max(state.setup.dice.numbered) + 1) // 2
    lead = attack.total - defence.total + middle * (attack.dice - defence.dice)
    return lead if side is state.battle.attacker.owner else -lead
