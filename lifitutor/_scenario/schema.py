"""The scenario file's keys, as they are written."""

from typing import Annotated, Literal, Self

from pydantic import Field, PlainSerializer, StrictBool, model_validator

from lifitutor._files.board import BoardSpec
from lifitutor._files.cards import CardSpec
from lifitutor._files.game import GameSpec
from lifitutor._files.game_set import DiceSpec, FaceName
from lifitutor._files.models import (
    ONE_OR_MANY,
    AnyText,
    Count,
    FieldError,
    Model,
    Number,
    Word,
    keys_of,
    one_of,
)
from lifitutor._game.abilities import Suit
from lifitutor._game.events import Verdict
from lifitutor._game.phases import Phase
from lifitutor._game.rules import LAST_RULE, RULES
from lifitutor._game.sides import Side

MOST_STEPS = 1000
MOST_FACES = 100

Role = Literal["plain", "mistake", "border"]
Names = Annotated[tuple[Word, ...], ONE_OR_MANY]
Targets = Annotated[Names, PlainSerializer(lambda names: names[0] if len(names) == 1 else names)]
RuleNumbers = Annotated[
    tuple[Annotated[Number, Field(ge=RULES[0], le=LAST_RULE)], ...], ONE_OR_MANY
]
SideName = Annotated[Side, one_of(Side)]
PhaseName = Annotated[Phase, one_of(Phase)]
Pips = Annotated[tuple[Number, ...], ONE_OR_MANY, Field(min_length=1)]
Faces = Annotated[tuple[FaceName, ...], ONE_OR_MANY, Field(max_length=MOST_FACES)]


class SideSpec(Model):
    hand: Names = ()
    deck: Names = ()
    grave: Names = ()
    field: dict[Word, Number] = Field(default={})
    traps: dict[Word, Number] = Field(default={})
    lasting: dict[Word, Count | None] = Field(default={})
    lifi: dict[FaceName, Count] = Field(default={})
    spent: Names = ()
    protected: Names = ()
    blocked: Names = ()
    removed: Names = ()
    # Each card is listed on its owner's side, whoever controls it.
    controls: Names = ()  # of the opponent's cards, in play or in hand
    attached: dict[Word, Word] = Field(default={})  # a lasting card, and its mercenary
    # Towards a `victory` of the `game`.
    arrived: Count = 0
    fallen: Count = 0  # of this side's own mercenaries


class SidesSpec(Model):
    turn: SideName = Side.RED
    phase: PhaseName = Phase.PLAY
    winner: SideName | None = None
    red: SideSpec = Field(default_factory=SideSpec)
    blue: SideSpec = Field(default_factory=SideSpec)

    def side(self, side: Side) -> SideSpec:
        return self.red if side is Side.RED else self.blue


class PositionSpec(SidesSpec):
    turn_number: Annotated[Number, Field(ge=1)] = 1


class EntryExpectation(Model):
    verdict: Annotated[Verdict, one_of(Verdict)] | None = None
    rules: RuleNumbers = ()


class Expectation(EntryExpectation, SidesSpec):
    """Only the parts that the file names are compared: see `model_fields_set`."""

    not_rules: RuleNumbers = ()
    draws: Annotated[tuple[SideName, ...], ONE_OR_MANY] = ()  # who draws, in order (rule 31)


_ACTIVATION = ("target", "square", "pay", "against")

# Each verb, with the other keys that it takes; "!" marks one that it needs.
STEP_VERBS: dict[str, tuple[str, ...]] = {
    "throw": (),
    "summon": ("square", "pay"),
    "winner": (),
    "play": (*_ACTIVATION, "hidden"),
    "power": (*_ACTIVATION, "ability"),
    "roll": (),
    "move": ("dice!",),
    "use": ("target",),
    "attack": ("with",),
    "end_turn": (),
    "mix": (),
    "register": (),
    "aggression": (),
    "reroll": ("result!",),
}
ENTRY_VERBS: dict[str, tuple[str, ...]] = {
    **{
        verb: STEP_VERBS[verb]
        for verb in ("play", "power", "use", "aggression", "reroll", "summon")
    },
    **dict.fromkeys(("toss", "copy", "multiply", "draw", "swap", "discard", "sacrifice"), ()),
    **dict.fromkeys(("occupy", "choose", "shuffle", "throw"), ()),
    "roll": (),
    "winner": (),
    "pass": (),
    "target": ("square",),
    "square": (),
}
FREE_KEYS = ("by", "expect", "then", "say", "role", "clauses")


class AttemptSpec(Model):
    """The keys that steps and `then` entries share."""

    by: SideName | None = None
    summon: Word | None = None
    play: Word | None = None
    power: Word | None = None
    use: FaceName | None = None
    aggression: Word | None = None
    reroll: FaceName | None = None
    result: FaceName | None = None
    roll: Pips | None = None
    winner: Annotated[str, one_of(("red", "blue", "nobody"))] | None = None
    target: Targets | None = None
    square: Number | None = None
    pay: Names | None = None
    against: Word | None = None
    hidden: StrictBool = False
    ability: Annotated[Number, Field(ge=1)] | None = None

    def given(self) -> list[str]:
        return [
            key
            for name, key in keys_of(type(self)).items()
            if name in self.model_fields_set and getattr(self, name) is not None
        ]

    def verb_among(self, verbs: dict[str, tuple[str, ...]]) -> str:
        given = self.given()
        verb = next((verb for verb in verbs if verb in given), None)
        if verb is None:
            raise FieldError("file-no-verb", words=", ".join(verbs))
        takes = [key.rstrip("!") for key in verbs[verb]]
        for key in given:
            if key != verb and key not in takes and key not in FREE_KEYS:
                raise FieldError("file-key-out-of-place", at=key, key=key, verb=verb)
        for key in verbs[verb]:
            if key.endswith("!") and key[:-1] not in given:
                raise FieldError("file-key-missing", key=key[:-1])
        return verb


