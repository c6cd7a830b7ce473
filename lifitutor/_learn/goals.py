"""A goal to reach on the table. It is judged by the state reached, never by the moves made."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from lifitutor._files.errors import hint, quoted
from lifitutor._files.models import as_list
from lifitutor._game.assumptions import ASSUMPTIONS
from lifitutor._game.cards import Card, Design
from lifitutor._game.readings import READINGS
from lifitutor._game.sides import RED, Side
from lifitutor._game.state import State
from lifitutor._learn.club_game import Roll
from lifitutor._learn.recasting.casting import OURS, Casting
from lifitutor._scenario.expectations import drawers
from lifitutor._scenario.model import PlayedStep, Scenario, Step
from lifitutor._scenario.positions import position_spec
from lifitutor._scenario.schema import STEP_VERBS, GoalSpec, RemarkSpec, SideGoal, StepSpec
from lifitutor._scenario.writing import entry_for
from lifitutor._words import Message
from lifitutor.actions import Action

LEARNER = RED

_CARD_LISTS = ("hand", "deck", "grave", "spent", "in_play", "registered")


class Goal(Struct, frozen=True, eq=False):
    """A scenario's `goal`, with its scripted moves ready to be read against a state.

    A battle that takes dice gets its `roll`. One that has a `casting` plays as its `original`.
    """

    scenario: Scenario
    spec: GoalSpec
    opponent: tuple[Step, ...]
    answers: tuple[Step, ...]
    also: tuple[Step, ...]
    roll: Roll | None = None
    casting: Casting = OURS
    original: "Goal | None" = None
    conflict: Message | None = None  # with the club's game

    def cards_at_stake(self, state: State) -> frozenset[Card]:
        """Those that the goal names."""
        return frozenset(
            card
            for side in Side
            for part in (*_CARD_LISTS, "field")
            for card in state.cards_of(side)
            if card.id in getattr(getattr(self.spec.reach, side), part)
        )

    def is_met_by(self, steps: Sequence[PlayedStep]) -> bool:
        drawn = drawers(event for step in steps for event in step.events)
        return bool(steps) and self.is_met(steps[-1].after, drawn)

    def is_met(self, state: State, drawn: tuple[Side, ...]) -> bool:
        """`drawn` says who has drawn so far, in order, which no table shows."""
        reach = self.spec.reach
        return (
            state.question is None
            and reach.turn in (None, state.turn)
            and reach.phase in (None, state.phase)
            and next(self.missing(state, drawn), None) is None
        )

    def missing(self, state: State, drawn: tuple[Side, ...]) -> Iterator[Message]:
        reach = self.spec.reach
        if reach.draws not in ((), drawn):
            yield Message("goal-lacks-draws", {"sides": reach.draws})
        for side in Side:
            yield from _missing(getattr(reach, side), side, state, self.scenario.designs)


def goal_in(scenario: Scenario) -> Goal:
    spec, document = scenario.goal, scenario.document
    if spec is None:
        raise document.place().error("file-key-missing", key="goal")
    _check_names(scenario, spec)

    def steps(key: str, specs: tuple[StepSpec, ...]) -> tuple[Step, ...]:
        return tuple(
            Step(document, ("goal", key, index), scenario.designs, verb, each, (), None, None, ())
            for index, each in enumerate(specs)
            for verb in [each.verb_among(STEP_VERBS)]
        )

    opponent, answers = steps("opponent", spec.opponent), steps("answers", spec.answers)
    return Goal(scenario, spec, opponent, answers, steps("also", spec.also))


def is_about(remark: RemarkSpec, action: Action, state: State) -> bool:
    written = entry_for(action, state, action.by).stated()
    for key, wanted in remark.move.items():
        if key not in written:
            return False
        found = as_list(written[key])
        if wanted != "any" and str(wanted) not in map(str, found):
            return False
    return True


def _check_names(scenario: Scenario, spec: GoalSpec) -> None:
    place = scenario.document.place
    for key, known in (("given", [*map(str, ASSUMPTIONS)]), ("fixed", [*READINGS])):
        for about in getattr(spec, key):
            if about not in known:
                told = {"value": quoted(about), "hint": hint(about, known)}
                raise place("goal", key).error("file-unknown-value", **told)
    for side in Side:
        for part in (*_CARD_LISTS, "field"):
            for card in getattr(getattr(spec.reach, side), part):
                if card not in scenario.designs:
                    told = {"card": quoted(card), "hint": hint(card, scenario.designs)}
                    raise place("goal", "reach", side.value, part).error(
                        "file-unknown-card", **told
                    )


def _missing(
    wanted: SideGoal, side: Side, state: State, designs: Mapping[str, Design]
) -> Iterator[Message]:
    named, army = wanted.model_fields_set, state.army(side)
    if not named:
        return

    def lacks(what: str, **told: object) -> Message:
        return Message(f"goal-lacks-{what}", {"side": side, **told})

    found = position_spec(state).side(side)
    lists = dict(
        found, in_play=[*found.field, *found.traps, *found.lasting], registered=army.registered
    )
    for part in _CARD_LISTS:
        cards = getattr(wanted, part)
        if absent := [designs[card].owned_by(side) for card in cards if card not in lists[part]]:
            yield lacks("cards", cards=tuple(absent), part=part)
        elif part in named and not cards and lists[part]:
            yield lacks("none", part=part)
    for face, count in wanted.lifi.items():
        if army.lifi.count(face) < count if count else face in army.lifi:
            yield lacks("lifi", face=face, count=count)
    for card, square in wanted.field.items():
        if found.field.get(card) != square:
            yield lacks("square", card=designs[card].owned_by(side), square=square)
    for square in wanted.squares:
        if square not in found.field.values():
            yield lacks("anyone", square=square)
    if "hand_size" in named and len(army.hand) != wanted.hand_size:
        yield lacks("hand-size", count=wanted.hand_size)
    if "turns_to_skip" in named and army.turns_to_skip != wanted.turns_to_skip:
        yield lacks("skips", count=wanted.turns_to_skip)
