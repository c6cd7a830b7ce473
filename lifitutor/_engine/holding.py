"""Effects that go on holding: whom each one covers, and for how long."""

from typing import Literal

from lifitutor._engine import holding_words, in_force, queries, zones
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import (
    RECURRING,
    THIS_TURN,
    Ability,
    Amount,
    Condition,
    Duration,
    Effect,
    Scope,
    Target,
    Timing,
    Whose,
    counts_upkeeps,
    parts_of,
)
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.marks import Mark, Term
from lifitutor._game.phases import BATTLE, MOVE, PHASE_ORDER, PLAY, THROW, Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort, Enter, LoseChips
from lifitutor._game.terms import Ban, Measure, Player, Span, Stat, Zone
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword

# For N upkeeps, as long as its card is in play, for this turn, to some other moment that the card
# names, or as that verb usually does.
Length = Literal["upkeeps", "card", "turn", "term", "usual"]
_BARS = {
    Keyword.BAR_ATTACKS: BATTLE,
    Keyword.LIMIT_SUMMONS: PLAY,
    Keyword.BAR_SUMMONS: PLAY,
    Keyword.BAR_PROPHECIES: PLAY,
}
# What each hindrance takes from a turn.
_HINDERS: dict[tuple[Keyword | None, Ban | None, Stat | None], Phase] = {
    **{(key, None, None): phase for key, phase in {**_BARS, Keyword.BLOCK: MOVE}.items()},
    **{(None, ban, None): THROW for ban in (Ban.THROW, Ban.DRAW)},
    **{(None, ban, None): PLAY for ban in (Ban.SUMMON, Ban.PLAY, Ban.REVIVE, Ban.USE_POWER)},
    **{(None, ban, None): MOVE for ban in (Ban.MOVE, Ban.ENTER_TOWER)},
    **{(None, ban, None): BATTLE for ban in (Ban.ATTACK, Ban.USE_AGGRESSION, Ban.USE_LIFI)},
    (None, None, Stat.LIFI): THROW,
    **{(None, None, stat): PLAY for stat in (Stat.SUMMONS, Stat.PROPHECIES)},
    **{(None, None, stat): MOVE for stat in (Stat.MOVE, Stat.DICE, Stat.MOVES)},
    **{(None, None, stat): BATTLE for stat in (Stat.BATTLES, Stat.REACH)},
}
_DONE_TO = (Keyword.BLOCK, Keyword.PROTECT)  # those who fit a description at that moment
_REPEATING = RECURRING | {Timing.WHEN, Timing.INSTEAD}
_PHASES = {Span.MOVE: MOVE, Span.BATTLE: BATTLE}
_UNCHOSEN = (None, Scope.ALL, Scope.THIS, Scope.SOURCE, Scope.BEARER, Scope.OPPOSING)


def _hindered(effect: Effect) -> Phase | None:
    return _HINDERS.get((effect.verb.keyword, effect.ban, effect.stat))


def _scope(effect: Effect) -> Scope | None:
    return effect.target.scope if effect.target else None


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


def standing_marks(state: State, card: Card, ability: Ability) -> list[Mark]:
    """What this ability holds by merely being in play, or in its zone, with nothing chosen."""
    return [
        mark
        for effect in ability.effects
        if _stands(card, ability, effect)
        for mark in _standing(state, card, ability, effect)
    ]


def _stands(card: Card, ability: Ability, effect: Effect) -> bool:
    unchosen = _scope(effect) in _UNCHOSEN and (not effect.other or effect.other.scope in _UNCHOSEN)
    return effect.verb.holds and unchosen and lasts_with_card(card, ability, effect)


def _standing(state: State, card: Card, ability: Ability, effect: Effect) -> list[Mark]:
    target = effect.target
    conditions = ability.conditions if ability.timing is Timing.ALWAYS else ()
    itself = target and target.scope in (Scope.THIS, Scope.SOURCE) and not target.filters
    mark = Mark(effect, card.owner, card, card if itself else None, conditions=conditions)
    if ability.zone not in (None, Zone.PLAY):
        there = Amount(Measure.CARDS, Target(Scope.SOURCE, zone=ability.zone))
        mark = replace(mark, conditions=(*conditions, Condition(there)), term=Term(Span.FOR_GOOD))
    if target:
        return [_flagged(mark)]
    if effect.by is not Player.ACTIVE:
        sides = queries.sides(state, in_force.deed_of(mark), effect.by)
        return [_flagged(_binding(mark, side)) for side in sides]
    marks = []
    for side, whose in ((card.owner, Whose.OWN), (card.owner.other, Whose.ENEMY)):
        in_turn = (*mark.conditions, Condition(Amount(Measure.TURN, whose=whose)))
        marks.append(_flagged(_binding(replace(mark, conditions=in_turn), side)))
    return marks


