"""The tutor in a notebook. Once this is imported, states, outcomes and steps draw themselves."""

from lifitutor.widgets.bench import JudgesBench
from lifitutor.widgets.dashboard import Dashboard
from lifitutor.widgets.display import register_formatters
from lifitutor.widgets.language import use_language
from lifitutor.widgets.learning import Course, Drills, Search

__all__ = ["Course", "Dashboard", "Drills", "JudgesBench", "Search", "use_language"]

register_formatters()
