"""Effects that go on holding: whom each one covers."""

from lifitutor._engine import holding_words, in_force, queries, reporting, standing, zones
from lifitutor._engine.implied_lengths import with_its_length
from lifitutor._engine.lengths import BARS, Length, lasts_with_card, length_of, tell_count, timed
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import (
    ITSELF,
    Ability,
    Amount,
    Condition,
    Effect,
    Scope,
    Target,
    Timing,
    Whose,
    parts_of,
)
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.marks import Mark, Term
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Measure, Player, Span, Zone
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword

_DONE_TO = (Keyword.BLOCK, Keyword.PROTECT)  # those who fit a description at that moment
_UNCHOSEN = (None, Scope.ALL, Scope.THIS, Scope.SOURCE, Scope.BEARER, Scope.OPPOSING)


def _scope(effect: Effect) -> Scope | None:
    return effect.target.scope if effect.target else None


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
    itself = target and target.scope in ITSELF and not target.filters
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
    side = actor.other if mark.effect.verb.keyword in BARS else actor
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
    """At the start: the marks of the club's added rules, and of cards that hold from a pile, each
    asleep unless it is there."""
    marks = [
        mark
        for card in state.rule_cards
        for ability in card.abilities_timed(Timing.ALWAYS)
        for mark in standing_marks(state, card, ability)
    ]
    marks += [
        mark
        for side in Side
        for card in state.cards_of(side)
        for ability in card.abilities
        if ability.timing is Timing.ALWAYS and ability.zone not in (None, Zone.PLAY)
        for mark in standing_marks(state, card.home, ability)
    ]
    return replace(state, marks=(*state.marks, *marks)) if marks else state


def hold_on_player(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    return hold(state, deed, effect, [], log)


def hold_unless_refused(
    state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log
) -> tuple[State, list[Card]]:
    """For a block or a protection, with the cards on which it holds."""
    if not state.is_attentive:
        return hold(state, deed, effect, cards, log), cards
    ban = in_force.REFUSED_BY[effect.verb.keyword]
    refusals = {card: standing.forbidden(state, ban, card, deed) for card in cards}
    log.cite(state, *filter(None, refusals.values()))
    if len(held := [card for card in cards if not refusals[card]]) < len(cards):
        state = reporting.report(state, deed, count=len(held))
    return hold(state, deed, effect, held, log), held


def hold(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    """Puts a holding effect on these cards or, if it has no target, on a player."""
    effect = with_its_length(state, deed, effect, log)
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
