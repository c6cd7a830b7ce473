from itertools import product

import pytest

from lifitutor import Face, actions, attempt, legal_actions
from lifitutor._effects.annul import ANNUL
from lifitutor._effects.block import BLOCK
from lifitutor._effects.bonus import GIVE_ATTACK, GIVE_DEFENCE
from lifitutor._effects.by_hand import BY_HAND
from lifitutor._effects.destroy import DESTROY
from lifitutor._effects.discard import DISCARD, OPPONENT_DISCARDS
from lifitutor._effects.draw import BOTH_DRAW, DRAW
from lifitutor._effects.gain import GAIN
from lifitutor._effects.protect import PROTECT
from lifitutor._effects.recover import RECOVER
from lifitutor._effects.restrict import BAR_ATTACKS, BAR_PROPHECIES, BAR_SUMMONS, LIMIT_SUMMONS
from lifitutor._effects.revive import REVIVE
from lifitutor._effects.sacrifice import OPPONENT_SACRIFICES
from lifitutor._effects.shift import ADVANCE, PUSH_BACK
from tests.tabletop import keys, mercenary, play, scenario


def test_a_lost_toss_ends_the_turn_and_the_hand_limit_still_applies():
    play("""
        position: {phase: throw, red: {hand: [omen, star, bolt, veto, quake], deck: [scout]}}
        steps:
          - throw: [skip_turn, draw, attack]
            then: [{toss: lost}, {discard: [omen]}]
            expect: {rules: [25, 38], turn: blue, red: {deck: [scout], lifi: {}, grave: [omen]}}
    """)


def test_a_tossed_skip_turn_and_a_spent_reroll_cannot_be_copied():
    play("""
        position: {phase: throw}
        steps:
          - throw: [skip_turn, reroll, copy, back]
            then:
              - {reroll: back, result: attack}
              - {toss: won}
              - {copy: skip_turn, expect: {verdict: refused}}
              - {copy: reroll, expect: {verdict: refused}}
            expect: {red: {lifi: {attack: 2}}}
    """)


def test_a_kept_reroll_serves_in_a_later_throw_but_only_its_owners():
    play("""
        position: {phase: throw, red: {lifi: {reroll: 1}}, blue: {lifi: {reroll: 1}}}
        steps:
          - throw: [skip_turn]
            then:
              - {by: blue, reroll: skip_turn, result: back, expect: {verdict: refused}}
              - {reroll: skip_turn, result: attack}
            expect: {rules: [25], phase: play, red: {lifi: {attack: 1}}, blue: {lifi: {reroll: 1}}}
    """)


def test_the_multiplier_must_double_a_discard_if_there_is_one():
    play("""
        position: {phase: throw, red: {hand: [scout, omen, star]}}
        steps:
          - throw: [multiplier, attack, discard]
            then:
              - {multiply: attack, expect: {verdict: refused}}
              - {discard: [scout, omen]}
            expect: {rules: [26], red: {hand: [star], lifi: {attack: 1}}}
    """)


def test_an_annul_aimed_at_a_face_waits_for_the_throw_past_each_turn_powers():
    play(
        """
        position: {phase: throw, blue: {hand: [veto], field: {sentry: 30}}}
        steps:
          - throw: [attack, back]
            then: [{by: blue, play: veto, target: attack}]
            expect: {verdict: allowed, red: {lifi: {back: 1}}, blue: {lifi: {defence: 1}}}
        """,
        sentry=mercenary("each turn: gain 1 defence lifo"),
    )


def test_a_lasting_card_fires_then_loses_a_chip_and_goes_with_its_last():
    play(
        """
        position: {red: {hand: [flag]}}
        steps:
          - {play: flag, expect: {rules: [12, 36], red: {lasting: {flag: 1}, lifi: {}}}}
          - {end_turn: true}
          - {throw: [], expect: {red: {lasting: {flag: 1}}}}
          - {end_turn: true}
          - {throw: [], expect: {red: {lasting: {}, grave: [flag], lifi: {attack: 1}}}}
        """,
        flag="for 1 turn, each of your turns: gain 1 attack lifo",
    )


@pytest.mark.parametrize(
    "start", ["hand: [ward]", "lasting: {ward: 1}, protected: [scout]"], ids=["played", "set up"]
)
def test_protection_from_a_lasting_card_lasts_as_long_as_the_card(start):
    played = "{play: ward}" if "hand" in start else "{mix: decks}"
    play(
        f"""
        position: {{red: {{{start}, field: {{scout: 2}}}}}}
        steps:
          - {played}
          - {{end_turn: true, expect: {{red: {{protected: [scout]}}}}}}
          - {{throw: []}}
          - {{end_turn: true}}
          - {{throw: [], expect: {{red: {{protected: [], grave: [ward]}}}}}}
        """,
        ward="for 1 turn: protect 1 own mercenary",
    )


def test_an_each_turn_card_that_arrives_after_the_opponents_throw_waits_for_the_next():
    play(
        """
        position: {blue: {hand: [bell]}}
        steps:
          - {by: blue, play: bell}
          - {end_turn: true}
          - {throw: [], expect: {blue: {lifi: {}}}}
          - {end_turn: true}
          - {throw: [], expect: {rules: [37], blue: {lifi: {back: 1}}}}
        """,
        bell="any time, each turn: gain 1 back lifo",
    )


def test_a_throw_resolves_draw_swap_discard_summon_whatever_order_it_fell_in():
    [step] = play("""
        position: {phase: throw, red: {hand: [scout, omen], deck: [guard, page]}}
        steps:
          - throw: [summon, discard, swap, draw]
            then: [{swap: scout}, {discard: [omen]}, {summon: page, square: 6}]
            expect: {red: {hand: [guard], deck: [scout], field: {page: 6}}}
    """)
    order = ["pile-drawn", "hand-swapped", "pile-discarded", "summon-announced"]
    assert [key for key in keys(step) if key in order] == order


