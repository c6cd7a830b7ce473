"""Checks a document against a pydantic model, and tells the first fault in our own words."""

from collections.abc import Iterable
from functools import cache, partial
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetPydanticSchema,
    ValidationError,
    model_validator,
)
from pydantic_core import CoreSchema, ErrorDetails, core_schema

from lifitutor._files.documents import Document
from lifitutor._files.errors import Place, hint, quoted
from lifitutor._files.italian import english_value
from lifitutor._words import ExplainedError, Message, Text

FORMAT = 1


class FieldError(ExplainedError, ValueError):
    """Raised in a validator. `at` is the key under the validated value that is at fault."""

    def __init__(self, key: str, /, at: str | None = None, **args: Any) -> None:
        super().__init__(key, **args)
        self.at = at

    def cause(self) -> Message:
        return self.message

    def __str__(self) -> str:
        """pydantic asks this of every fault that it collects, so it must cost nothing."""
        return self.message.key


class _UnknownWordError(FieldError):
    """Finds the nearest word only when asked, since one fault is told out of thousands."""

    def __init__(self, word: object, known: Iterable[str], is_key: bool = False) -> None:
        if is_key:
            super().__init__("file-unknown-key", at=str(word), key=quoted(word))
        else:
            super().__init__("file-unknown-value", value=quoted(word))
        self._word, self._known = word, known

    def cause(self) -> Message:
        suggestion = hint(self._word, self._known)
        return Message(self.message.key, {**self.message.args, "hint": suggestion})


class Model(BaseModel):
    # Built on first use, since each command reads few kinds of file.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        """Suggests a key for a misspelt one, and reads `hand:` with nothing after it as empty."""
        if not isinstance(data, dict):
            return data
        defaults, given = _defaults_of(cls), {}
        for key, value in data.items():
            if key not in defaults:
                raise _UnknownWordError(key, defaults, is_key=True)
            # An empty key still counts as given: under `expect` it must be compared.
            if value is not None or defaults[key] in (None, (), {}):
                given[key] = defaults[key] if value is None else value
        return given

    def stated(self) -> dict[str, object]:
        """The values that are not defaults, by their keys in a file."""
        defaults, keys = _defaults_of(type(self)), keys_of(type(self))
        return {keys[name]: v for name, v in vars(self).items() if v != defaults[keys[name]]}

    def written(self) -> dict[str, Any]:
        """As plain data, for a file or a link."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


@cache
def keys_of(model: type[BaseModel]) -> dict[str, str]:
    """Each field's key in a file, by its name in Python."""
    return {name: field.alias or name for name, field in model.model_fields.items()}


@cache
def _defaults_of(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field.default for name, field in model.model_fields.items()}


def one_of(options: Iterable[str]) -> BeforeValidator:
    """For a field that takes one of a few words. Capitals, spaces and hyphens do not matter."""
    return BeforeValidator(partial(picked, [str(option) for option in options]))


def picked(words: list[str], value: Any) -> str:
    word = str(value).strip().lower().replace(" ", "_").replace("-", "_")
    if word not in words and (word := english_value(word)) not in words:
        raise _UnknownWordError(value, words)
    return word


def as_text(value: Any) -> Any:
    return str(value).lower() if isinstance(value, int) else value


def _as_number(value: Any) -> Any:
    if isinstance(value, bool):
        raise FieldError("file-expected-number", value=str(value).lower())
    return value


def _within_reason(number: int) -> int:
    """A longer number could be neither told in a message nor held by a browser."""
    if abs(number) >= 10**15:
        raise FieldError("file-too-many-figures", value=quoted(number))
    return number


def as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def in_both_languages(value: Any) -> Any:
    return value if isinstance(value, dict | Translations) else {"it": value}


def _one_or_many(source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
    # Stopping at a list's first fault keeps a file of 100,000 faults cheap to refuse.
    many = handler(source)
    many["fail_fast"] = True  # type: ignore[index]
    return core_schema.no_info_before_validator_function(as_list, many)


Word = Annotated[str, BeforeValidator(as_text)]
Number = Annotated[int, BeforeValidator(_as_number), AfterValidator(_within_reason)]
Count = Annotated[Number, Field(ge=0, le=999)]
ONE_OR_MANY = GetPydanticSchema(_one_or_many)


class Translations(Model):
    it: Word = ""
    en: Word = ""

    @property
    def text(self) -> Text:
        return Text(self.it or self.en, self.en or self.it)


AnyText = Annotated[Translations, BeforeValidator(in_both_languages)]

_Checked = TypeVar("_Checked", bound=BaseModel)


def validated(model: type[_Checked], document: Document) -> _Checked:
    _check_format(document, "format" in model.model_fields)
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        faults = error.errors(include_url=False)
        first = min(faults, key=lambda details: _place_of(details, document).line or 0)
        raise _place_of(first, document).blamed_for(_cause_of(first)) from None


def _check_format(document: Document, versioned: bool) -> None:
    if versioned and isinstance(document.data, dict):
        version = document.data.get("format", FORMAT)
        if str(version) != str(FORMAT):
            place = document.place("format")
            raise place.error("file-format", value=quoted(version), known=FORMAT)


_EXPECTED = {
    "int": "number",
    "string": "text",
    "bool": "flag",
    "literal": "true",
    "list": "list",
    "tuple": "list",
    "dict": "mapping",
    "model": "mapping",
}


def _place_of(details: ErrorDetails, document: Document) -> Place:
    error = details.get("ctx", {}).get("error")
    at = (error.at,) if isinstance(error, FieldError) and error.at is not None else ()
    return document.place(*_route_of(details), *at)


def _route_of(details: ErrorDetails) -> list[str | int]:
    """Less the tag by which a part of `game` is told from the word "usual"."""
    route = details["loc"]
    return [part for at, part in enumerate(route) if (route[0], at, part) != ("game", 2, "given")]


def _cause_of(details: ErrorDetails) -> Message:
    context = details.get("ctx", {})
    if isinstance(error := context.get("error"), FieldError):
        return error.cause()
    keys = (part for part in reversed(_route_of(details)) if isinstance(part, str))
    key, kind, value = next(keys, ""), details["type"], quoted(details["input"])
    if kind == "missing":
        return Message("file-key-missing", {"key": key})
    if kind == "too_long" and isinstance(details["input"], str):
        return Message("file-text-too-long", {"limit": str(context["max_length"])})
    if kind == "too_short" and isinstance(details["input"], str):
        return Message("file-no-value", {"key": key})
    if kind in ("greater_than_equal", "less_than_equal", "too_long", "too_short"):
        limit = next(context[n] for n in ("ge", "le", "max_length", "min_length") if n in context)
        return Message(f"file-{kind}", {"key": key, "value": value, "limit": str(limit)})
    if details["input"] is None:
        # In `{ogre:3}` YAML sees one key and no value.
        return Message("file-tight-colon" if ":" in key else "file-no-value", {"key": key})
    expected = _EXPECTED.get(kind.partition("_")[0], "other")
    return Message(f"file-expected-{expected}", {"value": value})
