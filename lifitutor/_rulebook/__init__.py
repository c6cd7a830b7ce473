"""The club's rules in plain words, with the glossary, the readings and what we assumed."""

from lifitutor._rulebook.entries import AssumptionText, Chapter, ReadingText, Rule, Term
from lifitutor._rulebook.loading import rulebook
from lifitutor._rulebook.terms import split_terms

__all__ = ["AssumptionText", "Chapter", "ReadingText", "Rule", "Term", "rulebook", "split_terms"]
