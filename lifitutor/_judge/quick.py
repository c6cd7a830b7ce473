"""The disputes that fit in one sentence: what, does what, to what, and in whose turn."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import asdict

PARTS = ("what", "does", "to", "turn")

# Some of a dispute's parts, by name.
Choices = Mapping[str, str]


class Dispute(Struct, frozen=True):
    """`turn` is `own`, `other`, or `any_time`: the other's, with a card that says "any time"."""

    what: str
    does: str
    to: str
    turn: str

    @property
    def choices(self) -> dict[str, str]:
        return asdict(self)


_MERCENARIES = ("normal", "special", "protected")
_OF_A_CARD = {
    "destroy_one": _MERCENARIES,
    "destroy_two": _MERCENARIES,
    "destroy_all": (*_MERCENARIES, "protected_special"),
    "sacrifice": (*_MERCENARIES, "enemy", "nobody"),
    "force": _MERCENARIES,
    "annul": (
        *("prophecy", "power", "annul", "protection", "trap", "square"),
        *("skip_turn", "face", "summon", "move", "attack"),
    ),
    "protect": (
        *("from_destruction", "from_mass", "from_sacrifice"),
        *("from_trap", "from_battle", "from_block"),
    ),
    "block": _MERCENARIES,
    "push": (*_MERCENARIES, "special_to_tower"),
    "advance": ("normal", "special", "blocked", "special_to_tower"),
}
_OFFERED: dict[str, dict[str, tuple[str, ...]]] = {
    "prophecy": _OF_A_CARD,
    "power": _OF_A_CARD,
    "trap": {
        "lay": ("on_free", "on_enemy_half", "on_tower", "on_special", "on_occupied", "on_trap"),
        "destroy_one": (*_MERCENARIES, "own"),
        "destroy_all": _MERCENARIES,
        "force": _MERCENARIES,
        "block": (*_MERCENARIES, "own"),
        "push": (*_MERCENARIES, "own"),
    },
    "square": {
        "fire": ("by_lifo", "again", "after_another"),
        "destroy_one": _MERCENARIES,
        "destroy_all": _MERCENARIES,
        "block": _MERCENARIES,
        "push": _MERCENARIES,
    },
    "lifo": {
        "push": (*_MERCENARIES, "own", "special_to_tower"),
        "advance": ("normal", "special", "blocked", "enemy", "special_to_tower"),
        "block": ("kept_lifo", "spent_lifo"),
        "fight": ("on_plain", "on_tower"),
    },
}

# One's own throw happens in one's own turn, and so on.
_ONLY_IN_OWN_TURN = ("skip_turn", "again", "after_another")
_NEVER_IN_OWN_TURN = ("face", "summon", "move", "attack")


def _turns(what: str, to: str) -> Iterator[str]:
    if to not in _NEVER_IN_OWN_TURN:
        yield "own"
    if to not in _ONLY_IN_OWN_TURN:
        yield "other"
        if what in ("prophecy", "power"):
            yield "any_time"


@cache
def disputes() -> tuple[Dispute, ...]:
    return tuple(
        Dispute(what, does, to, turn)
        for what, deeds in _OFFERED.items()
        for does, targets in deeds.items()
        for to in targets
        for turn in _turns(what, to)
    )


def options(choices: Choices, part: str) -> tuple[str, ...]:
    """What this part can be, after the choices that come before it."""
    earlier = tuple((p, choices[p]) for p in PARTS[: PARTS.index(part)] if p in choices)
    return _options(earlier, part)


@lru_cache(maxsize=1024)
def _options(earlier: tuple[tuple[str, str], ...], part: str) -> tuple[str, ...]:
    fitting = (d for d in disputes() if all(getattr(d, p) == value for p, value in earlier))
    return tuple(dict.fromkeys(getattr(dispute, part) for dispute in fitting))


def consistent(choices: Choices) -> dict[str, str]:
    """Drops each choice that the ones before it rule out, and makes those with one option."""
    kept: dict[str, str] = {}
    for index, part in enumerate(PARTS):
        possible = options(kept, part)
        if part in choices and choices[part] in possible:
            kept[part] = choices[part]
        elif len(possible) == 1 and len(kept) == index:
            kept[part] = possible[0]
    return kept
