"""Spending lifi from the table: in a battle (rule 7), blocks (rule 32), Forward and Back (41)."""

from lifitutor._engine import battle as battles
from lifitutor._engine import paths, zones
from lifitutor._engine.log import Grounds, Log, Objection, asked, refuse
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import Battle, State
from lifitutor._game.tasks import AskMover
from lifitutor._game.values import replace
from lifitutor.actions import ChooseTarget, UseLifo

ERASES = {Face.BLOCK_ATTACK: Face.ATTACK, Face.BLOCK_DEFENCE: Face.DEFENCE}
_STEPS = {Face.FORWARD: 1, Face.BACK: -1}
_SPENDING_PHASES = (Phase.PLAY, Phase.MOVE, Phase.BATTLE)


def objection(state: State, action: UseLifo) -> Objection | None:
    side, face = action.by, action.face
    if face not in state.army(side).lifi:
        return refuse(assumed("kept_lifi", "lifo-none", side=side, face=face))
    if battle := battles.open_battle(state):
        grounds = _battle_objection(state, battle, side, face)
    else:
        grounds = _moment_objection(state, side, face) or _table_objection(state, action)
    return refuse(*grounds) if grounds else None


def _moment_objection(state: State, side: Side, face: Face) -> Grounds:
    if side is not state.turn:
        if face in ERASES:
            return (written(32, "lifo-block-not-your-turn", side=side, face=face),)
        return (assumed("kept_lifi", "lifo-not-your-turn", side=side, face=face),)
    if state.agenda:
        return (assumed("answers", "turn-pending", side=side),)
    if state.phase in _SPENDING_PHASES:
        return ()
    if state.phase is Phase.THROW:
        return (
            written(9, "turn-throw-first", side=side),
            assumed("kept_lifi", "lifo-too-early", side=side, face=face),
        )
    return (
        written(9, "turn-phase-past", side=side, phase=Phase.BATTLE, now=Phase.END),
        assumed("kept_lifi", "lifo-too-late", side=side, face=face),
    )


def _table_objection(state: State, action: UseLifo) -> Grounds:
    side, face = action.by, action.face
    if face in ERASES:
        return _nothing_to_erase(state, None, side, face)
    if face not in _STEPS:
        return (assumed("kept_lifi", "lifo-wrong-moment", face=face),)
    if action.target is not None:
        return _mover_objection(state, side, face, action.target)
    grounds: Grounds = ()
    for card in movers(state, side, face):
        if not (grounds := _mover_objection(state, side, face, card)):
            return ()
    return grounds or (assumed("kept_lifi", "lifo-nobody-to-move", side=side, face=face),)


def movers(state: State, side: Side, face: Face) -> list[Card]:
    return [placed.card for placed in state.field] if face is Face.BACK else state.mercenaries(side)


def _mover_objection(state: State, side: Side, face: Face, card: Card) -> Grounds:
    if (square := state.square_of(card)) is None:
        return (assumed("piles", "card-not-on-board", card=card),)
    if card.owner is not side and face is Face.FORWARD:
        return (assumed("kept_lifi", "lifo-forward-own", side=side, card=card),)
    return paths.travel_objection(state, card, square, _STEPS[face])


def _battle_objection(state: State, battle: Battle, side: Side, face: Face) -> Grounds:
    attacking, readings = side is battle.attacker.owner, state.setup.readings
    if battle.square in state.setup.board.towers:
        if attacking:
            return battles.tower_bars_lifi(state, battle, "lifo-tower-attacker")
        if readings.tower_lifi == "both":
            return (reading(7, "tower_lifi", "lifo-tower-both", card=battle.defender),)
    if face in ERASES:
        if not attacking and readings.blocks == "own_turn":
            return (reading(32, "blocks", "lifo-block-not-your-turn", side=side, face=face),)
        return _nothing_to_erase(state, battle, side, face)
    if face is not (Face.ATTACK if attacking else Face.DEFENCE):
        role = "attacker" if attacking else "defender"
        return (assumed("battle", "lifo-not-for-battle", side=side, face=face, role=role),)
    return ()


def _spent_in(battle: Battle | None, side: Side, face: Face) -> int:
    if battle is None:
        return 0
    if side is battle.attacker.owner:
        return battle.attack_lifi if face is Face.ATTACK else 0
    return battle.defence_lifi if face is Face.DEFENCE else 0


def _nothing_to_erase(state: State, battle: Battle | None, side: Side, face: Face) -> Grounds:
    erased, other = ERASES[face], side.other
    if erased in state.army(other).lifi or _spent_in(battle, other, erased):
        return ()
    return (written(32, "lifo-nothing-to-erase", face=face, erased=erased, other=other),)


def use(state: State, action: UseLifo, log: Log) -> State:
    side, face, battle = action.by, action.face, battles.open_battle(state)
    if face in _STEPS:
        if action.target is None:
            return state.push(AskMover(side, face))
        return _nudge(state, side, face, action.target, log)
    state = zones.spend_lifo(state, side, face)
    if face in ERASES:
        state = _erase(state, battle, side, face, log)
    else:
        assert battle is not None
        state = _count_in_battle(state, battle, face, 1)
        log.cite(state, assumed("battle", "lifo-spent-in-battle", side=side, face=face))
    if battle and battle.square in state.setup.board.towers:
        log.cite(state, reading(7, "tower_lifi", "lifo-tower-defender", card=battle.defender))
    return state


def _count_in_battle(state: State, battle: Battle, face: Face, change: int) -> State:
    if face is Face.ATTACK:
        return replace(state, battle=replace(battle, attack_lifi=battle.attack_lifi + change))
    return replace(state, battle=replace(battle, defence_lifi=battle.defence_lifi + change))


def _erase(state: State, battle: Battle | None, side: Side, face: Face, log: Log) -> State:
    erased, other = ERASES[face], side.other
    told = {"side": side, "other": other, "face": face, "erased": erased}
    if battle and _spent_in(battle, other, erased):
        state, key = _count_in_battle(state, battle, erased, -1), "lifo-erased-in-battle"
    else:
        state = zones.spend_lifo(state, other, erased)
        key = "lifo-erased" if battle else "lifo-erased-no-battle"
    if side is state.turn:
        log.cite(state, written(32, key, **told))
    else:
        log.cite(state, reading(32, "blocks", key, **told))
    return state


def _nudge(state: State, side: Side, face: Face, card: Card, log: Log) -> State:
    state = zones.spend_lifo(state, side, face).push(zones.AFTERMATH)
    if face is Face.BACK:
        key = "lifo-back-own" if card.owner is side else "lifo-back-enemy"
        log.cite(state, written(41, key, side=side, face=face, card=card))
    log.cite(state, assumed("kept_lifi", "lifo-one-square", side=side, face=face, card=card))
    return paths.travel(state, card, _STEPS[face], log)


def mover_objection(state: State, action: ChooseTarget) -> Objection | None:
    if len(action.cards) != 1:
        return refuse(assumed("kept_lifi", "card-target-count", count=1))
    grounds = _mover_objection(state, action.by, asked(state, AskMover).face, action.cards[0])
    return refuse(*grounds) if grounds else None


def choose_mover(state: State, action: ChooseTarget, log: Log) -> State:
    return _nudge(state.pop(), action.by, asked(state, AskMover).face, action.cards[0], log)
