"""The rules, the glossary and what we assumed."""
