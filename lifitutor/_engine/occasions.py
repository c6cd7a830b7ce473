"""Telling that something has happened, to the cards that wait for it."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from lifitutor._engine import comparing, queries, standing, traits
from lifitutor._engine.log import Log
from lifitutor._game.abilities import ITSELF, Ability, Timing, nested
from lifitutor._game.cards import Card
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.lifi import Face
from lifitutor._game.memory import NO_MEMORY, Happening, Memory
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import POWER, Aftermath, Announce, Deed, DeedSort, Fire, Waiting
from lifitutor._game.terms import Occasion, Source, Stat, Zone
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword

# These are answered in the window of the deed itself, and need no moment of their own.
_ANNOUNCED = frozenset(
    {
        Occasion.ATTACKS,
        Occasion.ATTACKED,
        Occasion.FIGHTS,
        Occasion.SPRINGS,
        Occasion.ACTIVATES,
        Occasion.USES_POWER,
        Occasion.PLAYED,
        Occasion.THROWS,
        Occasion.SPENDS,
        Occasion.CHOSEN,
    }
)
_ENDING_PLAY = frozenset(
    {
        Occasion.DESTROYED,
        Occasion.SACRIFICED,
        Occasion.LEAVES,
        Occasion.RETURNED,
        Occasion.BURIED,
        Occasion.LOSES,
        Occasion.TIES,
    }
)
_TIMED = {Timing.IF_DESTROYED: Occasion.DESTROYED, Timing.IF_WINS: Occasion.WINS}
_AHEAD_OF_TIME = {DeedSort.SUMMON: Occasion.SUMMONED, DeedSort.MOVE: Occasion.MOVES}


def happened(
    state: State,
    occasion: Occasion,
    card: Card | None = None,
    *,
    side: Side | None = None,
    other: Card | None = None,
    source: Source | None = None,
    face: Face | tuple[Face, ...] | None = None,
    zone: Zone | None = None,
    now: bool = False,
) -> State:
    """What it sets off waits for the deed under way to end, or else comes `now`."""
    if not state.is_attentive:
        return state
    faces = (face,) if isinstance(face, Face) else face or ()
    happening = Happening(occasion, card, side, other, source, faces, zone)
    state = state.with_so_far(history=(*state.so_far.history, happening))
    state, due = _count_down(state, happening)
    tasks: list[Fire | Happening] = [*_fires(state, happening, early=False), *due]
    if occasion not in _ANNOUNCED and _may_be_answered(state, occasion):
        tasks.append(happening)
    return _set_off(state, tasks, now)


def done_to(state: State, occasion: Occasion, card: Card, deed: Deed) -> State:
    """For what an effect has done to a card."""
    return happened(state, occasion, card, side=deed.by, other=deed.card, source=deed.source)


def announced(state: State, deed: Deed) -> State:
    """A card that annuls "when a mercenary is summoned", or "moves", has to come before it is."""
    if not state.is_attentive:
        return state
    return _set_off(
        state, [*_fires(state, told_by(state, deed, early=True)[0], early=True)], now=True
    )


def announce(state: State, task: Announce, log: Log) -> State:
    """For a card, a trap, a square or a summon."""
    deed = task.deed
    if deed.sort is DeedSort.SUMMON:
        return announced(state, deed)
    # What answers a power does not answer itself, and a delayed effect is no new use or landing.
    delayed = deed.ability and deed.ability.timing is Timing.WHEN and not deed.from_play
    no_use = deed.memory.occasion is Occasion.USES_POWER or (deed.card and deed.card.is_prophecy)
    left_out = [Occasion.USES_POWER] if no_use else []
    left_out += [Occasion.SPRINGS, Occasion.ACTIVATES] if delayed else []
    for each in told_by(state, deed, early=False):
        if each.occasion not in left_out:
            told: dict[str, Any] = {"side": each.side, "other": each.other, "source": each.source}
            state = happened(state, each.occasion, each.card, now=True, **told)
    return state


def _set_off(state: State, tasks: list[Fire | Happening], now: bool) -> State:
    if tasks and now and not (state.agenda and type(state.agenda[0]) is Aftermath):
        lineages = (task.lineage for task in state.agenda if type(task) is Aftermath)
        state = state.push(Aftermath(lineage=next(lineages, None)))
    for task in tasks:
        state = state.set_off(task)
    return state


def own_deed(card: Card, ability: Ability, memory: Memory = NO_MEMORY) -> Deed:
    """For asking about an ability that has not been announced."""
    subject = None if card.is_prophecy else card
    return Deed(0, POWER, card.owner, card, ability, subject, memory=memory)


def recalling(happening: Happening, memory: Memory = NO_MEMORY) -> Memory:
    """What an ability knows of the happening that it answers."""
    card = happening.card
    return replace(
        memory,
        those=memory.those or ((card,) if card else ()),
        occasion=happening.occasion,
        triggering=card or memory.triggering,
        opposing=happening.other or memory.opposing,
        owner=memory.owner or (card.owner if card else happening.side),
        that_many=memory.that_many or len(happening.faces) or 1,
    )


def for_timing(state: State, task: Fire) -> Memory:
    """Also "if destroyed" and "if it wins" may speak of the other fighter."""
    occasion = _TIMED.get(task.ability.timing)
    for each in reversed(state.so_far.history) if occasion else ():
        if each.occasion is occasion and each.card and each.card.home == task.card.home:
            return recalling(each)
    return task.memory


def forestalls(ability: Ability) -> bool:
    """Whether it would be too late once the summon or the move is made."""
    effects = nested(ability.effects)
    return any(e.verb.keyword is Keyword.ANNUL or e.stat is Stat.MOVE for e in effects)


def _comes_early(ability: Ability, occasion: Occasion) -> bool:
    return occasion in _AHEAD_OF_TIME.values() and forestalls(ability)


def _fires(state: State, happening: Happening, early: bool) -> Iterator[Fire]:
    memory = recalling(happening)
    for card, arrival, zone in _listeners(state, happening):
        for ability in card.abilities_timed(Timing.WHEN):
            trigger = ability.trigger
            assert trigger is not None
            if _comes_early(ability, happening.occasion) != early:
                continue
            itself = trigger.subject and trigger.subject.scope in ITSELF
            at_work = zone is (ability.zone or Zone.PLAY) or (itself and not ability.zone)
            if at_work and queries.matches(
                state, own_deed(card, ability, memory), trigger, happening
            ):
                in_play = state.has_in_play(card)
                yield Fire(card, ability, arrival, in_play, OWN_WORDS, memory=memory)


@cache
def _names_of(occasion: Occasion) -> frozenset[Occasion]:
    """What a card may be waiting for, for this to be it."""
    return frozenset([named for named in Occasion if comparing.is_occasion(occasion, named)])


def _listeners(state: State, happening: Happening) -> Iterator[tuple[Card, int, Zone | None]]:
    """Each with its arrival, and the zone from which it listens."""
    names = _names_of(happening.occasion)
    yield from ((card, 0, Zone.PLAY) for card in state.rule_cards)
    for placed in state.field + state.lasting + state.traps:
        if placed.card.fires_on & names and not standing.is_silenced(state, placed.card):
            yield placed.card, placed.arrival, Zone.PLAY
    for side in (state.turn, state.turn.other):
        army = state.army(side)
        for card in army.hand + army.grave + army.removed + army.playing + army.deck:
            if names.isdisjoint(card.fires_on):
                continue
            # Cards that leave play together see one another go, and an attached one its bearer.
            gone = traits.last_seen(state, card) if happening.occasion in _ENDING_PLAY else None
            if gone and gone.fresh:
                if not gone.silenced:
                    yield gone.card, gone.arrival, Zone.PLAY
                if not any(ability.zone for ability in card.abilities):
                    continue
            yield card, state.serial, queries.zone_of(state, card)


def _count_down(state: State, happening: Happening) -> tuple[State, list[Fire]]:
    """The effects that were left for later, and whose moment this is."""
    kept: list[Waiting] = []
    due = []
    for waiting in state.later:
        deed, card = waiting.deed, waiting.deed.card
        ability = deed.ability
        assert ability is not None and ability.trigger is not None
        if waiting.until is not None and waiting.until - waiting.to_its_start < state.turn_number:
            continue
        if waiting.while_in_play and not (card and state.has_in_play(card)):
            continue
        too_soon = state.turn_number < waiting.since
        if too_soon or not queries.matches(state, deed, ability.trigger, happening):
            kept.append(waiting)
        elif waiting.count > 1:
            kept.append(replace(waiting, count=waiting.count - 1))
        else:
            kept += [waiting] if waiting.count == 0 else []
            memory = recalling(happening, deed.memory)
            holder = card or deed.subject
            assert holder is not None
            due.append(Fire(holder, ability, deed.serial, False, OWN_WORDS, None, memory, deed))
    return (replace(state, later=tuple(kept)) if state.later else state), due


def _may_be_answered(state: State, occasion: Occasion) -> bool:
    names = _names_of(occasion)
    cards = state.cards_of(state.turn) + state.cards_of(state.turn.other)
    return any(card.answers_to & names for card in cards if card.answers_to)


def told_by(state: State, deed: Deed, early: bool) -> tuple[Happening, ...]:
    """What a card may answer in the window of this deed."""
    card, side = deed.card, deed.by
    aims = [Happening(Occasion.CHOSEN, each, side, card, deed.source) for each in deed.targets]
    match deed.sort:
        case DeedSort.MOMENT:
            return deed.happenings
        case DeedSort.BATTLE:
            enemy = deed.targets[0]
            return (
                Happening(Occasion.ATTACKS, card, side, enemy),
                Happening(Occasion.ATTACKED, enemy, side, card),
                Happening(Occasion.FIGHTS, card, side, enemy),
                Happening(Occasion.FIGHTS, enemy, side, card),
                *aims,
            )
        case DeedSort.PROPHECY:
            return (Happening(Occasion.PLAYED, card, side), *aims)
        case DeedSort.POWER if card and card.rule:
            return ()
        case DeedSort.POWER:
            return (Happening(Occasion.USES_POWER, card, side), *aims)
        case DeedSort.TRAP:
            return (Happening(Occasion.SPRINGS, deed.subject, side, card), *aims)
        case DeedSort.SQUARE:
            return (Happening(Occasion.ACTIVATES, deed.subject, side), *aims)
        case DeedSort.THROW:
            return (Happening(Occasion.THROWS, side=side, faces=state.so_far.faces),)
        case DeedSort.LIFO:
            faces = (deed.face,) if deed.face else ()
            return (Happening(Occasion.SPENDS, side=side, faces=faces), *aims)
    return (Happening(_AHEAD_OF_TIME[deed.sort], card, side, zone=deed.came_from),) if early else ()
