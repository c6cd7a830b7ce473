"""Which words of a dispute are its question, and whether that is a "may", a "must" or a "does"."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Literal

from msgspec import Struct

from lifitutor._game.values import replace
from lifitutor._judge.disputes.reading.clauses import MOODS
from lifitutor._judge.disputes.reading.patterns import BREAKS
from lifitutor._judge.disputes.reading.tokens import Token

Mood = Literal["may", "must", "does"]

_SCENE_WORDS = 4
_JUDGEMENTS = {*MOODS, "true", "mistaken", "refuse"}
# All that a question such as "can he still?" has, when it only points back at what was said.
_POINTING = {*_JUDGEMENTS, "light", "me", "he", "we", "not", "anyway", "intime", "so", "rule"}


class Question(Struct, frozen=True):
    """`tokens` say what is asked about. With none, it is whatever the dispute tells of."""

    tokens: list[Token]
    mood: Mood
    is_reversed: bool
    is_a_statement: bool = False  # followed by "right?", so that a "not" in it is plainly meant

    @property
    def is_negative(self) -> bool:
        """As "can't I?" is, to which a yes can mean either."""
        said = (token.tags for token in self.tokens if "light" not in token.tags)
        denied = ("not" in one and other & {"can", "must"} for one, other in pairwise(said))
        return not self.is_a_statement and any(denied)


def questions_in(tokens: list[Token]) -> Iterator[Question]:
    """What may be being asked, the likeliest first."""
    asked = max((at for at, token in enumerate(tokens) if "query" in token.tags), default=None)
    clauses = _clauses(tokens[:asked])
    if clauses and clauses[-1][-1].text == "no":  # "..., no?" expects a yes
        clauses[-1][-1].tags = {"true"}
    if not clauses or _asks_who(clauses[-1]):
        return
    *earlier, last = clauses
    if not all(token.tags & _POINTING for token in last):
        if earlier and _is_an_afterthought(tokens, earlier[-1], last):
            yield _question([*earlier[-1], *last])
            if asked is None:
                yield _question(earlier[-1])
        else:
            yield from map(_question, _from_its_verb(last))
        return
    tags = {tag for token in last for tag in token.tags}
    claim = _claimed(earlier)
    if tags & {"true", "mistaken"} and not tags & MOODS:
        if claim:
            is_reversed = ("mistaken" in tags) != ("not" in tags)
            yield _pointing_back(_question(claim, is_reversed=is_reversed, is_said=True))
    elif "refuse" in tags and claim and any("must" in token.tags for token in claim):
        yield _question(claim, is_reversed=True)  # "he says that I must; can I refuse?"
    elif "refuse" in tags and not tags & MOODS:
        yield Question([], "may", is_reversed=True)
    elif not tags & {*MOODS, "intime"}:
        # "Does it?" asks whether what was just said is so.
        if claim and not any("not" in token.tags for token in claim):
            yield _question(claim)
    elif "not" not in tags:
        yield from _wishes(earlier, _question(last))


def _pointing_back(question: Question) -> Question:
    """A statement that is no more than "one cannot" is about whatever came before."""
    if not all(token.tags & _POINTING for token in question.tokens):
        return question
    is_denied = any("not" in token.tags for token in question.tokens)
    return Question([], question.mood, question.is_reversed != is_denied)


def _wishes(clauses: list[list[Token]], pointing: Question) -> Iterator[Question]:
    """What a bare "may I?" or "must I?" can be about, the latest first."""
    is_a_duty = pointing.mood == "must"
    for clause in reversed(clauses):
        wish = _after_says(clause) if is_a_duty else clause
        unfit = {"not"} if is_a_duty else {"not", "none", "says", "only", "limit"}
        if not any(token.tags & unfit for token in wish):
            yield replace(pointing, tokens=_undenied(wish))
    yield replace(pointing, tokens=[])


def _from_its_verb(clause: list[Token]) -> Iterator[list[Token]]:
    """With no punctuation, a question may begin at a modal verb far into the clause."""
    said = [at for at, token in enumerate(clause) if "light" not in token.tags]
    starts = [at for at, token in enumerate(clause) if token.tags & {"can", "must", "opener"}]
    if starts and sum(at < starts[0] for at in said) >= _SCENE_WORDS:
        start = starts[0]
        while clause[start - 1].tags & {"light", "not", "me", "he"}:
            start -= 1
        if not all(token.tags & _POINTING for token in clause[start:]):
            yield clause[start:]
    yield clause


def _asks_who(clause: list[Token]) -> bool:
    """Or which, or how many: that takes more than a yes or a no."""
    is_modal = any(token.tags & {"can", "ok"} for token in clause)
    first = next((token for token in clause if not token.tags & {"but", "so", "chatter"}), None)
    said = [token for token in clause if "wh" in token.tags or "light" not in token.tags]
    modals = [at for at, token in enumerate(said) if token.tags & {"can", "must"}]
    before_its_verb = [said[at - 1] for at in modals if at and len(modals) == 1]
    return any("asking" in token.tags for token in clause) or any(
        token is not None and "wh" in token.tags and not (token.text == "chi" and is_modal)
        for token in (first, *before_its_verb)
    )


def _is_an_afterthought(tokens: list[Token], before: list[Token], last: list[Token]) -> bool:
    """As in "can I do it, with no coin?". An Italian question needs no modal verb, so there it
    must begin with a preposition."""
    places = [at for at, token in enumerate(tokens) if token is before[-1] or token is last[0]]
    if any("stop" in token.tags for token in tokens[places[0] : places[-1]]):
        return False
    opens = "auxiliary" in before[0].tags or bool(last[0].tags & {"with", "without", "to", "in"})
    has_a_mood = [any(token.tags & MOODS for token in clause) for clause in (before, last)]
    return opens and has_a_mood == [True, False] and not any("me" in each.tags for each in last)


def _clauses(tokens: list[Token]) -> list[list[Token]]:
    """Less those that begin with "if" or "because", which only set the scene."""
    runs = [list(run) for is_a_break, run in groupby(tokens, _is_a_break) if not is_a_break]
    clauses = [_main_part(run, is_alone=len(runs) == 1) for run in runs]
    return [each for each in clauses if not all("chatter" in token.tags for token in each)]


def _is_a_break(token: Token) -> bool:
    return not BREAKS.isdisjoint(token.tags)


def _main_part(clause: list[Token], *, is_alone: bool) -> list[Token]:
    starts = [
        at for at, token in enumerate(clause) if "if" in token.tags and "quoted" not in token.tags
    ]
    if not starts:
        return clause
    head = clause[: starts[0]]
    if not all(token.tags & {"light", "but", "so", "says", "he", "me"} for token in head):
        return head
    # "If I discard it can I use it", with no comma to say where the question begins.
    moods = [at for at, token in enumerate(clause) if at > starts[0] + 1 and token.tags & MOODS]
    if moods:
        return clause[moods[-1] - ("not" in clause[moods[-1] - 1].tags) :]
    if not is_alone:
        return []
    # "When" may ask, as well as set the scene, and then there is too little for both.
    said = [token for token in clause[starts[0] :] if "light" not in token.tags]
    is_bare = len(said) <= _SCENE_WORDS or bool(said[1].tags & MOODS)
    asks_when = "wh" in clause[starts[0]].tags and is_bare
    return clause[starts[0] + (not asks_when) :]


def _claimed(clauses: list[list[Token]]) -> list[Token] | None:
    """What somebody is said to maintain, or else the last thing said."""
    reported = (said for clause in reversed(clauses) if (said := _after_says(clause)) != clause)
    return next(reported, clauses[-1] if clauses else None)


def _after_says(clause: list[Token]) -> list[Token]:
    """Not what a card says."""
    for at, token in enumerate(clause[:-1]):
        if "says" in token.tags and not any("quoted" in each.tags for each in clause[at : at + 3]):
            return clause[at + 1 :]
    return clause


def _question(clause: list[Token], *, is_reversed: bool = False, is_said: bool = False) -> Question:
    """`is_said`: somebody states it, and the question is whether they are right."""
    is_said = is_said or any("true" in token.tags for token in (*clause[:3], clause[-1]))
    modals = [at for at, token in enumerate(clause) if token.tags & {*MOODS, "intime"}]
    if not modals:
        return Question(_undenied(clause), "does", is_reversed, is_said)
    at = next((at for at in modals if clause[at].tags & {"can", "must"}), modals[0])
    is_reversed ^= any("forbidden" in token.tags for token in clause)
    refusals = [
        token for token in clause[at:] if token.tags & {"refuse", "forbidden"} == {"refuse"}
    ]
    if refusals:  # whether one may, or must, stop a thing is whether it is not allowed
        rest = [token for token in clause[at + 1 :] if token is not refusals[0]]
        return Question(_undenied(rest), "may", not is_reversed, is_said)
    mood: Mood = "must" if any("must" in token.tags for token in clause) else "may"
    return Question(_undenied(clause), mood, is_reversed, is_said)


def _undenied(clause: list[Token]) -> list[Token]:
    """A "forbidden" has been counted, and is no longer a refusal."""
    spent = ({"denied", "refuse"} if "forbidden" in each.tags else {"denied"} for each in clause)
    return [
        replace(token, tags=token.tags - tags) for token, tags in zip(clause, spent, strict=True)
    ]
