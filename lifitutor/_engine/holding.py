"""Effects that go on holding (protection, blocks, bonuses, limits and bars), and for how long."""

from typing import Literal

from lifitutor._engine import zones
from lifitutor._engine.log import Log, name_of, source_of
from lifitutor._game.abilities import (
    RECURRING,
    THIS_TURN,
    Ability,
    Effect,
    Piece,
    Scope,
    Timing,
    Whose,
    counts_upkeeps,
)
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed, written
from lifitutor._game.grounds import OWN_WORDS, by_assumption
from lifitutor._game.phases import BATTLE, MOVE, PHASE_ORDER, PLAY, THROW, Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import Mark, State
from lifitutor._game.tasks import Deed, DeedSort, Enter, LoseChips
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword, Shape
from lifitutor._words import Message

# For N upkeeps, as long as its card is in play, for this turn, or as that verb usually does.
Span = Literal["upkeeps", "card", "turn", "usual"]
# What each hindrance takes from a turn.
_HINDERS = {
    Keyword.BLOCK: MOVE,
    Keyword.BAR_ATTACKS: BATTLE,
    Keyword.LIMIT_SUMMONS: PLAY,
    Keyword.BAR_SUMMONS: PLAY,
    Keyword.BAR_PROPHECIES: PLAY,
}


def source_name(mark: Mark) -> Card | Message:
    return mark.source or Message("name-an-effect")


def barred(state: State, side: Side, keyword: Keyword) -> Ruling | None:
    """Why this player cannot play prophecies, summon or attack, if a card says so."""
    if (mark := state.bar_on(side, keyword)) is None:
        return None
    told = {"side": side, "source": source_name(mark), "verb": keyword.value}
    if keyword is Keyword.BAR_SUMMONS:
        return written("18c", "effect-barred", **told)
    return assumed("effect_length", "effect-barred", **told)


def lasts_with_card(card: Card, ability: Ability, effect: Effect) -> bool:
    if counts_upkeeps(ability, card.kind):
        return False
    if ability.timing is Timing.ALWAYS:
        return True
    recurring = ability.timing in RECURRING
    return ability.turns > 0 and (not recurring or effect.verb.keyword is Keyword.PROTECT)


def standing_marks(card: Card, ability: Ability) -> list[Mark]:
    """What this ability holds by merely being in play, with nothing chosen."""
    return [
        Mark(effect, card.owner, card, card if _scope(effect) is Scope.THIS else None)
        for effect in ability.effects
        if effect.verb.holds
        and _scope(effect) is not Scope.CHOSEN
        and lasts_with_card(card, ability, effect)
    ]


def _scope(effect: Effect) -> Scope | None:
    return effect.target.scope if effect.target else None


def begin_always(state: State, card: Card) -> State:
    """Starts an arriving mercenary's "always" abilities; one with a choice or a cost fires."""
    for ability in card.abilities_timed(Timing.ALWAYS):
        marks = standing_marks(card, ability)
        if ability.sacrifice or ability.discard or len(marks) < len(ability.effects):
            state = zones.fire(state, card, [ability], state.serial)
        else:
            state = replace(state, marks=(*state.marks, *marks))
    return state


def end_of_next_turn(state: State, side: Side) -> int:
    return state.turn_number + (2 if state.turn is side else 1)


