"""Do what another prophecy does."""

from lifitutor._engine import branching, handlers
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect, Timing, nested
from lifitutor._game.cards import Card, stays_for
from lifitutor._game.events import assumed
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

# The `target` is in a grave. What it does at once is done, with no cost.
COPY = Verb("copy", Text("copia una profezia", "copy a prophecy"), emblem="mask")


_AT_ONCE = (Timing.PLAIN, Timing.THIS_TURN, Timing.ONLY_WHEN)


def _copied(card: Card) -> tuple[Effect, ...]:
    return tuple(
        effect
        for ability in card.abilities
        if ability.timing in _AT_ONCE
        and not (ability.turns or ability.zone or stays_for(ability))
        and all(each.verb is not COPY for each in nested(ability.effects))
        for effect in ability.effects
    )


def _copiable(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.is_prophecy and _copied(card)]


def _copy(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    log.cite(state, assumed("copying", "branch-copied", source=source_of(deed), cards=tuple(cards)))
    return branching.take(state, deed, [effect for card in cards for effect in _copied(card)])


handlers.aimed(COPY, _copy, _copiable, anywhere=True)
