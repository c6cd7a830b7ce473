"""The tutor in a notebook. Once this is imported, states, outcomes and steps draw themselves."""

from lifitutor._dashboards import club as _club
from lifitutor._dashboards.club import use_club
from lifitutor._dashboards.language import use_language
from lifitutor._widgets import display as _display
from lifitutor._widgets.bench import JudgesBench
from lifitutor._widgets.learning import Course, Drills
from lifitutor._widgets.lessons import Lessons
from lifitutor._widgets.search import Search

__all__ = ["Course", "Drills", "JudgesBench", "Lessons", "Search", "use_club", "use_language"]

_display.register_formatters()
_club.use_club_of_the_lab()
