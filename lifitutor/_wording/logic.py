"""Not, and, or: of conditions."""

from lifitutor._game.abilities import Amount, Condition
from lifitutor._game.terms import Compare, Measure
from lifitutor._game.values import replace

Conditions = tuple[Condition, ...]
DONE = (Condition(Amount(Measure.DONE)),)
NOT_DONE = (Condition(Amount(Measure.DONE), Compare.EQUAL, 0),)

_PAIRS = (
    (Compare.AT_LEAST, Compare.LESS),
    (Compare.AT_MOST, Compare.MORE),
    (Compare.EQUAL, Compare.UNEQUAL),
    (Compare.EVEN, Compare.ODD),
)
OPPOSITE = dict(_PAIRS) | {second: first for first, second in _PAIRS}
_SOME, _NONE = (Compare.AT_LEAST, 1), (Compare.EQUAL, 0)


def _denied(condition: Condition) -> Condition:
    bound = (condition.compare, condition.than)
    usual = {_SOME: _NONE, _NONE: _SOME}.get(bound)  # type: ignore[arg-type]
    return Condition(condition.amount, *(usual or (OPPOSITE[bound[0]], bound[1])))


def alternatives(condition: Condition) -> list[Condition]:
    later = alternatives(condition.alternative) if condition.alternative else []
    return [replace(condition, alternative=None), *later]


def any_of(conditions: list[Condition]) -> Condition:
    first, *others = conditions
    return replace(first, alternative=any_of(others) if others else None)


def opposite(conditions: Conditions) -> Conditions | None:
    """None where that would need brackets."""
    if len(conditions) == 1:
        return tuple(map(_denied, alternatives(conditions[0])))
    if any(each.alternative for each in conditions):
        return None
    return (any_of([_denied(each) for each in conditions]),)


def either_of(first: Conditions, second: Conditions) -> Conditions | None:
    if len(first) > 1 or len(second) > 1:
        return None
    return (any_of(alternatives(first[0]) + alternatives(second[0])),)
