"""The value of each part of a dispute, and the cards that those values stand for."""

from collections.abc import Mapping
from functools import lru_cache

from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Design
from lifitutor._game.sides import Side
from lifitutor._wording import WordingError, read_wording
from lifitutor._words import Text, say

ASKS = "asks"
# How a value begins that is no option: a card's id follows, or a prophecy's wording.
NAMED, QUOTED = "@", '"'
LONGEST_QUOTE = 200

_STRENGTH = 2
_ART = {Kind.NORMAL: "sword", Kind.SPECIAL: "crown", Kind.PROPHECY: "moon"}
_POWERS = {
    "if_destroyed": "if destroyed: draw 1 prophecy",
    "if_sacrificed": "if sacrificed: draw 1 prophecy",
    "if_discarded": "if discarded: draw 1 prophecy",
}


class Facts(dict[str, str]):
    def __init__(self, cards: Mapping[str, Design]) -> None:
        super().__init__()
        self.cards = cards

    @property
    def by(self) -> Side:
        return Side(self["by"])

    def count(self, part: str) -> int:
        return int(self.get(part, 0))

    def design_called(self, value: str) -> Design | None:
        if value.startswith(NAMED):
            return self.cards.get(value[1:])
        if value.startswith(QUOTED) and len(value) <= LONGEST_QUOTE:
            return _quoted(value[1:])
        return None

    def named(self, part: str) -> Design | None:
        """The card of that part, if the dispute names or quotes it."""
        return self.design_called(self.get(part, ""))

    def mercenary(self, part: str) -> Design:
        """A named one, or else one that is just what the option says."""
        return self.named(part) or mercenary(self.get(part, "normal"))


@lru_cache(maxsize=1024)
def supposed(name: str, kind: Kind, text: str = "", number: int = 0, **numbers: int) -> Design:
    """A card made up for a dispute. A `number` tells it from others of its name."""
    names = [say(lang, f"dispute-card-{name}") for lang in ("it", "en")]
    if kind is not Kind.PROPHECY:
        numbers = {"attack": _STRENGTH, "defence": _STRENGTH, **numbers}
    return Design(
        id=f"{name}_{number}" if number else name,
        name=Text(*(f"{each} {number}" if number else each for each in names)),
        kind=kind,
        abilities=read_wording(text, kind),
        art="pit" if text.startswith("trap") else _ART[kind],
        attack=numbers.get("attack", 0),
        defence=numbers.get("defence", 0),
        aggression=numbers.get("aggression", 0),
    )


def prophecy(name: str, text: str) -> Design:
    return supposed(name, Kind.PROPHECY, text)


def mercenary(name: str, number: int = 0) -> Design:
    if name in _POWERS:
        return supposed("holder", Kind.NORMAL, _POWERS[name], number)
    return supposed(name, Kind.SPECIAL if name == "special" else Kind.NORMAL, number=number)


def _quoted(text: str) -> Design | None:
    try:
        design = prophecy("prophecy", text)
    except WordingError:
        return None
    return design if design.abilities else None
