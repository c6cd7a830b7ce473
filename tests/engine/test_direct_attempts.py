"""Attempts that a program can make and a scenario file cannot say."""

import pytest

from lifitutor import Face, Suit, attempt
from lifitutor import actions as do
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from tests.engine.table import BLUE, RED, Table, said
from tests.tabletop import mercenary


def test_a_deck_list_may_not_put_a_card_in_the_other_deck():
    t = Table("{red: {hand: [scout, page, omen, star]}}")
    cards, (mercenary, prophecy) = (t.scout, t.page, t.omen, t.star), Suit
    assert said(t.state, do.Register(RED, cards, (mercenary, prophecy, mercenary, prophecy))) == [
        "refused",
        "[16 written] Red’s mercenary deck holds a prophecy (Omen), and decks may not be mixed.",
        "[16 written] Red’s prophecy deck holds a mercenary (Page), and decks may not be mixed.",
    ]
    verdict, apart, _ = said(t.state, do.Register(RED, cards, tuple(card.suit for card in cards)))
    assert verdict == "allowed"
    assert apart.startswith("[16 written] Each of Red’s cards is in the right deck")


def test_a_reroll_is_for_the_moment_of_the_throw():
    t = Table("{red: {hand: [omen], lifi: {reroll: 1}}}")
    reroll = do.Reroll(RED, Face.BACK, Face.ATTACK)
    why = "[assumed reroll] A Reroll is spent straight after a throw, before anything else happens."
    assert said(t.state, reroll) == ["refused", why]
    t.after(do.Play(RED, t.omen))
    assert said(t.state, reroll) == ["refused", why]


def test_an_annul_that_asks_for_a_face_takes_only_one_that_was_thrown():
    t = Table("{phase: throw, blue: {hand: [veto]}}")
    t.after(do.Throw(RED, (Face.BACK, Face.DRAW)), do.Play(BLUE, t.veto))
    assert said(t.state, do.ChooseFace(BLUE, Face.SWAP)) == [
        "refused",
        "[assumed lifi] There is no Swap in this throw.",
    ]


def test_a_turn_that_is_ended_or_skipped_is_in_its_last_phase_while_the_excess_is_discarded():
    t = Table("{red: {hand: [omen, star, bolt, quake, veto]}}")
    t.after(do.EndTurn(RED))
    assert t.state.phase == "end"
    t = Table("{blue: {hand: [omen, star, bolt, quake, veto]}}")
    t.state = t.state.with_army(BLUE, turns_to_skip=1)
    t.after(do.EndTurn(RED))
    assert (t.state.turn, t.state.phase) == (BLUE, "end")


def test_after_a_lost_toss_the_turn_is_at_its_end_while_the_excess_is_discarded():
    t = Table("{phase: throw, red: {hand: [omen, star, bolt, quake, veto]}}")
    t.after(do.Throw(RED, (Face.SKIP_TURN, Face.DRAW)), do.Pass(BLUE), do.Toss(RED, False))
    assert (t.state.phase, t.state.so_far.faces) == ("end", ())
    assert attempt(t.state, do.ChooseDiscard(RED, (t.omen,))).state.turn is BLUE


def test_while_a_card_answers_a_battle_no_lifo_can_be_spent_in_it():
    t = Table(
        "{red: {field: {scout: 10}, lifi: {attack: 1}}, blue: {hand: [shield], field: {guard: 10}}}"
    )
    t.after(do.Attack(RED, t.scout, t.guard), do.Play(BLUE, t.shield, (t.guard,)))
    assert said(t.state, do.UseLifo(RED, Face.ATTACK))[0] == "refused"


def test_the_dice_of_a_move_stay_on_the_table():
    t = Table("{red: {field: {scout: 10}}}")
    t.after(do.Move(RED, t.scout, (1, 2)))
    assert t.state.so_far.dice == (1, 2)


@pytest.mark.parametrize(
    ("decided", "bases"),
    [
        ({}, ["reading", "assumed"]),
        ({"decided_readings": frozenset({"battle"})}, ["club", "assumed"]),
        ({"decided_assumptions": frozenset({"battle"})}, ["reading", "club"]),
    ],
)
def test_the_club_decides_a_reading_apart_from_an_assumption_of_the_same_name(decided, bases):
    t = Table("{red: {field: {scout: 10, page: 2}}, blue: {field: {guard: 10}}}")
    state = replace(t.state, setup=replace(t.state.setup, **decided))
    tried = (do.EndTurn(RED), do.Attack(RED, t.page, t.guard))
    rulings = [event.ruling for action in tried for event in attempt(state, action).events]
    assert [ruling.basis for ruling in rulings if ruling] == bases


def test_in_a_position_nothing_holds_that_has_yet_to_be_used_or_to_fire():
    t = Table(
        "{red: {field: {warden: 2}, lasting: {vigil: 3}}, blue: {field: {guard: 30}}}",
        warden=mercenary("for 2 turns: protect this mercenary"),
        vigil="for 3 turns, each of your turns: block all enemy mercenaries",
    )
    assert t.state.marks == ()


def test_a_lifo_waits_until_what_was_announced_is_over():
    t = Table("{red: {hand: [omen], field: {scout: 2}, lifi: {forward: 1}}}")
    t.after(do.Play(RED, t.omen))
    verdict, why = said(t.state, do.UseLifo(RED, Face.FORWARD))
    assert (verdict, why.partition("]")[0]) == ("refused", "[assumed answers")


def test_a_mercenary_that_always_bars_attacks_does_so_from_its_arrival():
    t = Table("{red: {hand: [jailer]}}", jailer=mercenary("always: opponent cannot attack"))
    t.after(do.Summon(RED, t.jailer), do.Pass(BLUE))
    assert t.state.bar_on(BLUE, Keyword.BAR_ATTACKS)
