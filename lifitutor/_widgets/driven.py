"""A dashboard whose traits are its driver's values."""

from collections.abc import Sequence
from typing import Any

import ipywidgets
from traitlets import TraitType
from traitlets.utils.bunch import Bunch

from lifitutor._dashboards.driver import Driver
from lifitutor._game.state import State
from lifitutor._scenario.model import Scenario
from lifitutor._widgets.dashboard import Dashboard
from lifitutor._widgets.host import ScreenHost


class _Value(TraitType[Any, Any]):
    """It stores nothing, so an observer of one finds all the others already up to date."""

    def get(self, obj: Any, cls: object = None) -> Any:
        return getattr(obj._driver, str(self.name))

    def set(self, obj: Any, value: object) -> None:
        obj._driver.set(self.name, value)


class Driven(Dashboard):
    scenario: TraitType[Scenario, Any] = _Value()
    state: TraitType[State, State] = _Value()
    step: TraitType[int, int] = _Value()
    last_step: TraitType[int, int] = _Value(read_only=True)
    readings: TraitType[dict[str, str], Any] = _Value()

    def __init__(
        self, host: ScreenHost, driver: Driver, above: Sequence[ipywidgets.Widget] = ()
    ) -> None:
        self._driver = driver
        super().__init__(host, above)
        self._told = {name: getattr(self, name) for name in driver.VALUES if self.has_trait(name)}
        host.listeners.append(self._notify)

    def __repr__(self) -> str:
        return repr(self._driver)

    def _notify(self) -> None:
        # A slider must have room for a step before it is given it, and leave one before it shrinks.
        grows = self.last_step > self._told["last_step"]
        with self._driver.telling():
            for name in sorted(self._told, key=lambda name: name == "last_step", reverse=grows):
                if (new := getattr(self, name)) != (old := self._told[name]):
                    self._told[name] = new
                    self.notify_change(
                        Bunch(name=name, old=old, new=new, owner=self, type="change")
                    )
