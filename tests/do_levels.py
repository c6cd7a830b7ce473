"""The taps that win or lose a Do level."""

from itertools import chain

from msgspec import to_builtins

from lifitutor._app.course.goal.buttons import move_menu
from lifitutor._app.course.goal.session import Session
from lifitutor._app.course.goal.taps import after_tap
from lifitutor._app.table.cards import card_key
from lifitutor._app.table.picker import Choose, Pick
from lifitutor._club.opening import no_club
from lifitutor._learn.club_goals import rule_goal
from lifitutor._learn.goal_runs import losing_picks, winning_picks


def winning_taps(rule, club=None):
    """The taps that solve a level, from its start."""
    goal = rule_goal(club or no_club(), rule)
    return taps_for(club or no_club(), goal, winning_picks(goal))


def losing_taps(rule):
    """The taps of a line that fails, from the level's start."""
    goal = rule_goal(no_club(), rule)
    return taps_for(no_club(), goal, losing_picks(goal))


def every_tap(session):
    """All that a finger can reach: each button, and each card and square on the table."""
    state = session.run.moment.state
    cards = state.cards_of(state.turn) + state.cards_of(state.turn.other)
    yield from (Choose(button.key, "en") for button in move_menu(session, "en").buttons())
    yield from (Pick(card_key(card)) for card in cards)
    yield from (Pick(square=n + 1) for n in range(state.setup.board.squares))


def taps_for(club, goal, picks):
    """As they are sent. A move that has no button takes two: its card, and then where it goes."""
    taps = []
    for made in range(len(picks)):
        start = Session(goal, picks[:made])
        firsts = [([tap], after_tap(club, start, tap)) for tap in every_tap(start)]
        seconds = (
            ([*way, tap], after_tap(club, holding, tap))
            for way, holding in firsts
            if holding.held
            for tap in every_tap(holding)
        )
        taps += next(way for way, end in chain(firsts, seconds) if end.picks == picks[: made + 1])
    return to_builtins(taps)
