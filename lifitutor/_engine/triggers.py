"""Abilities that fire by themselves: their order, and loops of them."""

from collections.abc import Hashable
from functools import lru_cache

from lifitutor._engine import (
    asking,
    branching,
    costs,
    handlers,
    moments,
    occasions,
    pertinence,
    queries,
    standing,
    traits,
    zones,
)
from lifitutor._engine.declaring import latest_serial
from lifitutor._engine.log import Grounds, Log
from lifitutor._game.abilities import (
    EACH_OWN_TURN,
    EACH_TURN,
    Ability,
    Amount,
    Effect,
    Kind,
    Timing,
    parts_of,
)
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed
from lifitutor._game.memory import Happening
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    POWER,
    Aftermath,
    Declare,
    Deed,
    Fire,
    ForgetLoop,
    Land,
    Lineage,
    Link,
    Moment,
    Perform,
    Vacate,
)
from lifitutor._game.terms import Ban, Limit, Player, Zone
from lifitutor._game.values import replace, without
from lifitutor._game.verbs import Keyword, Verb

# A chain in which something keeps growing never repeats a situation, so it is cut at this length.
_LONGEST_CHAIN = 60
_MOST_HAPPENINGS = 1000
_ASK_FIRST = Effect(Verb("ask_first"))  # no card says this


def release(state: State, task: Aftermath, log: Log) -> State:
    """A deed has finished: what it set off happens now."""
    if state.departed:
        state = zones.settle(state)
    if not task.waiting:
        return state
    fires = [replace(t, lineage=task.lineage) for t in task.waiting if type(t) is Fire]
    if len(fires) > 1:
        fires.sort(key=lambda fire: (fire.card.owner is not state.turn, fire.arrival))
        if len(cards := tuple(dict.fromkeys([fire.card for fire in fires]))) > 1:
            log.cite(state, assumed("triggers", "fire-order", cards=cards))
    towers = [t for t in task.waiting if type(t) is Vacate]
    landings = [t for t in task.waiting if type(t) is Land]
    happenings = tuple([t for t in task.waiting if type(t) is Happening])
    return state.push(*towers, *fires, *([Moment(happenings)] if happenings else []), *landings)


def _slot(deed: Deed) -> tuple[Card, int] | None:
    """Which ability this is, if it has a limit."""
    card, ability = deed.card, deed.ability
    if card is None or ability is None or not ability.limit or ability not in card.abilities:
        return None
    return card.home, card.abilities.index(ability)


def _silence(state: State, deed: Deed) -> Ruling | None:
    card = deed.card
    assert card is not None and deed.ability is not None
    if state.marks and state.has_in_play(card):
        return standing.is_silenced(state, card)
    leaving = deed.ability.timing in (Timing.IF_DESTROYED, Timing.IF_SACRIFICED)
    if leaving and (gone := traits.last_seen(state, card)) and gone.silenced:
        return assumed("bans", "when-was-silenced", card=card)
    return None if card.is_prophecy else standing.forbidden(state, Ban.USE_POWER, card.owner)


def hindrance(state: State, deed: Deed) -> Grounds:
    """What keeps this ability from being used or from firing, apart from its cost."""
    ability = deed.ability
    assert ability is not None
    if silence := _silence(state, deed):
        return (silence,)
    if (slot := _slot(deed)) and (slot in state.used_up or slot in state.so_far.powers_used):
        return (assumed("conditions", f"when-once-a-{ability.limit}", card=deed.card),)
    asked_once = ability.timing is not Timing.ALWAYS
    if asked_once and not queries.all_hold(state, deed, ability.conditions):
        return (pertinence.unmet(deed),)
    return ()


def may_fire(state: State, deed: Deed) -> bool:
    return not (hindrance(state, deed) or costs.unaffordable(state, deed))


def use_up(state: State, deed: Deed) -> State:
    if (slot := _slot(deed)) is None:
        return state
    if deed.ability and deed.ability.limit is Limit.GAME:
        return replace(state, used_up=state.used_up | {slot})
    return state.with_so_far(powers_used=state.so_far.powers_used | {slot})


def give_back(state: State, deed: Deed) -> State:
    """An ability that fired and was declined has not been used."""
    if (slot := _slot(deed)) is None or deed.card is None or slot[1] in deed.card.chosen_powers:
        return state
    state = replace(state, used_up=state.used_up - {slot})
    return state.with_so_far(powers_used=state.so_far.powers_used - {slot})


