"""Cards that can be played or used only when something happens, and the moment given to them."""

from lifitutor._engine import occasions, queries, zones
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Ability, Timing
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed
from lifitutor._game.memory import Happening
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort, Moment, Window
from lifitutor._game.terms import Occasion, Zone
from lifitutor._game.values import replace
from lifitutor._words import Message

_TOO_LATE = (Occasion.SUMMONED, Occasion.MOVES)


def _fitting(state: State, card: Card, ability: Ability, deed: Deed) -> Happening | None:
    assert ability.trigger is not None
    early = occasions.forestalls(ability)
    for each in occasions.told_by(state, deed, early):
        if early and deed.sort is DeedSort.MOMENT and each.occasion in _TOO_LATE:
            continue
        asking = occasions.own_deed(card, ability, occasions.recalling(each))
        if queries.matches(state, asking, ability.trigger, each):
            return each
    return None


def answered(state: State, card: Card, ability: Ability) -> tuple[Deed, Happening] | None:
    """The latest pending thing that is this ability's moment."""
    for deed in state.announced:
        if happening := _fitting(state, card, ability, deed):
            return deed, happening
    return None


def in_its_moment(state: State, deed: Deed, ability: Ability) -> Deed:
    """The deed as an answer to what this ability of its card waits for, if it waits."""
    assert deed.card is not None
    if ability.timing is Timing.ONLY_WHEN and (found := answered(state, deed.card, ability)):
        return replace(deed, against=found[0].serial, memory=occasions.recalling(found[1]))
    return deed


def ruling(state: State, card: Card, ability: Ability) -> Ruling:
    if (found := answered(state, card, ability)) is None:
        return assumed("occasions", "when-not-now", card=card)
    what = occasion_words(occasions.own_deed(card, ability, occasions.recalling(found[1])))
    return assumed("occasions", "when-in-time", card=card, what=what)


def open_window(state: State, task: Moment, log: Log) -> State:
    moment = Deed(state.serial + 1, DeedSort.MOMENT, state.turn, happenings=task.happenings)
    for side in (state.turn, state.turn.other):
        for card in state.cards_of(side):
            for ability in card.abilities_timed(Timing.ONLY_WHEN):
                usual = Zone.HAND if card.is_prophecy else Zone.PLAY
                at_hand = queries.zone_of(state, card) is (ability.zone or usual)
                if at_hand and _fitting(state, card, ability, moment):
                    return zones.next_serial(state).push(Window(side.other, moment))
    return state


def occasion_words(deed: Deed) -> Message:
    memory = deed.memory
    who = memory.triggering or memory.owner or deed.by
    return Message(f"when-{memory.occasion}", {"who": who})


def firing(deed: Deed, delayed: bool) -> Ruling:
    source = source_of(deed)
    if delayed:
        return assumed("occasions", "when-due", source=source)
    if deed.memory.occasion is None:  # rule 28 has set it off
        return assumed("triggers", "fire-now", card=source, timing="when")
    # The words for a draw name no card.
    itself = deed.memory.triggering == source and deed.memory.occasion is not Occasion.DRAWN
    key = "when-fires-itself" if itself else "when-fires"
    return assumed("occasions", key, source=source, what=occasion_words(deed))
