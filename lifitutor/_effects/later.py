"""Effects that wait for a named moment."""

from lifitutor._engine import handlers, queries
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Ability, Effect, Scope, Timing
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort, Fire, Waiting
from lifitutor._game.terms import Occasion, Player, Span
from lifitutor._game.values import replace
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

# Its one branch, the `amount`th time that `trigger` happens from now; with `lasts`, each time
# until then. It remembers the cards spoken of, and outlives its own card.
LATER = Verb("later", Text("più tardi…", "later…"), emblem="moon")


def _turn_of(state: State, deed: Deed, whose: Player, count: int) -> int:
    """The number of the `count`th turn of that player to begin after now."""
    sides = queries.sides(state, deed, whose)
    if len(sides) > 1:
        return state.turn_number + count
    return state.turn_number + 2 * count - (state.turn is not sides[0])


def _waiting(state: State, deed: Deed, effect: Effect) -> Waiting:
    assert isinstance(effect.amount, int)
    if (lasts := effect.lasts) is None or lasts.span in (Span.BATTLE, Span.MOVE):
        return Waiting(deed, max(effect.amount, 1))
    match lasts.span:
        case Span.TURN:
            return Waiting(deed, 0, until=state.turn_number)
        case Span.TURNS if lasts.whose is Player.BOTH:
            return Waiting(
                deed, 0, until=_turn_of(state, deed, Player.YOU, lasts.count), to_its_start=True
            )
        case Span.TO_END | Span.TURNS:
            return Waiting(deed, 0, until=_turn_of(state, deed, lasts.whose, lasts.count))
        case Span.TO_START:
            return Waiting(deed, 0, until=_turn_of(state, deed, lasts.whose, 1), to_its_start=True)
        case Span.NEXT_TURN:
            turn = _turn_of(state, deed, lasts.whose, 1)
            return Waiting(deed, 0, turn, turn)
    return Waiting(deed, 0, while_in_play=lasts.span is Span.IN_PLAY)


def _has_lost_its_cards(deed: Deed, effect: Effect) -> bool:
    """Whether it speaks of the cards of an earlier effect, which found none. They are not to be
    mistaken for the card that will set it off."""
    assert effect.trigger is not None
    subject, first = effect.trigger.subject, effect.branches[0][0].target
    if deed.memory.those or not any(each.target for each in deed.effects[: deed.step]):
        return False
    if subject and subject.scope not in queries.KNOWN:
        return False
    return any(each and each.scope is Scope.THOSE for each in (subject, first))


def _is_overdue(state: State, deed: Deed, effect: Effect) -> bool:
    """Whether it waits for its own mercenary to leave play, which an answer has made it do."""
    trigger = effect.trigger
    assert trigger is not None
    itself = trigger.subject and trigger.subject.scope is Scope.THIS and deed.subject
    if not (itself and trigger.occasion is Occasion.LEAVES and deed.from_play):
        return False
    return not state.has_in_play(queries.as_it_is(state, itself))


def _later(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    if _has_lost_its_cards(deed, effect):
        return state
    delayed = Deed(
        deed.serial,
        DeedSort.POWER if deed.sort is DeedSort.PROPHECY else deed.sort,
        deed.by,
        deed.card,
        Ability(effect.branches[0], Timing.WHEN, trigger=effect.trigger),
        deed.subject,
        origin=deed.origin,
        memory=replace(deed.memory, seen=frozenset()),
    )
    if deed.card and _is_overdue(state, deed, effect):
        assert delayed.ability is not None
        due = Fire(
            deed.card, delayed.ability, deed.serial, False, OWN_WORDS, None, delayed.memory, delayed
        )
        return state.set_off(due)
    state = replace(state, later=(*state.later, _waiting(state, delayed, effect)))
    log.note(state, OWN_WORDS, "when-later", source=source_of(deed))
    return state


handlers.aside(LATER, _later)
