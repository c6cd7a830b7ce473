"""Which of a form's options are offered, so that the right one's place tells nothing."""

from collections.abc import Iterator
from itertools import combinations, count
from random import Random

from lifitutor._game.values import replace
from lifitutor._learn.drills.choices import MOST_CHOICES, Option
from lifitutor._learn.drills.rehearsal import Rehearsal, refusal_of
from lifitutor._learn.drills.searching import Sieve

_PATIENCE = 10  # drafts: a form may have no way to put its answer at some place


def at_any_place(rng: Random, patience: int = _PATIENCE) -> Sieve:
    """Numbers and squares are listed in order, so they cannot be shuffled: the place is drawn
    first, and a draft is sought that has its answer there."""
    wanted, drafts = rng.random(), count(1)

    def sieve(tried: Rehearsal) -> Rehearsal | None:
        is_patient = next(drafts) <= patience
        offers = list(_offers(tried))
        placed = [each for each in offers if each[0] == int(wanted * len(each[1]))]
        for _, options in placed if placed or is_patient else offers:
            return replace(tried, ask=replace(tried.ask, options=options))
        return None

    return sieve


def _offers(tried: Rehearsal) -> Iterator[tuple[int, tuple[Option, ...]]]:
    """The right option's place, and the options in order: the likeliest misreading is always among
    them, and offers with likelier ones come first. There is none unless just one option holds."""
    options, holding = tried.ask.options, tried.holding
    if len(holding) != 1:
        return
    (right,) = holding
    wrong = [n for n, each in enumerate(options) if n != right and not _would_do(tried, each)]
    if len(wrong) < 2:
        return
    for others in combinations(wrong[1:], min(len(wrong), MOST_CHOICES - 1) - 1):
        offered = sorted((right, wrong[0], *others), key=lambda n: options[n].rank)
        yield offered.index(right), tuple(options[n] for n in offered)


def _would_do(tried: Rehearsal, option: Option) -> bool:
    """An order of moves is not wrong just because the draft has another."""
    return bool(option.reordered) and not refusal_of(tried, option.reordered)
