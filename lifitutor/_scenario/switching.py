"""The same table under other readings and assumptions."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, cast

from lifitutor._files.switches import SWITCHES, option_in_use, with_option
from lifitutor._game.house_rules import HOUSE_RULES, HouseRules
from lifitutor._game.readings import READINGS, Readings
from lifitutor._game.setup import Setup
from lifitutor._game.state import State
from lifitutor._game.values import replace


def is_open(setup: Setup, switch: str) -> bool:
    """Whether the club has still to decide it."""
    if switch in READINGS:
        return switch not in setup.decided_readings
    return HOUSE_RULES[switch].assumption not in setup.decided_assumptions


def under(state: State, switch: str, option: str) -> State:
    return replace(state, setup=with_option(state.setup, switch, option))


def other_options(setup: Setup, switches: Iterable[str]) -> Iterator[tuple[str, str]]:
    for switch in switches:
        in_use = option_in_use(setup, switch)
        yield from ((switch, option) for option in SWITCHES[switch] if option != in_use)


def under_other_readings(state: State) -> Iterator[tuple[str, str, State]]:
    """The same state with one reading switched, for every other option of each open reading."""
    readings = (reading for reading in READINGS if is_open(state.setup, reading))
    for reading, option in other_options(state.setup, readings):
        yield reading, option, under(state, reading, option)


class _Watched:
    """Stands in for `Readings` or `HouseRules`, and notes which of them are looked at."""

    def __init__(self, switches: Readings | HouseRules, seen: set[str]) -> None:
        self._switches, self._seen = switches, seen

    def __getattr__(self, switch: str) -> Any:
        self._seen.add(switch)
        return getattr(self._switches, switch)


def consulted(play: Callable[[State], object], state: State) -> list[str]:
    """The switches that the engine looks at in this play. No other can change it."""
    seen: set[str] = set()
    readings = cast(Readings, _Watched(state.setup.readings, seen))
    house_rules = cast(HouseRules, _Watched(state.setup.house_rules, seen))
    play(replace(state, setup=replace(state.setup, readings=readings, house_rules=house_rules)))
    return [switch for switch in SWITCHES if switch in seen]