def fire(state: State, task: Fire, log: Log) -> State:
    card, ability = task.card, task.ability
    recurring = ability.timing in (EACH_TURN, EACH_OWN_TURN)
    left_play = recurring and task.in_play and not zones.placed_of(state, card)
    if left_play:
        log.cite(state, assumed("triggers", "fire-lapses", card=card))
        return state
    if card in state.so_far.looping:
        return state
    deed = _deed(state, task)
    if state.is_attentive and task.deed is None and (grounds := hindrance(state, deed)):
        if queries.zone_of(state, card) not in (Zone.HAND, Zone.DECK):  # that would give it away
            log.cite(state, *grounds)
        return state
    if state.is_attentive and not (task.deed or task.agreed) and _is_secret(state, deed):
        return _ask_first(state, deed, task)
    lineage: Lineage = frozenset()
    if task.lineage is not None:
        endless = len(task.lineage) > _LONGEST_CHAIN and state.is_attentive
        if endless or (situation := _situation(state, task)) in task.lineage:
            return _stop_loop(state, card, "when-endless" if endless else "fire-loop", log)
        lineage = task.lineage | {situation}
    if len(state.so_far.history) > _MOST_HAPPENINGS:
        return _stop_loop(state, card, "when-endless", log)
    state = use_up(zones.next_serial(state), deed)
    if ability.timing is Timing.WHEN:
        log.cite(state, moments.firing(deed, delayed=task.deed is not None))
    else:
        log.note(state, task.ground, "fire-now", card=card, timing=ability.timing.value)
    has_cost = ability.sacrifice or ability.discard or ability.costs
    if has_cost and not costs.unaffordable(state, deed):
        log.cite(state, assumed("triggers", "fire-must-pay", card=card, side=card.owner))
    return state.push(Declare(deed), Aftermath(lineage=lineage))


def _is_secret(state: State, deed: Deed) -> bool:
    """A hidden card whose player declines its "you may" is not shown."""
    assert deed.card is not None
    offer = deed.effects[0]
    hidden = queries.zone_of(state, deed.card) in (Zone.HAND, Zone.DECK)
    return hidden and offer.verb.keyword is Keyword.MAY and offer.by is Player.YOU


def _ask_first(state: State, deed: Deed, task: Fire) -> State:
    if not branching.can_be_offered(state, deed, deed.effects[0].branches[0]):
        return state
    asking_deed = replace(deed, script=(_ASK_FIRST,))
    return zones.next_serial(state).push(Perform(asking_deed, 0), replace(task, agreed=True))


def _asked_first(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    if asking.agrees(log, deed, deed.by, "may"):
        return state
    fire = next(task for task in state.agenda if type(task) is Fire)
    return replace(state, agenda=without(state.agenda, fire))


handlers.aside(_ASK_FIRST.verb, _asked_first)


def _deed(state: State, task: Fire) -> Deed:
    card, serial, against = task.card, state.serial + 1, latest_serial(state)
    if task.deed:
        return replace(task.deed, serial=serial, against=against, memory=task.memory)
    subject = None if card.kind is Kind.PROPHECY else card
    memory = occasions.for_timing(state, task)
    script = None
    if task.agreed:
        offer, *rest = task.ability.effects
        script, memory = (*offer.branches[0], *rest), replace(memory, done=True)
    return Deed(
        serial,
        POWER,
        card.owner,
        card,
        task.ability,
        subject,
        against=against,
        from_play=task.in_play and not costs.takes_itself(task.ability),
        memory=memory,
        script=script,
    )


def _stop_loop(state: State, card: Card, key: str, log: Log) -> State:
    log.cite(state, assumed("loops", key, card=card))
    state = state.with_so_far(looping=state.so_far.looping | {card})
    return replace(state, agenda=(*state.agenda, ForgetLoop()))


def _situation(state: State, task: Fire) -> Link:
    """What can change how a chain goes on. Lifi and bonuses may grow without end, and are left
    out unless some link of the chain counts or pays."""
    piles = [(frozenset(a.hand), frozenset(a.grave), len(a.deck)) for a in (state.red, state.blue)]
    squares = frozenset([(placed.card, placed.square) for placed in state.field + state.traps])
    links = (task.ability, *(link.ability for link in task.lineage or ()))
    table: tuple[Hashable, ...] = (squares, frozenset(state.marks), *piles)
    if state.is_attentive and any(map(_may_wind_down, links)):
        table += (state.red.lifi, state.blue.lifi, len(state.marks), len(state.so_far.chances))
    return Link(task.card, task.ability, table)


@lru_cache(maxsize=1 << 12)
def _may_wind_down(ability: Ability) -> bool:
    return bool(ability.costs) or any(isinstance(part, Amount) for part in parts_of(ability))


def forget_loop(state: State, task: ForgetLoop, log: Log) -> State:
    return state.with_so_far(looping=frozenset())
