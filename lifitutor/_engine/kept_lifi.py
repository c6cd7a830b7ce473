"""Spending lifi from the table: in a battle (rule 7), blocks (rule 32), Forward and Back (41)."""

from lifitutor._engine import battle as battles
from lifitutor._engine import battle_count, occasions, paths, standing, towers, zones
from lifitutor._engine.log import Grounds, Log, Objection, asked, refuse
from lifitutor._game.cards import Card
from lifitutor._game.clauses import Clause
from lifitutor._game.events import Ruling, assumed, reading, written
from lifitutor._game.grounds import by_assumption, by_clause, by_reading
from lifitutor._game.lifi import BACK, FORWARD, Face
from lifitutor._game.phases import BATTLE, END, MOVE, PLAY, THROW
from lifitutor._game.sides import Side
from lifitutor._game.state import Battle, State
from lifitutor._game.tasks import A_LIFO, AskMover, Deed, DeedSort, Window
from lifitutor._game.terms import Ban, Knack, Occasion, Source
from lifitutor._game.values import replace
from lifitutor.actions import ChooseTarget, UseLifo

ERASES = {Face.BLOCK_ATTACK: Face.ATTACK, Face.BLOCK_DEFENCE: Face.DEFENCE}
_STEPS = {FORWARD: 1, BACK: -1}
_CLAUSES: dict[Face, Clause] = {
    Face.BLOCK_ATTACK: "32a",
    Face.BLOCK_DEFENCE: "32b",
    BACK: "41a",
}
_SPENDING_PHASES = (PLAY, MOVE, BATTLE)


def objection(state: State, action: UseLifo) -> Objection | None:
    side, face = action.by, action.face
    if face not in state.army(side).lifi:
        return refuse(assumed("kept_lifi", "lifo-none", side=side, face=face))
    if state.is_attentive and (ruling := standing.forbidden(state, Ban.USE_LIFI, side, face=face)):
        return refuse(ruling)
    if (battle := state.battle) and (
        _at_any_moment(state, side, face) or battles.open_battle(state)
    ):
        grounds = _battle_objection(state, battle, side, face)
    else:
        grounds = _moment_objection(state, side, face) or _table_objection(state, action)
    return refuse(*grounds) if grounds else None


def _at_any_moment(state: State, side: Side, face: Face) -> bool:
    """Rule 32 asks only that it be one's own turn."""
    return face in ERASES and side is state.turn and not state.setup.as_in_1_0


def _moment_objection(state: State, side: Side, face: Face) -> Grounds:
    if _at_any_moment(state, side, face):
        return ()
    if side is not state.turn:
        if face in ERASES:
            return (written("32c", "lifo-block-not-your-turn", side=side, face=face),)
        return (assumed("kept_lifi", "lifo-not-your-turn", side=side, face=face),)
    if state.agenda:
        return (assumed("answers", "turn-pending", side=side),)
    if state.phase in _SPENDING_PHASES:
        return ()
    if state.phase is THROW:
        return (
            written("9a", "turn-throw-first", side=side),
            assumed("kept_lifi", "lifo-too-early", side=side, face=face),
        )
    return (
        written("9g", "turn-phase-past", side=side, phase=BATTLE, now=END),
        assumed("kept_lifi", "lifo-too-late", side=side, face=face),
    )


def _table_objection(state: State, action: UseLifo) -> Grounds:
    side, face = action.by, action.face
    if face in ERASES:
        return _nothing_to_erase(state, side, face)
    if face not in _STEPS:
        return (assumed("kept_lifi", "lifo-wrong-moment", face=face),)
    if action.target is not None:
        return _mover_objection(state, side, face, action.target)
    grounds: Grounds = ()
    for placed in state.field:
        if face is BACK or placed.card.owner is side:
            grounds = _step_objection(state, side, face, placed.card, placed.square)
            if not grounds:
                return ()
    return grounds or (assumed("kept_lifi", "lifo-nobody-to-move", side=side, face=face),)


def _mover_objection(state: State, side: Side, face: Face, card: Card) -> Grounds:
    if (square := state.square_of(card)) is None:
        return (assumed("piles", "card-not-on-board", card=card),)
    return _step_objection(state, side, face, card, square)


