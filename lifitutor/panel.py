"""The tutor on a club's own Panel page, under `panel serve` or in a notebook."""

import panel as _panel

from lifitutor._dashboards import club as _club
from lifitutor._panel.bench import JudgesBench
from lifitutor._panel.lessons import Lessons

__all__ = ["JudgesBench", "Lessons"]

# Or else, in a notebook, `pn.extension()` would fetch its scripts from Panel's public host.
_panel.config.inline = True  # type: ignore[misc]
_club.use_club_of_the_lab()
