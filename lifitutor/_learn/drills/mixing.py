"""Drills of the kinds that a coin cannot pass, and runs that mix them with yes or no."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import Literal

from lifitutor._club.model import Club
from lifitutor._learn.drills.choices import DrillKind
from lifitutor._learn.drills.making import different_drills, drill, forms_on
from lifitutor._learn.drills.offering import at_any_place
from lifitutor._learn.drills.quizzes import QUIZZES
from lifitutor._learn.drills.rehearsal import Rehearsal
from lifitutor._learn.drills.searching import Sieve, gists, search
from lifitutor._learn.drills.which_rule import which_rule
from lifitutor._learn.drills.wording import Drill, in_words

Mix = DrillKind | Literal["any"]

_YES_OR_NO_EVERY = 4
_MOST_DRAFTS = 40  # a learner is waiting, and another form or kind will do


def kinds_on(rule: int) -> list[DrillKind]:
    """Less yes or no and "which rule", which every rule has."""
    return [kind for kind, forms in QUIZZES.items() if rule in forms]


def drill_of(club: Club, rule: int, seed: int, mix: Mix) -> Drill:
    """Of that kind or, where the club's game leaves none, of another. "any" never asks which
    rule, since whoever drills one rule knows."""
    if mix == "yes-no" or (mix == "any" and seed % _YES_OR_NO_EVERY == 0):
        return drill(club, rule, seed)
    rng, others = Random(f"{rule}/{seed}/{mix}"), kinds_on(rule)
    rng.shuffle(others)
    for kind in others if mix == "any" else dict.fromkeys([mix, *others]):
        if found := _find(club, rule, kind, rng, set()):
            return found
    return drill(club, rule, seed)


def drills_of(club: Club, rule: int, seed: int, mix: Mix) -> Iterator[Drill]:
    """Drills that differ, for as long as new ones turn up."""
    yes_or_no = different_drills(club, rule, seed)
    if mix != "yes-no":
        rng, seen = Random(f"{rule}/{seed}/many/{mix}"), set[str]()
        kinds: list[DrillKind] = kinds_on(rule) if mix == "any" else [mix]
        for number in count(1):
            if not kinds:
                break
            if mix == "any" and number % _YES_OR_NO_EVERY == 0:
                yield from islice(yes_or_no, 1)
                continue
            kind = kinds.pop(0)
            if found := _find(club, rule, kind, rng, seen):
                kinds.append(kind)
                yield found
    if mix in ("yes-no", "any"):
        yield from yes_or_no


def _find(club: Club, rule: int, kind: DrillKind, rng: Random, seen: set[str]) -> Drill | None:
    """One that is not among those `seen`, to which it is added."""
    plain = forms_on(rule)
    forms = plain if kind == "rule" else QUIZZES[kind].get(rule, ())
    for form in rng.sample(forms, len(forms)):
        sieve = _asking_which_rule(rng) if kind == "rule" else at_any_place(rng)
        if found := search(club, form, rule, sieve, rng, seen, _MOST_DRAFTS):
            seen.update(gists(found))
            return in_words(club, found)
    return None


def _asking_which_rule(rng: Random) -> Sieve:
    placing = at_any_place(rng, patience=0)

    def sieve(tried: Rehearsal) -> Rehearsal | None:
        asked = which_rule(tried, rng)
        return placing(asked) if asked else None

    return sieve
