"""What an effect can act on, and what is wrong with the targets that a player names."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from lifitutor._engine import asking, destruction, queries, standing, summon_places
from lifitutor._engine.handlers import ANYWHERE, PICKS_AS, REACH
from lifitutor._engine.log import Grounds, source_of
from lifitutor._game.abilities import (
    MERCENARIES,
    SPECIAL,
    Effect,
    Piece,
    Scope,
    Target,
    Whose,
    looks_around,
    looks_back,
    nested,
)
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.events import Ruling, assumed, printed, reading, written
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import PROPHECY, Deed
from lifitutor._game.terms import Ban, Pile, Player, Zone
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword

PICKED = (Scope.CHOSEN, Scope.UP_TO, Scope.ANY_NUMBER)
_ON_ANY_CARD = (Keyword.DESTROY, Keyword.PROTECT)
_OPEN_TO_VIEW = (None, Zone.PLAY, Zone.GRAVE, Zone.REMOVED)
# Python 3.11 is slow to look a member up on its enum, and each card that could be played asks.
_CHOSEN, _MERCENARY, _TRAP = Scope.CHOSEN, Piece.MERCENARY, Piece.TRAP
_ANY, _OWN, _ANY_NUMBER = Whose.ANY, Whose.OWN, Scope.ANY_NUMBER
_DESTROY = Keyword.DESTROY


@lru_cache(maxsize=1 << 14)
def is_chosen(effect: Effect) -> bool:
    """Whether its player can name its targets beforehand, for all to see."""
    target = effect.target
    return (
        target is not None
        and target.scope in PICKED
        and target.zone in _OPEN_TO_VIEW
        and isinstance(target.count, int)
        and effect.verb not in PICKS_AS
        and (effect.chooser is Player.YOU or not (effect.chooser or is_done_by_another(effect)))
        and effect.by is not Player.BOTH
        and not looks_back(target)
    )


def is_done_by_another(effect: Effect) -> bool:
    """On what holds over a card, `by` only says against whom."""
    return effect.by is not Player.YOU and not (effect.ban and effect.target)


def candidates(state: State, deed: Deed, effect: Effect) -> list[Card]:
    target, verb = effect.target, effect.verb
    assert target is not None
    if not (state.is_attentive or target.scope in queries.KNOWN):
        cards = _plainly(state, deed.by, target, verb.from_grave)
        return REACH[verb](state, deed, effect, cards) if verb in REACH else cards
    return _described(state, deed, effect, target)


def _described(state: State, deed: Deed, effect: Effect, target: Target) -> list[Card]:
    verb, known = effect.verb, target.scope in queries.KNOWN
    itself = target.scope is Scope.THIS
    banished = verb.from_grave and _reaches_the_banished(deed, target)
    if verb.from_grave and target.zone is None and not (known and (banished or not itself)):
        cards = queries.described(state, deed, _in_the_grave(effect))
    else:
        cards = queries.described(state, deed, target)
    if verb.from_grave:
        piles = (Zone.GRAVE, Zone.REMOVED) if banished else (Zone.GRAVE,)
        cards = [card for card in cards if queries.zone_of(state, card) in piles]
        if verb.keyword is Keyword.REVIVE:
            cards = [card for card in cards if not card.is_prophecy]
    elif (known or target.zone) and verb not in ANYWHERE:
        any_card = target.piece is not _MERCENARY or verb.keyword in _ON_ANY_CARD
        cards = [c for c in cards if state.has_in_play(c) and (any_card or not c.is_prophecy)]
    if state.marks and state.is_attentive and target.scope in PICKED and verb not in PICKS_AS:
        cards = [card for card in cards if not cannot_be_chosen(state, deed, card)]
    reach = REACH.get(verb)
    return reach(state, deed, effect, cards) if reach else cards


def _reaches_the_banished(deed: Deed, target: Target) -> bool:
    """Only a card that says so does, or one that brings back what it banishes."""
    if target.zone is not None or target.scope not in queries.KNOWN:
        return target.zone is Zone.REMOVED
    return Pile.REMOVED in [
        effect.pile
        for ability in (deed.card.abilities if deed.card else (deed.part,))
        for effect in nested(ability.costs + ability.effects)
    ]


def _plainly(state: State, side: Side, target: Target, fallen: bool) -> list[Card]:
    """The short way, for a game in which no card says more than a sort, a side and a kind."""
    piece, kind, whose = target.piece, target.kind, target.whose
    if fallen:
        buried = of_suit(state.army(side).grave, MERCENARIES)
        return [card for card in buried if card.kind is kind] if kind else list(buried)
    zone = state.field if piece is _MERCENARY else state.traps if piece is _TRAP else state.lasting
    unwanted = None if whose is _ANY else side.other if whose is _OWN else side
    cards = []
    for placed in zone:
        if placed.card.owner is not unwanted and (kind is None or placed.card.kind is kind):
            cards.append(placed.card)
    return cards


@lru_cache(maxsize=1 << 10)
def _in_the_grave(effect: Effect) -> Target:
    """With no zone named, the grave is that of whoever acts."""
    assert effect.target is not None
    whose = Whose.ENEMY if effect.by is Player.OPPONENT else Whose.OWN
    return replace(effect.target, zone=Zone.GRAVE, whose=whose)


def cannot_be_chosen(state: State, deed: Deed, card: Card) -> Ruling | None:
    """One that is only immune can be chosen, to no avail."""
    if deed.paying or not state.marks or not state.has_in_play(card):
        return None
    if standing.forbidden(state, Ban.BE_AFFECTED, card, deed):
        return None
    return standing.forbidden(state, Ban.BE_CHOSEN, card, deed)


def bounds(effect: Effect, among: int) -> tuple[int, int]:
    """The fewest and the most that may be picked of so many."""
    target = effect.target
    assert target is not None and isinstance(target.count, int)
    most = among if target.scope is _ANY_NUMBER else min(target.count, among)
    return (most if target.scope is _CHOSEN else 0), most


def choices(state: State, deed: Deed, effect: Effect) -> Iterator[tuple[Card, ...]]:
    """The sets of targets that make sense; one that a destruction cannot harm comes last of all."""
    cards = candidates(state, deed, effect)
    least, most = bounds(effect, len(cards))
    every = combinations(cards, most) if least == most else asking.selections(cards, least, most)
    if not _wasted_on_specials(state, deed, effect) or _all_special(cards):
        return every
    return (some for some in every if not (some and _all_special(some)))


def _all_special(cards: Iterable[Card]) -> bool:
    return all(card.kind is SPECIAL for card in cards)


def _wasted_on_specials(state: State, deed: Deed, effect: Effect) -> bool:
    return (
        effect.verb.keyword is _DESTROY
        and is_chosen(effect)
        and state.setup.readings.single_on_special == "burned"
        and not destruction.is_mass(state, deed, effect)
    )


def misaimed(state: State, deed: Deed, targets: tuple[Card, ...], cards: list[Card]) -> Grounds:
    for target in targets:
        if target not in cards:
            astray = assumed("prophecies", "card-misaimed", source=source_of(deed), target=target)
            return (ban, astray) if (ban := cannot_be_chosen(state, deed, target)) else (astray,)
    return ()


def miscounted(deed: Deed, effect: Effect, targets: tuple[Card, ...], cards: list[Card]) -> Grounds:
    least, most = bounds(effect, len(cards))
    if least <= len(set(targets)) == len(targets) <= most:
        return ()
    key = "card-target-count" if least == most else "prompt-wrong-count"
    told = {"source": source_of(deed), "side": deed.by, "count": most, "exact": 0}
    if least == most and effect.target and most != effect.target.count:
        return (assumed("partial_effect", key, **told),)
    return (printed(key, **told),)


def only_specials(state: State, deed: Deed, effect: Effect, targets: tuple[Card, ...]) -> Grounds:
    """Rule 2, for a single destruction that is aimed at nothing but specials."""
    if not (targets and _wasted_on_specials(state, deed, effect) and _all_special(targets)):
        return ()
    return (
        destruction.special_survives(deed, targets[0]),
        reading(2, "single_on_special", "card-aimed-at-special", source=source_of(deed)),
    )


@lru_cache(maxsize=1 << 14)
def asks_where(effect: Effect) -> bool:
    """Whether it revives its player's own mercenaries onto any square open to a summon."""
    own = effect.target is not None and effect.target.zone is None and effect.by is Player.YOU
    plain = own and effect.place is None and (is_chosen(effect) or not looks_around(effect))
    return plain and effect.verb.keyword is Keyword.REVIVE


