"""The tutor in a notebook. Once this is imported, states, outcomes and steps draw themselves.

The names in `__all__` are public, with their own methods and properties. The modules are not.
"""

from lifitutor.widgets import club as _club
from lifitutor.widgets import display as _display
from lifitutor.widgets.bench import JudgesBench
from lifitutor.widgets.club import use_club
from lifitutor.widgets.language import use_language
from lifitutor.widgets.learning import Course, Drills
from lifitutor.widgets.lessons import Lessons
from lifitutor.widgets.search import Search

__all__ = ["Course", "Drills", "JudgesBench", "Lessons", "Search", "use_club", "use_language"]

_display.register_formatters()
_club.use_club_of_the_lab()
