"""Says what a new rule or reading still lacks. Run it alone: other tests may not even load."""

import re

import pytest

from lifitutor._game.readings import READINGS
from lifitutor._game.rules import RULES
from lifitutor._rulebook.loading import DATA, Rulebook
from lifitutor._scenario.lessons import SCENARIOS
from lifitutor._scenario.loading import load_scenario
from lifitutor._scenario.narration import tell
from lifitutor._scenario.positions import position_of
from lifitutor._scenario.runner import run_scenario
from lifitutor._words import LANGUAGES, ExplainedError
from tests.rule_numbers import NO_SUCH_RULE


def rules_begun():
    files = [*SCENARIOS.glob("[0-9]*.yaml"), *DATA.glob("rules/[0-9]*.yaml")]
    numbers = [re.match(r"\d+", path.name)[0] for path in files]
    return sorted({*RULES, *map(int, numbers)})


def readings_begun(worded):
    shown = [path.name.partition(".")[0] for path in SCENARIOS.glob("readings/*.yaml")]
    return sorted({*READINGS, *worded, *shown})


def lacks_of_rule(rule):
    if rule not in RULES:
        yield "extend RULES in lifitutor/_game/rules.py"
    if not (DATA / "rules" / f"{rule:02}.yaml").exists():
        yield f"write its entry, lifitutor/_rulebook/data/rules/{rule:02}.yaml"
    lessons = sorted(SCENARIOS.glob(f"{rule:02}-*.yaml"))
    if not lessons:
        yield f"write its lesson, scenarios/{rule:02}-NAME.yaml"
    for lesson in lessons if rule in RULES else ():
        steps, faults = played(lesson)
        yield from faults
        if steps and not any(rule in step.rules for step in steps):
            yield f"have lifitutor/_engine/ cite it in its lesson, with written('{rule}a', ...)"


def lacks_of_reading(reading, worded):
    if reading not in READINGS:
        yield "add its field to Readings in lifitutor/_game/readings.py"
    options = READINGS[reading].options if reading in READINGS else ()
    if reading not in worded or (options and tuple(worded[reading].options) != options):
        yield "word it and its options, in order, in lifitutor/_rulebook/data/readings.yaml"
    for option in options[1:]:
        if (path := SCENARIOS / "readings" / f"{reading}.{option}.yaml").exists():
            steps, faults = played(path)
            yield from faults
            if steps and not turns_on(path, reading):
                yield f"have lifitutor/_engine/ look at state.setup.readings.{reading}"
        else:
            yield f"show the option in scenarios/readings/{path.name}"


def turns_on(path, reading):
    """Whether the scenario goes otherwise under the usual option."""
    usual = {reading: READINGS[reading].options[0]}
    try:
        return outcomes(load_scenario(path, usual)) != outcomes(load_scenario(path))
    except ExplainedError:  # its script no longer fits
        return True


def outcomes(scenario):
    return [(step.verdict, position_of(step.after)) for step in run_scenario(scenario)]


def played(path):
    """Its steps, and what keeps them from being played or told."""
    try:
        steps = run_scenario(load_scenario(path))
    except ExplainedError as error:
        return (), [f"mend {error}"]
    unsaid = [
        f"word {event.key} in lifitutor/_words/{lang}/{event.key.partition('-')[0]}.ftl"
        for step in steps
        for event in step.events
        for lang in LANGUAGES
        if not can_be_told(event, lang)
    ]
    return steps, list(dict.fromkeys(unsaid))


def can_be_told(event, lang):
    try:
        return bool(tell(event, lang))
    except (LookupError, FileNotFoundError):
        return False


def test_no_rule_or_reading_is_half_added():
    book = Rulebook()
    to_do = [f"Rule {rule}: {lack}" for rule in rules_begun() for lack in lacks_of_rule(rule)]
    for reading in readings_begun(book.readings):
        to_do += [f"Reading {reading}: {lack}" for lack in lacks_of_reading(reading, book.readings)]
    if to_do:
        pytest.fail("\n".join(["Still to do:", *to_do]), pytrace=False)
    assert book.rules and book.chapters  # each names the file that it cannot read


def test_a_rule_that_is_not_begun_lacks_its_number_its_entry_and_its_lesson():
    number, entry, lesson = lacks_of_rule(NO_SUCH_RULE)
    assert "game/rules.py" in number
    assert f"rules/{NO_SUCH_RULE}.yaml" in entry
    assert f"scenarios/{NO_SUCH_RULE}-" in lesson


def test_a_reading_that_is_not_begun_lacks_its_field_and_its_words():
    field, words = lacks_of_reading("dragons", {})
    assert "game/readings.py" in field
    assert "data/readings.yaml" in words


def test_a_scenario_turns_on_its_own_reading_and_not_on_one_that_it_never_meets():
    path = SCENARIOS / "readings" / "annul_annul.first.yaml"
    assert turns_on(path, "annul_annul")
    assert not turns_on(path, "roadblock")
