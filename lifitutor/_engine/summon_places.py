"""Where the rules let a mercenary be summoned or revived (rule 1)."""

from lifitutor._engine import standing
from lifitutor._game.abilities import SPECIAL
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed, written
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.terms import Ban


def places(state: State, side: Side) -> list[int]:
    """Where this player may put a mercenary, before rule 1 has its say."""
    board = state.setup.board
    towers = board.towers_on_route(side, side)
    return [board.first_square(side), *[t for t in towers if _is_a_free_tower(state, side, t)]]


def _is_a_free_tower(state: State, side: Side, square: int) -> bool:
    setup = state.setup
    is_own = square in setup.board.towers and setup.board.half_of(square) is side
    is_allowed = is_own and setup.house_rules.summon_place != "start_only"
    return is_allowed and not state.enemies_on(square, side)


def place_objection(state: State, card: Card, square: int) -> Ruling | None:
    board = state.setup.board
    if square == board.first_square(card.owner):
        return None
    if card.kind is SPECIAL and square in board.towers:
        return written("1a", "summon-special-on-tower", card=card, square=square)
    if board.has(square) and not board.is_on_route(card.owner, square):
        return assumed("off_route", "game-off-route", card=card, side=card.owner, square=square)
    guarded = state.is_attentive and square in board.towers
    if guarded and (ban := standing.forbidden(state, Ban.ENTER_TOWER, card)):
        return ban
    if not _is_a_free_tower(state, card.owner, square):
        key = f"summon-wrong-place-{state.setup.house_rules.summon_place}"
        return assumed("summoning", key, card=card, square=square)
    return None
