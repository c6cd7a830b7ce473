"""A tree with a part that the engine would not heed is refused, with the reason."""

from random import Random

import pytest

from lifitutor._effects.playable import why_unplayable
from lifitutor._game.abilities import (
    Ability,
    Amount,
    Effect,
    Kind,
    Scope,
    Target,
    Timing,
    Trigger,
    Whose,
)
from lifitutor._game.terms import Ban, Measure, Occasion, Pile, Source, Zone
from tests.game.trees import VERBS
from tests.random_play import boxes


def does(verb, target=None, **fields):
    return Effect(VERBS[verb], target, **fields)


ONE, THOSE = Target(), Target(Scope.THOSE)
DRAW, BY_THE_DIE = does("draw", amount=1), does("draw", amount=Amount(Measure.RESULT))


@pytest.mark.parametrize(
    ("wrong", "why", "right"),
    [
        ([does("destroy", THOSE)], "Scope.THOSE", [does("block", ONE), does("destroy", THOSE)]),
        ([BY_THE_DIE], "Measure.RESULT", [does("roll"), BY_THE_DIE]),
        ([does("destroy", ONE, amount=2)], "takes no amount", [does("destroy", ONE)]),
        ([does("send", ONE)], "lacks its pile", [does("send", ONE, pile=Pile.TOP)]),
        (
            [does("block", Target(whose=Whose.OWN, zone=Zone.HAND))],
            "does not reach hand",
            [does("block", Target(whose=Whose.OWN))],
        ),
        (
            [does("discard", Target(zone=Zone.HAND))],
            "whose hand",
            [does("discard", Target(whose=Whose.OWN, zone=Zone.HAND))],
        ),
        ([does("forbid", ONE, ban=Ban.DRAW)], "is for a player", [does("forbid", ban=Ban.DRAW)]),
        (
            [does("forbid", ONE, ban=Ban.BE_SACRIFICED, sources=(Source.TRAP,))],
            "takes no sources",
            [does("forbid", ONE, ban=Ban.BE_DESTROYED, sources=(Source.TRAP,))],
        ),
        ([does("swap_places", ONE)], "needs two", [does("swap_places", Target(count=2))]),
    ],
)
def test_an_effect_is_refused_for_the_part_that_would_be_ignored(wrong, why, right):
    assert why in why_unplayable([Ability(tuple(wrong))], Kind.PROPHECY)
    assert why_unplayable([Ability(tuple(right))], Kind.PROPHECY) is None


@pytest.mark.parametrize(
    ("ability", "why"),
    [
        (Ability((DRAW,), Timing.ALWAYS), "does not always hold"),
        (Ability((DRAW,), Timing.WHEN), "its trigger"),
        (Ability((DRAW,), Timing.EACH_TURN, zone=Zone.GRAVE), "does not work from grave"),
        (Ability((DRAW,), Timing.INSTEAD, trigger=Trigger(Occasion.BLOCKED)), "only for destroyed"),
        (Ability((DRAW,), turns=2), "nothing lasts"),
    ],
)
def test_so_is_a_power_whose_timing_does_not_go_with_the_rest(ability, why):
    assert why in why_unplayable([ability], Kind.NORMAL)


def test_no_card_of_the_simplest_sort_is_refused():
    chance = Random(0)
    for kind in boxes.KINDS * 30:
        assert why_unplayable([boxes.ability(chance, kind)], kind) is None
