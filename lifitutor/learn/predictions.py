"""The course's Predict levels, one for each rule."""

from functools import cache

from lifitutor.learn.questions import Question, question_in, shuffled
from lifitutor.scenario.lessons import SCENARIOS
from lifitutor.scenario.loading import load_scenario


@cache
def prediction(rule: int) -> Question:
    """The choices are always in the same order, so that a link to an answer keeps its meaning."""
    scenario = load_scenario(SCENARIOS / "predict" / f"{rule:02}.yaml")
    return shuffled(question_in(scenario), f"{rule}.predict")
