"""A question about a scenario's last step. No file says which choice is right: the engine does."""

from collections.abc import Sequence
from functools import partial
from random import Random

from msgspec import Struct

from lifitutor._game.assumptions import ASSUMPTIONS
from lifitutor._game.events import Event
from lifitutor._game.grounds import Basis
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._learn.club_game import REMARKS
from lifitutor._scenario.claims import holds
from lifitutor._scenario.model import PlayedStep, Scenario
from lifitutor._scenario.runner import play_as_far_as_possible, run_scenario
from lifitutor._scenario.schema import QuestionSpec
from lifitutor._scenario.switching import consulted, under_other_readings
from lifitutor._words import Text


class Choice(Struct, frozen=True):
    """`holds` under the readings in use; `holds_under` lists the other (reading, option) pairs
    under which it does."""

    say: Text
    why: Text | None
    holds: bool
    holds_under: tuple[tuple[str, str], ...]

    @property
    def accepted(self) -> bool:
        return self.holds or bool(self.holds_under)


class Question(Struct, frozen=True):
    """`steps` ends with the one that is asked about. `unfair` says, for whoever wrote the
    question, why it may not be graded; it is empty for a fair one. The premises in
    `fixed_readings` pick a reading; the others state an assumption. The `bystanders` are cards,
    by id, whose text has no part in it. `why` explains the answer, if it is known what fact is
    asked about. The answer's stamp and certainty are those of the step at `focus`."""

    scenario: Scenario
    steps: tuple[PlayedStep, ...]
    ask: Text
    premises: dict[str, Text]
    choices: tuple[Choice, ...]
    unfair: tuple[str, ...]
    fixed_readings: frozenset[str] = frozenset()
    bystanders: frozenset[str] = frozenset()
    why: tuple[Event, ...] = ()
    focus: int = -1


def question_in(scenario: Scenario) -> Question:
    spec = scenario.question
    if spec is None or not scenario.steps:
        key = "steps" if spec else "question"
        raise scenario.document.place().error("file-key-missing", key=key)
    steps = run_scenario(scenario)
    usual = _choices_holding(spec, steps)
    looked_at = consulted(partial(_played_from, scenario), scenario.start)
    others = {
        (reading, option): (
            _choices_holding(spec, _played_from(scenario, start)) if reading in looked_at else usual
        )
        for reading, option, start in under_other_readings(scenario.start)
    }
    assumed = {r.about for r in steps[-1].rulings if r.basis is Basis.ASSUMED} - REMARKS
    # A few ids, such as `battle`, name both: the premise is about the one that the step needs.
    fixed = frozenset(
        reading
        for (reading, _), holding in others.items()
        if reading in spec.given
        and reading not in assumed
        and (reading not in ASSUMPTIONS or holding != usual)
    )
    others = {switch: holding for switch, holding in others.items() if switch[0] not in fixed}
    choices = tuple(
        Choice(
            choice.say.text,
            choice.why.text if choice.why else None,
            index in usual,
            tuple(switch for switch, holding in others.items() if index in holding - usual),
        )
        for index, choice in enumerate(spec.choices)
    )
    unfair = [
        *([] if len(usual) == 1 else [f"{len(usual)} choices hold"]),
        *(f"no choice holds under {'='.join(switch)}" for switch, o in others.items() if not o),
        *(["every choice is accepted"] if all(choice.accepted for choice in choices) else []),
        *(f"no premise for the assumption {about}" for about in assumed if about not in spec.given),
    ]
    decided = scenario.start.setup.decided_readings
    fixed |= {about for about in spec.given if about in decided and about not in ASSUMPTIONS}
    premises = {about: premise.text for about, premise in spec.given.items()}
    return Question(scenario, steps, spec.ask.text, premises, choices, tuple(unfair), fixed)


def shuffled(question: Question, seed: int | str) -> Question:
    """So that neither a choice's place nor its number tells whether it is right."""
    choices = Random(seed).sample(question.choices, len(question.choices))
    return replace(question, choices=tuple(choices))


def _played_from(scenario: Scenario, state: State) -> list[PlayedStep]:
    """Empty if the scenario cannot be played through. An entry may be left over in the last step,
    as when the attempt is refused and so is never answered."""
    steps = []
    for step in scenario.steps:
        played, fault = play_as_far_as_possible(step, state)
        if played.after.question or (fault and step is not scenario.steps[-1]):
            return []
        steps.append(played)
        state = played.after
    return steps


def _choices_holding(spec: QuestionSpec, steps: Sequence[PlayedStep]) -> set[int]:
    return {n for n, choice in enumerate(spec.choices) if steps and holds(choice.claim, steps)}
