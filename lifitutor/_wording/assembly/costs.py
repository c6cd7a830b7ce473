"""Which of the effects before a colon, a semicolon or "in order to" are an ability's cost."""

from itertools import takewhile

from lifitutor._effects.branch import IF, MAY
from lifitutor._game.abilities import Timing
from lifitutor._game.terms import Player
from lifitutor._wording.assembly.blocks import Block
from lifitutor._wording.assembly.drafts import Draft


def take_costs(draft: Draft, block: Block, whole: bool) -> Block | None:
    """Moves them to the draft's costs, and gives the block in which to go on; None if there are
    none. With `whole`, all that has been said must be a cost."""
    steps = block.steps
    paid = list(takewhile(lambda step: step.is_payable, steps))
    if not paid or (whole and len(paid) < len(steps)):
        return None
    if not whole and any(step.effect.verb != "choose" for step in steps[len(paid) :]):
        return None
    *inner, _ = block.outwards()
    for each in inner:
        assert each.owner is not None
        is_wish = each.is_of(MAY) and each.owner.effect.by is Player.YOU
        is_optional_anyway = draft.is_chosen or draft.timing is Timing.TO_SUMMON
        if each.owner.block.steps != [each.owner] or not (
            each.is_of(IF) or (is_wish and is_optional_anyway)
        ):
            return None
    draft.costs += paid
    for mention in draft.mentions.said:
        mention.is_paid = mention.step in paid
    del steps[: len(paid)]
    draft.manners.clear()
    if block.is_of(MAY) and block.owner:
        outer = block.owner.block
        outer.steps[:] = steps
        for step in steps:
            step.block = outer
        return outer
    return block
