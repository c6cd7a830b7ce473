"""A hand limit, a battle formula, a victory and rules that a scenario or a club gives."""

import pytest

from lifitutor import Basis, certainty_of, tell
from tests.tabletop import keys, play

FORMULA = "battle: {attacker: [attack, lifi, die], defender: [defence, aggression, lifi], lifo: 2}"


def under(game, position, *steps, **cards):
    text = f"game: {{{game}}}\nposition: {{{position}}}\nsteps: [{', '.join(steps)}]"
    return play(text, **cards)


def count_of(step):
    (args,) = (event.args for event in step.events if event.key == "battle-count")
    return args["attack"], args["defence"]


def test_each_side_adds_up_what_the_formula_lists_and_nothing_is_assumed():
    (step,) = under(
        FORMULA,
        "red: {field: {scout: 8}, lifi: {attack: 1}},"
        " blue: {field: {brute: 8}, lifi: {defence: 1}}",
        "{attack: brute, then: [{use: attack}, {by: blue, use: defence},"
        " {by: blue, aggression: brute}, {roll: [5]}], expect: {blue: {grave: [brute]}}}",
    )
    assert count_of(step) == (2 + 2 + 5, 4 + 2 + 2)
    assert "battle" not in certainty_of(step).assumes
    assert {e.basis for e in step.events if e.ground.about == "battle"} == {Basis.CLUB}


def test_what_the_formula_leaves_out_is_refused_and_kept():
    (step,) = under(
        "battle: {attacker: [attack, defence], defender: [die, die]}",
        "red: {field: {brute: 8}, lifi: {attack: 1}}, blue: {field: {guard: 8}}",
        "{attack: guard, then: [{use: attack, expect: {verdict: refused}},"
        " {aggression: brute, expect: {verdict: refused}},"
        " {roll: [6], expect: {verdict: refused}}, {roll: [6, 3]}],"
        " expect: {red: {grave: [brute], lifi: {attack: 1}, spent: []}}}",
    )
    assert count_of(step) == (8, 9)


def test_arrivals_leave_the_board_and_the_last_one_wins():
    first, last = under(
        "victory: [{arrive: 3}]",
        "red: {field: {scout: 32, guard: 32}, arrived: 1, lifi: {forward: 1}}",
        "{move: scout, dice: [1, 1],"
        " expect: {winner: null, red: {field: {guard: 32}, removed: [scout], arrived: 2}}}",
        "{use: forward, target: guard, expect: {winner: red}}",
    )
    assert "winning" not in certainty_of(first).assumes + certainty_of(last).assumes


def test_steps_to_spare_carry_one_past_the_end_only_where_the_club_says_so():
    text = """
    game: {victory: [{arrive: 1}]}
    readings: {overshoot: %s}
    position: {red: {field: {scout: 30}}, blue: {field: {%s}}}
    steps: [{move: scout, dice: [3, 4], expect: {winner: %s}}]"""
    play(text % ("stops", "", "null"))
    play(text % ("passes", "", "red"))
    play(text % ("passes", "guard: 32", "null"))  # rule 6


def test_the_end_of_the_route_wins_nothing_unless_arrivals_do():
    under(
        "victory: [{fallen: 2}]",
        "red: {field: {scout: 32}}",
        "{move: scout, dice: [1, 1], expect: {verdict: refused, winner: null}}",
    )


@pytest.mark.parametrize(("guard", "winner"), [(30, "red"), (27, "null")])
def test_towers_win_when_enough_are_held_with_no_enemy_on_them(guard, winner):
    under(
        "victory: [{arrive: 3}, {towers: 2}]",
        f"red: {{field: {{scout: 21, page: 25, brute: 6}}}}, blue: {{field: {{guard: {guard}}}}}",
        f"{{move: page, dice: [1, 1], expect: {{winner: {winner}}}}}",
    )


def test_the_fallen_are_those_destroyed_and_not_those_sacrificed():
    under(
        "victory: [{fallen: 2}]",
        "red: {hand: [tax, bolt], field: {brute: 8}},"
        " blue: {field: {guard: 8, page: 9, scout: 10}}",
        "{play: tax, then: [{sacrifice: page}], expect: {blue: {fallen: 0}}}",
        "{play: bolt, target: scout, expect: {winner: null, blue: {fallen: 1}}}",
        "{attack: guard, expect: {winner: red}}",
        tax="opponent sacrifices 1",
    )


def test_if_both_would_win_at_once_that_is_an_assumption():
    (step,) = under(
        "victory: [{fallen: 1}]",
        "red: {hand: [quake], field: {scout: 8}}, blue: {field: {guard: 9}}",
        "{play: quake, expect: {winner: red}}",
    )
    assert "fallen" in certainty_of(step).assumes


