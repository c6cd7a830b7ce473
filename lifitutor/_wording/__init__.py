"""A card's wording is its program: one grammar reads either language and writes both."""

from lifitutor._wording.completion import Completion, completions
from lifitutor._wording.errors import WordingError
from lifitutor._wording.fit import check_fits
from lifitutor._wording.likely import likely_conditions
from lifitutor._wording.reader import read_wording
from lifitutor._wording.writer import write_wording

__all__ = [
    "Completion",
    "WordingError",
    "check_fits",
    "completions",
    "likely_conditions",
    "read_wording",
    "write_wording",
]
