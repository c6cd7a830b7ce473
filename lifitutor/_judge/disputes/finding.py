"""What is found on a dispute: the engine's ruling, and what would change it."""

from functools import lru_cache

from msgspec import Struct

from lifitutor._club.finding import ClubAnswer
from lifitutor._club.model import Club
from lifitutor._club.own_words import own_words_behind
from lifitutor._game.rules import RULES
from lifitutor._judge.disputes.facts import ASKS
from lifitutor._judge.disputes.model import NONE, Dispute, Unsaid
from lifitutor._judge.disputes.ruling import Ruling, rule_on
from lifitutor._rulebook.search.answering import MOST_RULES

_MOST_OPTIONS = 8  # a part with more is a count or a face, which is not tried in every way


class WhatIf(Struct, frozen=True):
    """The dispute with another option of a part that was filled in."""

    part: str
    ruling: Ruling


class Finding(Struct, frozen=True):
    """`what_ifs` are those that give the opposite answer. There is no verdict while a part is
    `open`, and `cases` then has a ruling for each of its options."""

    ruling: Ruling
    what_ifs: tuple[WhatIf, ...]
    open: str | None
    cases: tuple[Ruling, ...]


@lru_cache(maxsize=256)
def finding_on(club: Club, dispute: Dispute) -> Finding | None:
    """None if it cannot be played out."""
    if (ruling := rule_on(club, dispute)) is None:
        return None
    others = _other_cases(club, ruling)
    what_ifs = tuple(each for each in others if each.ruling.answer != ruling.answer)
    doubtful = (each.part for each in what_ifs)
    part = next((name for name in doubtful if dispute.form.part(name).unsaid is Unsaid.OPEN), None)
    cases = (ruling, *(each.ruling for each in others if each.part == part)) if part else ()
    return Finding(ruling, what_ifs, part, cases)


def _other_cases(club: Club, ruling: Ruling) -> list[WhatIf]:
    """That something is absent, such as an answer or a protection, goes without saying."""
    dispute, facts, found = ruling.dispute, ruling.facts, []
    for part in dispute.filled_in(facts):
        options = part.offered(facts)
        if part.name in ("by", ASKS) or facts[part.name] == NONE or len(options) > _MOST_OPTIONS:
            continue
        for option in options[1:]:
            changed = dispute.saying(part.name, option)
            is_the_same_question = changed.facts(facts.cards)[ASKS] == facts[ASKS]
            if is_the_same_question and (other := rule_on(club, changed)):
                found.append(WhatIf(part.name, other))
    return found


def answer_of(club: Club, finding: Finding) -> bool | None:
    """None while a part is open, or where the club has ruled in words that cannot be played."""
    ruling = finding.ruling
    if finding.open or own_words_behind(club, ruling.played.steps[-1:]):
        return None
    return ruling.answer


def rules_near(finding: Finding, searched: ClubAnswer) -> list[int]:
    """The search's best, and then those of the 42 that the ruling cites."""
    best, others = searched.answer.rules[:1], searched.answer.rules[1:]
    cited = [rule for rule in finding.ruling.rules if rule in RULES]
    return list(dict.fromkeys([*best, *cited, *others]))[:MOST_RULES]