def _step_objection(state: State, side: Side, face: Face, card: Card, square: int) -> Grounds:
    if card.owner is not side and face is FORWARD:
        return (assumed("kept_lifi", "lifo-forward-own", side=side, card=card),)
    if face is BACK and (grounds := towers.guard_objection(state, side, card)):
        return grounds
    if state.is_attentive and (ruling := _unmovable(state, side, face, card)):
        return (ruling,)
    return paths.travel_objection(state, card, square, _STEPS[face])


def _unmovable(state: State, side: Side, face: Face, card: Card) -> Ruling | None:
    deed = Deed(0, DeedSort.LIFO, side, face=face)
    return (
        standing.forbidden(state, Ban.BE_PUSHED if face is BACK else Ban.BE_MOVED, card, deed)
        or standing.forbidden(state, Ban.BE_CHOSEN, card, deed)
        or (standing.cannot_walk(state, card) if face is FORWARD else None)
    )


def _battle_objection(state: State, battle: Battle, side: Side, face: Face) -> Grounds:
    attacking, readings = side is battle.attacker.owner, state.setup.readings
    fighter = battle.attacker if attacking else battle.defender
    if state.is_attentive and (
        ruling := standing.forbidden(state, Ban.USE_LIFI, fighter, face=face)
    ):
        return (ruling,)
    if battle.square in state.setup.board.towers:
        free, exception = standing.excepted(state, fighter, Knack.LIFI_ON_TOWER, 7)
        if attacking and not free:
            return battles.tower_bars_lifi(state, battle, "lifo-tower-attacker") + exception
        if readings.tower_lifi == "both" and not free:
            return (reading(7, "tower_lifi", "lifo-tower-both", card=fighter), *exception)
    if face in ERASES:
        if not attacking and readings.blocks == "own_turn":
            return (reading(32, "blocks", "lifo-block-not-your-turn", side=side, face=face),)
        return _nothing_to_erase(state, side, face)
    role = "attacker" if attacking else "defender"
    if not battle_count.counts(state, attacking, "lifi"):
        return (assumed("battle", "game-no-lifi", side=side, role=role),)
    if face is not (Face.ATTACK if attacking else Face.DEFENCE):
        return (assumed("battle", "lifo-not-for-battle", side=side, face=face, role=role),)
    return ()


def _spent_in(battle: Battle | None, side: Side, face: Face) -> int:
    if battle is None:
        return 0
    if side is battle.attacker.owner:
        return battle.attack_lifi if face is Face.ATTACK else 0
    return battle.defence_lifi if face is Face.DEFENCE else 0


def _erases_in_battle(state: State, side: Side, face: Face) -> bool:
    spent = _spent_in(state.battle, side.other, ERASES[face])
    return spent > 0 and state.setup.readings.spent_lifo == "erasable"


def _nothing_to_erase(state: State, side: Side, face: Face) -> Grounds:
    erased, other = ERASES[face], side.other
    if erased in state.army(other).lifi or _erases_in_battle(state, side, face):
        return ()
    told = {"face": face, "erased": erased, "other": other}
    if _spent_in(state.battle, other, erased):
        return (reading(32, "spent_lifo", "lifo-spent-is-safe", **told),)
    if state.agenda and any(d.sort is DeedSort.LIFO and d.face is erased for d in state.announced):
        return (assumed("answers", "turn-pending", side=side),)
    return (written(_CLAUSES[face], "lifo-nothing-to-erase", **told),)


def use(state: State, action: UseLifo, log: Log) -> State:
    state = zones.next_serial(state)
    log.serial = state.serial
    if action.face not in _STEPS:
        return _announce(state, action.by, action.face, (), log)
    if action.target is None:
        return state.push(AskMover(action.by, action.face))
    return _announce(state, action.by, action.face, (action.target,), log)


def _announce(state: State, side: Side, face: Face, moved: tuple[Card, ...], log: Log) -> State:
    deed = Deed(state.serial, A_LIFO, side, targets=moved, face=face)
    if face in ERASES and side is not state.turn:
        ground = by_reading(32, "blocks")
    elif face in _CLAUSES:
        ground = by_clause(_CLAUSES[face])
    else:
        ground = by_assumption("battle" if state.battle else "kept_lifi")
    state = zones.spend_lifo(state, side, face).push(Window(side, deed), zones.AFTERMATH)
    log.note(state, ground, "lifo-announced", side=side, face=face, targets=moved)
    if not state.is_attentive:
        return state
    for card in moved:
        state = occasions.happened(
            state, Occasion.CHOSEN, card, side=side, source=Source.LIFO, now=True
        )
    return occasions.happened(state, Occasion.SPENDS, side=side, face=face, now=True)


