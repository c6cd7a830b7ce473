"""The Do levels, through the screen's taps."""

import json
from functools import cache

import pytest

from lifitutor._app import Visit
from lifitutor._app.common.text import text_of
from lifitutor._app.common.views import wire
from lifitutor._app.course.goal import goal_view
from lifitutor._app.course.goal.buttons import move_label
from lifitutor._app.course.goal.session import Session
from lifitutor._club.opening import no_club
from lifitutor._learn.club_goals import rule_goal
from lifitutor._learn.goal_play import moves_at, played
from lifitutor._learn.goal_runs import Standing, remark_on
from lifitutor._scenario.narration import describe, tell
from tests.do_levels import losing_taps, winning_taps
from tests.learn.test_goals import every_run
from tests.rule_numbers import FIRST_RULES
from tests.wire import choosing

each_rule = pytest.mark.parametrize("rule", FIRST_RULES)


def level(rule, *taps):
    """A tap is given as it is sent, or as the label of a button."""
    visit = Visit("en", f"?page=do&rule={rule}")
    for tap in taps:
        buttons = {button["label"]: choosing(button) for button in shown(visit)["buttons"]}
        visit.tap(buttons[tap] if isinstance(tap, str) else tap)
    return visit


def shown(visit):
    return visit.view()["goal"]


def outcome(visit):
    return (shown(visit)["outcome"] or {}).get("sort")


def card(key):
    return {"do": "pick", "sort": "card", "card": key}


def square(number):
    return {"do": "pick", "sort": "square", "square": number}


@each_rule
def test_the_winning_taps_solve_a_level_and_tick_it(rule):
    visit = level(rule, *winning_taps(rule))
    assert outcome(visit) == "won"
    assert visit.screen.progress.is_done(f"{rule}.do")


@each_rule
def test_the_losing_taps_fail_it_and_a_retry_reopens_it(rule):
    visit = level(rule, *losing_taps(rule))
    assert outcome(visit) in ("lost", "refused")
    assert not visit.screen.progress.is_done(f"{rule}.do")
    visit.tap({"do": "retry"})
    assert outcome(visit) is None
    assert shown(visit)["buttons"]


@each_rule
def test_every_moment_shows_moves_or_a_reason_in_both_languages(rule):
    goal = rule_goal(no_club(), rule)
    for count, (picks, run) in enumerate(every_run(goal)):
        view = wire(goal_view(no_club(), Session(goal, picks), "it" if count % 2 else "en"))
        assert json.dumps(view)
        assert view["goal"]["buttons"] or view["goal"]["outcome"]
        assert len(view["goal"]["buttons"]) <= 9
        assert view["goal"]["lead"] or not run.failed


@each_rule
def test_each_explanation_of_a_wrong_line_is_shown_for_some_line(rule):
    goal = rule_goal(no_club(), rule)
    said = {remark_on(goal, picks) for picks, run in every_run(goal) if run.failed}
    assert said >= {remark.say.text for remark in goal.spec.wrong}


# lichess-org/lila#12528, #19422: a good solution fails, or everything passes.
def test_another_order_that_reaches_the_goal_passes():
    moves = ["Dice: move Knight by 4", "Forward lifo on Squire"]
    assert outcome(level(8, *moves)) == outcome(level(8, *reversed(moves))) == "won"


def test_a_level_can_be_played_by_tapping_cards_tokens_and_squares():
    assert outcome(level(22, card("red.pit"), square(11), "Back lifo on Ogre")) == "won"
    assert outcome(level(4, card("red.polenta"), card("red.squire"))) == "won"
    assert outcome(level(6, card("red.squire"), square(17))) == "won"


def test_tapping_a_card_only_picks_it_up():
    visit = level(10, card("red.miracle"))
    assert (shown(visit)["held"], visit.screen.session.picks) == ("red.miracle", ())


def test_a_tempting_move_gets_the_engines_ruling():
    goal = shown(level(22, card("red.pit"), card("blue.ogre")))
    assert goal["attempt"]["verdict"]["id"] == "refused"
    assert goal["lead"][0]["basis"]["label"] == "Rule 22"


def test_a_move_made_too_early_is_explained_by_the_move_that_it_bars():
    goal = shown(level(9, "Attack Wolf with Gunner"))
    assert goal["outcome"]["sort"] == "lost"
    assert goal["lead"][0]["basis"]["label"] == "Rule 9"


