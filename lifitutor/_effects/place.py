"""Put a card on a square, with no way between."""

from lifitutor._engine import asking, handlers, placing, reporting, standing, traits
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Ban
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

# `target`, a mercenary or a trap, onto `place`.
PLACE = Verb(
    "place",
    Text("sposta su una casella", "move to a square"),
    emblem="boot",
    harm="setback",
    worth=3.0,
    rules=(1,),
)
# `target` with `other`; or, with no `other`, the two cards of `target`.
SWAP_PLACES = Verb(
    "swap_places", Text("scambia di posto", "swap places"), emblem="mask", worth=3.0, rules=(1,)
)


def _with_somewhere_to_go(
    state: State, deed: Deed, effect: Effect, cards: list[Card]
) -> list[Card]:
    place, cards = effect.place, [card for card in cards if traits.square(state, card)]
    if place is None or place.spot in placing.BY_OTHERS:
        return cards
    return [card for card in cards if placing.meant(state, deed, place, card)]


def _destination(state: State, deed: Deed, effect: Effect, card: Card, log: Log) -> int | None:
    assert effect.place is not None
    if ruling := standing.forbidden(state, Ban.BE_MOVED, card, deed):
        log.cite(state, ruling)
        return None
    meant = placing.meant(state, deed, effect.place, card, deed.others)
    meant = [deed.square] if deed.square in meant else meant
    bare = placing.lifted(state, [card]) if card.is_prophecy else state
    if squares := [square for square in meant if not placing.objection(bare, card, square)]:
        return asking.square(log, deed, deed.chooser(effect), "place", squares)
    why = placing.objection(bare, card, meant[0]) if meant else ()
    log.cite(state, *why, assumed("placing", "board-nowhere", card=card))
    return None


def _place(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    moved = []
    for card in cards:
        if (square := _destination(state, deed, effect, card, log)) is None:
            continue
        told = {"source": source_of(deed), "card": card, "square": square}
        if square == (origin := traits.square(state, card)):
            log.note(state, OWN_WORDS, "board-already-there", **told)
            continue
        state = placing.put(state, card, square)
        log.cite(state, assumed("placing", "board-placed", origin=origin, **told))
        state = placing.tell_arrival(state, card, square, log)
        moved.append(card)
    return state if moved == cards else reporting.report(state, deed, moved)


def _swap(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    named = dict.fromkeys((*cards[:1], *deed.others) if effect.other else cards)
    pair = [card for card in named if state.has_in_play(card) and traits.square(state, card)][:2]
    squares, source = [traits.square(state, card) for card in reversed(pair)], source_of(deed)
    if len(set(squares)) < 2:
        log.cite(state, assumed("placing", "board-nothing-to-swap", source=source))
        return reporting.report(state, deed, [])
    moves = list(zip(pair, squares, strict=True))
    for card, square in moves:
        fixed = standing.forbidden(state, Ban.BE_MOVED, card, deed)
        judged = placing.lifted(state, pair) if card.is_prophecy else state
        if grounds := (fixed,) if fixed else placing.objection(judged, card, square):
            log.cite(state, *grounds, assumed("placing", "board-no-swap", cards=tuple(pair)))
            return reporting.report(state, deed, [])
    # A trap goes first, so that nobody lands on it where it no longer is.
    for card, square in sorted(moves, key=lambda move: not move[0].is_prophecy):
        state = placing.put(state, card, square)
    log.cite(state, assumed("placing", "board-swapped", source=source, cards=tuple(pair)))
    for card, square in moves:
        state = placing.tell_arrival(state, card, square, log)
    return reporting.report(state, deed, pair)


handlers.aimed(PLACE, _place, _with_somewhere_to_go)
handlers.aimed(SWAP_PLACES, _swap)
