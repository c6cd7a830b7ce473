"""How much the bench takes on. A short link can unpack to a great deal, and one server has the
whole room to answer. Efforts are counted by `_scenario/effort.py`."""

from typing import NamedTuple

from lifitutor._files.card_lists import LONGEST_NAME
from lifitutor._game.rules import RULES
from lifitutor._scenario.position_faults import MARKINGS, ZONES
from lifitutor._scenario.schema import MOST_FACES, ScenarioSpec
from lifitutor._words import ExplainedError, Message

MOST = {
    "values": 20_000,
    "characters": 200_000,
    "wording": 12_000,  # characters
    "cards": 500,
    "at_hand": 150,
    "name": LONGEST_NAME,
    "dice": MOST_FACES,
}
PLAYING_EFFORT = 1_500_000
CERTAINTY_EFFORT = 2_500_000

_OF_42 = frozenset(map(str, RULES))  # whose wording is never read as a card's
_AT_HAND = ("hand", "field", "traps", "lasting")


class TooBigError(ExplainedError):
    def __init__(self, what: str) -> None:
        super().__init__(
            "judge-too-big", what=Message(f"judge-most-{what}", {"most": MOST.get(what)})
        )


class Size(NamedTuple):
    values: int
    wordings: set[str]


def check_data(data: object) -> Size:
    """For what a link holds, before anything else is done with it."""
    waiting: list[tuple[str, str, object]] = [("", "", data)]
    values, characters, wordings = 0, 0, set()
    while waiting:
        above, key, part = waiting.pop()
        characters += len(key)
        if isinstance(part, str):
            characters += len(part)
            if key == "text" or above == "special" or (above == "rules" and key not in _OF_42):
                wordings.add(part)
        elif isinstance(part, dict | list):
            check("values", values := values + len(part))
            inside = part.items() if isinstance(part, dict) else (("", each) for each in part)
            waiting += ((key, name, each) for name, each in inside)
    check("characters", characters)
    check("wording", sum(map(len, wordings)))
    return Size(values, wordings)


def check_parts(spec: ScenarioSpec) -> None:
    """Before any wording is read, which is slow."""
    squares = (spec.board.special if spec.board else None) or {}
    wordings = {*(card.text for card in spec.cards.values()), *squares.values()}
    rules = (spec.game.rules if spec.game else None) or {}
    wordings |= {text for number, text in rules.items() if number not in RULES}
    check("wording", sum(map(len, wordings)))
    sides = (spec.position.red, spec.position.blue)
    for what, zones in (("cards", ZONES), ("cards", MARKINGS), ("at_hand", _AT_HAND)):
        check(what, sum(len(getattr(side, zone)) for side in sides for zone in zones))
    check("cards", len(spec.cards))
    for card_id, card in spec.cards.items():
        names = (card.name.it, card.name.en) if card.name else ()
        check("name", max(map(len, (card_id, *names))))
    if spec.dice:
        check("dice", max(len(spec.dice.lifi), len(spec.dice.numbered)))


def check(what: str, count: int) -> None:
    if count > MOST[what]:
        raise TooBigError(what)