def hold(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    """Puts a holding effect on these cards, or on the opponent for a limit or a bar."""
    ability = _ability_with(deed, effect)
    span = _span(state, deed.card, ability, effect)
    upkeeps = ability.turns if span == "upkeeps" else 0
    subjects: list[Card | None] = [*cards]
    if effect.target is None or (effect.target.scope is Scope.ALL and span != "usual"):
        subjects = [None]
    marks = [
        Mark(
            effect,
            deed.by,
            deed.card,
            subject,
            _until(state, deed, effect, subject, span),
            upkeeps + (span == "upkeeps" and _costs_no_turn_yet(state, deed, effect, subject)),
            this_turn=span == "turn",
        )
        for subject in subjects
    ]
    state = replace(state, marks=(*state.marks, *marks))
    _tell(state, deed, effect, tuple(cards), span, log)
    source = source_of(deed)
    if counted := max((mark.upkeeps for mark in marks), default=upkeeps):
        told = {"source": source, "side": deed.by, "count": counted}
        log.cite(state, assumed("effect_length", "effect-counts-upkeeps", **told))
        if counted > upkeeps:
            log.cite(state, assumed("effect_length", "effect-whole-turns", source=source))
    elif span == "card" and any(_costs_no_turn_yet(state, deed, effect, s) for s in subjects):
        return _spare_a_chip(state, deed, log)
    return state


def _costs_no_turn_yet(state: State, deed: Deed, effect: Effect, subject: Card | None) -> bool:
    """Whether its player's next upkeep comes before this hindrance has cost its victim anything.
    That upkeep must not count, or a block "for a turn" would lose nobody a move."""
    if effect.verb.keyword not in _HINDERS or state.setup.as_in_1_0:
        return False
    own = effect.target is not None and effect.target.whose is Whose.OWN
    victim = subject.owner if subject else deed.by if own else deed.by.other
    upkeep_due = state.phase is THROW or LoseChips() in state.agenda
    if state.turn is deed.by and upkeep_due:
        return True
    if state.turn is not victim:
        return state.turn is not deed.by
    return _is_past(state, _HINDERS[effect.verb.keyword])


def _is_past(state: State, phase: Phase) -> bool:
    if state.phase is not phase:
        return PHASE_ORDER[state.phase] > PHASE_ORDER[phase]
    made = any(type(task) is Enter for task in state.agenda)
    return made and not any(d.sort in (DeedSort.MOVE, DeedSort.BATTLE) for d in state.announced)


def _spare_a_chip(state: State, deed: Deed, log: Log) -> State:
    placed = deed.card and zones.placed_of(state, deed.card)
    if not placed or not placed.chips or placed.free_upkeep:
        return state
    lasting = [replace(p, free_upkeep=True) if p is placed else p for p in state.lasting]
    state = replace(state, lasting=tuple(lasting))
    log.cite(state, assumed("effect_length", "effect-whole-turns", source=deed.card))
    return state


def _span(state: State, card: Card | None, ability: Ability, effect: Effect) -> Span:
    if card and counts_upkeeps(ability, card.kind):
        return "upkeeps"
    if card and lasts_with_card(card, ability, effect) and zones.placed_of(state, card):
        return "card"
    return "turn" if ability.timing is THIS_TURN else "usual"


def count_upkeep(state: State, log: Log) -> State:
    """One upkeep fewer for the active player's effects that hold "for N turns"."""
    counted = [mark for mark in state.marks if mark.upkeeps and mark.by is state.turn]
    if not counted:
        return state
    ended = [mark for mark in counted if mark.upkeeps == 1]
    marks = [
        replace(mark, upkeeps=mark.upkeeps - 1) if mark in counted else mark
        for mark in state.marks
        if mark not in ended
    ]
    state = replace(state, marks=tuple(marks))
    for source in dict.fromkeys(mark.source for mark in counted if mark not in ended):
        log.note(state, by_assumption("effect_length"), "effect-upkeep-counted", source=source)
    for source in dict.fromkeys(mark.source for mark in ended):
        log.cite(state, assumed("effect_length", "effect-upkeeps-over", source=source))
    return state


def _ability_with(deed: Deed, effect: Effect) -> Ability:
    """A played prophecy's abilities are joined in its deed, but each keeps its own conditions."""
    assert deed.ability is not None
    printed = deed.card.abilities if deed.card else ()
    if deed.ability in printed:
        return deed.ability
    return next((ability for ability in printed if effect in ability.effects), deed.ability)


def _until(
    state: State, deed: Deed, effect: Effect, subject: Card | None, span: Span
) -> int | None:
    if span in ("card", "upkeeps"):
        return None
    if span == "usual" and effect.verb.keyword is Keyword.BLOCK and subject is not None:
        return end_of_next_turn(state, subject.owner)
    if span == "usual" and effect.target is None and state.turn is deed.by:
        return state.turn_number + 1
    return state.turn_number


def _tell(
    state: State, deed: Deed, effect: Effect, cards: tuple[Card, ...], span: Span, log: Log
) -> None:
    told = {"source": source_of(deed), "cards": cards, "count": effect.amount, "span": span}
    if effect.target is None:
        if effect.verb.shape is Shape.BARRED:
            side, verb = deed.by.other, effect.verb.value
            log.note(state, OWN_WORDS, "effect-bar", side=side, verb=verb, **told)
        else:
            log.cite(state, written("18c", "effect-limit_summons", side=deed.by.other, **told))
        if span == "usual":
            log.cite(state, assumed("effect_length", "effect-limit-length", side=deed.by.other))
    elif effect.target.piece is not Piece.MERCENARY:
        if cards:
            log.cite(state, written("34a", "effect-protect", **told))
        else:
            log.note(state, OWN_WORDS, "effect-holds-for-later-cards", **told)
    elif not cards:
        log.note(state, OWN_WORDS, "effect-holds-for-later", **told)
    elif effect.verb.keyword is Keyword.PROTECT:
        log.cite(state, written("14c", "effect-protect", **told))
        for answered in state.announced:
            if answered.serial == deed.against and not _may_destroy(answered):
                log.cite(state, written("14d", "effect-no-annul", what=name_of(answered), **told))
    elif effect.verb.keyword is Keyword.BLOCK:
        log.note(state, OWN_WORDS, "effect-block", **told)
        stops = state.setup.house_rules.block_stops
        log.cite(state, assumed("blocking", "effect-block-stops", stops=stops, **told))
        tell_protection_is_no_help(state, cards, log)
    else:
        log.note(state, OWN_WORDS, f"effect-{effect.verb}", **told)
        if span == "usual":
            log.cite(state, assumed("effect_length", "effect-bonus-length"))


def _may_destroy(deed: Deed) -> bool:
    """A destruction or a battle says for itself what the protection does to it."""
    return deed.sort is DeedSort.BATTLE or bool(deed.ability and deed.ability.says(Keyword.DESTROY))


def tell_protection_is_no_help(state: State, cards: tuple[Card, ...], log: Log) -> None:
    for card in cards:
        if state.mark_on(card, Keyword.PROTECT):
            log.cite(state, assumed("protection", "effect-protection-no-help", card=card))
