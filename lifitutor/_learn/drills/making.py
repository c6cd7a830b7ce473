"""From a rule and a seed to a drill. Forms propose; the engine answers, and rejects the unfair."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from random import Random

from lifitutor._club.model import Club
from lifitutor._game.rules import RULES
from lifitutor._learn.conflicts import plays_otherwise
from lifitutor._learn.drills.asks import Form
from lifitutor._learn.drills.forms import FORMS
from lifitutor._learn.drills.searching import Sieve, gists, search
from lifitutor._learn.drills.wording import Drill, in_words
from lifitutor._words import ExplainedError


def drill(club: Club, rule: int, seed: int) -> Drill:
    """A yes or no. Stored addresses lean on the order in which it and its forms draw at random."""
    rng = Random(f"{rule}/{seed}")
    form, answer = rng.choice(forms_on(rule)), rng.choice((True, False))
    forms = dict.fromkeys((form, *forms_on(rule)))
    for wanted, each in product((answer, not answer), forms):
        if found := search(club, each, rule, _answered(wanted), rng):
            return in_words(club, found)
    raise ExplainedError("follow-no-drills", rule=rule)


def has_forms(rule: int) -> bool:
    """A rule's drills may be written later than the rule."""
    return rule in FORMS


def has_drills(club: Club, rule: int) -> bool:
    """Whether any form on this rule fits the club's decisions, game and dice."""
    may_not = plays_otherwise(club) or "dice" in club.supplied
    return has_forms(rule) and (not may_not or _fits_the_club(club, rule))


@lru_cache(maxsize=128)
def _fits_the_club(club: Club, rule: int) -> bool:
    try:
        return bool(drill(club, rule, 0))
    except ExplainedError:
        return False


def different_drills(club: Club, rule: int, seed: int) -> Iterator[Drill]:
    """Yes-or-no drills that differ in position or steps, for as long as new ones turn up. The forms
    take turns, and each four have two of each answer, in an order that tells neither."""
    rng, forms = Random(f"{rule}/{seed}/many"), list(forms_on(rule))
    waiting: list[Form] = []
    answers: list[bool] = []
    seen: set[str] = set()
    while forms:
        waiting = waiting or rng.sample(forms, len(forms))
        answers = answers or rng.sample([True, True, False, False], 4)
        form = waiting.pop()
        found = search(club, form, rule, _answered(answers[-1]), rng, seen)
        if not found and plays_otherwise(club):
            # A decision may leave a form with only one answer.
            found = search(club, form, rule, _answered(not answers[-1]), rng, seen)
        if found:
            answers.pop()
            seen.update(gists(found))
            yield in_words(club, found)
        else:
            forms.remove(form)


def forms_on(rule: int) -> tuple[Form, ...]:
    if rule not in RULES:
        raise ExplainedError("exercise-no-such-rule", value=str(rule), last=RULES[-1])
    if not has_forms(rule):
        raise ExplainedError("exercise-no-drills-yet", rule=rule)
    return FORMS[rule]


def _answered(answer: bool) -> Sieve:
    """Drafting until the engine gives that answer keeps every form's answers even."""
    return lambda tried: tried if tried.answer is answer else None
