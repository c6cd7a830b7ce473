"""How long an effect holds, from its words or else from what its verb usually does."""

from typing import Literal

from lifitutor._engine import queries, zones
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import (
    RECURRING,
    THIS_TURN,
    Ability,
    Duration,
    Effect,
    Timing,
    Whose,
    counts_upkeeps,
)
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.marks import Mark, Term
from lifitutor._game.phases import BATTLE, MOVE, PHASE_ORDER, PLAY, THROW, Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort, Enter, LoseChips
from lifitutor._game.terms import Ban, Player, Span, Stat
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword

# For N upkeeps, as long as its card is in play, for this turn, to some other moment that the card
# names, or as that verb usually does.
Length = Literal["upkeeps", "card", "turn", "term", "usual"]
BARS = {
    Keyword.BAR_ATTACKS: BATTLE,
    Keyword.LIMIT_SUMMONS: PLAY,
    Keyword.BAR_SUMMONS: PLAY,
    Keyword.BAR_PROPHECIES: PLAY,
}
# What each hindrance takes from a turn.
_HINDERS: dict[tuple[Keyword | None, Ban | None, Stat | None], Phase] = {
    **{(key, None, None): phase for key, phase in {**BARS, Keyword.BLOCK: MOVE}.items()},
    **{(None, ban, None): THROW for ban in (Ban.THROW, Ban.DRAW)},
    **{(None, ban, None): PLAY for ban in (Ban.SUMMON, Ban.PLAY, Ban.REVIVE, Ban.USE_POWER)},
    **{(None, ban, None): MOVE for ban in (Ban.MOVE, Ban.ENTER_TOWER)},
    **{(None, ban, None): BATTLE for ban in (Ban.ATTACK, Ban.USE_AGGRESSION, Ban.USE_LIFI)},
    (None, None, Stat.LIFI): THROW,
    **{(None, None, stat): PLAY for stat in (Stat.SUMMONS, Stat.PROPHECIES)},
    **{(None, None, stat): MOVE for stat in (Stat.MOVE, Stat.DICE, Stat.MOVES)},
    **{(None, None, stat): BATTLE for stat in (Stat.BATTLES, Stat.REACH)},
}
_REPEATING = RECURRING | {Timing.WHEN, Timing.INSTEAD}
_PHASES = {Span.MOVE: MOVE, Span.BATTLE: BATTLE}


def _hindered(effect: Effect) -> Phase | None:
    return _HINDERS.get((effect.verb.keyword, effect.ban, effect.stat))


def lasts_with_card(card: Card, ability: Ability, effect: Effect) -> bool:
    if effect.lasts:
        return effect.lasts.span is Span.IN_PLAY
    if counts_upkeeps(ability, card.kind):
        return False
    if ability.timing is Timing.ALWAYS:
        return True
    if ability.timing is Timing.PLAIN and ability.says(Keyword.ATTACH):
        return True
    repeats = ability.timing in _REPEATING
    return ability.turns > 0 and (not repeats or effect.verb.keyword is Keyword.PROTECT)


def end_of_next_turn(state: State, side: Side) -> int:
    return state.turn_number + (2 if state.turn is side else 1)


def length_of(state: State, deed: Deed, effect: Effect) -> Length:
    card, ability = deed.card, deed.part
    if lasts := effect.lasts:
        if lasts.span is Span.TURN:
            return "turn"
        if lasts.span is Span.TURNS and lasts.whose is Player.BOTH:
            return "upkeeps"
        # A sprung trap and a square are never in play, so it is the victim that is meant.
        in_play = lasts.span is Span.IN_PLAY and deed.sort not in (DeedSort.TRAP, DeedSort.SQUARE)
        return "card" if in_play else "term"
    if card and counts_upkeeps(ability, card.kind):
        return "upkeeps"
    if card and lasts_with_card(card, ability, effect) and zones.placed_of(state, card):
        return "card"
    return "turn" if ability.timing is THIS_TURN else "usual"


