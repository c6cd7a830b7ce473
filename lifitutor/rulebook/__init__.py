"""The club's rules in plain words, with the glossary, the readings and what we assumed."""

from lifitutor.rulebook.entries import AssumptionText, ReadingText, Rule, Term, Topic
from lifitutor.rulebook.loading import rulebook
from lifitutor.rulebook.terms import split_terms

__all__ = ["AssumptionText", "ReadingText", "Rule", "Term", "Topic", "rulebook", "split_terms"]