class _EntryKeys(AttemptSpec):
    toss: Annotated[str, one_of(("won", "lost", "heads", "tails"))] | None = None
    copy_: Annotated[FaceName | None, Field(alias="copy")] = None
    multiply: FaceName | None = None
    draw: Annotated[tuple[Annotated[Suit, one_of(Suit)], ...], ONE_OR_MANY] | None = None
    swap: Word | None = None
    discard: Names | None = None
    sacrifice: Names | None = None
    occupy: StrictBool | None = None
    choose: StrictBool | Word | None = None
    shuffle: Names | None = None
    throw: Faces | None = None
    pass_: Annotated[Literal[True] | None, Field(alias="pass")] = None


class EntrySpec(_EntryKeys):
    expect: EntryExpectation | None = None

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        self.verb_among(ENTRY_VERBS)
        return self


class _StepKeys(AttemptSpec):
    throw: Faces | None = None
    move: Word | None = None
    dice: Pips | None = None
    attack: Word | None = None
    with_: Annotated[Word | None, Field(alias="with")] = None
    end_turn: Literal[True] | None = None
    mix: Annotated[Literal["graves", "decks"], one_of(("graves", "decks"))] | None = None
    register_: Annotated[Names | None, Field(alias="register")] = None


class StepSpec(_StepKeys):
    then: Annotated[tuple[EntrySpec, ...], ONE_OR_MANY, Field(max_length=MOST_STEPS)] = ()
    expect: Expectation | None = None
    say: AnyText | None = None
    role: Annotated[Role, one_of(("plain", "mistake", "border"))] | None = None
    clauses: Names = ()

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        self.verb_among(STEP_VERBS)
        return self


class MoveSpec(_EntryKeys, _StepKeys):
    """A move that is not yet a step or an entry, and may be unfinished."""


NO_MOVE = MoveSpec.model_construct()


class Claim(Expectation):
    """An expectation of the last step, which may also speak of all the steps together."""

    failed: Annotated[tuple[Number, ...], ONE_OR_MANY] = ()  # the steps refused or burned, from 1
    events: tuple[dict[Word, Word], ...] = ()  # each by its `key` and some arguments, in order


class ChoiceSpec(Model):
    """`claim` is what the choice says will happen; `why` speaks to whoever picks it wrongly."""

    say: AnyText
    claim: Claim
    why: AnyText | None = None


class QuestionSpec(Model):
    """Asked before the last step. `given` states a premise for an assumption or a reading."""

    ask: AnyText
    given: dict[Word, AnyText] = Field(default={})
    choices: Annotated[tuple[ChoiceSpec, ...], Field(min_length=2)]


class SideGoal(Model):
    """What is named must be there, whatever else is; an empty list, or no lifi, asks for none."""

    hand: Names = ()
    deck: Names = ()
    grave: Names = ()
    spent: Names = ()
    field: dict[Word, Number] = Field(default={})
    lifi: dict[FaceName, Count] = Field(default={})
    in_play: Names = ()
    registered: Names = ()
    squares: Annotated[tuple[Number, ...], ONE_OR_MANY] = ()
    hand_size: Count = 0
    turns_to_skip: Count = 0


class ReachSpec(Model):
    turn: SideName | None = None
    phase: PhaseName | None = None
    draws: Annotated[tuple[SideName, ...], ONE_OR_MANY] = ()  # who has drawn, in order (rule 31)
    red: SideGoal = Field(default_factory=SideGoal)
    blue: SideGoal = Field(default_factory=SideGoal)


class RemarkSpec(Model):
    """Words about any move that has these keys, such as `{play: bolt}` or `{move: any}`."""

    move: dict[Word, StrictBool | Word]
    say: AnyText


class GoalSpec(Model):
    """Red is to `reach` a state; the scenario's steps are one way there.

    Chance is fixed by `dice`, `faces`, `reroll` and `toss`. Blue plays `opponent` in its turn, and
    each of `answers` as soon as it may. `also` adds moves to those that Red is offered. The
    assumptions in `given` and the readings in `fixed` are premises. A `guide` leads move by move.
    """

    say: AnyText
    reach: ReachSpec
    dice: Pips | None = None
    faces: Annotated[tuple[FaceName, ...], Field(max_length=MOST_FACES)] = ()
    reroll: FaceName | None = None
    toss: Annotated[str, one_of(("won", "lost"))] = "lost"
    opponent: tuple[StepSpec, ...] = ()
    answers: tuple[StepSpec, ...] = ()
    also: tuple[StepSpec, ...] = ()
    given: Names = ()
    fixed: Names = ()
    hints: tuple[AnyText, ...] = ()
    wrong: tuple[RemarkSpec, ...] = ()
    guide: tuple[RemarkSpec, ...] = ()


class ScenarioSpec(Model):
    format: Number = 1
    title: AnyText | None = None
    story: AnyText | None = None
    rules: RuleNumbers = ()
    readings: dict[Word, Word] = Field(default={})
    board: BoardSpec | None = None
    game: GameSpec | None = None
    dice: DiceSpec | None = None
    cards: dict[Word, CardSpec] = Field(default={})
    position: PositionSpec = Field(default_factory=PositionSpec)
    steps: Annotated[tuple[StepSpec, ...], Field(max_length=MOST_STEPS, fail_fast=True)]
    what_if: (
        Annotated[tuple[StepSpec, ...], Field(max_length=MOST_STEPS, fail_fast=True)] | None
    ) = None
    question: QuestionSpec | None = None
    goal: GoalSpec | None = None
