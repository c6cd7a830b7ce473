"""What a step came to, in forms that are equal when two plays of it mean the same."""

from collections import Counter
from collections.abc import Hashable, Iterator

from lifitutor._game.events import Verdict
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._scenario.expectations import comparable
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.positions import position_spec


def same_result(one: PlayedStep, other: PlayedStep) -> bool:
    """The same verdict on each move, and the same table after."""
    if _verdicts(one) != _verdicts(other):
        return False
    # Most switches change nothing at all, and whole states are far quicker to compare.
    return same_state(one.after, other.after) or _table_after(one) == _table_after(other)


def same_state(one: State, other: State) -> bool:
    return replace(one, setup=other.setup) == other


def same_ruling(one: PlayedStep, other: PlayedStep) -> bool:
    """For a step played from two different tables: the same verdicts, and the same changes."""
    return _verdicts(one) == _verdicts(other) and _changes(one) == _changes(other)


def _verdicts(played: PlayedStep) -> list[Verdict]:
    return [played.verdict, *(entry.verdict for entry in played.entries)]


def _table_after(played: PlayedStep) -> object:
    table, designs = position_spec(played.after), played.step.designs
    sides = [comparable(part, v, designs) for side in Side for part, v in table.side(side)]
    return table.turn, table.phase, table.winner, sides, Counter(_unwritten(played.after))


def _unwritten(state: State) -> Iterator[Hashable]:
    """What goes on holding, though a position does not say it."""
    for mark in state.marks:
        effect = mark.effect
        yield (
            effect.verb,
            effect.amount,
            mark.by,
            mark.subject,
            effect.stat,
            effect.ban,
            effect.knack,
        )
    for side in Side:
        army = state.army(side)
        yield from (side for _ in range(army.turns_to_skip + army.turns_lost))
        yield from ((side, "extra") for _ in range(army.extra_turns))
    yield from (("later", waiting.deed.card) for waiting in state.later)


def _changes(played: PlayedStep) -> object:
    before, after = Counter(_facts(played.before)), Counter(_facts(played.after))
    # Where a card went says enough: where it had been was an earlier step's doing.
    return after - before, [fact for fact in before - after if fact[0] != "place"]


def _facts(state: State) -> Iterator[tuple[Hashable, ...]]:
    yield "place", state.turn, state.phase, state.winner
    for placed in state.field + state.traps + state.lasting:
        yield "place", placed.card, placed.square, placed.chips, placed.bearer
    for side in Side:
        army = state.army(side)
        for pile in ("hand", "deck", "grave", "removed"):
            yield from (("place", card, pile) for card in getattr(army, pile))
        yield from (("lifo", side, face) for face in army.lifi)
        yield from (("spent", card) for card in army.spent)
        yield from [("arrived", side)] * army.arrived + [("fallen", side)] * army.fallen
    yield from (("holds", each) for each in _unwritten(state))
