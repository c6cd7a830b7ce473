"""The cards in a YAML file: a mapping of ids to cards, bare or under `cards:`."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace
from pydantic import RootModel

from lifitutor.files.card_list_rows import Entry
from lifitutor.files.card_list_words import field_of, kind_of
from lifitutor.files.cards import CardSpec, designs_of
from lifitutor.files.decoding import tidied
from lifitutor.files.documents import Document, Route
from lifitutor.files.errors import quoted
from lifitutor.files.models import validated


def yaml_entries(content: bytes, name: str) -> Iterator[Entry]:
    """Each card with its text in `printed`, not yet read."""
    document = Document.parse(content, name)
    route: Route = ("cards",) if _is_wrapped(document.data) else ()
    cards = (document.data["cards"] or {}) if route else document.data
    if not isinstance(cards, dict):
        raise document.place(*route).error("file-expected-mapping", value=quoted(cards))
    cards = {key: _in_english(card, document, (*route, key)) for key, card in cards.items()}
    if route:
        document.data = {"cards": cards}
        specs = validated(RootModel[dict[str, dict[str, CardSpec]]], document).root["cards"]
    else:
        document.data = cards
        specs = validated(RootModel[dict[str, CardSpec]], document).root
    textless = {key: spec.model_copy(update={"text": ""}) for key, spec in specs.items()}
    for key, design in designs_of(textless, document, route).items():
        yield document.place(*route, key), replace(design, printed=tidied(specs[key].text))


def _is_wrapped(data: Any) -> bool:
    """`cards` could also be the id of a card."""
    if not isinstance(data, dict) or "cards" not in data:
        return False
    inner = data["cards"]
    return not isinstance(inner, dict) or not isinstance(inner.get("kind"), str)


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
    # What `lifitutor cards --json` prints can be read again.
    return {key: value for key, value in fields.items() if key not in ("understood", "printed")}
