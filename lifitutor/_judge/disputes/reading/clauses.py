"""What the order of the words tells: what is denied, and who does what."""

from itertools import pairwise, takewhile

from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._judge.disputes.reading.patterns import BREAKS
from lifitutor._judge.disputes.reading.tokens import Token

_DENIALS = {"not", "none", "without", "instead"}
_DENIED_TOKENS = 2
_ENDS_A_DENIAL = {*BREAKS, "and", "but", "if", "so", "says"}
MOODS = {"can", "must", "ok", "forbidden"}


def annotate(tokens: list[Token]) -> None:
    _find_people(tokens)
    _find_duties(tokens)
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
                token.tags = token.tags - {"male", "female"} or {"light"}


def _find_duties(tokens: list[Token]) -> None:
    """Before a participle, "va" is "must be"."""
    for token, following in pairwise(tokens):
        if "goes" in token.tags and "done" in following.tags:
            token.tags = {"must"}


def _deny(tokens: list[Token]) -> None:
    """A denial reaches the next verb, or the next two other words."""
    left = 0
    for before, token in zip([Token("", set()), *tokens], tokens, strict=False):
        is_a_verb = token.tags & {"p1", "p3", *MOODS} and not token.tags & {"noun", "light"}
        if token.tags & _DENIALS:
            left = _DENIED_TOKENS
        elif token.text == "e" and before.tags & _DENIALS:  # "non e uscito", with no accent
            token.tags = {"light", "is"}
        elif (token.tags & _ENDS_A_DENIAL and token.text != "piu") or (
            is_a_verb
            and (left < _DENIED_TOKENS or ("none" in before.tags and "p3" not in token.tags))
        ):  # "non ho più"
            left = 0
        elif "named" in token.tags and _is_its_means(tokens, token):
            token.tags.add("denied")
        elif left and not token.tags & {"light", "me", "he", "my", "his"}:
            token.tags.add("denied")
            left = (
                0
                if is_a_verb and "none" not in before.tags
                else left - (not token.tags & {"or", "other"})
            )


def _is_its_means(tokens: list[Token], card: Token) -> bool:
    """Of a verb that is denied, as in "non rispondo con il Veto"."""
    earlier = list(takewhile(lambda token: token is not card, tokens))
    verb = next((token for token in reversed(earlier) if "light" not in token.tags), None)
    return verb is not None and "denied" in verb.tags and bool(verb.tags & {"answer", "play"})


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
        if "p3" in token.tags and before.tags & {"named", "merc", "card", "power"}:
            # The card is the subject, and acts for its owner.
            owner = next((each for each in said if each.tags & {"my", "his", "me", "he"}), None)
            return None if owner is None else RED if owner.tags & {"my", "me"} else BLUE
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
