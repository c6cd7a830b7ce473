"""The parts that several forms have."""

from lifitutor._game.abilities import Kind, Timing
from lifitutor._game.cards import Card, Design
from lifitutor._game.sides import Side
from lifitutor._judge.disputes.activating import is_activated
from lifitutor._judge.disputes.facts import Facts, prophecy, supposed
from lifitutor._judge.disputes.model import NONE, Options, Part, Unsaid
from lifitutor._judge.disputes.table import Table

KINDS = ("normal", "special")
_TIMINGS = {NONE: "", "any_time": "any time", "this_turn": "this turn"}


def is_a_mercenary(design: Design) -> bool:
    return not design.is_prophecy


def mercenary_part(name: str, options: Options = KINDS, unsaid: Unsaid = Unsaid.ASKED) -> Part:
    return Part(name, options, unsaid, is_a_mercenary)


def counts(usual: int, most: int, least: int = 0) -> Options:
    return (str(usual), *(str(count) for count in range(least, most + 1) if count != usual))


def unless_named(part: str, options: Options) -> Part:
    """What only a supposed card needs to be told."""
    return Part(part, lambda facts: () if facts.named("source") else options, Unsaid.ASKED)


def _turns(facts: Facts) -> Options:
    named = facts.named("source")
    if facts.get("says") == "this_turn" or (named and Timing.THIS_TURN in named.timings):
        return ("other_start", "other", "own")
    return ("own", "other")


BY = Part("by", tuple(Side))
SOURCE = Part("source", ("prophecy", "power"), Unsaid.ASKED, is_activated)
SAYS = Part("says", lambda facts: () if facts.named("source") else tuple(_TIMINGS))
TURN = Part("turn", _turns)
STATE = Part("state", (NONE, "protected", "blocked"))


def source_of(facts: Facts, effect: str, *costs: str) -> Design:
    """The card that is named, or one with that effect and those costs."""
    if named := facts.named("source"):
        return named
    conditions = ", ".join(filter(None, (_TIMINGS[facts.get("says", NONE)], *costs)))
    text = f"{conditions}: {effect}" if conditions else effect
    if facts["source"] == "prophecy":
        return prophecy("prophecy", text)
    return supposed("user", Kind.NORMAL, text)


def set_turn(table: Table, facts: Facts) -> None:
    turn = facts.get("turn", "own")
    table.turn = table.me if turn == "own" else table.foe
    table.phase = "throw" if turn == "other_start" else "play"


def owner(table: Table, facts: Facts) -> Side:
    return table.me if facts["whose"] == "own" else table.foe


def in_its_state(table: Table, facts: Facts, card: Card) -> Card:
    state = facts.get("state", NONE)
    return card if state == NONE else table.mark(card, state)


def beside_a_tower(table: Table, side: Side, *, goes_forward: bool) -> int:
    return table.squares.before(side, table.squares.tower(side), 1 if goes_forward else -1)
