"""Finds as much of a casting as the engine confirms."""

from collections.abc import Callable, Sequence
from typing import Any

from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._learn.recasting.casting import OURS, Casting
from lifitutor._learn.recasting.layouts import layouts
from lifitutor._learn.recasting.stand_ins import parts_in, stand_ins
from lifitutor._learn.recasting.stock import Stock
from lifitutor._learn.recasting.template import Template
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.positions import position_of
from lifitutor._words import ExplainedError

Play = Callable[[Casting], Sequence[PlayedStep] | None]  # None for one that plainly will not do
Check = Callable[[Casting], bool]

# A level's own check plays every line of it, so only so many are made for one card at a time.
_MOST_CHECKS = 10


def best_casting(script: Template, stock: Stock, play: Play, holds: Check | None = None) -> Casting:
    """Every step that `play` gives must go as with ours: the same verdicts, the same events on the
    same grounds, and the same table after. A level also says what else it `holds` to."""
    if not stock.cards and not stock.board:
        return OURS
    steps = play(OURS) or ()
    rulings, tables = list(map(_rulings, steps)), [position_of(step.after) for step in steps]

    def goes_alike(casting: Casting) -> bool:
        try:
            again = play(casting) or ()
        except ExplainedError:
            return False
        return list(map(_rulings, again)) == rulings and all(
            _tidy(position_of(step.after)) == _tidy(casting.renamed(table))
            for step, table in zip(again, tables, strict=True)
        )

    on_board = OURS
    for layout in layouts(script, steps, stock.board) if stock.board else ():
        casting = Casting((), stock.board, tuple(sorted(layout.items())))
        if goes_alike(casting) and (holds is None or holds(casting)):
            on_board = casting
            break
    hoped = _with_cards(script, stock, on_board, goes_alike)
    if holds is None or hoped == on_board or holds(hoped):
        return hoped
    checks = iter(range(_MOST_CHECKS))

    def passes(casting: Casting) -> bool:
        return goes_alike(casting) and next(checks, None) is not None and holds(casting)

    return _with_cards(script, stock, on_board, passes)


def _with_cards(script: Template, stock: Stock, casting: Casting, passes: Check) -> Casting:
    for part in parts_in(script):
        tried = stand_ins(script, part, stock, casting)
        castings = (casting.with_card(part.card.id, card) for card in tried)
        casting = next(filter(passes, castings), casting)
    return replace(casting, cards=tuple(sorted(casting.cards, key=lambda pair: pair[0])))


def _rulings(step: PlayedStep) -> list[object]:
    return [
        (
            made.verdict,
            [(e.key, e.basis, e.ground.clause, e.ground.rule, e.ground.about) for e in made.events],
        )
        for made in step.attempts
        if made.events or made.scripted
    ]


def _tidy(table: dict[str, Any]) -> dict[str, Any]:
    """A position lists who is spent in the order of their ids."""
    return table | {side: table[side] | {"spent": set(table[side]["spent"])} for side in Side}
