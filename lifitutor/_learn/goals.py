"""A goal to reach on the table. It is judged by the state reached, never by the moves made."""

from collections.abc import Iterator

from msgspec import Struct

from lifitutor._files.errors import hint, quoted
from lifitutor._files.models import as_list
from lifitutor._game.assumptions import ASSUMPTIONS
from lifitutor._game.readings import READINGS
from lifitutor._game.sides import RED, Side
from lifitutor._game.state import State
from lifitutor._learn.club_game import Roll
from lifitutor._learn.recasting.casting import OURS, Casting
from lifitutor._scenario.model import Scenario, Step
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

    def is_met(self, state: State) -> bool:
        reach = self.spec.reach
        return (
            state.question is None
            and reach.turn in (None, state.turn)
            and reach.phase in (None, state.phase)
            and all(_conditions(reach.red, Side.RED, state))
            and all(_conditions(reach.blue, Side.BLUE, state))
        )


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


def _conditions(wanted: SideGoal, side: Side, state: State) -> Iterator[bool]:
    named, army = wanted.model_fields_set, state.army(side)
    if not named:
        return
    found = position_spec(state).side(side)
    lists = dict(
        found, in_play=[*found.field, *found.traps, *found.lasting], registered=army.registered
    )
    for part in named.intersection(_CARD_LISTS):
        cards = set(getattr(wanted, part))
        yield cards.issubset(lists[part]) if cards else not lists[part]
    for face, count in wanted.lifi.items():
        yield army.lifi.count(face) >= count if count else face not in army.lifi
    yield wanted.field.items() <= found.field.items()
    yield set(wanted.squares).issubset(found.field.values())
    yield "hand_size" not in named or len(army.hand) == wanted.hand_size
    yield "turns_to_skip" not in named or army.turns_to_skip == wanted.turns_to_skip
