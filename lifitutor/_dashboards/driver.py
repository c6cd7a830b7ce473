"""The values of a dashboard that a program reads, sets and watches."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from numbers import Integral
from typing import Any, ClassVar

from lifitutor._app.shell.page import SwitchLanguage
from lifitutor._dashboards.host import Host
from lifitutor._dashboards.language import language
from lifitutor._files.errors import Place, quoted
from lifitutor._files.switches import SWITCHES, option_in_use, switched
from lifitutor._game.setup import Setup
from lifitutor._words import ExplainedError, Lang


class Driver:
    """A subclass has a property for each of `VALUES`, worked out from the screen. Setting one
    either raises, with nothing changed, or redraws."""

    VALUES: ClassVar[tuple[str, ...]] = (
        "scenario",
        "readings",
        "step",
        "last_step",
        "state",
        "lang",
    )

    def __init__(self, host: Host) -> None:
        self.host = host
        self._telling = 0
        self._readings_given: dict[str, str] = {}

    def set(self, name: str, value: object) -> None:
        # A link may hand a value straight back, and the step must not then run on to its end.
        if not (self._telling and value == getattr(self, name)):
            setattr(self, name, value)

    @contextmanager
    def telling(self) -> Iterator[None]:
        """While a toolkit tells its watchers what has changed."""
        self._telling += 1
        try:
            yield
        finally:
            self._telling -= 1

    @property
    def lang(self) -> Lang:
        return self.host.visit.lang

    @lang.setter
    def lang(self, lang: Lang) -> None:
        self.host.tap(SwitchLanguage(language(lang)))

    @property
    def last_step(self) -> int:
        raise NotImplementedError

    @property
    def readings(self) -> dict[str, str]:
        """Those that differ from the club's. What was set reads back as it was given."""
        setup, usual, given = self._setup(), self.host.club.box.setup, self._readings_given
        unusual = readings_apart(setup, usual)
        kept = all(option_in_use(setup, switch) == option for switch, option in given.items())
        return given | unusual if kept else unusual

    @readings.setter
    def readings(self, given: object) -> None:
        if not isinstance(given, Mapping) or not all(
            isinstance(word, str) for pair in given.items() for word in pair
        ):
            raise ExplainedError("lab-not-readings", given=shown(given))
        setup, usual = self._setup(), self.host.club.box.setup
        wanted = {switch: option_in_use(usual, switch) for switch in SWITCHES} | dict(given)
        for switch, option in wanted.items():
            setup = switched(setup, switch, option, Place("readings"))
        self._readings_given = dict(given)
        if setup == self._setup():
            self.host.redraw()
        else:
            self._replay_under(setup)

    def _setup(self) -> Setup:
        raise NotImplementedError

    def _replay_under(self, setup: Setup) -> None:
        raise NotImplementedError

    def _known_step(self, step: Any) -> int:
        if not is_whole(step) or not 0 <= step <= self.last_step:
            raise ExplainedError("lab-no-such-step", given=shown(step), last=self.last_step)
        return int(step)


def readings_apart(setup: Setup, usual: Setup) -> dict[str, str]:
    in_use = {switch: option_in_use(setup, switch) for switch in SWITCHES}
    return {s: option for s, option in in_use.items() if option != option_in_use(usual, s)}


def one_of(first: str, given: object, scenario: object) -> object:
    """The first argument has kept its name, and takes all that `scenario` does."""
    if given is not None and scenario is not None:
        raise ExplainedError("lab-given-twice", first=first)
    return scenario if given is None else given


def is_whole(number: object) -> bool:
    """One of numpy's will do, since that is what a plot or a DataFrame hands out."""
    return isinstance(number, Integral) and not isinstance(number, bool)


def shown(given: object) -> str:
    return quoted(repr(given))
