"""Faults that other rules engines have shipped, in the forms that no other test tries."""

from itertools import permutations, product

import pytest

from lifitutor import Face, actions, attempt, legal_actions
from lifitutor._game.sides import BLUE, RED
from lifitutor._game.values import replace
from tests.engine.test_throw_and_upkeep import WORDINGS
from tests.tabletop import keys, play, scenario


# magefree/mage#8293: of cards destroyed together, some never fire.
@pytest.mark.parametrize("squares", list(permutations([2, 14, 30])))
@pytest.mark.parametrize("turn", ["red", "blue"])
def test_victims_on_both_sides_fire_once_each_wherever_they_stand(squares, turn):
    martyr, hermit, monk = squares
    hand = {side: ["quake"] * (side == turn) for side in ("red", "blue")}
    [step] = play(f"""
        position:
          turn: {turn}
          red: {{hand: {hand["red"]}, field: {{martyr: {martyr}, hermit: {hermit}}}}}
          blue: {{hand: {hand["blue"]}, field: {{monk: {monk}}}}}
        steps:
          - play: quake
            expect: {{red: {{lifi: {{attack: 1, defence: 1}}}}, blue: {{lifi: {{back: 1}}}}}}
    """)
    assert keys(step).count("fire-now") == 3


# Card-Forge/forge#5719: a sacrifice counts as a destruction.
def test_a_forced_sacrifice_fires_no_if_destroyed():
    play(
        """
        position: {red: {hand: [levy]}, blue: {field: {martyr: 20, lamb: 22}}}
        steps: [{play: levy, expect: {blue: {field: {}, lifi: {forward: 1}}}}]
        """,
        levy="opponent sacrifices 2",
    )


# magarena/magarena#17: an effect is had without paying all its cost.
@pytest.mark.parametrize(
    ("cost", "hand", "field"),
    [
        ("sacrifice 1", [], "{}"),
        ("sacrifice 2", [], "{scout: 2}"),
        ("discard 1", [], "{}"),
        ("discard 2", ["omen"], "{}"),
        ("sacrifice 1, discard 1", [], "{scout: 2}"),
        ("sacrifice 1, discard 1", ["omen"], "{}"),
    ],
)
def test_a_prophecy_that_cannot_be_paid_in_full_burns_and_does_nothing(cost, hand, field):
    play(
        f"""
        position: {{red: {{hand: {["deal", *hand]}, field: {field}}}, blue: {{field: {{page: 9}}}}}}
        steps:
          - play: deal
            expect:
              verdict: burned
              rules: [17]
              red: {{lifi: {{}}, hand: {hand}, field: {field}, grave: [deal]}}
        """,
        deal=f"{cost}: gain 1 attack lifo",
    )


# throneteki/throneteki#1098: what is used up comes back too early, or never.
def test_aggression_comes_back_after_a_destruction_and_a_revival():
    play("""
        position: {red: {hand: [bolt, miracle], field: {brute: 10}, spent: [brute]}}
        steps:
          - {play: bolt}
          - {play: miracle, expect: {rules: [23], red: {field: {brute: 1}, spent: []}}}
    """)


@pytest.mark.parametrize(
    "way_back",
    [
        "{play: bolt}, {play: miracle}",
        "{play: altar}, {play: miracle}",
        "{play: altar}, {play: ransom}, {summon: miner}",
    ],
)
def test_a_used_power_stays_used_through_the_grave_and_the_hand_until_the_next_turn(way_back):
    play(
        f"""
        position: {{red: {{hand: [bolt, altar, miracle, ransom], field: {{miner: 2}}}}}}
        steps: [
          {{power: miner}}, {way_back},
          {{power: miner, expect: {{verdict: refused, red: {{field: {{miner: 1}}}}}}}},
          {{end_turn: true}}, {{throw: []}}, {{end_turn: true}}, {{throw: []}},
          {{power: miner, expect: {{verdict: allowed}}}}
        ]
        """,
        ransom="recover 1 mercenary",
    )


def test_a_special_square_stays_fired_when_its_visitor_dies_and_comes_back():
    play("""
        board: {squares: 12, special: {2: "gain 1 back lifo"}}
        position: {red: {hand: [altar, miracle], field: {scout: 1}, lifi: {forward: 2}}}
        steps:
          - {use: forward, target: scout, expect: {red: {lifi: {forward: 1, back: 1}}}}
          - {play: altar}
          - {play: miracle}
          - {use: forward, target: scout, expect: {rules: [3], red: {lifi: {attack: 1, back: 1}}}}
    """)


ARMY = "hand: [scout, omen{}], deck: [guard, star], grave: [page, bolt], field: {{miner: {}}}"
PILES = {"scout", "omen", "guard", "star", "page", "bolt", "miner"}  # the one card of each


def sparse_tables(wording):
    """Each player's seven piles in every mix of no card and one, against none and against all."""
    armies = f"red: {{{ARMY.format(', tried', 2)}}}, blue: {{{ARMY.format('', 30)}}}"
    full = scenario(f"position: {{phase: throw, {armies}}}\nsteps: []", tried=wording).start
    mixes = [set(cards) for cards in product(*((card, None) for card in sorted(PILES)))]
    for side, mix, others in product((RED, BLUE), mixes, (set(), PILES)):
        yield without(without(full, side, mix), side.other, others)


def without(state, side, gone):
    piles = {pile: getattr(state.army(side), pile) for pile in ("hand", "deck", "grave")}
    kept = {pile: tuple(c for c in cards if c.id not in gone) for pile, cards in piles.items()}
    field = tuple(p for p in state.field if p.card.owner is not side or p.card.id not in gone)
    return replace(state, field=field).with_army(side, **kept)


def assert_every_answer_leads_on(state, action):
    waiting = [attempt(state, action).state]
    for state in waiting:
        answers = legal_actions(state) if state.question else ()
        assert answers or not state.question, f"{state.question} has no answer"
        passes = [answer for answer in answers if isinstance(answer, actions.Pass)]
        waiting += [attempt(state, answer).state for answer in passes or answers]
        assert len(waiting) < 1000


# axpendix/tcgone-engine-contrib#202: an empty pile crashes a game, or leaves no answer.
@pytest.mark.parametrize("verb", WORDINGS)
def test_every_effect_copes_with_each_players_piles_whatever_is_answered(verb):
    for state in sparse_tables(f"gain 1 attack lifo, then {WORDINGS[verb]}"):
        assert_every_answer_leads_on(state, actions.Play(RED, state.card(RED, "tried")))


@pytest.mark.parametrize("face", Face)
def test_every_face_copes_with_each_players_piles_whatever_is_answered(face):
    for state in sparse_tables("annul"):
        assert_every_answer_leads_on(without(state, RED, {"tried"}), actions.Throw(RED, (face,)))
