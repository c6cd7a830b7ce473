"""What the learned model sees of a text: tags, never a card's name, so any club's cards will do."""

from itertools import pairwise, product

from lifitutor._judge.disputes.reading.questions import questions_in
from lifitutor._judge.disputes.reading.tokens import Token

# They are on too many tokens to tell anything.
_MUTE = frozenset(
    {"light", "article", "noun", "p1", "p3", "male", "female", "auxiliary", "opener", "denied"}
    | {"stop", "query", "comma", "card", "usable", "aimer", "face", "unknown", "red", "blue"}
)
_STEM = 5


def features_of(tokens: list[Token]) -> set[str]:
    found = {tag for token in tokens for tag in _tags(token)}
    in_the_scene = sorted(found)
    said = [token for token in tokens if "light" not in token.tags]
    found |= _pairs(said, "")
    found |= {
        f"{side}:{tag}" for t in said for side in t.tags & {"red", "blue"} for tag in _tags(t)
    }
    found |= {f"'{token.text[:_STEM]}" for token in tokens if "named" not in token.tags}
    if (question := next(questions_in(tokens), None)) is None:
        return found
    is_denied = any("not" in token.tags for token in question.tokens)
    mood = question.mood + "!" * question.is_reversed + "-" * is_denied
    asked = {tag for token in question.tokens for tag in _tags(token)}
    found |= {f"?{mood}", *(f"?:{tag}" for tag in asked), *(f"?{mood}:{tag}" for tag in asked)}
    found |= {f"?{side}" for token in question.tokens for side in token.tags & {"red", "blue"}}
    found |= _pairs([token for token in question.tokens if "light" not in token.tags], "?")
    return found | {f"{mood}:{tag}" for tag in in_the_scene}


def _tags(token: Token) -> set[str]:
    return {"~" * ("denied" in token.tags) + tag for tag in token.tags - _MUTE}


def _pairs(tokens: list[Token], prefix: str) -> set[str]:
    pairs = (product(_tags(one), _tags(other)) for one, other in pairwise(tokens))
    return {f"{prefix}{first}+{second}" for each in pairs for first, second in each}
