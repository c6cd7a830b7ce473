"""Which dispute a text means. The engine plays each likely parse, and where those disagree the
text has not been understood."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct

from lifitutor._club.finding import ClubAnswer
from lifitutor._club.model import Club
from lifitutor._files.game_set import starter_setup
from lifitutor._game.values import replace
from lifitutor._judge.disputes.finding import Finding, finding_on
from lifitutor._judge.disputes.model import Dispute, Unsaid
from lifitutor._judge.disputes.reading.cued import Cued, cued_in
from lifitutor._judge.disputes.reading.cues import sections
from lifitutor._judge.disputes.reading.ranking import NO_DISPUTE, ranker
from lifitutor._judge.disputes.reading.text import Parse, TypedDispute
from lifitutor._judge.disputes.ruling import rule_on
from lifitutor._rulebook.search import LONGEST_QUESTION

# These two were chosen on benchmarks/validation_disputes.tsv.
_AGREEMENT = 0.86  # of the weight of all that the text may mean, the share that gives one answer
_UNFIT = 0.3  # what is left of the weight of a parse that does not fit, or cannot be played
_MOST_PLAYED, _FAINTEST = 8, 0.005
_SHORTEST_DISPUTE = 6  # words


class _Meaning(Struct, frozen=True):
    weight: float
    parse: Parse
    dispute: Dispute | None
    answer: bool | None


def finding_on_text(club: Club, text: str, searched: ClubAnswer) -> Finding | None:
    """None unless the text is understood and some rule speaks of it. A rule that the club has
    added may be the one, and the engine may not follow it."""
    followed = {rule.number for rule in club.box.setup.game.rules if rule.is_followed}
    if searched.added_lead and searched.added[0] not in followed:
        return None
    dispute = dispute_in(text, club)
    finding = finding_on(club, dispute) if dispute else None
    return None if finding is None or finding.ruling.is_only_assumed else finding


def dispute_in(text: str, club: Club) -> Dispute | None:
    """None unless it is clear what is asked. A text past the limit is not read in part."""
    if len(text) > LONGEST_QUESTION or not (typed := TypedDispute(text, club)).is_readable:
        return None
    cued = cued_in(typed)
    meanings = list(_meanings(typed, cued))
    if cued is None or not is_open(cued.dispute, club):
        return _agreed(typed, cued, meanings)
    # The model may have read the missing fact, but only in words that the cues passed over.
    if not cued.is_thorough and (dispute := _agreed(typed, cued, meanings)):
        return dispute
    alike = (each for each in meanings if each.dispute and each.dispute.form is cued.dispute.form)
    return cued.dispute if 2 * _weight(alike) > _weight(meanings) else None


def _meanings(typed: TypedDispute, cued: Cued | None) -> Iterator[_Meaning]:
    """The likeliest first."""
    for parse, share in ranker().ranked(typed.tokens, cued)[:_MOST_PLAYED]:
        dispute = typed.dispute(parse) if parse != NO_DISPUTE and share >= _FAINTEST else None
        answer = answer_to(dispute, typed.club) if dispute else None
        if dispute and (answer is not None or is_open(dispute, typed.club)):
            yield _Meaning(share, parse, dispute, answer)
        elif not typed.denies(parse):
            yield _Meaning(share * (1 if parse == NO_DISPUTE else _UNFIT), parse, None, None)


def _agreed(typed: TypedDispute, cued: Cued | None, meanings: list[_Meaning]) -> Dispute | None:
    """The weightiest meaning, if nearly all give its answer. One of the model's own must leave out
    no topic and add none, and is not taken for a question in the negative."""
    best = max((each for each in meanings if each.dispute), key=lambda e: e.weight, default=None)
    if best is None or best.answer is None:
        return None
    agreeing = _weight(each for each in meanings if each.answer is best.answer)
    if agreeing < _AGREEMENT * _weight(meanings):
        return None
    if cued and (best.parse == cued.parse or _gives(cued, best.answer, typed.club)):
        return cued.dispute
    fits = typed.is_covered_by(sections()[best.parse.section])
    is_plain = not (typed.is_added_to_by(best.parse) or typed.is_negative)
    return best.dispute if fits and is_plain else None


def _gives(cued: Cued, answer: bool, club: Club) -> bool:
    """Cues that account for every word keep to the text better than the model does."""
    return cued.passed_over == 0 and answer_to(cued.dispute, club) is answer


def _weight(meanings: Iterable[_Meaning]) -> float:
    return sum(each.weight for each in meanings)


def answer_to(dispute: Dispute, club: Club) -> bool | None:
    """In the usual game, since what a text means does not hang on the club's decisions. None if
    it cannot be played, or while a part is open."""
    ruling = rule_on(_with_only_its_cards(club), dispute)
    return ruling.answer if ruling and not is_open(dispute, club) else None


def is_open(dispute: Dispute, club: Club) -> bool:
    unsaid = dispute.filled_in(dispute.facts(club.box.designs))
    may_be = any(part.unsaid is Unsaid.OPEN for part in unsaid)  # which spares most the replays
    finding = finding_on(_with_only_its_cards(club), dispute) if may_be else None
    return bool(finding and finding.open)


@lru_cache(maxsize=8)
def _with_only_its_cards(club: Club) -> Club:
    if club.box.setup == starter_setup():
        return club
    return replace(club, box=replace(club.box, setup=starter_setup()), supplied=frozenset())


def sounds_like_a_dispute(text: str, club: Club) -> bool:
    """A yes or no question of some length, whether or not it is understood."""
    is_long_enough = len(text.split()) >= _SHORTEST_DISPUTE and len(text) <= LONGEST_QUESTION
    return is_long_enough and TypedDispute(text, club).is_a_question
