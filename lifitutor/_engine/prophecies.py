"""Playing a prophecy: whether it is pertinent (rule 10), and lasting cards (rule 12)."""

from collections.abc import Iterable

from lifitutor._engine import (
    costs,
    declaring,
    pertinence,
    standing,
    targets,
    timing,
    traps,
    upkeep,
    whereabouts,
    zones,
)
from lifitutor._engine.burning import not_pertinent
from lifitutor._engine.log import Grounds, Log, Objection, refuse
from lifitutor._game.abilities import (
    EACH_OWN_TURN,
    EACH_TURN,
    PLAIN,
    THIS_TURN,
    Ability,
    Timing,
    joined,
)
from lifitutor._game.cards import Card, Design
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.state import State
from lifitutor._game.tasks import PROPHECY, Deed, Perform
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor.actions import Play

_AT_ONCE = (PLAIN, THIS_TURN, Timing.ALWAYS)
_STAYING = (EACH_TURN, EACH_OWN_TURN, Timing.ALWAYS)
_PLAYABLE = frozenset({*_AT_ONCE, *_STAYING, Timing.TRAP})


def is_lasting(card: Design) -> bool:
    return card.stays


def _allowed_now(state: State, card: Card) -> list[Ability]:
    return [a for a in card.abilities if a.timing in _PLAYABLE and timing.allows(state, card, a)]


def _timing_grounds(state: State, card: Card, abilities: Iterable[Ability]) -> Grounds:
    for ability in abilities:
        if ability.timing in _PLAYABLE and (grounds := timing.grounds(state, card, ability)):
            return grounds
    return ()


def _deed(state: State, action: Play, allowed: list[Ability]) -> Deed:
    ability = joined([ability for ability in allowed if ability.timing in _AT_ONCE])
    return declaring.deed_of(state, action, PROPHECY, ability)


def objection(state: State, action: Play) -> Objection | None:
    card = action.card
    if found := whereabouts.not_in_hand(state, action.by, card):
        return found
    if action.against and (found := declaring.aim_gone(state, action)):
        return found
    if not card.is_prophecy:
        return refuse(assumed("piles", "card-not-prophecy", card=card))
    if not (card.understood or card.abilities):
        return refuse(assumed("prophecies", "card-not-followed", card=card))
    if (ruling := standing.barred(state, action.by, Keyword.BAR_PROPHECIES)) and not _lifts_the_ban(
        state, action
    ):
        return refuse(ruling)
    if not (allowed := _allowed_now(state, card)):
        if grounds := _timing_grounds(state, card, card.abilities):
            return _mistimed(state, card, grounds)
        return not_pertinent(card, assumed("prophecies", "card-nothing-to-play", card=card))
    if action.hidden and (found := _hidden_objection(state, card)):
        return found
    deed = _deed(state, action, allowed)
    if found := costs.protected_sacrifice(state, deed):
        return found
    if grounds := costs.unaffordable(state, deed):
        option = state.setup.readings.unpaid_card
        fate = reading(17, "unpaid_card", f"cost-unpaid-{option}", card=card)
        return not_pertinent(card, *grounds, fate) if option == "burned" else refuse(*grounds, fate)
    if grounds := pertinence.nothing_to_act_on(state, deed):
        return not_pertinent(card, *grounds, *_other_parts_wasted(card, deed, grounds))
    if traps.is_trap(card) and (found := traps.misplaced(state, card, action.square)):
        return found
    if grounds := targets.aim_objection(state, deed):
        return refuse(*grounds)
    return costs.payment_objection(state, deed)


def _lifts_the_ban(state: State, action: Play) -> bool:
    bans = {
        m.source
        for m in state.marks
        if m.effect.verb.keyword is Keyword.BAR_PROPHECIES and m.by is not action.by
    }
    return action.card.annuls and action.against is not None and bans == {action.against}


def _mistimed(state: State, card: Card, grounds: Grounds) -> Objection:
    """Rules 4 and 19 forbid it, but neither says that this makes it "not pertinent"."""
    if state.setup.readings.wrong_moment == "kept":
        return refuse(*grounds, reading(10, "wrong_moment", "card-mistimed-kept", card=card))
    return Objection((*grounds, reading(10, "wrong_moment", "card-burned", card=card)), (card,))


def _other_parts_wasted(card: Card, deed: Deed, grounds: Grounds) -> Grounds:
    assert deed.ability is not None
    if len(deed.ability.effects) == 1 or any(ruling.about for ruling in grounds):
        return ()
    return (assumed("prophecies", "card-first-effect-counts", card=card),)


def _hidden_objection(state: State, card: Card) -> Objection | None:
    grounds: Grounds = ()
    if traps.is_trap(card):
        if state.setup.house_rules.trap_face == "down":
            return None
        grounds = (assumed("traps", "trap-face-up", card=card),)
    elif not is_lasting(card):
        return None
    option = state.setup.readings.hidden_card
    grounds += (
        written("12a", "card-hidden", card=card, side=card.owner),
        reading(12, "hidden_card", f"card-hidden-{option}", card=card),
    )
    return Objection(grounds, burns=(card,), out_of_game=option == "removed")


def play(state: State, action: Play, log: Log) -> State:
    allowed = _allowed_now(state, action.card)
    deed, grounds = _deed(state, action, allowed), _timing_grounds(state, action.card, allowed)
    state = declaring.begin(zones.announce_from_hand(state, action.card), deed, grounds, log)
    if isinstance(action.against, Card) and _lifts_the_ban(state, action):
        log.cite(state, written("21a", "annul-wins-clash", source=action.card, what=action.against))
    if len(allowed) < sum(ability.timing in _PLAYABLE for ability in action.card.abilities):
        log.cite(state, assumed("prophecies", "card-some-parts", card=action.card))
    return state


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
    chips = card.chips
    state = zones.next_serial(zones.stop_playing(state, card))
    placed = zones.arriving(state, card, chips=chips or None)
    state = replace(state, lasting=(*state.lasting, placed))
    log.cite(state, written("12a", "card-displayed", card=card, count=chips))
    if not chips:
        log.cite(state, assumed("lasting", "card-stays", card=card))
    upkeep.tell_first_firing(state, card, log)
    return state