def tell_count(state: State, deed: Deed, marks: list[Mark], length: Length, log: Log) -> State:
    source = source_of(deed)
    if counted := max(mark.upkeeps for mark in marks):
        told = {"source": source, "side": deed.by, "count": counted}
        log.cite(state, assumed("effect_length", "effect-counts-upkeeps", **told))
        if counted > _turns(deed, marks[0].effect):
            log.cite(state, assumed("effect_length", "effect-whole-turns", source=source))
    elif length == "card" and any(_costs_no_turn_yet(state, mark) for mark in marks):
        return _spare_a_chip(state, deed, log)
    return state


def _turns(deed: Deed, effect: Effect) -> int:
    return effect.lasts.count if effect.lasts else deed.part.turns


def timed(state: State, deed: Deed, mark: Mark, length: Length) -> Mark:
    """With its end."""
    lasts = mark.effect.lasts
    if length == "card":
        return mark
    if length == "upkeeps":
        return replace(mark, upkeeps=_turns(deed, mark.effect) + _costs_no_turn_yet(state, mark))
    if length == "turn":
        return replace(mark, until=state.turn_number, this_turn=True)
    if lasts and _takes_away(mark.effect, lasts.span) and (victim := _victim(mark)):
        if state.turn is victim and not _is_past(state, _PHASES[lasts.span]):
            return replace(mark, until=state.turn_number, this_turn=True)
        return replace(mark, term=Term(Span.NEXT_TURN, victim))
    if lasts:
        return replace(mark, term=_term(state, deed, mark, lasts))
    return replace(mark, until=_usual_end(state, mark))


def _takes_away(effect: Effect, span: Span) -> bool:
    """A move or a battle that is forbidden never comes, so it is its turn that has to be meant."""
    if effect.verb.keyword in (Keyword.BLOCK, Keyword.BAR_ATTACKS):
        return span in _PHASES
    return (effect.ban, span) in ((Ban.MOVE, Span.MOVE), (Ban.ATTACK, Span.BATTLE))


def _term(state: State, deed: Deed, mark: Mark, lasts: Duration) -> Term:
    span = {Span.IN_PLAY: Span.FOR_GOOD, Span.TURNS: Span.TO_END}.get(lasts.span, lasts.span)
    if lasts.whose is Player.BOTH:
        # "In its next turn" can only be the turn of whoever bears it.
        return Term(span, _victim(mark) if span is Span.NEXT_TURN else None, lasts.count)
    if lasts.whose is Player.OWNER and mark.subject:
        return Term(span, mark.subject.owner, lasts.count)
    return Term(span, queries.sides(state, deed, lasts.whose)[0], lasts.count)


def _victim(mark: Mark) -> Side | None:
    if mark.subject:
        return mark.subject.owner
    if (target := mark.effect.target) is None:
        return mark.side or mark.by.other
    return {Whose.OWN: mark.by, Whose.ENEMY: mark.by.other}.get(target.whose)


def _usual_end(state: State, mark: Mark) -> int:
    effect = mark.effect
    if effect.verb.keyword is Keyword.BLOCK and mark.subject is not None:
        return end_of_next_turn(state, mark.subject.owner)
    if effect.stat is Stat.LIFI and _victim(mark) is state.turn and state.so_far.thrown:
        return end_of_next_turn(state, state.turn)
    hinders = effect.target is None or _hindered(effect)
    if hinders and state.turn is mark.by and _victim(mark) is mark.by.other:
        return state.turn_number + 1
    return state.turn_number


def _costs_no_turn_yet(state: State, mark: Mark) -> bool:
    """Whether its player's next upkeep comes before this hindrance has cost its victim anything.
    That upkeep must not count, or a block "for a turn" would lose nobody a move."""
    if (phase := _hindered(mark.effect)) is None or state.setup.as_in_1_0:
        return False
    victim = _victim(mark) or mark.by.other
    upkeep_due = state.phase is THROW or LoseChips() in state.agenda
    if state.turn is mark.by and upkeep_due:
        return True
    if state.turn is not victim:
        return state.turn is not mark.by
    return _is_past(state, phase)


def _is_past(state: State, phase: Phase) -> bool:
    if state.phase is not phase:
        return PHASE_ORDER[state.phase] > PHASE_ORDER[phase]
    if phase is THROW:
        return state.so_far.thrown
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
