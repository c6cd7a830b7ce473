"""What the order of the words tells: what is denied, who does what, and what is asked."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from msgspec import Struct

from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._game.values import replace
from lifitutor._judge.disputes.reading.patterns import BREAKS
from lifitutor._judge.disputes.reading.tokens import Token

Mood = Literal["may", "must", "does"]

_DENIALS = {"not", "none", "without", "instead"}
_DENIED_TOKENS = 2
_SCENE_WORDS = 4
_ENDS_A_DENIAL = {*BREAKS, "and", "but", "if", "so", "says"}
_MOODS = {"can", "must", "ok", "forbidden"}
_JUDGEMENTS = {*_MOODS, "true", "mistaken", "refuse"}
# All that a question such as "can he still?" has, when it only points back at what was said.
_POINTING = {*_JUDGEMENTS, "light", "me", "he", "we", "not", "anyway", "intime", "so", "rule"}


def annotate(tokens: list[Token]) -> None:
    _find_people(tokens)
    _deny(tokens)
    _find_subjects(tokens)


def _find_people(tokens: list[Token]) -> None:
    """A name that is no card's is a player's, unless it is used as a card's would be. With two
    such players the first is Blue, and "he" could be either."""
    people: dict[str, str] = {}
    for before, token in zip([Token("", set()), *tokens], tokens, strict=False):
        if "capital" in token.tags and not before.tags & {"article", "my", "his", "play", "with"}:
            side = people.setdefault(token.text, "me" if people else "he")
            token.tags = {
                {"he": "his", "me": "my"}[side] if "of" in before.tags else side,
                "person",
            }
    genders = {tag for token in tokens for tag in token.tags & {"male", "female"}}
    if len(people) > 1 or len(genders) > 1:
        for token in tokens:
            if "person" not in token.tags:
                token.tags -= {"he", "me", "his", "my", "p1", "p3", "histurn", "myturn"}


def _deny(tokens: list[Token]) -> None:
    left = 0
    for before, token in zip([Token("", set()), *tokens], tokens, strict=False):
        if token.tags & _DENIALS:
            left = _DENIED_TOKENS
        elif token.text == "e" and before.tags & _DENIALS:  # "non e uscito", with no accent
            token.tags = {"light", "is"}
        elif token.text == "piu":  # "non ho più"
            continue
        elif token.tags & _ENDS_A_DENIAL or (token.tags & _MOODS and left < _DENIED_TOKENS):
            left = 0
        elif left and not token.tags & {"light", "me", "he", "my", "his"}:
            token.tags.add("denied")
            left -= not token.tags & {"or", "other", "already", "anyway", "yet"}


def _find_subjects(tokens: list[Token]) -> None:
    """Tags each token with the side that its clause is about, as `red` or `blue`."""
    subject, clause = None, list[Token]()
    for token in [*tokens, Token("", {"stop"})]:
        if token.tags & {"can", "must", "opener"} and any(
            t.tags & {"me", "he"} for t in clause[:-2]
        ):
            _tag(clause, _subject_of(clause))  # a question that begins with no stop before it
            clause, subject = [token], None
        elif token.tags & {*BREAKS, "and", "but", "if", "says"}:
            subject = _subject_of([*clause, token] if "says" in token.tags else clause) or subject
            _tag([*clause, token], subject)
            clause, subject = [], subject if "and" in token.tags else None
        else:
            clause.append(token)


def _tag(tokens: list[Token], side: Side | None) -> None:
    for token in tokens if side else ():
        token.tags.add(str(side))


def _subject_of(clause: list[Token]) -> Side | None:
    said = [token for token in clause if "quoted" not in token.tags]
    for before, token in zip([Token("", set()), *said], said, strict=False):
        if token.tags & {"me", "he"} and "to" not in before.tags:
            return RED if "me" in token.tags else BLUE
        if (
            token.tags & {"p1", "p3"}
            and "noun" not in token.tags
            and "impersonal" not in before.tags
        ):
            later = (each for each in said if each.tags & {"me", "he"})
            if (pronoun := next(later, None)) is not None:
                return RED if "me" in pronoun.tags else BLUE
            return RED if "p1" in token.tags else BLUE
    return None


def owner_of(tokens: list[Token], place: int) -> Side | None:
    """By the possessive beside it, or else by who acts in its clause."""
    before = [token for token in tokens[max(place - 2, 0) : place] if "article" not in token.tags]
    after = [token for token in tokens[place + 1 : place + 3] if "person" in token.tags]
    for token in (tokens[place], *before[-1:], *after):
        if token.tags & {"my", "his"}:
            return RED if "my" in token.tags else BLUE
    return next((side for side in Side if side in tokens[place].tags), None)


class Question(Struct, frozen=True):
    """`tokens` say what is asked about. With none, it is whatever the dispute tells of."""

    tokens: list[Token]
    mood: Mood
    is_reversed: bool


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
    if tags & {"true", "mistaken"} and not tags & _MOODS:
        if claim := _claimed(earlier):
            question = _question(claim, is_reversed=("mistaken" in tags) != ("not" in tags))
            is_bare = all(token.tags & _POINTING for token in question.tokens)
            yield replace(question, tokens=[]) if is_bare else question
    elif "refuse" in tags and (duty := _claimed(earlier)) and any("must" in t.tags for t in duty):
        yield _question(duty, is_reversed=True)  # "he says that I must; can I refuse?"
    elif "refuse" in tags and not tags & _MOODS:
        yield Question([], "may", is_reversed=True)
    elif not tags & {*_MOODS, "intime"}:
        # "Does it?" and "..., no?" ask whether what was just said is so.
        if (claim := _claimed(earlier)) and not any("not" in token.tags for token in claim):
            yield _question(claim)
    else:
        pointing = _question(last)
        for clause in reversed(earlier):
            clause = _after_says(clause) if pointing.mood == "must" else clause
            said = {tag for token in clause for tag in token.tags}
            is_a_duty = pointing.mood == "must" and "not" not in said
            if is_a_duty or not said & {"not", "none", "says", "only", "limit"}:
                yield Question(_undenied(clause), pointing.mood, pointing.is_reversed)
        yield Question([], pointing.mood, pointing.is_reversed)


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
    return first is not None and "wh" in first.tags and not (first.text == "chi" and is_modal)


def _is_an_afterthought(tokens: list[Token], before: list[Token], last: list[Token]) -> bool:
    """As in "can I do it, with no coin?". An Italian question needs no modal verb, so there it
    must begin with a preposition."""
    places = [at for at, token in enumerate(tokens) if token is before[-1] or token is last[0]]
    if any("stop" in token.tags for token in tokens[places[0] : places[-1]]):
        return False
    opens = "auxiliary" in before[0].tags or bool(last[0].tags & {"with", "without", "to", "in"})
    has_a_mood = [any(token.tags & _MOODS for token in clause) for clause in (before, last)]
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
    moods = [at for at, token in enumerate(clause) if at > starts[0] + 1 and token.tags & _MOODS]
    if moods:
        return clause[moods[-1] - ("not" in clause[moods[-1] - 1].tags) :]
    return clause[starts[0] + 1 :] if is_alone else []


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


def _question(clause: list[Token], *, is_reversed: bool = False) -> Question:
    """A "not" beside the modal verb reverses it. Any other is left for the pattern to explain."""
    modals = [at for at, token in enumerate(clause) if token.tags & {*_MOODS, "intime"}]
    verbs = [at for at in modals if clause[at].tags & {"can", "must"}]
    if not modals:
        return Question(_undenied(clause), "does", is_reversed)
    at = (verbs or modals)[0]
    is_reversed ^= sum("forbidden" in token.tags for token in clause) % 2 == 1
    refusals = [token for token in clause[at:] if "refuse" in token.tags]
    if refusals and not any("forbidden" in token.tags for token in clause):
        # Whether one may, or must, stop a thing is whether it is not allowed.
        rest = [token for token in clause[at + 1 :] if token is not refusals[0]]
        return Question(_undenied(rest), "may", not is_reversed)
    beside = [n for n in range(max(at - 3, 0), min(at + 3, len(clause))) if "not" in clause[n].tags]
    for place in beside[:1]:
        between = clause[min(place, at) + 1 : max(place, at)]
        is_italian_order = place < at or "auxiliary" in clause[at].tags
        if is_italian_order and all(token.tags & {"light", "me", "he"} for token in between):
            clause, is_reversed = clause[:place] + clause[place + 1 :], not is_reversed
    mood: Mood = "must" if any("must" in token.tags for token in clause) else "may"
    return Question(_undenied(clause), mood, is_reversed)


def _undenied(clause: list[Token]) -> list[Token]:
    return [
        Token(
            token.text,
            token.tags - {"denied", *["refuse"] * ("forbidden" in token.tags)},
            token.value,
        )
        for token in clause
    ]
