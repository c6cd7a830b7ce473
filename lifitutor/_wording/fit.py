"""Which wordings can belong to which kind of card."""

from collections.abc import Iterable

from lifitutor._game.abilities import EVENTS, Ability, Kind, Timing
from lifitutor._wording.errors import WordingError
from lifitutor._wording.meaning import can_hold
from lifitutor._wording.writer import TIMINGS, write_turns
from lifitutor._words import Text


def check_fits(abilities: Iterable[Ability], kind: Kind) -> None:
    """Raises `WordingError` for a mercenary worded as a trap or as a lasting card, and for a
    prophecy worded as a fighter."""
    for ability in abilities:
        if kind is Kind.PROPHECY:
            if ability.timing is Timing.IF_WINS:
                raise WordingError(
                    "wording-mercenary-only", TIMINGS[Timing.IF_WINS], TIMINGS[Timing.EACH_OWN_TURN]
                )
            continue
        if ability.timing is Timing.TRAP:
            trap, instead = TIMINGS[Timing.TRAP], TIMINGS[Timing.IF_SUMMONED]
            raise WordingError("wording-prophecy-only", trap, instead)
        once = ability.timing is Timing.PLAIN or ability.timing in EVENTS
        if ability.turns and not (once and any(map(can_hold, ability.effects))):
            turns = Text(it=write_turns(ability.turns, "it"), en=write_turns(ability.turns, "en"))
            raise WordingError("wording-prophecy-only", turns, TIMINGS[Timing.EACH_OWN_TURN])
