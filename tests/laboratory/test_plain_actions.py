"""An action's parts may be plain words."""

from enum import Enum
from random import Random

import pytest
from msgspec.structs import astuple

import lifitutor as lt
from lifitutor import actions as do
from lifitutor._files.game_set import themed_set
from lifitutor._play.dealing import deal
from lifitutor._play.selfplay import RandomPlayers

START = lt.parse_scenario("""
position:
  red: {hand: [bolt], field: {ogre: 5}}
  blue: {field: {ogre: 5, wolf: 20}}
steps: []
""").start


def in_words(part):
    if isinstance(part, tuple):
        return list(map(in_words, part))
    if isinstance(part, lt.Card):
        return repr(part.home)
    return str(part.value) if isinstance(part, Enum) else part


def test_every_action_of_some_games_gets_the_same_outcome_in_plain_words():
    sorts = set()
    for seed in range(3):
        players = RandomPlayers(Random(seed))
        for state, action, _ in players.play(deal(themed_set(), players.chance)):
            plain = type(action)(*map(in_words, astuple(action)))
            assert lt.attempt(state, plain) == lt.attempt(state, action)
            sorts.add(type(action))
    assert len(sorts) > 16


def test_a_side_in_words_is_that_side():
    assert lt.attempt(START, do.EndTurn("red")).verdict == "allowed"
    assert lt.attempt(START, do.EndTurn("blue")).verdict == "refused"
    assert lt.legal_actions(START, "red") == lt.legal_actions(START, lt.Side.RED) != []
    assert START.card("red", "ogre").owner is lt.Side.RED
    assert lt.describe(do.Play("red", "bolt", "wolf"), START, "en") == "Red plays Bolt on Wolf"


def test_of_two_cards_with_one_id_the_attacker_is_ones_own_and_the_defender_the_other():
    battle = lt.attempt(START, do.Attack("red", "ogre", "ogre")).state.battle
    assert (battle.attacker.owner, battle.defender.owner) == ("red", "blue")


@pytest.mark.parametrize(
    ("action", "told"),
    [
        (do.EndTurn("rosso"), "red, blue"),
        (do.EndTurn(None), "red, blue"),
        (do.Play("red", "blot"), "bolt"),
        (do.Play("red", 7), "card’s id"),
        (do.Play("red", "bolt", ["ogre"]), "ogre"),
        (do.Move("red", "ogre", ["3", 4]), "whole numbers"),
        (do.Throw("red", ["sword"]), "attack"),
        (do.Occupy("red", "no"), "True, False"),
        (do.Mix("red", "hands"), "graves, decks"),
        ("end_turn", "not an action"),
        (do.Action("red"), "not an action"),
    ],
)
def test_what_cannot_be_understood_is_an_error_and_never_a_ruling(action, told):
    with pytest.raises(lt.ExplainedError) as caught:
        lt.attempt(START, action)
    assert told in caught.value.say("en") and caught.value.say("it")
