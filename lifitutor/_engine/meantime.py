"""What becomes of a deed when its cards leave play, come back or are silenced meanwhile."""

from lifitutor._engine import standing, zones
from lifitutor._engine.log import Log, name_of
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed
from lifitutor._game.state import State
from lifitutor._game.tasks import A_BATTLE, A_MOVE, Deed
from lifitutor._game.values import replace


def what_is_left(state: State, deed: Deed, log: Log) -> tuple[State, Deed | None]:
    """None if nothing is."""
    house_rules = state.setup.house_rules
    if deed.from_play and deed.card and not _has_stayed(state, deed.card, deed):
        log.cite(
            state,
            assumed("source_gone", f"effect-source-{house_rules.source_gone}", card=deed.card),
        )
        if house_rules.source_gone == "lapses":
            return state, None
    if state.serial != deed.serial and (silenced := _silenced_in_answer(state, deed)):
        log.cite(state, silenced, assumed("bans", "effect-silenced-in-answer", card=deed.card))
        return state, None
    if state.serial == deed.serial or not (returned := _returned(state, deed)):
        return state, deed
    key = f"effect-returned-{house_rules.returned_target}"
    log.cite(state, assumed("returned_target", key, what=name_of(deed), cards=returned))
    if house_rules.returned_target == "hit":
        return state, deed
    if deed.ability is not None:
        subject = None if deed.subject in returned else deed.subject
        return state, replace(deed, subject=subject, missed=returned)
    return (replace(state, battle=None) if deed.sort is A_BATTLE else state), None


def _silenced_in_answer(state: State, deed: Deed) -> Ruling | None:
    card = deed.card
    if not (state.is_attentive and deed.from_play and card and state.has_in_play(card)):
        return None
    return standing.is_silenced(state, card)


def _has_stayed(state: State, card: Card, deed: Deed) -> bool:
    placed = zones.placed_of(state, card)
    return placed is not None and placed.arrival < deed.serial


def _returned(state: State, deed: Deed) -> tuple[Card, ...]:
    mover = deed.card if deed.sort in (A_MOVE, A_BATTLE) else deed.subject
    concerned = (mover, *deed.targets)
    return tuple([p.card for p in state.field if p.arrival > deed.serial and p.card in concerned])
