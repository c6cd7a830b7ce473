"""No card wins the game on the spot by changing who stands on a winning square."""

import pytest

from tests.tabletop import keys, play

BRIBE = "UN MERCENARIO AVVERSARIO PASSA SOTTO IL TUO CONTROLLO FINO A FINE TURNO."
TAKE = "Prendi il controllo di un mercenario avversario."
TRADE = "Scambia il controllo di un tuo mercenario e di un mercenario avversario."
SWAP = "Scambia di posto un tuo mercenario e un mercenario avversario."
VICTORIES = ["pass_through", "reach", "enemy_towers"]
ROUND = "{end_turn: true}, {throw: [attack]}, {end_turn: true}"


def game(victory, red, blue, steps, **cards):
    """On this board each player has one tower, so every way to win needs one square."""
    return play(
        f"""
        title: A shortcut
        readings: {{victory: {victory}}}
        board: {{squares: 12, towers: [3, 10], special: {{}}}}
        position: {{red: {red}, blue: {blue}}}
        steps: [{steps}]
        """,
        **cards,
    )


def goal(victory):
    return 10 if victory == "enemy_towers" else 12


@pytest.mark.parametrize("victory", VICTORIES)
@pytest.mark.parametrize("text", [BRIBE, TAKE, TRADE])
def test_a_mercenary_taken_on_the_goal_wins_neither_now_nor_later(victory, text):
    played = game(
        victory,
        "{hand: [card], field: {page: 5}}",
        f"{{field: {{scout: {goal(victory)}}}}}",
        "{play: card, expect: {red: {controls: [scout]}}}, {move: scout, dice: [1, 1]}, "
        f"{ROUND}, {{throw: [attack]}}, {{move: scout, dice: [1, 1]}}",
        card=text,
    )
    assert "move-turncoat-cannot-win" in keys(played[0])
    assert not played[-1].after.over


@pytest.mark.parametrize(("square", "wins"), [(6, True), (8, False)])
def test_a_taken_mercenary_wins_only_if_it_sets_out_from_its_takers_half(square, wins):
    played = game(
        "reach",
        "{hand: [card]}",
        f"{{field: {{scout: {square}}}}}",
        "{play: card}, {move: scout, dice: [3, 3], expect: {blue: {field: {scout: 12}}}}",
        card=TAKE,
    )
    assert played[-1].after.over is wins


@pytest.mark.parametrize("victory", VICTORIES)
@pytest.mark.parametrize(
    ("text", "where"),
    [
        (SWAP, "field: {page: 2}"),
        ("Sposta un tuo mercenario sulla casella di un mercenario avversario.", "field: {page: 2}"),
        (
            "Evoca un mercenario dal tuo mazzo sulla casella di un mercenario avversario.",
            "deck: [page]",
        ),
        (
            "Riporta in vita un mercenario sulla casella di un mercenario avversario.",
            "grave: [page]",
        ),
    ],
)
def test_one_that_a_card_puts_on_the_goal_wins_in_its_next_turn(victory, text, where):
    dash = ", {throw: [attack]}, {move: page, dice: [1, 1]}" if victory == "pass_through" else ""
    early = ", {move: page, dice: [1, 1], expect: {verdict: refused}}" if dash else ""
    played = game(
        victory,
        f"{{hand: [card, bolt], {where}}}",
        f"{{field: {{scout: {goal(victory)}}}}}",
        "{play: card}, {play: bolt, target: scout, expect: {blue: {grave: [scout]}}}"
        f"{early}, {ROUND}{dash}",
        card=text,
    )
    assert "move-too-soon-to-win" in keys(played[0])
    assert not played[-2].after.over
    assert played[-1].after.winner == "red"


def test_one_that_is_given_back_on_its_goal_waits_for_its_next_turn():
    played = game(
        "reach",
        "{hand: [card], lifi: {back: 1}}",
        "{field: {scout: 2}}",
        "{play: card}, {use: back, target: scout}, {end_turn: true, expect: {turn: blue}}",
        card=BRIBE,
    )
    assert "move-too-soon-to-win" in keys(played[-1])
