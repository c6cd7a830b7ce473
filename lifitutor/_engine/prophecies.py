"""Playing a prophecy: whether it is pertinent (rule 10), and lasting cards (rule 12)."""

from collections.abc import Iterable

from lifitutor._engine import (
    costs,
    declaring,
    holding,
    targets,
    timing,
    traps,
    upkeep,
    whereabouts,
    zones,
)
from lifitutor._engine.burning import not_pertinent
from lifitutor._engine.log import Grounds, Log, Objection, refuse
from lifitutor._game.abilities import Ability, Timing, counts_upkeeps, joined
from lifitutor._game.cards import Card, Design
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, Happening, Perform
from lifitutor._game.values import replace
from lifitutor._game.verbs import Verb
from lifitutor.actions import Play

_AT_ONCE = (Timing.PLAIN, Timing.THIS_TURN, Timing.ALWAYS)
_STAYING = (Timing.EACH_TURN, Timing.EACH_OWN_TURN, Timing.ALWAYS)
_PLAYABLE = frozenset({*_AT_ONCE, *_STAYING, Timing.TRAP})


def _chips(card: Design) -> int:
    return max((a.turns for a in card.abilities if not counts_upkeeps(a, card.kind)), default=0)


def is_lasting(card: Design) -> bool:
    return _chips(card) > 0 or any(ability.timing in _STAYING for ability in card.abilities)


def _allowed_now(state: State, card: Card) -> list[Ability]:
    return [a for a in card.abilities if a.timing in _PLAYABLE and timing.allows(state, card, a)]


def _timing_grounds(state: State, card: Card, abilities: Iterable[Ability]) -> Grounds:
    for ability in abilities:
        if ability.timing in _PLAYABLE and (grounds := timing.grounds(state, card, ability)):
            return grounds
    return ()


def _deed(state: State, action: Play, allowed: list[Ability]) -> Deed:
    ability = joined([ability for ability in allowed if ability.timing in _AT_ONCE])
    return declaring.deed_of(state, action, Happening.PROPHECY, ability)


def objection(state: State, action: Play) -> Objection | None:
    card = action.card
    if found := whereabouts.not_in_hand(state, action.by, card):
        return found
    if not card.is_prophecy:
        return refuse(assumed("piles", "card-not-prophecy", card=card))
    if not (card.understood or card.abilities):
        return refuse(assumed("prophecies", "card-not-followed", card=card))
    if ruling := holding.barred(state, action.by, Verb.BAR_PROPHECIES):
        return refuse(ruling)
    if not (allowed := _allowed_now(state, card)):
        nothing = assumed("prophecies", "card-nothing-to-play", card=card)
        return not_pertinent(card, *_timing_grounds(state, card, card.abilities) or (nothing,))
    if action.hidden and (found := _hidden_objection(state, card)):
        return found
    deed = _deed(state, action, allowed)
    if found := costs.protected_sacrifice(state, deed):
        return found
    if grounds := costs.unaffordable(state, deed):
        option = state.setup.readings.unpaid_card
        fate = reading(17, "unpaid_card", f"cost-unpaid-{option}", card=card)
        return not_pertinent(card, *grounds, fate) if option == "burned" else refuse(*grounds, fate)
    if grounds := targets.nothing_to_act_on(state, deed):
        return not_pertinent(card, *grounds)
    if grounds := _trap_objection(state, action) or targets.aim_objection(state, deed):
        return refuse(*grounds)
    return costs.payment_objection(state, deed)


def _hidden_objection(state: State, card: Card) -> Objection | None:
    grounds: Grounds = ()
    if traps.is_trap(card):
        if state.setup.customs.trap_face == "down":
            return None
        grounds = (assumed("traps", "trap-face-up", card=card),)
    elif not is_lasting(card):
        return None
    option = state.setup.readings.hidden_card
    grounds += (
        written(12, "card-hidden", card=card, side=card.owner),
        reading(12, "hidden_card", f"card-hidden-{option}", card=card),
    )
    return Objection(grounds, burns=(card,), out_of_game=option == "removed")


def _trap_objection(state: State, action: Play) -> Grounds:
    card = action.card
    if not traps.is_trap(card):
        return ()
    if action.square is not None:
        return traps.square_objection(state, card, action.square)
    if all(traps.square_objection(state, card, square) for square in traps.free_squares(state)):
        return (written(13, "trap-no-room", card=card),)
    return ()


def play(state: State, action: Play, log: Log) -> State:
    allowed = _allowed_now(state, action.card)
    deed, grounds = _deed(state, action, allowed), _timing_grounds(state, action.card, allowed)
    state = zones.announce_from_hand(state, action.card)
    return declaring.begin(state, deed, "card-played", grounds, log)


def resolve(state: State, deed: Deed, log: Log) -> State:
    card = deed.card
    assert card is not None
    if traps.is_trap(card):
        assert deed.square is not None
        state, deed = traps.lay(state, card, deed.square, log), replace(deed, square=None)
    elif is_lasting(card):
        state = _display(state, card, log)
    return state.push(Perform(deed, 0))


def _display(state: State, card: Card, log: Log) -> State:
    chips = _chips(card)
    state = zones.next_serial(zones.stop_playing(state, card))
    placed = zones.arriving(state, card, chips=chips or None)
    state = replace(state, lasting=(*state.lasting, placed))
    log.cite(state, written(12, "card-displayed", card=card, count=chips))
    if not chips:
        log.cite(state, assumed("lasting", "card-stays", card=card))
    upkeep.tell_first_firing(state, card, log)
    return state
