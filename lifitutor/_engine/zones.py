"""Moving cards between zones, and queueing what that sets off. No rule is decided here."""

from lifitutor._engine import occasions, standing, stats
from lifitutor._game.abilities import Ability, Timing
from lifitutor._game.cards import Card
from lifitutor._game.grounds import OWN_WORDS, Ground
from lifitutor._game.lifi import Face
from lifitutor._game.marks import taken_by
from lifitutor._game.memory import Departure
from lifitutor._game.sides import Side
from lifitutor._game.state import Placed, State
from lifitutor._game.tasks import Aftermath, Detach, Fire, GiveBack, Task, Vacate
from lifitutor._game.terms import Occasion, Zone
from lifitutor._game.values import replace, without

AFTERMATH = Aftermath()


def fire(
    state: State, card: Card, abilities: list[Ability], arrival: int, ground: Ground = OWN_WORDS
) -> State:
    for ability in abilities:
        state = state.set_off(Fire(card, ability, arrival, state.has_in_play(card), ground))
    return state


def next_serial(state: State) -> State:
    return replace(state, serial=state.serial + 1)


def arriving(state: State, card: Card, square: int = 0, chips: int | None = None) -> Placed:
    """The card as it comes into play now."""
    if state.turn is card.owner:
        opponents_next_throw = state.turn_number + 1
    else:
        opponents_next_throw = state.turn_number + (2 if state.so_far.thrown else 0)
    return Placed(card, square, chips, state.serial, state.turn_number, opponents_next_throw)


def placed_of(state: State, card: Card) -> Placed | None:
    for placed in state.field + state.lasting + state.traps:
        if placed.card == card:
            return placed
    return None


def leave_play(state: State, placed: Placed) -> State:
    """Takes a card off the table, with the marks that are on it or last as long as it does."""
    card = placed.card
    if state.is_attentive:
        state = _note_departure(state, placed)
    if placed in state.field:
        state = replace(state, field=without(state.field, placed))
        if placed.square in state.setup.board.towers:
            state = state.set_off(Vacate(placed.square))
    elif placed in state.lasting:
        state = replace(state, lasting=without(state.lasting, placed))
    else:
        state = replace(state, traps=without(state.traps, placed))
    return _after_leaving(state, card)


def _after_leaving(state: State, card: Card) -> State:
    """Ends the marks that are on a card that has just left play, or that last as long as it."""
    if card.taken:
        state = hand_over(state, card, card.home)
    tasks: list[Task] = [Detach(p.card) for p in state.lasting if p.bearer == card]
    if state.marks:
        ended = [
            mark
            for mark in state.marks
            if mark.subject == card or (mark.source == card and mark.goes_with_source)
        ]
        state = state.without_marks(ended) if ended else state
        tasks += [GiveBack(taken) for taken in taken_by(ended) if taken != card]
    if not tasks:
        return state
    # They wait for the deed to end, so that an attached card sees its bearer go.
    agenda = state.agenda
    index = next((i for i, task in enumerate(agenda) if type(task) is Aftermath), len(agenda))
    return replace(state, agenda=(*agenda[:index], *tasks, *agenda[index:]))


def _note_departure(state: State, placed: Placed) -> State:
    card = placed.card
    numbers = stats.attack_of(state, card), stats.defence_of(state, card)
    silenced = standing.is_silenced(state, card) is not None
    gone = Departure(card, placed.square, *numbers, placed.arrival, placed.bearer, silenced)
    earlier = [each for each in state.departed if each.card.home != card.home]
    return replace(state, departed=(*earlier, gone))


def settle(state: State) -> State:
    """Those that have left play no longer see what happens there."""
    if not (state.departed and state.departed[-1].fresh):
        return state
    return replace(state, departed=tuple([replace(each, fresh=False) for each in state.departed]))


def lay_in_grave(state: State, card: Card) -> State:
    """With no card told of it."""
    state, card = hand_over(state, card, card.home), card.home
    return state.with_army(card.owner, grave=(*state.army(card.owner).grave, card))


def bury(state: State, card: Card, origin: Zone | None = None) -> State:
    return occasions.happened(lay_in_grave(state, card), Occasion.BURIED, card.home, zone=origin)


def bury_from_play(state: State, card: Card, timing: Timing | None = None) -> State:
    """Sends a card in play to its grave, and sets off its abilities of that timing."""
    placed = placed_of(state, card)
    assert placed is not None
    state = bury(leave_play(state, placed), card, Zone.PLAY)
    if state.departed:
        state = occasions.happened(state, Occasion.LEAVES, card)
    return fire(state, card.home, card.abilities_timed(timing), placed.arrival) if timing else state


def unbury(state: State, card: Card) -> State:
    army = state.army(card.owner)
    return state.with_army(
        card.owner,
        grave=without(army.grave, card),
        destroyed=army.destroyed - {card},
        discarded=army.discarded - {card},
    )


def hand_over(state: State, old: Card, new: Card) -> State:
    """Used aggression goes with a card that changes sides (rule 23)."""
    if old is new or old == new or old not in state.army(old.owner).spent:
        return state
    state = state.with_army(old.owner, spent=state.army(old.owner).spent - {old})
    return state.with_army(new.owner, spent=state.army(new.owner).spent | {new})


def take_out(state: State, card: Card) -> State:
    """From wherever it is."""
    if placed := placed_of(state, card):
        return leave_play(state, placed)
    army = state.army(card.owner)
    if card in army.grave:
        return unbury(state, card)
    name = next(n for n in ("hand", "deck", "removed", "playing") if card in getattr(army, n))
    return state.with_army(card.owner, **{name: without(getattr(army, name), card)})


def announce_from_hand(state: State, card: Card) -> State:
    army = state.army(card.owner)
    return state.with_army(card.owner, hand=without(army.hand, card), playing=(*army.playing, card))


def stop_playing(state: State, card: Card) -> State:
    return state.with_army(card.owner, playing=without(state.army(card.owner).playing, card))


def bury_if_playing(state: State, card: Card | None) -> State:
    if card is None or card not in state.army(card.owner).playing:
        return state
    return bury(stop_playing(state, card), card)


def gain_lifi(state: State, side: Side, faces: tuple[Face, ...]) -> State:
    return state.with_lifi(side, tuple(sorted(state.army(side).lifi + faces)))


def spend_lifo(state: State, side: Side, face: Face) -> State:
    return state.with_lifi(side, without(state.army(side).lifi, face))


def drop_face(state: State, face: Face) -> State:
    """Takes one face out of the throw that is being resolved."""
    return state.with_faces(without(state.so_far.faces, face))
