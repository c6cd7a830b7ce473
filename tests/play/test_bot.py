from random import Random
from statistics import median

import pytest

from lifitutor import actions as do
from lifitutor import attempt
from lifitutor._game.events import Verdict
from lifitutor._game.lifi import Face
from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._play import bot
from lifitutor._play.dealing import deal
from lifitutor._play.duel import duel, random_player, speakers
from lifitutor._play.sight import hidden_from, seen_by
from tests.clubs import TestClub
from tests.play.games import between_bots, bot_against_random, with_other_secrets
from tests.tabletop import scenario


def table(position):
    return scenario(f"position: {position}\nsteps: []").start


def choice(state, side=RED):
    return bot.choose(seen_by(state, side), side)


def test_the_bot_beats_random_play_from_either_side():
    games = [(side, bot_against_random(seed, side)) for seed in range(10) for side in Side]
    assert sum(game[-1][2].state.winner is side for side, game in games) >= 16


def test_games_between_bots_are_of_a_fair_length_with_battles_towers_and_traps():
    games = [between_bots(seed) for seed in range(12)]
    outcomes = [outcome for game in games for _, _, outcome in game]
    assert 10 <= median(game[-1][2].state.turn_number for game in games) <= 30
    assert {outcome.verdict for outcome in outcomes} == {Verdict.ALLOWED}
    keys = {event.key for outcome in outcomes for event in outcome.events}
    assert {"battle-count", "battle-on-tower", "trap-sprung"} <= keys


@pytest.mark.parametrize("seed", range(2))
def test_the_bots_choice_is_the_same_whatever_is_hidden_from_it(seed):
    chance, really_different = Random(seed), 0
    for state, _, _ in between_bots(seed):
        for side in speakers(state):
            other = with_other_secrets(state, side, chance)
            really_different += other != state
            assert choice(other, side) == choice(state, side)
    assert really_different > 50


def test_a_player_in_a_duel_is_never_handed_a_hidden_card():
    start, handed = between_bots(0)[0][0], []

    def spy(view, side):
        handed.append((side, view))
        return bot.choose(view, side)

    for state, _, _ in duel(start, dict.fromkeys(Side, spy), Random(0)):
        for side, view in handed:
            assert hidden_from(state, side).isdisjoint(view.cards_of(RED) + view.cards_of(BLUE))
        handed.clear()


def test_the_bot_spends_its_forward_lifi_to_win():
    state = table("{red: {field: {scout: 30}, lifi: {forward: 3}}}")
    assert choice(state) == do.UseLifo(RED, Face.FORWARD, state.card(RED, "scout"))


def test_the_bot_guards_its_first_square_when_an_enemy_is_near():
    state = table("{red: {hand: [guard]}, blue: {field: {scout: 3}}}")
    assert choice(state) == do.Summon(RED, state.card(RED, "guard"))


@pytest.mark.parametrize(
    ("own", "enemy", "move"), [("brute", "scout", do.Attack), ("scout", "brute", do.EndTurn)]
)
def test_the_bot_fights_only_a_battle_that_it_can_win(own, enemy, move):
    state = table(
        f"{{phase: battle, red: {{field: {{{own}: 8}}}}, blue: {{field: {{{enemy}: 8}}}}}}"
    )
    assert isinstance(choice(state), move)


@pytest.mark.parametrize(("lifi", "move"), [(3, do.UseLifo), (1, do.Pass)])
def test_the_bot_defends_with_lifi_only_if_they_are_enough(lifi, move):
    blue = f"{{field: {{scout: 8}}, lifi: {{defence: {lifi}}}}}"
    state = table(f"{{red: {{field: {{brute: 8}}}}, blue: {blue}}}")
    attack = do.Attack(RED, state.card(RED, "brute"), state.card(BLUE, "scout"))
    assert isinstance(choice(attempt(state, attack).state, BLUE), move)


@pytest.mark.parametrize("answer", ["veto", "chains"])
def test_the_bot_stops_the_move_that_would_win(answer):
    state = table(f"{{red: {{field: {{scout: 32}}}}, blue: {{hand: [{answer}]}}}}")
    moving = attempt(state, do.Move(RED, state.card(RED, "scout"), (1, 2))).state
    assert choice(moving, BLUE) == do.Play(BLUE, state.card(BLUE, answer))


@pytest.mark.parametrize(
    ("routes", "victory"),
    [
        ("{red: [1-20], blue: [11-20, 1-10]}", "arrive: 2"),
        ("{red: [1-20], blue: [11-20, 1-10]}", "towers: 1"),
        ("{red: [1-2, 5-18, 19], blue: [3-4, 5-18, 20]}", "fallen: 3"),
    ],
)
def test_the_bot_beats_random_play_to_a_clubs_own_victory(tmp_path, routes, victory):
    board = f"{{squares: 20, routes: {routes}, home: {{red: [1-10]}}, towers: [7, 15]}}"
    game = f"{{victory: [{{{victory}}}], battle: {{attacker: [attack, lifi, die]}}}}"
    box = TestClub(tmp_path, f"board: {board}\ngame: {game}\n").club.box
    won = 0
    for seed, side in enumerate([*Side] * 3):
        chance = Random(seed)
        players = {side: bot.choose, side.other: random_player(chance)}
        *_, (_, _, last) = duel(deal(box, chance), players, chance)
        won += last.state.winner is side
    assert won >= 5
