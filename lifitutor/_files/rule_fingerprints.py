"""Tells whether a club's wording of a rule is the one that the engine models."""

import hashlib
import unicodedata

from lifitutor._game.rules import RULES

# The `fingerprint` of each of the 42, in order. The text itself is the club's, and is not kept.
_MODELLED = """
    098e8fa94336 8ed591c7ce43 6979543c65d5 e643d421f819 dd4bd8f02898 abb34c326b5e baae183c9749
    1ec26290d0bb 2ef21bd96b42 652707201791 79aa46363a1d 53adcd26fe21 560c875d5271 629ecf1bafff
    0bfd4bb50025 d8c68d6a0295 d8f608a33632 84cff8b1572a c2476da58015 58c708495a4d 520e3c2fdee1
    c48a27d3e5e9 8d5d0ef80a97 fe08498ed696 0f9f5586aa25 fd9a7ce87613 72d5b6dd1c7b 631a21e92861
    28235a2efdef 1f57839c8234 c5ae40338df9 b398410d0955 b6530c6759cd 21ae1411512e 84a6bd73b86c
    d7c4075c726b ee3f2e6d6a93 70824dad6ce0 8c773622f8e1 ba6e9d067e64 cbcc8281f7bf 6a68ad883091
"""
MODELLED = dict(zip(RULES, _MODELLED.split(), strict=True))


def fingerprint(text: str) -> str:
    """Blind to case, accents, spacing and punctuation, so that `E'` is `è`."""
    letters = filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold()))
    return hashlib.sha256("".join(letters).encode()).hexdigest()[:12]


def is_as_modelled(number: int, text: str) -> bool:
    return fingerprint(text) == MODELLED[number]
