"""Whether all that an ability refers to is there: "it", "the rest", "the result", "that many"."""

from collections.abc import Iterator, Sequence
from enum import Enum

from lifitutor._effects import forms
from lifitutor._engine.handlers import ASIDES
from lifitutor._game.abilities import (
    Ability,
    Amount,
    Effect,
    Filter,
    Kind,
    Scope,
    Timing,
    Trigger,
    Whose,
    looks_around,
    parts_of,
)
from lifitutor._game.terms import Measure, Player, Zone
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword

# Each is told by its type and its value, since members of two of these enums may be equal.
Known = set[tuple[type, Enum]]


def _these(*terms: Enum) -> Known:
    return {(type(term), term) for term in terms}


_NUMBERS = _these(Measure.THAT_MANY, Measure.DONE)
_OWNER = _these(Player.OWNER, Whose.THEIR)
_CARDS = _these(Scope.THOSE, Zone.THOSE) | _OWNER | _NUMBERS
_SUBJECT = _these(Scope.THIS, Scope.TRIGGERING) | _OWNER
_NEEDING = (
    _CARDS
    | _SUBJECT
    | _these(Scope.SOURCE, Scope.REST, Scope.BEARER, Measure.RESULT, Measure.HEADS)
    | _these(Measure.EARLIER_RESULT, Measure.SQUARE)
)
_LEAVES = {
    "roll": _these(Measure.RESULT) | _NUMBERS,
    "toss": _these(Measure.HEADS) | _NUMBERS,
    "choose_square": _these(Measure.SQUARE),
    "may": _NUMBERS,
    **dict.fromkeys(("look", "reveal"), _these(Scope.REST)),
    **dict.fromkeys(("draw", "both_draw", "discard", "swap_card", "annul"), _CARDS),
    **dict.fromkeys(("opponent_discards", "opponent_sacrifices"), _CARDS),
}


def dangling(ability: Ability, card: Sequence[Ability], kind: Kind | None) -> Iterator[str]:
    """`card` is all the abilities of its card, of which those played together are read as one."""
    if not looks_around(ability):  # 1.0.0 let a prophecy say "this mercenary", to no effect
        return
    known = _at_the_outset(ability, card, kind)
    yield from _missing(ability.trigger, known)
    known |= _after_trigger(ability.trigger)
    yield from _missing(ability.conditions, known)
    if ability.sacrifice or ability.discard:
        known |= _CARDS
    for earlier in card[: card.index(ability)] if kind is Kind.PROPHECY else ():
        if earlier.timing is ability.timing is Timing.PLAIN and not (earlier.zone or ability.zone):
            list(_through(earlier.effects, known))
    yield from _through((*ability.costs, *ability.effects), known)


def _at_the_outset(ability: Ability, card: Sequence[Ability], kind: Kind | None) -> Known:
    known = _these(Scope.SOURCE) if kind else set()
    if kind is not Kind.PROPHECY or ability.timing is Timing.TRAP:
        known |= _SUBJECT
    if ability.says(Keyword.ANNUL):  # whoever announced what it answers
        known |= _these(Player.OWNER)
    if ability.timing in (Timing.IF_DESTROYED, Timing.IF_WINS):
        known |= _CARDS
    if any(each.says(Keyword.ATTACH) for each in card):
        known |= _these(Scope.BEARER) | _OWNER
    return known


def _after_trigger(trigger: Trigger | None) -> Known:
    if trigger is None:
        return set()
    if trigger.occasion in forms.PLAYERS_OCCASIONS:
        return _these(Measure.THAT_MANY) | _OWNER
    return (_CARDS | _these(Scope.TRIGGERING)) - _these(Measure.DONE)


def _missing(tree: object, known: Known) -> Iterator[str]:
    lacking = _NEEDING - known
    for part in parts_of(tree):
        if isinstance(part, Filter) and part.trait in forms.RELATIVE:
            part = Scope.THIS if part.other is None else None
        elif isinstance(part, Amount) and part.measure in forms.MEASURE_USES["target"]:
            part = Scope.THIS if part.target is None else None
        if isinstance(part, Enum) and (type(part), part) in lacking:
            yield f"nothing comes before {type(part).__name__}.{part.name}"


def _through(effects: Sequence[Effect], known: Known) -> Iterator[str]:
    """Adds to `known` what these effects leave."""
    for effect in effects:
        own = replace(effect, branches=())
        if effect.lasts and effect.target:  # "until its owner's next turn"
            own = replace(own, lasts=None)
        yield from _missing(own, known if effect.by is Player.YOU else known | _these(Whose.THEIR))
        if effect.verb == "roll" and known >= _these(Measure.RESULT):
            known |= _these(Measure.EARLIER_RESULT)
        known |= _LEAVES.get(effect.verb, set())
        if effect.target:
            known |= _CARDS | (_these(Scope.REST) if effect.target.zone is Zone.THOSE else set())
        elif effect.verb not in ASIDES:
            known |= _NUMBERS
        ways = [known | _after_trigger(effect.trigger) for _ in effect.branches]
        for branch, way in zip(effect.branches, ways, strict=True):
            yield from _through(branch, way)
        if effect.trigger is None:
            known.update(*ways)