def test_hints_come_one_at_a_time_and_the_last_points_at_the_move():
    visit, hints = level(14), []
    while shown(visit)["ask_hint"]:
        visit.tap({"do": "hint"})
        hints.append(json.dumps(shown(visit)["hint"]))
    assert len(set(hints)) == 3
    assert [b["label"] for b in shown(visit)["buttons"] if b["pointed"]] == ["Play Veto"]


# gryffon/ringteki#734: the second half of a double tap answers what comes next.
def test_the_same_tap_twice_makes_one_move():
    first = winning_taps(3)[0]
    assert len(level(3, first, first).screen.session.picks) == 1


def test_the_address_returns_to_the_same_moment():
    visit = level(3, winning_taps(3)[0], {"do": "hint"})
    assert shown(Visit("en", visit.view()["address"])) == shown(visit)


@pytest.mark.parametrize("line", ["99", "-1", "a", "0..1", "0.0.0.0.0.0.0.0", "0." * 9000])
def test_a_bad_line_in_the_address_starts_the_level_afresh_and_says_so(line):
    view = Visit("en", f"?page=do&rule=3&line={line}").view()
    assert "starts afresh" in view["problem"]
    assert not view["goal"]["begun"]


def test_resetting_a_level_takes_its_tick_and_its_moves_away():
    visit = level(14, "Play Veto", {"do": "reset_level"})
    assert not visit.screen.progress.is_done("14.do")
    assert outcome(visit) is None


@each_rule
def test_a_failed_level_names_the_move_after_which_no_line_wins_and_tells_nothing_earlier(rule):
    goal = rule_goal(no_club(), rule)

    @cache
    def can_win(moment):
        """By trying every line, and not by the level's own search."""
        stretches = (played(goal, moment, move) for move in moves_at(goal, moment))
        return moment.meets(goal) or any(can_win(s.end) for s in stretches if s.end != moment)

    for picks, run in every_run(goal):
        if run.standing is not Standing.LOST or run.switch:
            continue
        fatal = next(n for n, each in enumerate(run.stretches) if not can_win(each.end))
        move, before = run.line[fatal - 1], run.stretches[fatal - 1].end.state
        dock = goal_view(no_club(), Session(goal, picks), "en").goal
        if dock.slip:
            assert f"“{move_label(move, before, 'en')}”" in text_of(dock.slip)
        else:
            assert dock.attempt.text == describe(move, before, "en")
        if not (dock.slip and dock.attempt):
            since = [e for each in run.stretches[fatal:] for a in each.attempts for e in a.events]
            assert {text_of(event.text) for event in dock.lead} <= {tell(e, "en") for e in since}


def test_the_table_shows_the_move_that_lost_the_goal_and_not_the_good_one_after_it():
    view = level(4, "Play Poison on Wolf", "Play Polenta on Squire").view()
    assert "Polenta" not in json.dumps(view["goal"]["lead"])
    lit = {key for key, card in view["table"]["cards"].items() if card.get("lit")}
    assert lit == {"red.poison", "blue.wolf"}


def test_a_turn_that_is_ended_too_soon_is_told_what_the_goal_still_needed():
    slip = shown(level(35, "Copy Forward", "End the turn"))["slip"]
    assert "Still needed: Knight on square 12" in json.dumps(slip)


def test_the_knight_that_was_to_be_drawn_may_be_summoned():
    moves = ["Draw from both decks", "Summon Knight", "Play Poison on Ogre"]
    assert outcome(level(27, *moves)) == "won"


def test_a_skip_turn_is_asked_about_and_the_button_names_the_coin():
    goal = Visit("it", "?page=do&rule=25").view()["goal"]
    assert "moneta" in goal["prompt"]
    assert goal["buttons"][-1]["label"] == "Tenta la moneta"


def test_a_choice_among_a_graves_cards_shows_their_words_and_then_asks_where():
    visit = Visit("en", "?page=do&rule=37")
    drummer, watchman, _ = visit.view()["goal"]["buttons"]
    assert "of your turns" in drummer["detail"] and "Each turn" in watchman["detail"]
    visit.tap({"do": "choose", "key": watchman["key"], "lang": "en"})
    assert "square" in visit.view()["goal"]["prompt"]
