"""A battle: announcing it, and aggression (rule 23)."""

from lifitutor._engine import (
    allowances,
    battle_count,
    fighters,
    occasions,
    phases,
    standing,
    whereabouts,
    zones,
)
from lifitutor._engine.log import Grounds, Log, Objection, refuse
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, written
from lifitutor._game.grounds import by_clause
from lifitutor._game.phases import BATTLE, END
from lifitutor._game.state import Battle, State
from lifitutor._game.tasks import Aftermath, Conclude, Deed, DeedSort, Enter, Fight, Window
from lifitutor._game.terms import Ban, Knack, Occasion, Source, Span, Stat
from lifitutor._game.values import replace
from lifitutor.actions import Attack, UseAggression


def objection(state: State, action: Attack) -> Objection | None:
    side, attacker = action.by, action.attacker
    if found := phases.phase_objection(state, side, BATTLE):
        if state.phase is not END or side is not state.turn:
            return found
        if not allowances.has_another(state, Stat.BATTLES, attacker):
            once = (
                allowances.no_other(state, Stat.BATTLES, attacker)
                or assumed("phases", "battle-one-a-turn", side=side),
            )
            return refuse(
                *found.grounds, *allowances.grants_another(state, Stat.BATTLES, attacker) or once
            )
    if found := whereabouts.not_on_board(state, side, attacker):
        return found
    grounds = fighters.cannot_fight(state, attacker, action.defender) or phases.compulsory_move(
        state
    )
    if state.is_attentive and not grounds:
        grounds = allowances.used_up(state, Stat.BATTLES, attacker)
        if not (grounds or standing.has_knack(state, attacker, Knack.MUST_ATTACK)):
            grounds = owed(state)
    return refuse(*grounds) if grounds else None


def owed(state: State) -> Grounds:
    """A battle that some mercenary can fight, and must."""
    for card, enemy in fighters.possible_battles(state):
        if mark := standing.has_knack(state, card, Knack.MUST_ATTACK):
            told = {"card": card, "enemy": enemy, "source": standing.source_name(mark)}
            return (assumed("card_battles", "fight-owed", **told),)
    return ()


def announce(state: State, action: Attack, log: Log) -> State:
    further = allowances.grants_another(state, Stat.BATTLES, action.attacker)
    battles = max(state.so_far.battles, int(state.phase is END)) + 1
    state = replace(state, phase=BATTLE, so_far=replace(state.so_far, battles=battles))
    log.serial = state.serial + 1
    state = _open(state.push(zones.AFTERMATH, Enter(END)), action.attacker, action.defender, log)
    log.cite(state, *further)
    return state


def start(state: State, task: Fight, log: Log) -> State:
    attacker, defender = task.attacker, task.defender
    grounds = fighters.cannot_fight(state, attacker, defender, anywhere=True)
    if state.battle:
        grounds = (assumed("card_battles", "fight-one-at-a-time"),)
    if grounds:
        log.cite(state, *grounds, assumed("card_battles", "fight-not-begun", card=attacker))
        return state
    # It is a link in the chain that led to it, which may be a loop.
    lineage = next((each.lineage for each in state.agenda if type(each) is Aftermath), None)
    return _open(state.push(Aftermath(lineage=lineage)), attacker, defender, log, by_effect=True)


def _open(state: State, attacker: Card, defender: Card, log: Log, by_effect: bool = False) -> State:
    square, side = state.square_of(defender), attacker.owner
    assert square is not None
    battle = Battle(attacker, defender, square, by_effect=by_effect)
    state = replace(state, battle=battle, serial=state.serial + 1)
    deed = Deed(state.serial, DeedSort.BATTLE, side, attacker, targets=(defender,))
    if attentive := state.is_attentive:
        state = state.push(Conclude(Span.BATTLE, (attacker, defender)))
    state = state.push(Window(side, deed))
    told = {"card": attacker, "enemy": defender, "square": square}
    if by_effect:
        log.cite(state, assumed("card_battles", "fight-begun", **told))
    else:
        log.note(state, by_clause("9e"), "battle-announced", **told)
    if not by_effect and state.square_of(attacker) != square:
        cause = standing.cause(state, attacker, Stat.REACH)
        log.cite(state, assumed("card_battles", "fight-from-afar", card=attacker, cause=cause))
    if square in state.setup.board.towers:
        free, exception = standing.excepted(state, attacker, Knack.LIFI_ON_TOWER, 7)
        log.cite(
            state, *(() if free else tower_bars_lifi(state, battle, "battle-on-tower")), *exception
        )
    return _tell_fighters(state, attacker, defender) if attentive else state


def _tell_fighters(state: State, attacker: Card, defender: Card) -> State:
    for occasion, card, other in (
        (Occasion.ATTACKS, attacker, defender),
        (Occasion.ATTACKED, defender, attacker),
        (Occasion.FIGHTS, attacker, defender),
        (Occasion.FIGHTS, defender, attacker),
    ):
        state = occasions.happened(state, occasion, card, other=other, now=True)
    return occasions.happened(
        state,
        Occasion.CHOSEN,
        defender,
        side=attacker.owner,
        other=attacker,
        source=Source.BATTLE,
        now=True,
    )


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
    if not battle_count.counts(state, attacks := card == battle.attacker, "aggression"):
        role = "attacker" if attacks else "defender"
        return refuse(assumed("battle", "game-no-aggression", card=card, role=role))
    if card in battle.aggressive:
        return refuse(assumed("aggression", "fight-aggression-twice", card=card))
    ruling = standing.forbidden(state, Ban.USE_AGGRESSION, card)
    return refuse(ruling) if ruling else None


def use_aggression(state: State, action: UseAggression, log: Log) -> State:
    card, battle = action.card, state.battle
    assert battle is not None
    state = replace(state, battle=replace(battle, aggressive=battle.aggressive | {card}))
    kept, exception = standing.excepted(state, card, Knack.KEEPS_AGGRESSION, 23)
    if not kept:
        state = state.with_army(action.by, spent=state.army(action.by).spent | {card})
    adds = assumed("aggression", "battle-aggression-adds", card=card, count=card.aggression)
    log.cite(state, adds, *exception)
    if not kept:
        log.cite(state, written("23a", "battle-aggression-spent", card=card))
    return occasions.happened(state, Occasion.USES_AGGRESSION, card, now=True)
