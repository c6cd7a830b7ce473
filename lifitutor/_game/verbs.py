"""What is known of a verb, the heart of a card's effect. Each verb is a module of `_effects`."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Literal, Self

from lifitutor._words import Text


class Shape(Enum):
    """What goes with a verb's own words. Each name is a terminal of the grammars."""

    ALONE = auto()  # by hand
    ON_MERCENARY = auto()  # block 2 enemy mercenaries
    ON_CARD = auto()  # destroy 1 mercenary, 1 trap or 1 lasting card
    ON_FALLEN = auto()  # revive 1 mercenary, of those in one's own grave
    SHIFT = auto()  # advance 1 mercenary by 2
    SHIFT_BACK = auto()  # push 1 mercenary back by 2
    BONUS = auto()  # give 1 mercenary +2 attack
    FROM_DECK = auto()  # draw 2 prophecies
    FROM_HAND = auto()  # discard 2
    OF_LIFI = auto()  # gain 2 attack lifi
    OF_DEED = auto()  # annul 1 enemy power
    IMPOSED = auto()  # opponent discards 2
    BARRED = auto()  # opponent cannot attack


_AIMED_AND_COUNTED = frozenset({Shape.SHIFT, Shape.SHIFT_BACK, Shape.BONUS})
ONLY_AIMED = frozenset({Shape.ON_MERCENARY, Shape.ON_CARD, Shape.ON_FALLEN})
WITH_TARGET = ONLY_AIMED | _AIMED_AND_COUNTED
WITH_AMOUNT = _AIMED_AND_COUNTED | {Shape.FROM_DECK, Shape.FROM_HAND, Shape.OF_LIFI, Shape.IMPOSED}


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


_MADE: dict[str, "Verb"] = {}


def _made(value: str) -> "Verb":
    return _MADE[value]


@dataclass(frozen=True, eq=False, repr=False)
class Verb(str):
    """Equal to its `value`. Its words are in `_wording`, and its fields in `_effects/forms.py`."""

    value: str
    shape: Shape = Shape.ALONE
    label: Text | None = None  # in menus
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
