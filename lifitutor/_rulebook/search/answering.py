"""Decides what a question gets: rules, a gap in the rules, or nothing."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct

from lifitutor._ahead import worked_out_ahead
from lifitutor._game.rules import RULES
from lifitutor._rulebook.loading import rulebook
from lifitutor._rulebook.search.examples import (
    NOTHING,
    Example,
    Subject,
    example_questions,
    rulebook_examples,
)
from lifitutor._rulebook.search.numbers import rules_called
from lifitutor._rulebook.search.ranking import Ranker
from lifitutor._rulebook.search.spelling import LONGEST_QUESTION
from lifitutor._rulebook.search.subjects import Subjects
from lifitutor._rulebook.search.understanding import Gist, Reader

MOST_RULES = 5
MOST_GAPS = 2
FAINTEST = 0.06  # a score below this is noise
SURE = 0.4
# To say "the rules do not say" of something that they do say is the worse mistake.
GAP_HANDICAP = 0.95
# An added rule has its text for its one example, where each of ours has some thirty questions.
ADDED_WEIGHT = 1.5
RIVAL_SHARE = 0.6  # of the best score, what makes another subject a rival to a gap

Added = tuple[tuple[int, str], ...]  # a club's further rules, each with its number


class Answer(Struct, frozen=True):
    """With `gaps`, no rule answers the question, and `rules` are only the nearest."""

    rules: tuple[int, ...] = ()  # best first
    gaps: tuple[str, ...] = ()  # ids of assumptions, best first
    is_sure: bool = True
    term: str | None = None  # the glossary's, when the question is little more than that word
    no_such_rule: int | None = None
    # The rules speak of a subject that the question names. A gap is then only a point left open.
    on_subject: bool = False


class Index:
    def __init__(self, questions: Sequence[Example], added: Added = ()) -> None:
        examples = [*questions, *rulebook_examples()]
        self._reader = Reader(examples)
        if added:
            examples += [Example(text, self._reader.language_of(text), n) for n, text in added]
            self._reader = Reader(examples)
        self._ranker = Ranker(
            [(self._reader.gist(each.text, each.lang), each.subject) for each in examples]
        )
        self._subjects = Subjects(self._reader, self._ranker)

    def tables(self) -> dict[str, Any]:
        """For the exported pages, whose search in export/front/ must follow any change here."""
        return {
            "reader": self._reader.tables(),
            "ranker": self._ranker.tables(),
            "subjects": self._subjects.tables(),
        }

    def answer(self, question: str) -> Answer:
        subjects, gist = self._subjects, self._reader.gist(question)
        core = self._reader.gist(subjects.unpadded(question))
        if subjects.asks_for_all_rules(gist, core):
            return Answer()
        named = subjects.only_named(core)
        term = named if named in rulebook().glossary else None
        if named is None or subjects.asks_purpose(gist):
            return self._on_a_point(gist, term)
        is_sure = core.is_unmistakable or not core.unfamiliar
        gaps = subjects.gaps_asked(gist, named)
        return Answer(subjects.rules[named], gaps, is_sure, term, on_subject=True)

    def _on_a_point(self, gist: Gist, term: str | None) -> Answer:
        scores = {
            subject: score * _weight_of(subject)
            for subject, score in self._ranker.scores(gist).items()
            if subject != NOTHING or not gist.game_concepts
        }
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        best = ranked[0]
        if best == NOTHING or scores[best] < _least_score(gist):
            return Answer()
        rules = [each for each in ranked if isinstance(each, int) and scores[each] >= FAINTEST]
        rules = [n for n in rules if n in RULES or scores[n] >= RIVAL_SHARE * scores[best]]
        gaps = _gaps(ranked, scores)
        is_sure = scores[best] >= SURE and (gist.is_unmistakable or not gist.strange)
        touched = self._subjects.rules_touched(gist) if gaps else []
        if gaps:
            rivals = [number for number in rules if scores[number] >= RIVAL_SHARE * scores[best]]
            bordering = rulebook().assumptions[gaps[0]].rules
            near = [each for each in rules if each in (*rivals, *bordering)]
            rules = list(dict.fromkeys(near + touched)) or list(bordering)
            is_sure = is_sure and not rivals
        return Answer(tuple(rules[:MOST_RULES]), gaps, is_sure, term, on_subject=bool(touched))


def search(question: str, added: Added = ()) -> Answer:
    """Takes any text at all. The first call that needs the index builds it. The `added` rules are
    ranked among ours, but a number calls only one of ours."""
    question = question.strip()[:LONGEST_QUESTION]
    if called := rules_called(question):
        rules = tuple(number for number in called if number in RULES)
        missing = next((number for number in called if number not in rules), None)
        return Answer(rules, no_such_rule=missing)
    return fitted_index(added).answer(question) if question else Answer()


def index_tables(added: Added = ()) -> dict[str, Any]:
    return fitted_index(added).tables()


@lru_cache(maxsize=4)
@worked_out_ahead
def fitted_index(added: Added) -> Index:
    return Index(example_questions(), added)


def _weight_of(subject: Subject) -> float:
    return GAP_HANDICAP if isinstance(subject, str) else 1 if subject in RULES else ADDED_WEIGHT


def _least_score(gist: Gist) -> float:
    """The less a question sounds like the game, the better it must match to get an answer."""
    ours = len(gist.game_concepts)
    if gist.looks_elsewhere:
        return math.inf
    if ours:
        return FAINTEST if gist.is_unmistakable or ours >= gist.strange else 0.25
    return 0.6 if gist.strange else 0.45 if gist.unfamiliar else 0.2


def _gaps(ranked: list[Subject], scores: dict[Subject, float]) -> tuple[str, ...]:
    """Only those that beat every rule."""
    gaps: list[str] = []
    for subject in ranked[:MOST_GAPS]:
        if isinstance(subject, int) or scores[subject] < RIVAL_SHARE * scores[ranked[0]]:
            break
        gaps += [subject] if subject != NOTHING else []
    return tuple(gaps)
