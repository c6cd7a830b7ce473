"""The throw of the lifi, and what changes its faces: rerolls, Skip Turn (25), Copy (35) and the
Multiplier. `continue_throw` holds the order in which a throw resolves."""

from itertools import cycle, islice

from lifitutor._engine import (
    allowances,
    hand_faces,
    occasions,
    phases,
    standing,
    turn_end,
    upkeep,
    zones,
)
from lifitutor._engine.log import Log, Objection, asked, refuse
from lifitutor._game.events import Ruling, assumed, reading, written
from lifitutor._game.grounds import by_clause, by_reading
from lifitutor._game.lifi import COPY, DISCARD, KEPT_FACES, MULTIPLIER, REROLL, SKIP_TURN, Face
from lifitutor._game.phases import END, PLAY, THROW, UPKEEP
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    A_LIFO,
    A_THROW,
    AskCopy,
    AskMultiply,
    AskToss,
    ContinueThrow,
    Deed,
    LoseChips,
    Window,
)
from lifitutor._game.terms import Ban, Occasion, Stat
from lifitutor._game.values import replace, without
from lifitutor.actions import CopyFace, MultiplyFace, Reroll, Throw, Toss

_CONTINUE, _LOSE_CHIPS = ContinueThrow(), LoseChips()
_NEVER_DOUBLED = (MULTIPLIER, SKIP_TURN, REROLL)


def objection(state: State, action: Throw) -> Objection | None:
    side = action.by
    if (found := phases.phase_objection(state, side, THROW)) or not state.is_attentive:
        return found
    if len(action.faces) == (due := allowances.lifi_due(state)):
        return None
    if ruling := standing.forbidden(state, Ban.THROW, side):
        return refuse(ruling)
    if sources := standing.altered_by(state, Stat.LIFI, side):
        return refuse(
            assumed("changed_dice", "dice-lifi-due", side=side, count=due, sources=sources)
        )
    return None


def sample(state: State) -> tuple[Face, ...]:
    """A throw of as many lifi as are due."""
    faces = state.setup.dice.first_faces
    return tuple(islice(cycle(faces), allowances.lifi_due(state))) if state.is_attentive else faces


def throw(state: State, action: Throw, log: Log) -> State:
    so_far = replace(state.so_far, thrown=True, came_up=action.faces, faces=action.faces)
    state = replace(state, so_far=so_far, serial=state.serial + 1)
    log.serial = state.serial
    if state.is_attentive and not (action.faces or allowances.lifi_due(state)):
        ban = standing.forbidden(state, Ban.THROW, action.by)
        log.cite(state, *([ban] if ban else []))
        log.note(state, by_clause("9a"), "dice-empty-throw", side=action.by)
    else:
        log.note(state, by_clause("9a"), "throw-made", side=action.by, faces=action.faces)
    window = Window(action.by, Deed(state.serial, A_THROW, action.by))
    state = upkeep.fire_each_turn(state.push(zones.AFTERMATH, window), log)
    if not (action.faces and state.is_attentive):
        return state
    return occasions.happened(state, Occasion.THROWS, side=action.by, face=action.faces, now=True)


def resolve(state: State, deed: Deed, log: Log) -> State:
    return continue_throw(state, _CONTINUE, log)


def continue_throw(state: State, task: ContinueThrow, log: Log) -> State:
    side, faces = state.turn, state.so_far.faces
    if state.phase is UPKEEP:
        if faces:
            return hand_faces.resolve_next(state.push(_CONTINUE), log)
        state = replace(state, phase=PLAY)
        log.note(state, by_clause("9g"), "throw-done", side=side)
        return state
    if SKIP_TURN in faces:
        log.cite(state, written("25b", "throw-skip-stands", side=side, face=SKIP_TURN))
        return state.push(AskToss(side))
    if COPY in faces:
        if copiable(state):
            return state.push(AskCopy(side), _CONTINUE)
        state = zones.drop_face(state, COPY)
        log.cite(state, written("35a", "throw-copy-nothing"))
        return state.push(_CONTINUE)
    if MULTIPLIER in faces:
        if doublable(state):
            return state.push(AskMultiply(side), _CONTINUE)
        state = zones.drop_face(state, MULTIPLIER)
        log.cite(state, assumed("multiplier", "throw-multiply-nothing"))
        return state.push(_CONTINUE)
    state = _record(state, log).push(zones.AFTERMATH, _LOSE_CHIPS, zones.AFTERMATH, _CONTINUE)
    return upkeep.begin(state, log)


def _record(state: State, log: Log) -> State:
    faces = state.so_far.faces
    kept = tuple([face for face in faces if face in KEPT_FACES])
    rest = tuple([face for face in faces if face not in KEPT_FACES])
    state = zones.gain_lifi(state, state.turn, kept)
    state = replace(state, phase=UPKEEP, so_far=replace(state.so_far, faces=rest))
    if kept:
        log.note(state, by_clause("9b"), "throw-recorded", side=state.turn, faces=kept)
    else:
        log.note(state, by_clause("9b"), "throw-nothing-recorded", side=state.turn)
    return state