def resolve(state: State, deed: Deed, log: Log) -> State:
    side, face, battle = deed.by, deed.face, state.battle
    assert face is not None
    if face in _STEPS:
        grounds = _mover_objection(state, side, face, deed.targets[0])
    else:
        grounds = _nothing_to_erase(state, side, face) if face in ERASES else ()
    if grounds or not (battle or face in _STEPS or face in ERASES):
        log.cite(state, *grounds, assumed("answers", "lifo-foiled", face=face))
        return state
    if face in _STEPS:
        return _nudge(state, side, face, deed.targets[0], log)
    if face in ERASES:
        state = _erase(state, side, face, log)
    else:
        state = _count_in_battle(state, face, 1)
        told = {"side": side, "face": face}
        if (given := state.setup.game.battle) and given.lifo != 1:
            log.cite(state, assumed("battle", "game-lifo-spent", count=given.lifo, **told))
        else:
            log.cite(state, assumed("battle", "lifo-spent-in-battle", **told))
    if battle and battle.square in state.setup.board.towers:
        attacking = side is battle.attacker.owner
        fighter = battle.attacker if attacking else battle.defender
        exception = standing.excepted(state, fighter, Knack.LIFI_ON_TOWER, 7)[1]
        allowed = reading(7, "tower_lifi", "lifo-tower-defender", card=battle.defender)
        barred = attacking or state.setup.readings.tower_lifi == "both"
        log.cite(state, *(exception if exception and barred else (allowed,)))
    return state


def _count_in_battle(state: State, face: Face, change: int) -> State:
    battle = state.battle
    assert battle is not None
    if face is Face.ATTACK:
        return replace(state, battle=replace(battle, attack_lifi=battle.attack_lifi + change))
    return replace(state, battle=replace(battle, defence_lifi=battle.defence_lifi + change))


def _erase(state: State, side: Side, face: Face, log: Log) -> State:
    erased, other, own_turn = ERASES[face], side.other, side is state.turn
    told = {"side": side, "other": other, "face": face, "erased": erased}
    if _erases_in_battle(state, side, face):
        state = _count_in_battle(state, erased, -1)
        log.cite(state, reading(32, "spent_lifo", "lifo-erased-in-battle", **told))
    else:
        state = zones.spend_lifo(state, other, erased)
        key = "lifo-erased" if state.battle else "lifo-erased-no-battle"
        in_time = written(_CLAUSES[face], key, **told)
        log.cite(state, in_time if own_turn else reading(32, "blocks", key, **told))
    if face is Face.BLOCK_DEFENCE and not state.battle and towers.besieges(state, side):
        log.cite(state, assumed("tower_siege", "tower-erased-before-battle", side=side))
    return state


def _nudge(state: State, side: Side, face: Face, card: Card, log: Log) -> State:
    told = {"side": side, "face": face, "card": card}
    if face is BACK:
        if card.owner is side:
            whose = written("41c", "lifo-back-own", **told)
        else:
            whose = written("41b", "lifo-back-enemy", **told)
        log.cite(state, whose, *towers.leaving_by_lifo(state, side, card))
    one_square = assumed("kept_lifi", "lifo-one-square", **told)
    log.cite(state, one_square)
    moved = paths.travel(state, card, _STEPS[face], one_square.ground, log)
    if face is FORWARD or moved is state or not state.is_attentive:
        return moved
    return occasions.happened(moved, Occasion.PUSHED, card, side=side, source=Source.LIFO)


def mover_answers(state: State, question: AskMover) -> list[ChooseTarget]:
    side, face, answers = question.by, question.face, []
    for placed in state.field:
        may_be_meant = face is BACK or placed.card.owner is side
        if may_be_meant and not _step_objection(state, side, face, placed.card, placed.square):
            answers.append(ChooseTarget(side, (placed.card,)))
    return answers


def mover_objection(state: State, action: ChooseTarget) -> Objection | None:
    if len(action.cards) != 1:
        return refuse(assumed("kept_lifi", "card-target-count", count=1))
    grounds = _mover_objection(state, action.by, asked(state, AskMover).face, action.cards[0])
    return refuse(*grounds) if grounds else None


def choose_mover(state: State, action: ChooseTarget, log: Log) -> State:
    return _announce(state.pop(), action.by, asked(state, AskMover).face, action.cards, log)