@pytest.mark.parametrize(
    ("limit", "then", "left"), [(5, "", 5), (3, "{discard: [scout, page]}", 3)]
)
def test_the_hand_limit_is_the_clubs_and_is_not_called_written(limit, then, left):
    (step,) = under(
        f"hand_limit: {limit}",
        "red: {hand: [scout, guard, page, monk, lamb]}",
        f"{{end_turn: true, then: [{then}], expect: {{rules: [24], turn: blue}}}}",
    )
    assert len(step.after.red.hand) == left
    assert [r.basis for r in step.rulings if r.rule == 24] == [Basis.CLUB]


@pytest.mark.parametrize("side", ["red", "blue"])
@pytest.mark.parametrize(
    "text",
    [
        "Nessun giocatore può giocare più di 2 profezie per turno.",
        "Non puoi giocare più di 2 profezie per turno.",
        "Un giocatore non può giocare più di 2 profezie per turno.",
        "Non si possono giocare più di due profezie per turno.",
    ],
)
def test_an_added_rule_binds_both_players_and_is_cited_by_its_number(side, text):
    *_, refused = under(
        f"rules: {{43: {text}}}",
        f"turn: {side}, {side}: {{hand: [a, b, c]}}",
        "{play: a}",
        "{play: b, expect: {verdict: allowed}}",
        "{play: c, expect: {verdict: refused, rules: [43]}}",
        **dict.fromkeys("abc", "gain 1 attack lifo"),
    )
    assert certainty_of(refused).settled


def test_what_a_rule_says_of_all_counts_once():
    (step,) = under(
        "rules: {43: I mercenari sulle torri hanno +1 difesa.,"
        " 44: 'Ogni volta che un mercenario viene distrutto,"
        " il suo proprietario pesca una profezia.'}",
        "red: {field: {brute: 21}}, blue: {field: {guard: 21}, deck: [omen, star]}",
        "{attack: guard, then: [{occupy: true}], expect: {rules: [43, 44], blue: {hand: [omen]}}}",
    )
    assert count_of(step) == (4, 3)


def test_what_a_rule_says_of_your_turn_comes_to_each_player_in_theirs():
    under(
        "rules: {43: All'inizio del proprio turno ogni giocatore ottiene un lifo indietro.}",
        "turn: blue, phase: throw",
        "{throw: [attack],"
        " expect: {rules: [43], red: {lifi: {}}, blue: {lifi: {attack: 1, back: 1}}}}",
    )


def test_a_rule_is_no_prophecy_so_it_destroys_no_special_and_nobody_is_immune():
    ghost = {"kind": "normal", "attack": 2, "defence": 2, "text": "È immune alle profezie."}
    under(
        "rules: {43: 'Ogni volta che un mercenario attacca, distruggi tutti i mercenari.'}",
        "red: {field: {titan: 8}}, blue: {field: {ghost: 8}}",
        "{attack: ghost, expect: {rules: [2, 43], red: {grave: []}, blue: {grave: [ghost]}}}",
        ghost=ghost,
    )


@pytest.mark.parametrize(
    "text",
    [
        "Chi perde offre da bere.",
        "Quando un mercenario viene distrutto pesca una carta.",
        "Scarta una carta per pescare una carta.",
    ],
)
def test_a_rule_that_cannot_be_followed_stays_text(text):
    (step,) = under(
        f"rules: {{43: {text}}}",
        "red: {hand: [bolt], deck: [omen]}, blue: {field: {guard: 8}, deck: [omen]}",
        "{play: bolt, expect: {not_rules: [43], red: {hand: []}, blue: {hand: []}}}",
    )
    assert step.after.rule_cards == ()


def test_a_ruling_that_cites_a_reworded_rule_shows_its_words_and_is_not_settled():
    position, game = (
        "red: {hand: [scout, guard, page, monk, lamb]}",
        "rules: {24: Se ne tengono 5.}",
    )
    end = "{end_turn: true, then: [{discard: scout}], expect: {rules: [24]}}"
    (usual,), (reworded,) = under("", position, end), under(game, position, end)
    assert certainty_of(usual).settled and not certainty_of(reworded).settled
    assert any("Se ne tengono 5" in tell(event, "it") for event in reworded.events)
    (other,) = under(game, "red: {hand: [veto]}", "{play: veto, expect: {verdict: burned}}")
    assert "game-reworded" not in keys(other)


def test_what_follows_from_an_added_rule_cites_it_and_no_card():
    (step,) = under(
        "rules: {43: Chi evoca un mercenario scarta una carta}",
        "red: {hand: [scout, guard, brute]}",
        "{summon: scout, then: [{discard: guard}], expect: {red: {grave: [guard]}}}",
    )
    assert [e.ground.rule for e in step.events if e.key == "pile-discarded"] == [43]


def test_summons_under_an_added_limit_are_not_said_to_have_none():
    steps = under(
        "rules: {43: Non si possono evocare più di due mercenari a turno}",
        "red: {hand: [scout, guard, brute]}",
        "{summon: scout}, {summon: guard}",
        "{summon: brute, expect: {verdict: refused, rules: [43]}}",
    )
    assert [key for key in keys(steps[1]) if key.endswith("cap")] == ["summon-within-cap"]
