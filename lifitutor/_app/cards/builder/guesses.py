"""What a new part may be at first, likeliest first. The menus take the first that is sound."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from lifitutor._effects import forms
from lifitutor._effects.forms import FORMS, Aim
from lifitutor._game.abilities import (
    Ability,
    Amount,
    Condition,
    Effect,
    Filter,
    Kind,
    Piece,
    Place,
    Scope,
    Suit,
    Target,
    Timing,
    Trigger,
    Whose,
)
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._game.terms import (
    Ban,
    Change,
    Compare,
    Knack,
    Measure,
    Occasion,
    Pile,
    Player,
    Spot,
    Stat,
    Trait,
    Zone,
)
from lifitutor._game.verbs import Verb

THIS, THOSE, ANYONE = Target(Scope.THIS), Target(Scope.THOSE), Target(Scope.ALL)
YES_OR_NO = (Measure.DOUBLE, Measure.DONE, Measure.TURN, Measure.PHASE)

_OWN, _ENEMY, _ALL_OWN = (
    Target(whose=Whose.OWN),
    Target(whose=Whose.ENEMY),
    Target(Scope.ALL, Whose.OWN),
)
_HELD = Target(whose=Whose.OWN, piece=Piece.CARD, zone=Zone.HAND)
_TOP = Target(Scope.TOP, Whose.OWN, 3, piece=Piece.CARD, zone=Zone.DECK)
_PROPHECY = Target(Scope.ALL, piece=Piece.PROPHECY)
_USUAL_TARGETS = {
    "look": _TOP,
    "reorder": _TOP,
    "reveal": _HELD,
    "steal": Target(Scope.RANDOM, Whose.ENEMY, piece=Piece.CARD, zone=Zone.HAND),
    "copy": Target(whose=Whose.OWN, piece=Piece.PROPHECY, zone=Zone.GRAVE),
    "summon": Target(whose=Whose.OWN, zone=Zone.DECK),
    "take_control": _ENEMY,
    **dict.fromkeys(("attach", "swap_places", "swap_control", "fight"), _OWN),
}
_USUAL_FIELDS: dict[str, dict[str, Any]] = {
    "draw": {"suit": Suit.PROPHECY},
    "both_draw": {"suit": Suit.PROPHECY},
    "gain": {"face": Face.ATTACK},
    "send": {"pile": Pile.GRAVE},
    "place": {"place": Place(Spot.START)},
    "alter": {"stat": Stat.MOVE, "change": Change.ADD},
    "forbid": {"ban": Ban.ATTACK},
    "grant": {"knack": Knack.WINS_TIES},
    "if": {"conditions": (Condition(Amount(Measure.CARDS, _ALL_OWN)),), "branches": ((),)},
    "may": {"branches": ((),)},
    "either": {"branches": ((), ())},
    "later": {"trigger": Trigger(Occasion.TURN_ENDS), "branches": ((),)},
    **{verb: {"other": _ENEMY} for verb in ("swap_places", "swap_control", "fight")},
}


def first_guess(verb: Verb) -> Effect:
    """On a plain prophecy. Its branches, if it has any, are still empty."""
    return next(effects(verb, Ability(()), Kind.PROPHECY))


def effects(verb: Verb, ability: Ability, kind: Kind) -> Iterator[Effect]:
    if verb == "summon" and ability.timing is Timing.TO_SUMMON:
        yield Effect(verb, THIS, place=Place(Spot.TOWER))
    form = FORMS[verb]
    is_counted = "amount" in form.needs | form.may and verb != "annul"
    aims = (None,) if form.aim in (None, Aim.HAND) else targets(verb, ability, kind)
    for target, amount in product(aims, (1, 0) if is_counted else (0,)):
        yield Effect(verb, target, amount, **_USUAL_FIELDS.get(verb, {}))
    if form.aim is Aim.HAND:
        yield Effect(verb, _HELD)


def targets(verb: Verb, ability: Ability, kind: Kind) -> tuple[Target, ...]:
    usual = _HELD if FORMS[verb].aim is Aim.HAND else _USUAL_TARGETS.get(verb, Target())
    if verb in _USUAL_TARGETS or verb.from_grave:
        return (usual,)
    # A trap nearly always means whoever lands on it, and what always holds picks nobody.
    if ability.timing is Timing.TRAP:
        return THIS, usual
    if ability.timing is Timing.ALWAYS:
        return (_ALL_OWN, usual) if kind is Kind.PROPHECY else (THIS, _ALL_OWN, usual)
    return usual, THIS, _ALL_OWN


def scoped(scope: Scope, usual: Target) -> Iterator[Target]:
    """`usual` has the fields that the scope may leave as they are."""
    yield Target(
        scope, usual.whose, usual.count, usual.kind, usual.piece, usual.zone, usual.filters
    )
    yield Target(scope)
    yield from (Target(scope, piece=piece) for piece in (Piece.PROPHECY, Piece.TRAP))


def triggers(occasion: Occasion) -> Iterator[Trigger]:
    if occasion in forms.PLAYERS_OCCASIONS:
        yield from (Trigger(occasion, by=player) for player in (Player.YOU, Player.BOTH))
    else:
        for other, subject in product((None, ANYONE), (THIS, ANYONE, _PROPHECY)):
            yield Trigger(occasion, subject, other=other)


def amounts(measure: Measure) -> Iterator[Amount]:
    if measure is Measure.CARDS:
        yield Amount(measure, _ALL_OWN)
    elif measure in forms.MEASURE_USES["target"]:
        yield from (Amount(measure, target) for target in (THIS, THOSE, _ALL_OWN))
    elif measure is Measure.TIMES:
        yield Amount(measure, trigger=Trigger(Occasion.DESTROYED, ANYONE))
    elif measure in forms.MEASURE_USES["whose"]:
        phase = Phase.BATTLE if measure is Measure.PHASE else None
        yield from (Amount(measure, whose=each, phase=phase) for each in (Whose.OWN, Whose.ANY))
    else:
        yield Amount(measure, cap=3 if measure is Measure.CHOSEN else None)


def conditions(measure: Measure) -> Iterator[Condition]:
    return (
        Condition(each, than=4 if measure is Measure.RESULT else 1) for each in amounts(measure)
    )


def filters(trait: Trait) -> Iterator[Filter]:
    uses = forms.TRAIT_USES
    if trait is Trait.NAMED:
        yield Filter(trait, name="X")
    elif trait in uses["compare"]:
        yield Filter(trait, compare=Compare.AT_LEAST, than=3)
    elif trait in forms.RELATIVE:
        near = int(trait is Trait.WITHIN)
        yield from (Filter(trait, than=near, other=other) for other in (THIS, THOSE, _ALL_OWN))
    elif trait is Trait.DID:
        yield Filter(trait, occasion=Occasion.ATTACKS)
    elif trait is Trait.OTHER:
        yield from (Filter(trait), Filter(trait, other=THOSE))
    else:
        yield Filter(trait, whose=Whose.OWN if trait is Trait.IN_HALF else Whose.ANY)
