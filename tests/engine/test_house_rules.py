"""The assumptions that a club can switch."""

import pytest

import lifitutor as lt
from lifitutor._game.house_rules import HOUSE_RULES
from lifitutor._rulebook.loading import house_rule_texts
from tests.tabletop import play

WALL = {"kind": "normal", "attack": 1, "defence": 9}


def battle(readings, defender, then, expect):
    return play(
        f"""
        readings: {readings}
        position: {{red: {{field: {{scout: 10}}}}, blue: {{field: {{{defender}: 10}}}}}}
        steps: [{{attack: {defender}, then: {then}, expect: {expect}}}]
        """,
        wall=WALL,
    )


def test_attack_against_attack_ignores_defence():
    battle("{battle_count: attack_attack}", "wall", "[]", "{blue: {grave: [wall]}}")


def test_each_side_may_add_a_die():
    then = "[{roll: [6], expect: {verdict: refused}}, {roll: [6, 1]}]"
    battle("{battle_count: plus_die}", "brute", then, "{phase: end, blue: {grave: [brute]}}")


def test_the_players_may_say_who_won_a_battle():
    battle("{battle_count: declared}", "wall", "[{winner: red}]", "{blue: {grave: [wall]}}")


@pytest.mark.parametrize(
    ("option", "red", "blue"),
    [
        ("nobody", "", ""),
        ("both", "scout", "guard"),
        ("attacker", "scout", ""),
        ("defender", "", "guard"),
    ],
)
def test_a_tie_destroys_whom_the_club_says(option, red, blue):
    graves = f"{{red: {{grave: [{red}]}}, blue: {{grave: [{blue}]}}}}"
    battle(f"{{battle_tie: {option}}}", "guard", "[]", graves)


def test_reaching_the_enemys_first_square_may_be_enough():
    play("""
        readings: {victory: reach}
        position: {red: {field: {scout: 28}}}
        steps: [{move: scout, dice: [6, 6], expect: {winner: red}}]
    """)


def test_holding_all_the_enemys_towers_may_be_the_only_way_to_win():
    play("""
        readings: {victory: enemy_towers}
        position: {red: {field: {scout: 21, brute: 25, page: 32}}, blue: {field: {guard: 27}}}
        steps:
          - {move: page, dice: [1, 1], expect: {verdict: refused}}
          - {move: brute, dice: [1, 1], expect: {winner: null}}
          - {attack: guard, then: [{occupy: true}], expect: {winner: red}}
    """)


@pytest.mark.parametrize(("option", "winner"), [("declared", "blue"), ("pass_through", "null")])
def test_saying_who_won_the_game_works_only_where_the_club_plays_so(option, winner):
    play(f"""
        readings: {{victory: {option}}}
        steps: [{{winner: blue, expect: {{winner: {winner}}}}}]
    """)


def test_summoning_may_be_kept_to_the_first_square():
    play("""
        readings: {summon_place: start_only}
        position: {red: {hand: [scout]}}
        steps: [{summon: scout, square: 6, expect: {verdict: refused}}]
    """)


def test_a_special_may_cost_a_mercenary():
    play("""
        readings: {special_cost: sacrifice}
        position: {phase: throw, red: {hand: [titan, scout]}}
        steps:
          - {throw: [summon], expect: {red: {field: {scout: 1}}}}
          - {summon: titan, expect: {rules: [33], red: {field: {titan: 1}, grave: [scout]}}}
    """)


@pytest.mark.parametrize(("option", "verdict"), [("up", "burned"), ("down", "allowed")])
def test_a_trap_may_be_laid_face_down(option, verdict):
    play(f"""
        readings: {{trap_face: {option}}}
        position: {{red: {{hand: [pit]}}}}
        steps: [{{play: pit, square: 5, hidden: true, expect: {{verdict: {verdict}}}}}]
    """)


def test_every_option_has_its_words():
    worded = {id: tuple(text.options) for id, text in house_rule_texts().items()}
    assert worded == {id: house_rule.options for id, house_rule in HOUSE_RULES.items()}


@pytest.mark.parametrize(
    ("field", "verdict"), [("wolf: 3", "refused"), ("wolf: 3, ogre: 5", "allowed")]
)
def test_a_specials_own_price_is_due_on_top_of_the_clubs(field, verdict):
    start = lt.parse_scenario(f"""
    readings: {{special_cost: sacrifice}}
    cards: {{troll: {{kind: special, attack: 5, defence: 5, text: to summon it sacrifice 1}}}}
    position: {{red: {{hand: [troll], field: {{{field}}}}}}}
    steps: []
    """).start
    outcome = lt.attempt(start, lt.actions.Summon("red", "troll"))
    assert outcome.verdict == verdict
    state = outcome.state
    while state.question:
        state = lt.attempt(state, lt.legal_actions(state)[-1]).state
    assert list(lt.position_of(state)["red"]["field"]) == ["troll" if state != start else "wolf"]
