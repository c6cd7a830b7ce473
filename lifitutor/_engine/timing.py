"""When a prophecy may be played or a power used (rules 4 and 19)."""

from lifitutor._engine.log import Grounds
from lifitutor._game.abilities import Ability, Timing
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.phases import Phase
from lifitutor._game.state import State
from lifitutor._game.verbs import Verb

_KEYWORDS = (Verb.ANNUL, Verb.PROTECT, Verb.BLOCK)


def allows(state: State, card: Card, ability: Ability) -> bool:
    own_turn = state.turn is card.owner
    if ability.timing is Timing.THIS_TURN:
        return state.setup.readings.this_turn == "own_too" if own_turn else _before_throw(state)
    if ability.any_time:
        return True
    if own_turn:
        return state.phase is Phase.PLAY or card.is_prophecy or _has_keyword(ability)
    return _has_keyword(ability) and state.setup.readings.off_turn == "keyword"


def _before_throw(state: State) -> bool:
    return state.phase is Phase.THROW and not state.so_far.thrown


def _has_keyword(ability: Ability) -> bool:
    return ability.effects[0].verb in _KEYWORDS and ability.timing is Timing.PLAIN


def grounds(state: State, card: Card, ability: Ability) -> Grounds:
    """Why `allows` answers as it does, wherever that could be disputed."""
    if ability.timing is Timing.THIS_TURN:
        return _this_turn(state, card)
    if state.turn is card.owner:
        return _own_turn(state, card, ability)
    return _opponents_turn(state, card, ability)


def _this_turn(state: State, card: Card) -> Grounds:
    if state.turn is card.owner:
        key = f"timing-this-turn-{state.setup.readings.this_turn}"
        return (reading(19, "this_turn", key, card=card, side=card.owner),)
    key = "timing-this-turn-in-time" if _before_throw(state) else "timing-this-turn-late"
    return (written(19, key, card=card, active=state.turn),)


def _own_turn(state: State, card: Card, ability: Ability) -> Grounds:
    if state.phase is Phase.PLAY:
        return ()
    if card.is_prophecy:
        return (written(4, "timing-own-turn", card=card, side=card.owner, phase=state.phase),)
    if ability.any_time:
        return ()
    if _has_keyword(ability):
        verb = ability.effects[0].verb.value
        return (assumed("powers", "timing-power-keyword", card=card, verb=verb),)
    return (
        written(9, "timing-not-play-phase", side=card.owner, phase=state.phase),
        assumed("powers", "timing-power-play-phase", card=card),
    )


def _opponents_turn(state: State, card: Card, ability: Ability) -> Grounds:
    if ability.any_time:
        return (written(4, "timing-any-time", card=card, active=state.turn),)
    if _has_keyword(ability):
        key, verb = f"timing-{state.setup.readings.off_turn}", ability.effects[0].verb.value
        return (reading(4, "off_turn", key, card=card, verb=verb, active=state.turn),)
    silent = written(4, "timing-off-turn", card=card, active=state.turn)
    if card.is_prophecy:
        return (silent,)
    return (silent, assumed("powers", "timing-power-play-phase", card=card))
