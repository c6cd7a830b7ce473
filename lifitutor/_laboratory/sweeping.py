"""`lt.sweep`"""

from collections.abc import Iterable, Iterator
from typing import Any

import pandas as pd

from lifitutor._dashboards.language import language
from lifitutor._files.errors import InputError, quoted
from lifitutor._files.switches import SWITCHES
from lifitutor._game.readings import READINGS
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._laboratory.arguments import ids_in, number_among
from lifitutor._scenario.comparison import differences
from lifitutor._scenario.model import Line, PlayedStep, Scenario
from lifitutor._scenario.results import same_result
from lifitutor._scenario.runner import played_in_turn, run_scenario, with_aims
from lifitutor._scenario.switching import consulted, other_options, under
from lifitutor._scenario.variations import Data, Variations
from lifitutor._words import ExplainedError

_Row = dict[str, Any]
_OUTCOME = ("differs", "step", "verdicts", "rules", "problem", "scenario")


def sweep(
    scenario: Scenario,
    *,
    card: str | None = None,
    among: Iterable[str] | None = None,
    square: str | None = None,
    dice: int | bool = False,
) -> pd.DataFrame:
    """A row for each other option of every reading and switchable assumption. Or else one for each
    other card in place of `card`, each other square for the piece named by `square`, or each other
    result of the `dice` of a step."""
    if not isinstance(scenario, Scenario):
        raise ExplainedError("python-not-a-scenario", given=quoted(repr(scenario)))
    if (card is not None) + (square is not None) + (dice is not False) > 1:
        raise ExplainedError("python-one-variation")
    if among is not None and card is None:
        raise ExplainedError("python-among-needs-card")
    played, variations = run_scenario(scenario), Variations(scenario)
    varied: Iterable[tuple[object, Data]]
    if card is not None:
        others = None if among is None else ids_in("among", among)
        column, varied = "card", variations.of_card(str(card), others)
    elif square is not None:
        column, varied = "square", variations.of_square(str(square))
    elif dice is not False:
        steps = range(1, max(len(played), 1) + 1)
        step = None if dice is True else number_among(steps, "dice", dice)
        column, varied = "dice", variations.of_dice(step)
    else:
        columns = ("reading", "option", "basis", *_OUTCOME[:2], "changes", *_OUTCOME[2:])
        return _frame(_switched(scenario, played), columns)
    rows = ({column: value} | _varied(variations, data, played) for value, data in varied)
    return _frame(rows, (column, *_OUTCOME))


def _frame(rows: Iterable[_Row], columns: tuple[str, ...]) -> pd.DataFrame:
    return pd.DataFrame(list(rows), columns=columns).astype({"differs": bool, "step": "Int64"})


def _switched(scenario: Scenario, played: tuple[PlayedStep, ...]) -> Iterator[_Row]:
    """A step differs if a verdict or the table after it does."""
    steps, lang = tuple(map(with_aims, played)), language()
    looked_at = consulted(lambda start: _played(Line(start, steps)), scenario.start)
    for switch, option in other_options(scenario.start.setup, SWITCHES):
        start = under(scenario.start, switch, option)
        again, fault = _played(Line(start, steps)) if switch in looked_at else (played, None)
        alike = [a is b or same_result(a, b) for a, b in zip(again, played, strict=False)]
        ends = (_end(scenario.start, each) for each in (played, again))
        changes = [
            f"{each.subject.say(lang)}: {each.one.say(lang)} → {each.other.say(lang)}"
            for each in ([] if fault else differences(*ends))
        ]
        yield {
            "reading": switch,
            "option": option,
            "basis": "reading" if switch in READINGS else "assumed",
            "changes": "; ".join(changes),
        } | _outcome(replace(scenario, start=start, steps=steps), again, fault, alike)


def _varied(variations: Variations, data: Data, played: tuple[PlayedStep, ...]) -> _Row:
    """The table is bound to differ, so a step does if a verdict or a ruling does."""
    try:
        scenario = variations.scenario(data)
    except InputError as fault:
        return _outcome(None, (), fault, [])
    again, stopped = _played(Line(scenario.start, scenario.steps))
    alike = [_ruled(a) == _ruled(b) for a, b in zip(again, played, strict=False)]
    return _outcome(scenario, again, stopped, alike)


def _ruled(step: PlayedStep) -> object:
    return [each.verdict for each in step.moves], {
        event.key for event in step.events if event.ruling
    }


def _played(line: Line) -> tuple[tuple[PlayedStep, ...], InputError | None]:
    """As far as the first step that cannot be played as written."""
    steps: list[PlayedStep] = []
    try:
        for step, fault in played_in_turn(line):
            steps.append(step)
            if fault:
                return tuple(steps), fault
    except InputError as error:
        return tuple(steps), error
    return tuple(steps), None


def _end(start: State, steps: tuple[PlayedStep, ...]) -> State:
    return steps[-1].after if steps else start


def _outcome(
    scenario: Scenario | None,
    steps: tuple[PlayedStep, ...],
    fault: InputError | None,
    alike: list[bool],
) -> _Row:
    first = alike.index(False) + 1 if False in alike else (len(steps) or None) if fault else None
    return {
        "differs": fault is not None or first is not None,
        "step": first,
        "verdicts": tuple(step.verdict.value for step in steps),
        "rules": tuple(sorted({rule for step in steps for rule in step.rules})),
        "problem": fault.cause.say(language()) if fault else "",
        "scenario": scenario,
    }
