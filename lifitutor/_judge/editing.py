"""Changes to the position that a situation starts from. Its moves are then played again."""

from collections.abc import Iterator
from itertools import count

from lifitutor._club.model import Club
from lifitutor._files.cards import card_spec
from lifitutor._files.changing import changed
from lifitutor._files.switches import option_in_use
from lifitutor._game.abilities import Timing, parts_of
from lifitutor._game.cards import Card, Design
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import Placed, State
from lifitutor._game.terms import Measure, Trait
from lifitutor._game.values import without
from lifitutor._judge.situation import Situation, checked, replay
from lifitutor._scenario.position_faults import MARKINGS, ZONES, bearer_named
from lifitutor._scenario.positions import position_spec
from lifitutor._scenario.schema import PositionSpec, ScenarioSpec, SideSpec

_NUMBERED_ZONES = ("field", "traps", "lasting")


def _with_position(club: Club, spec: ScenarioSpec, position: PositionSpec) -> Situation:
    red, blue = (checked(SideSpec, _with_ties_that_hold(position, side)) for side in Side)
    position = changed(position, red=red, blue=blue)
    return Situation.changed_to(club, changed(spec, position=position))


def _with_ties_that_hold(position: PositionSpec, side: Side) -> SideSpec:
    """A card that has been moved away is no longer controlled, attached or a bearer."""
    army, other = position.side(side), position.side(side.other)
    if not (army.controls or army.attached):
        return army
    within_reach = [*other.hand, *other.field, *other.traps, *other.lasting]
    attached = {
        card_id: name
        for card_id, name in army.attached.items()
        for owner, bearer in [bearer_named(position, side, name)]
        if card_id in army.lasting and bearer in position.side(owner).field
    }
    controls = tuple(card_id for card_id in army.controls if card_id in within_reach)
    return changed(army, controls=controls, attached=attached)


def _with_army(club: Club, situation: Situation, side: Side, army: SideSpec) -> Situation:
    now = situation.spec.position
    position = changed(now, red=army) if side is Side.RED else changed(now, blue=army)
    return _with_position(club, situation.spec, position)


def _taken_out(army: SideSpec, card_id: str, parts: tuple[str, ...]) -> SideSpec:
    for part in parts:
        if card_id in (cards := getattr(army, part)):
            left = without(tuple(cards), card_id)
            kept = {id: cards[id] for id in left} if part in _NUMBERED_ZONES else left
            army = army.model_copy(update={part: kept})
    return army


def put(
    club: Club, situation: Situation, side: Side, card_id: str, zone: str, number: int | None = None
) -> Situation:
    """Puts a card in a zone, from wherever it was. `number` is its square, or its chips."""
    parts = ZONES if zone == "field" else (*ZONES, "protected", "blocked")
    army = _taken_out(situation.spec.position.side(side), card_id, parts)
    cards = getattr(army, zone)
    if zone in _NUMBERED_ZONES:
        cards = cards | {card_id: number}
    else:
        cards = (card_id, *cards) if zone == "deck" else (*cards, card_id)
    return _with_army(club, situation, side, army.model_copy(update={zone: cards}))


def take_away(club: Club, situation: Situation, side: Side, card_id: str) -> Situation:
    army = _taken_out(situation.spec.position.side(side), card_id, ZONES + MARKINGS)
    return _with_army(club, situation, side, army)


def listed(situation: Situation, side: Side, part: str) -> tuple[str, ...]:
    return tuple(getattr(situation.spec.position.side(side), part))


def toggle(club: Club, situation: Situation, side: Side, card_id: str, marking: str) -> Situation:
    army, cards = situation.spec.position.side(side), listed(situation, side, marking)
    cards = without(cards, card_id) if card_id in cards else (*cards, card_id)
    return _with_army(club, situation, side, army.model_copy(update={marking: cards}))


