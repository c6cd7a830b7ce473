"""Reads a typed dispute into a form. It says what is asked, and never what the answer is.

Cues (`cued.py`) give at most one parse, and a learned model (`ranking.py`) the likeliest few.
"""
