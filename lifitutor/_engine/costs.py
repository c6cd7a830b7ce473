"""Rule 17: a cost is paid in full or the ability is not used. Rule 34: never with the protected."""

from lifitutor._engine import queries, resolving, sacrificing, targets, traits, zones
from lifitutor._engine.handlers import STOCK
from lifitutor._engine.log import Grounds, Log, Objection, refuse, source_of
from lifitutor._game.abilities import ITSELF, SPECIAL, Ability, Amount, Effect, Scope, Suit
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    Announce,
    AskDiscard,
    AskSacrifice,
    Cause,
    Deed,
    DeedSort,
    Discard,
    Perform,
    Sacrifice,
    Task,
    Window,
)
from lifitutor._game.terms import Measure, Zone
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword

_ANY_MANY = (Scope.ALL, Scope.ANY_NUMBER)


def _discardable(state: State, deed: Deed) -> list[Card]:
    return [card for card in state.army(deed.by).hand if card != deed.card]


def unaffordable(state: State, deed: Deed) -> Grounds:
    ability, side = deed.ability, deed.by
    assert ability is not None
    if ability.discard and (held := len(_discardable(state, deed))) < ability.discard:
        told = {"source": source_of(deed), "side": side, "count": ability.discard, "held": held}
        return (written("17b", "cost-no-discard", **told),)
    if (
        ability.sacrifice
        and (held := len(sacrificing.victims(state, side, deed.card))) < ability.sacrifice
    ):
        told = {"source": source_of(deed), "side": side, "count": ability.sacrifice, "held": held}
        protected = sacrificing.protected_spared(state, side, deed.card)
        grounds = (*protected, written("17a", "cost-no-sacrifice", **told))
        if held + 1 == ability.sacrifice and deed.card in state.mercenaries(side):
            return (*grounds, assumed("sacrifice", "sacrifice-not-itself", card=deed.card))
        in_hand = of_suit(state.army(side).hand, Suit.MERCENARY)
        if held + len(in_hand) >= ability.sacrifice:
            return (*grounds, assumed("sacrifice", "sacrifice-not-from-hand", cards=in_hand))
        return grounds
    for cost in ability.costs:
        if grounds := _cannot_pay(state, deed, cost):
            return grounds
    return ()


def _cannot_pay(state: State, deed: Deed, cost: Effect) -> Grounds:
    if not is_short(state, replace(deed, paying=True), cost):
        return ()
    told = {"source": source_of(deed), "side": deed.by}
    if cost.verb.keyword is Keyword.SACRIFICE:
        protected = sacrificing.protected_spared(state, deed.by, None)
        return (*protected, written("17a", "price-short", **told))
    if cost.verb.keyword is Keyword.DISCARD:
        return (written("17b", "price-short", **told),)
    return (assumed("conditions", "price-short", **told),)


def is_short(state: State, deed: Deed, effect: Effect) -> bool:
    """Whether there is too little to do all that this effect asks."""
    amount = effect.amount
    open_ended = isinstance(amount, Amount) and amount.measure in (Measure.ALL, Measure.CHOSEN)
    deed, effect = resolving.resolved(state, deed, effect)
    assert isinstance(effect.amount, int)
    if (target := effect.target) is None:
        stock = STOCK.get(effect.verb)
        if stock is None or open_ended or effect.until:
            return False
        return stock(state, deed, effect) < effect.amount
    if target.scope in (Scope.ALL, Scope.UP_TO, Scope.ANY_NUMBER):
        return False
    assert isinstance(target.count, int)
    needed = 1 if target.scope in queries.KNOWN or target.count >= queries.EVERY else target.count
    return len(payable(state, deed, effect)) < needed


def payable(state: State, deed: Deed, effect: Effect) -> list[Card]:
    """A price is paid only with cards on which it works, and with its own card only by name."""
    assert effect.target is not None
    cards = targets.candidates(state, deed, effect)
    if not deed.paying:
        return cards
    apart = effect.target.zone is Zone.HAND or effect.verb.keyword is Keyword.SACRIFICE
    if apart and effect.target.scope not in queries.KNOWN:
        cards = [card for card in cards if card != deed.card]
    if effect.verb.keyword is Keyword.DESTROY:
        return [c for c in cards if c.kind is not SPECIAL and not state.mark_on(c, Keyword.PROTECT)]
    if isinstance(effect.amount, int) and effect.verb.keyword is Keyword.PUSH_BACK:
        return [card for card in cards if traits.progress(state, card) >= effect.amount]
    if effect.verb.keyword is Keyword.BLOCK:
        return [card for card in cards if not state.mark_on(card, Keyword.BLOCK)]
    return cards


def takes_itself(ability: Ability) -> bool:
    return any(cost.target and cost.target.scope in ITSELF for cost in ability.costs)


def with_nothing_paid(deed: Deed) -> Deed:
    """ "Those" are at first the cards paid, if there is a cost."""
    ability = deed.ability
    if ability is None or not (ability.sacrifice or ability.discard):
        return deed
    return replace(deed, memory=replace(deed.memory, those=()))


