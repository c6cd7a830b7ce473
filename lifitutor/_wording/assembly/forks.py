"""Where a text can be taken in two ways, it is assembled once for each."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from lifitutor._wording.segments import Found

_T = TypeVar("_T")
_MOST_WAYS = 8


class Forks:
    def __init__(self, taken: tuple[int, ...]) -> None:
        self._taken = taken
        self.met: list[tuple[int, Found]] = []

    def pick(self, found: Found, *options: _T) -> _T:
        distinct = [each for index, each in enumerate(options) if each not in options[:index]]
        if len(distinct) == 1:
            return options[0]
        self.met.append((len(distinct), found))
        return distinct[self.way[-1]]

    @property
    def way(self) -> tuple[int, ...]:
        return (*self._taken, *[0] * len(self.met))[: len(self.met)]


def every_way(assemble: Callable[[Forks], _T]) -> Iterator[tuple[_T, Sequence[Found]]]:
    """Each result, with the words at which it forked."""
    ways: list[tuple[int, ...]] = [()]
    for taken in ways:
        forks = Forks(taken)
        yield assemble(forks), [found for _, found in forks.met]
        for at, (count, found) in list(enumerate(forks.met))[len(taken) :]:
            ways += [(*forks.way[:at], other) for other in range(1, count)]
            if len(ways) > _MOST_WAYS:
                raise found.refused()
