"""Seeded games for tests, and tables that differ only in what one player cannot see."""

from functools import cache
from random import Random

from lifitutor._engine import legal_actions
from lifitutor._files.game_set import starter_set
from lifitutor._game.abilities import Kind, Suit
from lifitutor._game.cards import Design, of_suit
from lifitutor._game.setup import GameSet
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._play import bot
from lifitutor._play.dealing import deal
from lifitutor._play.duel import duel, random_player
from lifitutor._play.match import LEARNER, Match
from lifitutor._words import Text
from tests.game import sayable

_NUMBERS = ("attack", "defence", "aggression")


@cache
def bot_against_random(seed, bot_side):
    chance = Random(seed)
    players = {bot_side: bot.choose, bot_side.other: random_player(chance)}
    return list(duel(deal(starter_set(), chance), players, chance))


@cache
def between_bots(seed):
    chance = Random(seed)
    return list(duel(deal(starter_set(), chance), dict.fromkeys(Side, bot.choose), chance))


@cache
def random_learner(seed):
    """Every moment of a match in which the learner picks any legal move."""
    chance, moments = Random(seed), [Match.dealt(starter_set(), seed)]
    while not (match := moments[-1]).view.over:
        moves = legal_actions(match.view, LEARNER) if match.waits else []
        moments.append(match.after(chance.choice(moves)) if moves else match.onward())
    return moments


def with_other_secrets(state, viewer, chance):
    """The viewer's deck shuffled, and the opponent's hand dealt again from their hand and deck."""
    own, other = list(state.army(viewer).deck), state.army(viewer.other)
    pool = [*other.hand, *other.deck]
    chance.shuffle(own)
    chance.shuffle(pool)
    hand = [c for suit in Suit for c in of_suit(pool, suit)[: len(of_suit(other.hand, suit))]]
    deck = tuple(card for card in pool if card not in hand)
    state = state.with_army(viewer, deck=tuple(own))
    return state.with_army(viewer.other, hand=tuple(hand), deck=deck)


def box_of_random_cards(seed, turn_limit=16):
    """The starter board, and two decks of cards drawn from the whole language."""
    chance = Random(seed)
    kinds = [Kind.NORMAL] * 8 + [Kind.SPECIAL] * 2 + [Kind.PROPHECY] * 12
    designs = {
        f"drawn{n}": Design(
            id=f"drawn{n}",
            name=Text(f"Carta{n}x", f"Card{n}x"),
            kind=kind,
            abilities=sayable.card(chance, kind),
            **{} if kind is Kind.PROPHECY else {s: chance.randint(1, 4) for s in _NUMBERS},
        )
        for n, kind in enumerate(kinds * 2)
    }
    setup = replace(starter_set().setup, turn_limit=turn_limit)
    ids = tuple(designs)
    return GameSet(setup, designs, (ids[: len(kinds)], ids[len(kinds) :]))