def default_on(state: State, deed: Deed, log: Log) -> State:
    """One part of a cost has used up what another needed, so the deed is never announced."""
    agenda = [
        task
        for task in state.agenda
        if not (isinstance(task, Announce | Window) and task.deed.serial == deed.serial)
    ]
    state = zones.bury_if_playing(replace(state, agenda=tuple(agenda)), deed.card)
    log.cite(state, assumed("conditions", "price-short", source=source_of(deed), side=deed.by))
    return state


def protected_sacrifice(state: State, deed: Deed) -> Objection | None:
    assert deed.ability is not None and deed.card is not None
    if not (state.marks and (deed.pay or deed.ability.costs)):
        return None
    aims = [c.target for c in deed.ability.costs if c.verb.keyword is Keyword.SACRIFICE]
    named = [card for card in deed.pay if card != deed.card and (aims or deed.ability.sacrifice)]
    named += [deed.card for aim in aims if aim and aim.scope in ITSELF]
    own = state.mercenaries(deed.by)
    protected = tuple(
        card
        for card in dict.fromkeys(named)
        if card in own and state.mark_on(card, Keyword.PROTECT)
    )
    if not protected:
        return None
    option = state.setup.readings.protected_sacrifice
    burns: tuple[Card, ...] = (deed.card,)
    if option == "mercenary":
        burns = protected + burns if deed.sort is DeedSort.PROPHECY else protected
    told = {"source": deed.card, "cards": protected}
    grounds = (
        written("34b", "cost-protected", **told),
        reading(34, "protected_sacrifice", f"cost-burns-{option}", **told),
    )
    return Objection(grounds, burns)


def payment_objection(state: State, deed: Deed) -> Objection | None:
    """What is wrong with the cards offered, if any are, for a cost that could be paid."""
    ability, side = deed.ability, deed.by
    assert ability is not None
    if not deed.pay:
        return None
    sacrifices, discards, rest = _shared_out(state, deed)
    if rest:
        return _stray_payment(state, deed, rest)
    if ability.costs and not (sacrifices or discards):
        return None
    if ability.sacrifice and (grounds := sacrificing.unfit(state, side, deed.card, sacrifices)):
        return refuse(*grounds)
    exact = len(discards) == ability.discard and len(sacrifices) == ability.sacrifice
    if exact and len(set(deed.pay)) == len(deed.pay):
        return None
    told = {"source": source_of(deed), "cards": deed.pay}
    owed = {"sacrifice": ability.sacrifice, "discard": ability.discard}
    return refuse(written("17c", "cost-wrong-payment", **told, **owed))


def _shared_out(state: State, deed: Deed) -> tuple[tuple[Card, ...], ...]:
    """The cards offered: to sacrifice, to discard, and for the other costs."""
    ability, hand = deed.ability, _discardable(state, deed)
    assert ability is not None
    sacrifices = tuple([card for card in deed.pay if card not in hand])
    discards = tuple([card for card in deed.pay if card in hand])
    if not ability.costs:
        return sacrifices, discards, ()
    rest = sacrifices[ability.sacrifice :] + discards[ability.discard :]
    return sacrifices[: ability.sacrifice], discards[: ability.discard], rest


def _stray_payment(state: State, deed: Deed, cards: tuple[Card, ...]) -> Objection | None:
    assert deed.ability is not None
    left, paying = list(cards), replace(deed, paying=True)
    for cost in deed.ability.costs:
        acting, cost = resolving.resolved(state, paying, cost)
        if cost.target:
            fit = [card for card in left if card in payable(state, acting, cost)]
            most = len(fit) if cost.target.scope in _ANY_MANY else cost.target.count
        else:
            hand = _discardable(state, deed) if cost.verb.keyword is Keyword.DISCARD else []
            fit = [card for card in left if card in hand and cost.suit in (None, card.suit)]
            most = cost.amount
        assert isinstance(most, int)
        left = [card for card in left if card not in fit[:most]]
    sacrifices = _shared_out(state, deed)[0]
    if grounds := sacrificing.unfit(state, deed.by, deed.card, sacrifices):
        return refuse(*grounds)
    if left or len(set(deed.pay)) < len(deed.pay):
        return refuse(written("17c", "price-wrong", source=source_of(deed), cards=deed.pay))
    return None


def payment(state: State, deed: Deed) -> list[Task]:
    """The tasks that pay a deed's cost, with the cards offered or else by asking."""
    ability, side = deed.ability, deed.by
    assert ability is not None
    sacrifices, discards, rest = _shared_out(state, deed) if deed.pay else ((), (), ())
    tasks: list[Task] = []
    if ability.sacrifice and len(sacrifices) == ability.sacrifice:
        tasks.append(Sacrifice(side, sacrifices))
    elif ability.sacrifice:
        tasks.append(AskSacrifice(side, ability.sacrifice, Cause.COST, deed.card))
    if ability.discard and len(discards) == ability.discard:
        tasks.append(Discard(side, discards, Cause.COST))
    elif ability.discard:
        tasks.append(AskDiscard(side, ability.discard, Cause.COST))
    if ability.costs:
        paying = replace(deed, script=ability.costs, paying=True, targets=rest, square=None)
        tasks.append(Perform(paying, 0))
    return tasks
