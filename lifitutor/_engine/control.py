"""Changing who controls a card in play. It stays its owner's, for rules 15 and 16."""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from lifitutor._engine import winning, zones
from lifitutor._engine.log import Log
from lifitutor._game.abilities import Ability, Effect
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.marks import Mark
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import GiveBack, Vacate
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword


def claims_on(state: State, card: Card) -> list[Mark]:
    """The marks that say who controls it, in their `side`. The last one prevails."""
    return [
        m for m in state.marks if m.subject == card and m.effect.verb.keyword is Keyword.CONTROL
    ]


def _renamed(value: Any, old: Card, new: Card) -> Any:
    if isinstance(value, Card):
        return new if value == old else value
    if type(value) in (tuple, frozenset):
        return type(value)([_renamed(each, old, new) for each in value])
    if isinstance(value, Struct) and not isinstance(value, Ability | Effect):
        fields = astuple(value)
        return value if (now := _renamed(fields, old, new)) == fields else type(value)(*now)
    return value


def _turned(mark: Mark, card: Card) -> Mark:
    """What a card holds by being in play, it holds for whoever controls it."""
    if mark.source != card or not mark.goes_with_source:
        return mark
    return replace(mark, by=mark.by.other, side=mark.side and mark.side.other)


def hand_over(state: State, card: Card, side: Side) -> State:
    """It is the same card as before to everything that is pending, holds or is remembered."""
    if card.owner is side:
        return state
    new, so_far = card.under(side), state.so_far
    parts = ("field", "traps", "lasting", "battle", "agenda", "later")
    state = replace(
        state,
        marks=_renamed(tuple([_turned(mark, card) for mark in state.marks]), card, new),
        so_far=replace(so_far, powers_used=_renamed(so_far.powers_used, card, new)),
        **{part: _renamed(getattr(state, part), card, new) for part in parts},
    )
    field = [replace(p, marched=False, wins_from=0) if p.card == new else p for p in state.field]
    state = zones.hand_over(replace(state, field=tuple(field)), card, new)
    state = winning.put_by_card(state, new)
    square = state.square_of(new)
    return state.set_off(Vacate(square)) if square in state.setup.board.towers else state


def give_back(state: State, task: GiveBack, log: Log) -> State:
    card = task.card
    claims = claims_on(state, card)
    side = (claims[-1].side if claims else None) or card.home.owner
    if side is card.owner or not state.has_in_play(card):
        return state
    state = hand_over(state, card, side)
    log.cite(state, assumed("control", "holding-given-back", card=card.under(side), side=side))
    winning.tell_shortcut(state, card.under(side), log)
    return state
