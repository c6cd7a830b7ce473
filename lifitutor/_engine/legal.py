"""What can be done now. Candidates are drawn up here, and judged by the checks of `attempt`;
a card or a summon only by those that it has not met in being drawn up."""

from types import NoneType

from lifitutor import actions as do
from lifitutor._engine import allowances, fighters, powers, prophecies, summoning, throwing
from lifitutor._engine.answers import possible_answers
from lifitutor._engine.core import settled
from lifitutor._engine.dispatch import JUDGES
from lifitutor._engine.kept_lifi import ERASES
from lifitutor._game.lifi import BACK, FORWARD, REROLL, Face
from lifitutor._game.phases import END, PLAY, THROW, UPKEEP
from lifitutor._game.sides import RED, Side
from lifitutor._game.state import State
from lifitutor._game.tasks import A_BATTLE, A_THROW, Window
from lifitutor._game.values import replace
from lifitutor.actions import Action

_STEPS = (FORWARD, BACK)
_JUDGES = JUDGES[NoneType] | JUDGES[Window]  # which agree on what both have
# Actions are values, so those that name no card are made once.
_PASSES = {side: do.Pass(side) for side in Side}
_ENDINGS = {side: do.EndTurn(side) for side in Side}
_SPENDINGS = {side: {face: do.UseLifo(side, face) for face in Face} for side in Side}
_REROLLS = {side: {face: do.Reroll(side, face, face) for face in Face} for side in Side}


def legal_actions(state: State, by: Side | None = None) -> list[Action]:
    """The actions that would be neither refused nor burned, for one player or for both."""
    if state.over:
        return []
    agenda = state.agenda
    if agenda and type(window := agenda[0]) is Window:
        if by is None:
            both = legal_actions(state, state.turn) + legal_actions(state, state.turn.other)
            answers = [action for action in both if type(action) is not do.Pass]
            return [*answers, _PASSES[window.by.other]]
        legal = _legal_cards(state, by)
        if by is state.turn or state.battle:
            for action in _in_a_window(state, by, window):
                if _JUDGES[type(action)][0](state, action) is None:
                    legal.append(action)
        legal.append(_PASSES[by])
        return legal
    if agenda and (question := state.question):
        return list(possible_answers(state)) if by is None or by is question.by else []
    if by is None:
        return legal_actions(state, state.turn) + legal_actions(state, state.turn.other)
    if state.phase is UPKEEP:
        state = settled(state)
    legal = _legal_cards(state, by)
    if by is state.turn:
        if state.phase is PLAY:
            legal += summoning.legal_summons(state, by)
        for action in _turn_candidates(state, by):
            if _JUDGES[type(action)][0](state, action) is None:
                legal.append(action)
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
    if side is not state.turn:
        return cards
    summons = summoning.options(state, side) if state.phase is PLAY else []
    return [*cards, *summons, *_turn_candidates(state, side)]


def against_cards_in_play(state: State, actions: list[Action]) -> list[Action]:
    return [
        replace(action, against=placed.card)
        for action in actions
        if isinstance(action, do.Activate) and action.card.annuls
        for placed in state.lasting + state.traps
    ]


def _legal_cards(state: State, side: Side) -> list[Action]:
    """These cards are where they should be, and most are ruled out by the moment alone."""
    legal: list[Action] = []
    annuls: list[Action] = []
    may_aim = state.lasting or state.traps
    own_turn = state.turn is side
    for card in (state.red if side is RED else state.blue).hand:
        if (own_turn or card.may_answer) and card.is_prophecy:
            if play := prophecies.legal_play(state, side, card):
                legal.append(play)
            if may_aim and card.annuls:
                annuls.append(do.Play(side, card))
    at_leisure = own_turn and state.phase is PLAY
    for placed in state.field:
        card = placed.card
        if card.owner is side and card.abilities and (at_leisure or card.may_answer):
            for index in card.chosen_powers:
                if use := powers.legal_use(state, card, index):
                    legal.append(use)
                if may_aim and card.annuls:
                    annuls.append(do.UsePower(side, card, ability=index))
    if state.is_attentive or annuls:
        others = _powers_off_the_board(state, side) if state.is_attentive else []
        for action in others + against_cards_in_play(state, annuls + others):
            if _JUDGES[type(action)][0](state, action) is None:
                legal.append(action)
    return legal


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
    if (battle := state.battle) and window.deed.sort is A_BATTLE:
        fighter = battle.attacker if side is battle.attacker.owner else battle.defender
        lifi = dict.fromkeys(state.army(side).lifi)
        return [*(do.UseLifo(side, face) for face in lifi), do.UseAggression(side, fighter)]
    if side is not state.turn:
        return []
    kept = {*state.army(side).lifi}
    found = [] if kept.isdisjoint(ERASES) else _erasures(state, side, kept)
    if window.deed.sort is A_THROW:
        faces = state.so_far.faces
        if REROLL in kept or REROLL in faces:
            found += map(_REROLLS[side].__getitem__, dict.fromkeys(faces))
    return found


def _erasures(state: State, side: Side, kept: set[Face]) -> list[Action]:
    found: list[Action] = []
    for face in ERASES:
        if face in kept and (state.battle or ERASES[face] in state.army(side.other).lifi):
            found.append(_SPENDINGS[side][face])
    return found


def _turn_candidates(state: State, side: Side) -> list[Action]:
    """But for cards and summons."""
    phase, kept = state.phase, {*state.army(side).lifi}
    if phase is THROW:
        return [do.Throw(side, throwing.sample(state)), *_erasures(state, side, kept)]
    found: list[Action] = []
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
                found.append(_SPENDINGS[side][face])
        found += _erasures(state, side, kept)
        for attacker, defender in fighters.possible_battles(state):
            found.append(do.Attack(side, attacker, defender))
    found.append(_ENDINGS[side])
    return found
