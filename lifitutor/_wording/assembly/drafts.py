"""An ability while its sentences are being read."""

from dataclasses import dataclass, field
from typing import Any

from lifitutor._game.abilities import Condition, Timing, Trigger
from lifitutor._wording.assembly.blocks import Block, Step
from lifitutor._wording.assembly.mentions import Mentions
from lifitutor._wording.assembly.subjects import Speaker
from lifitutor._wording.segments import Found

CHOSEN = (Timing.PLAIN, Timing.THIS_TURN, Timing.ONLY_WHEN)


@dataclass(eq=False)
class Draft:
    """`found` is where it begins. `terms` are fields of the ability, each with its words."""

    found: Found
    mentions: Mentions
    root: Block = field(default_factory=Block)
    terms: dict[str, tuple[Any, Found]] = field(default_factory=dict)
    triggers: tuple[Trigger, ...] = ()
    conditions: tuple[Condition, ...] = ()
    costs: list[Step] = field(default_factory=list)
    manners: set[str] = field(default_factory=set)  # of its clauses: "state", "gain" or "deed"
    this_turn: list[Step] = field(default_factory=list)  # timed in the very words of rule 19
    whiles: list[tuple[Found, Block]] = field(default_factory=list)
    remarks: list[Found] = field(default_factory=list)
    last_steps: list[Step] = field(default_factory=list)  # of the last clause
    replaced: list[Step] = field(default_factory=list)  # by a clause with "instead"
    speaker: Speaker | None = None  # of a sentence that only heads the next
    is_at_will: bool = False
    is_explained: bool = False  # it says that a mercenary lands on it, and so is a trap
    stays: bool = False
    last_block: Block | None = None
    chance_block: Block | None = None  # where the last die or coin was

    @property
    def timing(self) -> Timing:
        timing: Timing = self.terms.get("timing", (Timing.PLAIN,))[0]
        return timing

    @property
    def is_chosen(self) -> bool:
        return self.timing in CHOSEN

    @property
    def is_empty(self) -> bool:
        return not any(not step.branches for step in self.root.every_step())

    def set(self, name: str, value: Any, found: Found) -> None:
        if name in self.terms:
            earlier, words = self.terms[name]
            key = (
                "wording-two-timings"
                if name == "timing" and earlier is not value
                else "wording-repeated"
            )
            raise found.refused(key, words.excerpt.words)
        self.terms[name] = value, found
