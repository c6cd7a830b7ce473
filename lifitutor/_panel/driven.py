"""A Panel dashboard whose parameters are its driver's values."""

from typing import Any

import panel as pn
import param

from lifitutor._dashboards.driver import Driver
from lifitutor._dashboards.language import LANGUAGE_NAMES
from lifitutor._panel.host import PanelHost


class Driven(pn.viewable.Viewer):
    """Setting a parameter goes to the driver, which refuses it or says what has changed. So no
    watcher ever sees a value that the table does not show."""

    scenario = param.Parameter(doc="What is on the table. Set it to open another.")
    state = param.Parameter(doc="The position on show.")
    step = param.Integer(0, bounds=(0, 0), doc="The step on show; 0 is the start.")
    last_step = param.Integer(0, constant=True)
    readings = param.Dict({}, doc="Options by id, where they differ from the club's.")
    lang: Any = param.Selector(objects=LANGUAGE_NAMES)

    def __init__(self, host: PanelHost, driver: Driver, *above: pn.viewable.Viewable) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._layout = pn.Column(*above, host, sizing_mode="stretch_width", min_width=300, margin=5)
        self._driver = driver
        self._take()
        host.listeners.append(self._take)

    def __repr__(self) -> str:
        return repr(self._driver)

    __str__ = __repr__

    def __panel__(self) -> pn.Column:
        return self._layout

    def __setattr__(self, name: str, value: Any) -> None:
        driver = self.__dict__.get("_driver")
        if driver and name in driver.VALUES and name != "last_step":
            driver.set(name, value)
        else:
            super().__setattr__(name, value)

    @property
    def says(self) -> str:
        """What a screen reader would say of the last thing that happened."""
        return self._driver.host.says

    def _take(self) -> None:
        driver = self._driver
        values = {name: getattr(driver, name) for name in driver.VALUES}
        # The watchers are called once every value is in place.
        with driver.telling(), param.parameterized.batch_call_watchers(self):
            self.param.step.bounds = (0, driver.last_step)
            with param.edit_constant(self):
                for name, value in values.items():
                    if value != getattr(self, name):
                        super().__setattr__(name, value)
