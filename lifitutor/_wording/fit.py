"""Refuses abilities that do not suit their kind of card, or that the engine cannot play."""

from collections.abc import Iterable, Sequence

from lifitutor._effects.forms import FORMS, Aim
from lifitutor._effects.playable import why_unplayable
from lifitutor._game.abilities import EVENTS, Ability, Effect, Kind, Scope, Timing, nested
from lifitutor._game.lifi import KEPT_FACES
from lifitutor._wording.errors import WordingError
from lifitutor._wording.first_release import is_old
from lifitutor._wording.segments import Found
from lifitutor._wording.writing import TIMINGS, write_turns
from lifitutor._words import Text

_COUNTED = ("advance", "push_back", "gain", "give_attack", "give_defence")


def can_hold(effect: Effect) -> bool:
    return effect.verb.holds or effect.verb == "by_hand"


def check_fits(abilities: Iterable[Ability], kind: Kind) -> None:
    """Raises `WordingError` for a mercenary worded as a trap or as a lasting card, and for a
    prophecy worded as a fighter."""
    for ability in abilities:
        if kind is Kind.PROPHECY:
            if ability.timing is Timing.IF_WINS:
                raise WordingError("wording-mercenary-only", TIMINGS[Timing.IF_WINS])
            continue
        if ability.timing is Timing.TRAP:
            raise WordingError("wording-prophecy-only", TIMINGS[Timing.TRAP])
        once = ability.timing is Timing.PLAIN or ability.timing in EVENTS
        if is_old(ability) and ability.turns and not (once and any(map(can_hold, ability.effects))):
            turns = Text(it=write_turns(ability.turns, "it"), en=write_turns(ability.turns, "en"))
            raise WordingError("wording-prophecy-only", turns)


def check_sense(made: Sequence[tuple[Ability, Found]], kind: Kind | None) -> None:
    abilities = [ability for ability, _ in made]
    for ability, found in made:
        _check_terms(ability, found)
    if kind:
        check_fits(abilities, kind)
    for count, (ability, found) in enumerate(made, 1):
        if is_old(ability):
            continue
        attaching = [
            each for each in abilities[count:] if any(e.verb == "attach" for e in each.effects)
        ]
        kinds = [kind] if kind else [Kind.NORMAL, Kind.PROPHECY]
        whys = [
            why_unplayable(
                [*abilities[:count], *attaching],
                each,
            )
            for each in kinds
        ]
        if all(whys):
            error = found.refused("wording-beyond")
            error.add_note(str(whys[0]))
            raise error


def _check_terms(ability: Ability, found: Found) -> None:
    timing, holds = ability.timing, any(map(can_hold, nested(ability.effects)))
    if (ability.any_time and timing in (Timing.THIS_TURN, *EVENTS)) or (
        ability.turns and not holds and timing in (Timing.TRAP, *EVENTS)
    ):
        raise found.refused("wording-clash")
    if timing is Timing.ALWAYS and not all(map(can_hold, ability.effects)):
        raise WordingError("wording-not-holding", found.excerpt, TIMINGS[Timing.EACH_OWN_TURN])
    for effect in nested(ability.effects):
        is_counted = effect.verb in _COUNTED or (effect.verb == "draw" and not effect.target)
        if is_counted and effect.amount == 0 and not effect.until:
            raise found.refused("wording-nothing")
        if effect.verb == "gain" and effect.face and effect.face not in KEPT_FACES:
            raise found.refused("wording-unkept-face")
        is_for_mercenaries = FORMS[effect.verb].aim is Aim.MERCENARY or effect.verb in (
            "revive",
            "summon",
        )
        if is_for_mercenaries and effect.target and effect.target.scope is Scope.SOURCE:
            raise found.refused("wording-mercenary-only")
