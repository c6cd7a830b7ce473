"""What is known of a verb, the heart of a card's effect. Each verb is a module of `_effects`."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal, Self

from lifitutor._words import Text


class Keyword(StrEnum):
    """What the rules themselves speak of. The engine asks for these, and names no verb."""

    DESTROY = auto()
    PROTECT = auto()
    BLOCK = auto()
    ANNUL = auto()
    GIVE_ATTACK = auto()
    GIVE_DEFENCE = auto()
    REVIVE = auto()
    DRAW = auto()
    SACRIFICE = auto()
    DISCARD = auto()
    PUSH_BACK = auto()
    CHOOSE = auto()
    CHANCE = auto()
    MAY = auto()
    LIMIT_SUMMONS = auto()
    BAR_PROPHECIES = auto()
    BAR_SUMMONS = auto()
    BAR_ATTACKS = auto()
    SWAP_STATS = auto()
    CONTROL = auto()
    ATTACH = auto()


RULE_4_WORDS = frozenset({Keyword.ANNUL, Keyword.PROTECT, Keyword.BLOCK})


_UNSAID = Text("", "")  # for the steps of the engine's own, which no card says
_MADE: dict[str, "Verb"] = {}


def _made(value: str) -> "Verb":
    return _MADE[value]


@dataclass(frozen=True, eq=False, repr=False)
class Verb(str):
    """Equal to its `value`. Its words are in `_wording`, and its fields in `_effects/forms.py`."""

    value: str
    label: Text = _UNSAID  # in menus
    from_grave: bool = False  # one's own, unless its target names another
    keyword: Keyword | None = None
    holds: bool = False  # goes on after it resolves, so it can hold "always" or "for N turns"
    helps: bool = False  # its target, so "your mercenary" is surely its player's
    harm: Literal["loss", "setback"] | None = None  # what the bot would answer
    worth: float = 1.5  # to the bot, of a prophecy in hand
    rules: tuple[int, ...] = ()  # of the club's rules, those to read beside such a card
    emblem: str = "star"  # for a prophecy with no art of its own
    square_symbol: str = "spark"  # for a special square that does this

    def __new__(cls, value: str, *_: object, **__: object) -> Self:
        verb = _MADE[value] = super().__new__(cls, value)
        return verb

    def __reduce__(self) -> tuple[object, ...]:
        """A copied or pickled state keeps its verbs, which are told apart by identity."""
        return _made, (self.value,)

    @property
    def name(self) -> str:
        return self.upper()