def reroll_objection(state: State, action: Reroll) -> Objection | None:
    side, faces = action.by, state.so_far.faces
    if not state.agenda or asked(state, Window).deed.sort is not A_THROW:
        return refuse(assumed("reroll", "throw-reroll-not-now"))
    if side is not state.turn:
        return refuse(assumed("reroll", "throw-reroll-not-yours", side=side))
    if state.is_attentive and (
        ruling := standing.forbidden(state, Ban.USE_LIFI, side, face=REROLL)
    ):
        return refuse(ruling)
    if action.face not in faces:
        return refuse(assumed("reroll", "throw-face-absent", face=action.face))
    if REROLL not in without(faces, action.face) + state.army(side).lifi:
        if action.face is SKIP_TURN:
            return refuse(written("25d", "throw-reroll-none", side=side, face=action.face))
        return refuse(assumed("reroll", "throw-reroll-none", side=side, face=action.face))
    return None


def reroll(state: State, action: Reroll, log: Log) -> State:
    side = action.by
    if REROLL in without(state.so_far.faces, action.face):
        state = zones.drop_face(state, REROLL)
    else:
        state = zones.spend_lifo(state, side, REROLL)
    state = zones.next_serial(state)
    log.serial, faces = state.serial, (action.face, action.result)
    state = state.push(Window(side, Deed(state.serial, A_LIFO, side, face=REROLL, reroll=faces)))
    log.note(
        state,
        _rerolled(side, *faces).ground,
        "lifo-announced",
        side=side,
        face=REROLL,
        targets=(action.face,),
    )
    return occasions.happened(state, Occasion.SPENDS, side=side, face=REROLL, now=True)


def _rerolled(side: Side, face: Face, result: Face) -> Ruling:
    if face is SKIP_TURN:
        return written("25d", "throw-rerolled", side=side, face=face, result=result)
    return assumed("reroll", "throw-rerolled", side=side, face=face, result=result)


def resolve_reroll(state: State, deed: Deed, log: Log) -> State:
    assert deed.reroll is not None
    face, result = deed.reroll
    if face not in state.so_far.faces:
        log.cite(state, assumed("answers", "lifo-foiled", face=deed.face))
        return state
    state = state.with_faces((*without(state.so_far.faces, face), result))
    log.cite(state, _rerolled(deed.by, face, result))
    return state


def toss(state: State, action: Toss, log: Log) -> State:
    side = action.by
    state = zones.drop_face(state.pop(), SKIP_TURN)
    if action.won:
        log.cite(state, written("25b", "throw-toss-won", side=side))
        return state.push(_CONTINUE)
    if state.setup.readings.skip_turn == "next":
        state = state.with_army(side, turns_to_skip=state.army(side).turns_to_skip + 1)
        log.cite(state, reading(25, "skip_turn", "throw-toss-lost-next", side=side))
        return state.push(_CONTINUE)
    lost = state.so_far.faces
    state = replace(state.with_so_far(faces=()), phase=END)
    log.cite(state, reading(25, "skip_turn", "throw-toss-lost", side=side))
    if lost:
        log.cite(state, assumed("skipped_turn", "throw-rest-lost", faces=lost))
    if waiting := upkeep.cards_with_upkeep(state):
        log.cite(state, assumed("skipped_turn", "throw-upkeep-lost", cards=waiting))
    return turn_end.after_skipping(state, log)


def copiable(state: State) -> list[Face]:
    faces = state.so_far.faces
    if state.setup.readings.copy_from == "table_too":
        faces += state.army(state.turn).lifi
    distinct = dict.fromkeys(faces)
    distinct.pop(COPY, None)
    return list(distinct)


def copy_objection(state: State, action: CopyFace) -> Objection | None:
    if action.face in copiable(state):
        return None
    if action.face in state.so_far.came_up:
        return refuse(
            written("35a", "throw-copy-absent", face=action.face),
            assumed("lifi", "throw-copy-gone", face=action.face),
        )
    if action.face in state.army(action.by).lifi:
        return refuse(reading(35, "copy_from", "throw-copy-not-table", face=action.face))
    return refuse(written("35a", "throw-copy-absent", face=action.face))


def copy(state: State, action: CopyFace, log: Log) -> State:
    thrown = action.face in state.so_far.faces
    state = state.pop().with_faces((*without(state.so_far.faces, COPY), action.face))
    if thrown:
        log.cite(state, written("35b", "throw-copied", side=action.by, face=action.face))
    else:
        told = {"side": action.by, "face": action.face}
        log.cite(state, reading(35, "copy_from", "throw-copied-table", **told))
    return state


def doublable(state: State) -> list[Face]:
    if DISCARD in state.so_far.faces:
        return [DISCARD]
    return [face for face in dict.fromkeys(state.so_far.faces) if face not in _NEVER_DOUBLED]


def multiply_objection(state: State, action: MultiplyFace) -> Objection | None:
    if action.face in (faces := doublable(state)):
        return None
    key = "throw-multiply-refused"
    return refuse(assumed("multiplier", key, face=action.face, options=tuple(faces)))


def multiply(state: State, action: MultiplyFace, log: Log) -> State:
    so_far = state.so_far
    state = state.pop().with_so_far(
        faces=(*without(so_far.faces, MULTIPLIER), action.face),
        multiplied=(*so_far.multiplied, action.face),
    )
    if set(so_far.faces) <= {DISCARD, *_NEVER_DOUBLED}:
        # Rule 26 has the ruling.
        log.note(state, by_reading(26, "multiplied_discard"), "throw-multiplied", face=action.face)
    else:
        log.cite(state, assumed("multiplier", "throw-multiplied", face=action.face))
    return state
