"""Rule 17: a cost is paid in full or the ability is not used. Rule 34: never with the protected."""

from lifitutor._engine import sacrificing
from lifitutor._engine.log import Grounds, Objection, refuse, source_of
from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    AskDiscard,
    AskSacrifice,
    Cause,
    Deed,
    DeedSort,
    Discard,
    Sacrifice,
    Task,
)
from lifitutor._game.verbs import Keyword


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
    return ()


def protected_sacrifice(state: State, deed: Deed) -> Objection | None:
    assert deed.ability is not None and deed.card is not None
    if not deed.pay or not deed.ability.sacrifice:
        return None
    own = state.mercenaries(deed.by)
    protected = tuple(
        card
        for card in dict.fromkeys(deed.pay)
        if card in own and card != deed.card and state.mark_on(card, Keyword.PROTECT)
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
    in_hand = _discardable(state, deed)
    discards = [card for card in deed.pay if card in in_hand]
    sacrifices = tuple([card for card in deed.pay if card not in in_hand])
    if ability.sacrifice and (grounds := sacrificing.unfit(state, side, deed.card, sacrifices)):
        return refuse(*grounds)
    exact = len(discards) == ability.discard and len(sacrifices) == ability.sacrifice
    if exact and len(set(deed.pay)) == len(deed.pay):
        return None
    told = {"source": source_of(deed), "cards": deed.pay}
    owed = {"sacrifice": ability.sacrifice, "discard": ability.discard}
    return refuse(written("17c", "cost-wrong-payment", **told, **owed))


def payment(state: State, deed: Deed) -> list[Task]:
    """The tasks that pay a deed's cost, with the cards offered or else by asking."""
    ability, side, hand = deed.ability, deed.by, state.army(deed.by).hand
    assert ability is not None
    tasks: list[Task] = []
    if ability.sacrifice and deed.pay:
        tasks.append(Sacrifice(side, tuple([card for card in deed.pay if card not in hand])))
    elif ability.sacrifice:
        tasks.append(AskSacrifice(side, ability.sacrifice, Cause.COST, deed.card))
    if ability.discard and deed.pay:
        tasks.append(Discard(side, tuple([card for card in deed.pay if card in hand]), Cause.COST))
    elif ability.discard:
        tasks.append(AskDiscard(side, ability.discard, Cause.COST))
    return tasks
