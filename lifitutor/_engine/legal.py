"""What can be done now. Candidates are drawn up here, and judged by the checks of `attempt`."""

from lifitutor import actions as do
from lifitutor._engine import allowances, fighters, summoning, throwing, timing
from lifitutor._engine.answers import possible_answers
from lifitutor._engine.core import settled
from lifitutor._engine.dispatch import JUDGES
from lifitutor._engine.kept_lifi import ERASES
from lifitutor._game.lifi import Face
from lifitutor._game.phases import END, PLAY, THROW
from lifitutor._game.sides import RED, Side
from lifitutor._game.state import State
from lifitutor._game.tasks import DeedSort, Window
from lifitutor._game.values import replace
from lifitutor.actions import Action

_STEPS = (Face.FORWARD, Face.BACK)
_REROLL = Face.REROLL
_PASSES = {side: do.Pass(side) for side in Side}


def legal_actions(state: State, by: Side | None = None) -> list[Action]:
    """The actions that would be neither refused nor burned, for one player or for both."""
    if state.over:
        return []
    question = state.question if state.agenda else None
    if question is None:
        state = settled(state)
    elif type(question) is not Window:
        return list(possible_answers(state)) if by in (None, question.by) else []
    judges, legal = JUDGES[type(question)], []
    for side in (by,) if by else (state.turn, state.turn.other):
        found = _timely_cards(state, side)
        if question is None:
            found += _turn_candidates(state, side) if side is state.turn else ()
        elif side is state.turn or state.battle:
            found += _in_a_window(state, side, question)
        for action in found:
            if judges[type(action)][0](state, action) is None:
                legal.append(action)
    if question is not None:
        legal.append(_PASSES[by or question.by.other])
    return legal


def candidates(state: State, side: Side) -> list[Action]:
    """What this player might think of doing, with nothing asked or in a window, legal or not."""
    window = state.question if type(state.question) is Window else None
    cards: list[Action] = [
        *(do.Play(side, card) for card in state.army(side).hand if card.is_prophecy),
        *(
            do.UsePower(side, card, ability=index)
            for card in state.mercenaries(side)
            for index in card.chosen_powers
        ),
        *_powers_off_the_board(state, side),
    ]
    cards += against_cards_in_play(state, cards)
    if window:
        return cards + _in_a_window(state, side, window)
    return cards + (_turn_candidates(state, side) if side is state.turn else [])


def against_cards_in_play(state: State, actions: list[Action]) -> list[Action]:
    return [
        replace(action, against=placed.card)
        for action in actions
        if isinstance(action, do.Activate) and action.card.annuls
        for placed in state.lasting + state.traps
    ]


def _timely_cards(state: State, side: Side) -> list[Action]:
    """Most cards are ruled out by the moment alone, and that is cheaper than judging them."""
    found: list[Action] = []
    own_turn = state.turn is side
    for card in (state.red if side is RED else state.blue).hand:
        if card.is_prophecy and (own_turn or card.may_answer):
            for ability in card.abilities:
                if timing.allows(state, card, ability):
                    found.append(do.Play(side, card))
                    break
    used, at_leisure = state.so_far.powers_used, own_turn and state.phase is PLAY
    for placed in state.field:
        if (card := placed.card).owner is side and (at_leisure or card.may_answer):
            for index in card.chosen_powers:
                is_used = used and (card, index) in used
                if not is_used and timing.allows(state, card, card.abilities[index]):
                    found.append(do.UsePower(side, card, ability=index))
    if state.is_attentive:
        found += _powers_off_the_board(state, side)
    if found and (state.lasting or state.traps):
        found += against_cards_in_play(state, found)
    return found


def _powers_off_the_board(state: State, side: Side) -> list[Action]:
    army = state.army(side)
    found: list[Action] = []
    cards = army.hand + army.grave + army.removed
    if state.lasting:
        cards += tuple([placed.card for placed in state.lasting if placed.card.owner is side])
    for card in cards:
        if card.works_off_the_board:
            powers = [index for index in card.chosen_powers if card.abilities[index].zone]
            found += [do.UsePower(side, card, ability=index) for index in powers]
    return found


def _in_a_window(state: State, side: Side, window: Window) -> list[Action]:
    if (battle := state.battle) and window.deed.sort is DeedSort.BATTLE:
        fighter = battle.attacker if side is battle.attacker.owner else battle.defender
        lifi = dict.fromkeys(state.army(side).lifi)
        return [*(do.UseLifo(side, face) for face in lifi), do.UseAggression(side, fighter)]
    if side is not state.turn:
        return []
    kept = {*state.army(side).lifi}
    found, faces = _erasures(state, side, kept), state.so_far.faces
    if faces and (_REROLL in kept or _REROLL in faces) and window.deed.sort is DeedSort.THROW:
        found += [do.Reroll(side, face, face) for face in dict.fromkeys(faces)]
    return found


def _erasures(state: State, side: Side, kept: set[Face]) -> list[Action]:
    found: list[Action] = []
    if not kept.isdisjoint(ERASES):
        theirs = {*state.army(side.other).lifi}
        for face, erased in ERASES.items():
            if face in kept and (erased in theirs or state.battle):
                found.append(do.UseLifo(side, face))
    return found


def _turn_candidates(state: State, side: Side) -> list[Action]:
    phase, kept = state.phase, {*state.army(side).lifi}
    if phase is THROW:
        return [do.Throw(side, throwing.sample(state)), *_erasures(state, side, kept)]
    found: list[Action] = [*summoning.options(state, side)] if phase is PLAY else []
    if not state.so_far.moved:
        if dice := state.so_far.dice:
            found += [do.Move(side, card, dice) for card in state.mercenaries(side)]
        elif state.mercenaries(side):
            found.append(do.RollDice(side, (1,) * allowances.dice_due(state)))
    if state.is_attentive and allowances.may_move_again(state):
        roll = do.RollDice(side, (1,) * allowances.dice_due(state))
        found += [] if roll in found else [roll]
    if phase is END:
        found += _erasures(state, side, kept)
        for attacker, defender in fighters.possible_battles(state) if state.is_attentive else ():
            found.append(do.Attack(side, attacker, defender))
    else:
        for face in _STEPS:
            if face in kept:
                found.append(do.UseLifo(side, face))
        found += _erasures(state, side, kept)
        for attacker, defender in fighters.possible_battles(state):
            found.append(do.Attack(side, attacker, defender))
    found.append(do.EndTurn(side))
    return found
