"""What the effects that go on holding, or are still to come, are worth to the bot.

Whatever tells at once is found by trying the move. These are rough prices, in the unit of
`appraisal`, for each turn of the rest.
"""

from lifitutor._engine import stats, traits
from lifitutor._engine.stats import BONUSES
from lifitutor._game.abilities import Whose, nested
from lifitutor._game.cards import Card
from lifitutor._game.marks import Mark
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Waiting
from lifitutor._game.terms import Ban, Change, Knack, Occasion, Span, Stat
from lifitutor._game.verbs import Keyword

TURN = 6.0

_HORIZON = 3  # turns of each player
_LATER = 2.5
_OF_TURNS = (Occasion.TURN_STARTS, Occasion.TURN_ENDS)
_USUAL = {
    Stat.MOVE: 7,
    Stat.DICE: 2,
    Stat.BATTLES: 1,
    Stat.MOVES: 1,
    Stat.LIFI: 4,
    Stat.HAND_LIMIT: 4,
    Stat.SUMMONS: 2,
    Stat.PROPHECIES: 2,
}
_POINT = {
    Stat.ATTACK: 0.35,
    Stat.DEFENCE: 0.3,
    Stat.MOVE: 0.5,
    Stat.DICE: 1.75,
    Stat.REACH: 0.3,
    Stat.BATTLES: 0.6,
    Stat.MOVES: 3.5,
    Stat.LIFI: 0.8,
    Stat.HAND_LIMIT: 0.3,
    Stat.SUMMONS: 0.6,
    Stat.PROPHECIES: 0.7,
}
_MOST_POINTS = 6
_BANS = {Ban.MOVE: 3.5, Ban.THROW: 3.2, Ban.ATTACK: 1.2, Ban.PLAY: 1.4, Ban.SUMMON: 1.2}
_BARS = {
    Keyword.BAR_ATTACKS: Ban.ATTACK,
    Keyword.BAR_PROPHECIES: Ban.PLAY,
    Keyword.BAR_SUMMONS: Ban.SUMMON,
}
_OTHER_BAN = 0.7
_KNACK = 0.5
_BURDENS = (Knack.LOSES_TIES, Knack.MUST_ATTACK)
_ONE_OF_MANY = 0.4  # only one mercenary moves in a turn


def lasting_worth(state: State, side: Side) -> float:
    total = sum(_later(each) for each in state.later if each.deed.by is side)
    asleep = [m for m in state.marks if m.term and m.term.span in (Span.NEXT_TURN, Span.BATTLE)]
    own = state.mercenaries(side)
    for mark in (*state.in_force, *(m for m in asleep if m.term and not _is_up(state, m))):
        if mark.binds(side):
            total += _worth(state, mark, side, None)
        elif mark.effect.target:
            covered = [card for card in own if mark.covers(card)]
            total += sum(_worth(state, mark, side, c) * _weight(state, mark, c) for c in covered)
    return total


def _weight(state: State, mark: Mark, card: Card) -> float:
    """Defence tells on a guard, and all else on a strong mercenary that is well on its way."""
    way = traits.progress(state, card) / len(state.setup.board.route(card.owner))
    if mark.effect.stat is Stat.DEFENCE or mark.effect.verb.keyword is Keyword.GIVE_DEFENCE:
        return 0.8 if way else 1.4
    return 0.5 + 1.5 * way + min(card.attack, _MOST_POINTS) / 20


def is_sure_to_come(waiting: Waiting) -> bool:
    trigger = waiting.deed.ability and waiting.deed.ability.trigger
    return bool(trigger and trigger.occasion in _OF_TURNS)


def _is_up(state: State, mark: Mark) -> bool:
    return bool(mark.term and mark.term.span is Span.BATTLE and state.battle)


def _later(waiting: Waiting) -> float:
    """Nothing, if it looks like the price of what came first."""
    aims = [each.target for each in nested(waiting.deed.effects) if each.verb.harm]
    return _LATER * all(aim is None or aim.whose is Whose.ENEMY for aim in aims)


def _worth(state: State, mark: Mark, side: Side, card: Card | None) -> float:
    """To the player who bears it, or whose card does."""
    effect, keyword = mark.effect, mark.effect.verb.keyword
    own_turns, their_turns = _turns(state, mark, side), _turns(state, mark, side.other)
    if keyword is Keyword.PROTECT or (effect.ban and effect.ban.is_a_shield):
        return _OTHER_BAN * their_turns
    if ban := effect.ban or (keyword and _BARS.get(keyword)):
        return -_BANS.get(ban, _OTHER_BAN) * own_turns * (_ONE_OF_MANY if card else 1)
    if effect.knack:
        return _KNACK * own_turns * (-1 if effect.knack in _BURDENS else 1)
    if (stat := BONUSES.get(keyword) if keyword else effect.stat) is None:
        return 0.0
    worth = _POINT[stat] * _points(mark, stat, card)
    if stat is Stat.DEFENCE:
        return worth * their_turns
    if stat is Stat.MOVES:  # the only number that can count in this turn unforeseen
        own_turns += state.turn is side and state.so_far.moves < 2
    return worth * own_turns * (_ONE_OF_MANY if card and stat is not Stat.ATTACK else 1)


def _points(mark: Mark, stat: Stat, card: Card | None) -> int:
    usual, effect = _USUAL.get(stat, 0), mark.effect
    if card and stat in (Stat.ATTACK, Stat.DEFENCE):
        usual = card.attack if stat is Stat.ATTACK else card.defence
    if not isinstance(effect.amount, int):
        return 1 if effect.change in (None, Change.ADD) and effect.amount.times > 0 else -1
    return min(max(stats.changed(usual, effect), 0) - usual, _MOST_POINTS)


def _turns(state: State, mark: Mark, side: Side) -> int:
    """Of that player, for which it will hold. Its own player's present turn is foreseen."""
    now = int(state.turn is side and mark.by is not side)
    if mark.until is not None:
        return now + (mark.until - state.turn_number + (state.turn is not side)) // 2
    if mark.upkeeps:
        return min(mark.upkeeps - (mark.by is side), _HORIZON)
    if (term := mark.term) is None or term.span is Span.FOR_GOOD:
        chips = [p.chips for p in state.lasting if p.card == mark.source and p.chips and not term]
        return min([*chips, _HORIZON])
    if term.span in (Span.BATTLE, Span.MOVE):
        return int(state.turn is not side)
    if term.span is Span.NEXT_TURN:
        return int(term.side is side if term.side else state.turn is not side)
    return min(term.turns - (term.span is Span.TO_START and term.side is side), _HORIZON)
