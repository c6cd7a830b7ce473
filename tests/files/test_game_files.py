"""The keys `board` and `game`, in either language, and why one may be refused."""

from random import Random

import pytest

from lifitutor import InputError, Side, parse_scenario
from lifitutor._files.board import board_spec
from lifitutor._files.game import game_spec
from lifitutor._files.italian import in_italian
from lifitutor._files.rule_fingerprints import fingerprint
from lifitutor._files.yaml_text import as_yaml
from lifitutor._game.values import replace
from tests.club.ring import BOARD
from tests.random_play import boxes

GAME_AND_DICE = """\
game:
  hand_limit: 5
  battle: {attacker: [attack, lifi, die], defender: [defence, aggression, lifi], lifo: 2}
  victory: [{arrive: 3}, {towers: 1}, {fallen: 10}]
  rules: {43: "Nessun giocatore può giocare più di 2 profezie per turno."}
dice: {lifi: [[block_attack, skip_turn]], numbered: [8]}
"""
ENGLISH = f"\n{BOARD}{GAME_AND_DICE}"
ITALIAN = """
Tabellone:
  caselle: 20
  percorsi: {rosso: 1 – 20, blu: [11-20, 1-9, 10]}
  terreno: {rosso: [10-1]}
  torri: [5, 15]
  caselle speciali:
    8: TORNA ALLA PARTENZA  # come nell'oca
    17: avanza di 3 caselle
gioco:
  limite mano: 5
  battaglia:
    attaccante: [Attacco, lifi, dado]
    difensore: [difesa, aggressivita', lifi]
    lifo: 2
  vittoria: {arrivati: 3, torri: 1, caduti: 10}
  regole:
    43: Nessun giocatore può giocare più di 2 profezie per turno.
dadi: {lifi: [[blocca attacco, Salta turno]], numerati: [8]}
"""


def setup_of(text):
    return parse_scenario(f"{text}\nsteps: []").start.setup


def test_keys_and_values_may_be_italian():
    assert setup_of(ITALIAN) == setup_of(ENGLISH)


def test_a_track_that_is_spelled_out_is_the_track():
    spelled = "board: {squares: 9, routes: {red: [1-9], blue: [9-1]}, home: {red: [1-4]}}"
    assert setup_of(spelled) == setup_of("board: {squares: 9}")


def test_a_square_is_on_the_ground_of_whoever_reaches_it_sooner():
    board = setup_of("board: {squares: 9, routes: {red: [1-3, 7-9], blue: [4-6, 7-9]}}").board
    assert (board.home(Side.RED), board.home(Side.BLUE)) == ((1, 2, 3), (4, 5, 6))
    assert board.half_of(8) is None


@pytest.mark.parametrize("seed", range(60))
def test_any_board_and_game_are_written_so_that_they_read_back(seed):
    chance = Random(seed)
    board = replace(boxes.routed(chance, boxes.board(chance)), special=())
    game = boxes.game(chance)
    game = replace(game, victory=game.victory and replace(game.victory, towers=0, fallen=1))
    data = {"board": board_spec(board).written(), "game": game_spec(game).written()}
    for written in (data, in_italian(data, ())):
        setup = setup_of(as_yaml(written))
        assert setup.game == game
        for side in Side:
            assert setup.board.route(side) == board.route(side)
            assert set(setup.board.home(side)) == set(board.home(side))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("board: {squares: 9, routes: {red: [1-10]}}", "There is no square 10"),
        ("board: {squares: 9, routes: {red: [1-9, 1]}}", "has square 1 twice"),
        ("board: {squares: 9, routes: {red: [4]}}", "at least two squares"),
        ("board: {squares: 9, routes: {red: []}}", "at least two squares"),
        ("board: {squares: 9, routes: {red: [1..9]}}", "does not name squares"),
        ("board: {squares: 9, routes: {red: [1-999999999999]}}", "There is no square"),
        ("board: {squares: 9, routes: {green: [1-9]}}", "green"),
        ("board: {squares: 9, home: {red: [1-5], blue: [5-9]}}", "Square 5 is in both"),
        (
            "board: {squares: 9, routes: {blue: [5-9, 1-4]}, towers: [4]}",
            "Blue’s route begins or ends",
        ),
        ("board: {squares: 9, home: {red: [1], blue: [9]}, towers: [4]}", "nobody’s ground"),
        ("board: {squares: 9, routes: {red: [1-3], blue: [9-7]}, towers: 5}", "No route goes"),
        ("game: {hand_limit: 0}", "hand_limit"),
        ("game: {battle: {attacker: [attak]}}", "attack"),
        ("game: {battle: {attacker: []}}", "attacker"),
        ("game: {battle: {defender: [lifi, lifi]}}", "only once"),
        ("game: {battle: {defender: [die, die, die, die]}}", "at most 3 times"),
        ("game: {victory: []}", "victory"),
        ("game: {victory: [{arrive: 0}]}", "arrive"),
        ("game: {victory: [{arrive: 1}, {arrive: 2}]}", "given twice"),
        ("game: {victory: [{arrive: 1, fallen: 2}, {towers: 1}]}", "one way to win"),
        ("game: {victory: [{points: 1}]}", "points"),
        ("game: {victory: [{towers: 3}]}", "their route has only 2"),
        ("game: {rules: {0: x}}", "0"),
        (f"game: {{rules: {{43: {'x' * 2001}}}}}", "2000 characters"),
        ("gioco: {}\ngame: {}", "twice"),
        ("rules: [43]", "43"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason_and_the_line(text, why):
    with pytest.raises(InputError) as caught:
        setup_of(f"title: x\n{text}")
    assert why in caught.value.say("en") and caught.value.say("it")
    assert caught.value.line == 2 + text.count("\n")


def test_a_fingerprint_is_blind_to_case_accents_and_spacing_and_to_nothing_else():
    text = "IL LIMITE E' DI 4  PER\nMAZZO."
    assert fingerprint(text) == fingerprint("Il limite è di 4 per mazzo")
    assert fingerprint(text) != fingerprint("Il limite è di 5 per mazzo")
