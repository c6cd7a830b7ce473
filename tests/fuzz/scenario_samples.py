"""Every scenario file in the repository, and ways to damage one."""

from functools import cache
from pathlib import Path

from lifitutor._files.documents import Document
from lifitutor._files.switches import SWITCHES
from lifitutor._files.yaml_text import as_yaml
from lifitutor._scenario.lessons import SCENARIOS
from tests.fuzz.yaml_mutations import Mutator, damaged

FILES = sorted([*SCENARIOS.rglob("*.yaml"), *(Path(__file__).parents[1] / "cases").glob("*.yaml")])


@cache
def samples():
    return [Document.read(path).data for path in FILES]


@cache
def mutator():
    return Mutator(samples())


def mutated_scenario(chance):
    data = chance.choice(samples())
    if chance.random() < 0.3:
        switches = chance.sample(sorted(SWITCHES), 6)
        data = data | {"readings": {each: chance.choice(SWITCHES[each]) for each in switches}}
    if chance.random() < 0.6:  # or most changes would fall on what is never played
        steps = [{k: v for k, v in step.items() if k != "expect"} for step in data["steps"]]
        data = {k: v for k, v in data.items() if k not in ("goal", "question")} | {"steps": steps}
    return mutator().mutated(data, chance)


def with_mutated_data(chance):
    return as_yaml(mutated_scenario(chance)).encode()


def with_damaged_bytes(chance):
    return damaged(chance.choice(FILES).read_bytes(), chance)
