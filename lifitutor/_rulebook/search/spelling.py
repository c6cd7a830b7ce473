"""Cuts what people type into plain words, and mends the ones that they mistyped."""

import re
import unicodedata
from collections import Counter

from rapidfuzz import process
from rapidfuzz.distance import OSA

LONGEST_QUESTION = 400  # characters; the rest is not read

_SHORTEST_TO_MEND = 4
_LONG_WORD = 8  # from here on, two slips are forgiven, and one in the first letter


def words_of(text: str) -> list[str]:
    """Lower-case words without accents or punctuation. "Tooorre" loses a letter too."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
    return re.findall(r"[^\W_]+", re.sub(r"([a-z])\1{2,}", r"\1\1", plain))


class Speller:
    """Knows some words, and how common each is."""

    def __init__(self, counts: Counter[str]) -> None:
        self._counts = counts
        self._commonest_first = [word for word, _ in counts.most_common()]

    def knows(self, word: str) -> bool:
        return word in self._counts

    def nearest(self, word: str, slips: int) -> str | None:
        """The commonest known word that is exactly so many slips of the finger away."""
        is_long = len(word) >= _LONG_WORD
        if len(word) < _SHORTEST_TO_MEND or (slips > 1 and not is_long):
            return None
        near = process.extract(
            word, self._commonest_first, scorer=OSA.distance, score_cutoff=slips, limit=None
        )
        for known, distance, _ in near:
            starts_alike = known[0] == word[0] or known[:2] == word[1::-1]
            if distance == slips and (starts_alike or (is_long and slips == 1)):
                return known
        return None

    def completions(self, start: str) -> list[str]:
        """The words that begin so, commonest first, for a question that is still being typed."""
        if len(start) < 3:
            return []
        return [word for word in self._commonest_first if word.startswith(start)]

    def parted(self, word: str) -> list[str] | None:
        """Two words that lost the space or the apostrophe between them, as in "lavversario"."""
        for cut in range(1, len(word) - 3):
            head, tail = word[:cut], word[cut:]
            if self.knows(head) and self.knows(tail) and (cut > 1 or head in "ld"):
                return [head, tail]
        return None
