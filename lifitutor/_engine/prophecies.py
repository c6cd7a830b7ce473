"""Playing a prophecy: whether it is pertinent (rule 10), and lasting cards (rule 12)."""

from collections.abc import Iterable
from functools import lru_cache

from lifitutor._engine import (
    costs,
    declaring,
    moments,
    occasions,
    pertinence,
    queries,
    standing,
    timing,
    traps,
    triggers,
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
    past_preparations,
)
from lifitutor._game.cards import Card, Design, is_inborn, stays_for
from lifitutor._game.events import Ruling, assumed, reading, written
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import PROPHECY, Deed, Perform
from lifitutor._game.terms import Ban, Occasion, Stat
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor.actions import Play

_BAR = Keyword.BAR_PROPHECIES  # quicker than through its enum, and asked for every card in hand
_AT_ONCE = (PLAIN, THIS_TURN, Timing.ALWAYS, Timing.ONLY_WHEN)
_PLAYABLE = frozenset({*_AT_ONCE, EACH_TURN, EACH_OWN_TURN, Timing.TRAP})


def is_lasting(card: Design) -> bool:
    return card.stays


def _is_played(ability: Ability) -> bool:
    """Rather than used, or set off, from somewhere else."""
    at_hand = ability.timing in _PLAYABLE and not (ability.zone or is_inborn(ability))
    return at_hand or stays_for(ability)


@lru_cache(maxsize=1 << 12)
def _played(card: Card) -> tuple[Ability, ...]:
    return tuple(filter(_is_played, card.abilities))


def _allowed_now(state: State, card: Card) -> tuple[Ability, ...]:
    played = _played(card)
    if len(played) == 1:
        return played if timing.allows(state, card, played[0]) else ()
    allowed = tuple([ability for ability in played if timing.allows(state, card, ability)])
    if card.looks_around and played and played[0].timing is Timing.ONLY_WHEN:
        # What stays in play comes with the moment that the card names first.
        in_time = played[0] in allowed
        return tuple([a for a in played if (in_time if stays_for(a) else a in allowed)])
    return allowed


def _hindrance(state: State, card: Card, ability: Ability) -> Grounds:
    """For a card that has left the hand."""
    if ability.timing not in _AT_ONCE or ability.zone or not (ability.conditions or ability.limit):
        return ()
    deed = moments.in_its_moment(state, occasions.own_deed(card, ability), ability)
    return triggers.hindrance(state, deed)


def _timing_grounds(state: State, card: Card, abilities: Iterable[Ability]) -> Grounds:
    for ability in abilities:
        if grounds := timing.grounds(state, card, ability):
            return grounds
    return ()


@lru_cache(maxsize=1 << 12)
def _at_once(abilities: tuple[Ability, ...]) -> tuple[list[Ability], Ability]:
    """Those that are carried out as the card is played: one by one, and as one."""
    at_once = [each for each in abilities if each.timing in _AT_ONCE and not each.zone]
    return at_once, joined(at_once)


def _deed(state: State, action: Play, allowed: tuple[Ability, ...]) -> Deed:
    parts, whole = _at_once(allowed)
    deed = declaring.deed_of(state, action, PROPHECY, whole)
    if action.card.looks_around:
        for ability in parts:
            deed = moments.in_its_moment(state, deed, ability)
    return deed


def legal_play(state: State, side: Side, card: Card) -> Play | None:
    """For a prophecy in this player's hand, with every choice left open."""
    if not (allowed := _allowed_now(state, card)):
        return None
    action = Play(side, card)
    if (state.marks and ban(state, action)) or _objection_in_time(state, action, allowed):
        return None
    return action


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
    if state.marks and (ruling := ban(state, action)) and not _lifts_the_ban(state, action):
        return refuse(ruling)
    if not (allowed := _allowed_now(state, card)):
        if card.steps_in_from_hand and state.announced:
            return refuse(assumed("instead", "when-asked-later", card=card))
        if grounds := _timing_grounds(state, card, _played(card)):
            return _mistimed(state, card, grounds)
        return not_pertinent(card, assumed("prophecies", "card-nothing-to-play", card=card))
    if action.hidden and (found := _hidden_objection(state, card)):
        return found
    return _objection_in_time(state, action, allowed)


