"""Finds every way in which the grammar's rules match a run of words.

The patterns of a rule are compiled into one graph, which is walked once for each place in the text.
A general parser library took 20 times as long on a grammar a tenth of this size.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from lifitutor._wording.conjugation import NO_VOICE, Voice, forms, futures
from lifitutor._wording.errors import WordingError
from lifitutor._wording.patterns import MARKS, Words, is_group, spellings, split, with_shared
from lifitutor._wording.spelling import keys_of
from lifitutor._words import Lang

# Rules that match one word and give its value.
FIGURE, NEGATIVE, QUOTED = "figure", "negative", "quoted"
KEY_OF = {FIGURE: "<figure>", NEGATIVE: "<negative>", QUOTED: "<quoted>"}
_FLAG = "@"
ASIDE = "aside"
_INFINITIVES = ("are", "ere", "ire")

Matches = dict[tuple[int, Any], int]  # the least cost, by where a match ends and what it means


class Rule(NamedTuple):
    """`build` is given the pattern's slots and flags, and returns None to turn the match down.
    Of two readings the cheaper wins. With `asides`, a word such as "also" may follow a verb."""

    name: str
    it: str
    en: str
    build: Callable[..., Hashable]
    cost: int = 0
    asides: bool = False


class _Node:
    __slots__ = ("calls", "ends", "words")

    def __init__(self) -> None:
        self.words: dict[str, tuple[_Node, ...]] = {}
        self.calls: tuple[tuple[str, str, _Node], ...] = ()
        self.ends: tuple[Rule, ...] = ()


def _either(nodes: Iterable[_Node]) -> _Node:
    merged = _Node()
    for node in nodes:
        words = merged.words
        if words.keys().isdisjoint(node.words):
            words.update(node.words)
        else:
            for word, following in node.words.items():
                words[word] = words.get(word, ()) + following
        merged.calls += node.calls
        merged.ends += node.ends
    return merged


class Grammar:
    """The rules in one language. `voices` has every form of every verb, and `present` the present
    for each future."""

    def __init__(self, rules: Sequence[Rule], shared: Words, lang: Lang) -> None:
        self.lang, self.vocabulary = lang, set[str]()
        self.voices: dict[str, Voice] = {}
        self.present: dict[str, str] = {}
        self._spelt: dict[str, tuple[tuple[str, ...], list[tuple[str, ...]]]] = {}
        starts: dict[str, list[_Node]] = {rule.name: [] for rule in rules}
        for rule in rules:
            end = _Node()
            end.ends = (rule,)
            pattern = with_shared(rule.it if lang == "it" else rule.en, shared)
            starts[rule.name] += [
                self._sequence(each, end, rule.asides) for each in split(pattern, "|") if each
            ]
        self.starts = {name: _either(nodes) for name, nodes in starts.items()}
        self.openings: dict[str, set[str]] = {name: {key} for name, key in KEY_OF.items()}
        for name in self.starts:
            self._opening(name)

    def _sequence(self, pattern: str, following: _Node, asides: bool) -> _Node:
        for item in reversed(split(pattern, " ")):
            if item:
                following = self._item(item, following, asides)
        return following

    def _item(self, item: str, following: _Node, asides: bool) -> _Node:
        node = _Node()
        if item[0] in "{@":
            name, _, rule = item.strip("{@}").partition(":")
            node.calls = ((name, _FLAG if item[0] == _FLAG else rule or name, following),)
            return node
        if is_group(item):
            return _either(
                self._sequence(each, following, asides) for each in split(item[1:-1], "/")
            )
        if asides and item[0] == "[":
            following = _either([following, self._item(f"{{{ASIDE}}}", following, False)])
        words, phrases = self._spelt.get(item) or self._spell(item)
        node.words = dict.fromkeys(words, (following,))
        if not phrases:
            return node
        return _either(
            [node, *(self._sequence(" ".join(each), following, False) for each in phrases)]
        )

    def _spell(self, item: str) -> tuple[tuple[str, ...], list[tuple[str, ...]]]:
        """Its spellings of one word, and those of several, such as `l'altro`."""
        if item[0] == "[":
            spelt = []
            for lemma in item[1:-1].split("/"):
                for word, voice in forms(lemma, self.lang):
                    spelt.append(keys := _keys(word))
                    self.voices[keys[0]] = self.voices.get(keys[0], NO_VOICE) | voice
                for future, now in futures(lemma).items() if self.lang == "it" else ():
                    self.present[_keys(future)[0]] = _keys(now)[0]
        else:
            spelt = [_keys(each) for each in spellings(MARKS.get(item, item), self.lang)]
            if self.lang == "it":  # as an infinitive stands before its pronoun
                spelt += [(keys[0][:-1],) for keys in spelt if keys[0].endswith(_INFINITIVES)]
        words = tuple({keys[0] for keys in spelt if len(keys) == 1})
        self.vocabulary.update(words)
        self._spelt[item] = words, [keys for keys in dict.fromkeys(spelt) if len(keys) > 1]
        return self._spelt[item]

    def _opening(self, name: str) -> set[str]:
        """The words with which a rule can begin. No rule begins with itself."""
        if name not in self.openings:
            found, nodes = set[str](), [self.starts[name]]
            for node in nodes:
                found.update(node.words)
                nodes += [following for _, rule, following in node.calls if rule == _FLAG]
                for rule in {rule for _, rule, _ in node.calls} - {_FLAG}:
                    found |= self._opening(rule)
            self.openings[name] = found
        return self.openings[name]


def _keys(word: str) -> tuple[str, ...]:
    is_plain = word.isascii() and word.isalpha() and word.islower()
    return (word,) if is_plain or word[:1] == "~" else keys_of(word.removeprefix("'"))


# A list of phrases with two meanings each has exponentially many. A real card takes under 1,200.
_MOST_STEPS = 20_000


class Parse:
    """One text. `furthest` is the first word that no rule got past."""

    def __init__(self, grammar: Grammar, keys: Sequence[str], values: Sequence[object]) -> None:
        self._grammar, self._keys = grammar, (*keys, "")
        self._found: dict[tuple[str, int], Matches] = {
            (name, at): {(at + 1, values[at]): 0}
            for name, key in KEY_OF.items()
            for at, each in enumerate(keys)
            if each == key
        }
        self.furthest, self._steps_left = 0, _MOST_STEPS

    def matches(self, name: str, start: int) -> Matches:
        if (found := self._found.get((name, start))) is not None:
            return found
        found = self._found[name, start] = {}
        keys, openings, furthest = self._keys, self._grammar.openings, start
        walks: list[tuple[_Node, int, tuple[tuple[str, Any], ...], int]]
        walks = [(self._grammar.starts[name], start, (), 0)]
        for node, at, slots, cost in walks:
            key = keys[at]
            self._steps_left -= 1
            if self._steps_left < 0:
                raise WordingError("wording-tangled", None)
            if at > furthest:
                furthest = at
            for following in node.words.get(key, ()):
                walks.append((following, at + 1, slots, cost))
            for slot, rule, following in node.calls:
                if rule == _FLAG:
                    walks.append((following, at, (*slots, (slot, True)), cost))
                elif key in openings[rule]:
                    for (end, value), more in self.matches(rule, at).items():
                        walks.append((following, end, (*slots, (slot, value)), cost + more))
            for ended in node.ends:
                if (value := ended.build(**dict(slots))) is not None:
                    total = cost + ended.cost
                    if found.setdefault((at, value), total) > total:
                        found[at, value] = total
        self.furthest = max(self.furthest, furthest)
        return found
