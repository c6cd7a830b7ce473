"""The judge's bench in a notebook."""

from collections.abc import Iterator

from lifitutor._app.bench.desk import Desk
from lifitutor._app.bench.screen import Bench, BenchView
from lifitutor._app.table.picker import Choose, OptionView, Pick
from lifitutor._game.state import State
from lifitutor._judge.cases import bundled_case
from lifitutor._judge.exporting import ruling_text
from lifitutor._judge.history import Lines
from lifitutor._widgets.club import ClubPath, followed_at
from lifitutor._widgets.dashboard import Dashboard, ProgressPath, host_with_progress
from lifitutor._widgets.labels import button_called
from lifitutor._widgets.texts import wrapped
from lifitutor._words import ExplainedError, Lang


class JudgesBench(Dashboard):
    """An empty table, or a bundled `case` such as "edge/annul-an-annul".

    `press` and `square` do what a judge's finger does; `buttons` lists what is within reach.
    """

    def __init__(
        self,
        case: str | None = None,
        *,
        lang: Lang | None = None,
        progress: ProgressPath = None,
        club: ClubPath = None,
    ) -> None:
        followed = followed_at(club)
        now = followed.club
        lines = None if case is None else Lines(bundled_case(now, str(case)))
        screen = Bench(Desk(now)) if lines is None else Bench.showing(now, lines)
        super().__init__(host_with_progress(screen, lang, progress, followed))

    @property
    def buttons(self) -> list[str]:
        return [option.label for option in self._options()]

    @property
    def state(self) -> State:
        """The position after the last attempt."""
        return self._desk().played.state

    @property
    def ruling(self) -> str:
        """The situation and its rulings, as "Share" would copy them."""
        return wrapped(
            ruling_text(self._host.club, self._desk().history.now, self.lang).splitlines()
        )

    def press(self, *labels: str) -> None:
        """Presses buttons in turn. The start of a label is enough."""
        for label in labels:
            if (index := button_called(str(label), self.buttons)) is None:
                known = "; ".join(self.buttons)
                raise ExplainedError("lab-no-such-button", given=repr(label), known=known)
            option = list(self._options())[index]
            self._host.tap(Choose(option.key or "", self.lang))

    def square(self, number: int) -> None:
        """Taps a square of the board."""
        if type(number) is not int or not self.state.setup.board.has(number):
            raise ExplainedError("lab-no-such-square", given=repr(number))
        self._host.tap(Pick(square=number))

    def _desk(self) -> Desk:
        if not isinstance(screen := self._host.visit.screen, Bench):
            raise ExplainedError("lab-no-bench-open")
        return screen.up_to_date(self._host.club).desk

    def _options(self) -> Iterator[OptionView]:
        if not isinstance(shown := self._host.content, BenchView):
            raise ExplainedError("lab-no-bench-open")
        for menu in [shown.panel] if shown.panel else [shown.dock, shown.tools]:
            grouped = [option for group in menu.groups for option in group.options]
            yield from (each for each in [*grouped, menu.submit] if each and each.key)
