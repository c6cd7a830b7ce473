"""The words that stop a text from being read, and the right spelling where it is a near miss."""

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lifitutor._wording.errors import Excerpt, WordingError
from lifitutor._wording.parser import Grammar, Parse
from lifitutor._wording.segments import Lattice
from lifitutor._wording.spelling import STOP, Token

_MOST_TRIED = 4
_SHORTEST = 3  # letters, of a word that can be told to be misspelt


def why_stuck(text: str, tokens: list[Token], lattice: Lattice, grammar: Grammar) -> WordingError:
    assert lattice.stuck is not None
    at = lattice.stuck
    if at >= len(tokens) or (tokens[at].key == STOP and at + 1 == len(tokens)):
        last = tokens[min(at, len(tokens)) - 1]
        if lattice.read_to >= at or not Parse(grammar, [last.key], [last.value]).matches("noun", 0):
            return WordingError("wording-unfinished", None)
        return WordingError(
            "wording-not-understood", Excerpt(text, tokens[lattice.read_to].start, last.end)
        )
    token = tokens[at]
    excerpt = Excerpt(text, token.start, token.end)
    if spelling := _near_miss(text, tokens, at, grammar):
        return WordingError("wording-misspelt", excerpt, spelling)
    return WordingError("wording-not-understood", excerpt)


def _near_miss(text: str, tokens: list[Token], at: int, grammar: Grammar) -> str | None:
    """A word a slip or two away, with which the whole text is read."""
    key = tokens[at].key
    if key in grammar.vocabulary or not (key.isalpha() and _SHORTEST <= len(key) <= 20):
        return None
    slips = 1 + (len(key) > 6)
    near = process.extract(
        key, sorted(grammar.vocabulary), scorer=OSA.distance, score_cutoff=slips, limit=_MOST_TRIED
    )
    for word, _, _ in near:
        if word[0] != key[0]:
            continue
        mended = [*tokens[:at], tokens[at]._replace(key=word), *tokens[at + 1 :]]
        stuck = Lattice(text, mended, grammar).stuck
        if stuck is None or (
            at < stuck < len(tokens) and mended[stuck].key not in grammar.vocabulary
        ):
            return word
    return None
