"""Abilities that say how things are while their card is in play."""

import re
from collections.abc import Iterator

from lifitutor._effects.bonus import BONUS_VERBS
from lifitutor._effects.branch import IF
from lifitutor._game.abilities import (
    ITSELF,
    Condition,
    Effect,
    Scope,
    Target,
    Timing,
    parts_of,
)
from lifitutor._game.terms import Measure, Player, Span
from lifitutor._game.values import replace
from lifitutor._wording.assembly.drafts import CardFacts, Draft
from lifitutor._wording.assembly.lengths import can_last
from lifitutor._wording.logic import opposite
from lifitutor._wording.segments import Found

_PUBLISHED = re.compile(
    r"\b(ATK|DEF|punt[oi]|che controlli|controllat[oi] da\w*|you control)\b|\d/[+-]"
)
_NUMBERED_DICE = re.compile(
    r"(\d|due|tre|quattro|two|three|four) (dadi numerati|numbered dice)", re.IGNORECASE
)
_RAISES = re.compile("aument|diminuisc|increase|decrease", re.IGNORECASE)


def is_static(draft: Draft, card: CardFacts) -> bool:
    """Whether it says how things are while the card is in play."""
    if draft.timing is Timing.ALWAYS:
        return True
    if (
        draft.timing is not Timing.PLAIN
        or draft.costs
        or draft.is_at_will
        or draft.terms.keys() - {"zone"}
    ):
        return False
    effects = [step.effect for step in draft.root.every_step() if step.effect.verb is not IF]
    spans = {effect.lasts and effect.lasts.span for effect in effects}
    if (
        not effects
        or not all(e.verb.holds or e.verb == "by_hand" for e in effects)
        or not spans <= {None, Span.IN_PLAY}
    ):
        return False
    if spans == {Span.IN_PLAY} and (
        card.is_old
        or "deed" not in draft.manners
        or _is_while(draft.found)
        or draft.found.says("mentre")
        or (not card.is_prophecy and all(e.target and e.target.scope is Scope.ALL for e in effects))
    ):
        return True
    if any(
        each and each.scope not in (Scope.ALL, Scope.BEARER, Scope.OPPOSING, *ITSELF)
        for e in effects
        for each in (e.target, e.other)
    ):
        return False
    if card.is_old and (draft.manners != {"state"} or not any(effect.target for effect in effects)):
        return False
    if card.is_prophecy and any(_is_while(found) for found, _ in draft.whiles):
        return True
    guards = not card.is_prophecy and draft.found.says("protegge") and len(effects) == 1
    if guards or _is_published_as_static(draft, card, effects):
        return True
    if card.is_prophecy and not card.stays:
        return draft.manners == {"state"} and not any(map(_is_for_a_turn, effects))
    is_a_ban = card.stays and all(effect.ban for effect in effects)
    is_given = card.is_attached and (
        card.drafts[0] is not draft or all(e.target == Target(Scope.BEARER) for e in effects)
    )
    return "deed" not in draft.manners or is_a_ban or is_given


def _is_published_as_static(draft: Draft, card: CardFacts, effects: list[Effect]) -> bool:
    """In the words of published games a bonus with no length holds while its card is in play."""
    is_bonus = all(effect.verb in BONUS_VERBS for effect in effects)
    if card.is_old or not is_bonus or not _PUBLISHED.search(draft.found.text):
        return False
    return draft.manners == {"gain"} or _RAISES.search(draft.found.text) is not None


def _is_while(found: Found) -> bool:
    return found.says("finche", "while", "long", "fintanto", "fintantoche")


def _is_for_a_turn(effect: Effect) -> bool:
    """On a prophecy, "you roll a die more" is for now, and "you may hold 6 cards" stays."""
    stays = effect.target or effect.stat in (None, "hand_limit", "summons", "prophecies")
    return not stays or effect.stat == "battles"


def _standing(effect: Effect) -> Effect:
    """In "it raises its attack by 3", nobody does anything: it just has the bonus."""
    is_a_bonus = effect.verb in BONUS_VERBS and isinstance(effect.amount, int)
    is_its_own = is_a_bonus and effect.by is Player.OWNER
    return replace(effect, lasts=None, by=Player.YOU if is_its_own else effect.by)


def statics(
    effects: tuple[Effect, ...], conditions: tuple[Condition, ...], draft: Draft
) -> Iterator[tuple[tuple[Effect, ...], tuple[Condition, ...]]]:
    """The effects that always hold, by the conditions under which they do."""
    if plain := tuple(_standing(effect) for effect in effects if effect.verb is not IF):
        yield plain, conditions
    for effect in effects:
        if effect.verb is IF:
            yield from statics(effect.branches[0], conditions + effect.conditions, draft)
            if len(effect.branches) > 1:
                if (denied := opposite(effect.conditions)) is None:
                    raise draft.found.refused("wording-beyond")
                yield from statics(effect.branches[1], conditions + denied, draft)


def check_passing(draft: Draft, card: CardFacts) -> None:
    """Refuses what reads as always holding, in an ability that would only act once."""
    for found, block in draft.whiles:
        holding = [step.effect for step in block.steps if can_last(step.effect)]
        trails = found.excerpt.start > draft.found.excerpt.start
        if _is_while(found) and holding and (trails or any(effect.lasts for effect in holding)):
            raise found.refused("wording-beyond")
    effects = [step.effect for step in draft.root.every_step()]
    is_rolled = any(each.verb == "roll" for each in effects)
    is_read = any(part in (Measure.RESULT, Measure.THAT_MANY) for part in parts_of(tuple(effects)))
    if is_rolled and not is_read and _NUMBERED_DICE.search(draft.found.text):
        raise draft.found.refused()
    deeds = [effect for effect in effects if effect.verb is not IF]
    ends_itself = (
        len(deeds) == 1
        and deeds[0].verb in ("destroy", "sacrifice")
        and deeds[0].target == Target(Scope.THIS)
    )
    is_a_state = draft.manners == {"state"} and not any(
        step.effect.lasts for step in draft.root.every_step()
    )
    is_unheaded = draft.timing is Timing.PLAIN and not (draft.costs or ":" in draft.found.text)
    if (
        (is_a_state or (ends_itself and len(effects) > 1))
        and is_unheaded
        and not (card.is_prophecy or card.is_old or draft.this_turn)
    ):
        raise draft.found.refused("wording-beyond")
