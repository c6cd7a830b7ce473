"""The words and set phrases of a dispute, each with the tags that say what it can mean."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from string import ascii_lowercase

from lifitutor._words import Lang

DATA = Path(__file__).parent / "data"

Tags = frozenset[str]
_Forms = Mapping[str, Tags]  # of one word, each with the tags of its ending
_NO_TAGS: Tags = frozenset()

# For each conjugation: the endings of the first person, the third, the participle, and the rest.
_ENDINGS = {
    "are": ("o avo erei", "a ava erebbe", "ato ata ati ate", "i iamo ano asse are ando"),
    "ere": ("o evo erei", "e eva erebbe", "uto uta uti ute", "i a iamo ono ere endo"),
    "ire": ("o ivo irei", "e iva irebbe", "ito ita iti ite", "a iamo ono ire endo"),
    "isc": ("isco irei", "isce irebbe", "ito ita iti ite", "isca iamo iscono ire endo"),
}
_ENDING_TAGS = (frozenset({"p1"}), frozenset({"p3"}), frozenset({"done"}), _NO_TAGS)
_ATTACHED = re.compile(r"(.+(?:r|ndo))(mi|gli|me|glie|se|ce|si|ci|ti|te)?(l[oaie]|ne)?")
_TO_WHOM = {"mi": "tome", "me": "tome", "gli": "tohim", "glie": "tohim"}
_SHORTEST_TO_MEND, _LONGEST_TO_MEND = 5, 20


class Lexicon:
    def __init__(self, text: str) -> None:
        self._phrases: dict[str, list[tuple[Tags, list[_Forms]]]] = {}
        self._words: set[str] = set()
        for line in re.sub(r"\n +", " ", text).splitlines():
            tags, _, entries = line.partition("#")[0].partition(":")
            for entry in filter(str.strip, entries.split(",")):
                first, *rest = words = [_forms(word) for word in entry.split()]
                self._words.update(*words)
                for form, own in first.items():
                    self._phrases.setdefault(form, []).append((own.union(tags.split()), rest))

    def longest_at(self, words: Sequence[str], start: int) -> tuple[int, Tags]:
        """Where the longest phrase from there ends, and every tag that it can have."""
        head, attached = self._parted(words[start])
        best, found = start, _NO_TAGS
        for tags, rest in self._phrases.get(head, ()):
            if end := self._end_of(rest, words, start + 1):
                found = tags if end > best else found | tags if end == best else found
                best = max(best, end)
        return best, found | attached

    def _end_of(self, rest: list[_Forms], words: Sequence[str], at: int) -> int | None:
        """An article may stand between the words of a phrase."""
        for forms in rest:
            while at < len(words) and words[at] not in forms and self._is_an_article(words[at]):
                at += 1
            if at == len(words) or self._parted(words[at])[0] not in forms:
                return None
            at += 1
        return at

    def _is_an_article(self, word: str) -> bool:
        return any("article" in tags and not rest for tags, rest in self._phrases.get(word, ()))

    def knows(self, word: str) -> bool:
        return self._parted(word)[0] in self._words

    def _parted(self, word: str) -> tuple[str, Tags]:
        """A verb without the pronouns that are written onto it, as in "toglierglielo"."""
        if word not in self._words and (found := _ATTACHED.fullmatch(word)):
            for ending in ("e", "re", ""):
                if (verb := found[1] + ending) in self._words and found.end(1) < len(word):
                    return verb, frozenset(filter(None, [_TO_WHOM.get(found[2])]))
        return word, _NO_TAGS

    def mended(self, word: str) -> str | None:
        """The word that one slip of the finger made it from."""
        if not _SHORTEST_TO_MEND - 1 <= len(word) <= _LONGEST_TO_MEND:
            return None
        return next((each for each in _slips(word) if self._is_a_game_word(each)), None)

    def _is_a_game_word(self, word: str) -> bool:
        entries = self._phrases.get(word, ())
        return word in self._words and not any(tags & {"foreign", "if"} for tags, _ in entries)


def _slips(word: str) -> Iterator[str]:
    """The likeliest first. A short word is too near too many others for any but those."""
    cuts = [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
    yield from (head + head[-1] + tail for head, tail in cuts)
    yield from (head + tail[1:] for head, tail in cuts if tail[:1] == head[-1])
    yield from (head[:-1] + tail[0] + head[-1] + tail[1:] for head, tail in cuts if tail)
    if len(word) >= _SHORTEST_TO_MEND:
        yield from (head + letter + tail for head, tail in cuts for letter in ascii_lowercase)
    if len(word) > _SHORTEST_TO_MEND:
        yield from (head + tail[1:] for head, tail in cuts if tail)
        yield from (head + new + tail[1:] for head, tail in cuts if tail for new in ascii_lowercase)


@cache
def _forms(word: str) -> _Forms:
    """See the head of `data/it.txt`."""
    forms: dict[str, Tags] = {}
    for choice in word.split("|"):
        stem, inflected, conjugation = choice.partition("~")
        if conjugation:
            forms |= _conjugated(stem, conjugation)
        elif inflected:
            forms |= _english(stem)
        elif found := re.fullmatch(r"(\w*)\[(\w+)\]", choice):
            forms |= dict.fromkeys((found[1] + letter for letter in found[2]), _NO_TAGS)
        else:
            forms[choice] = _NO_TAGS
    return forms


def _conjugated(stem: str, conjugation: str) -> dict[str, Tags]:
    forms = {}
    for endings, tags in zip(_ENDINGS[conjugation], _ENDING_TAGS, strict=True):
        for ending in endings.split():
            is_hard = conjugation == "are" and stem[-1] in "cg" and ending[0] in "ie"
            drops_its_i = ending[0] == "i" or (ending[0] == "e" and conjugation == "are")
            root = stem + "h" if is_hard else stem.removesuffix("i") if drops_its_i else stem
            forms[root + ending] = tags
    return forms


def _english(verb: str) -> dict[str, Tags]:
    roots = (
        {verb.removesuffix("e"), verb + verb[-1]} if verb[-1] not in "ey" else {verb.rstrip("e")}
    )
    past = [f"{root}ed" for root in roots] + [f"{verb[:-1]}ied"] * verb.endswith("y")
    third = [f"{verb}s", f"{verb}es"] + [f"{verb[:-1]}ies"] * verb.endswith("y")
    present = dict.fromkeys([verb, *third, *(f"{root}ing" for root in roots)], _NO_TAGS)
    return dict.fromkeys(past, frozenset({"done"})) | present


@cache
def lexicon(lang: Lang) -> Lexicon:
    return Lexicon((DATA / f"{lang}.txt").read_text("utf-8"))
