"""When a prophecy may be played or a power used (rules 4 and 19)."""

from lifitutor.engine.log import Grounds
from lifitutor.game.abilities import Ability, Kind, Timing, Verb
from lifitutor.game.cards import Card
from lifitutor.game.events import assumed, reading, written
from lifitutor.game.phases import Phase
from lifitutor.game.state import State

_KEYWORDS = (Verb.ANNUL, Verb.PROTECT, Verb.BLOCK)


def moment_allows(state: State, card: Card, ability: Ability) -> tuple[bool, Grounds]:
    """Whether the ability may be used now, and the grounds where that could be disputed."""
    if ability.timing is Timing.THIS_TURN:
        return _this_turn(state, card)
    verb = ability.effects[0].verb
    keyword = ability.timing is Timing.PLAIN and verb in _KEYWORDS
    if state.turn is not card.owner:
        return _opponents_turn(state, card, ability, keyword)
    if state.phase is Phase.PLAY:
        return True, ()
    if card.kind is Kind.PROPHECY:
        return True, (written(4, "timing-own-turn", card=card, side=card.owner, phase=state.phase),)
    if ability.any_time:
        return True, ()
    if keyword:
        return True, (assumed("powers", "timing-power-keyword", card=card, verb=verb.value),)
    return False, (
        written(9, "timing-not-play-phase", side=card.owner, phase=state.phase),
        assumed("powers", "timing-power-play-phase", card=card),
    )


def _this_turn(state: State, card: Card) -> tuple[bool, Grounds]:
    if state.turn is card.owner:
        option = state.setup.readings.this_turn
        ruling = reading(19, "this_turn", f"timing-this-turn-{option}", card=card, side=card.owner)
        return option == "own_too", (ruling,)
    in_time = state.phase is Phase.THROW and not state.so_far.thrown
    key = "timing-this-turn-in-time" if in_time else "timing-this-turn-late"
    return in_time, (written(19, key, card=card, active=state.turn),)


def _opponents_turn(
    state: State, card: Card, ability: Ability, keyword: bool
) -> tuple[bool, Grounds]:
    if ability.any_time:
        return True, (written(4, "timing-any-time", card=card, active=state.turn),)
    if keyword:
        option, verb = state.setup.readings.off_turn, ability.effects[0].verb.value
        ruling = reading(4, "off_turn", f"timing-{option}", card=card, verb=verb, active=state.turn)
        return option == "keyword", (ruling,)
    silent = written(4, "timing-off-turn", card=card, active=state.turn)
    if card.kind is Kind.PROPHECY:
        return False, (silent,)
    return False, (silent, assumed("powers", "timing-power-play-phase", card=card))
