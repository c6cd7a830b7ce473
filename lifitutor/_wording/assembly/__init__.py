"""Puts a run of segments together into abilities: who acts, on what, and what covers what."""
