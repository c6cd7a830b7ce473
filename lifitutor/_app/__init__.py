"""What each screen shows and does, as views and taps, with no toolkit.

A toolkit runs `front_end()` with two synced values. It passes each change of `taps` to
`Visit.receive`, then sets `view` to `Visit.view()`, as it is or as JSON text.
"""

from lifitutor._app.common.screen import Screen
from lifitutor._app.shell.assets import front_end
from lifitutor._app.shell.visit import Visit
from lifitutor._app.table.position import Position

__all__ = ["Position", "Screen", "Visit", "front_end"]
