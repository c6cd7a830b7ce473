"""In which order a dispute puts two of the things that are done in a turn."""

from lifitutor._judge.disputes.reading.patterns import pattern
from lifitutor._judge.disputes.reading.tokens import Token

# A token is the first of these that a pattern captures it for.
_DEEDS = {
    "upkeep": "<upkeep>",
    "throw": "<lifo> / <record>",
    "move": "<numbered|move|dice>",
    "battle": "<fight>",
    "summon": "<summon> / <put|play> merc",
    "play": "<play|put> card",
    "end": "<end>",
}


def order_marks(tokens: list[Token]) -> list[Token]:
    """A token tagged `sooner` and one `latter`, with the deeds as values, if it names two."""
    found = {}
    for deed, cue in _DEEDS.items():
        if (match := pattern(cue).find(tokens)) and match.captured is not None:
            found[match.captured] = deed
    if len(found) < 2:
        return []
    places = sorted(found)
    asked = [at for at, token in enumerate(tokens) if token.tags & {"can", "want", "must"}]
    # Of several things already done, the last one said is set against the one that is wanted.
    wanted = next((at for at in places[1:] if asked and at > asked[-1] > places[0]), None)
    if len(places) > 2 and wanted is None and "upkeep" not in found.values():
        return []
    one, other = _around(places, wanted or _after_upkeep(found, places))
    if _is_reversed(tokens, one, other):
        one, other = other, one
    marks = ((found[one], "sooner"), (found[other], "latter"))
    return [Token("", {"light", tag, f"{deed}ing"}, deed) for deed, tag in marks]


def _after_upkeep(found: dict[int, str], places: list[int]) -> int:
    at = next((n for n, place in enumerate(places) if found[place] == "upkeep"), 0)
    return places[min(at + 1, len(places) - 1)]


def _around(places: list[int], second: int) -> tuple[int, int]:
    return places[places.index(second) - 1], second


def _is_reversed(tokens: list[Token], one: int, other: int) -> bool:
    """As in "X after Y" and "before X, Y"; not "X, and after that Y" or "first X, then Y"."""
    between = tokens[one + 1 : other]
    for at, token in enumerate(between):
        if "later" in token.tags:
            return not any(
                each.tags & {"and", "comma", "stop"} for each in between[max(at - 2, 0) : at]
            )
    opening = tokens[max(one - 4, 0) : one]
    is_a_preposition = any(
        "before" in token.tags and ("first" not in token.tags or "of" in following.tags)
        for token, following in zip(opening, [*opening[1:], tokens[one]], strict=False)
    )
    return is_a_preposition and not any("before" in token.tags for token in between)
