"""How the marks in force change a number, and so a mercenary's attack and defence."""

from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.marks import Mark
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.terms import Change, Stat
from lifitutor._game.verbs import Keyword

_HIGHEST = 9999  # so that what doubles at every turn stays a number that can be said
BONUSES = {Keyword.GIVE_ATTACK: Stat.ATTACK, Keyword.GIVE_DEFENCE: Stat.DEFENCE}


def bears(mark: Mark, who: Card | Side) -> bool:
    """What binds a player binds each of their cards."""
    if isinstance(who, Side):
        return mark.binds(who)
    return mark.covers(who) or mark.binds(who.owner)


def stat_of(effect: Effect) -> Stat | None:
    return BONUSES.get(effect.verb.keyword, effect.stat) if effect.verb.keyword else effect.stat


def changed(value: int, effect: Effect) -> int:
    amount = effect.amount
    assert isinstance(amount, int)
    match effect.change:
        case Change.SET:
            return min(amount, _HIGHEST)
        case Change.MULTIPLY:
            return max(-_HIGHEST, min(value * amount, _HIGHEST))
        case Change.HALVE:
            return value // 2
        case Change.AT_MOST:
            return min(value, amount)
    return min(value + amount, _HIGHEST)


def _attack_and_defence(state: State, card: Card) -> tuple[int, int]:
    attack, defence = card.attack, card.defence
    for mark in state.in_force if not card.is_prophecy else ():
        effect = mark.effect
        stat, swaps = stat_of(effect), effect.verb.keyword is Keyword.SWAP_STATS
        if not (stat or swaps) or not bears(mark, card):
            continue
        if swaps:
            attack, defence = defence, attack
        elif stat is Stat.ATTACK:
            attack = changed(attack, effect)
        elif stat is Stat.DEFENCE:
            defence = changed(defence, effect)
    return max(0, attack), max(0, defence)


def attack_of(state: State, card: Card) -> int:
    """Off the board, what is printed."""
    if state.marks and state.square_of(card):
        return _attack_and_defence(state, card)[0]
    return card.attack


def defence_of(state: State, card: Card) -> int:
    if state.marks and state.square_of(card):
        return _attack_and_defence(state, card)[1]
    return card.defence
