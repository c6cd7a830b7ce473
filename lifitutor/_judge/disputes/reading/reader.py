"""Tries each form's cues on a text, and gives up unless they account for all that matters."""

from collections.abc import Iterator
from functools import cache
from itertools import takewhile

from lifitutor._club.model import Club
from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._judge.disputes.facts import ASKS, QUOTED
from lifitutor._judge.disputes.forms import FORMS
from lifitutor._judge.disputes.model import Dispute
from lifitutor._judge.disputes.reading.clauses import Question, annotate, owner_of, questions_in
from lifitutor._judge.disputes.reading.cues import Cues, QuestionCue, all_cues, tags_called
from lifitutor._judge.disputes.reading.order import order_marks
from lifitutor._judge.disputes.reading.patterns import pattern
from lifitutor._judge.disputes.reading.tokens import Token, tokens_of
from lifitutor._rulebook.search import LONGEST_QUESTION

_MOST_UNKNOWN = 2  # words of the text; its question may have none
_MOST_STRAY = 1  # known words that a section has no use for
_DOINGS = {"play", "named", "put", "special"}  # to deny one is not to say what goes without saying
_BETWEEN = {"light", "num", "me", "he", "my", "his"}  # a "not" and what it denies
_POINTS_BACK = "-"  # the pattern of a question that says no more than "may I?"
_OF_RED, _OF_BLUE = ("red", "me", "my", "myturn"), ("blue", "he", "his", "histurn")
_AS_TOLD = ("actor", "theactor", "own", "ownturn", "rival", "therival", "enemy", "otherturn")
_RELATIVE = {
    RED: dict(zip((*_OF_RED, *_OF_BLUE), _AS_TOLD, strict=True)),
    BLUE: dict(zip((*_OF_BLUE, *_OF_RED), _AS_TOLD, strict=True)),
}


def read_dispute(text: str, club: Club) -> Dispute | None:
    """None unless it is sure of what is asked. A text past the limit is not read in part."""
    if len(text) > LONGEST_QUESTION:
        return None
    tokens = tokens_of(text, club)
    annotate(tokens)
    tokens = [*order_marks(tokens), *tokens]
    unknown = [token for token in tokens if "unknown" in token.tags]
    if len(unknown) > _MOST_UNKNOWN or any(
        {"capital", "unread", "foreign"} & t.tags for t in tokens
    ):
        return None
    return next(_disputes(tokens, club), None)


def _disputes(tokens: list[Token], club: Club) -> Iterator[Dispute]:
    topics = tags_called("TOPICS")
    said = [token for token in tokens if not token.tags & {"denied", "named"}]
    scene = [token for token in tokens if "quoted" not in token.tags]
    for cues in all_cues():
        if not all(pattern(each).find(tokens) for each in cues.needs):
            continue
        if any(token.tags & topics and not token.tags & cues.knows for token in said):
            continue
        if any(
            "denied" in t.tags and t.tags & _DOINGS and not t.tags & cues.may_deny for t in scene
        ):
            continue
        if sum(not token.tags & _vocabulary(cues) for token in said) > _MOST_STRAY:
            continue
        by = _actor(cues, tokens)
        told = _as_told_of(by or RED, tokens)
        stated = _facts(cues, told) | ({"by": by.value} if by else {})
        if found := _asked(cues, told):
            cue, is_reversed = found
            stated = {part: v for part, v in (stated | cue.stated).items() if v != _POINTS_BACK}
            dispute = Dispute.of(FORMS[cues.form], stated | {ASKS: cue.asks}, is_reversed)
            if fitted := _fitted(dispute, cues, told, club):
                yield fitted


def _actor(cues: Cues, tokens: list[Token]) -> Side | None:
    for cue in cues.facts:
        match = pattern(cue.pattern).find(tokens) if cue.part == "by" else None
        if match and cue.value in tuple(Side):
            return Side(cue.value)
        if match and match.captured is not None and (side := owner_of(tokens, match.captured)):
            return side if cue.value == "owner" else side.other
    said = (token for token in tokens if token.tags & {"me", "he", "have", "want", "can", "done"})
    return next((side for token in said for side in Side if side in token.tags), None)


