"""How good a position looks to the bot. The unit is about one point of attack or defence."""

from functools import cache

from lifitutor._engine import control
from lifitutor._engine.paths import is_blocked
from lifitutor._engine.winning import is_a_race, is_turncoat, towers_to_take
from lifitutor._game.abilities import Kind, Suit, Timing, nested
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._game.state import Placed, State
from lifitutor._game.tasks import AskToss
from lifitutor._game.terms import Span
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor._play import prospects
from lifitutor._play.sight import is_face_down

WIN = 1000.0

_KEPT_IN_HAND = 0.6  # of a mercenary's worth on the board
_RUN = 16.0  # for the leading mercenary, once it has crossed the whole board
_NEXT_IN_LINE = 0.5  # each further runner or guard counts this much of the one before
_GUARD = 9.0
_CALM = 0.4  # the share of a guard's worth that is left with no enemy in sight
_TOWER = 0.8
_OPEN_GATE = 25.0
_SIEGE = 12.0  # for each enemy tower held, where those win the game
_ARRIVAL = 70.0  # more than a runner at the open gate, or it would wait there
_FALLEN = 40.0  # for all those that it takes to win
_HUNT = 2.0  # for each mercenary that stands with an enemy, where the fallen win the game
_LIFO = {Face.FORWARD: 0.9, Face.BACK: 0.9, Face.ATTACK: 0.6, Face.DEFENCE: 0.6}
_OTHER_LIFO = 0.3
_FORWARD_SAVED = 3  # for the last dash; any more are better spent
_BLANK_PROPHECY = 2.0
_WITH_STRINGS = 0.6  # a card with conditions is worth less than its best verb
_CHIP = 1.2
_IN_DECK = 0.05
_ON_TOP = 0.3  # of what the next card to be drawn is worth
_OVER_THE_LIMIT = 0.7  # of a card that may have to be discarded


def advantage(state: State, side: Side) -> float:
    if state.over:
        return 0.0 if state.winner is None else WIN if state.winner is side else -WIN
    if state.marks and any(placed.card.taken for placed in state.field):
        state = _with_loans_returned(state)
    # Guards matter as the enemy comes near. The enemy's count in full, or nobody would set out.
    alarm = max((_way(state, p) for p in state.field if p.card.owner is not side), default=0.0)
    return _standing(state, side, alarm**2) - _standing(state, side.other, 1.0)


@cache
def worth_in_hand(card: Card) -> float:
    if card.kind is not Kind.PROPHECY:
        return _KEPT_IN_HAND * _worth(card)
    if not card.abilities:
        return _BLANK_PROPHECY
    if card.looks_around:
        effects = [effect for ability in card.abilities for effect in nested(ability.effects)]
        return _WITH_STRINGS * max((effect.verb.worth for effect in effects), default=0.0)
    return card.abilities[0].effects[0].verb.worth


@cache
def _worth(card: Card) -> float:
    if is_face_down(card):
        return 5.0
    return 2 + (card.attack + card.defence + card.aggression) / 2 + len(card.abilities) / 2


def _standing(state: State, side: Side, alarm: float) -> float:
    army, board = state.army(side), state.setup.board
    own = [placed for placed in state.field if placed.card.owner is side]
    total = sum(map(worth_in_hand, army.hand))
    total += sum(_LIFO.get(face, _OTHER_LIFO) for face in army.lifi)
    total -= _LIFO[Face.FORWARD] * max(0, army.lifi.count(Face.FORWARD) - _FORWARD_SAVED)
    total += sum(_worth(placed.card) for placed in own)
    total += _TOWER * len({placed.square for placed in own}.intersection(board.towers))
    total += sum(worth_in_hand(p.card) + 0.5 for p in state.traps if p.card.owner is side)
    total += sum(_lasting(state, p) for p in state.lasting if p.card.owner is side)
    total += prospects.TURN * (army.extra_turns - army.turns_lost)
    if state.is_attentive:
        total += prospects.lasting_worth(state, side) + _piles(state, side)
    total -= 0.7 * sum(placed.card in army.spent for placed in own)
    for mark in state.marks:
        if mark.by is side and mark.effect.verb.keyword is Keyword.LIMIT_SUMMONS:
            total += 0.7 * sum(c.kind is not Kind.PROPHECY for c in state.army(side.other).hand)
    runners = [placed for placed in own if not is_turncoat(state, placed)]
    towers, victory = towers_to_take(state, side), state.setup.game.victory
    total += sum(_siege(state, runners, tower) for tower in towers)
    if victory and victory.fallen:
        total += _FALLEN * state.army(side.other).fallen / victory.fallen
        total += _HUNT * sum(_nearness(state, placed) for placed in own)
    if not is_a_race(state) and (towers or victory):
        return total
    total += _tapering([_run(state, placed) for placed in runners]) + _ARRIVAL * army.arrived

    home, goal = board.last_square(side.other), board.last_square(side)
    guards = [_GUARD * (0.6 + p.card.defence / 10) for p in own if p.square == home]
    total += _tapering(guards) * max(alarm, _CALM)
    if any(p.square == goal for p in runners) and not state.enemies_on(goal, side):
        total += _OPEN_GATE
    return total


