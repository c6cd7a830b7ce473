"""Lose, gain or end a turn, and win the game."""

from lifitutor._engine import handlers, queries, reporting, winning
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.events import assumed
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import CutShort, Deed
from lifitutor._game.values import replace
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

# The next `amount` turns of `by`, with no toss.
SKIP_TURN = Verb(
    "skip_turn", Text("salta un turno", "skip a turn"), emblem="moon", worth=4.0, rules=(25,)
)
# For `by`, after this one.
EXTRA_TURN = Verb(
    "extra_turn", Text("gioca un altro turno", "take an extra turn"), emblem="sun", worth=4.0
)
# The turn of `by`, now.
END_TURN = Verb("end_turn", Text("chiudi il turno", "end the turn"), emblem="moon", rules=(9, 38))
WIN = Verb("win", Text("vinci la partita", "win the game"), emblem="crown", worth=9.0)


def _add_turns(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    assert isinstance(effect.amount, int)
    side, count = deed.side(effect.by), 1 if deed.printed.amount == 0 else max(effect.amount, 0)
    army = state.army(side)
    if not count:
        log.note(state, OWN_WORDS, "branch-nothing", source=source_of(deed))
        return reporting.report(state, deed, count=0)
    if effect.verb is SKIP_TURN:
        state = state.with_army(side, turns_lost=army.turns_lost + count)
    else:
        state = state.with_army(side, extra_turns=army.extra_turns + count)
    told = {"source": source_of(deed), "side": side, "count": count}
    log.cite(state, assumed("changed_turns", f"board-{effect.verb}", **told))
    return reporting.report(state, deed, count=count)


def _end_turn(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    told = {"source": source_of(deed), "side": deed.side(effect.by)}
    if told["side"] is not state.turn:
        log.note(state, OWN_WORDS, "board-not-their-turn", **told)
        return reporting.report(state, deed, count=0)
    log.cite(state, assumed("changed_turns", "board-end_turn", **told))
    state = replace(state, agenda=(*state.agenda, CutShort(state.turn_number)))
    return reporting.report(state, deed, count=1)


def _is_their_turn(state: State, deed: Deed) -> bool:
    return state.turn in queries.sides(state, deed, deed.printed.by)


def _win(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    return winning.by_card(state, deed.side(effect.by), source_of(deed), log)


handlers.unaimed(SKIP_TURN, _add_turns)
handlers.unaimed(EXTRA_TURN, _add_turns)
handlers.unaimed(END_TURN, _end_turn, _is_their_turn)
handlers.unaimed(WIN, _win)
