"""When a prophecy may be played or a power used (rules 4 and 19)."""

from functools import lru_cache

from lifitutor._engine import moments
from lifitutor._engine.log import Grounds
from lifitutor._game.abilities import PLAIN, THIS_TURN, Ability, Timing, opening
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.phases import PLAY, THROW
from lifitutor._game.state import State
from lifitutor._game.verbs import RULE_4_WORDS, Verb

_ONLY_WHEN = Timing.ONLY_WHEN  # quicker than through its enum, and asked of every card


def allows(state: State, card: Card, ability: Ability) -> bool:
    own_turn = state.turn is card.owner
    if ability.timing is THIS_TURN:
        return state.setup.readings.this_turn == "own_too" if own_turn else _turn_is_starting(state)
    if ability.timing is _ONLY_WHEN:
        return moments.answered(state, card, ability) is not None
    if ability.any_time:
        return True
    if own_turn:
        return state.phase is PLAY or card.is_prophecy or bool(_keyword(ability))
    return bool(_keyword(ability)) and state.setup.readings.off_turn == "keyword"


def _turn_is_starting(state: State) -> bool:
    """Rule 37 puts the start of a turn at the throw, so an answer to the throw is still in time."""
    return state.phase is THROW and not (state.setup.as_in_1_0 and state.so_far.thrown)


@lru_cache(maxsize=1 << 14)
def _keyword(ability: Ability) -> Verb | None:
    """The word with which it opens, if that is one of rule 4's."""
    verbs = [effect.verb for effect in opening(ability.effects) if ability.timing is PLAIN]
    return next((verb for verb in verbs if verb.keyword in RULE_4_WORDS), None)


def grounds(state: State, card: Card, ability: Ability) -> Grounds:
    """Why `allows` answers as it does, wherever that could be disputed."""
    if ability.timing is THIS_TURN:
        return _this_turn(state, card)
    if ability.timing is _ONLY_WHEN:
        return (moments.ruling(state, card, ability),)
    if state.turn is card.owner:
        return _own_turn(state, card, ability)
    return _opponents_turn(state, card, ability)


def _this_turn(state: State, card: Card) -> Grounds:
    if state.turn is card.owner:
        key = f"timing-this-turn-{state.setup.readings.this_turn}"
        return (reading(19, "this_turn", key, card=card, side=card.owner),)
    told = {"card": card, "active": state.turn}
    if not _turn_is_starting(state):
        return (written("19c", "timing-this-turn-late", **told),)
    in_time = written("19a" if card.is_prophecy else "19b", "timing-this-turn-in-time", **told)
    if state.so_far.thrown:
        return (written("37b", "timing-starts-at-throw", active=state.turn), in_time)
    return (in_time,)


def _own_turn(state: State, card: Card, ability: Ability) -> Grounds:
    if state.phase is PLAY:
        return ()
    if card.is_prophecy:
        return (written("4a", "timing-own-turn", card=card, side=card.owner, phase=state.phase),)
    if ability.any_time:
        return ()
    if word := _keyword(ability):
        return (assumed("powers", "timing-power-keyword", card=card, verb=word.value),)
    return (
        written("9c", "timing-not-play-phase", side=card.owner, phase=state.phase),
        assumed("powers", "timing-power-play-phase", card=card),
    )


def _opponents_turn(state: State, card: Card, ability: Ability) -> Grounds:
    if ability.any_time:
        return (written("4b", "timing-any-time", card=card, active=state.turn),)
    if word := _keyword(ability):
        key, verb = f"timing-{state.setup.readings.off_turn}", word.value
        return (reading(4, "off_turn", key, card=card, verb=verb, active=state.turn),)
    silent = written("4c", "timing-off-turn", card=card, active=state.turn)
    if card.is_prophecy:
        return (silent,)
    return (silent, assumed("powers", "timing-power-play-phase", card=card))
