"""What `JudgesBench` does, to be driven by hand or from code."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from lifitutor._app.bench.desk import Desk
from lifitutor._app.bench.screen import Bench, BenchView
from lifitutor._app.table.picker import Choose, OptionView, Pick
from lifitutor._club.model import Club
from lifitutor._dashboards.driver import Driver, readings_apart, shown
from lifitutor._dashboards.host import Host
from lifitutor._dashboards.labels import button_called
from lifitutor._dashboards.likeness import parts_apart
from lifitutor._dashboards.origins import Origin, handed_out, origin_of
from lifitutor._dashboards.situations import situation_at, situation_of, situation_playing
from lifitutor._dashboards.texts import wrapped
from lifitutor._files.changing import changed
from lifitutor._files.documents import LARGEST_FILE, content_of
from lifitutor._files.errors import InputError, hint, quoted
from lifitutor._game.setup import Setup
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._judge.cases import bundled_case, edge_cases
from lifitutor._judge.exporting import lines_in_file, ruling_text
from lifitutor._judge.history import Lines
from lifitutor._judge.situation import Situation, replay
from lifitutor._scenario.model import Scenario
from lifitutor._words import ExplainedError

BenchSource = Scenario | State | str | PathLike[str] | None


class BenchDriver(Driver):
    """When a link has led away from the bench, the values are those of the one that was left.

    `_whole` is the situation with the steps that have been taken back, to which `step` can return.
    A scenario or a state that was given reads back as itself, for as long as it is on the bench.
    """

    def __init__(self, host: Host, given: object) -> None:
        super().__init__(host)
        self._whole = Situation()
        self._scenario: tuple[Club, Situation, Scenario] | None = None
        self._state: tuple[Situation, State] | None = None
        self._follow()
        host.listeners.append(self._follow)
        if given is not None:
            self.scenario = given
            bench = self._bench()
            opened = replace(bench.desk.history, past=())  # there is no empty table to undo to
            host.put_on_show(replace(bench, desk=replace(bench.desk, history=opened)))

    def __repr__(self) -> str:
        return f"<JudgesBench: {self.host.visit.screen.place}, {self.lang}>"

    def _follow(self) -> None:
        if isinstance(screen := self.host.visit.screen, Bench):
            self._screen = screen
        self._bench()

    def _bench(self) -> Bench:
        """Up to date with the club, and `_whole` with it."""
        self._screen = self._screen.up_to_date(self.host.club)
        if not _leads_to(now := self._screen.desk.situation, self._whole):
            self._whole = now
        return self._screen

    @property
    def scenario(self) -> Scenario:
        """Its finished steps, so that `run_scenario` can play it."""
        club = self._bench().desk.club
        if self._scenario is None or self._scenario[:2] != (club, self._whole):
            played = replay(club, self._whole)
            steps = played.scenario.steps[: len(played.finished_steps)]
            self._scenario = club, self._whole, replace(played.scenario, steps=steps)
        return self._scenario[2]

    @scenario.setter
    def scenario(self, given: object) -> None:
        club = self.host.club
        if isinstance(given, State):
            self.state = given
        elif isinstance(given, Scenario):
            situation = situation_playing(club, given)
            self._scenario = club, situation, given
            self._open(Lines(situation), situation)
        else:
            lines = _lines_named(club, given)
            self._open(lines, lines.situation)

    @property
    def step(self) -> int:
        return len(self._bench().desk.played.steps)

    @step.setter
    def step(self, step: object) -> None:
        desk = self._bench().desk
        situation = _after(self.host.club, self._whole, self._known_step(step))
        self._show(replace(desk.history.now, situation=situation), self._whole, editing=False)

    @property
    def last_step(self) -> int:
        return max(self.step, len(replay(self.host.club, self._whole).steps))

    @property
    def state(self) -> State:
        bench = self._bench()
        if bench.moment:
            return bench.moment
        if self._state and self._state[0] == bench.desk.situation:
            return self._state[1]
        played = bench.desk.played
        waiting = played.scenario if played.state.question else None
        return handed_out(played.state, Origin(waiting or self.scenario, len(played.steps)))

    @state.setter
    def state(self, state: object) -> None:
        if not isinstance(state, State):
            raise ExplainedError("lab-not-a-state", given=shown(state))
        club = self.host.club
        now, whole, is_held = _way_to(club, state)
        self._state = (now, state) if is_held else None
        self._open(Lines(now), whole, moment=None if is_held else state)

    @property
    def buttons(self) -> list[str]:
        return [option.label for option in self._options()]

    @property
    def ruling(self) -> str:
        self._view()
        text = ruling_text(self.host.club, self._bench().desk.history.now, self.lang)
        return wrapped(text.splitlines())

    def press(self, *labels: str) -> None:
        for label in labels:
            if (index := button_called(str(label), self.buttons)) is None:
                known = "; ".join(self.buttons)
                raise ExplainedError("lab-no-such-button", given=repr(label), known=known)
            option = list(self._options())[index]
            self.host.tap(Choose(option.key or "", self.lang))

    def square(self, number: int) -> None:
        self._view()
        if type(number) is not int or not self.state.setup.board.has(number):
            raise ExplainedError("lab-no-such-square", given=repr(number))
        self.host.tap(Pick(square=number))

    def _setup(self) -> Setup:
        return self._bench().desk.played.scenario.start.setup

    def _replay_under(self, setup: Setup) -> None:
        club, desk = self.host.club, self._bench().desk
        readings = readings_apart(setup, club.box.setup)

        def switched(situation: Situation) -> Situation:
            return Situation.changed_to(club, changed(situation.spec, readings=readings))

        now = desk.history.now
        lines = Lines(switched(now.situation), now.other and switched(now.other))
        self._show(lines, switched(self._whole), editing=desk.editing)

    def _open(self, lines: Lines, whole: Situation, moment: State | None = None) -> None:
        self._readings_given = {}
        self._show(lines, whole, editing=not whole.spec.steps, moment=moment)

    def _show(
        self, lines: Lines, whole: Situation, *, editing: bool, moment: State | None = None
    ) -> None:
        """What was on the bench goes behind it, where Undo reaches it."""
        club = self.host.club
        desk = Desk(club, self._bench().desk.history.showing(club, lines), editing=editing)
        self._screen, self._whole = Bench(desk, resumes=False, moment=moment), whole
        self.host.put_on_show(self._screen)

    def _view(self) -> BenchView:
        if not isinstance(view := self.host.content, BenchView):
            raise ExplainedError("lab-no-bench-open")
        return view

    def _options(self) -> Iterator[OptionView]:
        view = self._view()
        for menu in [view.panel] if view.panel else [view.dock, view.tools]:
            grouped = [option for group in menu.groups for option in group.options]
            yield from (each for each in [*grouped, menu.submit] if each and each.key)


def _lines_named(club: Club, given: object) -> Lines:
    """A case's name comes before a file's, as it did when there were only cases."""
    if given is None:
        return Lines()
    if not isinstance(given, str | PathLike):
        raise ExplainedError("lab-not-a-case", given=shown(given))
    try:
        return Lines(bundled_case(club, str(given)))
    except ExplainedError as error:
        if error.message.key != "judge-no-such-case":
            raise
    path = Path(given).expanduser()
    try:
        content = content_of(path, LARGEST_FILE)
    except InputError as error:
        if error.cause.key != "file-missing" or path.suffix:
            raise
        nearest = hint(given, (case.name for case in edge_cases()))
        raise ExplainedError("lab-no-such-case", name=quoted(given), hint=nearest) from None
    return lines_in_file(club, content, path.name)


def _way_to(club: Club, state: State) -> tuple[Situation, Situation, bool]:
    """The situation that ends in this state, the whole of which it is a part, and True. For a
    dashboard's state that none ends in, the situation before it, and False."""
    if (origin := origin_of(state)) is None:
        situation = situation_at(club, state)
        return situation, situation, True
    whole = situation_of(club, origin.scenario)
    # A step's last event may already leave the table as the step does.
    before, after = (_after(club, whole, steps) for steps in (origin.steps, origin.steps + 1))
    for situation in (before, after):
        if not parts_apart(state, replay(club, situation).state):
            return situation, whole, True
    return before, whole, False


def _after(club: Club, whole: Situation, steps: int) -> Situation:
    if steps >= len(whole.spec.steps):
        return whole
    return Situation.of(club, changed(whole.spec, steps=whole.spec.steps[:steps]))


def _leads_to(now: Situation, whole: Situation) -> bool:
    """Whether it is the same table, with only the first of the steps."""

    def table(situation: Situation) -> object:
        return [*map(situation.data.get, ("position", "readings", "board", "dice", "game"))]

    steps = now.spec.steps
    return (
        table(now) == table(whole) and steps == whole.spec.steps[: len(steps)] != whole.spec.steps
    )
