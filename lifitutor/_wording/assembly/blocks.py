"""An ability's effects while they are being put together."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from lifitutor._game.abilities import Effect, Piece, Scope, Whose
from lifitutor._game.terms import Pile, Player, Zone
from lifitutor._game.values import replace
from lifitutor._game.verbs import Verb


@dataclass(eq=False)
class Block:
    owner: "Step | None" = None
    steps: "list[Step]" = field(default_factory=list)

    def add(self, effect: Effect, at: int | None = None) -> "Step":
        step = Step(effect, self)
        self.steps.insert(len(self.steps) if at is None else at, step)
        return step

    def is_of(self, verb: Verb) -> bool:
        return self.owner is not None and self.owner.effect.verb is verb

    @property
    def ends_in_a_price(self) -> bool:
        return bool(self.steps) and self.steps[-1].is_payable

    def outwards(self) -> "Iterator[Block]":
        yield self
        if self.owner:
            yield from self.owner.block.outwards()

    def every_step(self) -> "Iterator[Step]":
        for step in self.steps:
            yield step
            for branch in step.branches:
                yield from branch.every_step()

    def effects(self) -> tuple[Effect, ...]:
        return tuple(
            replace(step.effect, branches=tuple(branch.effects() for branch in step.branches))
            if step.branches
            else step.effect
            for step in self.steps
        )


@dataclass(eq=False)
class Step:
    effect: Effect
    block: Block
    branches: list[Block] = field(default_factory=list)
    those_before: object = None  # the mention that "those" was as it began
    on_board_before: list[Any] = field(default_factory=list)  # mentions, as it began
    is_announced: bool = False  # a choice that begins with "choose one"

    @property
    def is_payable(self) -> bool:
        effect, target = self.effect, self.effect.target
        if effect.by is not Player.YOU:
            return False
        if effect.verb in ("discard", "sacrifice", "erase", "skip_turn"):
            return not (target and target.whose is Whose.ENEMY)
        if effect.verb == "forbid":
            return target is None and effect.lasts is not None
        is_own = target is not None and (
            target.whose is Whose.OWN or target.scope in (Scope.THIS, Scope.SOURCE)
        )
        if target and target.zone is Zone.PLAY and target.piece is not Piece.MERCENARY:
            target = replace(target, zone=None)  # "a card" has to say so, unlike "a mercenary"
        if effect.verb == "send" and target and effect.pile is Pile.HAND:
            return is_own and target.zone is None
        if effect.verb == "send" and target and target.zone is Zone.GRAVE:
            return target.whose is not Whose.ENEMY and target.scope is not Scope.UP_TO
        if effect.verb == "reveal" and target:
            return (is_own and target.zone is not Zone.DECK) or (
                target.zone is None and target.scope is Scope.CHOSEN
            )
        return is_own and effect.verb in ("send", "exhaust", "destroy", "block", "push_back")

    def branch(self, steps: "list[Step] | None" = None) -> Block:
        """A further one, into which these steps are moved."""
        self.branches.append(block := Block(self))
        for step in list(steps or ()):
            step.block.steps.remove(step)
            step.block = block
            block.steps.append(step)
        return block
