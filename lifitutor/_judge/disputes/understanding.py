"""Which dispute a text means. The engine plays each likely parse, and where those disagree the
text has not been understood."""

from functools import lru_cache

from lifitutor._club.model import Club
from lifitutor._files.game_set import starter_setup
from lifitutor._game.values import replace
from lifitutor._judge.disputes.model import Dispute, Unsaid
from lifitutor._judge.disputes.reading.cued import Cued, cued_in
from lifitutor._judge.disputes.reading.cues import sections
from lifitutor._judge.disputes.reading.ranking import NO_DISPUTE, ranker
from lifitutor._judge.disputes.reading.text import CAPTURED, Parse, TypedDispute
from lifitutor._judge.disputes.ruling import rule_on
from lifitutor._rulebook.search import LONGEST_QUESTION

# Of the probability of the parses that are played, the share that has to agree with the one that
# is shown. The cues need less of it, the fewer words they have passed over.
_WITH_CUES = (0.0, 0.2, 0.4)
_NO_OPINION = 0.1  # of all the probability: too little against the cues to count
_MOST_PASSED_OVER = 3
_WITHOUT_CUES = 0.92
_LEAST_WITHOUT_CUES = 0.5  # of all the probability
_SHORTEST_DISPUTE = 6  # words
_MOST_PLAYED, _FAINTEST = 6, 0.01
_NAMED_TARGET = ("target", CAPTURED)

_Ranked = list[tuple[Parse, float]]
_Votes = dict[bool | None, float]  # for each answer; None is that no rule covers it


def dispute_in(text: str, club: Club) -> Dispute | None:
    """None unless it is clear what is asked. A text past the limit is not read in part."""
    if len(text) > LONGEST_QUESTION or not (typed := TypedDispute(text, club)).is_readable:
        return None
    cued = cued_in(typed)
    ranked = ranker().ranked(typed.tokens, cued.parse if cued else None)
    return _unless_opposed(typed, cued, ranked) if cued else _if_clear(typed, ranked)


def _unless_opposed(typed: TypedDispute, cued: Cued, ranked: _Ranked) -> Dispute | None:
    """The cues' dispute, which the model may veto."""
    if cued.is_whole_question and cued.passed_over <= _MOST_PASSED_OVER:
        # The model takes whatever it has not met for something that no rule covers.
        rest = [(parse, share) for parse, share in ranked if parse != NO_DISPUTE]
        whole = sum(share for _, share in rest) or 1
        ranked = [(parse, share / whole) for parse, share in rest]
    played = [(_as_cued(typed, parse, cued.parse), share) for parse, share in ranked[:_MOST_PLAYED]]
    votes, likeliest = _votes(typed, played)
    dispute, total = cued.dispute, sum(votes.values())
    if _leaves_a_part_open(dispute, typed.club):  # then the parses may well differ on it
        is_the_form = likeliest and sections()[likeliest.section].form == dispute.form.name
        return dispute if is_the_form and votes[None] < total / 2 else None
    answer = answer_to(typed, cued.parse)
    needed = _WITH_CUES[min(cued.passed_over, len(_WITH_CUES) - 1)]
    is_opposed = answer is not None and votes[answer] < needed * total
    return None if is_opposed and total - votes[answer] > _NO_OPINION else dispute


def _if_clear(typed: TypedDispute, ranked: _Ranked) -> Dispute | None:
    """The model's own dispute, where no cues fit."""
    votes, likeliest = _votes(typed, ranked[:_MOST_PLAYED])
    if likeliest is None:
        return None
    cues = sections()[likeliest.section]
    if not (typed.is_covered_by(cues) and typed.asks_within(cues)):
        return None
    agreeing = votes[answer_to(typed, likeliest)]
    is_clear = agreeing >= max(_WITHOUT_CUES * sum(votes.values()), _LEAST_WITHOUT_CUES)
    return typed.dispute(likeliest) if is_clear else None


def _as_cued(typed: TypedDispute, parse: Parse, cued: Parse) -> Parse:
    """A parse that is the cues' but for a target that the text does not name counts for theirs."""
    is_alike = (parse.section, parse.denies) == (cued.section, cued.denies)
    if not (is_alike and {*cued.stated, _NAMED_TARGET} <= set(parse.stated)):
        return parse
    return parse if typed.dispute(parse) else cued


def _votes(typed: TypedDispute, ranked: _Ranked) -> tuple[_Votes, Parse | None]:
    """With the likeliest parse that can be played."""
    votes: _Votes = {True: 0.0, False: 0.0, None: 0.0}
    likeliest = None
    for parse, share in ranked:
        if parse == NO_DISPUTE:
            votes[None] += share
        elif share >= _FAINTEST and (answer := answer_to(typed, parse)) is not None:
            votes[answer] += share
            likeliest = likeliest or parse
    return votes, likeliest


def _leaves_a_part_open(dispute: Dispute, club: Club) -> bool:
    return any(
        part.unsaid is Unsaid.OPEN for part in dispute.filled_in(dispute.facts(club.box.designs))
    )


def answer_to(typed: TypedDispute, parse: Parse) -> bool | None:
    """In the usual game, since what a text means does not hang on the club's decisions."""
    dispute = typed.dispute(parse)
    ruling = rule_on(_with_only_its_cards(typed.club), dispute) if dispute else None
    return ruling.answer if ruling else None


@lru_cache(maxsize=8)
def _with_only_its_cards(club: Club) -> Club:
    if club.box.setup == starter_setup():
        return club
    return replace(club, box=replace(club.box, setup=starter_setup()), supplied=frozenset())


def sounds_like_a_dispute(text: str, club: Club) -> bool:
    """A yes or no question of some length, whether or not it is understood."""
    is_long_enough = len(text.split()) >= _SHORTEST_DISPUTE and len(text) <= LONGEST_QUESTION
    return is_long_enough and TypedDispute(text, club).is_a_question
