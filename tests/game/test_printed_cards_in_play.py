"""What the wordings of a club's own cards do at the table."""

import pytest

from tests.tabletop import keys, mercenary, play

PIT = "trap: destroy this mercenary"


def test_an_effect_by_hand_is_paid_for_and_left_to_the_players():
    [step] = play(
        """
        position: {turn: blue, red: {hand: [odd, brute]}}
        steps:
          - {by: red, play: odd, expect: {verdict: allowed, red: {grave: [brute, odd]}}}
        """,
        odd="any time, discard 1: by hand",
    )
    assert "effect-by_hand" in keys(step)


def test_a_trap_is_destroyed_and_a_protected_lasting_card_is_not():
    assert play(
        """
        position:
          red: {hand: [sweep, ruin]}
          blue: {hand: [ward], traps: {pit: 20}, lasting: {well: 2}}
        steps:
          - {play: sweep, target: pit, expect: {blue: {traps: {}, grave: [pit]}}}
          - play: ruin
            then: [{by: blue, play: ward, target: well}]
            expect: {rules: [34], blue: {lasting: {well: 2}, protected: [well]}}
        """,
        pit=PIT,
        well="for 3 turns, each of your turns: draw 1 prophecy",
        sweep="destroy 1 trap",
        ruin="destroy 1 lasting card",
        ward="protect 1 lasting card",
    )


def test_protecting_all_mercenaries_protects_no_trap():
    assert play(
        """
        position:
          red: {hand: [sweep, again]}
          blue: {traps: {pit: 20}, lasting: {wall: 2}}
        steps:
          - {play: sweep, expect: {blue: {grave: [pit]}}}
          - {play: again, expect: {verdict: burned, rules: [10]}}
        """,
        pit=PIT,
        wall="for 2 turns: protect all mercenaries",
        sweep="destroy all traps",
        again="destroy 1 trap",
    )


def test_a_position_can_hold_a_protected_trap():
    assert play(
        """
        position: {red: {hand: [sweep]}, blue: {traps: {pit: 20}, protected: [pit]}}
        steps: [{play: sweep, expect: {rules: [34], blue: {traps: {pit: 20}}}}]
        """,
        pit=PIT,
        sweep="destroy 1 trap",
    )


def test_each_player_picks_the_decks_of_a_draw_of_cards():
    assert play(
        """
        position:
          red: {hand: [gift], deck: [brute, titan, pit]}
          blue: {deck: [brute, titan, pit]}
        steps:
          - play: gift
            then: [{draw: [mercenary, prophecy]}, {by: blue, draw: [mercenary, mercenary]}]
            expect:
              rules: [31]
              not_rules: [27]
              red: {hand: [brute, pit]}
              blue: {hand: [brute, titan]}
        """,
        pit=PIT,
        gift="both draw 2 cards",
    )


@pytest.mark.parametrize(
    ("sort", "answer", "move"),
    [
        ("move", "allowed", "annulled"),
        ("prophecy", "burned", "allowed"),
        ("trap", "burned", "allowed"),
    ],
)
def test_a_confined_annul_is_pertinent_only_against_its_own_sort(sort, answer, move):
    assert play(
        f"""
        position: {{red: {{field: {{brute: 1}}}}, blue: {{hand: [halt]}}}}
        steps:
          - move: brute
            dice: [1, 1]
            then: [{{by: blue, play: halt, expect: {{verdict: {answer}}}}}]
            expect: {{verdict: {move}}}
        """,
        halt=f"annul 1 {sort}",
    )


@pytest.mark.parametrize(
    ("banned", "attempt"),
    [
        ("play prophecies", "play: gift"),
        ("summon", "summon: titan"),
        ("attack", "attack: red.brute"),
    ],
)
def test_a_ban_holds_until_its_victim_has_ended_a_turn(banned, attempt):
    assert play(
        f"""
        position:
          red: {{hand: [ban], field: {{brute: 10}}}}
          blue: {{hand: [gift, titan], field: {{brute: 10}}}}
        steps:
          - play: ban
          - end_turn: true
          - throw: []
          - {{{attempt}, expect: {{verdict: refused}}}}
          - end_turn: true
          - throw: []
          - end_turn: true
          - throw: []
          - {{{attempt}, expect: {{verdict: allowed}}}}
        """,
        ban=f"opponent cannot {banned}",
        gift="gain 1 attack lifo",
    )


@pytest.mark.parametrize(("attack", "lifi"), [(1, "{back: 1}"), (2, "{}"), (3, "{}")])
def test_a_defender_fires_only_if_it_wins_the_battle(attack, lifi):
    assert play(
        f"""
        position: {{red: {{field: {{foe: 10}}}}, blue: {{field: {{hero: 10}}}}}}
        steps: [{{attack: hero, expect: {{blue: {{lifi: {lifi}}}}}}}]
        """,
        foe={"kind": "normal", "attack": attack, "defence": 1},
        hero=mercenary("if it wins a battle: gain 1 back lifo"),
    )


def test_a_power_for_two_turns_holds_until_its_owners_second_upkeep():
    assert play(
        """
        position: {red: {field: {monk: 2}}}
        steps:
          - {end_turn: true, expect: {red: {protected: []}}}
          - throw: []
          - end_turn: true
          - throw: []
          - {power: monk, expect: {red: {protected: [monk]}}}
          - end_turn: true
          - throw: []
          - end_turn: true
          - {throw: [], expect: {red: {protected: [monk]}}}
          - end_turn: true
          - throw: []
          - {end_turn: true, expect: {red: {protected: [monk]}}}
          - {throw: [], expect: {red: {protected: []}}}
        """,
        monk=mercenary("protect this mercenary for two turns"),
    )


def test_a_trap_for_two_turns_is_spent_while_its_block_holds():
    assert play(
        """
        position: {red: {field: {brute: 1}}, blue: {traps: {net: 3}}}
        steps:
          - {move: brute, dice: [1, 1], expect: {blue: {grave: [net], lasting: {}}}}
          - end_turn: true
          - throw: []
          - end_turn: true
          - throw: []
          - end_turn: true
          - throw: []
          - end_turn: true
          - throw: []
          - {end_turn: true, expect: {red: {blocked: [brute]}}}
          - {throw: [], expect: {red: {blocked: []}}}
        """,
        net="trap: block this mercenary for 2 turns",
    )
