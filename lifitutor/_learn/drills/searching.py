"""Drafts a form again and again, until one is fair and has the answer that is wanted."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from random import Random

from lifitutor._club.model import Club
from lifitutor._files.game_set import starter_set
from lifitutor._game.assumptions import ASSUMPTIONS
from lifitutor._game.board import Board
from lifitutor._game.sides import RED
from lifitutor._learn.conflicts import points_of, premise_conflict
from lifitutor._learn.drills.asks import Form
from lifitutor._learn.drills.rehearsal import Rehearsal, flaws, rehearse
from lifitutor._learn.drills.table import DoesNotFitError
from lifitutor._words import ExplainedError

# Nothing on the table bears on these rules: only who proposes the mixing, and what is asked.
_RULES_WITH_FEW = (15, 16)
_MOST_DRAFTS = 200
_MOST_FLAWED = 20  # where an added rule may spoil every draft, and each is slow to judge

# Gives the draft as it is to be asked, or None if it is not the one wanted.
Sieve = Callable[[Rehearsal], Rehearsal | None]


def search(
    club: Club,
    form: Form,
    rule: int,
    sieve: Sieve,
    rng: Random,
    seen: Collection[str] = (),
    drafts: int = _MOST_DRAFTS,
) -> Rehearsal | None:
    """On the club's board, or failing that on ours."""
    for board in dict.fromkeys((club.box.setup.board, starter_set().setup.board)):
        patience = _MOST_FLAWED if club.box.setup.game.rule_cards[RED] else drafts
        for tried in _rehearsals(club, form, rule, rng, board, drafts):
            ours = [each for each in tried.draft.premises if each not in tried.draft.game.supplied]
            readings = [about for about in ours if about not in ASSUMPTIONS]
            if premise_conflict(club, points_of(ours, readings)):
                return None
            if (found := sieve(tried)) and not any(gist in seen for gist in gists(found)):
                if not flaws(club, found):
                    return found
                if not (patience := patience - 1):
                    break
    return None


def gists(tried: Rehearsal) -> list[str]:
    """What two drills may not share."""
    found = [repr((tried.data["position"], tried.data["steps"]))]
    if tried.rule in _RULES_WITH_FEW and tried.ask.kind == "yes-no":
        found.append(f"{tried.draft.me} {tried.ask.words.key}")
    return found


def _rehearsals(
    club: Club, form: Form, rule: int, rng: Random, board: Board, drafts: int
) -> Iterator[Rehearsal]:
    """At a club, a draft may need a square or a throw that is not there, or not be playable."""
    misfits = (DoesNotFitError, ExplainedError) if club.folder else ()
    for _ in range(drafts):
        with suppress(*misfits):
            yield rehearse(club, form, rule, rng, board)
