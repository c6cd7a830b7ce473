"""The tutor in a notebook. Once this is imported, states, outcomes and steps draw themselves."""

from lifitutor.widgets.dashboard import Dashboard
from lifitutor.widgets.display import register_formatters
from lifitutor.widgets.language import use_language

__all__ = ["Dashboard", "use_language"]

register_formatters()
