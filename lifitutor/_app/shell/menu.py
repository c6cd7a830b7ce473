"""The screens. Each has a module and a script in its feature's folder, and a line in entry.js."""

from lifitutor._app.common.screen import Screen
from lifitutor._app.shell.doors import DOORS
from lifitutor._app.shell.home import Home

_BEHIND_DOORS = [screen for door in DOORS for screen in door.rooms + door.unlisted]

# What an address can open with `page=<name>`.
SCREENS: dict[str, type[Screen]] = {Home.name: Home, **{s.name: s for s in _BEHIND_DOORS}}
