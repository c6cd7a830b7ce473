"""How a game is won. The rules do not say, so all of it is assumed until a club decides."""

from collections.abc import Sequence

from lifitutor._engine import occasions, zones
from lifitutor._engine.log import Grounds, Log, Objection, refuse
from lifitutor._game.assumptions import Assumption
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed
from lifitutor._game.grounds import by_assumption
from lifitutor._game.sides import Side
from lifitutor._game.state import Placed, State
from lifitutor._game.tasks import Enter
from lifitutor._game.terms import Occasion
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
    return _house_rule(state) == "declared"


def _house_rule(state: State) -> str | None:
    """None where the club has given its own victory."""
    return None if state.setup.game.victory else state.setup.house_rules.victory


def is_a_race(state: State) -> bool:
    """Whether getting to the end of one's route helps to win."""
    victory = state.setup.game.victory
    return victory.arrive > 0 if victory else _house_rule(state) in ("pass_through", "reach")


def towers_to_take(state: State, side: Side) -> list[int]:
    """The towers that win the game for this player, if any do."""
    victory = state.setup.game.victory
    count = victory.towers if victory else _house_rule(state) == "enemy_towers"
    return state.setup.board.towers_on_route(side, side.other) if count else []


def towers_held(state: State, side: Side) -> list[int]:
    """Those of `towers_to_take` that count for this player now."""
    held = _squares_held(state, side)
    return [t for t in towers_to_take(state, side) if t in held and not state.enemies_on(t, side)]


def _squares_held(state: State, side: Side) -> set[int]:
    return {p.square for p in state.field if p.card.owner is side and not _shortcut(state, p)}


def _winning_squares(state: State, side: Side) -> list[int]:
    end = [state.setup.board.last_square(side)] if is_a_race(state) else []
    return end + towers_to_take(state, side)


def _at_the_end(state: State, side: Side, key: str) -> str:
    """On a track, a route ends on the opponent's first square, and is better known by that."""
    board = state.setup.board
    is_track = board.last_square(side) == board.first_square(side.other)
    return f"move-{key}" if is_track else f"game-{key}"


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


def end_of_route(state: State, card: Card) -> Grounds:
    """Why a mercenary on its last square can go no further, unless that is how to win."""
    if is_a_race(state) and _house_rule(state) != "reach":
        placed = zones.placed_of(state, card)
        return _shortcut(state, placed) if placed else ()
    return (assumed("winning", "move-end-of-track", card=card),)


def stops_at_the_end(state: State, card: Card, square: int) -> Ruling:
    victory = state.setup.game.victory
    about: Assumption = "arriving" if victory and victory.arrive else "winning"
    return assumed(about, _at_the_end(state, card.owner, "stops-at-end"), card=card, square=square)


def tell_end_reached(state: State, card: Card, log: Log) -> None:
    if _house_rule(state) != "reach":
        key = _at_the_end(state, card.owner, "not-won-yet")
        log.note(state, by_assumption("winning"), key, card=card)


def pass_through(state: State, card: Card, log: Log) -> State:
    side, victory = card.owner, state.setup.game.victory
    if victory is None:
        key = _at_the_end(state, side, "wins")
        return _win(state, side, assumed("winning", key, card=card, side=side), log)
    state, home, count = zones.take_out(state, card), card.home, state.army(side).arrived + 1
    state = state.with_army(home.owner, removed=(*state.army(home.owner).removed, home))
    state = state.with_army(side, arrived=count)
    told = {"card": card, "side": side, "count": count, "goal": victory.arrive}
    if count >= victory.arrive:
        return _win(state, side, assumed("winning", "game-wins-arrive", **told), log)
    log.cite(state, assumed("winning", "game-arrives", **told))
    log.cite(state, assumed("arriving", "game-leaves", card=card))
    return occasions.happened(state, Occasion.LEAVES, card)


def by_card(state: State, side: Side, source: Card | Message, log: Log) -> State:
    return _win(state, side, assumed("winning", "board-wins", source=source, side=side), log)


def by_position(state: State, log: Log) -> State:
    """The ways to win that are read off the table, once nothing is pending."""
    setup = state.setup
    if state.over or (setup.house_rules.victory == "pass_through" and not setup.game.victory):
        return state
    for side in (state.turn, state.turn.other):
        if how := _has_won(state, side):
            if how.key == "game-wins-fallen" and _has_won(state, side.other):
                log.cite(state, assumed("fallen", "game-both-win", side=side))
            return _win(state, side, how, log)
    return state


def _has_won(state: State, side: Side) -> Ruling | None:
    if victory := state.setup.game.victory:
        counts = {"towers": len(towers_held(state, side)), "fallen": state.army(side.other).fallen}
        for way, count in counts.items():
            if count >= getattr(victory, way) > 0:
                return assumed("winning", f"game-wins-{way}", side=side, count=count)
    elif _house_rule(state) == "reach":
        if state.setup.board.last_square(side) in _squares_held(state, side):
            return assumed("winning", _at_the_end(state, side, "wins-reach"), side=side)
    elif (towers := towers_to_take(state, side)) and towers == towers_held(state, side):
        return assumed("winning", "move-wins-enemy_towers", side=side)
    return None


def with_fallen(state: State, cards: Sequence[Card], log: Log, by: Side | None = None) -> State:
    """Counts the mercenaries among these, just destroyed in battle or `by` that player's card."""
    victory = state.setup.game.victory
    for side in (state.turn.other, state.turn) if victory and victory.fallen else ():
        assert victory is not None
        if lost := sum(card.owner is side and not card.is_prophecy for card in cards):
            count = state.army(side).fallen + lost
            state = state.with_army(side, fallen=count)
            told = {"side": side, "count": count, "goal": victory.fallen}
            log.cite(state, assumed("fallen" if by is side else "winning", "game-fallen", **told))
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
