from itertools import islice
from random import Random

import pytest

from lifitutor import actions as do
from lifitutor import attempt, position_of
from lifitutor._files.game_set import themed_set
from lifitutor._game.events import Verdict
from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._play import bot
from lifitutor._play.dealing import deal
from lifitutor._play.duel import duel, random_player
from lifitutor._play.sight import seen_by
from tests.play.games import box_of_random_cards, with_other_secrets
from tests.tabletop import mercenary, scenario

BOTS = dict.fromkeys(Side, bot.choose)


def until_the_dice(position, **cards):
    """Both bots play on, until Red rolls, moves or ends its turn."""
    state = scenario(f"position: {position}\nsteps: []", **cards).start
    for count, (before, action, _) in enumerate(duel(state, BOTS, Random(0))):
        assert count < 200, "the turn does not end"
        if not before.question and isinstance(action, do.RollDice | do.Move | do.EndTurn):
            return position_of(before)
    raise AssertionError("the game is over")


def test_a_harm_goes_to_the_best_enemy_and_never_to_its_own():
    text = "Bandisci 1 mercenario."
    table = "{red: {hand: [gift], field: {titan: 3}}, blue: {field: {scout: 25, brute: 20}}}"
    assert until_the_dice(table, gift=text)["blue"]["removed"] == ["brute"]
    alone = until_the_dice("{red: {hand: [gift], field: {titan: 3}}}", gift=text)
    assert alone["red"]["hand"] == ["gift"]


@pytest.mark.parametrize(
    ("text", "bearer"),
    [
        ("ha +3 attacco", "scout"),
        ("non può muoversi", "blue.guard"),
        ("ha -2 difesa", "blue.page"),
    ],
)
def test_a_card_is_attached_to_the_side_that_it_should_be(text, bearer):
    table = (
        "{red: {hand: [gift], field: {page: 2, scout: 8}}, blue: {field: {page: 32, guard: 20}}}"
    )
    after = until_the_dice(table, gift=f"Assegna questa carta a un mercenario: {text}.")
    assert after["red"]["attached"] == {"gift": bearer}


@pytest.mark.parametrize(("own", "enemy", "paid"), [("scout", "brute", 1), ("brute", "scout", 0)])
def test_a_price_is_paid_only_when_it_is_worth_it(own, enemy, paid):
    text = "Sacrifica 1 mercenario: bandisci 1 mercenario avversario."
    table = f"{{red: {{hand: [gift], field: {{{own}: 8}}}}, blue: {{field: {{{enemy}: 25}}}}}}"
    assert len(until_the_dice(table, gift=text)["blue"]["removed"]) == paid


@pytest.mark.parametrize(("loses_on", "played"), [("1", True), ("1-5", False)])
def test_a_gamble_is_taken_by_its_odds(loses_on, played):
    wins_on = "2-6" if played else "6"
    text = f"Tira un dado: con {loses_on} sacrifica 1 mercenario, con {wins_on} distruggi 1"
    table = "{red: {hand: [gift], field: {brute: 8}}, blue: {field: {brute: 25}}}"
    after = until_the_dice(table, gift=f"{text} mercenario avversario.")
    assert (after["red"]["hand"] == []) == played


def test_a_harm_that_comes_later_is_aimed_like_any_other():
    text = "Scegli 1 mercenario. Alla fine del turno distruggilo."
    table = "{red: {hand: [gift], field: {titan: 8}}, blue: {field: {scout: 25, brute: 20}}}"
    state = scenario(f"position: {table}\nsteps: []", gift=text).start
    ends = (outcome.state for _, _, outcome in duel(state, BOTS, Random(0)))
    assert position_of(next(end for end in ends if end.turn is BLUE))["blue"]["grave"] == ["brute"]


def test_of_several_effects_it_takes_the_best():
    text = "Scegli uno: ottieni 1 lifo attacco; bandisci 1 mercenario avversario; scarta 1 carta."
    table = "{red: {hand: [gift, veto]}, blue: {field: {brute: 20}}}"
    assert until_the_dice(table, gift=text)["blue"]["removed"] == ["brute"]


def test_it_searches_for_a_card_that_its_view_does_not_show():
    text = "Cerca 1 mercenario speciale nel tuo mazzo e aggiungilo alla tua mano."
    after = until_the_dice("{red: {hand: [gift], deck: [scout, titan, guard]}}", gift=text)
    assert list(after["red"]["field"]) == ["titan"]


def test_it_puts_the_best_card_on_top():
    text = "Quando viene evocato: guarda le prime 3 carte del tuo mazzo mercenari e riordinale."
    after = until_the_dice(
        "{red: {hand: [seer], deck: [scout, page, titan]}}", seer=mercenary(text)
    )
    assert after["red"]["deck"][0] == "titan"


def test_a_card_that_comes_back_is_not_played_for_ever():
    text = "Ottieni 1 lifo attacco, poi rimetti questa carta nella tua mano."
    assert until_the_dice("{red: {hand: [gift]}}", gift=text)["red"]["lifi"] == {"attack": 2}


def test_a_cost_that_only_looked_payable_is_given_up():
    text = "Bandisci 1 mercenario normale dal tuo mazzo: ottieni 9 lifi attacco."
    after = until_the_dice("{red: {field: {seer: 3}, deck: [titan]}}", seer=mercenary(text))
    assert after["red"]["lifi"] == {}


def test_it_answers_at_the_moment_that_its_card_names():
    text = "Quando un tuo mercenario viene attaccato: annulla l'attacco."
    table = "{red: {field: {brute: 8}}, blue: {hand: [gift], field: {scout: 8}}}"
    state = scenario(f"position: {table}\nsteps: []", gift=text).start
    attack = do.Attack(RED, state.card(RED, "brute"), state.card(BLUE, "scout"))
    _, action, _ = next(duel(attempt(state, attack).state, BOTS, Random(0)))
    assert action == do.Play(BLUE, state.card(BLUE, "gift"))


def test_it_beats_random_play_with_either_themed_deck():
    wins = 0
    for seed, side in enumerate([*Side] * 2):
        chance = Random(seed)
        players = {side: bot.choose, side.other: random_player(chance)}
        *_, (_, _, last) = duel(deal(themed_set(), chance), players, chance)
        wins += last.state.winner is side
    assert wins >= 3


def test_its_view_of_a_themed_game_is_the_same_whatever_is_hidden():
    chance, different = Random(1), 0
    for state, _, _ in islice(duel(deal(themed_set(), chance), BOTS, chance), 250):
        for side in () if state.agenda else Side:
            other = with_other_secrets(state, side, chance)
            different += other != state
            assert seen_by(other, side) == seen_by(state, side)
    assert different > 50


@pytest.mark.parametrize("seed", range(2))
def test_with_random_cards_it_makes_no_refused_move_and_the_game_ends(seed):
    chance = Random(seed)
    game = duel(deal(box_of_random_cards(seed, turn_limit=4), chance), BOTS, chance)
    for count, (_, _, outcome) in enumerate(game):
        assert outcome.verdict is not Verdict.REFUSED
        assert count < 1000
