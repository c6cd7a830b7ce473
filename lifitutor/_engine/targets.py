"""What an effect can act on, and whether it has anything to act on (rule 10)."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from lifitutor._engine import annulling, destruction, summoning
from lifitutor._engine.handlers import HAS_OBJECT, REACH
from lifitutor._engine.log import Grounds, source_of
from lifitutor._game.abilities import SPECIAL, Effect, Piece, Scope, Suit, Timing, Whose
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.events import Ruling, assumed, reading, written
from lifitutor._game.state import Mark, State
from lifitutor._game.tasks import PROPHECY, Deed
from lifitutor._game.verbs import Keyword

# Python 3.11 is slow to look a member up on its enum, and each card that could be played asks.
_CHOSEN, _THIS, _ANY, _OWN = Scope.CHOSEN, Scope.THIS, Whose.ANY, Whose.OWN
_MERCENARY = Piece.MERCENARY


def is_chosen(effect: Effect) -> bool:
    return effect.target is not None and effect.target.scope is _CHOSEN


def candidates(state: State, deed: Deed, effect: Effect) -> list[Card]:
    target = effect.target
    assert target is not None
    if effect.verb.from_grave:
        cards = [card for card in state.army(deed.by).grave if not card.is_prophecy]
    elif target.piece is not _MERCENARY:
        zone = state.traps if target.piece is Piece.TRAP else state.lasting
        cards = [placed.card for placed in zone if Mark(effect, deed.by).covers(placed.card)]
    elif target.whose is _ANY:
        cards = [placed.card for placed in state.field]
    else:
        cards = state.mercenaries(deed.by if target.whose is _OWN else deed.by.other)
    if target.scope is _THIS:
        cards = [card for card in cards if card == deed.subject]
    elif target.kind:
        cards = [card for card in cards if card.kind is target.kind]
    reach = REACH.get(effect.verb)
    return reach(state, deed, effect, cards) if reach else cards


def choices(state: State, deed: Deed, effect: Effect) -> Iterator[tuple[Card, ...]]:
    """The sets of targets that make sense; one that a destruction cannot harm comes last of all."""
    assert effect.target is not None
    cards = candidates(state, deed, effect)
    count = min(effect.target.count, len(cards))
    every = combinations(cards, count)
    if not _wasted_on_specials(state, deed, effect) or _all_special(cards):
        return every
    return (some for some in every if not _all_special(some))


def _all_special(cards: Iterable[Card]) -> bool:
    return all(card.kind is SPECIAL for card in cards)


def _wasted_on_specials(state: State, deed: Deed, effect: Effect) -> bool:
    return (
        effect.verb.keyword is Keyword.DESTROY
        and is_chosen(effect)
        and state.setup.readings.single_on_special == "burned"
        and not destruction.is_mass(state, deed, effect)
    )


def misaimed(deed: Deed, targets: tuple[Card, ...], cards: list[Card]) -> Grounds:
    for target in targets:
        if target not in cards:
            return (assumed("prophecies", "card-misaimed", source=source_of(deed), target=target),)
    return ()


def miscounted(effect: Effect, targets: tuple[Card, ...], cards: list[Card]) -> Grounds:
    assert effect.target is not None
    count = min(effect.target.count, len(cards))
    if len(targets) != count or len(set(targets)) != count:
        return (assumed("prophecies", "card-target-count", count=count),)
    return ()


def only_specials(state: State, deed: Deed, effect: Effect, targets: tuple[Card, ...]) -> Grounds:
    """Rule 2, for a single destruction that is aimed at nothing but specials."""
    if not (_wasted_on_specials(state, deed, effect) and _all_special(targets)):
        return ()
    return (
        destruction.special_survives(deed, targets[0]),
        reading(2, "single_on_special", "card-aimed-at-special", source=source_of(deed)),
    )


def revival_place(state: State, targets: tuple[Card, ...], square: int | None) -> Grounds:
    for card in targets if square is not None else ():
        assert square is not None
        if ruling := summoning.place_objection(state, card, square):
            return (ruling,)
    return ()


def nothing_to_act_on(state: State, deed: Deed) -> Grounds:
    """Why the first effect of a prophecy or a chosen power is pointless, if it is."""
    assert deed.ability is not None
    if not deed.ability.effects:
        return ()
    effect = deed.ability.effects[0]
    if effect.verb.keyword is Keyword.ANNUL:
        return annulling.objection(state, deed, effect)
    if effect.target is None:
        has_object = HAS_OBJECT.get(effect.verb)
        return (no_object(deed, effect),) if has_object and not has_object(state, deed) else ()
    cards = candidates(state, deed, effect)
    if deed.targets and is_chosen(effect) and (grounds := misaimed(deed, deed.targets, cards)):
        return grounds
    if cards:
        return only_specials(state, deed, effect, deed.targets or tuple(cards))
    if deed.ability.timing is Timing.ALWAYS and effect.target.scope is Scope.ALL:
        return ()
    if effect.verb.from_grave and of_suit(state.army(deed.by.other).grave, Suit.MERCENARY):
        return (no_object(deed, effect), assumed("reviving", "grave-own-only", side=deed.by))
    return (no_object(deed, effect),)


def no_object(deed: Deed, effect: Effect) -> Ruling:
    told = {"source": source_of(deed), "verb": effect.verb.value}
    key = "card-no-object"
    if effect.target and effect.target.piece is not _MERCENARY:
        key, told["piece"] = "effect-no-piece", effect.target.piece.value
    if deed.sort is PROPHECY:
        return written("10a", key, **told)
    return assumed("powers", key, **told)


def aim_objection(state: State, deed: Deed) -> Grounds:
    """What is wrong with the targets and the square named for a pertinent first effect."""
    assert deed.ability is not None
    named = deed.targets or deed.square is not None
    if not (named and deed.ability.effects and is_chosen(effect := deed.ability.effects[0])):
        return ()
    if deed.targets and (
        grounds := miscounted(effect, deed.targets, candidates(state, deed, effect))
    ):
        return grounds
    if effect.verb.keyword is not Keyword.REVIVE or deed.square is None:
        return ()
    for targets in (deed.targets,) if deed.targets else choices(state, deed, effect):
        if not (grounds := revival_place(state, targets, deed.square)):
            break
    return grounds
