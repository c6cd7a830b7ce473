"""A place in a card's tree, and changing what is there along with whatever depends on it."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from lifitutor._app.cards.builder.guesses import ANYONE, THIS, triggers
from lifitutor._effects import forms
from lifitutor._effects.forms import FORMS, Aim
from lifitutor._effects.playable_effects import COUNTED
from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import (
    Ability,
    Condition,
    Effect,
    Filter,
    Piece,
    Scope,
    Target,
    Timing,
    Trigger,
    Whose,
)
from lifitutor._game.terms import Change, Compare, Occasion, Player, Zone

Path = tuple[str | int, ...]  # names of fields, and places in tuples

TRIGGERED = (Timing.WHEN, Timing.ONLY_WHEN, Timing.INSTEAD)
_PARITIES = (Compare.EVEN, Compare.ODD)


def part_at(tree: Any, path: Path) -> Any:
    """None for the place just past the end of a tuple, where a part can be added."""
    for step in path:
        tree = getattr(tree, step) if isinstance(step, str) else next(iter(tree[step:]), None)
    return tree


def owner_of(tree: Any, path: Path) -> Path:
    """The nearest part above that has a menu. A condition's also has the fields of its amount."""
    path = path[:-1]
    while path and not isinstance(part_at(tree, path), Struct):
        path = path[:-1]
    is_tested = path[-1:] == ("amount",) and isinstance(part_at(tree, path[:-1]), Condition)
    return path[:-1] if is_tested else path


def with_part(tree: Any, path: Path, new: Any) -> Iterator[Any]:
    """The trees that the change could give, the likeliest first. None leaves a tuple shorter."""
    if not path:
        yield from [_tidy(new, "scope") if isinstance(new, Target) else new]
        return
    step = path[0]
    for inner in with_part(part_at(tree, path[:1]), path[1:], new):
        if isinstance(step, int):
            yield (*tree[:step], *(() if inner is None else (inner,)), *tree[step + 1 :])
        else:
            yield from _following(replace(tree, **{step: inner}), step)


def _following(part: Any, field: str) -> Iterator[Any]:
    """With its other fields brought into line with that one."""
    match part:
        case Ability() if field == "timing":
            for trigger in _triggers_for(part.timing):
                yield replace(part, trigger=trigger)
                yield replace(part, trigger=trigger, any_time=False, limit=None, zone=None, turns=0)
        case Effect():
            yield from _effects(part, field)
        case Target():
            yield _tidy(part, field)
        case Filter() if field == "compare" and not part.name:
            yield replace(part, than=0 if part.compare in _PARITIES else part.than or 1)
        case Condition() if field == "compare" and part.compare in _PARITIES:
            yield replace(part, than=1)
        case _:
            yield part


def _triggers_for(timing: Timing) -> list[Trigger | None]:
    if timing is Timing.INSTEAD:
        return list(triggers(Occasion.DESTROYED))
    return list(triggers(Occasion.ATTACKED)) if timing in TRIGGERED else [None]


def _tidy(target: Target, field: str) -> Target:
    if target.scope in KNOWN:
        return Target(target.scope) if field == "scope" else target
    if target.scope in (Scope.TOP, Scope.BOTTOM) and target.zone not in (Zone.DECK, Zone.GRAVE):
        has_left = field == "zone"
        target = replace(target, **{"scope": Scope.CHOSEN} if has_left else {"zone": Zone.DECK})
    whose = target.whose
    if field != "whose" and target.zone is Zone.THOSE:
        whose = Whose.ANY
    elif field != "whose" and target.zone in (Zone.HAND, Zone.DECK) and whose is Whose.ANY:
        whose = Whose.OWN
    piece = Piece.MERCENARY if field == "kind" and target.kind else target.piece
    return replace(
        target,
        whose=whose,
        piece=piece,
        count=target.count if target.scope in COUNTED else 1,
        kind=target.kind if piece is Piece.MERCENARY else None,
    )


def _effects(effect: Effect, field: str) -> Iterator[Effect]:
    if field == "place":
        is_beside = effect.place and effect.place.spot in forms.BESIDE
        for other in (effect.other or THIS, Target(whose=Whose.OWN)) if is_beside else (None,):
            yield replace(effect, other=other)
    elif field == "target" and FORMS[effect.verb].aim is Aim.HAND:
        yield replace(effect, amount=0 if effect.target else 1, suit=None, until=False)
    elif field == "other" and effect.target and not (effect.ban or effect.place):
        yield effect
        yield replace(effect, target=replace(effect.target, count=1 if effect.other else 2))
    elif field == "change":
        usual = {Change.HALVE: 0, Change.MULTIPLY: 2}
        yield replace(effect, amount=usual.get(effect.change or Change.ADD, effect.amount or 1))
    elif field in ("ban", "stat"):
        yield from _borne_by_anyone(replace(effect, other=None, sources=(), face=None, suit=None))
    else:
        yield effect
        if field == "target" and effect.ban:
            yield replace(effect, by=Player.YOU if effect.target else Player.OPPONENT)


def _borne_by_anyone(effect: Effect) -> Iterator[Effect]:
    """Some bans and numbers are a card's, and some a player's."""
    player = Player.OPPONENT if effect.ban and effect.target else effect.by
    bearers = [(effect.target, effect.by), (None, player)]
    bearers += [(target, Player.YOU) for target in (Target(), THIS, ANYONE, Target(Scope.SOURCE))]
    changes = (effect.change, Change.SET, Change.AT_MOST, Change.ADD) if effect.stat else (None,)
    for target, by in bearers:
        yield from (replace(effect, target=target, by=by, change=change) for change in changes)
