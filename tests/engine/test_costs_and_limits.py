import pytest

from tests.tabletop import mercenary, play


# magarena/magarena#17: an effect is had without paying all its cost.
@pytest.mark.parametrize(
    ("cost", "others"),
    [
        ("sacrifice 1", "field: {payer: 2}"),
        ("sacrifice 2", "field: {payer: 2, scout: 2}"),
        ("discard 1", "field: {payer: 2}"),
        ("discard 2", "field: {payer: 2}, hand: [omen]"),
        ("sacrifice 1, discard 1", "field: {payer: 2, scout: 2}"),
    ],
)
def test_a_power_that_cannot_be_paid_in_full_is_refused_and_nothing_is_lost(cost, others):
    [step] = play(
        f"""
        position: {{red: {{{others}}}}}
        steps: [{{power: payer, expect: {{verdict: refused, rules: [17]}}}}]
        """,
        payer=mercenary(f"{cost}: gain 1 attack lifo"),
    )
    assert step.after == step.before


def test_offering_part_of_a_cost_that_could_be_paid_is_refused():
    play(
        """
        position: {red: {hand: [deal, omen, star]}}
        steps:
          - {play: deal, pay: [omen], expect: {verdict: refused, rules: [17]}}
          - {play: deal, pay: [omen, omen], expect: {verdict: refused, rules: [17]}}
          - {play: deal, expect: {verdict: allowed, red: {hand: [], lifi: {attack: 1}}}}
        """,
        deal="discard 2: gain 1 attack lifo",
    )


def test_an_ability_that_fires_by_itself_does_nothing_if_it_cannot_pay():
    play(
        """
        position: {red: {hand: [bolt], field: {debtor: 2}}}
        steps: [{play: bolt, expect: {rules: [17], red: {lifi: {attack: 1}}}}]
        """,
        debtor=mercenary("if destroyed, discard 1: gain 1 back lifo"),
    )


def test_an_enemy_cannot_be_given_as_ones_own_sacrifice():
    play("""
        position: {red: {hand: [altar], field: {scout: 2}}, blue: {field: {guard: 20}}}
        steps: [{play: altar, pay: [guard], expect: {verdict: refused, rules: [33]}}]
    """)


def test_a_cost_is_not_refunded_when_the_card_is_annulled():
    play("""
        position: {red: {hand: [altar], field: {scout: 2}}, blue: {hand: [veto]}}
        steps:
          - play: altar
            then: [{by: blue, play: veto}]
            expect: {verdict: annulled, red: {grave: [altar, scout], lifi: {}}}
    """)


def test_a_power_that_sacrifices_a_protected_mercenary_burns_its_own_card():
    play("""
        position: {red: {field: {butcher: 2, scout: 2}, protected: [scout]}}
        steps:
          - power: butcher
            pay: [scout]
            expect: {verdict: burned, rules: [34], red: {field: {scout: 2}, lifi: {}}}
    """)


# throneteki/throneteki#1098: what is used up comes back too early, or never.
def test_a_power_works_once_a_turn_and_again_in_the_next():
    play("""
        position: {red: {field: {miner: 2}}}
        steps:
          - {power: miner, expect: {verdict: allowed}}
          - {power: miner, expect: {verdict: refused}}
          - {end_turn: true}
          - {throw: []}
          - {by: red, power: miner, expect: {verdict: refused}}
          - {end_turn: true}
          - {throw: []}
          - {power: miner, expect: {verdict: allowed, red: {lifi: {attack: 2}}}}
    """)


def test_an_annulled_power_still_counts_as_used():
    play("""
        position: {red: {field: {miner: 2}}, blue: {hand: [veto]}}
        steps:
          - {power: miner, then: [{by: blue, play: veto}], expect: {verdict: annulled, rules: [21]}}
          - {power: miner, expect: {verdict: refused, red: {field: {miner: 2}}}}
    """)


def test_a_special_square_fires_once_a_turn_for_anyone_and_again_in_the_next():
    play("""
        board: {squares: 12, special: {3: "gain 1 attack lifo"}}
        position:
          red: {field: {scout: 1, guard: 2}, lifi: {forward: 1}}
          blue: {field: {page: 5}}
        steps:
          - {move: scout, dice: [1, 1], expect: {rules: [11], not_rules: [3]}}
          - {use: forward, target: guard, expect: {rules: [3], red: {lifi: {attack: 1}}}}
          - {end_turn: true}
          - {throw: []}
          - {move: page, dice: [1, 1], expect: {rules: [11], blue: {lifi: {attack: 1}}}}
    """)


def test_aggression_stays_spent_through_turns():
    play("""
        position: {red: {field: {brute: 10}}, blue: {field: {scout: 10, guard: 10}}}
        steps:
          - {attack: scout, with: brute, then: [{aggression: brute}]}
          - {end_turn: true}
          - {throw: []}
          - attack: brute
            with: guard
            then: [{by: red, aggression: brute, expect: {verdict: refused, rules: [23]}}]
            expect: {red: {spent: [brute]}}
    """)


def test_aggression_stays_spent_after_a_sacrifice_and_a_revival():
    play("""
        position: {red: {hand: [altar, miracle], field: {brute: 10}, spent: [brute]}}
        steps:
          - {play: altar}
          - {play: miracle, expect: {rules: [23, 33], red: {field: {brute: 1}, spent: [brute]}}}
    """)


def test_aggression_stays_spent_if_the_card_went_through_the_hand_before_its_revival():
    play(
        """
        position: {red: {hand: [ransom, purge], grave: [brute], spent: [brute], field: {necro: 2}}}
        steps:
          - {play: ransom, expect: {rules: [23], red: {spent: [brute]}}}
          - {play: purge, expect: {red: {hand: []}}}
          - {power: necro, expect: {rules: [23], red: {spent: [brute]}}}
        """,
        ransom="recover 1 mercenary",
        purge="discard 1",
        necro=mercenary("revive 1 mercenary"),
    )


def test_a_summon_limit_played_in_ones_own_turn_binds_the_opponents_next_turn_only():
    play(
        """
        position: {red: {hand: [edict]}, blue: {hand: [scout, guard, page]}}
        steps:
          - {play: edict}
          - {end_turn: true}
          - {throw: [summon, summon], then: [{summon: scout}], expect: {rules: [18]}}
          - {summon: guard, expect: {verdict: refused, rules: [18]}}
          - {end_turn: true}
          - {throw: []}
          - {end_turn: true}
          - {throw: []}
          - {summon: guard}
          - {summon: page, expect: {verdict: allowed}}
        """,
        edict="opponent summons at most 1",
    )
