from collections import Counter
from itertools import permutations

import pytest

from lifitutor import Face, Suit
from lifitutor._files.game_set import starter_set, themed_set
from lifitutor._game.abilities import Timing
from lifitutor._rulebook import rulebook
from lifitutor._words import LANGUAGES


def test_each_side_has_twelve_mercenaries_and_twelve_prophecies():
    box = starter_set()
    for deck in box.decks:
        assert Counter(box.designs[card].suit for card in deck) == dict.fromkeys(Suit, 12)


def test_the_decks_use_every_basic_condition_and_effect():
    box = starter_set()
    abilities = [
        each for deck in box.decks for card in deck for each in box.designs[card].abilities
    ]
    themed = {each.timing for card in themed_set().designs.values() for each in card.abilities}
    later = {Timing.IF_WINS, Timing.WHEN, Timing.ONLY_WHEN, Timing.INSTEAD, Timing.TO_SUMMON}
    assert {ability.timing for ability in abilities} == set(Timing) - later
    assert later <= themed
    verbs = {effect.verb for ability in abilities for effect in ability.effects}
    assert " ".join(sorted(verbs)) == (
        "advance annul block both_draw destroy discard draw gain give_attack give_defence"
        " limit_summons opponent_discards opponent_sacrifices protect push_back recover revive"
    )
    for condition in ("any_time", "turns", "sacrifice", "discard"):
        assert any(getattr(ability, condition) for ability in abilities)


@pytest.mark.parametrize(
    "pair",
    [
        ("skip_turn", "reroll"),
        ("discard", "multiplier"),
        ("draw", "draw"),
        ("swap", "summon"),
        ("draw", "swap"),
    ],
)
def test_every_pair_that_the_rules_mention_can_come_up(pair):
    dice = starter_set().setup.dice.lifi
    assert {face for die in dice for face in die} == set(Face)
    assert any(pair[0] in one and pair[1] in other for one, other in permutations(dice, 2))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_assumptions_state_the_figures_that_the_engine_plays_with(lang):
    setup, assumptions = starter_set().setup, rulebook().assumptions
    board = setup.board
    for figure in (board.squares, *board.towers, *dict(board.special)):
        assert str(figure) in assumptions["board"].text[lang]
    assert str(setup.turn_limit) in assumptions["turn_limit"].text[lang]
    assert str(setup.opening_hand) in assumptions["setup"].text[lang]
