"""A few of the random games that `tests.random_play.soak` plays by the thousand."""

from random import Random

import pytest

from lifitutor._wording import check_fits, read_wording, write_wording
from tests.fuzz.rounds import rounds
from tests.random_play.boxes import KINDS, ability, club_box, rich_box
from tests.random_play.games import play_lawfully

GAMES_A_TEST = 4


@pytest.mark.parametrize("batch", range(rounds(15)))
def test_random_games_break_no_law_and_can_be_told_in_both_languages(batch):
    told = set()
    for seed in range(batch * GAMES_A_TEST, (batch + 1) * GAMES_A_TEST):
        assert play_lawfully(seed, told)["allowed"]


@pytest.mark.parametrize("batch", range(rounds(10)))
def test_nor_do_games_with_cards_of_the_whole_language(batch):
    told = set()
    for seed in range(batch * GAMES_A_TEST, (batch + 1) * GAMES_A_TEST):
        assert play_lawfully(seed, told, rich_box)["allowed"]


@pytest.mark.parametrize("batch", range(rounds(10)))
def test_nor_do_games_with_their_own_routes_formula_victory_and_rules(batch):
    told = set()
    for seed in range(batch * GAMES_A_TEST, (batch + 1) * GAMES_A_TEST):
        assert play_lawfully(seed, told, club_box)["allowed"]


def test_the_random_cards_are_ones_that_the_grammar_reads():
    chance = Random(0)
    for kind in chance.choices(KINDS, k=rounds(150)):
        drawn = (ability(chance, kind),)
        check_fits(drawn, kind)
        assert read_wording(write_wording(drawn, "en")) == drawn