def _with_loans_returned(state: State) -> State:
    """A mercenary that is taken only for a while counts for what is done with it meanwhile."""
    field = list(state.field)
    for index, placed in enumerate(field):
        for claim in control.claims_on(state, placed.card)[-1:]:
            if not (claim.goes_with_source or (claim.term and claim.term.span is Span.FOR_GOOD)):
                field[index] = replace(placed, card=placed.card.under(placed.card.owner.other))
    return replace(state, field=tuple(field))


def _lasting(state: State, placed: Placed) -> float:
    """Where marks are valued, a card that does nothing else is not counted twice."""
    only_holds = placed.card.timings <= {Timing.PLAIN, Timing.ALWAYS, Timing.ONLY_WHEN}
    return _CHIP if state.is_attentive and only_holds else _CHIP * (placed.chips or 3)


def _piles(state: State, side: Side) -> float:
    """What only the cards that search, reorder or change the throw make a difference to."""
    army, asked = state.army(side), state.question
    total = _IN_DECK * len(army.deck) - prospects.TURN * army.turns_to_skip
    total -= prospects.TURN / 2 * (isinstance(asked, AskToss) and asked.by is side)
    for suit in Suit:
        total += _ON_TOP * sum(map(worth_in_hand, of_suit(army.deck, suit)[:1]))
        held = sorted(map(worth_in_hand, of_suit(army.hand, suit)), reverse=True)
        total -= _OVER_THE_LIMIT * sum(held[state.setup.game.hand_limit :])
    return total


def _siege(state: State, own: list[Placed], tower: int) -> float:
    """A mercenary that has passed the tower is no help in taking it."""
    if any(placed.square == tower for placed in own):
        return _SIEGE
    board = state.setup.board
    coming = [
        _way(state, placed)
        for placed in own
        if (board.lead(placed.card.owner, tower, placed.square) or 0) > 0
    ]
    return _SIEGE / 2 * max(coming, default=0.0)


def _nearness(state: State, placed: Placed) -> float:
    """To the nearest enemy that is not yet behind it."""
    board, side = state.setup.board, placed.card.owner
    squares = [p.square for p in state.field if p.card.owner is not side]
    leads = [board.lead(side, square, placed.square) for square in squares]
    ahead = [lead for lead in leads if lead is not None and lead >= 0]
    return 1 - min(ahead) / len(board.route(side)) if ahead else 0.0


def _way(state: State, placed: Placed) -> float:
    """How much of its route this mercenary has behind it."""
    board, side = state.setup.board, placed.card.owner
    return board.progress(side, placed.square) / (len(board.route(side)) - 1)


def _run(state: State, placed: Placed) -> float:
    """The guards have to be beaten, so the same ground is worth more under a stronger runner."""
    way = _way(state, placed)
    value = _RUN * way * (1 + way) / 2 * (0.5 + placed.card.attack / 8)
    return value * 0.6 if state.marks and is_blocked(state, placed.card) else value


def _tapering(values: list[float]) -> float:
    ranked = sorted(values, reverse=True)
    return sum(value * _NEXT_IN_LINE**rank for rank, value in enumerate(ranked))
