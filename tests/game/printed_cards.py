"""The cards of printed_cards.txt."""

from pathlib import Path

LINES = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()


def cards(mark):
    return [line.split(mark) for line in LINES if mark in line and not line.startswith("#")]
