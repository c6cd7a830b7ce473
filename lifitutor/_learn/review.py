"""When each missed rule should come back, by the fsrs model of forgetting."""

from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler
from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._learn.drills import has_drills
from lifitutor._learn.progress import Answer, Progress

# One right answer may be a guess, so a missed rule stays due until it has had two in a row.
_AT_ONCE = (timedelta(0), timedelta(0))
_SCHEDULER = Scheduler(learning_steps=_AT_ONCE, relearning_steps=_AT_ONCE, enable_fuzzing=False)


class Review(Struct, frozen=True):
    """`recall` is the estimated chance of remembering the rule; `wait` is 0 once it is due."""

    rule: int
    recall: float
    last_seen: int
    wait: timedelta


def reviews(club: Club, progress: Progress, now: int) -> list[Review]:
    """Every rule that was missed. Those that are due come first, the most forgotten leading."""
    missed = {answer.rule for answer in progress.answers if not answer.right}
    found = [
        _review(rule, progress.dated_answers_on(rule, now), now)
        for rule in missed
        if has_drills(club, rule)
    ]
    return sorted(found, key=lambda review: (review.wait, review.recall, review.last_seen))


def _review(rule: int, answers: list[Answer], now: int) -> Review:
    card = Card(card_id=rule)
    for answer in answers:
        rating = Rating.Good if answer.right else Rating.Again
        card, _ = _SCHEDULER.review_card(card, rating, _moment(answer.at))
    # The last answer may bear the time of a clock that runs a little ahead of this one.
    moment = _moment(max(now, answers[-1].at))
    recall = _SCHEDULER.get_card_retrievability(card, moment)
    return Review(rule, recall, answers[-1].at, max(card.due - moment, timedelta(0)))


def _moment(at: int) -> datetime:
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=at)
