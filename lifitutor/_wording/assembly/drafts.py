"""An ability while its sentences are being read."""

from dataclasses import dataclass, field
from typing import Any

from lifitutor._game.abilities import Condition, Scope, Target, Timing, Trigger
from lifitutor._game.terms import Player
from lifitutor._wording.assembly.blocks import Block, Step
from lifitutor._wording.assembly.forks import Forks
from lifitutor._wording.assembly.mentions import A_MERCENARY, Mention, Mentions
from lifitutor._wording.assembly.resolving import Resolver
from lifitutor._wording.assembly.sentences import Clause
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
    last_clause: Clause | None = None
    speaker: Speaker | None = None  # the last subject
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

    def resolver(self, found: Found, actor: Player = Player.YOU) -> Resolver:
        has_rolled = any(step.effect.verb == "roll" for step in self.root.every_step())
        return Resolver(self.mentions, found, actor, has_rolled)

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


@dataclass
class CardFacts:
    """What holds for all of a text. `is_old` is whether it is taken as release 1.0.0 took it."""

    is_prophecy: bool
    is_old: bool
    forks: Forks
    stays: bool = False
    is_attached: bool = False
    is_terse: bool = False
    has_cases: bool = False  # "otherwise", or a second "if"
    has_instead: bool = False  # in the sentence being read
    drafts: list[Draft] = field(default_factory=list)

    def new_draft(self, found: Found) -> Draft:
        mentions = Mentions(self.is_prophecy, self.forks)
        if self.is_attached and (self.drafts or not found.says("assegna", "attach")):
            mentions.usual = Mention(Target(Scope.BEARER), A_MERCENARY)
        before = [step.effect.target for each in self.drafts[-1:] for step in each.root.steps]
        mentions.group = next((each for each in before if each and each.scope is Scope.ALL), None)
        self.drafts.append(Draft(found, mentions))
        return self.drafts[-1]
