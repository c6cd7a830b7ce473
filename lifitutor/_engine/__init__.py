"""The rules, a module to a topic. It judges any attempt, legal or not, and says why."""

from lifitutor._engine.answers import default_answer, possible_answers
from lifitutor._engine.core import attempt
from lifitutor._engine.legal import legal_actions

__all__ = ["attempt", "default_answer", "legal_actions", "possible_answers"]
