"""The cards of printed_cards.txt."""

from pathlib import Path

from lifitutor._game.abilities import Kind

LINES = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()


def cards(mark):
    return [line.split(mark) for line in LINES if mark in line and not line.startswith("#")]


def kind_for(usual):
    """Only a prophecy recurs for some turns. The other cards are read without a kind."""
    return Kind.PROPHECY if " turns, each " in usual else None