def _objection_in_time(
    state: State, action: Play, allowed: tuple[Ability, ...]
) -> Objection | None:
    card = action.card
    if card.looks_around:
        state = zones.announce_from_hand(state, card)  # so that it is not counted in the hand
        hindrances = [_hindrance(state, card, ability) for ability in allowed]
        if all(hindrances):
            return not_pertinent(card, *hindrances[0])
        allowed = tuple([each for each, why in zip(allowed, hindrances, strict=True) if not why])
    deed = _deed(state, action, allowed)
    if state.marks and (found := costs.protected_sacrifice(state, deed)):
        return found
    if grounds := costs.unaffordable(state, deed):
        option = state.setup.readings.unpaid_card
        fate = reading(17, "unpaid_card", f"cost-unpaid-{option}", card=card)
        return not_pertinent(card, *grounds, fate) if option == "burned" else refuse(*grounds, fate)
    if grounds := pertinence.nothing_to_act_on(state, deed):
        return not_pertinent(card, *grounds, *_other_parts_wasted(card, deed, grounds))
    if traps.is_trap(card) and (found := traps.misplaced(state, card, action.square)):
        return found
    return declaring.choices_objection(state, deed)


def ban(state: State, action: Play) -> Ruling | None:
    side = action.by
    if not state.is_attentive:
        return standing.barred(state, side, _BAR)
    if ruling := standing.forbidden(state, Ban.PLAY, side, other=action.card):
        return ruling
    most = standing.altered(state, Stat.PROPHECIES, side, queries.EVERY)
    if sum(h.occasion is Occasion.PLAYED and h.side is side for h in state.so_far.history) < most:
        return None
    sources = standing.altered_by(state, Stat.PROPHECIES, side)
    return assumed("bans", "price-no-more-prophecies", side=side, sources=sources, count=most)


def _lifts_the_ban(state: State, action: Play) -> bool:
    bans = {
        m.source
        for m in state.in_force
        if m.binds(action.by)
        and (m.effect.verb.keyword is Keyword.BAR_PROPHECIES or m.effect.ban is Ban.PLAY)
    }
    return action.card.annuls and action.against is not None and bans == {action.against}


def _mistimed(state: State, card: Card, grounds: Grounds) -> Objection:
    """Rules 4 and 19 forbid it, but neither says that this makes it "not pertinent"."""
    if state.setup.readings.wrong_moment == "kept":
        return refuse(*grounds, reading(10, "wrong_moment", "card-mistimed-kept", card=card))
    return Objection((*grounds, reading(10, "wrong_moment", "card-burned", card=card)), (card,))


def _other_parts_wasted(card: Card, deed: Deed, grounds: Grounds) -> Grounds:
    assert deed.ability is not None
    if len(past_preparations(deed.ability.effects)) == 1 or any(ruling.about for ruling in grounds):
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
    card = action.card
    allowed, state = _allowed_now(state, card), zones.announce_from_hand(state, card)
    if card.looks_around:
        allowed = tuple([each for each in allowed if not _hindrance(state, card, each)])
        for ability in allowed:
            if ability.timing in _AT_ONCE and not ability.zone:
                state = triggers.use_up(state, occasions.own_deed(card, ability))
    governing = allowed[:1] if allowed[0].timing is Timing.ONLY_WHEN else allowed
    deed, grounds = _deed(state, action, allowed), _timing_grounds(state, card, governing)
    state = declaring.begin(state, deed, grounds, log)
    if isinstance(action.against, Card) and _lifts_the_ban(state, action):
        log.cite(state, written("21a", "annul-wins-clash", source=action.card, what=action.against))
    if len(allowed) < len(_played(card)):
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
    if not chips and not any(each.says(Keyword.ATTACH) for each in card.abilities):
        log.cite(state, assumed("lasting", "card-stays", card=card))
    upkeep.tell_first_firing(state, card, log)
    return state
