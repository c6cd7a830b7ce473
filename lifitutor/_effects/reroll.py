"""Change what has just been thrown or rolled. `by` is whose dice they must be."""

from lifitutor._engine import asking, handlers, queries, reporting, standing, zones
from lifitutor._engine.allowances import MOST_DICE
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.events import assumed
from lifitutor._game.lifi import KEPT_FACES, Face
from lifitutor._game.phases import MOVE, THROW
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort
from lifitutor._game.terms import Ban
from lifitutor._game.values import without
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

# `amount` of the throw; of `face`, if given.
REROLL_LIFI = Verb("reroll_lifi", Text("ritira i lifi", "reroll lifi"), emblem="coin", rules=(25,))
# `amount` of the throw, from `face` to `into`. Either is chosen if it is not given.
TURN_FACE = Verb("turn_face", Text("gira un lifo del lancio", "turn a thrown lifo"), emblem="coin")
# `by` throws `amount` more lifi now, or all of them if it is 0.
THROW_MORE = Verb("throw_more", Text("lancia altri lifi", "throw more lifi"), emblem="coin")
# `amount` of the numbered dice, or all of them if it is 0.
REROLL_DICE = Verb(
    "reroll_dice", Text("ritira i dadi numerati", "reroll the numbered dice"), emblem="boot"
)


def _count(deed: Deed, effect: Effect, every: int) -> int:
    assert isinstance(effect.amount, int)
    return every if deed.printed.amount == 0 else effect.amount


def _throw_is_open(state: State, side: Side) -> bool:
    return state.turn is side and state.phase is THROW and state.so_far.thrown


def _open_faces(state: State, side: Side, effect: Effect) -> list[Face]:
    faces = state.so_far.faces if _throw_is_open(state, side) else ()
    return [face for face in faces if effect.face in (None, face)]


def _open_dice(state: State, side: Side) -> tuple[int, ...]:
    pending = not state.so_far.moved or any(d.sort is DeedSort.MOVE for d in state.announced)
    return state.so_far.dice if state.turn is side and pending and state.phase is MOVE else ()


def _too_late(state: State, deed: Deed, log: Log) -> State:
    log.cite(state, assumed("changed_dice", "dice-nothing-to-change", source=source_of(deed)))
    return reporting.report(state, deed, count=0)


def _change_faces(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side, chooser = deed.side(effect.by), deed.chooser(effect)
    among = _open_faces(state, side, effect)
    if not (
        old := asking.faces(
            log, deed, chooser, "thrown_lifo", among, _count(deed, effect, len(among))
        )
    ):
        return _too_late(state, deed, log)
    if effect.verb is REROLL_LIFI:
        new = asking.lifi(log, deed, side, len(old))
    else:
        shown = [face for face in Face if any(face in die for die in state.setup.dice.lifi)]
        others = [[each for each in shown if each is not face] or [face] for face in old]
        new = tuple([effect.into or asking.face(log, deed, chooser, "new_face", o) for o in others])
    faces, came_up = state.so_far.faces, state.so_far.came_up
    for face in old:
        faces = without(faces, face)
        came_up = without(came_up, face) if face in came_up else came_up
    state = state.with_so_far(faces=faces + new, came_up=came_up + new)
    told = {"source": source_of(deed), "side": side, "faces": old, "results": new}
    log.cite(state, assumed("changed_dice", f"dice-{effect.verb}", **told))
    return reporting.report(state, deed, count=len(old))


def _throw_more(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side = deed.side(effect.by)
    if ruling := standing.forbidden(state, Ban.THROW, side):
        log.cite(state, ruling)
        return reporting.report(state, deed, count=0)
    every = len(state.setup.dice.lifi)
    count = _count(deed, effect, every)
    faces = asking.lifi(log, deed, side, every if count >= queries.EVERY else min(count, MOST_DICE))
    if not faces:
        return _too_late(state, deed, log)
    told = {"source": source_of(deed), "side": side, "faces": faces}
    if state.turn is side:
        state = state.with_so_far(came_up=state.so_far.came_up + faces)
    if _throw_is_open(state, side):
        state = state.with_so_far(faces=state.so_far.faces + faces)
        log.cite(state, assumed("changed_dice", "dice-thrown-more", **told))
    else:
        state = zones.gain_lifi(state, side, tuple([face for face in faces if face in KEPT_FACES]))
        log.cite(state, assumed("changed_dice", "dice-thrown-apart", **told))
    return reporting.report(state, deed, count=len(faces))


def _reroll_dice(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side = deed.side(effect.by)
    dice = list(_open_dice(state, side))
    if (count := min(_count(deed, effect, len(dice)), len(dice))) <= 0:
        return _too_late(state, deed, log)
    left = dict(enumerate(dice))
    picked = list(left) if count == len(dice) else []
    while len(picked) < count:
        shown = [str(die) for die in sorted(set(left.values()))]
        die = int(asking.option(log, deed, deed.chooser(effect), "die", shown))
        picked.append(next(index for index in left if left[index] == die))
        del left[picked[-1]]
    for index, die in zip(picked, asking.dice(log, deed, side, count), strict=True):
        dice[index] = die
    state = state.with_so_far(dice=tuple(dice))
    told = {"source": source_of(deed), "side": side, "dice": tuple(dice)}
    log.cite(state, assumed("changed_dice", "dice-reroll_dice", **told))
    return reporting.report(state, deed, count=count)


def _has_dice(state: State, deed: Deed) -> bool:
    effect = deed.printed
    return any(
        _open_dice(state, side) if effect.verb is REROLL_DICE else _open_faces(state, side, effect)
        for side in queries.sides(state, deed, effect.by)
    )


handlers.unaimed(REROLL_LIFI, _change_faces, _has_dice)
handlers.unaimed(TURN_FACE, _change_faces, _has_dice)
handlers.unaimed(THROW_MORE, _throw_more)
handlers.unaimed(REROLL_DICE, _reroll_dice, _has_dice)