def attach(club: Club, situation: Situation, card: Card, bearer: Card | None) -> Situation:
    army = situation.spec.position.side(card.home.owner)
    attached = {card_id: name for card_id, name in army.attached.items() if card_id != card.id}
    if bearer:
        attached[card.id] = f"{bearer.home.owner}.{bearer.id}"
    return _with_army(club, situation, card.home.owner, changed(army, attached=attached))


def set_lifi(club: Club, situation: Situation, side: Side, face: Face, number: int) -> Situation:
    army = situation.spec.position.side(side)
    lifi = {name: held for name, held in (army.lifi | {face: number}).items() if held}
    return _with_army(club, situation, side, changed(army, lifi=lifi))


def set_score(club: Club, situation: Situation, side: Side, count: str, number: int) -> Situation:
    """`count` is `arrived` or `fallen`."""
    army = situation.spec.position.side(side)
    return _with_army(club, situation, side, army.model_copy(update={count: number}))


def in_the_clubs_game(club: Club, situation: Situation) -> Situation:
    return Situation.changed_to(club, changed(situation.spec, game=None))


def set_moment(club: Club, situation: Situation, moment: Side | Phase) -> Situation:
    """Sets whose turn it is, or the phase."""
    now = situation.spec.position
    position = changed(now, turn=moment) if isinstance(moment, Side) else changed(now, phase=moment)
    return _with_position(club, situation.spec, position)


def set_reading(club: Club, situation: Situation, switch: str, option: str) -> Situation:
    chosen, usual = situation.spec.readings | {switch: option}, club.box.setup
    readings = {name: o for name, o in chosen.items() if o != option_in_use(usual, name)}
    return Situation.changed_to(club, changed(situation.spec, readings=readings))


def define(club: Club, situation: Situation, design: Design) -> Situation:
    cards = situation.spec.cards | {design.id: card_spec(design)}
    return Situation.changed_to(club, changed(situation.spec, cards=cards))


def free_number(club: Club, situation: Situation) -> int:
    """For the id and the name of a card that is made up on the spot."""
    designs = replay(club, situation).scenario.designs
    return next(number for number in count(1) if f"card{number}" not in designs)


def restart_from_here(club: Club, situation: Situation) -> Situation:
    """Makes the table after the last finished step the starting position, with no moves."""
    played = replay(club, situation)
    state = played.finished_steps[-1].after if played.finished_steps else played.scenario.start
    return _with_position(club, changed(situation.spec, steps=()), position_spec(state))


def forgotten_by_restarting(club: Club, situation: Situation) -> bool:
    """Whether the game remembers something that a written position cannot say."""
    steps = replay(club, situation).finished_steps
    restarted = replay(club, restart_from_here(club, situation)).state
    return bool(steps) and set(_memory(steps[-1].after)) != set(_memory(restarted))


def _memory(state: State) -> Iterator[object]:
    now, so_far = state.turn_number, state.so_far
    yield so_far.summons, so_far.powers_used, so_far.squares_fired, so_far.dice and not so_far.moved
    yield state.later, state.used_up
    for mark in state.marks:
        until = mark.until and mark.until - now
        yield mark.effect.verb, mark.effect.amount, mark.subject, until, mark.term
    if any(_looks_at_the_turn(card) for side in Side for card in state.cards_of(side)):
        yield so_far.history
    for side in Side:
        army = state.army(side)
        yield side, army.turns_to_skip, army.discarded, army.destroyed & army.spent
        yield side, army.turns_lost, army.extra_turns
    yield from (placed.card for placed in state.field + state.lasting if _waits(placed, now))
    yield from ((placed.card, placed.chips) for placed in state.lasting if placed.free_upkeep)


def _looks_at_the_turn(card: Card) -> bool:
    return any(part is Measure.TIMES or part is Trait.DID for part in parts_of(card.abilities))


def _waits(placed: Placed, now: int) -> bool:
    return placed.each_turn_from > now and bool(placed.card.abilities_timed(Timing.EACH_TURN))
