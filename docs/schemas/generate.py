"""Writes the JSON Schemas beside this file: `uv run python docs/schemas/generate.py`.

The keys, types and limits come from the models that validate the files, the readings from the
rulebook, and the other words from descriptions.yaml.
"""

import json
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from lifitutor._club.settings import SettingsSpec
from lifitutor._files import models
from lifitutor._files.cards import CardSpec
from lifitutor._files.yaml_text import packaged_data
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.entries import HouseRuleText, ReadingText
from lifitutor._scenario.schema import (
    ENTRY_VERBS,
    FREE_KEYS,
    STEP_VERBS,
    EntrySpec,
    ScenarioSpec,
    StepSpec,
)

Json = dict[str, Any]

FOLDER = Path(__file__).parent
DESCRIPTIONS: dict[str, dict[str, str]] = packaged_data(FOLDER / "descriptions.yaml")

_DRAFT = "http://json-schema.org/draft-07/schema#"  # the latest that every editor knows
# Behind a validator, pydantic gives a number's or a list's limits under the wrong keywords.
_KEYWORDS = {"ge": "minimum", "le": "maximum", "minLength": "minItems", "maxLength": "maxItems"}
_VERBS: dict[type, dict[str, tuple[str, ...]]] = {StepSpec: STEP_VERBS, EntrySpec: ENTRY_VERBS}


class _AsTheReaderAccepts(GenerateJsonSchema):
    """pydantic describes a value after our validators have tidied it; an editor sees it before."""

    def generate_inner(self, schema: Any) -> Json:
        return {_KEYWORDS.get(key, key): v for key, v in super().generate_inner(schema).items()}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> Json:
        tidy, tidied = schema["function"]["function"], super().function_before_schema
        if isinstance(tidy, partial) and tidy.func is models.picked:
            return {"enum": tidy.args[0]}
        if tidy is models.as_text:
            return {"type": ["string", "integer"]}
        if tidy is models.as_list:
            many = tidied(schema)
            return _either(many["items"], many)
        if tidy is models.in_both_languages:
            return _either({"type": ["string", "integer"]}, tidied(schema))
        return tidied(schema)

    def dict_schema(self, schema: core_schema.DictSchema) -> Json:
        keys, values = (self.generate_inner(schema[s]) for s in ("keys_schema", "values_schema"))
        if "enum" in keys:
            named = dict.fromkeys(keys["enum"], values)
            return {"type": "object", "properties": named, "additionalProperties": False}
        numbers = {"propertyNames": {"pattern": "^[0-9]+$"}} if keys["type"] == "integer" else {}
        return {"type": "object", "additionalProperties": values, **numbers}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> Json:
        """An optional key may also be left empty."""
        default = schema.get("default")
        shown = {"default": default} if default and isinstance(default, int | str) else {}
        return _either(self.generate_inner(schema["schema"]), {"type": "null"}) | shown

    def model_schema(self, schema: core_schema.ModelSchema) -> Json:
        model, described = schema["cls"], super().model_schema(schema)
        properties = described["properties"]
        if "format" in properties:
            properties["format"] = {"const": models.FORMAT}
        if "readings" in properties:
            properties["readings"] = _switches()
        for key in properties:
            properties[key] = {"description": _description(model, key), **properties[key]}
        kept = {k: v for k, v in described.items() if k not in ("title", "description")}
        return kept | (_one_verb(_VERBS[model], properties) if model in _VERBS else {})

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def normalize_name(self, name: str) -> str:
        return super().normalize_name(name).strip("_").removesuffix("Spec")

    def sort(self, value: Json, parent_key: str | None = None) -> Json:
        return value


def _either(*choices: Json) -> Json:
    flat = [each for choice in choices for each in choice.get("anyOf", [choice])]
    return {"anyOf": [each for index, each in enumerate(flat) if each not in flat[:index]]}


def _description(model: type, key: str) -> str:
    for each in model.__mro__:
        if key in (known := DESCRIPTIONS.get(each.__name__.lstrip("_"), {})):
            return known[key]
    raise LookupError(f"descriptions.yaml needs `{key}` under {model.__name__.lstrip('_')}")


def _one_verb(verbs: dict[str, tuple[str, ...]], properties: Json) -> Json:
    free = [key for key in FREE_KEYS if key in properties]
    forms = [
        {
            "required": [verb, *(key[:-1] for key in keys if key.endswith("!"))],
            "propertyNames": {"enum": [verb, *(key.rstrip("!") for key in keys), *free]},
        }
        for verb, keys in verbs.items()
    ]
    return {"anyOf": forms}


def _switches() -> Json:
    book = rulebook()
    switches: list[ReadingText | HouseRuleText] = [
        *book.readings.values(),
        *book.house_rules.values(),
    ]
    properties = {
        switch.id: {
            "description": f"{switch.title.en}.",
            "enum": list(switch.options),
            "enumDescriptions": [text.en for text in switch.options.values()],
            "default": next(iter(switch.options)),
        }
        for switch in switches
    }
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _schema_of(model: type[BaseModel]) -> Json:
    schema = model.model_json_schema(
        ref_template="#/definitions/{model}", schema_generator=_AsTheReaderAccepts
    )
    definitions = schema.pop("$defs")
    return schema | {"definitions": definitions}


def _card_list() -> Json:
    card = _schema_of(CardSpec)
    definitions = card.pop("definitions") | {"Card": card}
    one = {"$ref": "#/definitions/Card"}
    cards = {"type": ["object", "null"], "additionalProperties": one}
    # `cards` and `format` could also be the ids of cards.
    a_card = {"type": "object", "required": ["kind"], "properties": {"kind": {"type": "string"}}}
    version = {"description": _description(ScenarioSpec, "format"), "const": models.FORMAT}
    return {
        "type": "object",
        "properties": {"format": _either(version, one)},
        "if": {"required": ["cards"], "properties": {"cards": {"not": a_card}}},
        "then": {"properties": {"cards": {"description": "Each card, by its id.", **cards}}},
        "else": {"properties": {"format": True}, **cards},
        "definitions": definitions,
    }


def schemas() -> dict[str, str]:
    """Each file's text, by its name."""
    made = {
        "scenario": ("A lifitutor scenario", _schema_of(ScenarioSpec)),
        "cards": ("A lifitutor card list", _card_list()),
        "club": ("A lifitutor club's settings", _schema_of(SettingsSpec)),
    }
    written = partial(json.dumps, indent=1, ensure_ascii=False)
    return {
        f"{name}.schema.json": written({"$schema": _DRAFT, "title": title, **schema}) + "\n"
        for name, (title, schema) in made.items()
    }


if __name__ == "__main__":
    for file, text in schemas().items():
        (FOLDER / file).write_text(text, "utf-8", newline="\n")
