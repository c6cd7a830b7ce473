"""Destruction by an effect: specials (rule 2), protection (14 and 34), and powers after a mass
destruction (rule 28)."""

from lifitutor._engine import occasions, reporting, standing, towers, winning, zones
from lifitutor._engine.log import Log, sent_home, source_of
from lifitutor._engine.standing import source_name
from lifitutor._game.abilities import SPECIAL, Ability, Effect, Kind, Piece, Scope, Target, Timing
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed, reading, written
from lifitutor._game.grounds import OWN_WORDS, by_reading
from lifitutor._game.memory import Happening
from lifitutor._game.sides import Side
from lifitutor._game.state import Mark, State
from lifitutor._game.tasks import Deed, DeedSort, Doom
from lifitutor._game.terms import Ban, Occasion, Source, Trait
from lifitutor._game.verbs import Keyword

_NOT_SET_OFF = (Timing.IF_DESTROYED, Timing.ALWAYS, Timing.TO_SUMMON)
_MERCENARIES = (Piece.MERCENARY, Piece.CARD)
_SINGLING = frozenset(
    {
        Trait.HIGHEST_ATTACK,
        Trait.LOWEST_ATTACK,
        Trait.HIGHEST_DEFENCE,
        Trait.LOWEST_DEFENCE,
        Trait.FOREMOST,
        Trait.HINDMOST,
        Trait.NEAREST,
        Trait.FACING,
        Trait.ATTACKING,
        Trait.DEFENDING,
    }
)


def _says_all(effect: Effect) -> bool:
    """ "The strongest" and "the one that it fights" single a mercenary out, even in a tie."""
    target = effect.target
    if target is None or target.scope is not Scope.ALL:
        return False
    return not any(each.trait in _SINGLING and not each.negated for each in target.filters)


def _most(aim: Target) -> int:
    return aim.count if isinstance(aim.count, int) and aim.scope is not Scope.ANY_NUMBER else 2


def _destroys_several(deed: Deed) -> bool:
    aims = [e.target for e in deed.effects if e.verb.keyword is Keyword.DESTROY and e.target]
    return sum(_most(aim) for aim in aims if aim.piece in _MERCENARIES) > 1


def is_mass(state: State, deed: Deed, effect: Effect) -> bool:
    if effect.target and effect.target.piece not in _MERCENARIES:
        return False
    return _says_all(effect) or (state.setup.readings.mass == "several" and _destroys_several(deed))


def _by_prophecy(deed: Deed) -> bool:
    is_prophecy = deed.card is not None and deed.card.kind is Kind.PROPHECY and not deed.card.rule
    return is_prophecy and deed.sort is not DeedSort.TRAP


def special_survives(deed: Deed, card: Card) -> Ruling:
    told = {"source": source_of(deed), "card": card}
    if not _by_prophecy(deed):
        return written("2d", "destroy-special-immune", sort=deed.sort.value, **told)
    if _destroys_several(deed):
        return reading(2, "mass", "destroy-several-not-mass", **told)
    return written("2c", "destroy-special-single", **told)


def happening(doom: Doom, victim: Card) -> Happening:
    deed = doom.deed
    if not doom.fighters:
        return Happening(Occasion.DESTROYED, victim, deed.by, deed.card, deed.source)
    enemy = next(card for card in doom.fighters if card != victim)
    return Happening(Occasion.DESTROYED, victim, enemy.owner, enemy, Source.BATTLE)


def destroy(state: State, doom: Doom, cards: list[Card]) -> State:
    for card in cards:
        state = zones.bury_from_play(state, card, Timing.IF_DESTROYED)
        home = card.home
        state = state.with_army(home.owner, destroyed=state.army(home.owner).destroyed | {home})
    for card in cards if state.departed else ():
        by = happening(doom, card)
        state = occasions.happened(
            state, by.occasion, card, side=by.side, other=by.other, source=by.source
        )
    return state


def by_effect(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    # All victims are settled first, so that one's death cannot unprotect another.
    victims = [card for card in cards if not survives(state, deed, effect, card, log)]
    doom = Doom(deed, tuple(victims), effect)
    if victims and state.is_attentive and _someone_may_step_in(state):
        return state.push(doom)
    return _strike(state, doom, log)


def _someone_may_step_in(state: State) -> bool:
    return any(Timing.INSTEAD in card.timings for side in Side for card in state.cards_of(side))


def carry_out(state: State, doom: Doom, log: Log) -> State:
    after = _strike(state, doom, log)
    towers.tell_guards_removed(state, after, log)
    return after


def _strike(state: State, doom: Doom, log: Log) -> State:
    deed, effect = doom.deed, doom.effect
    assert effect is not None
    victims = [card for card in doom.victims if state.has_in_play(card)]
    if deed.card and deed.card.looks_around:
        state = reporting.report(state, deed, count=len(victims))
    if not victims:
        return state
    mass = is_mass(state, deed, effect)
    arrivals = {placed.card: placed.arrival for placed in state.field}
    state = destroy(state, doom, victims)
    source = source_of(deed)
    log.note(state, OWN_WORDS, "destroy-done", source=source, cards=tuple(victims))
    log.cite(state, *sent_home(victims))
    state = winning.with_fallen(state, victims, log, deed.by)
    if mass and not _says_all(effect):
        log.cite(state, reading(2, "mass", "destroy-several-is-mass", source=source))
    if specials := tuple([card for card in victims if card.kind is SPECIAL]):
        log.cite(state, written("2b", "destroy-special-mass", source=source, cards=specials))
    for card in [card for card in victims if mass and card in arrivals]:
        others = _other_powers(state, card, log)
        state = zones.fire(state, card.home, others, arrivals[card], by_reading(28, "mass_powers"))
    return state


def survives(state: State, deed: Deed, effect: Effect, card: Card, log: Log) -> bool:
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
        _tell_protected(state, deed, card, mark, log)
        return True
    if state.marks and (ruling := standing.forbidden(state, Ban.BE_DESTROYED, card, deed)):
        log.cite(state, ruling)
        return True
    return False


def _tell_protected(state: State, deed: Deed, card: Card, mark: Mark, log: Log) -> None:
    told = {"source": source_of(deed), "card": card}
    later = deed.effects[deed.step + 1 :]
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
    others = [
        a for a in card.abilities if a.timing not in _NOT_SET_OFF and not (a.trigger or a.zone)
    ]
    if not others:
        return []
    option = state.setup.readings.mass_powers
    log.cite(state, reading(28, "mass_powers", f"destroy-mass-{option}", card=card))
    return others if option == "any" else []
