"""Where in an ability's branches the next clause goes: what each "if", "may" and "or" covers."""

from lifitutor._effects.branch import EITHER, IF, MAY
from lifitutor._effects.choose import CHOOSE
from lifitutor._game.abilities import Condition, Effect, Scope, parts_of
from lifitutor._game.terms import Player
from lifitutor._game.values import replace
from lifitutor._wording.assembly.blocks import Block, Step
from lifitutor._wording.assembly.drafts import Draft
from lifitutor._wording.assembly.mentions import THOSE, Mention
from lifitutor._wording.assembly.sentences import is_of_chance
from lifitutor._wording.logic import DONE, NOT_DONE, opposite
from lifitutor._wording.phrases import If
from lifitutor._wording.segments import Found


class Cursor:
    """For one sentence. `floors` are the blocks that a semicolon goes back to."""

    def __init__(self, draft: Draft, block: Block) -> None:
        self.draft, self.block, self.floors = draft, block, [draft.root]
        self.has_gate = False  # a condition before a colon, which covers all that follows
        self.has_clause = False
        self.run: list[list[Step]] = []  # the steps of each clause of this block and sentence
        self.those_before: Mention | None = None  # the last clause

    def go(self, block: Block) -> None:
        self.block, self.run = block, []

    def leave(self) -> None:
        if self.block.owner:
            self.go(self.block.owner.block)

    def open(self, effect: Effect, around: list[Step] | None = None) -> Step:
        step = self.block.add(effect, self.block.steps.index(around[0]) if around else None)
        mentions = self.draft.mentions
        step.those_before = mentions.those
        known = (mentions.own, mentions.usual, *mentions.said)
        step.on_board_before = [each for each in known if each and not each.is_away]
        self.go(step.branch(around))
        return step

    def exclude(self, step: Step) -> None:
        """What follows happens only if what is in this step does not."""
        mentions = self.draft.mentions
        assert step.those_before is None or isinstance(step.those_before, Mention)
        mentions.those = step.those_before
        inside = [each for branch in step.branches for each in branch.every_step()]
        for mention in mentions.said:
            mention.elsewhere = mention.elsewhere or mention.step in inside
        if mentions.those:
            mentions.those.is_away = mentions.those.was_away
        for mention in step.on_board_before:
            mention.is_away = False

    def another_branch(self, step: Step) -> None:
        self.exclude(step)
        self.go(step.branch())

    def within_reach(self) -> list[Block]:
        """From the inmost block that is open, or was as the last sentence ended."""
        is_fresh = not self.has_clause and self.block is self.draft.root
        blocks = list((self.draft.last_block or self.block if is_fresh else self.block).outwards())
        return blocks[: blocks.index(self.floors[-1]) + 1] if self.floors[-1] in blocks else blocks

    def otherwise(self, found: Found) -> None:
        for block in self.within_reach():
            step = block.owner
            if step and step.effect.verb is IF and len(step.branches) == 1:
                if block is self.floors[-1] and self.has_gate:
                    self.floors.pop()
                    self.has_gate = False
                _chain_its_table(step)
                self.another_branch(step)
                return
        if self.draft.is_empty:
            raise found.refused()
        self.if_done(NOT_DONE)

    def alternative(self, found: Found, chooser: Player, is_one_run: bool) -> None:
        """After "or". With `is_one_run`, the clauses so far may all be the first alternative."""
        for block in self.within_reach():
            if block.is_of(EITHER) and block.owner:
                if block.steps:
                    self.another_branch(block.owner)
                return
        if not self.run:
            raise found.refused()
        whole = [step for steps in self.run for step in steps if step in self.block.steps]
        last = [step for step in self.run[-1] if step in self.block.steps]
        first = self.draft.mentions.forks.pick(found, whole, last) if is_one_run else last
        if not first:
            raise found.refused()
        step = self.open(Effect(EITHER, amount=1, by=chooser), first)
        step.those_before = self.those_before
        self.another_branch(step)

    def if_done(self, conditions: tuple[Condition, ...]) -> None:
        block = self.within_reach()[0]
        last = block.owner
        if last and self.is_the_opposite(last, conditions):
            self.another_branch(last)
            return
        is_optional = last and (block.is_of(MAY) or (block.is_of(EITHER) and not last.is_announced))
        if last and is_optional and block is not self.floors[-1]:
            block = last.block
            if conditions == NOT_DONE:
                self.exclude(last)
        self.block = block
        self.open(Effect(IF, conditions=conditions))

    @staticmethod
    def is_the_opposite(step: Step, conditions: tuple[Condition, ...]) -> bool:
        is_open = step.effect.verb is IF and len(step.branches) == 1
        return is_open and opposite(step.effect.conditions) == conditions

    def close_for(self, condition: If, is_joined: bool, follows: bool) -> Step | None:
        """Goes to where a condition belongs, and gives the one that it then stands beside.
        `is_joined` is after "and" or "then", and `follows` after "then"."""
        reach = self.within_reach()
        if is_of_chance(condition) and self.draft.chance_block in reach:
            assert self.draft.chance_block is not None
            self.go(self.draft.chance_block)
        elif is_joined and self.has_clause:
            return None
        else:
            ifs = [b.owner for b in reach[:-1] if b.owner and b.is_of(IF)]
            self.go(next((s.block for s in ifs if s.effect.conditions != DONE), self.block))
        last = self.block.steps[-1] if self.block.steps else None
        if last is None or last.effect.verb is not IF:
            return None
        if is_of_chance(condition) or not follows:
            self.exclude(last)
        return last

    def in_place_of_the_last(self, found: Found, conditions: tuple[Condition, ...]) -> None:
        """ "A. If so, B instead"."""
        steps = [step for step in self.draft.last_steps if step in self.block.steps]
        if not steps:
            raise found.refused()
        picked = next((each for each in self.draft.mentions.said if each.step is steps[0]), None)
        if picked and any(part is Scope.THOSE for part in parts_of(conditions)):
            choose_beforehand(steps[0], found)
            picked.step, picked.is_away = None, picked.was_away
        elif picked:
            picked.elsewhere = True
        step = self.open(Effect(IF, conditions=conditions), steps)
        self.go(step.branch())
        step.branches.reverse()

    def before_the_last(self, found: Found) -> None:
        """ "Block a mercenary. If it was already blocked, B" is asked before it is blocked."""
        (step, *others), mention = self.draft.last_steps, self.draft.mentions.those
        target = step.effect.target
        if others or not (mention and target and step in self.block.steps) or target.count != 1:
            raise found.refused("wording-beyond")
        choose_beforehand(step, found)
        mention.step = None
        conditions = self.draft.resolver(found).conditions(found.meaning.conditions)
        asked = self.open(Effect(IF, conditions=conditions), [step])
        asked.branch().add(step.effect)


def choose_beforehand(step: Step, found: Found) -> None:
    """So that something can be asked about its cards before it is done."""
    effect = step.effect
    if effect.target is None or effect.verb in ("draw", "discard"):
        raise found.refused()
    step.block.add(Effect(CHOOSE, effect.target, by=effect.by), step.block.steps.index(step))
    step.effect = replace(effect, target=THOSE)


def _chain_its_table(step: Step) -> None:
    """After "on 1 A, on 2 B", "otherwise" is for the results that neither names."""
    steps = step.block.steps
    while (at := steps.index(step)) and _is_a_line(step) and _is_a_line(steps[at - 1], 1):
        steps[at - 1].branch([step])
        step = steps[at - 1]


def _is_a_line(step: Step, branches: int = 0) -> bool:
    is_a_result = step.effect.verb is IF and is_of_chance(If(step.effect.conditions))
    return is_a_result and branches in (0, len(step.branches))
