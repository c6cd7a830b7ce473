"""What each screen shows and does, as plain JSON and taps, with no toolkit.

A toolkit runs `front_end()` with two synced values. It passes each change of `taps` to
`Visit.receive`, then sets `view` to `Visit.view()`, as it is or as JSON text.
"""

from lifitutor._views.assets import front_end
from lifitutor._views.plain import Json
from lifitutor._views.screens.position import Position
from lifitutor._views.screens.screen import Screen
from lifitutor._views.visit import Visit

__all__ = ["Json", "Position", "Screen", "Visit", "front_end"]
