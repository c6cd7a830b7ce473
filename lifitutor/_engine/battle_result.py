"""How a battle ends: who loses, and what that does to a special (2), a protection and a tower."""

from collections.abc import Sequence

from lifitutor._engine import (
    battle_count,
    destruction,
    in_force,
    occasions,
    standing,
    winning,
    zones,
)
from lifitutor._engine.fighters import cannot_fight
from lifitutor._engine.log import Log, Objection, refuse, sent_home
from lifitutor._game.abilities import SPECIAL, Timing
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed, reading, written
from lifitutor._game.grounds import by_assumption
from lifitutor._game.marks import Mark
from lifitutor._game.state import Battle, State
from lifitutor._game.tasks import AskBattleDice, AskBattleWinner, AskOccupy, Deed, DeedSort, Doom
from lifitutor._game.terms import Ban, Knack, Occasion, Stat
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor._words import Message
from lifitutor.actions import DeclareWinner, RollDice


def _battle(state: State) -> Battle:
    assert state.battle is not None
    return state.battle


def resolve(state: State, deed: Deed, log: Log) -> State:
    battle = _battle(state)
    if grounds := cannot_fight(state, battle.attacker, battle.defender, battle.by_effect):
        state = replace(state, battle=None)
        log.cite(state, *grounds, assumed("answers", "battle-foiled", card=battle.attacker))
        return state
    told = {"card": battle.attacker, "enemy": battle.defender}
    if any(dice := battle_count.formula(state).dice):
        log.cite(state, *_dice_due(battle, dice))
        return state.push(AskBattleDice(deed.by))
    if battle_count.is_declared(state):
        log.cite(state, assumed("battle", "battle-declared", **told))
        return state.push(AskBattleWinner(deed.by))
    return _count(state, (0, 0), log)


def _dice_due(battle: Battle, dice: tuple[int, int]) -> list[Ruling]:
    if dice == (1, 1):
        return [assumed("battle", "battle-plus_die", card=battle.attacker, enemy=battle.defender)]
    rolling = zip((battle.attacker, battle.defender), dice, strict=True)
    return [assumed("battle", "game-rolls", card=card, count=n) for card, n in rolling if n]


def dice_objection(state: State, action: RollDice) -> Objection | None:
    sides = max(state.setup.dice.numbered)
    due = battle_count.formula(state).dice
    if len(action.dice) == sum(due) and all(1 <= die <= sides for die in action.dice):
        return None
    if due == (1, 1):
        return refuse(assumed("battle", "battle-one-die-each", count=sides))
    return refuse(assumed("battle", "game-dice-due", count=sum(due), number=sides))


def add_dice(state: State, action: RollDice, log: Log) -> State:
    attackers = battle_count.formula(state).dice[0]
    return _count(state.pop(), (sum(action.dice[:attackers]), sum(action.dice[attackers:])), log)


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
    if state.marks:
        _tell_alterations(state, battle, strengths, log)
        if knacks := _deciding_knacks(state, battle, tie=winner is None):
            log.cite(state, assumed("battle", "fight-count", **told))
            return _end(state, _by_knack(state, battle, knacks, winner, log), log)
    log.cite(state, assumed("battle", "battle-count", result=result, **told))
    return _end(state, winner, log)


def _tell_alterations(
    state: State, battle: Battle, strengths: Sequence[battle_count.Strength], log: Log
) -> None:
    """A plain bonus was told when it was given, and needs no more said."""
    told_any = False
    for card, strength in zip((battle.attacker, battle.defender), strengths, strict=True):
        for stat, printed, bonus in strength.numbers:
            if bonus and (state.is_attentive or bonus < 0):
                asked, value = (Stat(stat),), printed + bonus
                told = {"stat": stat, "number": printed, "value": value}
                log.cite(
                    state, standing.alteration(state, card, asked, value, "fight-altered", **told)
                )
                told_any = True
    if told_any and len(cards := in_force.interdependent(state)) > 1:
        log.cite(state, assumed("altered_numbers", "fight-in-order", cards=cards))


