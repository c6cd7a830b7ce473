"""How a battle ends: who loses, and what that does to a special (2), a protection and a tower."""

from lifitutor._engine import battle_count, destruction, zones
from lifitutor._engine.battle import cannot_fight
from lifitutor._engine.log import Log, Objection, refuse
from lifitutor._game.abilities import SPECIAL, Timing
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.grounds import by_assumption
from lifitutor._game.state import Battle, State
from lifitutor._game.tasks import AskBattleDice, AskBattleWinner, AskOccupy, Deed
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor.actions import DeclareWinner, RollDice


def _battle(state: State) -> Battle:
    assert state.battle is not None
    return state.battle


def resolve(state: State, deed: Deed, log: Log) -> State:
    battle = _battle(state)
    if grounds := cannot_fight(state, battle.attacker, battle.defender):
        state = replace(state, battle=None)
        log.cite(state, *grounds, assumed("answers", "battle-foiled", card=battle.attacker))
        return state
    told = {"card": battle.attacker, "enemy": battle.defender}
    if battle_count.adds_a_die(state):
        log.cite(state, assumed("battle", "battle-plus_die", **told))
        return state.push(AskBattleDice(deed.by))
    if battle_count.is_declared(state):
        log.cite(state, assumed("battle", "battle-declared", **told))
        return state.push(AskBattleWinner(deed.by))
    return _count(state, (0, 0), log)


def dice_objection(state: State, action: RollDice) -> Objection | None:
    sides = max(state.setup.dice.numbered)
    if len(action.dice) != 2 or not all(1 <= die <= sides for die in action.dice):
        return refuse(assumed("battle", "battle-one-die-each", count=sides))
    return None


def add_dice(state: State, action: RollDice, log: Log) -> State:
    return _count(state.pop(), action.dice, log)


def declared(state: State, action: DeclareWinner, log: Log) -> State:
    battle = _battle(state)
    fighters = {card.owner: card for card in (battle.attacker, battle.defender)}
    winner = fighters[action.winner] if action.winner else None
    if winner:
        log.note(state, by_assumption("battle"), "battle-said-won", card=winner)
    return _end(state.pop(), winner, log)


def _count(state: State, dice: tuple[int, ...], log: Log) -> State:
    battle = _battle(state)
    strengths = battle_count.strengths(state, battle)
    attack, defence = (each.total + die for each, die in zip(strengths, dice, strict=True))
    winner = battle.attacker if attack > defence else battle.defender if attack < defence else None
    told = {"card": battle.attacker, "enemy": battle.defender, "attack": attack, "defence": defence}
    result = "tie" if winner is None else "won" if attack > defence else "lost"
    log.cite(state, assumed("battle", "battle-count", result=result, **told))
    return _end(state, winner, log)


def _losers(state: State, winner: Card | None, log: Log) -> list[Card]:
    battle = _battle(state)
    fighters = {"attacker": battle.attacker, "defender": battle.defender}
    if winner is not None:
        return [card for card in fighters.values() if card != winner]
    option = state.setup.house_rules.battle_tie
    log.cite(state, assumed("battle_tie", f"battle-tie-{option}"))
    return [card for role, card in fighters.items() if option in (role, "both")]


def _end(state: State, winner: Card | None, log: Log) -> State:
    attacker, losers = _battle(state).attacker, _losers(state, winner, log)
    state = replace(state, battle=None)
    fallen = [card for card in losers if not _is_saved(state, card, log)]
    state = destruction.destroy(state, fallen)
    for card in fallen:
        if card.kind is SPECIAL:
            log.cite(state, written("2a", "battle-special-destroyed", card=card))
        else:
            log.note(state, by_assumption("battle"), "battle-destroyed", card=card)
    state = _fire_winner(state, winner, log) if winner else state
    square = state.square_of(attacker)
    if not fallen or square is None or square not in state.setup.board.towers:
        return state
    if enemies := tuple(state.enemies_on(square, attacker.owner)):
        told = {"card": attacker, "enemies": enemies, "square": square}
        log.cite(state, written("7a", "tower-still-held", **told))
        return state
    return state.push(AskOccupy(attacker.owner, attacker))


def _fire_winner(state: State, winner: Card, log: Log) -> State:
    abilities, placed = winner.abilities_timed(Timing.IF_WINS), zones.placed_of(state, winner)
    if not abilities or placed is None:
        return state
    log.cite(state, assumed("triggers", "effect-wins", card=winner))
    return zones.fire(state, winner, abilities, placed.arrival)


def _is_saved(state: State, loser: Card, log: Log) -> bool:
    if not state.mark_on(loser, Keyword.PROTECT):
        return False
    option = state.setup.readings.protection
    log.cite(state, reading(34, "protection", f"battle-protection-{option}", card=loser))
    log.cite(state, written("14d", "battle-protection-no-annul", card=loser))
    return option == "battle_too"
