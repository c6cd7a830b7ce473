from itertools import permutations

import pytest

from tests.tabletop import keys, mercenary, play


# magefree/mage#8293: of cards destroyed together, some never fire.
@pytest.mark.parametrize("order", list(permutations(["martyr", "hermit", "monk"])))
def test_each_victim_of_a_mass_destruction_fires_once_in_order_of_arrival(order):
    field = ", ".join(f"{card}: 2" for card in order)
    [step] = play(f"""
        position: {{red: {{hand: [quake], field: {{{field}}}}}}}
        steps:
          - play: quake
            expect: {{rules: [28], red: {{field: {{}}, lifi: {{attack: 1, defence: 1, back: 1}}}}}}
    """)
    assert tuple(e.args["card"].id for e in step.events if e.key == "fire-now") == order


def test_the_active_players_victims_fire_first():
    [step] = play("""
        position: {turn: blue, red: {field: {martyr: 2}}, blue: {hand: [quake], field: {monk: 30}}}
        steps: [{play: quake, expect: {red: {lifi: {attack: 1}}, blue: {lifi: {back: 1}}}}]
    """)
    assert [e.args["card"].id for e in step.events if e.key == "fire-now"] == ["monk", "martyr"]


def test_a_victims_power_waits_until_the_card_that_killed_it_has_finished():
    [step] = play("""
        position: {red: {hand: [bolt]}, blue: {field: {martyr: 20}}}
        steps: [{play: bolt, expect: {not_rules: [28], blue: {lifi: {attack: 1}}}}]
    """)
    assert keys(step).index("card-spent") < keys(step).index("fire-now")


# SWU-Karabast/forceteki#820: protecting a target stops the whole card.
def test_after_a_protect_the_later_effects_happen():
    play("""
        position: {red: {hand: [bolt]}, blue: {hand: [shield], field: {scout: 20}}}
        steps:
          - play: bolt
            then: [{by: blue, play: shield}]
            expect: {rules: [14, 34], red: {lifi: {attack: 1}}, blue: {field: {scout: 20}}}
    """)


def test_after_an_annul_the_later_effects_do_not_happen():
    play("""
        position: {red: {hand: [bolt]}, blue: {hand: [veto], field: {scout: 20}}}
        steps:
          - play: bolt
            then: [{by: blue, play: veto}]
            expect: {verdict: annulled, red: {lifi: {}, grave: [bolt]}, blue: {field: {scout: 20}}}
    """)


def test_a_protector_that_dies_in_the_same_blow_still_saves_the_others():
    play(
        """
        position: {red: {hand: [quake], field: {keeper: 2, scout: 3}}}
        steps: [{play: quake, expect: {red: {field: {scout: 3}, protected: []}}}]
        """,
        keeper=mercenary("always: protect all own normal mercenaries", kind="special"),
    )


def test_a_power_cannot_destroy_a_special_even_in_mass():
    play(
        """
        position: {red: {field: {reaper: 2}}, blue: {field: {titan: 20, scout: 22}}}
        steps: [{power: reaper, expect: {rules: [2], blue: {field: {titan: 20}, grave: [scout]}}}]
        """,
        reaper=mercenary("destroy all enemy mercenaries"),
    )


def test_a_trap_is_spent_on_a_special_that_it_cannot_destroy():
    play("""
        position: {red: {field: {titan: 1}}, blue: {traps: {pit: 3}}}
        steps:
          - move: titan
            dice: [1, 1]
            expect: {rules: [2, 13], red: {field: {titan: 3}}, blue: {traps: {}, grave: [pit]}}
    """)


# Card-Forge/forge#5719: a sacrifice counts as a destruction.
def test_a_sacrifice_fires_if_sacrificed_and_never_if_destroyed():
    play("""
        position: {red: {hand: [altar], field: {martyr: 2, lamb: 2, butcher: 2}}}
        steps:
          - {play: altar, pay: [martyr], expect: {rules: [33], red: {lifi: {attack: 1}}}}
          - {power: butcher, expect: {red: {lifi: {attack: 2, forward: 1}}}}
    """)


def test_a_forced_sacrifice_is_chosen_by_its_victim_among_the_unprotected():
    play(
        """
        position:
          red: {hand: [levy]}
          blue: {field: {scout: 20, guard: 20, titan: 22}, protected: [scout]}
        steps:
          - play: levy
            then:
              - {by: blue, sacrifice: [scout], expect: {verdict: refused, rules: [34]}}
              - {by: blue, sacrifice: [titan]}
            expect: {rules: [33], blue: {grave: [titan]}}
        """,
        levy="opponent sacrifices 1",
    )


# phase-rs/phase#170, magefree/mage#4557: a loop runs for ever, or a long chain is cut.
def test_a_self_reviving_pair_stops_with_a_message():
    phoenix = mercenary("if destroyed: revive this mercenary, then destroy all enemy mercenaries")
    [step] = play(
        """
        position: {red: {hand: [bolt], field: {ash: 2}}, blue: {field: {ember: 30}}}
        steps: [{play: bolt, target: ember, expect: {verdict: allowed, phase: play}}]
        """,
        ash=phoenix,
        ember=phoenix,
    )
    assert "fire-loop" in keys(step)
    assert not step.after.so_far.looping


def test_a_loop_that_only_piles_up_lifi_is_stopped_too():
    [step] = play(
        """
        position: {red: {hand: [bolt], field: {ash: 2}}}
        steps: [{play: bolt, expect: {red: {grave: [bolt, ash]}}}]
        """,
        ash=mercenary(
            "if destroyed: gain 1 back lifo, then revive 1 mercenary, then destroy 1 mercenary"
        ),
    )
    assert keys(step).count("fire-loop") == 1


def test_a_long_finite_chain_runs_to_its_end():
    deck = {f"card{number}": "draw 1 prophecy" for number in range(120)}
    [step] = play(
        f"""
        position: {{red: {{hand: [bolt], deck: [{", ".join(deck)}], field: {{ash: 2}}}}}}
        steps: [{{play: bolt, expect: {{red: {{deck: []}}}}}}]
        """,
        ash=mercenary(
            "if destroyed: draw 1 prophecy, then revive 1 mercenary, then destroy 1 mercenary"
        ),
        **deck,
    )
    assert len(step.after.red.hand) == 120


def test_one_card_may_die_twice_in_a_step_without_that_being_a_loop():
    [step] = play(
        """
        position: {red: {hand: [bolt], field: {ash: 1}}, blue: {hand: [dart]}}
        steps:
          - play: bolt
            then: [{by: blue, play: dart}]
            expect: {red: {field: {ash: 1}, lifi: {attack: 1, back: 2}}}
        """,
        ash=mercenary("if destroyed: revive this mercenary, then gain 1 back lifo"),
        dart="any time: destroy 1 mercenary",
    )
    assert "fire-loop" not in keys(step)
