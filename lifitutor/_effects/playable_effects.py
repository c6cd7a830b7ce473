"""What the engine would not heed in one effect."""

from collections.abc import Iterator
from enum import Enum

from msgspec import Struct

from lifitutor._effects import forms
from lifitutor._effects.forms import FORMS, Aim
from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import (
    Amount,
    Annullable,
    Effect,
    Piece,
    Scope,
    Target,
    Whose,
    parts_of,
)
from lifitutor._game.lifi import KEPT_FACES
from lifitutor._game.terms import (
    Ban,
    Change,
    Measure,
    Player,
    Source,
    Span,
    Stat,
    Trait,
    Zone,
)
from lifitutor._game.verbs import Keyword

Faults = Iterator[str]
COUNTED = (Scope.CHOSEN, Scope.UP_TO, Scope.RANDOM, Scope.TOP, Scope.BOTTOM)
_IN_PLAY = (None, Zone.PLAY, Zone.THOSE)
_ZONES = {
    Aim.MERCENARY: _IN_PLAY,
    Aim.IN_PLAY: _IN_PLAY,
    Aim.HAND: (Zone.HAND, Zone.THOSE),
    Aim.DECK: (Zone.DECK, Zone.THOSE),
    Aim.GRAVE: (None, Zone.GRAVE, Zone.THOSE),
    Aim.PILES: (Zone.HAND, Zone.DECK, Zone.GRAVE, Zone.REMOVED, Zone.THOSE),
    Aim.ANYWHERE: (None, *Zone),
}
_BRANCHES = {"if": (1, 2), "may": (1,), "later": (1,), "either": range(2, 10)}
_PLACED = (Trait.ON_TOWER, Trait.ON_SPECIAL, Trait.ON_START, Trait.IN_HALF, Trait.ALONE)
_ALONE = (Player.YOU, Player.OPPONENT, Player.OWNER, Player.ACTIVE)


def given_in(part: Struct) -> set[str]:
    """Its fields that say something."""
    names, defaults = part.__struct_fields__, part.__struct_defaults__
    optional = zip(names[len(names) - len(defaults) :], defaults, strict=True)
    return {name for name, default in optional if getattr(part, name) != default}


def unheeded(part: Struct, term: Enum, uses: forms.Uses) -> Faults:
    for name in sorted(given_in(part) & uses.keys()):
        if term not in uses[name]:
            yield f"{term} takes no {name}"


def has_measure(*measures: Measure, within: object) -> bool:
    return any(isinstance(part, Amount) and part.measure in measures for part in parts_of(within))


def may_be_a_prophecy(target: Target | None) -> bool:
    return target is None or target.scope in KNOWN or target.piece is not Piece.MERCENARY


def described(target: Target | None, anywhere: bool = False) -> Faults:
    """For cards that are not picked, of which any one will do."""
    if target is None:
        return
    if target.scope not in (Scope.ALL, Scope.CHOSEN, *KNOWN) or target.count != 1:
        yield f"{target.scope} picks cards where they are only described"
    if target.zone not in (None, Zone.PLAY) and not anywhere:
        yield "it is not asked where that card is"


def of_effect(effect: Effect) -> Faults:
    verb, given = effect.verb, given_in(effect)
    if (form := FORMS.get(verb)) is None:
        yield f"{verb} has no form in _effects/forms.py"
        return
    yield from (f"{verb} lacks its {name}" for name in sorted(form.needs - given))
    yield from (f"{verb} takes no {name}" for name in sorted(given - form.needs - form.may))
    if effect.target and form.aim:
        yield from _of_aim(effect, effect.target, form.aim)
    elif effect.chooser and verb.holds:
        yield "there is nothing to choose"
    if effect.branches and len(effect.branches) not in _BRANCHES.get(verb, ()):
        yield f"{verb} has the wrong number of branches"
    if effect.ban:
        yield from _of_ban(effect, effect.ban)
    if effect.stat:
        yield from _of_stat(effect, effect.stat)
    yield from _of_number(effect)
    if effect.place and (effect.place.spot in forms.BESIDE) != bool(effect.other):
        yield "that place and the other card do not go together"
    if effect.other and verb in ("revive", "summon") and not effect.place:
        yield "the other card marks no place"
    if effect.other and not effect.ban and effect.other.zone not in _IN_PLAY:
        yield "the other card is not in play"
    if effect.lasts and not verb.holds:
        later = effect.trigger is not None
        if effect.lasts.span in (Span.BATTLE, Span.MOVE, *(() if later else (Span.NEXT_TURN,))):
            yield f"{verb} does not last for {effect.lasts.span}"
    if effect.lasts and effect.lasts.span in (Span.BATTLE, Span.MOVE) and _never_comes(effect):
        yield f"that {effect.lasts.span} would never come"
    if verb in ("roll", "toss", "win", "choose_square") and effect.by not in _ALONE:
        yield f"{verb} is for one player"
    kept = {"gain": effect.face, "convert": effect.into}.get(verb)
    if kept and kept not in KEPT_FACES:
        yield f"{kept} is not kept in the table"


