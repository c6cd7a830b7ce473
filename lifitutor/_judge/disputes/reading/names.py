"""Finds the club's cards by name, in either language, in the plural or misspelt."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rapidfuzz.distance import OSA

from lifitutor._club.model import Club
from lifitutor._game.abilities import Timing, nested
from lifitutor._game.cards import Design
from lifitutor._judge.disputes.activating import (
    ability_of,
    aim_of,
    effects_of,
    is_a_trap,
    is_activated,
    reach_of,
)
from lifitutor._rulebook.search.spelling import words_of

_PLURALS = {"a": ("e", "he"), "e": ("i",), "o": ("i", "hi", "")}
_SLIPS_FROM = {False: (6, 9), True: (4, 6)}  # the letters in a name with one slip, and with two
_ARTICLES = ("il", "lo", "la", "l", "i", "gli", "le", "the")
_TIMINGS = {
    Timing.IF_DESTROYED: "ifdestroyed",
    Timing.IF_DISCARDED: "ifdiscarded",
    Timing.IF_SACRIFICED: "ifsacrificed",
    Timing.EACH_OWN_TURN: "eachown",
    Timing.EACH_TURN: "eachturn",
    Timing.THIS_TURN: "timed",
    Timing.TRAP: "trap",
}
_STANDING = (Timing.ALWAYS, Timing.INSTEAD, Timing.WHEN, Timing.TO_SUMMON)
_ONLY_IN_A_CLASH = {"protect", "give_attack", "give_defence"}
_VERBS = {
    "destroy": "destroyer",
    "opponent_sacrifices": "forcer",
    "annul": "annuller",
    "protect": "protector",
    "block": "blocker",
    "revive": "reviver",
    "recover": "recoverer",
    "both_draw": "bothdraw",
    "draw": "drawer",
    "limit_summons": "limiter",
}


class Names:
    def __init__(self, club: Club) -> None:
        self._cards: dict[tuple[str, ...], Design] = {}
        designs = [*club.cards.values(), *club.box.designs.values()]  # a name is the club's first
        for spellings in (_as_printed, _shortened):
            for design in designs:
                for name in spellings(design):
                    self._cards.setdefault(name, design)
        self._longest = max(map(len, self._cards), default=0)
        self._by_initial: dict[tuple[str, int], list[tuple[str, Design]]] = {}
        for name, design in self._cards.items():
            self._by_initial.setdefault((name[0][0], len(name)), []).append(
                (_undoubled(name), design)
            )

    def exact_at(self, words: Sequence[str], start: int) -> tuple[int, Design] | None:
        """Where the longest name from there ends."""
        for end in range(min(start + self._longest, len(words)), start, -1):
            if design := self._cards.get(tuple(words[start:end])):
                return end, design
        return None

    def misspelt_at(
        self, words: Sequence[str], start: int, *, is_a_name: bool
    ) -> tuple[int, Design] | None:
        """Not if two cards are as near. More is forgiven a word that `is_a_name` by its capital."""
        for end in range(min(start + self._longest, len(words)), start, -1):
            typed, near = _undoubled(words[start:end]), dict[int, dict[str, Design]]()
            for name, design in self._by_initial.get((typed[0], end - start), ()):
                slips = sum(len(name) >= least for least in _SLIPS_FROM[is_a_name])
                if abs(len(name) - len(typed)) <= slips >= (found := OSA.distance(name, typed)):
                    near.setdefault(found, {})[design.id] = design
            if near:
                first, *others = near[min(near)].values()
                return None if others else (end, first)
        return None


def _undoubled(words: Sequence[str]) -> str:
    return re.sub(r"(.)\1", r"\1", " ".join(words))


def _as_printed(design: Design) -> Iterator[tuple[str, ...]]:
    yield from filter(None, (tuple(words_of(name)) for name in (design.name.it, design.name.en)))


def _shortened(design: Design) -> Iterator[tuple[str, ...]]:
    """Without its article, and in the plural."""
    for *head, last in _as_printed(design):
        head = head[1:] if head and head[0] in _ARTICLES else head
        plurals = [last[:-1] + ending for ending in _PLURALS.get(last[-1], ()) if len(last) > 3]
        yield from ((*head, word) for word in (last, f"{last}s", *plurals) if word[-1] in "aeios")
        yield from ((*head, last + ending) for ending in ("", "es", "ed"))  # "he vetoed it"
        if head and len(head[-1]) == 1:  # a lost apostrophe
            yield (*head[:-1], head[-1] + last)


@lru_cache(maxsize=8)
def names_at(club: Club) -> Names:
    return Names(club)


def tags_of(design: Design) -> set[str]:
    """What a dispute could have said of it, in place of its name."""
    tags = {
        "named",
        "card",
        *(("prophecy",) if design.is_prophecy else ("merc", design.kind.value)),
    }
    tags.update(tag for timing, tag in _TIMINGS.items() if timing in design.timings)
    if not design.understood:
        return tags | {"unread"}
    for each in (ability for ability in design.abilities if ability.timing in _STANDING):
        verbs = {effect.verb for effect in nested(each.effects)}
        if each.timing is not Timing.ALWAYS or not verbs <= _ONLY_IN_A_CLASH:
            tags.add("standing")
        tags.update(["guarded"] * ("protect" in verbs))
    if design.is_prophecy and design.stays and not is_a_trap(design):
        tags.add("lasting")
    if is_activated(design) and (ability := ability_of(design)):
        tags.update(_VERBS[effect.verb] for effect in effects_of(design) if effect.verb in _VERBS)
        tags.update(["usable"], ["aimer"] * bool(aim_of(design)))
        tags.update(["wiper"] * ("destroyer" in tags and reach_of(design) == "all"))
        tags.update(["costly"] * bool(ability.discard + ability.sacrifice))
        tags.update(["bloody"] * bool(ability.sacrifice))
    return tags
