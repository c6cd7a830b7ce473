"""The rules, a module to a topic. It judges any attempt, legal or not, and says why."""

from lifitutor.engine.answers import default_answer, possible_answers
from lifitutor.engine.core import attempt
from lifitutor.engine.legal import legal_actions

__all__ = ["attempt", "default_answer", "legal_actions", "possible_answers"]
