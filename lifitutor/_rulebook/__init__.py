"""The club's rules in plain words, with the glossary, the readings and what we assumed."""

from lifitutor._rulebook.entries import AssumptionText, ReadingText, Rule, Term, Topic
from lifitutor._rulebook.loading import rulebook
from lifitutor._rulebook.terms import split_terms

__all__ = ["AssumptionText", "ReadingText", "Rule", "Term", "Topic", "rulebook", "split_terms"]
