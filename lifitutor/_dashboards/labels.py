"""Which button a program means. One written for 1.0.0 has that release's words for them."""

import re
from collections.abc import Sequence

_ARTICLES = re.compile(r"il|l[oae]?|i|gli|(?:a|da|de|ne|su)(?:i|gli|l|ll[oae]?)|a|d[ai]|su|the")
# What 1.0.0 said where a label now has this word.
_FORMERLY = {
    "disfa": "indietro",
    "rifai": "ripeti",
    "risponde": "contro",
    "answers": "in answer to",
    "paga": "pagando",
    "nascosto": "tenendo carta nascosta",
    "muove": "un tiro",
    "mischia": "tra loro",
    "battaglia": "ognuno un dado",
    "battle": "each side rolls die",
}
_ANSWERS = {"risponde": ("gioca", "usa", "potere"), "answers": ("plays", "uses", "power")}


def button_called(given: str, labels: Sequence[str]) -> int | None:
    """The index of the first that is so labelled, begins so, or once did."""
    asked = _words(given)
    for fits in (
        lambda label: label == given,
        lambda label: label.startswith(given),
        lambda label: asked and " ".join(_words(label)).startswith(" ".join(asked)),
        lambda label: asked and _once_had(_words(label), asked),
    ):
        if (found := next((n for n, label in enumerate(labels) if fits(label)), None)) is not None:
            return found
    return None


def _words(label: str) -> list[str]:
    return [word for word in re.findall(r"\w+", label.casefold()) if not _ARTICLES.fullmatch(word)]


def _once_had(words: list[str], asked: list[str]) -> bool:
    """Its words were then in another order."""
    former = [each for word in words for each in _FORMERLY.get(word, "").split()]
    for plays, uses, power in (_ANSWERS[word] for word in words if word in _ANSWERS):
        former.append(uses if power in words else plays)
    known, (*whole, last) = {*words, *former}, asked
    begins_alike = [asked[0]] == words[:1] or asked[0] in former
    is_begun = any(word.startswith(last) for word in known)
    return begins_alike and known.issuperset(whole) and is_begun
