"""Our scripts under a club's own battle count, victory and added rules."""

from itertools import product

from lifitutor._engine.holding import from_the_piles
from lifitutor._engine.winning import towers_held
from lifitutor._game.game import Formula
from lifitutor._game.setup import Setup
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskBattleDice
from lifitutor._game.values import replace
from lifitutor._scenario.model import Entry, PlayedStep, Scenario, Step
from lifitutor._scenario.results import same_result
from lifitutor._scenario.runner import play_as_far_as_possible
from lifitutor._scenario.schema import EntrySpec
from lifitutor._words import Message
from lifitutor.actions import RollDice

Roll = tuple[int, ...]

# These remark on a ruling and change no answer, so an exercise needs no premise for them.
REMARKS = frozenset({"reworded_rule", "fallen"})


def with_added_rules(state: State, setup: Setup) -> State:
    """A table that was reached without them. Ours never hold from a pile, so none is doubled."""
    state = replace(state, setup=setup)
    return from_the_piles(state).attuned() if state.rule_cards else state


def goes_as_written(written: PlayedStep, played: PlayedStep) -> bool:
    """But for the battle dice and the tallies that the club's game has, and ours does not."""
    attempts = played.attempts
    if len(played.step.then) > len(written.step.then):
        attempts = tuple(made for made in attempts if not isinstance(made.action, RollDice))
    after = played.after
    marks = tuple(mark for mark in after.marks if not (mark.source and mark.source.rule))
    for side in Side:
        after = after.with_army(side, fallen=written.after.army(side).fallen)
    return same_result(
        written, replace(played, attempts=attempts, after=replace(after, marks=marks))
    )


def is_already_won(start: State) -> bool:
    """One of our tables may have all the towers taken that the club's victory asks for."""
    victory = start.setup.game.victory
    towers = victory.towers if victory else 0
    return any(0 < towers <= len(towers_held(start, side)) for side in Side)


def rolls(setup: Setup) -> list[Roll]:
    """For a battle by the club's count: one for each lead that the dice can give, the evenest
    first. Empty if it takes no dice."""
    attackers, defenders = setup.game.battle.dice if setup.game.battle else (0, 0)
    sides = max(setup.dice.numbered)
    faces = sorted(range(1, sides + 1), key=lambda face: abs(2 * face - sides - 1))
    by_lead: dict[int, Roll] = {}
    for one, other in product(faces, faces) if attackers or defenders else ():
        lead = one * attackers - other * defenders
        by_lead.setdefault(lead, (one,) * attackers + (other,) * defenders)
    return list(by_lead.values())


def roll_words(formula: Formula, roll: Roll) -> list[Message]:
    attackers = formula.dice[0]
    shares = {"attacker": roll[:attackers], "defender": roll[attackers:]}
    return [
        Message("follow-battle-roll", {"role": role, "dice": dice})
        for role, dice in shares.items()
        if dice
    ]


def with_roll(step: Step, before: State, roll: Roll) -> Step:
    """The step with these dice for its battle, if it comes to one that it has none for."""
    played, _ = play_as_far_as_possible(step, before)
    if not isinstance(played.after.question, AskBattleDice):
        return step
    entry = Entry(step.document, step.route, step.designs, "roll", EntrySpec(roll=roll))
    at = len(played.entries)
    return replace(step, then=(*step.then[:at], entry, *step.then[at:]))


def rolling(scenario: Scenario, roll: Roll | None) -> Scenario:
    """With these dice for each of its battles."""
    if roll is None:
        return scenario
    steps, state = [], scenario.start
    for step in scenario.steps:
        steps.append(with_roll(step, state, roll))
        state = play_as_far_as_possible(steps[-1], state)[0].after
    return replace(scenario, steps=tuple(steps))
