"""The fields of each part, and all that could be put in each. What is offered is fewer."""

from collections.abc import Callable, Iterable
from enum import Enum
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from lifitutor._app.cards.builder import guesses
from lifitutor._app.cards.builder.draft import Draft
from lifitutor._app.cards.builder.paths import TRIGGERED, Path, owner_of, part_at
from lifitutor._app.cards.builder.shelves import VERB_SHELVES, Shelves, shelves_of
from lifitutor._effects import forms
from lifitutor._effects.forms import FORMS
from lifitutor._game import abilities as tree
from lifitutor._game import terms
from lifitutor._game.abilities import (
    Ability,
    Amount,
    Condition,
    Confined,
    Duration,
    Effect,
    Filter,
    Place,
    Target,
    Timing,
    Trigger,
)
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase

_FIELDS: dict[type, str] = {
    Ability: "timing trigger conditions costs effects any_time limit turns zone",
    Effect: "ban stat knack conditions trigger target other pile place only change amount until "
    "suit face into sources by chooser lasts branches",
    Target: "count whose piece kind zone filters",
    Filter: "name occasion compare than whose other negated",
    Trigger: "subject other sources by zone face",
    Amount: "target trigger phase whose face times per plus cap",
    Condition: "compare than alternative",
    Duration: "count whose",
    Place: "number whose way free",
    Confined: "whose also face card aimed_at that_destroys",
}
_USES: dict[type, forms.Uses] = {
    Filter: forms.TRAIT_USES,
    Trigger: forms.OCCASION_USES,
    Amount: forms.MEASURE_USES,
    Duration: forms.SPAN_USES,
    Place: forms.SPOT_USES,
}
_TERMS: dict[str, type[Enum]] = {
    "timing": Timing,
    "limit": terms.Limit,
    "zone": terms.Zone,
    "ban": terms.Ban,
    "stat": terms.Stat,
    "knack": terms.Knack,
    "pile": terms.Pile,
    "change": terms.Change,
    "suit": tree.Suit,
    "face": Face,
    "into": Face,
    "by": terms.Player,
    "chooser": terms.Player,
    "whose": tree.Whose,
    "piece": tree.Piece,
    "kind": tree.Kind,
    "occasion": terms.Occasion,
    "compare": terms.Compare,
    "phase": Phase,
    "way": terms.Way,
}
SETS: dict[str, type[Enum]] = {"sources": terms.Source, "also": tree.Annullable}
LISTS = ("effects", "costs", "conditions", "filters")
TARGETS = ("target", "other", "subject", "card", "aimed_at")
_FEW, _MANY, _LOSSES = (*range(1, 11), 0), tuple(range(11, 41)), tuple(range(-1, -11, -1))


class Choice(NamedTuple):
    """`term` gives it its name, and `guesses` are what it may put in its place."""

    term: Any
    guesses: Callable[[], Iterable[Any]]


def term_of(part: Any) -> Any:
    """What was chosen to make it: the first field of a part."""
    while isinstance(part, Struct):
        part = getattr(part, part.__struct_fields__[0])
    return part


def fields_of(part: Any) -> list[Path]:
    """Apart from its term, and as far as `forms` tells which are heeded."""
    names = _FIELDS[type(part)].split()
    match part:
        case Ability() if part.timing not in (*TRIGGERED, Timing.TRAP):
            names.remove("trigger")
        case Effect():
            names = [n for n in names if n in FORMS[part.verb].needs | FORMS[part.verb].may]
        case Condition():
            own = ["alternative"] if term_of(part) in guesses.YES_OR_NO else names
            counted = [at for at in fields_of(part.amount) if at[0] in forms.MEASURE_USES]
            return [*(("amount", *at) for at in counted), *((name,) for name in own)]
        case Filter(trait=terms.Trait.NAMED):
            names = ["name", "negated"]
        case _ if uses := _USES.get(type(part)):
            names = [name for name in names if name not in uses or term_of(part) in uses[name]]
    return [(name,) for name in names]


def field_at(path: Path) -> str:
    return next((step for step in reversed(path) if isinstance(step, str)), "")


def choices_at(draft: Draft, path: Path) -> dict[str, list[Choice]]:
    """By shelf."""
    field, now = field_at(path), part_at(draft.abilities, path)
    owner = part_at(draft.abilities, owner_of(draft.abilities, path))
    ability = part_at(draft.abilities, path[:1])

    def each(shelves: Shelves, make: Callable[[Any], Iterable[Any]]) -> dict[str, list[Choice]]:
        def choice(term: Any) -> Choice:
            is_now = isinstance(now, Struct) and term_of(now) is term
            return Choice(term, lambda: [now] if is_now else make(term))

        return {name: list(map(choice, held)) for name, held in shelves.items()}

    if field in ("effects", "costs", "branches"):
        return each(VERB_SHELVES, lambda verb: guesses.effects(verb, ability, draft.kind))
    if field in TARGETS:
        is_aim = isinstance(owner, Effect) and field == "target"
        usual = now or (guesses.targets(owner.verb, ability, draft.kind)[0] if is_aim else Target())
        return each(shelves_of(tree.Scope), lambda scope: guesses.scoped(scope, usual))
    if field in SETS:
        return each(shelves_of(SETS[field]), lambda term: [_toggled(now, term)])
    if field in _TERMS:
        is_a_turn = isinstance(owner, Duration)
        return each(shelves_of(terms.Player if is_a_turn else _TERMS[field]), lambda term: [term])
    makers: dict[str, tuple[type[Enum], Callable[[Any], Iterable[Any]]]] = {
        "trigger": (terms.Occasion, lambda term: _triggers(term, now)),
        "conditions": (terms.Measure, guesses.conditions),
        "alternative": (terms.Measure, guesses.conditions),
        "filters": (terms.Trait, guesses.filters),
        "lasts": (terms.Span, lambda span: (Duration(span, whose=each) for each in _turns(span))),
        "place": (terms.Spot, lambda spot: (Place(spot, number=number) for number in (0, 1))),
        "only": (tree.Annullable, lambda sort: [Confined(sort)]),
    }
    if field in makers:
        return each(shelves_of(makers[field][0]), makers[field][1])
    found = each(_numbers(field, owner), lambda number: [number])
    if field in ("amount", "than", "count") and not isinstance(owner, Duration):
        counted = {
            f"count_{name}": tuple(term for term in held if term not in guesses.YES_OR_NO)
            for name, held in shelves_of(terms.Measure).items()
        }
        found |= each(counted, guesses.amounts)
    return found


def _numbers(field: str, owner: Any) -> Shelves:
    shelves = {"few": _FEW if field in ("amount", "than", "plus", "turns") else _FEW[:-1]}
    if field in ("number", "than"):
        shelves["many"] = _MANY
    if field in ("times", "plus") or (field == "amount" and owner.verb.holds):
        shelves["losses"] = _LOSSES
    return shelves


def _toggled(now: tuple[Enum, ...], term: Enum) -> tuple[Enum, ...]:
    return tuple(each for each in type(term) if (each in now) != (each is term))


def _triggers(occasion: terms.Occasion, now: Trigger | None) -> Iterable[Trigger]:
    kept = [replace(now, occasion=occasion)] if now and now.subject else []
    is_of_a_card = occasion in forms.OCCASION_USES["subject"]
    return [*(kept if is_of_a_card else ()), *guesses.triggers(occasion)]


def _turns(span: terms.Span) -> tuple[terms.Player, ...]:
    is_somebodys = span in forms.SPAN_USES["whose"] and span is not terms.Span.TURNS
    return (terms.Player.YOU,) if is_somebodys else (terms.Player.BOTH,)
