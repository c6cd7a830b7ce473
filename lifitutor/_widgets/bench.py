"""The judge's bench in a notebook."""

from lifitutor._app.bench.desk import Desk
from lifitutor._app.bench.screen import Bench
from lifitutor._dashboards.bench import BenchDriver, BenchSource
from lifitutor._dashboards.club import ClubPath, followed_at
from lifitutor._dashboards.driver import one_of
from lifitutor._dashboards.host import ProgressPath
from lifitutor._widgets.dashboard import host_with_progress
from lifitutor._widgets.driven import Driven
from lifitutor._words import Lang


class JudgesBench(Driven):
    """An empty table, or a scenario, a state, a file or a bundled case ("edge/annul-an-annul").

    `press` and `square` do what a judge's finger does; `buttons` lists what is within reach.
    `scenario`, `state`, `step`, `last_step` and `readings` are traits.
    """

    _driver: BenchDriver

    def __init__(
        self,
        case: BenchSource = None,
        *,
        lang: Lang | None = None,
        progress: ProgressPath = None,
        club: ClubPath = None,
        scenario: BenchSource = None,
    ) -> None:
        followed = followed_at(club)
        host = host_with_progress(Bench(Desk(followed.club)), lang, progress, followed)
        super().__init__(host, BenchDriver(host, one_of("case", case, scenario)))

    @property
    def buttons(self) -> list[str]:
        return self._driver.buttons

    @property
    def ruling(self) -> str:
        """The situation and its rulings, as "Share" would copy them."""
        return self._driver.ruling

    def press(self, *labels: str) -> None:
        """Presses buttons in turn. The start of a label is enough."""
        self._driver.press(*labels)

    def square(self, number: int) -> None:
        """Taps a square of the board."""
        self._driver.square(number)
