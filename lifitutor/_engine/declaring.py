"""From "I play this" to its announcement: the choices still open, the cost, then the window."""

from lifitutor._engine import annulling, costs, summoning, targets, traps, zones
from lifitutor._engine.log import Grounds, Log, Objection, asked, refuse, source_of
from lifitutor._game.abilities import Ability, Effect
from lifitutor._game.events import assumed
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    AskFace,
    AskSquare,
    AskTarget,
    Declare,
    Deed,
    Happening,
    Perform,
    Window,
)
from lifitutor._game.values import replace
from lifitutor._game.verbs import Verb
from lifitutor.actions import Activate, ChooseFace, ChooseSquare, ChooseTarget


def latest_serial(state: State) -> int | None:
    for task in state.agenda:
        if type(task) is Window:
            return task.deed.serial
    return None


def deed_of(state: State, action: Activate, sort: Happening, ability: Ability) -> Deed:
    card = action.card
    return Deed(
        state.serial + 1,
        sort,
        action.by,
        card,
        ability,
        subject=None if card.is_prophecy else card,
        targets=action.targets,
        square=action.square,
        face=action.face,
        pay=action.pay or (),
        against=action.against or latest_serial(state),
    )


def begin(state: State, deed: Deed, key: str, permits: Grounds, log: Log) -> State:
    state = zones.next_serial(state)
    log.serial = deed.serial
    log.note(state, key, side=deed.by, card=deed.card, targets=deed.targets)
    log.cite(state, *permits)
    return state.push(Declare(deed), zones.AFTERMATH)


def declare(state: State, task: Declare, log: Log) -> State:
    deed = task.deed
    assert deed.ability is not None
    if grounds := costs.unaffordable(state, deed):  # only what fires by itself gets this far
        state = zones.bury_if_playing(state, deed.card) if deed.sort is Happening.TRAP else state
        log.cite(state, *grounds)
        return state
    for effect in deed.ability.effects[:1]:
        if (
            targets.is_chosen(effect)
            and not deed.targets
            and targets.candidates(state, deed, effect)
        ):
            return state.push(AskTarget(deed.by, deed, 0, declaring=True))
    if deed.square is None and _lays_trap(deed):
        return state.push(AskSquare(deed.by, deed, None))
    if deed.face is None and state.so_far.faces and annulling.annuls(deed):
        window = annulling.window_answered(state, deed)
        if window and window.deed.sort is Happening.THROW:
            return state.push(AskFace(deed.by, deed))
    return state.push(*costs.payment(state, deed), Window(deed.by, deed))


def _lays_trap(deed: Deed) -> bool:
    return deed.sort is Happening.PROPHECY and deed.card is not None and traps.is_trap(deed.card)


def effect_asked(question: AskTarget) -> Effect:
    assert question.deed.ability is not None
    return question.deed.ability.effects[question.index]


def target_objection(state: State, action: ChooseTarget) -> Objection | None:
    question = asked(state, AskTarget)
    deed, effect, cards = question.deed, effect_asked(question), action.cards
    if ruling := targets.misaimed(state, deed, effect, cards):
        return refuse(ruling)
    grounds = targets.miscounted(state, deed, effect, cards)
    if not grounds and question.declaring and deed.sort is Happening.PROPHECY:
        grounds = targets.only_specials(state, deed, effect, cards)
    if not grounds and effect.verb is Verb.REVIVE:
        grounds = targets.revival_place(state, cards, action.square)
    return refuse(*grounds) if grounds else None


def choose_target(state: State, action: ChooseTarget, log: Log) -> State:
    question = asked(state, AskTarget)
    deed = replace(question.deed, targets=action.cards)
    if action.square is not None and effect_asked(question).verb is Verb.REVIVE:
        deed = replace(deed, square=action.square)
    log.note(state, "card-aimed", side=action.by, source=source_of(deed), targets=action.cards)
    return state.pop().push(Declare(deed) if question.declaring else Perform(deed, question.index))


def squares_offered(state: State) -> list[int]:
    question = asked(state, AskSquare)
    if question.index is None:
        return traps.free_squares(state)
    return summoning.places(state, question.by)


def square_objection(state: State, action: ChooseSquare) -> Objection | None:
    question = asked(state, AskSquare)
    if question.index is None:
        assert question.deed.card is not None
        grounds = traps.square_objection(state, question.deed.card, action.square)
    else:
        grounds = targets.revival_place(state, question.deed.targets, action.square)
    return refuse(*grounds) if grounds else None


def choose_square(state: State, action: ChooseSquare, log: Log) -> State:
    question = asked(state, AskSquare)
    deed = replace(question.deed, square=action.square)
    return state.pop().push(
        Declare(deed) if question.index is None else Perform(deed, question.index)
    )


def face_objection(state: State, action: ChooseFace) -> Objection | None:
    if action.face not in state.so_far.faces:
        return refuse(assumed("lifi", "throw-face-absent", face=action.face))
    return None


def choose_face(state: State, action: ChooseFace, log: Log) -> State:
    return state.pop().push(Declare(replace(asked(state, AskFace).deed, face=action.face)))
