"""Changes to the position that a situation starts from. Its moves are then played again."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from lifitutor._club.model import Club
from lifitutor._files.cards import card_data
from lifitutor._files.switches import option_in_use
from lifitutor._game.abilities import Timing
from lifitutor._game.cards import Design
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._game.state import Placed, State
from lifitutor._judge.situation import Data, Situation, replay
from lifitutor._scenario.position_faults import MARKINGS, ZONES
from lifitutor._scenario.positions import position_of

_NUMBERED_ZONES = ("field", "traps", "lasting")


def _take_out(army: Data, card_id: str, parts: tuple[str, ...]) -> None:
    for part in parts:
        if isinstance(cards := army.get(part, []), dict):
            cards.pop(card_id, None)
        else:
            with suppress(ValueError):
                cards.remove(card_id)


def put(
    club: Club, situation: Situation, side: Side, card_id: str, zone: str, number: int | None = None
) -> Situation:
    """Puts a card in a zone, from wherever it was. `number` is its square, or its chips."""
    data = situation.data
    army = data["position"].setdefault(side.value, {})
    _take_out(army, card_id, ZONES if zone == "field" else (*ZONES, "protected", "blocked"))
    if zone in _NUMBERED_ZONES:
        army.setdefault(zone, {})[card_id] = number
    elif zone == "deck":
        army[zone] = [card_id, *army.get(zone, [])]
    else:
        army.setdefault(zone, []).append(card_id)
    return Situation.changed_to(club, data)


def take_away(club: Club, situation: Situation, side: Side, card_id: str) -> Situation:
    data = situation.data
    _take_out(data["position"].get(side.value, {}), card_id, ZONES + MARKINGS)
    return Situation.changed_to(club, data)


def listed(situation: Situation, side: Side, part: str) -> list[str]:
    return list(situation.data["position"].get(side.value, {}).get(part, []))


def toggle(club: Club, situation: Situation, side: Side, card_id: str, marking: str) -> Situation:
    data = situation.data
    cards = data["position"].setdefault(side.value, {}).setdefault(marking, [])
    if card_id in cards:
        cards.remove(card_id)
    else:
        cards.append(card_id)
    return Situation.changed_to(club, data)


def set_lifi(club: Club, situation: Situation, side: Side, face: Face, number: int) -> Situation:
    data = situation.data
    army = data["position"].setdefault(side.value, {})
    lifi = army.get("lifi", {}) | {face.value: number}
    army["lifi"] = {name: held for name, held in lifi.items() if held}
    return Situation.changed_to(club, data)


def set_moment(club: Club, situation: Situation, key: str, value: str) -> Situation:
    """Sets `turn` or `phase`."""
    data = situation.data
    data["position"][key] = value
    return Situation.changed_to(club, data)


def set_reading(club: Club, situation: Situation, switch: str, option: str) -> Situation:
    data, usual = situation.data, club.box.setup
    chosen = data.get("readings", {}) | {switch: option}
    data["readings"] = {name: o for name, o in chosen.items() if o != option_in_use(usual, name)}
    return Situation.changed_to(club, data)


def define(club: Club, situation: Situation, design: Design) -> Situation:
    data = situation.data
    data.setdefault("cards", {})[design.id] = card_data(design)
    return Situation.changed_to(club, data)


def free_number(club: Club, situation: Situation) -> int:
    """For the id and the name of a card that is made up on the spot."""
    designs = replay(club, situation).scenario.designs
    return next(number for number in count(1) if f"card{number}" not in designs)


def restart_from_here(club: Club, situation: Situation) -> Situation:
    """Makes the table after the last finished step the starting position, with no moves."""
    played = replay(club, situation)
    state = played.finished_steps[-1].after if played.finished_steps else played.scenario.start
    return Situation.changed_to(
        club, situation.data | {"position": position_of(state), "steps": []}
    )


def forgotten_by_restarting(club: Club, situation: Situation) -> bool:
    """Whether the game remembers something that a written position cannot say."""
    steps = replay(club, situation).finished_steps
    restarted = replay(club, restart_from_here(club, situation)).state
    return bool(steps) and set(_memory(steps[-1].after)) != set(_memory(restarted))


def _memory(state: State) -> Iterator[object]:
    now, so_far = state.turn_number, state.so_far
    yield so_far.summons, so_far.powers_used, so_far.squares_fired, so_far.dice and not so_far.moved
    for mark in state.marks:
        yield mark.effect.verb, mark.effect.amount, mark.subject, mark.until and mark.until - now
    for side in Side:
        army = state.army(side)
        yield side, army.turns_to_skip, army.discarded, army.destroyed & army.spent
    yield from (placed.card for placed in state.field + state.lasting if _waits(placed, now))
    yield from ((placed.card, placed.chips) for placed in state.lasting if placed.free_upkeep)


def _waits(placed: Placed, now: int) -> bool:
    return placed.each_turn_from > now and bool(placed.card.abilities_timed(Timing.EACH_TURN))
