"""Which parts of the game are still ours, at a club that may have given its own."""

from lifitutor._club.model import Club
from lifitutor._words import Message

_PARTS = ("board", "dice", "cards", "decks", "battle", "winning")


def parts_made_up(club: Club, *, starter: bool = False) -> list[str]:
    """`starter` says that our cards are played in place of the club's."""
    theirs = club.supplied - {"cards", "decks"} if starter else club.supplied
    theirs |= club.box.setup.decided_assumptions & {"battle", "winning"}
    ours = [part for part in _PARTS if part not in theirs]
    return [part for part in ours if part != "decks" or "cards" not in ours]


def made_up_remark(club: Club, usual: str, *, starter: bool = False) -> Message:
    """`usual` is the key of what to say where all of it is ours."""
    ours = parts_made_up(club, starter=starter)
    if {*ours, "decks"} == set(_PARTS):
        return Message(usual)
    if not ours:
        return Message("follow-nothing-made-up")
    return Message("follow-made-up", {"parts": tuple(Message(f"follow-part-{p}") for p in ours)})
