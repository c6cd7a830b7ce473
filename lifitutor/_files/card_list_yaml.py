"""The cards in a YAML file: a mapping of ids to cards, bare or under `cards:`."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import astuple, replace
from pydantic import RootModel

from lifitutor._files.card_list_findings import Findings
from lifitutor._files.card_list_rows import Entry
from lifitutor._files.card_list_texts import printed_text
from lifitutor._files.card_list_words import field_of, is_trap, kind_of
from lifitutor._files.cards import CardSpec, designs_of
from lifitutor._files.decoding import tidied
from lifitutor._files.documents import Document, Route
from lifitutor._files.errors import InputError, quoted
from lifitutor._files.models import Model, Number, validated
from lifitutor._wording.likeness import as_trap
from lifitutor._words import Text


class _Heading(Model):
    format: Number = 1


def yaml_entries(content: bytes, name: str, found: Findings) -> list[Entry]:
    document = Document.parse(content, name, italian=False)
    cards, route = _cards_in(document)
    if not isinstance(cards, dict):
        raise document.place(*route).error("file-expected-mapping", value=quoted(cards))
    with suppress(InputError):
        return list(_entries(cards, document, route))
    entries: list[Entry] = []
    for key, card in cards.items():  # slower, but it finds each card's mistake
        try:
            entries += _entries({key: card}, document, route)
        except InputError as error:
            found.mistakes.append(error)
    return entries


def _entries(cards: dict[str, Any], document: Document, route: Route) -> Iterator[Entry]:
    cards = {key: _in_english(card, document, (*route, key)) for key, card in cards.items()}
    if route:
        document.data = {"cards": cards}
        specs = validated(RootModel[dict[str, dict[str, CardSpec]]], document).root["cards"]
    else:
        document.data = cards
        specs = validated(RootModel[dict[str, CardSpec]], document).root
    textless = {key: spec.model_copy(update={"text": ""}) for key, spec in specs.items()}
    for key, design in designs_of(textless, document, route).items():
        place, called = document.place(*route, key), Text(*map(tidied, astuple(design.name)))
        if not (called.it and called.en):
            raise place.error("list-no-name")
        yield Entry(place, replace(design, name=called, printed=printed_text(specs[key].text)))


def _cards_in(document: Document) -> tuple[Any, Route]:
    """Beside `cards:` there may be other keys, as in a scenario, but no card."""
    data = document.data
    if not isinstance(data, dict):
        return data, ()
    if "format" in data and not _is_card(data["format"]):
        document.data = {"format": data.pop("format")}
        validated(_Heading, document)
    if "cards" not in data or _is_card(data["cards"]):
        return data, ()
    for key, value in data.items():
        if _is_card(value):
            raise document.place(key).error("list-card-outside", card=quoted(key))
    return data["cards"] or {}, ("cards",)


def _is_card(value: Any) -> bool:
    """`format` and `cards` could also be the ids of cards."""
    if not isinstance(value, dict):
        return False
    return any(field_of(key) == "kind" and isinstance(kind, str) for key, kind in value.items())


def _in_english(card: Any, document: Document, route: Route) -> Any:
    if not isinstance(card, dict):
        return card
    fields: dict[str, Any] = {}
    for key, value in card.items():
        field = field_of(key) or key
        if field in fields:
            raise document.place(*route, key).error("file-key-twice", key=quoted(key))
        fields[field] = value
    if isinstance(kind := fields.get("kind"), str):
        fields["kind"] = kind_of(kind) or kind
        if is_trap(kind) and isinstance(text := fields.get("text", ""), str):
            fields["text"] = as_trap(text)
    # What `lifitutor cards --json` prints can be read again.
    return {key: value for key, value in fields.items() if key not in ("understood", "printed")}
