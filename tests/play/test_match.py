import json

import pytest

from lifitutor import actions as do
from lifitutor import legal_actions
from lifitutor._files.game_set import starter_set
from lifitutor._game.values import replace
from lifitutor._play.match import BOT, LEARNER, Beat, Match, is_optional
from lifitutor._play.notation import read, written
from lifitutor._play.records import LONGEST_RECORD, Resumed, record_of, replayed
from lifitutor._play.sight import hidden_from
from lifitutor._words import ExplainedError
from tests.play.games import random_learner
from tests.tabletop import scenario


def match_at(position, seed=1):
    start = scenario(f"position: {position}\nsteps: []").start
    return Match(seed, (Beat(False, (), start),))


@pytest.mark.parametrize("seed", range(1, 5))
def test_the_learner_is_waited_for_only_with_two_things_to_choose_from(seed):
    for match in random_learner(seed)[:-1]:
        moves = [a for a in legal_actions(match.view, LEARNER) if not isinstance(a, do.Pass)]
        if match.waits:
            assert len(moves) + is_optional(match.view) >= 2
        else:
            assert match.onward() is not match


def test_a_prophecy_that_can_wait_does_not_hold_up_the_learners_own_summon():
    match = match_at("{red: {hand: [scout, omen, veto, shield], field: {guard: 3}}}")
    scout = match.view.card(LEARNER, "scout")
    assert match.after(do.Summon(LEARNER, scout)).view.square_of(scout) == 1


@pytest.mark.parametrize(("card", "waits"), [("veto", True), ("omen", False), ("shield", False)])
def test_the_bots_summon_waits_only_for_a_card_that_can_answer_it(card, waits):
    red = f"{{hand: [{card}], field: {{guard: 3}}}}"
    match = match_at(f"{{turn: blue, red: {red}, blue: {{hand: [scout]}}}}").onward()
    assert (match.waits, bool(match.view.mercenaries(BOT))) == (waits, not waits)


# boardgameio/boardgame.io#399: the history gives hidden cards away.
def test_undo_and_redo_walk_through_the_same_game():
    end = match = random_learner(1)[-1]
    while match.can_undo:
        match = match.undo()
        assert match.waits
    while match.undone:
        match = match.redo()
    assert match == end


@pytest.mark.parametrize("seed", range(6))
def test_the_dice_are_the_same_after_an_undo_even_by_another_road(seed):
    match = match_at("{red: {hand: [guard], field: {scout: 3}}}", seed)
    roll = do.RollDice(LEARNER, (6, 6))
    first = match.after(roll)
    detour = first.undo().after(do.Summon(LEARNER, match.view.card(LEARNER, "guard")))
    assert detour.after(roll).view.so_far.dice == first.view.so_far.dice


def test_the_learner_can_neither_bring_their_own_dice_nor_move_for_the_bot():
    match = match_at("{red: {field: {scout: 3}}}")
    assert match.after(do.Move(LEARNER, match.view.card(LEARNER, "scout"), (6, 6))) is match
    assert (theirs := match_at("{turn: blue}")).after(do.EndTurn(BOT)) is theirs


@pytest.mark.parametrize("seed", range(1, 5))
def test_a_record_replays_to_the_same_match_with_what_was_undone(seed):
    match = random_learner(seed)[-1].undo().undo()
    assert replayed(record_of(match, frozenset({9})), starter_set()) == Resumed(match, {9})


def test_a_record_names_no_card_that_the_learner_has_not_seen():
    moments = random_learner(2)
    unseen = hidden_from(moments[0].beats[0].state, LEARNER)
    for match in moments:
        unseen &= hidden_from(match.beats[-1].state, LEARNER)
        assert [card for card in unseen if card.id in record_of(match)] == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"format": 3}, "format"),
        ({"seed": "one"}, "broken"),
        ({"undone": -1}, "broken"),
        ({"beats": []}, "broken"),
        ({"met": [0] * LONGEST_RECORD}, "broken"),
        ({"seed": 99}, "stale"),
        ({"decks": [[7], []]}, "stale"),
        ({"decks": [[7, 7], []]}, "broken"),
        ({"beats": [[False, 0, []]]}, "stale"),
    ],
)
def test_a_record_that_does_not_replay_says_why(change, fault):
    record = json.loads(record_of(random_learner(1)[20])) | change
    with pytest.raises(ExplainedError) as raised:
        replayed(json.dumps(record), starter_set())
    assert raised.value.message.key == f"practice-stored-{fault}"


@pytest.mark.parametrize(
    "move",
    [["Cheat", {}], ["Summon", {"by": "red", "card": "red.nobody"}], ["Action", {"by": "red"}]],
)
def test_a_record_opens_just_before_a_move_that_cannot_be_made(move):
    match = random_learner(1)[20]
    record = json.loads(record_of(match))
    record["beats"][12][2].append(move)
    resumed = replayed(json.dumps(record), starter_set())
    assert (resumed.whole, resumed.match.beats) == (False, match.beats[:12])


def test_a_record_made_with_other_dice_is_not_passed_off_as_the_same_game():
    box, match = starter_set(), random_learner(1)[-1]
    dice = replace(box.setup.dice, numbered=(4, 4))
    resumed = replayed(record_of(match), replace(box, setup=replace(box.setup, dice=dice)))
    assert not resumed.whole and len(resumed.match.beats) < len(match.beats)


def test_a_record_opens_with_no_bot(monkeypatch):
    match = random_learner(2)[-1]
    monkeypatch.delattr("lifitutor._play.bot.choose")
    monkeypatch.delattr("lifitutor._play.format_1.bot.choose")
    assert replayed(record_of(match), starter_set()).match == match


def test_the_learner_may_annul_the_bots_lifo_and_a_card_in_play():
    blue = "{field: {scout: 2}, lifi: {forward: 2}}"
    match = match_at(f"{{turn: blue, red: {{hand: [veto]}}, blue: {blue}}}").onward()
    assert match.view.question.deed.sort == "lifo" and match.waits
    assert match.after(do.Play(LEARNER, match.view.card(LEARNER, "veto"))).view.red.hand == ()

    match = match_at("{red: {hand: [veto]}, blue: {traps: {pit: 3}}}")
    veto, pit = match.view.card(LEARNER, "veto"), match.view.card(BOT, "pit")
    action = do.Play(LEARNER, veto, against=pit)
    assert match.after(action).view.blue.grave == (pit,)
    assert (
        read(json.loads(json.dumps(written(action, match.view, match.view))), match.view) == action
    )
