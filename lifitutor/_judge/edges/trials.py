"""What is tried: a card alone against towers, squares, battles and throws, and two cards together.

Red moves. The table also has spare cards in every zone, so that an effect finds what it needs.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import product

from lifitutor._game.abilities import EVENTS, Scope, Timing
from lifitutor._game.cards import Card, Design
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._game.setup import Setup
from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._game.tasks import DeedSort
from lifitutor._game.values import replace
from lifitutor._judge.disputes.activating import (
    ability_of,
    aim_of,
    is_a_trap,
    is_activated,
    reach_of,
    sides_aimed_at,
)
from lifitutor._judge.disputes.squares import NoRoomError, Squares
from lifitutor._judge.edges.trial import Piece, Trial, Zone, spare, spare_destroyer
from lifitutor._words import ExplainedError
from lifitutor.actions import Action, Activate, Attack, EndTurn, Move, Play, Summon, Throw, UsePower

_REACTING = {Timing.WHEN, Timing.INSTEAD, Timing.ALWAYS}
_STANDING = {*EVENTS, *_REACTING, Timing.EACH_TURN, Timing.EACH_OWN_TURN}
_SPARES_IN: dict[bool, tuple[Zone, ...]] = {
    False: ("field", "hand", "deck", "grave"),
    True: ("hand", "deck", "deck", "grave"),
}
_LONGEST_DETOUR = 3  # pips, to start a move from a plain square


@lru_cache(maxsize=4)
def trials_in(setup: Setup) -> "Trials":
    try:
        return Trials(setup)
    except NoRoomError:
        raise ExplainedError("edge-no-room") from None


class Trials:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._board, self._squares = setup, setup.board, Squares(setup.board)
        self._spares = tuple(self._spare_pieces())
        on_board = (each.card for each in self._spares if each.zone == "field")
        self._fighter = {card.owner: card for card in on_board}
        held = (each.card for each in self._spares if each.zone == "hand")
        self._recruit, self._prophecy = (card for card in held if card.owner is RED)

    def alone(self, design: Design) -> Iterator[Trial]:
        card = design.owned_by(RED)
        if is_activated(card):
            yield from self._uses(card)
        if is_a_trap(card):
            yield from self._layings(card)
            for side in Side:
                yield from self._onto_a_trap(self._fighter[RED], design.owned_by(side))
        for faces in ((Face.DISCARD,), (Face.SWAP, Face.SUMMON)):
            if not (card.is_prophecy and Face.SUMMON in faces):
                yield self._throw([Piece(card, "hand")], faces, card, without="hand")
        if not card.is_prophecy:
            yield from self._on_the_board(card)
        if _stands(card):
            for side in Side:
                yield from self._everyday_moves([self._in_play(design.owned_by(side))])
        if card.may_answer and is_activated(card):
            yield from self._answers(design)

    def together(self, first: Design, second: Design) -> Iterator[Trial]:
        """Red has the `first`, and makes the move."""
        card, theirs = first.owned_by(RED), second.owned_by(BLUE)
        if is_activated(card):
            yield from self._uses_beside(card, second)
        if not card.is_prophecy and is_a_trap(theirs):
            yield from self._onto_a_trap(card, theirs)
        if not (card.is_prophecy or theirs.is_prophecy):
            yield self._battle(card, theirs, self._place(RED))
        if is_a_trap(card) and theirs.annuls and is_activated(theirs):
            for trial in self._onto_a_trap(self._fighter[RED], card):
                yield self._answered(trial, theirs, DeedSort.TRAP)
        if card.annuls and is_activated(card) and theirs.may_answer and is_activated(theirs):
            answered = self._answered(self._trial([], _use(self._prophecy)), theirs)
            yield self._answered(answered, card)
        if _reacts(card) and _reacts(theirs):
            for other in [theirs, *[second.owned_by(RED)] * (first.id < second.id)]:
                yield from self._everyday_moves([self._in_play(card), self._in_play(other, 1)])

    def with_no_card(self) -> Iterator[Trial]:
        return self._everyday_moves([])

    def _uses(self, card: Card) -> Iterator[Trial]:
        trial = self._trial([self._ready(card)], _use(card))
        yield from (trial, replace(trial, pieces=trial.pieces[:1]))
        yield from (replace(trial, turn=BLUE, phase=each) for each in (Phase.THROW, Phase.PLAY))
        if card.is_prophecy and card.stays:
            yield replace(trial, move=Play(RED, card, hidden=True))

    def _uses_beside(self, card: Card, design: Design) -> Iterator[Trial]:
        """With the other card in play, in a grave or a hand, or played in answer."""
        ready = self._ready(card)
        for other in map(design.owned_by, (BLUE, RED)):
            if not other.is_prophecy or other.stays or is_a_trap(other):
                yield self._aimed(ready, self._in_play(other, 1), "picked")
            ability = ability_of(card)
            if ability and ability.sacrifice == 1 and other.owner is RED and not other.is_prophecy:
                paid = replace(_use(card), pay=(other,))
                yield self._trial([ready, self._in_play(other, 1)], paid)
            if reach_of(card) == "grave" and not other.is_prophecy:
                yield self._aimed(ready, Piece(other, "grave"), "grave")
            if Timing.IF_DISCARDED in other.timings or any(a.zone for a in other.abilities):
                yield self._trial([ready, Piece(other, "hand")], _use(card), other)
        if design.may_answer and is_activated(design):
            used = self._trial([ready], _use(card), self._fighter[BLUE])
            yield self._answered(used, design.owned_by(BLUE))

    def _aimed(self, ready: Piece, other: Piece, reach: str) -> Trial:
        card, aim = ready.card, aim_of(ready.card)
        whose = "own" if other.card.owner is card.owner else "enemy"
        reaches = aim and reach_of(card) == reach and whose in sides_aimed_at(aim)
        target = aim.target if aim and reaches else None
        takes_one = target is not None and target.scope is Scope.CHOSEN and target.count == 1
        targets = (other.card,) if takes_one and not other.card.is_prophecy else ()
        move = replace(_use(card, targets), against=other.card if card.annuls else None)
        return self._trial([ready, other], move, other.card)

    def _answers(self, design: Design) -> Iterator[Trial]:
        mine, enemy = self._fighter[RED], self._fighter[BLUE]
        moves = [self._battle(mine, enemy, self._place(RED)), self._summon(self._recruit)]
        moves.append(self._trial([], _use(self._prophecy)))
        yield from (self._answered(each, design.owned_by(BLUE)) for each in moves)
        yield self._answered(self._throw([], (Face.SKIP_TURN,)), design.owned_by(RED))
        for square in self._special_squares():
            for trial in self._onto(mine, square):
                yield self._answered(trial, design.owned_by(BLUE), DeedSort.SQUARE)

    def _layings(self, trap: Card) -> Iterator[Trial]:
        squares = (self._place(BLUE), *self._board.towers[:1], *self._special_squares()[:1])
        for square in squares:
            yield self._trial([Piece(trap, "hand")], Play(RED, trap, square=square))

    def _on_the_board(self, card: Card) -> Iterator[Trial]:
        board, enemy = self._board, self._fighter[BLUE]
        own, theirs = (board.towers_on_route(RED, side)[:1] for side in (RED, BLUE))
        yield from (self._summon(card, square) for square in (None, *own))
        for square in (*own, *theirs, *self._special_squares()):
            yield from self._onto(card, square)
        for tower in theirs:
            yield from self._onto(card, tower, Piece(enemy, "field", tower))
        for square in (self._place(RED), *theirs):
            yield self._battle(card, enemy, square)
            yield self._battle(self._fighter[RED], replace(card, owner=BLUE), square)

    def _everyday_moves(self, pieces: list[Piece]) -> Iterator[Trial]:
        """What a waiting ability may fire on."""
        yield self._throw(pieces, (Face.DRAW, Face.DISCARD, Face.FORWARD))
        yield self._trial(pieces, Summon(RED, self._recruit))
        yield self._trial(pieces, EndTurn(RED))
        destroyer = spare_destroyer().owned_by(RED)
        for victim in (each.card for each in pieces[:1] if each.zone == "field"):
            yield self._trial([*pieces, Piece(destroyer, "hand")], _use(destroyer, (victim,)))

    def _onto_a_trap(self, card: Card, trap: Card) -> list[Trial]:
        for square in (self._place(BLUE, 1), self._place(RED, 1), self._place(BLUE)):
            if trials := list(self._onto(card, square, Piece(trap, "traps", square))):
                return trials
        return []

    def _onto(self, card: Card, square: int, *there: Piece) -> Iterator[Trial]:
        first, *rest = self._setup.dice.numbered
        for pips in range(1, min(first, _LONGEST_DETOUR) + 1):
            with suppress(NoRoomError):
                origin = self._squares.before(RED, square, pips + len(rest))
                if origin not in self._board.towers and not self._board.special_at(origin):
                    move = Move(RED, card, (pips, *[1] * len(rest)))
                    yield self._trial([Piece(card, "field", origin), *there], move)
                    return

    def _battle(self, attacker: Card, defender: Card, square: int) -> Trial:
        pieces = [Piece(each, "field", square) for each in (attacker, defender)]
        return self._trial(pieces, Attack(RED, attacker, defender))

    def _summon(self, card: Card, square: int | None = None) -> Trial:
        return self._trial([Piece(card, "hand")], Summon(RED, card, square))

    def _throw(
        self,
        pieces: list[Piece],
        faces: tuple[Face, ...],
        subject: Card | None = None,
        without: Zone | None = None,
    ) -> Trial:
        trial = self._trial(pieces, Throw(RED, faces), subject)
        kept = (each for each in trial.pieces if each in pieces or each.zone != without)
        return replace(trial, pieces=tuple(kept), phase=Phase.THROW)

    def _answered(self, trial: Trial, card: Card, awaits: DeedSort | None = None) -> Trial:
        pieces = (*trial.pieces, self._ready(card, 1))
        return replace(trial, pieces=pieces, answers=(*trial.answers, _use(card)), awaits=awaits)

    def _trial(self, pieces: list[Piece], move: Action, subject: Card | None = None) -> Trial:
        placed = {each.card for each in pieces}
        spares = (each for each in self._spares if each.card not in placed)
        return Trial((*pieces, *spares), move, subject=subject)

    def _ready(self, card: Card, place: int = 0) -> Piece:
        return Piece(card, "hand") if card.is_prophecy else self._in_play(card, place)

    def _in_play(self, card: Card, place: int = 0) -> Piece:
        if card.is_prophecy and not is_a_trap(card):
            return Piece(card, "lasting", card.chips or None)
        return Piece(card, "traps" if card.is_prophecy else "field", self._place(card.owner, place))

    def _place(self, side: Side, place: int = 0) -> int:
        """The side's first plain square, its second, and so on."""
        taken: list[int] = []
        for _ in range(place + 1):
            taken.append(self._squares.free(side, taken))
        return taken[-1]

    def _special_squares(self) -> list[int]:
        """One of each effect."""
        on_route = (each for each in self._board.special if self._board.is_on_route(RED, each[0]))
        return list({ability: square for square, ability in on_route}.values())

    def _spare_pieces(self) -> Iterator[Piece]:
        """Each is another card, so that a name needs no owner."""
        for is_prophecy, zones in _SPARES_IN.items():
            for number, (side, zone) in enumerate(product(Side, zones), start=1):
                card = spare(number, is_prophecy=is_prophecy).owned_by(side)
                yield Piece(card, zone, self._place(side, 2) if zone == "field" else None)


def _use(card: Card, targets: tuple[Card, ...] = ()) -> Activate:
    return (Play if card.is_prophecy else UsePower)(card.owner, card, targets)


def _stands(card: Card) -> bool:
    """Whether it can be in play, and do something there by itself."""
    return bool(card.timings & _STANDING) and (card.stays or not card.is_prophecy)


def _reacts(card: Card) -> bool:
    return _stands(card) and bool(card.timings & {*_REACTING, Timing.IF_DESTROYED})