def _never_comes(effect: Effect) -> bool:
    """What stops a move or a battle lasts a turn instead, so it has to be known whose."""
    stops = effect.verb.keyword is Keyword.BLOCK or effect.ban in (Ban.MOVE, Ban.ATTACK)
    target = effect.target
    anybody = target is not None and target.scope is Scope.ALL and target.whose is Whose.ANY
    return (stops and anybody) or effect.ban is Ban.BE_ATTACKED


def _of_number(effect: Effect) -> Faults:
    verb, amount = effect.verb, effect.amount
    if isinstance(amount, int) and amount < 0 and not verb.holds:
        yield f"{verb} takes no negative amount"
    if has_measure(Measure.ALL, within=amount) and verb not in forms.EXHAUSTIVE:
        yield f"{verb} has no end to reach"
    if has_measure(Measure.CHOSEN, Measure.ALL, within=(effect.conditions, effect.trigger)):
        yield "nobody picks that number"
    if verb in ("discard", "opponent_discards") and not (effect.target or amount or effect.until):
        yield f"{verb} lacks its amount"
    if effect.trigger and effect.lasts and amount not in (0, 1):
        yield "it comes each time, or once"
    of_faces = effect.only and effect.only.sort is Annullable.LIFO
    if verb.keyword is Keyword.ANNUL and amount not in (0, 1) and not of_faces:
        yield "only faces are annulled several at a time"


def _of_aim(effect: Effect, target: Target, aim: Aim) -> Faults:
    verb, known = effect.verb, target.scope in KNOWN
    if target.zone not in _ZONES[aim] and not (known and target.zone is None):
        yield f"{verb} does not reach {target.zone or Zone.PLAY}"
    walks = aim is Aim.MERCENARY or verb in ("revive", "summon")
    if walks and target.piece is not Piece.MERCENARY and not (known or target.zone):
        yield f"{verb} is for mercenaries"
    if verb in ("place", "swap_places") and target.piece is Piece.LASTING:
        yield "a lasting card has no square"
    if target.zone in (Zone.HAND, Zone.GRAVE) and effect.pile == target.zone.value and not known:
        yield "it is there already"
    if verb == "copy" and not (known or (target.zone and may_be_a_prophecy(target))):
        yield "only a prophecy in a grave is copied"
    if verb.from_grave and target.zone is None and not known and target.whose is Whose.ENEMY:
        yield "with no zone, the grave is one's own"
    if verb.from_grave and not known and any(each.trait in _PLACED for each in target.filters):
        yield "a card in a grave is on no square"
    if aim is Aim.HAND and (effect.amount or effect.suit or effect.until):
        yield f"{verb} takes a target or an amount"
    one = known or (target.scope is not Scope.ANY_NUMBER and target.count == 1)
    ranked = target.scope is not Scope.ALL or bool(target.filters)
    if (verb == "attach" or (verb == "swap_places" and effect.other)) and not (one and ranked):
        yield f"{verb} is for one card"
    two = effect.other or target.scope is Scope.THOSE or target.count == 2
    if verb in ("swap_places", "swap_control", "fight") and not two:
        yield f"{verb} needs two cards"
    if verb.holds and not effect.ban and effect.by is Player.BOTH and target.scope in COUNTED:
        yield "what holds is put on cards by one player"


def _of_ban(effect: Effect, ban: Ban) -> Faults:
    target = effect.target
    yield from unheeded(effect, ban, forms.BAN_USES)
    if ban not in forms.SHARED_BANS and (target is None) != (ban in forms.PLAYERS_BANS):
        yield f"{ban} is for {'a player' if target else 'a card'}"
    if effect.other:
        yield from described(effect.other)
    if ban is Ban.PLAY and not may_be_a_prophecy(effect.other):
        yield "only a prophecy is played"
    if Source.BATTLE in effect.sources and ban not in (Ban.BE_DESTROYED, Ban.BE_AFFECTED):
        yield f"a battle has nothing to do with {ban}"
    if target is None:
        return
    against = (*forms.WARDS, Ban.BE_ATTACKED, Ban.BE_PASSED)
    if effect.by not in (Player.YOU, Player.BOTH, *([Player.OPPONENT] if ban in against else [])):
        yield f"{ban} is not against {effect.by}"
    if target.zone not in _IN_PLAY and ban is not Ban.BE_REVIVED:
        yield f"{ban} does not reach {target.zone}"
    any_card = ban in (*forms.WARDS, Ban.BE_SACRIFICED) or target.scope in KNOWN
    if target.piece is not Piece.MERCENARY and not any_card:
        yield f"{ban} is for mercenaries"


def _of_stat(effect: Effect, stat: Stat) -> Faults:
    if effect.target and stat in forms.PLAYERS_STATS:
        yield f"{stat} is a player's"
    if effect.suit and stat is not Stat.HAND_LIMIT:
        yield f"{stat} takes no suit"
    if effect.change is Change.HALVE and effect.amount not in (0, 2):
        yield "halving takes no amount"
