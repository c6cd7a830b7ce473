"""The taps of a practice game."""

from lifitutor._app.common.taps import Close, Recall, Tap
from lifitutor._app.table.picker import Choose, Pick
from lifitutor._play.dealing import Theme


class AtMoment(Tap):
    """It names the moment at which it was offered, so a second tap does nothing."""

    moment: int | None = None


class StartGame(AtMoment, tag="start"):
    starter: bool = False
    theme: Theme | None = None


class LeaveTable(AtMoment, tag="leave"): ...


class ReturnToTable(AtMoment, tag="return"): ...


class Undo(AtMoment, tag="undo"): ...


class Redo(AtMoment, tag="redo"): ...


class ClockTick(AtMoment, tag="tick"):
    """The page sends it when there has been time to read the latest beat."""


class Pause(Tap, tag="pause"):
    on: bool


TableTap = Undo | Redo | ClockTick | Pause | Close | Choose | Pick
PracticeTap = Recall | StartGame | LeaveTable | ReturnToTable | TableTap
