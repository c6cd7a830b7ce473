"""Which wordings can belong to which kind of card."""

from collections.abc import Iterable

from lifitutor.game.abilities import Ability, Kind, Timing
from lifitutor.game.wording.errors import WordingError
from lifitutor.game.wording.writer import TIMINGS, write_turns
from lifitutor.words import Text


def check_fits(abilities: Iterable[Ability], kind: Kind) -> None:
    """Raises `WordingError` for a mercenary worded as a trap or as a lasting card."""
    if kind is Kind.PROPHECY:
        return
    for ability in abilities:
        if ability.timing is Timing.TRAP:
            trap, instead = TIMINGS[Timing.TRAP], TIMINGS[Timing.IF_SUMMONED]
            raise WordingError("wording-prophecy-only", trap, instead)
        if ability.turns:
            turns = Text(it=write_turns(ability.turns, "it"), en=write_turns(ability.turns, "en"))
            raise WordingError("wording-prophecy-only", turns, TIMINGS[Timing.EACH_OWN_TURN])
