"""Why a written position could not come about in a game."""

from collections.abc import Iterator, Mapping

from lifitutor._engine.prophecies import is_lasting
from lifitutor._files.documents import Route
from lifitutor._files.errors import hint, quoted
from lifitutor._game.abilities import Kind, Timing
from lifitutor._game.cards import Design
from lifitutor._game.lifi import KEPT_FACES, Face
from lifitutor._game.setup import Setup
from lifitutor._game.sides import Side
from lifitutor._game.verbs import Keyword
from lifitutor._scenario.schema import PositionSpec, SideSpec, SidesSpec
from lifitutor._words import Message

ZONES = ("hand", "deck", "grave", "field", "traps", "lasting", "removed")
MARKINGS = ("spent", "protected", "blocked")
TIES = ("controls", "attached")

Fault = tuple[Route, Message]


def position_faults(
    position: PositionSpec, setup: Setup, designs: Mapping[str, Design]
) -> list[Fault]:
    """Each fault, with the route to it from the position. An unknown card hides all others."""
    if unknown := next(unknown_cards(position, designs), None):
        return [unknown]
    faults: list[Fault] = []
    for side in Side:
        spec = position.side(side)
        for route, key, args in (
            *_doubles(spec, designs),
            *_misplaced_mercenaries(position, side, setup, designs),
            *_misplaced_traps(position, side, setup, designs),
            *_misplaced_lasting_cards(spec, designs),
            *_stray_markings(spec, setup, designs),
            *_stray_ties(position, side, designs),
        ):
            faults.append(
                ((side.value, *route), Message(f"position-{key}", {"side": side, **args}))
            )
    return faults


def _named(spec: SideSpec, zones: tuple[str, ...]) -> Iterator[tuple[Route, str]]:
    for zone in zones:
        cards = getattr(spec, zone)
        for index, card_id in enumerate(cards):
            yield (zone, card_id if isinstance(cards, dict) else index), card_id


def unknown_cards(position: SidesSpec, designs: Mapping[str, Design]) -> Iterator[Fault]:
    for side in Side:
        for route, card_id in _named(position.side(side), (*ZONES, *MARKINGS, *TIES)):
            if card_id not in designs:
                told = {"card": quoted(card_id), "hint": hint(card_id, designs)}
                yield (side.value, *route), Message("file-unknown-card", told)


_Found = Iterator[tuple[Route, str, dict[str, object]]]


def _doubles(spec: SideSpec, designs: Mapping[str, Design]) -> _Found:
    seen: set[str] = set()
    for route, card_id in _named(spec, ZONES):
        if card_id in seen:
            yield route, "twice", {"card": designs[card_id]}
        seen.add(card_id)


def _controller(position: PositionSpec, owner: Side, card_id: str) -> Side:
    return owner.other if card_id in position.side(owner.other).controls else owner


def _squares_held(position: PositionSpec, side: Side) -> list[int]:
    return [
        square
        for owner in Side
        for card_id, square in position.side(owner).field.items()
        if _controller(position, owner, card_id) is side
    ]


def _misplaced_mercenaries(
    position: PositionSpec, side: Side, setup: Setup, designs: Mapping[str, Design]
) -> _Found:
    board = setup.board
    option = setup.readings.special_on_tower
    for card_id, square in position.side(side).field.items():
        card, route = designs[card_id], ("field", card_id)
        told = {"card": card, "square": square, "last": board.squares}
        controller = _controller(position, side, card_id)
        enemies = _squares_held(position, controller.other)
        may_stand = option == "placement_only" or (option == "fight_only" and square in enemies)
        if card.kind is Kind.PROPHECY:
            yield route, "not-a-mercenary", told
        elif not board.has(square):
            yield route, "off-board", told
        elif not (board.is_on_route(side, square) or board.is_on_route(controller, square)):
            yield route, "off-route", told
        elif card.kind is Kind.SPECIAL and square in board.towers and not may_stand:
            yield route, "special-on-tower", told


def _misplaced_traps(
    position: PositionSpec, side: Side, setup: Setup, designs: Mapping[str, Design]
) -> _Found:
    board = setup.board
    taken = set(position.red.traps.values()) if side is Side.BLUE else set()
    for card_id, square in position.side(side).traps.items():
        card, route = designs[card_id], ("traps", card_id)
        told = {"card": card, "square": square, "last": board.squares}
        if not card.abilities_timed(Timing.TRAP):
            yield route, "not-a-trap", told
        elif not board.has(square):
            yield route, "off-board", told
        elif square in board.towers or board.special_at(square):
            yield route, "forbidden-trap", told
        elif square in taken:
            yield route, "two-traps", told
        taken.add(square)


def _misplaced_lasting_cards(spec: SideSpec, designs: Mapping[str, Design]) -> _Found:
    for card_id, chips in spec.lasting.items():
        card = designs[card_id]
        if card.kind is not Kind.PROPHECY or not is_lasting(card):
            yield ("lasting", card_id), "not-lasting", {"card": card}
        elif not chips and any(ability.turns for ability in card.abilities):
            yield ("lasting", card_id), "no-chips", {"card": card}


def _stray_markings(spec: SideSpec, setup: Setup, designs: Mapping[str, Design]) -> _Found:
    owned = {card_id for _, card_id in _named(spec, ZONES)}
    for route, card_id in _named(spec, MARKINGS):
        card = designs[card_id]
        if route[0] == "protected" and (card_id in spec.traps or card_id in spec.lasting):
            continue
        if route[0] != "spent" and card_id not in spec.field:
            yield route, "marked-off-board", {"card": card}
        elif card_id not in owned or card.kind is Kind.PROPHECY:
            yield route, "spent-stranger", {"card": card}
    for face, count in spec.lifi.items():
        waits = face is Face.SUMMON and setup.readings.summon_cost == "lifo"
        if count and face not in KEPT_FACES and not waits:
            yield ("lifi", face.value), "face-not-kept", {"face": face}


def bearer_named(position: SidesSpec, side: Side, name: str) -> tuple[Side, str]:
    """Its owner and its id. With no `red.` or `blue.`, it is that side's own if it has one."""
    prefix, _, card_id = name.partition(".")
    if card_id and prefix in tuple(Side):
        return Side(prefix), card_id
    return side if name in position.side(side).field else side.other, name


def _stray_ties(position: PositionSpec, side: Side, designs: Mapping[str, Design]) -> _Found:
    spec, other = position.side(side), position.side(side.other)
    within_reach = [*other.hand, *other.field, *other.traps, *other.lasting]
    for route, card_id in _named(spec, ("controls",)):
        if card_id not in within_reach or spec.controls.count(card_id) > 1:
            yield route, "not-to-be-taken", {"card": designs[card_id]}
    for card_id, name in spec.attached.items():
        card, (owner, bearer) = designs[card_id], bearer_named(position, side, name)
        if card_id not in spec.lasting or not any(a.says(Keyword.ATTACH) for a in card.abilities):
            yield ("attached", card_id), "not-attachable", {"card": card}
        elif bearer not in position.side(owner).field:
            yield ("attached", card_id), "no-bearer", {"card": card, "name": quoted(name)}