def _binding(mark: Mark, actor: Side) -> Mark:
    """A bar is put on the other player; anything else is borne by the one named."""
    side = actor.other if mark.effect.verb.keyword in _BARS else actor
    return mark if side is mark.by.other else replace(mark, side=side)


def _flagged(mark: Mark) -> Mark:
    return replace(mark, live=True) if in_force.is_live(mark) else mark


def begin_always(state: State, card: Card) -> State:
    """Starts an arriving mercenary's "always" abilities; one with a choice or a cost fires."""
    for ability in card.abilities_timed(Timing.ALWAYS):
        if ability.zone not in (None, Zone.PLAY):
            continue
        free = not (ability.sacrifice or ability.discard or ability.costs)
        if free and all(_stands(card, ability, effect) for effect in ability.effects):
            state = replace(state, marks=(*state.marks, *standing_marks(state, card, ability)))
        else:
            state = zones.fire(state, card, [ability], state.serial)
    return state


def from_the_piles(state: State) -> State:
    """At the start: the marks of cards that hold from a pile, each asleep unless it is there."""
    marks = [
        mark
        for side in Side
        for card in state.cards_of(side)
        for ability in card.abilities
        if ability.timing is Timing.ALWAYS and ability.zone not in (None, Zone.PLAY)
        for mark in standing_marks(state, card.home, ability)
    ]
    return replace(state, marks=(*state.marks, *marks)) if marks else state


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


def hold_on_player(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    return hold(state, deed, effect, [], log)


def hold(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    """Puts a holding effect on these cards or, if it has no target, on a player."""
    length, source = length_of(state, deed, effect), source_of(deed)
    if length == "card" and not (deed.card and state.has_in_play(deed.card)):
        log.cite(state, assumed("effect_length", "holding-source-gone", source=source))
        return state
    if not (marks := _marks(state, deed, effect, cards, length)):
        return state
    marks = [_flagged(timed(state, deed, mark, length)) for mark in marks]
    state = replace(state, marks=(*state.marks, *marks))
    holding_words.tell(state, deed, effect, marks[0], tuple(cards), length, log)
    return tell_count(state, deed, marks, length, log)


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


def _marks(
    state: State, deed: Deed, effect: Effect, cards: list[Card], length: Length
) -> list[Mark]:
    ability, card, printed = deed.part, deed.card, deed.printed
    mark = Mark(effect, deed.by, card)
    if card and ability.timing is Timing.ALWAYS and length == "card":
        if _stands(card, ability, printed):
            again = printed.by is Player.BOTH and effect.by is Player.OPPONENT
            return [] if again else _standing(state, card, ability, printed)
        mark = replace(
            mark, effect=replace(effect, amount=printed.amount), conditions=ability.conditions
        )
    if effect.other and (effect.other.scope is not Scope.ALL or _recalls(effect.other)):
        mark = replace(mark, others=deed.others)
    if effect.target is None:
        return [_binding(mark, deed.side(effect.by))]
    if _covers_latecomers(effect, length):
        return [mark]
    return [replace(mark, subject=each) for each in cards]


def _recalls(target: Target) -> bool:
    """Whether it is described by other cards or numbers, which are those of this moment."""
    return any(isinstance(part, Target | Amount) for part in parts_of(target.filters))


def _covers_latecomers(effect: Effect, length: Length) -> bool:
    target, lasts = effect.target, effect.lasts
    if target is None or target.scope is not Scope.ALL or target.zone is Zone.THOSE:
        return False
    if _recalls(target):
        return False
    if effect.ban:
        return True
    if target.filters and effect.verb.keyword in _DONE_TO and length != "card":
        return False
    if lasts:
        return lasts.span in (Span.TURNS, Span.IN_PLAY, Span.NEXT_TURN)
    return length != "usual"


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
