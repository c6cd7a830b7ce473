"""Where a card must be for its ability to work, when the text only implies it."""

from lifitutor._effects.branch import IF
from lifitutor._effects.sacrifice import SACRIFICE
from lifitutor._game.abilities import (
    EVENTS,
    ITSELF,
    Ability,
    Effect,
    Scope,
    Target,
    Timing,
    nested,
)
from lifitutor._game.terms import Compare, Limit, Zone
from lifitutor._game.values import replace
from lifitutor._wording.assembly.drafts import CardFacts, Draft

_FROM = {
    **dict.fromkeys(("discard", "summon", "reveal"), Zone.HAND),
    **dict.fromkeys(("revive", "recover"), Zone.GRAVE),
}


def from_its_zone(ability: Ability, draft: Draft, card: CardFacts) -> Ability:
    subject, named = ability.trigger and ability.trigger.subject, draft.mentions.own_zone
    if ability.timing in (*EVENTS, Timing.TRAP, Timing.TO_SUMMON) or (
        subject and subject.scope in ITSELF
    ):
        return ability
    if named and (named is Zone.DECK or ability.zone not in (None, named)):
        raise draft.found.refused("wording-beyond")
    if ability.zone:
        return ability
    if card.stays and not named:
        is_used = ability.limit is Limit.TURN and ability.timing is Timing.PLAIN
        return replace(ability, zone=Zone.PLAY) if is_used else ability
    if card.is_prophecy and Effect(SACRIFICE, Target(Scope.SOURCE)) in ability.costs:
        return replace(ability, zone=Zone.PLAY)
    ability = _with_its_conditions(ability)
    for test in ability.conditions:
        where = test.amount.target
        is_there = where and where.scope in ITSELF and test.compare is Compare.AT_LEAST
        if where and is_there and where.zone in (Zone.HAND, Zone.GRAVE):
            others = tuple(each for each in ability.conditions if each is not test)
            return replace(ability, zone=where.zone, conditions=others)
    # A card that discards or summons itself is in the hand; one that revives itself, in the grave.
    itself = Scope.SOURCE if card.is_prophecy else Scope.THIS
    effects = nested((*ability.costs, *ability.effects))
    verbs = (effect.verb for effect in effects if effect.target and effect.target.scope is itself)
    return replace(ability, zone=named or _FROM.get(next(verbs, "")))


def _with_its_conditions(ability: Ability) -> Ability:
    if len(ability.effects) != 1 or ability.costs:
        return ability
    (only,) = ability.effects
    if only.verb is not IF or len(only.branches) != 1:
        return ability
    return replace(
        ability, effects=only.branches[0], conditions=ability.conditions + only.conditions
    )
