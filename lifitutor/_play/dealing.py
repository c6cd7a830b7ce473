"""Setting a game up."""

from collections.abc import Collection, Iterable
from random import Random
from typing import Literal

from lifitutor._engine.holding import from_the_piles
from lifitutor._files.game_set import starter_set, themed_set
from lifitutor._game.abilities import Suit
from lifitutor._game.cards import of_suit
from lifitutor._game.phases import THROW
from lifitutor._game.setup import GameSet
from lifitutor._game.sides import Side
from lifitutor._game.state import Army, State
from lifitutor._game.values import replace

Theme = Literal["corsairs", "spectres"]


def deal(game_set: GameSet, chance: Random) -> State:
    """Shuffled decks, the opening hands, and a coin for who begins."""
    armies = []
    for side, deck_list in zip(Side, game_set.decks, strict=True):
        cards = [game_set.designs[card_id].owned_by(side) for card_id in deck_list]
        chance.shuffle(cards)
        size = game_set.setup.opening_hand
        hand = tuple(card for suit in Suit for card in of_suit(cards, suit)[:size])
        armies.append(Army(hand=hand, deck=tuple(card for card in cards if card not in hand)))
    first = chance.choice(list(Side))
    state = State(game_set.setup, armies[0], armies[1], turn=first, phase=THROW)
    return from_the_piles(state.attuned())


def with_starter_cards(game_set: GameSet) -> GameSet:
    return replace(starter_set(), setup=game_set.setup)


def with_themed_cards(game_set: GameSet, red: Theme = "corsairs") -> GameSet:
    """Blue has the other deck."""
    corsairs, spectres = themed_set().decks
    decks = (corsairs, spectres) if red == "corsairs" else (spectres, corsairs)
    return replace(themed_set(), setup=game_set.setup, decks=decks)


def with_unread_cards(game_set: GameSet, card_ids: Iterable[str]) -> GameSet:
    """As it was before these were understood. What a judge confirmed of a card stays."""
    unread = {
        card_id: replace(design, abilities=(), understood=False)
        for card_id in card_ids
        if (design := game_set.designs[card_id]).understood
    }
    return replace(game_set, designs=game_set.designs | unread)


def with_added_rules(game_set: GameSet, numbers: Collection[int]) -> GameSet:
    """With no others."""
    game = game_set.setup.game
    rules = tuple(rule for rule in game.rules if not rule.is_followed or rule.number in numbers)
    return replace(game_set, setup=game_set.setup.playing(replace(game, rules=rules)))


def deal_for(game_set: GameSet, seed: int) -> State:
    """A saved game holds only its seed, so a seed must always give the same deal."""
    return deal(game_set, Random(f"{seed}/deal"))
