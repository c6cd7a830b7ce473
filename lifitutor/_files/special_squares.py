"""The text of a special square, whose unnamed subject is the mercenary that lands."""

import re
from collections.abc import Sequence
from contextlib import suppress

from lifitutor._effects.branch import IF, MAY
from lifitutor._effects.playable import why_unplayable
from lifitutor._files.cards import abilities_of
from lifitutor._files.errors import InputError, Place
from lifitutor._game.abilities import Ability, Duration, Effect, Kind, Timing, joined, nested
from lifitutor._game.terms import Span
from lifitutor._game.values import replace
from lifitutor._wording import WordingError, read_wording, understood_in_1_0
from lifitutor._wording.language import language_of
from lifitutor._wording.spelling import keys_of
from lifitutor._wording.writing import TIMINGS

# The dice have been spent by the time that anyone lands, so to roll them again is to move again.
_ROLL_AGAIN = re.compile(
    r"(?:ri(?:tira|lancia)|(?:tira|lancia) (?:di nuovo|ancora)|reroll|roll again)"
    r"(?: (?:i dadi|il dado|the dice))?(?: numerati)?[.!]?"
    r"|(?:tira (?:i dadi|il dado) (?:di nuovo|ancora)|roll the dice again)[.!]?",
    re.IGNORECASE,
)
_HOW_LONG = "game-square-how-long"
_MOVE_AGAIN = "this mercenary can make 1 more move until the turn ends"


def square_ability(text: str, place: Place) -> Ability:
    text = _MOVE_AGAIN if _ROLL_AGAIN.fullmatch(text.strip()) else text
    try:
        return _as_one(_still_optional(text, abilities_of(text, None, place)), place)
    except InputError as fault:
        try:
            return _as_one(_as_on_a_trap(text), place)
        except WordingError:
            raise fault from None
        except InputError as other:
            raise (other if other.cause.key == _HOW_LONG else fault) from None


def _as_one(abilities: Sequence[Ability], place: Place) -> Ability:
    parts = [_unconditional(_timed(each)) for each in abilities]
    is_timed = any(each.timing is not Timing.PLAIN or each.turns for each in parts)
    if not parts or is_timed or why_unplayable(parts, None):
        raise place.error("file-square-wording")
    if any(effect.ban and not effect.lasts for each in parts for effect in nested(each.effects)):
        raise place.error(_HOW_LONG)
    return joined(parts)


def _timed(ability: Ability) -> Ability:
    """A square has no chips, so "for N turns" is the length of what it does."""
    if not (ability.turns and any(effect.verb.holds for effect in ability.effects)):
        return ability
    lasts = Duration(Span.TURNS, ability.turns)
    effects = (replace(e, lasts=e.lasts or lasts) if e.verb.holds else e for e in ability.effects)
    return replace(ability, turns=0, effects=tuple(effects))


def _as_on_a_trap(text: str) -> list[Ability]:
    """There, "is blocked for 2 turns" or "if it is special" can only be of the one that lands."""
    heading = TIMINGS[Timing.TRAP][language_of(keys_of(text))]
    return [
        replace(each, timing=Timing.PLAIN)
        if each.timing is Timing.TRAP and not each.trigger
        else each
        for each in read_wording(f"{heading}: {text}", Kind.PROPHECY)
    ]


def _still_optional(text: str, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    """The reader drops "you may" from what a player chooses to use, and keeps it in what fires by
    itself, as a square does. In a text that release 1.0.0 understood, it never counted."""
    if len(abilities) == 1 and not understood_in_1_0(text):
        heading = TIMINGS[Timing.IF_SUMMONED][language_of(keys_of(text))]
        with suppress(WordingError):
            fired = read_wording(f"{heading}: {text}", Kind.NORMAL)
            if [effect.verb for each in fired for effect in each.effects] == [MAY]:
                return (replace(fired[0], timing=abilities[0].timing),)
    return abilities


def _unconditional(ability: Ability) -> Ability:
    """Nobody chooses to use a square, so its condition is asked as it resolves."""
    if not ability.conditions or ability.sacrifice or ability.discard:
        return ability
    test = Effect(IF, conditions=ability.conditions, branches=(ability.effects,))
    return replace(ability, conditions=(), effects=(test,))
