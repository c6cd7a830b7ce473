"""Where a script's squares might lie on a club's board. The engine has the last word."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from lifitutor import actions as do
from lifitutor._game.board import Board
from lifitutor._game.sides import RED, Side
from lifitutor._game.state import State
from lifitutor._learn.recasting.retelling import squares_named
from lifitutor._learn.recasting.template import Template
from lifitutor._scenario.model import PlayedStep

_MOST_TRIED = 8

Layout = dict[int, int]


class Tie(NamedTuple):
    """Two squares of ours that must stay as far apart, along that side's route."""

    side: Side
    one: int
    other: int


def layouts(script: Template, steps: Sequence[PlayedStep], board: Board) -> Iterator[Layout]:
    """Each of the script's squares keeps its role, and each move its length."""
    ours = steps[0].before.setup.board
    named = {square for text in script.prose for square in squares_named(text)}
    ties = {*_moves(steps), *_claims(script, steps[-1].before)}
    ties |= {Tie(RED, *pair) for pair in pairwise(script.note.row)}
    squares = named | {square for tie in ties for square in tie[1:]} | set(_others(steps))
    ties |= {
        Tie(tie.side, tie.one, passed)
        for tie in ties
        for passed in squares.intersection(ours.between(*tie))
    }

    def suits(square: int, there: int) -> bool:
        special, theirs = ours.special_at(square), board.special_at(there)
        if square in script.note.any_special:
            alike = theirs is not None
        else:
            alike = theirs == special or (theirs is None and square not in named)
        grounded = square in ours.towers or square in script.note.ground
        return (
            alike
            and _role(ours, square) == _role(board, there)
            and (not grounded or ours.half_of(square) is board.half_of(there))
        )

    def distance(layout: Layout) -> tuple[int, int, float]:
        at_the_end = sum(board.last_square(side) in layout.values() for side in Side)
        abroad = sum(ours.half_of(a) is not board.half_of(b) for a, b in layout.items())
        shift = sum(abs(a / ours.squares - b / board.squares) for a, b in layout.items())
        return at_the_end, abroad, shift

    groups = []
    while squares:
        anchor = min(squares)
        squares -= _spread(anchor, anchor, ties, ours, ours).keys()
        spreads = (_spread(anchor, there, ties, ours, board) for there in _trodden(board))
        suited = [each for each in spreads if each and all(suits(*p) for p in each.items())]
        groups.append(sorted(suited, key=distance))
    groups.sort(key=len)
    found: list[Layout] = []
    for skipped in range(_MOST_TRIED):
        if (layout := _apart(groups, skipped)) is not None and layout not in found:
            found.append(layout)
            yield layout


def _trodden(board: Board) -> list[int]:
    return sorted({square for side in Side for square in board.route(side)})


def _role(board: Board, square: int) -> tuple[bool, ...]:
    return square in board.towers, *(square == board.first_square(side) for side in Side)


def _spread(anchor: int, there: int, ties: set[Tie], ours: Board, board: Board) -> Layout:
    """Where the squares tied to the anchor fall if it goes there. Empty if they do not fit."""
    layout, waiting = {anchor: there}, [anchor]
    for square in waiting:
        for side, *ends in sorted(tie for tie in ties if square in tie[1:]):
            other = ends[ends[0] == square]
            steps = ours.lead(side, other, square) or 0
            end = board.ahead(side, layout[square], steps)
            if board.lead(side, end, layout[square]) != steps or layout.get(other, end) != end:
                return {}
            if other not in layout:
                layout[other] = end
                waiting.append(other)
    return layout if len(set(layout.values())) == len(layout) else {}


def _apart(groups: list[list[Layout]], skipped: int) -> Layout | None:
    """A place for each group, clear of the others; not the best few, if those have been tried."""
    layout: Layout = {}
    for options in groups:
        free = [each for each in options if set(each.values()).isdisjoint(layout.values())]
        if not free:
            return None
        layout |= free[skipped % len(free)]
    return layout


def _states(step: PlayedStep) -> list[State]:
    return [step.before, *(event.state for event in step.events), step.after]


def _moves(steps: Sequence[PlayedStep]) -> Iterator[Tie]:
    """Those that are made and those that are only tried. A mercenary at rest is on its route."""
    for step in steps:
        for before, after in pairwise(_states(step)):
            for placed in after.field:
                origin = before.square_of(placed.card) or placed.square
                yield Tie(placed.card.owner, origin, placed.square)
        for made in step.attempts:
            move, board = made.action, made.before.setup.board
            if isinstance(move, do.Move) and (start := made.before.square_of(move.card)):
                yield Tie(move.by, start, board.ahead(move.by, start, sum(move.dice)))


def _claims(script: Template, state: State) -> Iterator[Tie]:
    """Where a choice says that a mercenary will be."""
    question = script.written.question
    for choice in question.choices if question else ():
        for side in Side:
            standing = {p.card.id: p.square for p in state.field if p.card.owner is side}
            for card_id, square in choice.claim.side(side).field.items():
                yield Tie(side, standing.get(card_id, square), square)


def _others(steps: Sequence[PlayedStep]) -> Iterator[int]:
    for step in steps:
        yield from (placed.square for placed in step.before.field + step.before.traps)
        yield from filter(None, (getattr(made.action, "square", 0) for made in step.attempts))