def revival_place(state: State, targets: tuple[Card, ...], square: int | None) -> Grounds:
    for card in targets if square is not None else ():
        assert square is not None
        if ruling := summon_places.place_objection(state, card, square):
            return (ruling,)
    return ()


def no_object(deed: Deed, effect: Effect) -> Ruling:
    told = {"source": source_of(deed), "verb": effect.verb.value}
    key = "card-no-object"
    if effect.target and (effect.target.zone or effect.target.filters):
        key = "pick-none-fits"
    elif effect.target and (piece := effect.target.piece) is not _MERCENARY:
        key = "pick-nothing"
        if piece not in (Piece.CARD, Piece.PROPHECY):
            key, told["piece"] = "effect-no-piece", piece.value
    if deed.sort is PROPHECY:
        return written("10a", key, **told)
    return assumed("powers", key, **told)


def aim_objection(state: State, deed: Deed) -> Grounds:
    """What is wrong with the targets and the square named for a pertinent first effect."""
    assert deed.ability is not None
    if not (deed.ability.effects and is_chosen(effect := deed.ability.effects[0])):
        return ()
    if deed.targets and (
        grounds := miscounted(deed, effect, deed.targets, candidates(state, deed, effect))
    ):
        return grounds
    if deed.square is None or not asks_where(effect):
        return ()
    for targets in (deed.targets,) if deed.targets else choices(state, deed, effect):
        if not (grounds := revival_place(state, targets, deed.square)):
            break
    return grounds
