"""The judge's bench on a Panel page."""

from lifitutor._app.bench.desk import Desk
from lifitutor._app.bench.screen import Bench
from lifitutor._dashboards.bench import BenchDriver, BenchSource
from lifitutor._dashboards.club import ClubPath, followed_at
from lifitutor._dashboards.driver import one_of
from lifitutor._dashboards.host import ProgressPath
from lifitutor._panel.driven import Driven
from lifitutor._panel.host import PanelHost
from lifitutor._words import Lang


class JudgesBench(Driven):
    """As `lifitutor.widgets.JudgesBench`, with parameters in place of traits."""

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
        host = PanelHost(Bench(Desk(followed.club)), lang, progress, followed)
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
