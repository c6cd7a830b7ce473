"""Putting a card straight onto a square, as far as rules 1, 13 and 22 allow."""

from collections.abc import Sequence

from lifitutor._engine import comparing, paths, queries, standing, traits, traps, winning
from lifitutor._engine.log import Grounds, Log
from lifitutor._game.abilities import SPECIAL, Place, Whose
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, written
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Ban, Spot, Way
from lifitutor._game.values import replace

BY_OTHERS = (Spot.WITH, Spot.BEFORE, Spot.BEHIND)


def meant(
    state: State, deed: Deed, place: Place, card: Card, others: Sequence[Card] = ()
) -> list[int]:
    """The squares that the words describe, whether or not this card may go there."""
    here = traits.square(state, card) if state.has_in_play(card) else 0
    found = _spots(state, deed, place, card, others)
    board = state.setup.board
    if place.spot in (Spot.TOWER, Spot.SPECIAL, Spot.ANY):
        found = [
            s
            for s in found
            if s != here and comparing.is_whose(deed, place.whose, board.half_of(s))
        ]
    if place.free:
        found = [s for s in found if all(other == card for other in state.mercenaries_on(s))]
    if place.way is None:
        return found
    here = here or board.first_square(card.owner)
    leads = {s: lead for s in found if (lead := board.lead(card.owner, s, here)) is not None}
    if place.way is not Way.NEAREST:
        way = 1 if place.way is Way.NEXT else -1
        leads = {square: lead for square, lead in leads.items() if lead * way > 0}
    least = min(map(abs, leads.values()), default=0)
    return [square for square, lead in leads.items() if abs(lead) == least]


def _spots(state: State, deed: Deed, place: Place, card: Card, others: Sequence[Card]) -> list[int]:
    board = state.setup.board
    match place.spot:
        case Spot.START if place.whose is Whose.ANY:
            return [board.first_square(card.owner)]
        case Spot.START:
            return [board.first_square(side) for side in queries.sides_whose(deed, place.whose)]
        case Spot.TOWER:
            return list(board.towers)
        case Spot.SPECIAL:
            return [square for square, _ in board.special]
        case Spot.ANY:
            return list(range(1, board.squares + 1))
        case Spot.NUMBERED:
            return [place.number] if board.has(place.number) else []
        case Spot.FORMER:
            formers = [p.former for p in state.field + state.traps if p.card == card]
            return [square for square in formers or [traits.square(state, card)] if square]
    steps = {Spot.BEFORE: 1, Spot.BEHIND: -1}.get(place.spot, 0)
    near = [(other, traits.square(state, other)) for other in others if other != card]
    return sorted({board.ahead(other.owner, there, steps) for other, there in near if there})


def objection(state: State, card: Card, square: int) -> Grounds:
    """Why this card may not be put there, if there is a reason."""
    if card.is_prophecy:
        return traps.square_objection(state, card, square)
    if not state.setup.board.is_on_route(card.owner, square):
        return (assumed("off_route", "game-off-route", card=card, side=card.owner, square=square),)
    if square not in state.setup.board.towers:
        return ()
    if card.kind is SPECIAL:
        return (written("1a", "board-special-on-tower", card=card, square=square),)
    ruling = standing.forbidden(state, Ban.ENTER_TOWER, card)
    return (ruling,) if ruling else ()


def squares(
    state: State, deed: Deed, place: Place, card: Card, others: Sequence[Card] = ()
) -> list[int]:
    return [s for s in meant(state, deed, place, card, others) if not objection(state, card, s)]


def lifted(state: State, cards: Sequence[Card]) -> State:
    """The board without these, for judging where they may come down."""
    return replace(
        state,
        field=tuple([placed for placed in state.field if placed.card not in cards]),
        traps=tuple([placed for placed in state.traps if placed.card not in cards]),
    )


def put(state: State, card: Card, square: int) -> State:
    origin = traits.square(state, card)
    if not card.is_prophecy:
        return winning.put_by_card(paths.relocate(state, card, origin, square, by_dice=False), card)
    moved = [replace(p, square=square, former=origin) if p.card == card else p for p in state.traps]
    return replace(state, traps=tuple(moved))


def tell_arrival(state: State, card: Card, square: int, log: Log) -> State:
    return state if card.is_prophecy else paths.arrive(state, card, square, log)
