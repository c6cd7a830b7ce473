"""The cards of a dispute in the order in which they are played: one, its answer, and the next."""

from msgspec import Struct

from lifitutor._judge.disputes.reading.patterns import BREAKS
from lifitutor._judge.disputes.reading.tokens import Token

_PLACES = ("opening", "answering", "third", "fourth")
_SUPPOSED = "prophecy"


class _Play(Struct):
    """`does` is "annul", "protect", or `_SUPPOSED` for anything else."""

    does: str
    card: str = ""


def chain_marks(tokens: list[Token]) -> list[Token]:
    """A token for each play, with its card or what it does as the value, if there are three or
    more. Two need no help."""
    plays: list[_Play] = []
    latest = None  # in this clause
    before = Token("", set())
    for token in tokens:
        if token.tags & {*BREAKS, "and", "but"}:
            latest = None
        elif (play := _play_in(token)) and "denied" not in token.tags:
            is_aimed_at = latest is not None and play.card and _is_an_object(before, latest)
            latest = _add(plays, play, latest, is_aimed_at=bool(is_aimed_at))
        if not token.tags & {"article", "my", "his"}:
            before = token
    if plays and plays[0].does == "annul":
        plays.insert(0, _Play(_SUPPOSED))
    marks = zip(_PLACES, plays if len(plays) > 2 else (), strict=False)
    return [Token("", {"light", place}, play.card or play.does) for place, play in marks]


def _play_in(token: Token) -> _Play | None:
    tags = token.tags
    if {"named", "usable"} <= tags:
        does = "annul" if "annuller" in tags else "protect" if "protector" in tags else _SUPPOSED
        is_only_a_target = "merc" in tags and does == _SUPPOSED and "aimer" not in tags
        return None if is_only_a_target else _Play(does, token.value)
    verbs = [] if "quoted" in tags or "protected" in tags else sorted(tags & {"annul", "protect"})
    return _Play(verbs[0]) if verbs else None


def _is_an_object(before: Token, latest: _Play) -> bool:
    """As in "I annul his Veto" and "Charm on the Veto"; not "I annul it with Veto"."""
    return latest.does == "annul" and bool(before.tags & {"annul", "annuller", "on", "answer"})


def _add(
    plays: list[_Play], play: _Play, latest: _Play | None, *, is_aimed_at: bool
) -> _Play | None:
    """Gives the play that the clause is now about."""
    if play.card and play.card in (each.card for each in plays):
        return latest
    if is_aimed_at and latest:
        at = next(at for at, each in enumerate(plays) if each is latest)
        if at and not plays[at - 1].card and plays[at - 1].does == play.does:
            plays[at - 1].card = play.card
        else:
            plays.insert(at, play)
        return latest
    if latest and latest.does == play.does and not (latest.card and play.card):
        latest.card = latest.card or play.card  # "I annul with Veto" is one play
        return latest
    plays.append(play)
    return play
