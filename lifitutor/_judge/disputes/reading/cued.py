"""Tries each section's cues on a text, and gives up unless they account for all that matters."""

from itertools import product, takewhile

from msgspec import Struct

from lifitutor._judge.disputes.facts import ASKS
from lifitutor._judge.disputes.model import Dispute
from lifitutor._judge.disputes.reading.cues import (
    POINTS_BACK,
    SUPPOSED,
    Cues,
    QuestionCue,
    sections,
    tags_called,
    vocabulary,
)
from lifitutor._judge.disputes.reading.patterns import Match, pattern
from lifitutor._judge.disputes.reading.questions import Question, questions_in
from lifitutor._judge.disputes.reading.text import CAPTURED, Parse, TypedDispute
from lifitutor._judge.disputes.reading.tokens import Token

_MOST_STRAY = 1  # known words that a section has no use for
_BEFORE_A_VERB = 3  # tokens, as in "non me la posso"


class Cued(Struct, frozen=True):
    """`passed_over` counts the words that matter and that no cue was found in."""

    parse: Parse
    dispute: Dispute
    passed_over: int
    is_whole_question: bool  # none of those is in the question

    @property
    def is_thorough(self) -> bool:
        return self.passed_over <= 1


def cued_in(typed: TypedDispute) -> Cued | None:
    said = [token for token in typed.tokens if not token.tags & {"denied", "named"}]
    for cues in sections().values():
        needed = list(takewhile(bool, (pattern(each).find(typed.tokens) for each in cues.needs)))
        if len(needed) < len(cues.needs) or not typed.is_covered_by(cues):
            continue
        scene = typed.scene(cues)
        stray = sum(not token.tags & vocabulary(cues) for token in said)
        if stray > _MOST_STRAY or (found := _asked(cues, scene.tokens)) is None:
            continue
        cue, denies, used, question = found
        stated = scene.options | dict.fromkeys(scene.captured, CAPTURED)
        stated = {part: each for part, each in stated.items() if SUPPOSED + part not in cue.stated}
        parse = Parse(
            cues.title, tuple(sorted((stated | cue.stated | {ASKS: cue.asks}).items())), denies
        )
        if dispute := typed.dispute(parse):
            used |= scene.used.union(*(match.places for match in needed if match))
            grammar = tags_called("GRAMMAR")
            rest = {token.place for token in typed.tokens if not token.tags & grammar} - used
            is_whole_question = rest.isdisjoint(each.place for each in question.tokens)
            return Cued(parse, dispute, len(rest), is_whole_question)
    return None


def _asked(cues: Cues, tokens: list[Token]) -> tuple[QuestionCue, bool, set[int], Question] | None:
    """With whether its claim is denied, and the places of the tokens that tell it."""
    for question, cue in product(questions_in(tokens), cues.questions):
        is_bare = cue.pattern == POINTS_BACK
        if question.mood not in cue.moods or is_bare == bool(question.tokens):
            continue
        match = Match() if is_bare else pattern(cue.pattern).find(question.tokens)
        given = match and (pattern(cue.scene).find(tokens) if cue.scene else Match())
        if match is None or given is None:
            continue
        explained = pattern(cue.pattern).tags | cues.harmless
        denials = 0 if is_bare else _denials(question, match.places, explained)
        if denials is not None:
            used = {*given.places, *(question.tokens[at].place for at in match.places)}
            return cue, (cue.is_reversed + question.is_reversed + denials) % 2 == 1, used, question
    return None


def _denials(question: Question, places: tuple[int, ...], explained: frozenset[str]) -> int | None:
    """How often what the pattern found is denied. None if the question has more to it, or is
    itself put in the negative: a yes to "can't I?" can mean either."""
    tokens = question.tokens
    rest = {at: token.tags for at, token in enumerate(tokens) if at not in places}
    turning = tags_called("TURNING") - explained - ({"none"} if question.is_a_statement else set())
    if any(
        "unknown" in tags or (tags & turning and not tags & explained) for tags in rest.values()
    ):
        return None
    denials = [at for at, tags in rest.items() if "not" in tags]
    if not question.is_a_statement:
        # With no punctuation, "I have no cards can I..." has a "not" that is only of the scene.
        modals = (at for at, token in enumerate(tokens) if token.tags & {"can", "must"})
        verb = next(modals, min(places))
        return None if any(at >= verb - _BEFORE_A_VERB for at in denials) else 0
    if any(tokens[at].tags & {"not", "none", "pointless", "only"} for at in places):
        return 0  # the pattern is itself of a denial
    denials = denials or [at for at, tags in rest.items() if "none" in tags]
    return len(denials) if len(denials) < 2 and all(at <= max(places) for at in denials) else None
