"""Forward, back and the first square follow each mercenary's own route."""

import pytest

from lifitutor import certainty_of
from tests.tabletop import keys, mercenary, play

RING = "squares: 20, routes: {red: [1-20], blue: [11-20, 1-10]}, towers: [5, 15]"
LANES = "squares: 20, routes: {red: [1-10], blue: [20-11]}, towers: [5, 15]"


def on(board, position, *steps, special="{}", **cards):
    text = f"board: {{{board}, special: {special}}}\nposition: {{{position}}}\n"
    return play(f"{text}steps: [{', '.join(steps)}]", **cards)


def test_blue_starts_half_way_round_a_ring_and_goes_the_same_way_as_red():
    on(
        RING,
        "turn: blue, blue: {hand: [scout], field: {guard: 19}}",
        "{summon: scout, expect: {blue: {field: {scout: 11, guard: 19}}}}",
        "{move: guard, dice: [1, 2], expect: {blue: {field: {scout: 11, guard: 2}}}}",
    )


def test_back_goes_over_the_join_and_stops_at_ones_own_first_square():
    on(
        RING,
        "red: {hand: [gust], lifi: {back: 1}}, blue: {field: {guard: 1}}",
        "{use: back, target: guard, expect: {blue: {field: {guard: 20}}}}",
        "{play: gust, expect: {blue: {field: {guard: 11}}}}",
        gust="push 1 enemy mercenary back by 15",
    )


def test_a_route_ends_on_its_own_last_square_and_that_is_where_the_game_is_won():
    first, *_ = on(
        RING,
        "turn: blue, blue: {field: {guard: 8}, lifi: {forward: 1}}",
        "{move: guard, dice: [3, 4], expect: {blue: {field: {guard: 10}}}}",
        "{use: forward, target: guard, expect: {winner: blue}}",
    )
    assert "game-stops-at-end" in keys(first)


def test_the_enemys_first_square_holds_in_mid_route_and_ones_last_square_does_not():
    on(
        RING,
        "red: {field: {scout: 11, page: 20}}, blue: {field: {guard: 11, brute: 20}}",
        "{move: scout, dice: [1, 1], expect: {verdict: refused, rules: [6]}}",
        "{move: page, dice: [1, 1], expect: {winner: red}}",
    )


def test_only_a_trap_on_the_way_is_passed():
    (step,) = on(
        RING,
        "turn: blue, red: {traps: {pit: 10, snare: 1}}, blue: {field: {guard: 19}}",
        "{move: guard, dice: [2, 2], expect: {blue: {field: {guard: 3}}}}",
        snare="trap: block this mercenary",
    )
    assert [e.args["square"] for e in step.events if e.key == "trap-passed"] == [1]


def test_reach_goes_round_the_ring_and_not_across_lanes():
    bow = mercenary("Può attaccare un mercenario distante fino a 2 caselle.")
    attack = "{attack: guard, expect: {verdict: %s}}"
    on(RING, "red: {field: {bow: 1}}, blue: {field: {guard: 19}}", attack % "allowed", bow=bow)
    on(LANES, "red: {field: {bow: 10}}, blue: {field: {guard: 11}}", attack % "refused", bow=bow)


def test_no_card_puts_a_mercenary_off_its_route():
    (step,) = on(
        LANES,
        "red: {hand: [trick], field: {scout: 3}}, blue: {field: {guard: 12}}",
        "{play: trick, expect: {red: {field: {scout: 3}}, blue: {field: {guard: 12}}}}",
        trick="Un tuo mercenario e uno avversario si scambiano di casella.",
    )
    assert "off_route" in certainty_of(step).assumes


@pytest.mark.parametrize(
    ("text", "square"),
    [
        ("torna alla partenza", 11),
        ("back to the start", 11),
        ("avanza di 3 caselle", 2),
        ("vai alla casella 7", 7),
        ("se è normale torna indietro di 1 casella", 18),
        ("se è speciale torna alla partenza", 19),
    ],
)
def test_a_square_speaks_of_the_one_that_lands(text, square):
    on(
        RING,
        "turn: blue, blue: {field: {guard: 17}}",
        f"{{move: guard, dice: [1, 1], expect: {{blue: {{field: {{guard: {square}}}}}}}}}",
        special=f"{{19: {text}}}",
    )


def test_a_square_can_hold_for_turns_or_give_another_move():
    on(
        RING,
        "red: {field: {scout: 1}}",
        "{move: scout, dice: [1, 1]}",
        "{move: scout, dice: [1, 2], expect: {red: {field: {scout: 6}, blocked: [scout]}}}",
        special="{3: tira di nuovo i dadi, 6: resta fermo un turno}",
    )


def test_a_chain_of_squares_ends_by_rule_3():
    on(
        RING,
        "red: {field: {scout: 1}}",
        "{move: scout, dice: [1, 1], expect: {rules: [3], red: {field: {scout: 3}}}}",
        special="{3: avanza di 4 caselle, 7: torna indietro di 4 caselle}",
    )
