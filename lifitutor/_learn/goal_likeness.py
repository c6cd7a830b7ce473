"""Whether a goal asks the same of a learner as ours, so that our hints are true of it."""

from lifitutor._learn.goal_play import (
    Moment,
    SearchTooLongError,
    Stretch,
    moves_at,
    opening,
    played,
    shortest_line,
)
from lifitutor._learn.goals import Goal
from lifitutor._learn.recasting.casting import OURS, Casting
from lifitutor._scenario.writing import entry_for
from lifitutor.actions import Action

Pair = tuple[Moment, Moment]  # ours, then theirs


def begins_alike(ours: Goal, theirs: Goal) -> bool:
    """A first look, which costs no search."""
    return _moves_alike(ours, theirs, _starts(ours, theirs), same_rules=True) is not None


def plays_alike(ours: Goal, theirs: Goal, *, same_rules: bool = True) -> bool:
    """Wherever the goal is within reach, both offer the same moves, and each move is judged alike,
    by the `same_rules`, and leaves the goal as many moves away."""
    pairs = [_starts(ours, theirs)]
    try:
        for pair in pairs:
            if (made := _moves_alike(ours, theirs, pair, same_rules=same_rules)) is None:
                return False
            for one, other in made:
                if (left := _moves_left(ours, one)) != _moves_left(theirs, other):
                    return False
                if left and (one.end, other.end) not in pairs:
                    pairs.append((one.end, other.end))
    except SearchTooLongError:
        return False
    return True


def _starts(ours: Goal, theirs: Goal) -> Pair:
    return opening(ours, ours.scenario.start).end, opening(theirs, theirs.scenario.start).end


def _moves_alike(
    ours: Goal, theirs: Goal, pair: Pair, *, same_rules: bool
) -> list[tuple[Stretch, Stretch]] | None:
    """What each move on offer leads to in both. None if they part ways."""
    here, there = pair
    moves = _offered(ours, here, theirs.casting, theirs.casting)
    others = _offered(theirs, there, OURS, theirs.casting)
    if moves.keys() != others.keys():
        return None
    made = [(played(ours, here, moves[key]), played(theirs, there, others[key])) for key in moves]
    alike = all(
        one.attempts[0].verdict is other.attempts[0].verdict
        and (not same_rules or _cited(one) == _cited(other))
        for one, other in made
    )
    return made if alike else None


def _offered(goal: Goal, moment: Moment, renaming: Casting, cast: Casting) -> dict[str, Action]:
    """By how it is written with the club's names. Boards differ in their other towers and free
    squares, so a move to a square that has no part in the script is left out."""
    found = {}
    for move in moves_at(goal, moment):
        written = renaming.renamed(entry_for(move, moment.state, move.by).written())
        if not cast.board or "square" not in written or written["square"] in cast.places.values():
            found[repr(written)] = move
    return found


def _cited(stretch: Stretch) -> set[tuple[int, str | None]]:
    rulings = (event.ruling for made in stretch.attempts for event in made.events)
    return {(ruling.rule, ruling.clause) for ruling in rulings if ruling and ruling.rule}


def _moves_left(goal: Goal, stretch: Stretch) -> int | None:
    """None if the goal is out of reach."""
    line = None if stretch.refused else shortest_line(goal, stretch.end)
    return None if line is None else len(line)
