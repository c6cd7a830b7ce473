"""Which parses each labelled dispute may have, for `train_disputes.py`.

A dispute is labelled with an answer and rules, not with a parse. Where the cues' parse gives that
answer by one of those rules, it is the label; else any parse is that does so. One with rules but
no answer leaves out a fact that matters, so its label is any parse that leaves a part open.
"""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from disputes import Labelled
from msgspec import Struct

from lifitutor._club.opening import no_club
from lifitutor._game.values import replace
from lifitutor._judge.disputes.forms import FORMS
from lifitutor._judge.disputes.model import Dispute
from lifitutor._judge.disputes.reading.cued import cued_in
from lifitutor._judge.disputes.reading.cues import sections
from lifitutor._judge.disputes.reading.features import features_of
from lifitutor._judge.disputes.reading.ranking import NO_DISPUTE
from lifitutor._judge.disputes.reading.text import CAPTURED, Parse, TypedDispute
from lifitutor._judge.disputes.ruling import rule_on
from lifitutor._judge.disputes.understanding import answer_to, is_open

LEAST_CUED = 2  # of a parse that the model is to know
ANY_RULE = "card"  # the form that can cite a rule which is not its own


class Example(Struct, frozen=True):
    labelled: Labelled
    features: list[list[str]]
    parses: list[int]  # by their places
    cued: Parse | None
    is_cued_right: bool


def examples_of(disputes: list[Labelled]) -> tuple[list[Parse], list[Example]]:
    disputes = sorted(disputes, key=lambda each: each.rules)  # so that the caches serve
    with ProcessPoolExecutor() as pool:
        cued = list(pool.map(_cued, disputes, chunksize=200))
        usual = (parse for parse, n in Counter(filter(None, cued)).items() if n >= LEAST_CUED)
        both_ways = {replace(each, denies=denies) for each in usual for denies in (False, True)}
        parses = [NO_DISPUTE, *sorted(both_ways)]
        return parses, list(pool.map(partial(_example, parses), disputes, cued, chunksize=200))


def _cued(each: Labelled) -> Parse | None:
    cued = cued_in(TypedDispute(each.text, no_club())) if each.rules else None
    if cued is None:
        return None
    answer, rules = _ruled(cued.dispute)
    is_by_its_rule = set(each.rules) & {*rules, *cued.dispute.form.rules}
    is_right = is_open(cued.dispute, no_club()) if each.answer is None else answer is each.answer
    return cued.parse if is_right and is_by_its_rule else None


def _example(parses: list[Parse], each: Labelled, cued: Parse | None) -> Example:
    typed, numbered = TypedDispute(each.text, no_club()), list(enumerate(parses))[1:]
    found = [at for at, parse in numbered if parse == cued]
    found = found or [at for at, parse in numbered if each.rules and _could_be(each, typed, parse)]
    read = cued_in(typed)
    features = features_of(typed.tokens, read)
    return Example(
        each,
        features,
        found or [parses.index(NO_DISPUTE)],
        read.parse if read else None,
        cued is not None,
    )


def _could_be(each: Labelled, typed: TypedDispute, parse: Parse) -> bool:
    form = FORMS[sections()[parse.section].form]
    is_near = form.name == ANY_RULE or set(each.rules) & set(form.rules)
    if not (is_near and (dispute := typed.dispute(parse))):
        return False
    named = typed.scene(sections()[parse.section]).captured
    if any(part in named and value != CAPTURED for part, value in parse.stated):
        return False
    answer, rules = _ruled(dispute)
    is_by_its_rule = each.rules[0] in (*rules, *form.rules) and set(each.rules) & set(rules)
    return answer is each.answer and bool(is_by_its_rule)


@cache
def _ruled(dispute: Dispute) -> tuple[bool | None, tuple[int, ...]]:
    """With no rules if it cannot be played."""
    ruling = rule_on(no_club(), dispute)
    return answer_to(dispute, no_club()), ruling.rules if ruling else ()