def _as_told_of(by: Side, tokens: list[Token]) -> list[Token]:
    """With the tags that say whose each thing is: the actor's `own`, or the `enemy`'s."""
    relative = _RELATIVE[by]
    return [
        Token(each.text, each.tags | {relative[t] for t in each.tags if t in relative}, each.value)
        for each in tokens
    ]


def _facts(cues: Cues, tokens: list[Token]) -> dict[str, str]:
    """Each by the first of its cues that is found. A card has one part only."""
    stated: dict[str, str] = {}
    tokens = [Token(each.text, set(each.tags), each.value) for each in tokens]
    for cue in cues.facts:
        if cue.part in (*stated, "by") or not (match := pattern(cue.pattern).find(tokens)):
            continue
        value = cue.value
        if match.captured is not None:
            token = tokens[match.captured]
            value = {
                "$": token.value,
                "$-1": token.value.isdecimal() and str(int(token.value) - 1),
            }.get(value) or value
            for each in tokens:
                if each is token or ("named" in each.tags and each.value == token.value):
                    each.tags.update(["taken", cue.part])
        stated[cue.part] = value
    return stated


def _asked(cues: Cues, tokens: list[Token]) -> tuple[QuestionCue, bool] | None:
    for question in questions_in(tokens):
        for cue in cues.questions:
            if question.mood not in cue.moods or (
                cue.scene and not pattern(cue.scene).find(tokens)
            ):
                continue
            if not question.tokens or cue.pattern == _POINTS_BACK:
                if not question.tokens and cue.pattern == _POINTS_BACK:
                    return cue, cue.is_reversed != question.is_reversed
            elif match := pattern(cue.pattern).find(question.tokens):
                denials = _denials(
                    question, match.places, pattern(cue.pattern).tags | cues.harmless
                )
                if denials is not None:
                    return cue, (cue.is_reversed + question.is_reversed + denials) % 2 == 1
    return None


@cache
def _vocabulary(cues: Cues) -> frozenset[str]:
    texts = [*cues.needs, *(c.pattern for c in cues.facts), *(c.pattern for c in cues.questions)]
    known = tags_called("EVERYDAY") | cues.knows | cues.harmless
    return known.union(*(pattern(text).tags for text in texts))


def _denials(question: Question, places: tuple[int, ...], explained: frozenset[str]) -> int | None:
    """How often what the pattern found is denied. None if the question has more to it."""
    tokens, turning = question.tokens, tags_called("TURNING") - explained
    rest = [(at, token) for at, token in enumerate(tokens) if at not in places]
    if any(token.tags & turning and not token.tags & explained for _, token in rest):
        return None
    if any("unknown" in token.tags for token in tokens):
        return None
    modal = next((at for at, token in enumerate(tokens) if token.tags & {"can", "must"}), 0)
    denials = [at for at, token in rest if "not" in token.tags and at >= modal]
    for at in denials:
        between = takewhile(lambda n: n not in places, range(at + 1, len(tokens)))
        if at > max(places) or not all(tokens[n].tags & _BETWEEN for n in between):
            return None
    return len(denials)


def _fitted(dispute: Dispute, cues: Cues, tokens: list[Token], club: Club) -> Dispute | None:
    """Not if a fact has no place in the form, or a card that could matter has no part."""
    facts = dispute.facts(club.box.designs)
    if any(part in facts and facts[part] != value for part, value in dispute.stated):
        return None
    for token in tokens:
        is_aside = "named" in token.tags and token.value not in facts.values()
        matters = token.tags & {"standing", "prophecy"} and not token.tags & {*cues.knows, "denied"}
        if is_aside and matters and not token.value.startswith(QUOTED):
            return None
    return dispute.consistent(club.box.designs)
