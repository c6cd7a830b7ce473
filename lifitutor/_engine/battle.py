"""A battle: who may fight, aggression (rule 23), and what each side counts."""

from lifitutor._engine import holding, paths, phases, whereabouts, zones
from lifitutor._engine.log import Grounds, Log, Objection, refuse
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, written
from lifitutor._game.grounds import by_clause
from lifitutor._game.phases import BATTLE, END
from lifitutor._game.state import Battle, State
from lifitutor._game.tasks import Deed, DeedSort, Enter, Window
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor.actions import Attack, UseAggression


def objection(state: State, action: Attack) -> Objection | None:
    side = action.by
    if found := phases.phase_objection(state, side, BATTLE):
        if state.phase is END and side is state.turn:
            return refuse(*found.grounds, assumed("phases", "battle-one-a-turn", side=side))
        return found
    if found := whereabouts.not_on_board(state, side, action.attacker):
        return found
    grounds = cannot_fight(state, action.attacker, action.defender) or phases.compulsory_move(state)
    return refuse(*grounds) if grounds else None


def cannot_fight(state: State, attacker: Card, defender: Card) -> Grounds:
    square = state.square_of(attacker)
    if defender.owner is attacker.owner:
        return (assumed("battle", "battle-same-side", card=attacker, enemy=defender),)
    if square is None or square != state.square_of(defender):
        return (assumed("battle", "battle-apart", card=attacker, enemy=defender),)
    if ruling := holding.barred(state, attacker.owner, Keyword.BAR_ATTACKS):
        return (ruling,)
    if paths.is_kept_from_attacking(state, attacker):
        return (assumed("blocking", "battle-blocked", card=attacker),)
    return ()


def announce(state: State, action: Attack, log: Log) -> State:
    side, attacker, defender = action.by, action.attacker, action.defender
    square = state.square_of(attacker)
    assert square is not None
    battle = Battle(attacker, defender, square)
    state = replace(state, phase=BATTLE, battle=battle, serial=state.serial + 1)
    log.serial = state.serial
    deed = Deed(state.serial, DeedSort.BATTLE, side, attacker, targets=(defender,))
    state = state.push(Window(side, deed), zones.AFTERMATH, Enter(END))
    told = {"card": attacker, "enemy": defender, "square": square}
    log.note(state, by_clause("9e"), "battle-announced", **told)
    if square in state.setup.board.towers:
        log.cite(state, *tower_bars_lifi(state, battle, "battle-on-tower"))
    return state


def tower_bars_lifi(state: State, battle: Battle, key: str) -> Grounds:
    told = {"card": battle.attacker, "square": battle.square}
    if state.setup.board.half_of(battle.square) is battle.attacker.owner:
        return (assumed("towers", key, **told), written("7b", "battle-own-tower", **told))
    return (written("7b", key, **told),)


def open_battle(state: State) -> Battle | None:
    """The battle, if it is the latest thing announced."""
    if state.battle and isinstance(window := state.question, Window):
        return state.battle if window.deed.sort is DeedSort.BATTLE else None
    return None


def aggression_objection(state: State, action: UseAggression) -> Objection | None:
    card, battle = action.card, open_battle(state)
    if found := whereabouts.not_on_board(state, action.by, card):
        return found
    if card in state.army(action.by).spent:
        return refuse(written("23a", "battle-aggression-gone", card=card))
    if battle is None or card not in (battle.attacker, battle.defender):
        return refuse(assumed("aggression", "battle-aggression-not-fighting", card=card))
    if not card.aggression:
        return refuse(assumed("aggression", "battle-aggression-none", card=card))
    return None


def use_aggression(state: State, action: UseAggression, log: Log) -> State:
    card, battle = action.card, state.battle
    assert battle is not None
    state = replace(state, battle=replace(battle, aggressive=battle.aggressive | {card}))
    state = state.with_army(action.by, spent=state.army(action.by).spent | {card})
    log.cite(
        state,
        assumed("aggression", "battle-aggression-adds", card=card, count=card.aggression),
        written("23a", "battle-aggression-spent", card=card),
    )
    return state
