"""The tutor in a notebook. Once this is imported, states, outcomes and steps draw themselves."""

from lifitutor.widgets import club as _club
from lifitutor.widgets.bench import JudgesBench
from lifitutor.widgets.club import use_club
from lifitutor.widgets.dashboard import Dashboard
from lifitutor.widgets.display import register_formatters
from lifitutor.widgets.language import use_language
from lifitutor.widgets.learning import Course, Drills, Search

__all__ = ["Course", "Dashboard", "Drills", "JudgesBench", "Search", "use_club", "use_language"]

register_formatters()
_club.use_club_of_the_lab()
