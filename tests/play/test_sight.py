from random import Random

import pytest

from lifitutor import tell
from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._play.sight import events_seen_by, hidden_from, is_face_down, seen_by
from tests.play.games import bot_against_random, with_other_secrets
from tests.tabletop import play


def told(text, viewer, lang="en", **cards):
    (step,) = play(text, **cards)
    return " ".join(
        tell(event, lang)
        for each in step.attempts
        for event in events_seen_by(each.events, each.before, viewer)
    )


@pytest.mark.parametrize("viewer", Side)
def test_a_view_keeps_the_counts_and_everything_public(viewer):
    for state, _, _ in bot_against_random(1, RED)[::5]:
        view = seen_by(state, viewer)
        assert (view.field, view.army(viewer).hand) == (state.field, state.army(viewer).hand)
        for side in Side:
            assert view.army(side).grave == state.army(side).grave
            assert len(view.cards_of(side)) == len(state.cards_of(side))
        assert all(map(is_face_down, view.red.deck + view.blue.deck + view.army(viewer.other).hand))


@pytest.mark.parametrize("viewer", Side)
def test_tables_that_differ_only_in_secrets_look_the_same(viewer):
    chance = Random(0)
    for state, _, _ in bot_against_random(2, BLUE):
        assert seen_by(with_other_secrets(state, viewer, chance), viewer) == seen_by(state, viewer)


@pytest.mark.parametrize("seed", range(4))
def test_no_event_names_a_card_that_stayed_hidden(seed):
    for before, _, outcome in bot_against_random(seed, RED):
        for viewer in Side:
            secrets = hidden_from(before, viewer) & hidden_from(outcome.state, viewer)
            for event in events_seen_by(outcome.events, before, viewer):
                text = repr((event.args, event.ruling, event.state.agenda))
                assert [card for card in secrets if repr(card) in text] == []


DRAW = """
position: {red: {hand: [gift], deck: [bolt, veto]}}
steps: [{play: gift, expect: {verdict: allowed}}]
"""


def test_a_draw_is_named_to_its_player_and_only_counted_to_the_other():
    assert "Red draws Bolt and Veto." in told(DRAW, RED, gift="draw 2 prophecies")
    assert "Red draws 2 prophecies." in told(DRAW, BLUE, gift="draw 2 prophecies")
    assert "Rosso pesca 2 profezie." in told(DRAW, BLUE, "it", gift="draw 2 prophecies")


def test_the_opponent_learns_neither_card_of_a_swap():
    swap = """
    position: {phase: throw, red: {hand: [scout], deck: [guard]}}
    steps: [{throw: [swap], expect: {red: {hand: [guard]}}}]
    """
    assert "Scout goes under its deck, and Guard is drawn" in told(swap, RED)
    assert "a mercenary goes under its deck, and a mercenary is drawn" in told(swap, BLUE)


def test_a_card_taken_from_the_grave_is_named_since_both_saw_it_go():
    recovery = """
    position: {red: {hand: [gift], grave: [scout]}}
    steps: [{play: gift, expect: {red: {hand: [scout]}}}]
    """
    assert "recovers Scout from the grave" in told(recovery, BLUE, gift="recover 1 mercenary")


def test_a_hand_that_must_lie_open_is_seen_and_the_other_is_not():
    text = """
position: {red: {hand: [spy]}, blue: {hand: [bolt, ogre]}}
steps: [{play: spy, expect: {verdict: allowed}}]"""
    (step,) = play(text, spy="Per 2 turni l'avversario gioca con la mano profezia scoperta.")
    hand = seen_by(step.after, RED).blue.hand
    assert [card.id for card in hand if not is_face_down(card)] == ["bolt"]
