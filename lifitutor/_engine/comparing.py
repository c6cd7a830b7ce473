"""Whether a player, an occasion or a number is the one that a card's words ask for."""

from lifitutor._game.abilities import (
    Whose,
)
from lifitutor._game.sides import Side
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Compare, Occasion

_ANY_OF: dict[Occasion | None, tuple[Occasion, ...]] = {
    Occasion.ENTERS: (Occasion.SUMMONED, Occasion.REVIVED),
    Occasion.FOUGHT: (Occasion.WINS, Occasion.LOSES, Occasion.TIES),
}
# Python 3.11 is slow to look a member up on its enum, and each card that could be played asks.
_ANY, _OWN, _THEIR = Whose.ANY, Whose.OWN, Whose.THEIR


def is_whose(deed: Deed, whose: Whose, side: Side | None) -> bool:
    if whose is _ANY or side is None:  # ground that is nobody's
        return whose is _ANY
    if whose is _THEIR:
        spoken_of = deed.memory.owner or (deed.subject.owner if deed.subject else deed.by)
        return side is (deed.actor or spoken_of)
    return (side is deed.by) == (whose is _OWN)


def is_occasion(occasion: Occasion, awaited: Occasion | None) -> bool:
    return occasion is awaited or occasion in _ANY_OF.get(awaited, ())


def compares(number: int, compare: Compare | None, than: int) -> bool:
    return {
        Compare.AT_LEAST: number >= than,
        Compare.AT_MOST: number <= than,
        Compare.EQUAL: number == than,
        Compare.UNEQUAL: number != than,
        Compare.MORE: number > than,
        Compare.LESS: number < than,
        Compare.EVEN: number % 2 == 0,
        Compare.ODD: number % 2 == 1,
    }[compare or Compare.EQUAL]