def _deciding_knacks(state: State, battle: Battle, tie: bool) -> list[tuple[Card, Mark]]:
    for knacks in ((Knack.WINS_BATTLES,), (Knack.WINS_TIES, Knack.LOSES_TIES) if tie else ()):
        if found := [
            (card, mark)
            for card in (battle.attacker, battle.defender)
            for knack in knacks
            if (mark := standing.has_knack(state, card, knack))
        ]:
            return found
    return []


def _by_knack(
    state: State, battle: Battle, knacks: list[tuple[Card, Mark]], counted: Card | None, log: Log
) -> Card | None:
    """If they favour both fighters, the count stands."""
    favoured = {
        _opponent(battle.attacker, battle.defender, card)
        if mark.effect.knack is Knack.LOSES_TIES
        else card
        for card, mark in knacks
    }
    if len(favoured) > 1:
        log.cite(state, assumed("card_battles", "fight-knacks-cancel"))
        return counted
    card, mark = knacks[0]
    told = {"card": card, "source": standing.source_name(mark), "own": int(mark.source == card)}
    what = Message(f"holding-knack-{mark.effect.knack}")
    winner = favoured.pop()
    log.cite(state, assumed("card_battles", "fight-by-knack", what=what, winner=winner, **told))
    return winner


def _opponent(attacker: Card, defender: Card, card: Card) -> Card:
    return defender if card == attacker else attacker


def _losers(state: State, winner: Card | None, log: Log) -> list[Card]:
    battle = _battle(state)
    fighters = {"attacker": battle.attacker, "defender": battle.defender}
    if winner is not None:
        return [card for card in fighters.values() if card != winner]
    option = state.setup.house_rules.battle_tie
    log.cite(state, assumed("battle_tie", f"battle-tie-{option}"))
    return [card for role, card in fighters.items() if option in (role, "both")]


def _end(state: State, winner: Card | None, log: Log) -> State:
    battle, losers = _battle(state), _losers(state, winner, log)
    fighters, over = (battle.attacker, battle.defender), replace(state, battle=None)
    fallen = [card for card in losers if not _is_saved(state, over, card, log)]
    deed = Deed(state.serial, DeedSort.BATTLE, battle.attacker.owner, battle.attacker)
    doom = Doom(deed, tuple(fallen), fighters=fighters, winner=winner)
    if not state.is_attentive:
        return bury_losers(over, doom, log)
    for card in fighters:
        result = Occasion.WINS if card == winner else Occasion.LOSES if winner else Occasion.TIES
        state = occasions.happened(state, result, card, other=_opponent(*fighters, card))
    # The battle lasts until then, for those that step in or look at how the fallen stood.
    return state.push(doom)


def bury_losers(state: State, doom: Doom, log: Log) -> State:
    (attacker, defender), winner = doom.fighters, doom.winner
    fallen = [card for card in doom.victims if state.has_in_play(card)]
    square = state.square_of(defender)
    state = replace(destruction.destroy(state, doom, fallen), battle=None)
    for card in fallen:
        if card.kind is SPECIAL:
            log.cite(state, written("2a", "battle-special-destroyed", card=card))
        else:
            log.note(state, by_assumption("battle"), "battle-destroyed", card=card)
    log.cite(state, *sent_home(fallen))
    state = winning.with_fallen(state, fallen, log)
    state = _fire_winner(state, winner, log) if winner else state
    if not fallen or square not in state.setup.board.towers or square != state.square_of(attacker):
        return state
    assert square is not None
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


def _is_saved(state: State, over: State, loser: Card, log: Log) -> bool:
    """It is judged as the battle ends, and told once it is `over`."""
    if not state.marks:
        return False
    battle = _battle(state)
    enemy = _opponent(battle.attacker, battle.defender, loser)
    blow = Deed(0, DeedSort.BATTLE, enemy.owner, enemy)
    if ruling := standing.forbidden(state, Ban.BE_DESTROYED, loser, blow):
        log.cite(over, ruling)
        return True
    if not state.mark_on(loser, Keyword.PROTECT):
        return False
    option = state.setup.readings.protection
    log.cite(over, reading(34, "protection", f"battle-protection-{option}", card=loser))
    log.cite(over, written("14d", "battle-protection-no-annul", card=loser))
    return option == "battle_too"
