from tests.tabletop import play


def test_a_move_stops_on_the_enemys_first_square_and_the_next_one_wins():
    play("""
        position: {turn: blue, blue: {field: {scout: 3}, lifi: {forward: 1}}}
        steps:
          - {move: scout, dice: [6, 6], expect: {winner: null, blue: {field: {scout: 1}}}}
          - {use: forward, expect: {winner: blue}}
          - {end_turn: true, expect: {verdict: refused}}
    """)


def test_a_card_that_wins_the_game_still_goes_to_the_grave():
    play(
        """
        position: {red: {hand: [spur], field: {scout: 32}}}
        steps: [{play: spur, expect: {winner: red, red: {grave: [spur], lifi: {}}}}]
        """,
        spur="advance 1 mercenary by 2, then gain 1 attack lifo",
    )


def test_a_game_is_drawn_at_the_turn_limit():
    [step] = play("""
        position: {turn_number: 200}
        steps: [{end_turn: true, expect: {winner: null}}]
    """)
    assert step.after.over


def test_nobody_is_pushed_behind_its_first_square():
    play(
        """
        position: {red: {hand: [gale], lifi: {back: 1}}, blue: {field: {scout: 30}}}
        steps:
          - {play: gale, expect: {blue: {field: {scout: 32}}}}
          - {use: back, target: scout, expect: {verdict: refused, red: {lifi: {back: 1}}}}
        """,
        gale="push 1 mercenary back by 5",
    )


def test_dice_stand_once_thrown_and_are_lost_if_nobody_can_use_them():
    play("""
        position: {red: {field: {titan: 1, scout: 2}}, blue: {field: {titan: 32}}}
        steps:
          - {roll: [2, 3], expect: {phase: move}}
          - {roll: [6, 6], expect: {verdict: refused}}
          - {move: titan, dice: [2, 3], expect: {verdict: refused, rules: [1]}}
          - {move: scout, dice: [1, 2], expect: {verdict: refused}}
          - {move: scout, dice: [3, 2], expect: {verdict: allowed}}
          - {end_turn: true}
          - {throw: []}
          - {roll: [2, 3], expect: {phase: battle}}
    """)


def test_a_block_lasts_until_the_end_of_its_owners_next_turn():
    play("""
        position: {red: {field: {scout: 10}}}
        steps:
          - {move: scout, dice: [2, 3], expect: {red: {blocked: [scout]}}}
          - {end_turn: true}
          - {throw: []}
          - {end_turn: true}
          - {throw: [], expect: {rules: [9]}}
          - {move: scout, dice: [1, 1], expect: {verdict: refused}}
          - {end_turn: true, expect: {red: {blocked: []}}}
    """)


def test_a_block_in_answer_to_a_move_spends_the_move():
    play("""
        position: {red: {field: {scout: 1}}, blue: {hand: [chains]}}
        steps:
          - move: scout
            dice: [1, 1]
            then: [{by: blue, play: chains}]
            expect: {verdict: allowed, phase: battle, red: {field: {scout: 1}}}
    """)


def test_an_annulled_move_and_an_annulled_battle_still_count():
    play("""
        position: {red: {field: {brute: 10}}, blue: {hand: [veto, denial], field: {scout: 10}}}
        steps:
          - move: brute
            dice: [1, 2]
            then: [{by: blue, play: veto}]
            expect: {verdict: annulled, phase: battle, red: {field: {brute: 10}}}
          - attack: scout
            then: [{by: blue, play: denial}]
            expect: {verdict: annulled, phase: end, blue: {field: {scout: 10}}}
    """)


def test_passing_over_a_trap_and_being_summoned_onto_one_set_nothing_off():
    play(
        """
        position: {red: {hand: [guard], field: {scout: 7}}, blue: {traps: {pit: 1, snare: 8}}}
        steps:
          - {summon: guard}
          - move: scout
            dice: [1, 2]
            expect: {rules: [13], red: {field: {guard: 1, scout: 10}}}
        """,
        snare="trap: destroy this mercenary",
    )


def test_a_card_stops_a_special_one_square_short_of_a_tower():
    play(
        """
        position: {red: {hand: [spur], field: {titan: 10}}}
        steps: [{play: spur, expect: {rules: [1], red: {field: {titan: 11}}}}]
        """,
        spur="advance 1 mercenary by 2",
    )


def test_a_special_that_clears_a_tower_moves_on_with_no_choice():
    play("""
        position: {red: {field: {titan: 19}}, blue: {field: {scout: 21}, traps: {pit: 22}}}
        steps:
          - {move: titan, dice: [1, 1], expect: {verdict: allowed, rules: [1, 7]}}
          - attack: scout
            then: [{occupy: true, expect: {verdict: refused, rules: [1]}}]
            expect: {rules: [13], red: {field: {titan: 22}}}
    """)


def test_a_special_moves_on_when_a_card_empties_its_tower():
    play("""
        position: {red: {hand: [bolt], field: {titan: 21}}, blue: {field: {scout: 21}}}
        steps: [{play: bolt, expect: {rules: [1], red: {field: {titan: 22}}}}]
    """)


def test_a_special_still_on_a_tower_steps_back_when_the_turn_ends():
    play("""
        position: {red: {field: {titan: 21}}, blue: {field: {scout: 21}}}
        steps: [{end_turn: true, expect: {rules: [1], turn: blue, red: {field: {titan: 20}}}}]
    """)


def test_a_tower_with_two_defenders_is_not_cleared_by_one_battle():
    play("""
        position: {red: {field: {brute: 21}}, blue: {field: {scout: 21, guard: 21}}}
        steps: [{attack: scout, expect: {rules: [7], red: {field: {brute: 21}}}}]
    """)


def test_a_tie_destroys_nobody_and_a_weaker_attacker_is_destroyed():
    play("""
        position:
          red: {field: {scout: 10, page: 10}}
          blue: {field: {guard: 10}, lifi: {defence: 1}}
        steps:
          - {attack: guard, with: scout, expect: {red: {grave: []}, blue: {grave: []}}}
          - {end_turn: true}
          - {throw: []}
          - {end_turn: true}
          - {throw: []}
          - attack: guard
            with: page
            then: [{by: blue, use: defence}]
            expect: {red: {grave: [page]}}
    """)


def test_a_bonus_counts_in_battle_until_the_turn_ends():
    played = play(
        """
        position: {red: {hand: [fury], field: {scout: 10}}, blue: {field: {guard: 10}}}
        steps:
          - {play: fury}
          - {attack: guard, expect: {blue: {grave: [guard]}}}
          - {end_turn: true}
        """,
        fury="give 1 own mercenary +1 attack",
    )
    assert played[-1].after.marks == ()
