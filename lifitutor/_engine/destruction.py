"""Destruction by an effect: specials (rule 2), protection (14 and 34), and powers after a mass
destruction (rule 28)."""

from lifitutor._engine import zones
from lifitutor._engine.holding import source_name
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import SPECIAL, Ability, Effect, Kind, Piece, Scope, Timing
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed, reading, written
from lifitutor._game.grounds import OWN_WORDS, by_reading
from lifitutor._game.state import Mark, State
from lifitutor._game.tasks import Deed, DeedSort
from lifitutor._game.verbs import Keyword


def _says_all(effect: Effect) -> bool:
    return effect.target is not None and effect.target.scope is Scope.ALL


def _destroys_several(deed: Deed) -> bool:
    assert deed.ability is not None
    effects = deed.ability.effects
    aims = [e.target for e in effects if e.verb.keyword is Keyword.DESTROY and e.target]
    return sum(aim.count for aim in aims if aim.piece is Piece.MERCENARY) > 1


def is_mass(state: State, deed: Deed, effect: Effect) -> bool:
    if effect.target and effect.target.piece is not Piece.MERCENARY:
        return False
    return _says_all(effect) or (state.setup.readings.mass == "several" and _destroys_several(deed))


def _by_prophecy(deed: Deed) -> bool:
    is_prophecy = deed.card is not None and deed.card.kind is Kind.PROPHECY
    return is_prophecy and deed.sort is not DeedSort.TRAP


def special_survives(deed: Deed, card: Card) -> Ruling:
    told = {"source": source_of(deed), "card": card}
    if not _by_prophecy(deed):
        return written("2d", "destroy-special-immune", sort=deed.sort.value, **told)
    if _destroys_several(deed):
        return reading(2, "mass", "destroy-several-not-mass", **told)
    return written("2c", "destroy-special-single", **told)


def destroy(state: State, cards: list[Card]) -> State:
    for card in cards:
        state = zones.bury_from_play(state, card, Timing.IF_DESTROYED)
        state = state.with_army(card.owner, destroyed=state.army(card.owner).destroyed | {card})
    return state


def by_effect(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    mass = is_mass(state, deed, effect)
    # All victims are settled first, so that one's death cannot unprotect another.
    victims = [card for card in cards if not _survives(state, deed, effect, card, log)]
    if not victims:
        return state
    arrivals = {placed.card: placed.arrival for placed in state.field}
    state = destroy(state, victims)
    source = source_of(deed)
    log.note(state, OWN_WORDS, "destroy-done", source=source, cards=tuple(victims))
    if mass and not _says_all(effect):
        log.cite(state, reading(2, "mass", "destroy-several-is-mass", source=source))
    if specials := tuple([card for card in victims if card.kind is SPECIAL]):
        log.cite(state, written("2b", "destroy-special-mass", source=source, cards=specials))
    for card in victims if mass else ():
        others = _other_powers(state, card, log)
        state = zones.fire(state, card, others, arrivals[card], by_reading(28, "mass_powers"))
    return state


def _survives(state: State, deed: Deed, effect: Effect, card: Card, log: Log) -> bool:
    mass = is_mass(state, deed, effect)
    if card.kind is SPECIAL and not (mass and _by_prophecy(deed)):
        log.cite(state, special_survives(deed, card))
        if mass and deed.sort is DeedSort.TRAP:
            log.cite(state, assumed("traps", "destroy-trap-no-prophecy", source=source_of(deed)))
        if not mass and deed.card and state.setup.readings.single_on_special == "resolves":
            key = "destroy-resolves-anyway"
            log.cite(state, reading(2, "single_on_special", key, source=deed.card))
        return True
    if mark := state.mark_on(card, Keyword.PROTECT):
        _tell_protected(state, deed, effect, card, mark, log)
        return True
    return False


def _tell_protected(
    state: State, deed: Deed, effect: Effect, card: Card, mark: Mark, log: Log
) -> None:
    assert deed.ability is not None
    told = {"source": source_of(deed), "card": card}
    effects = deed.ability.effects
    later = effects[effects.index(effect) + 1 :]
    rest = later[0].verb.value if later else "none"
    log.cite(state, written("34a", "destroy-protected", **told))
    if deed.sort is DeedSort.SQUARE:
        log.cite(state, assumed("protection", "destroy-protected-from-square", **told))
    by_another = int(mark.source not in (None, card))
    shield = {"shield": source_name(mark), "named": by_another}
    log.cite(
        state, written("14d", "destroy-not-annulled", side=deed.by, rest=rest, **shield, **told)
    )


def _other_powers(state: State, card: Card, log: Log) -> list[Ability]:
    """Rule 28 for one victim. Its "if destroyed" is already queued; these are to fire as well."""
    if card.abilities_timed(Timing.IF_DESTROYED):
        log.cite(state, written("28a", "destroy-mass-fires", card=card))
    others = [a for a in card.abilities if a.timing not in (Timing.IF_DESTROYED, Timing.ALWAYS)]
    if not others:
        return []
    option = state.setup.readings.mass_powers
    log.cite(state, reading(28, "mass_powers", f"destroy-mass-{option}", card=card))
    return others if option == "any" else []
