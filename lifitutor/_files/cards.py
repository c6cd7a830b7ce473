"""Cards as they are written in a file."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, StrictBool

from lifitutor._files.documents import Document, Route
from lifitutor._files.errors import Place, quoted
from lifitutor._files.models import (
    AnyText,
    Count,
    Model,
    Translations,
    Word,
    one_of,
)
from lifitutor._game.abilities import Ability, Kind
from lifitutor._game.cards import Design
from lifitutor._wording import WordingError, read_wording, write_wording
from lifitutor._words import Text
from lifitutor._words.nouns import Article, article_called


def _as_article(value: object) -> object:
    return article_called(value) or value if isinstance(value, str) else value


class CardSpec(Model):
    kind: Annotated[Kind, one_of(Kind)]
    attack: Count = 0
    defence: Count = 0
    aggression: Count = 0
    text: Word = ""
    name: AnyText | None = None
    article: Annotated[Article, BeforeValidator(_as_article)] | None = None
    flavour: AnyText | None = None
    art: Word | None = None
    printed: Word | None = None
    understood: StrictBool = True

    def written(self) -> dict[str, Any]:
        """A text is written in both languages, even if it is empty."""
        return self.model_dump(mode="json", include=set(self.stated()))


def abilities_of(text: str, kind: Kind | None, place: Place, name: str = "") -> tuple[Ability, ...]:
    try:
        return read_wording(text, kind, name)
    except WordingError as error:
        raise place.blamed_for(error.message) from None


def designs_of(specs: dict[str, CardSpec], document: Document, route: Route) -> dict[str, Design]:
    return {card_id: _design(card_id, spec, document, route) for card_id, spec in specs.items()}


class DesignsOnDemand(Mapping[str, Design]):
    """Reads a card's wording, which is the slow part, only when that card is looked up."""

    def __init__(self, specs: dict[str, CardSpec], document: Document) -> None:
        self._specs, self._document = specs, document
        self._read: dict[str, Design] = {}

    def __getitem__(self, card_id: str) -> Design:
        if card_id not in self._read:
            self._read[card_id] = _design(card_id, self._specs[card_id], self._document, ())
        return self._read[card_id]

    def __contains__(self, card_id: object) -> bool:
        return card_id in self._specs

    def __iter__(self) -> Iterator[str]:
        return iter(self._specs)

    def __len__(self) -> int:
        return len(self._specs)


def _design(card_id: str, spec: CardSpec, document: Document, route: Route) -> Design:
    if not card_id.strip() or card_id.startswith(("red.", "blue.")):
        raise document.place(*route, card_id).error("file-bad-card-id", card=quoted(card_id))
    unnamed = card_id.replace("_", " ").capitalize()
    name = spec.name.text if spec.name and spec.name.text.it else Text(unnamed, unnamed)
    place = document.place(*route, card_id, "text")
    return Design(
        id=card_id,
        name=name,
        article=spec.article,
        kind=spec.kind,
        attack=spec.attack,
        defence=spec.defence,
        aggression=spec.aggression,
        abilities=abilities_of(spec.text, spec.kind, place, name.it),
        flavour=spec.flavour.text if spec.flavour else None,
        art=spec.art,
        printed=spec.printed,
        understood=spec.understood,
    )


def card_spec(design: Design) -> CardSpec:
    name, flavour = design.name, design.flavour
    return CardSpec(
        kind=design.kind,
        attack=design.attack,
        defence=design.defence,
        aggression=design.aggression,
        text=write_wording(design.abilities, "en"),
        name=Translations(it=name.it, en=name.en),
        article=design.article,
        flavour=Translations(it=flavour.it, en=flavour.en) if flavour else None,
        art=design.art or None,
        printed=design.printed or None,
        understood=design.understood,
    )
