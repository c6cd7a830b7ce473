"""How a game is won. The rules do not say, so all of it is assumed until a club decides."""

from lifitutor._engine import zones
from lifitutor._engine.log import Grounds, Log, Objection, refuse
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed
from lifitutor._game.grounds import by_assumption
from lifitutor._game.sides import Side
from lifitutor._game.state import Placed, State
from lifitutor._game.tasks import Enter
from lifitutor._game.values import replace
from lifitutor._words import Message
from lifitutor.actions import DeclareWinner


def _win(state: State, side: Side, how: Ruling, log: Log) -> State:
    for playing in state.red.playing + state.blue.playing:
        state = zones.bury_if_playing(state, playing)
    *_, phase = state.phase, *(task.phase for task in state.agenda if isinstance(task, Enter))
    state = replace(state, over=True, winner=side, phase=phase, agenda=(), battle=None)
    log.cite(state, how)
    return state


def is_declared(state: State) -> bool:
    """Whether it is for the players to say who has won."""
    return state.setup.house_rules.victory == "declared"


def towers_to_take(state: State, side: Side) -> list[int]:
    """The towers that win the game for this player, if any do."""
    board = state.setup.board
    if state.setup.house_rules.victory != "enemy_towers":
        return []
    return [tower for tower in board.towers if board.half_of(tower) is not side]


def _winning_squares(state: State, side: Side) -> list[int]:
    if state.setup.house_rules.victory in ("pass_through", "reach"):
        return [state.setup.board.first_square(side.other)]
    return towers_to_take(state, side)


def is_turncoat(state: State, placed: Placed) -> bool:
    """Whether it was taken in the half that it would have had to cross."""
    card = placed.card
    return card.taken and not (
        placed.marched or state.setup.board.half_of(placed.square) is card.owner
    )


def _shortcut(state: State, placed: Placed) -> Grounds:
    """Why this mercenary wins nothing from where it stands."""
    told = {"card": placed.card, "side": placed.card.owner}
    if is_turncoat(state, placed):
        return (assumed("no_shortcut", "move-turncoat-cannot-win", **told),)
    if state.turn_number < placed.wins_from:
        return (assumed("no_shortcut", "move-too-soon-to-win", **told),)
    return ()


def put_by_card(state: State, card: Card) -> State:
    """One that comes to a winning square without walking leaves the opponent time to answer."""
    placed = zones.placed_of(state, card)
    if placed is None or placed.square not in _winning_squares(state, card.owner):
        return state
    waiting = replace(placed, wins_from=state.turn_number + (2 if state.turn is card.owner else 1))
    return replace(state, field=tuple([waiting if p is placed else p for p in state.field]))


def tell_shortcut(state: State, card: Card, log: Log) -> None:
    placed = zones.placed_of(state, card)
    if placed and placed.square in _winning_squares(state, card.owner):
        log.cite(state, *_shortcut(state, placed))


def end_of_track(state: State, card: Card) -> Grounds:
    """Why a mercenary on the enemy's first square can go no further, unless that is how to win."""
    if state.setup.house_rules.victory == "pass_through":
        placed = zones.placed_of(state, card)
        return _shortcut(state, placed) if placed else ()
    return (assumed("winning", "move-end-of-track", card=card),)


def tell_end_reached(state: State, card: Card, log: Log) -> None:
    if state.setup.house_rules.victory != "reach":
        log.note(state, by_assumption("winning"), "move-not-won-yet", card=card)


def pass_through(state: State, card: Card, log: Log) -> State:
    return _win(state, card.owner, assumed("winning", "move-wins", card=card, side=card.owner), log)


def by_card(state: State, side: Side, source: Card | Message, log: Log) -> State:
    return _win(state, side, assumed("winning", "board-wins", source=source, side=side), log)


def by_position(state: State, log: Log) -> State:
    """The ways to win that are read off the board, once nothing is pending."""
    option, board = state.setup.house_rules.victory, state.setup.board
    if option == "pass_through" or state.over:
        return state
    for side in (state.turn, state.turn.other):
        held = {p.square for p in state.field if p.card.owner is side and not _shortcut(state, p)}
        if option == "reach":
            won = board.first_square(side.other) in held
        else:
            towers = towers_to_take(state, side)
            won = bool(towers) and all(t in held and not state.enemies_on(t, side) for t in towers)
        if won:
            return _win(state, side, assumed("winning", f"move-wins-{option}", side=side), log)
    return state


def declaration_objection(state: State, action: DeclareWinner) -> Objection | None:
    if not is_declared(state) or action.winner is None:
        return refuse(assumed("winning", "move-wins-not-by-saying"))
    return None


def declare(state: State, action: DeclareWinner, log: Log) -> State:
    assert action.winner is not None
    return _win(
        state, action.winner, assumed("winning", "move-wins-declared", side=action.winner), log
    )
