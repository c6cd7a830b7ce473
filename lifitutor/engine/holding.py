"""Effects that go on holding (protection, blocks, bonuses, summon limits), and for how long."""

from lifitutor.engine import zones
from lifitutor.engine.log import Log, name_of, source_of
from lifitutor.game.abilities import HOLDING_VERBS, Ability, Effect, Scope, Timing, Verb
from lifitutor.game.cards import Card
from lifitutor.game.events import assumed, written
from lifitutor.game.sides import Side
from lifitutor.game.state import Mark, State
from lifitutor.game.tasks import Deed, Happening
from lifitutor.game.values import replace
from lifitutor.words import Message


def source_name(mark: Mark) -> Card | Message:
    return mark.source or Message("name-an-effect")


def lasts_with_card(ability: Ability, effect: Effect) -> bool:
    if ability.timing is Timing.ALWAYS:
        return True
    recurring = ability.timing in (Timing.EACH_TURN, Timing.EACH_OWN_TURN)
    return ability.turns > 0 and (not recurring or effect.verb is Verb.PROTECT)


def standing_marks(card: Card, ability: Ability) -> list[Mark]:
    """What this ability holds by merely being in play, with nothing chosen."""
    return [
        Mark(effect, card.owner, card, card if _scope(effect) is Scope.THIS else None)
        for effect in ability.effects
        if effect.verb in HOLDING_VERBS
        and _scope(effect) is not Scope.CHOSEN
        and lasts_with_card(ability, effect)
    ]


def _scope(effect: Effect) -> Scope | None:
    return effect.target.scope if effect.target else None


def begin_always(state: State, card: Card) -> State:
    """Starts an arriving mercenary's "always" abilities; one with a choice or a cost fires."""
    for ability in card.abilities_timed(Timing.ALWAYS):
        marks = standing_marks(card, ability)
        if ability.sacrifice or ability.discard or len(marks) < len(ability.effects):
            state = zones.fire(state, card, [ability], state.serial)
        else:
            state = replace(state, marks=(*state.marks, *marks))
    return state


def end_of_next_turn(state: State, side: Side) -> int:
    return state.turn_number + (2 if state.turn is side else 1)


def hold(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    """Puts a holding effect on these mercenaries, or on the opponent for a summon limit."""
    ability = _ability_with(deed, effect)
    bound = deed.card is not None and lasts_with_card(ability, effect)
    bound = bound and deed.card is not None and zones.placed_of(state, deed.card) is not None
    span = "card" if bound else "turn" if ability.timing is Timing.THIS_TURN else "usual"
    subjects: list[Card | None] = [*cards]
    if effect.target is None or (effect.target.scope is Scope.ALL and span != "usual"):
        subjects = [None]
    marks = [
        Mark(effect, deed.by, deed.card, subject, _until(state, deed, effect, subject, span))
        for subject in subjects
    ]
    state = replace(state, marks=(*state.marks, *marks))
    _tell(state, deed, effect, tuple(cards), span, log)
    return state


def _ability_with(deed: Deed, effect: Effect) -> Ability:
    """A played prophecy's abilities are joined in its deed, but each keeps its own conditions."""
    assert deed.ability is not None
    printed = deed.card.abilities if deed.card else ()
    if deed.ability in printed:
        return deed.ability
    return next((ability for ability in printed if effect in ability.effects), deed.ability)


def _until(state: State, deed: Deed, effect: Effect, subject: Card | None, span: str) -> int | None:
    if span == "card":
        return None
    if span == "usual" and effect.verb is Verb.BLOCK and subject is not None:
        return end_of_next_turn(state, subject.owner)
    if span == "usual" and effect.verb is Verb.LIMIT_SUMMONS and state.turn is deed.by:
        return state.turn_number + 1
    return state.turn_number


def _tell(
    state: State, deed: Deed, effect: Effect, cards: tuple[Card, ...], span: str, log: Log
) -> None:
    told = {"source": source_of(deed), "cards": cards, "count": effect.amount, "span": span}
    if effect.verb is Verb.LIMIT_SUMMONS:
        log.cite(state, written(18, "effect-limit_summons", side=deed.by.other, **told))
        if span == "usual":
            log.cite(state, assumed("effect_length", "effect-limit-length", side=deed.by.other))
    elif not cards:
        log.note(state, "effect-holds-for-later", **told)
    elif effect.verb is Verb.PROTECT:
        log.cite(state, written(14, "effect-protect", **told))
        for answered in state.announced:
            if answered.serial == deed.against and not _may_destroy(answered):
                log.cite(state, written(14, "effect-no-annul", what=name_of(answered), **told))
    elif effect.verb is Verb.BLOCK and span == "usual":
        log.cite(state, assumed("blocking", "effect-block", **told))
    else:
        log.note(state, f"effect-{effect.verb}", **told)
    if effect.verb is Verb.BLOCK:
        tell_protection_is_no_help(state, cards, log)


def _may_destroy(deed: Deed) -> bool:
    """A destruction or a battle says for itself what the protection does to it."""
    effects = deed.ability.effects if deed.ability else ()
    return deed.sort is Happening.BATTLE or any(effect.verb is Verb.DESTROY for effect in effects)


def tell_protection_is_no_help(state: State, cards: tuple[Card, ...], log: Log) -> None:
    for card in cards:
        if state.mark_on(card, Verb.PROTECT):
            log.cite(state, assumed("protection", "effect-protection-no-help", card=card))
