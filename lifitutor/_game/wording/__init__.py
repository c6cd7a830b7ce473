"""A card's wording is its program: one grammar reads either language and writes both."""

from lifitutor._game.wording.completion import Completion, completions
from lifitutor._game.wording.errors import WordingError
from lifitutor._game.wording.fit import check_fits
from lifitutor._game.wording.likely import likely_conditions
from lifitutor._game.wording.reader import read_wording
from lifitutor._game.wording.writer import write_wording

__all__ = [
    "Completion",
    "WordingError",
    "check_fits",
    "completions",
    "likely_conditions",
    "read_wording",
    "write_wording",
]
