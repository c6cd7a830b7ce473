"""Patterns over tokens' tags. The notation is at the head of `data/forms.txt`."""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct

from lifitutor._judge.disputes.reading.tokens import Token

BREAKS = frozenset({"stop", "comma"})
_NEAR, _FAR = "..", "..."


class Atom(Struct, frozen=True):
    """One token, which has all of some choice's first tags and none of its second."""

    choices: tuple[tuple[frozenset[str], frozenset[str]], ...]
    gap: str = ""  # before it
    is_optional: bool = False
    is_captured: bool = False

    def fits(self, token: Token) -> bool:
        tags = token.tags
        return any(
            wanted <= tags
            and barred.isdisjoint(tags)
            and ("denied" in wanted) == ("denied" in tags)
            for wanted, barred in self.choices
        )


class Match(Struct, frozen=True):
    """`places` are those of the tokens that the pattern names."""

    places: tuple[int, ...] = ()
    captured: int | None = None


class Pattern(Struct, frozen=True):
    """It holds if, in one of its `ways`, all the first sequences are found and no second one."""

    ways: tuple[tuple[tuple[tuple[Atom, ...], ...], tuple[tuple[Atom, ...], ...]], ...]
    tags: frozenset[str]

    def find(self, tokens: Sequence[Token]) -> Match | None:
        for wanted, barred in self.ways:
            matches = []
            for atoms in wanted:
                if (match := _first(atoms, tokens)) is None:
                    break
                matches.append(match)
            else:
                if not any(_first(atoms, tokens) for atoms in barred):
                    captured = (each.captured for each in matches if each.captured is not None)
                    places = tuple(place for each in matches for place in each.places)
                    return Match(places, next(captured, None))
        return None


def _first(atoms: tuple[Atom, ...], tokens: Sequence[Token]) -> Match | None:
    failed: set[tuple[int, int]] = set()  # so that gaps cannot multiply the work

    def go_on(index: int, at: int) -> Match | None:
        if index == len(atoms):
            return Match()
        if (index, at) in failed:
            return None
        atom = atoms[index]
        for place in _places(atom.gap if index else _FAR, tokens, at):
            if atom.fits(tokens[place]) and (rest := go_on(index + 1, place + 1)):
                return Match((place, *rest.places), place if atom.is_captured else rest.captured)
        if atom.is_optional and (rest := go_on(index + 1, at)):
            return rest
        failed.add((index, at))
        return None

    return go_on(0, 0)


def _places(gap: str, tokens: Sequence[Token], start: int) -> Iterator[int]:
    for place in range(start, len(tokens)):
        yield place
        tags = tokens[place].tags
        if (gap == _NEAR and BREAKS & tags) or (not gap and "light" not in tags):
            return


@cache
def pattern(text: str) -> Pattern:
    ways = []
    for way in text.split(" / "):
        sequences = [each.strip() for each in way.split(" + ")]
        wanted = tuple(_atoms(each) for each in sequences if not each.startswith("!"))
        ways.append((wanted, tuple(_atoms(each[1:]) for each in sequences if each.startswith("!"))))
    atoms = (atom for wanted, _ in ways for sequence in wanted for atom in sequence)
    tags = frozenset(tag for atom in atoms for wanted, _ in atom.choices for tag in wanted)
    return Pattern(tuple(ways), tags)


def _atoms(text: str) -> tuple[Atom, ...]:
    atoms, gap = [], ""
    for word in text.split():
        if word in (_NEAR, _FAR):
            gap = word
            continue
        choices = tuple(map(_choice, word.strip("<>?").split("|")))
        atoms.append(Atom(choices, gap, word.endswith("?"), word.startswith("<")))
        gap = ""
    return tuple(atoms)


def _choice(text: str) -> tuple[frozenset[str], frozenset[str]]:
    tags = text.replace("~", "denied&").split("&")
    barred = frozenset(tag[1:] for tag in tags if tag.startswith("-"))
    return frozenset(tag for tag in tags if not tag.startswith("-")), barred
