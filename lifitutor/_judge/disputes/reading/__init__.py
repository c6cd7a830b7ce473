"""Reads a typed dispute into a form. It says what is asked, and never what the answer is."""

from lifitutor._judge.disputes.reading.reader import read_dispute

__all__ = ["read_dispute"]
