"""Says what a new rule or reading still lacks. Run it alone: other tests may not even load."""

import re
from pathlib import Path

import pytest

import lifitutor
from lifitutor._game.readings import READINGS
from lifitutor._game.rules import RULES
from lifitutor._rulebook.loading import DATA, Rulebook
from lifitutor._scenario.lessons import SCENARIOS
from lifitutor._scenario.loading import load_scenario
from lifitutor._scenario.narration import tell
from lifitutor._scenario.runner import run_scenario
from lifitutor._words import LANGUAGES, ExplainedError
from tests.rule_numbers import NO_SUCH_RULE

ENGINE_FILES = sorted(Path(lifitutor.__file__).with_name("_engine").glob("*.py"))
ENGINE = "\n".join(path.read_text("utf-8") for path in ENGINE_FILES)


def rules_begun():
    files = [*SCENARIOS.glob("[0-9]*.yaml"), *DATA.glob("rules/[0-9]*.yaml")]
    numbers = [re.match(r"\d+", path.name)[0] for path in files]
    numbers += re.findall(r"\b(?:written|reading)\(\s*\"?(\d+)", ENGINE)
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
    if not re.search(rf"\breadings\.{reading}\b", ENGINE):
        yield f"have lifitutor/_engine/ look at state.setup.readings.{reading}"
    options = READINGS[reading].options if reading in READINGS else ()
    if reading not in worded or (options and tuple(worded[reading].options) != options):
        yield "word it and its options, in order, in lifitutor/_rulebook/data/readings.yaml"
    for option in options[1:]:
        if (path := SCENARIOS / "readings" / f"{reading}.{option}.yaml").exists():
            yield from played(path)[1]
        else:
            yield f"show the option in scenarios/readings/{path.name}"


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
    assert book.rules and book.topics and book.chapters  # each names the file that it cannot read


def test_a_rule_that_is_not_begun_lacks_its_number_its_entry_and_its_lesson():
    number, entry, lesson = lacks_of_rule(NO_SUCH_RULE)
    assert "game/rules.py" in number
    assert f"rules/{NO_SUCH_RULE}.yaml" in entry
    assert f"scenarios/{NO_SUCH_RULE}-" in lesson


def test_a_reading_that_is_not_begun_lacks_its_field_its_check_and_its_words():
    field, check, words = lacks_of_reading("dragons", {})
    assert "game/readings.py" in field
    assert "readings.dragons" in check
    assert "data/readings.yaml" in words
