"""Cuts a text into the grammar's segments, in every way, the likeliest first."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Any, NamedTuple

from lifitutor._wording.conjugation import NO_VOICE, Voice
from lifitutor._wording.errors import Excerpt, WordingError
from lifitutor._wording.parser import Grammar, Parse
from lifitutor._wording.phrases import Mark, Segment
from lifitutor._wording.spelling import Token, keys_of

_Edge = tuple[int, Segment, int]  # where it ends, what it is, what it costs
_BEFORE_A_NOUN = frozenset(keys_of("il l un con in del dal al nel sul lifo lifi come the a an"))


class Found(NamedTuple):
    """A segment, with the words that it was found in."""

    meaning: Any
    text: str
    tokens: tuple[Token, ...]

    @property
    def excerpt(self) -> Excerpt:
        return Excerpt(
            self.text, min(t.start for t in self.tokens), max(t.end for t in self.tokens)
        )

    @property
    def voice(self) -> Voice:
        """Of its first verb. "Bersaglio", "e" and "il controllo" only look like verbs."""
        keys = ("", *(token.key for token in self.tokens))
        verbs = [
            t
            for t, before in zip(self.tokens, keys, strict=False)
            if t.voice and before not in _BEFORE_A_NOUN
        ]
        likely = [token for token in verbs if token.key not in ("bersaglio", "e")]
        return next((token.voice for token in likely or verbs), NO_VOICE)

    def says(self, *keys: str) -> bool:
        return any(token.key in keys for token in self.tokens)

    def refused(self, key: str = "wording-unclear", suggestion: str = "") -> WordingError:
        return WordingError(key, self.excerpt, suggestion)


class Lattice:
    """`stuck` is the first token that no run of segments gets past; None if one is whole."""

    def __init__(self, text: str, tokens: list[Token], grammar: Grammar) -> None:
        self._text, self._tokens = text, tokens
        parse = Parse(grammar, [t.key for t in tokens], [t.value for t in tokens])
        self._edges: dict[int, list[_Edge]] = {}
        reached, end = {0}, len(tokens)
        for start in range(end):
            if start in reached:
                found = parse.matches("segment", start)
                self._edges[start] = [(to, each, cost + 1) for (to, each), cost in found.items()]
                reached.update(to for to, _ in found)
        self.length, self.read_to = end, max(reached)
        self.stuck = None if end in reached else parse.furthest
        self._to_go = {end: 0}
        for start, edges in reversed(self._edges.items()):
            if costs := [cost + self._to_go[to] for to, _, cost in edges if to in self._to_go]:
                self._to_go[start] = min(costs)

    def runs(self) -> Iterator[tuple[int, list[Found]]]:
        """With its cost. Where a line was broken, the text may or may not have a full stop."""
        if self.stuck is not None:
            return
        count = 0
        heap: list[tuple[int, int, int, int, tuple[Found, ...]]] = [(self._to_go[0], 0, 0, 0, ())]
        while heap:
            total, _, at, spent, run = heappop(heap)
            if at == len(self._tokens):
                yield total, list(run)
                continue
            ways = [run]
            if self._tokens[at].may_begin and run:
                ways.append((*run, Found(Mark.STOP, self._text, (self._tokens[at],))))
            for to, meaning, cost in self._edges[at]:
                if to in self._to_go:
                    found = Found(meaning, self._text, tuple(self._tokens[at:to]))
                    for way in ways:
                        count -= 1  # the latest first, so that one run is finished before the next
                        heappush(
                            heap,
                            (
                                spent + cost + self._to_go[to],
                                count,
                                to,
                                spent + cost,
                                (*way, found),
                            ),
                        )
