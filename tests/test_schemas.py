"""The JSON Schemas for editors agree with the readers."""

import json
import re
from functools import cache
from pathlib import Path
from random import Random
from string import Template

import pytest
from jsonschema import Draft7Validator

import lifitutor
from docs.schemas import generate
from lifitutor import InputError, parse_scenario
from lifitutor._files.bundled import BUNDLED
from lifitutor._files.documents import Document
from lifitutor._files.models import Model, validated
from lifitutor._scenario.schema import ScenarioSpec
from tests.fuzz.rounds import rounds
from tests.fuzz.scenario_samples import FILES, mutated_scenario, samples

TEMPLATE = Path(lifitutor.__file__).parent / "_club" / "templates" / "club.en.yaml"


@cache
def validator(name):
    schema = json.loads((generate.FOLDER / f"{name}.schema.json").read_text("utf-8"))
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def data_of(text):
    return Document.parse(text.encode(), "test").data


def test_the_stored_schemas_are_up_to_date():
    stored = {path.name: path.read_text("utf-8") for path in generate.FOLDER.glob("*.json")}
    is_current = stored == generate.schemas()
    assert is_current, "Run: uv run python tools/refresh.py"


def test_every_description_is_of_a_key_that_exists():
    def descendants(model):
        return [each for child in model.__subclasses__() for each in (child, *descendants(child))]

    keys = {
        (model.__name__.lstrip("_"), field.alias or name)
        for model in descendants(Model)
        for name, field in model.model_fields.items()
    }
    described = {(model, key) for model, words in generate.DESCRIPTIONS.items() for key in words}
    assert described - keys == set()


def test_every_scenario_in_the_repository_fits():
    assert len(FILES) > 200
    pairs = zip(FILES, samples(), strict=True)
    assert [path.name for path, data in pairs if not validator("scenario").is_valid(data)] == []


def test_the_starter_cards_fit_bare_or_under_a_key():
    cards = Document.read(BUNDLED / "cards" / "cards.yaml").data
    for data in (cards, {"cards": cards}, {"cards": {"kind": "normal"}, **cards}):
        validator("cards").validate(data)
        validator("cards").validate({"format": 1, **data})


def test_a_new_clubs_settings_fit_with_every_example_switched_on_or_off():
    text = Template(TEMPLATE.read_text("utf-8")).substitute(name="Circolo")
    switched_on = data_of(re.sub(r"^# (?=  |[a-z_]+:( \d+)?$)", "", text, flags=re.MULTILINE))
    assert set(switched_on) >= {"board", "game", "dice", "opening_hand", "decks", "readings"}
    validator("club").validate(data_of(text))
    validator("club").validate(switched_on)


@pytest.mark.parametrize(
    "text",
    [
        "{titel: x, steps: []}",
        "{title: x}",
        "{format: 2, steps: []}",
        "{rules: [1000], steps: []}",
        "{game: {battle: {attacker: [luck]}}, steps: []}",
        "{game: {victory: [{arive: 3}]}, steps: []}",
        "{game: {victory: ours}, steps: []}",
        "{rules: 0, steps: []}",
        "{readings: {anul_annul: first}, steps: []}",
        "{readings: {annul_annul: second}, steps: []}",
        "{title: {fr: Duel}, steps: []}",
        "{board: {squares: 1000}, steps: []}",
        "{board: {special: {five: annul}}, steps: []}",
        "{position: {red: {hnad: [bolt]}}, steps: []}",
        "{position: {red: {lifi: {atack: 1}}}, steps: []}",
        "{position: {red: {field: [ogre]}}, steps: []}",
        "steps: [{throw: [attack, defnce]}]",
        "steps: [{by: red}]",
        "steps: [{move: ogre}]",
        "steps: [{move: ogre, dice: []}]",
        "steps: [{play: bolt, move: ogre, dice: [1, 2]}]",
        "steps: [{end_turn: false}]",
        "steps: [{play: bolt, then: [{toss: edge}]}]",
        "steps: [{play: bolt, then: [{end_turn: true}]}]",
        "steps: [{play: bolt, expect: {verdict: legal}}]",
    ],
)
def test_a_mistake_in_a_scenario_is_rejected_by_the_schema_and_the_reader(text):
    assert not validator("scenario").is_valid(data_of(text))
    with pytest.raises(InputError):
        parse_scenario(text)


@pytest.mark.parametrize(
    "text",
    [
        "{rules: 14, title: 1984, steps: []}",
        "{position: {red: {hand: bolt, deck: null}}, readings: null, steps: []}",
        "steps: [{play: bolt, target: ogre, then: {pass: true}}]",
        "steps: [{roll: 3}]",
        "{game: {victory: {arrive: 2}, battle: usual, rules: {43: Testo}}, steps: []}",
        "{board: {squares: 9, routes: {red: 1-9, blue: [5-9, 1]}}, steps: []}",
    ],
)
def test_a_short_form_is_accepted_by_the_schema_and_the_reader(text):
    validator("scenario").validate(data_of(text))
    assert len(parse_scenario(text).steps) == len(data_of(text)["steps"])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("cards", "ogre: {kind: monster}"),
        ("cards", "ogre: {attack: 1}"),
        ("cards", "ogre: {kind: normal, atack: 1}"),
        ("cards", "cards: {ogre: {kind: normal, attack: -1}}"),
        ("cards", "{format: 2, cards: {}}"),
        ("club", "nmae: Circolo"),
        ("club", "readings: {battle_tie: everyone}"),
        ("club", "dice: {lifi: [[atack]], numbered: [6]}"),
        ("club", "dice: {lifi: [[attack]], numbered: []}"),
        ("club", "decks: {red: [ogre]}"),
    ],
)
def test_a_mistake_in_a_clubs_file_is_rejected(name, text):
    assert not validator(name).is_valid(data_of(text))


def test_the_model_takes_whatever_the_schema_passes():
    scenarios = (mutated_scenario(Random(seed)) for seed in range(rounds(100)))
    passed = [data for data in scenarios if validator("scenario").is_valid(data)]
    assert passed
    for data in passed:
        validated(ScenarioSpec, Document("mutated", data))
