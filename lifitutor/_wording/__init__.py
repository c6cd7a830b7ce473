"""A card's wording is its program: one grammar reads either language, and both are written."""

from lifitutor._wording.completion import Completion, completions
from lifitutor._wording.errors import AmbiguousError, WordingError
from lifitutor._wording.fit import check_fits
from lifitutor._wording.likely import likely_conditions
from lifitutor._wording.reader import read_wording, understood_in_1_0
from lifitutor._wording.writing import write_wording

__all__ = [
    "AmbiguousError",
    "Completion",
    "WordingError",
    "check_fits",
    "completions",
    "likely_conditions",
    "read_wording",
    "understood_in_1_0",
    "write_wording",
]
