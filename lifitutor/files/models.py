"""Checks a document against a pydantic model, and tells the first fault in our own words."""

from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from lifitutor.files.documents import Document
from lifitutor.files.errors import InputError, hint, quoted
from lifitutor.words import ExplainedError, Message, Text

FORMAT = 1


class FieldError(ExplainedError, ValueError):
    """Raised in a validator. `at` is the key under the validated value that is at fault."""

    at: str | None = None


class Model(BaseModel):
    # Built on first use, since each command reads few kinds of file.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        """Suggests a key for a misspelt one, and reads `hand:` with nothing after it as empty."""
        if not isinstance(data, dict):
            return data
        fields = {field.alias or name: field for name, field in cls.model_fields.items()}
        for key in data:
            if key not in fields:
                error = FieldError("file-unknown-key", key=quoted(key), hint=hint(key, fields))
                error.at = key
                raise error
        empty = [k for k, value in data.items() if value is None and fields[k].default is not None]
        return {key: value for key, value in data.items() if key not in empty}


def one_of(options: Iterable[str]) -> BeforeValidator:
    """For a field that takes one of a few words. Capitals, spaces and hyphens do not matter."""
    words = [str(option) for option in options]

    def pick(value: Any) -> str:
        word = str(value).strip().lower().replace(" ", "_").replace("-", "_")
        if word not in words:
            raise FieldError("file-unknown-value", value=quoted(value), hint=hint(value, words))
        return word

    return BeforeValidator(pick)


def _as_text(value: Any) -> Any:
    return str(value) if isinstance(value, int) and not isinstance(value, bool) else value


def _as_number(value: Any) -> Any:
    if isinstance(value, bool):
        raise FieldError("file-expected-number", value=str(value).lower())
    return value


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _in_both_languages(value: Any) -> Any:
    return value if isinstance(value, dict) else {"it": value}


Word = Annotated[str, BeforeValidator(_as_text)]
Number = Annotated[int, BeforeValidator(_as_number)]
Count = Annotated[Number, Field(ge=0, le=999)]
ONE_OR_MANY = BeforeValidator(_as_list)


class Translations(Model):
    it: Word = ""
    en: Word = ""

    @property
    def text(self) -> Text:
        return Text(self.it or self.en, self.en or self.it)


AnyText = Annotated[Translations, BeforeValidator(_in_both_languages)]

_Checked = TypeVar("_Checked", bound=BaseModel)


def validated(model: type[_Checked], document: Document) -> _Checked:
    _check_format(document, "format" in model.model_fields)
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        errors = [_explain(details, document) for details in error.errors()]
        raise min(errors, key=lambda each: each.line or 0) from None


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


def _explain(details: ErrorDetails, document: Document) -> InputError:
    route, context = details["loc"], details.get("ctx", {})
    if isinstance(error := context.get("error"), FieldError):
        place = document.place(*route, *([error.at] if error.at else []))
        return InputError(place.file, place.line, error.message)
    key = next((part for part in reversed(route) if isinstance(part, str)), "")
    kind, value = details["type"], quoted(details["input"])
    if kind == "missing":
        cause = Message("file-key-missing", {"key": key})
    elif kind in ("greater_than_equal", "less_than_equal", "too_long", "too_short"):
        limit = next(context[n] for n in ("ge", "le", "max_length", "min_length") if n in context)
        cause = Message(f"file-{kind}", {"key": key, "value": value, "limit": str(limit)})
    else:
        expected = _EXPECTED.get(kind.partition("_")[0], "other")
        cause = Message(f"file-expected-{expected}", {"value": value})
    place = document.place(*route)
    return InputError(place.file, place.line, cause)
