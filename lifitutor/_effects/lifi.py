"""Change the lifi in the tables. With no `face` they are chosen."""

from lifitutor._engine import asking, handlers, queries, reporting, standing, zones
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.lifi import KEPT_FACES, Face
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Ban
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

# From the table of `by`.
ERASE = Verb("erase", Text("cancella lifi", "erase lifi"), emblem="coin", rules=(32,))
# From the other table to that of `by`.
STEAL_LIFI = Verb("steal_lifi", Text("ruba lifi", "steal lifi"), emblem="coin")
# `amount` of one's own, of `face`, for as many of the opponent's, of `into`.
SWAP_LIFI = Verb("swap_lifi", Text("scambia lifi", "swap lifi"), emblem="coin")
# In the table of `by`, from `face` to `into`.
CONVERT = Verb("convert", Text("trasforma lifi", "convert lifi"), emblem="coin")


def _in_table(state: State, side: Side, face: Face | None) -> list[Face]:
    return [each for each in state.army(side).lifi if face in (None, each)]


def _take_out(
    state: State, deed: Deed, effect: Effect, side: Side, face: Face | None, count: int, log: Log
) -> tuple[State, tuple[Face, ...]]:
    if side is not deed.by and (ban := standing.forbidden(state, Ban.LOSE_LIFI, side)):
        log.cite(state, ban)
        return state, ()
    chooser = deed.chooser(effect)
    topic = "own_lifo" if side is chooser else "enemy_lifo"
    taken = asking.faces(log, deed, chooser, topic, _in_table(state, side, face), count)
    for each in taken:
        state = zones.spend_lifo(state, side, each)
    return state, taken


def _amount(effect: Effect) -> int:
    assert isinstance(effect.amount, int)
    return effect.amount


def _told(
    state: State, deed: Deed, effect: Effect, faces: tuple[Face, ...], log: Log, **more: object
) -> State:
    side, source = deed.side(effect.by), source_of(deed)
    if faces:
        told = {"source": source, "side": side, "other": side.other, "faces": faces}
        log.note(state, OWN_WORDS, f"dice-{effect.verb}", **told, **more)
    else:
        log.note(state, OWN_WORDS, "dice-no-lifi", source=source)
    return reporting.report(state, deed, count=len(faces))


def _erase(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side = deed.side(effect.by)
    state, faces = _take_out(state, deed, effect, side, effect.face, _amount(effect), log)
    return _told(state, deed, effect, faces, log)


def _steal(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side = deed.side(effect.by)
    state, faces = _take_out(state, deed, effect, side.other, effect.face, _amount(effect), log)
    return _told(zones.gain_lifi(state, side, faces), deed, effect, faces, log)


def _swap(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side, count = deed.side(effect.by), _amount(effect)
    if ban := standing.forbidden(state, Ban.LOSE_LIFI, deed.by.other):
        log.cite(state, ban)
        return reporting.report(state, deed, count=0)
    if count < queries.EVERY:  # else the two tables change places, whatever their sizes
        count = min(count, *map(len, _both_tables(state, side, effect)))
    state, given = _take_out(state, deed, effect, side, effect.face, count, log)
    state, got = _take_out(state, deed, effect, side.other, effect.into, count, log)
    state = zones.gain_lifi(zones.gain_lifi(state, side, got), side.other, given)
    return _told(state, deed, effect, given + got, log)


def _both_tables(state: State, side: Side, effect: Effect) -> tuple[list[Face], list[Face]]:
    return _in_table(state, side, effect.face), _in_table(state, side.other, effect.into)


def _convert(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side, chooser = deed.side(effect.by), deed.chooser(effect)
    state, faces = _take_out(state, deed, effect, side, effect.face, _amount(effect), log)
    others = [[each for each in KEPT_FACES if each is not face] for face in faces]
    results = tuple([effect.into or asking.face(log, deed, chooser, "new_face", o) for o in others])
    kept = tuple([face for face in results if face in KEPT_FACES])
    return _told(zones.gain_lifi(state, side, kept), deed, effect, faces, log, results=results)


def _erasable(state: State, deed: Deed, effect: Effect) -> int:
    return len(_in_table(state, deed.side(effect.by), effect.face))


def _has_lifi(state: State, deed: Deed) -> bool:
    effect = deed.printed
    for side in queries.sides(state, deed, effect.by):
        table = side.other if effect.verb is STEAL_LIFI else side
        if effect.verb is SWAP_LIFI:
            enough = any if queries.value(state, deed, effect.amount) >= queries.EVERY else all
            if enough(_both_tables(state, side, effect)):
                return True
        elif _in_table(state, table, effect.face):
            return True
    return False


handlers.unaimed(ERASE, _erase, _has_lifi)
handlers.unaimed(STEAL_LIFI, _steal, _has_lifi)
handlers.unaimed(SWAP_LIFI, _swap, _has_lifi)
handlers.unaimed(CONVERT, _convert, _has_lifi)
handlers.stock(ERASE, _erasable)
