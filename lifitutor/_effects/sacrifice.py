"""Sacrifice, or make the opponent sacrifice."""

from lifitutor._engine import handlers, queries, reporting, sacrificing
from lifitutor._engine.log import Log
from lifitutor._game.abilities import Effect, Scope
from lifitutor._game.cards import Card
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, Sacrifice
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

# `by` sacrifices `target`.
SACRIFICE = Verb(
    "sacrifice",
    Text("sacrifica", "sacrifice"),
    rules=(33, 34),
    emblem="skull",
    harm="loss",
    keyword=Keyword.SACRIFICE,
)
OPPONENT_SACRIFICES = Verb(
    "opponent_sacrifices",
    Text("l’avversario sacrifica", "opponent sacrifices"),
    rules=(33, 34),
    emblem="skull",
    harm="loss",
)


def _opponent_has_a_mercenary(state: State, deed: Deed) -> bool:
    return bool(state.mercenaries(deed.by.other))


def _own(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> list[Card]:
    """Nobody picks one that cannot be sacrificed, or pays with it."""
    assert effect.target is not None
    known = effect.target.scope in queries.KNOWN
    if deed.paying or not known:
        cards = [card for card in cards if card.owner is deed.side(effect.by)]
    cards = [card for card in cards if state.has_in_play(card)]
    if deed.paying or not (known or effect.target.scope is Scope.ALL):
        return [card for card in cards if not sacrificing.shield(state, card)]
    return cards


def _sacrifice(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    shields = {card: sacrificing.shield(state, card) for card in cards}
    log.cite(state, *filter(None, shields.values()))
    victims = [card for card in cards if not shields[card]]
    owners = dict.fromkeys(card.owner for card in victims)
    tasks = [Sacrifice(side, tuple(c for c in victims if c.owner is side)) for side in owners]
    return reporting.report(state, deed, ()).push(*tasks)


handlers.aimed(SACRIFICE, _sacrifice, _own, anywhere=True, picks_as="sacrifice")
handlers.unaimed(OPPONENT_SACRIFICES, sacrificing.force, _opponent_has_a_mercenary)
