"""Whether the game goes on from two states in the same way."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import asdict

from lifitutor._engine.straight_on import legal_actions
from lifitutor._game.abilities import Timing, parts_of
from lifitutor._game.phases import Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import Placed, State, TurnSoFar
from lifitutor._game.terms import Measure, Spot, Trait
from lifitutor._game.values import replace

_LOOKING_BACK = {Measure.THROWN, Measure.DICE, Measure.DOUBLE, Measure.TIMES, Trait.DID}


def parts_apart(one: State, other: State) -> list[str]:
    """The fields in which they differ, less the notes that no rule or card of theirs will read."""
    theirs = dict(_bearing(other))
    apart = [name for name, part in _bearing(one) if part != theirs[name]]
    if (
        not apart
        and one.before_lifo
        and legal_actions(one) != legal_actions(replace(one, before_lifo=None))
    ):
        return ["before_lifo"]
    return apart


def _bearing(state: State) -> Iterator[tuple[str, object]]:
    setup, words = state.setup, _words_at_work(state)
    for name in ("board", "dice", "game", "readings", "house_rules"):
        yield f"setup.{name}", getattr(setup, name)
    yield "setup.turn_limit", state.turn_number >= setup.turn_limit
    for name in ("turn", "phase", "turn_number", "battle", "agenda", "over", "winner"):
        yield name, getattr(state, name)
    yield from (("later", state.later), ("used_up", state.used_up))
    yield "marks", Counter(state.marks)
    yield from ((f"so_far.{name}", part) for name, part in asdict(_so_far(state, words)).items())
    for side in Side:
        army = state.army(side)
        army = replace(army, destroyed=army.destroyed & army.spent, lifi=tuple(sorted(army.lifi)))
        yield from ((f"{side}.{name}", part) for name, part in asdict(army).items())
    for zone in ("field", "traps", "lasting"):
        yield zone, {_placed(placed, state, words) for placed in getattr(state, zone)}
    firing = [p for p in state.field + state.lasting if p.card.abilities]
    yield "arrival", [p.card for p in sorted(firing, key=lambda p: (p.card.owner, p.arrival))]


def _words_at_work(state: State) -> set[object]:
    cards = [*state.cards_of(Side.RED), *state.cards_of(Side.BLUE), *state.rule_cards]
    abilities = [ability for card in cards for ability in card.abilities]
    abilities += [ability for _, ability in state.setup.board.special]
    return {part for part in parts_of(tuple(abilities)) if isinstance(part, Measure | Spot | Trait)}


def _so_far(state: State, words: set[object]) -> TurnSoFar:
    """A phase implies the move and the battle before it."""
    so_far, phase = state.so_far, state.phase
    has_moved = phase in (Phase.BATTLE, Phase.END)
    so_far = replace(
        so_far,
        moves=max(so_far.moves, int(has_moved)),
        moved=so_far.moved or has_moved,
        battles=max(so_far.battles, int(phase is Phase.END)),
        multiplied=(),
        drew_into_empty_hand=False,
        chances=(),
    )
    if words & _LOOKING_BACK:
        return so_far
    return replace(so_far, history=(), came_up=(), dice=() if so_far.moved else so_far.dice)


def _placed(placed: Placed, state: State, words: set[object]) -> Placed:
    now, timings = state.turn_number, placed.card.timings
    is_new = placed.since_turn == now and state.phase is Phase.THROW
    waits = placed.each_turn_from > now and Timing.EACH_TURN in timings
    return replace(
        placed,
        arrival=0,
        since_turn=now if is_new and Timing.EACH_OWN_TURN in timings else 0,
        each_turn_from=placed.each_turn_from if waits else 0,
        former=placed.former if Spot.FORMER in words else 0,
        marched=placed.marched and placed.card.taken,
        wins_from=placed.wins_from if placed.wins_from > now else 0,
    )