WORDINGS = {
    DESTROY: "destroy 1 mercenary",
    PROTECT: "protect 1 mercenary",
    BLOCK: "block all mercenaries",
    ANNUL: "annul",
    ADVANCE: "advance 1 mercenary by 2",
    PUSH_BACK: "push 1 mercenary back by 2",
    GIVE_ATTACK: "give 1 mercenary +1 attack",
    GIVE_DEFENCE: "give this mercenary +1 defence",
    DRAW: "draw 2 mercenaries",
    BOTH_DRAW: "both draw 2 prophecies",
    DISCARD: "discard 2",
    OPPONENT_DISCARDS: "opponent discards 2",
    OPPONENT_SACRIFICES: "opponent sacrifices 2",
    REVIVE: "revive 2 mercenaries",
    RECOVER: "recover 2 mercenaries",
    GAIN: "gain 1 back lifo",
    LIMIT_SUMMONS: "opponent summons at most 1",
    BAR_PROPHECIES: "opponent cannot play prophecies",
    BAR_SUMMONS: "opponent cannot summon",
    BAR_ATTACKS: "opponent cannot attack",
    BY_HAND: "by hand",
}
WORDINGS |= {
    "unblock": "unblock 1 mercenary",
    "return_to_hand": "return 1 mercenary to hand",
    "sacrifice": "each player sacrifices 1 mercenary",
    "send": "put the top 2 cards of your deck into your grave",
    "look": "look at the top 2 cards of your deck",
    "reveal": "the opponent reveals their hand",
    "reorder": "look at the top 2 cards of your deck and put them back in any order",
    "shuffle": "shuffle your deck",
    "swap_card": "swap 2 cards in your hand",
    "steal": "steal a card at random from the opponent's hand",
    "summon": "summon 1 mercenary from your deck",
    "take_control": "take control of 1 enemy mercenary",
}
PILES = [
    ("hand", "scout"),
    ("hand", "omen"),
    ("deck", "guard"),
    ("deck", "star"),
    ("grave", "page"),
]


def sparse_tables(wording):
    """Every table with no card or one card in each pile, the same for both players."""
    full = scenario(
        """
        position:
          phase: throw
          red: {hand: [scout, omen, tried], deck: [guard, star], grave: [page], field: {miner: 2}}
          blue: {hand: [scout, omen], deck: [guard, star], grave: [page], field: {miner: 30}}
        steps: []
        """,
        tried=wording,
    ).start
    for on_board, *present in product([False, True], repeat=len(PILES) + 1):
        state = full if on_board else type(full)(full.setup, full.red, full.blue, phase=full.phase)
        gone = {card for (_, card), there in zip(PILES, present, strict=True) if not there}
        for side in (full.turn, full.turn.other):
            piles = {pile: getattr(state.army(side), pile) for pile, _ in PILES}
            kept = {
                pile: tuple(c for c in cards if c.id not in gone) for pile, cards in piles.items()
            }
            state = state.with_army(side, **kept)
        yield state


def assert_it_comes_to_an_end(state, action):
    state = attempt(state, action).state
    while state.question:
        answers = legal_actions(state)
        assert answers, f"{state.question} has no answer"
        state = attempt(state, answers[-1]).state


@pytest.mark.parametrize("verb", WORDINGS)
def test_every_effect_copes_with_piles_of_no_card_and_of_one(verb):
    for state in sparse_tables(f"gain 1 attack lifo, then {WORDINGS[verb]}"):
        assert_it_comes_to_an_end(state, actions.Play(state.turn, state.card(state.turn, "tried")))


@pytest.mark.parametrize("face", Face)
def test_every_face_copes_with_piles_of_no_card_and_of_one(face):
    for state in sparse_tables("annul"):
        state = state.with_army(state.turn, hand=state.red.hand[:-1])
        for faces in ((face,), (face, face), (face, Face.MULTIPLIER), (face, Face.COPY)):
            assert_it_comes_to_an_end(state, actions.Throw(state.turn, faces))


def test_a_card_drawn_by_an_end_of_turn_discard_counts_toward_the_limit_too():
    play(
        """
        position: {red: {hand: [jester, omen, bolt, veto, quake], deck: [star]}}
        steps:
          - end_turn: true
            then: [{discard: [jester]}, {discard: [omen]}]
            expect: {turn: blue, red: {hand: [star, bolt, veto, quake]}}
        """,
        jester="if discarded: draw 1 prophecy",
    )


def test_a_discard_that_always_comes_back_does_not_hold_up_the_turn_for_ever():
    [step] = play(
        """
        position: {red: {hand: [burr, scout, guard, page, monk]}}
        steps: [{end_turn: true, then: [{discard: [burr]}], expect: {turn: blue}}]
        """,
        burr=mercenary("if discarded: recover this mercenary"),
    )
    assert "turn-excess-loop" in keys(step)


def test_cards_to_draw_or_discard_may_be_listed_an_entry_at_a_time():
    [step] = play("""
        position: {phase: throw, red: {hand: [bolt, page], deck: [scout, guard, omen, star]}}
        steps:
          - throw: [draw, draw, discard, discard]
            then: [{draw: mercenary}, {draw: prophecy}, {discard: bolt}, {discard: page}]
            expect: {rules: [27], red: {hand: [scout, omen]}}
    """)
    assert [entry.verdict for entry in step.entries] == ["allowed"] * 4
