"""Cards and boards as they are written in a file."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Annotated, Any

from pydantic import Field, StrictBool

from lifitutor._effects.branch import IF, MAY
from lifitutor._effects.playable import why_unplayable
from lifitutor._files.documents import Document, Route
from lifitutor._files.errors import Place, quoted
from lifitutor._files.models import (
    ONE_OR_MANY,
    AnyText,
    Count,
    Model,
    Number,
    Translations,
    Word,
    one_of,
)
from lifitutor._game.abilities import Ability, Effect, Kind, Timing, joined
from lifitutor._game.board import Board
from lifitutor._game.cards import Design
from lifitutor._game.values import replace
from lifitutor._wording import WordingError, read_wording, understood_in_1_0, write_wording
from lifitutor._wording.language import language_of
from lifitutor._wording.spelling import keys_of
from lifitutor._wording.writing import TIMINGS
from lifitutor._words import Text

LONGEST_BOARD = 200


class CardSpec(Model):
    kind: Annotated[Kind, one_of(Kind)]
    attack: Count = 0
    defence: Count = 0
    aggression: Count = 0
    text: Word = ""
    name: AnyText | None = None
    flavour: AnyText | None = None
    art: Word | None = None
    printed: Word | None = None
    understood: StrictBool = True

    def written(self) -> dict[str, Any]:
        """A text is written in both languages, even if it is empty."""
        return self.model_dump(mode="json", include=set(self.stated()))


class BoardSpec(Model):
    squares: Annotated[Number, Field(ge=2, le=LONGEST_BOARD)] | None = None
    towers: Annotated[tuple[Number, ...], ONE_OR_MANY] | None = None
    special: dict[Number, Word] | None = None

    def written(self) -> dict[str, Any]:
        """The special squares stay numbers, which YAML writes without quotes."""
        return super().written() | ({"special": self.special} if self.special else {})


def _abilities(text: str, kind: Kind | None, place: Place, name: str = "") -> tuple[Ability, ...]:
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
        kind=spec.kind,
        attack=spec.attack,
        defence=spec.defence,
        aggression=spec.aggression,
        abilities=_abilities(spec.text, spec.kind, place, name.it),
        flavour=spec.flavour.text if spec.flavour else None,
        art=spec.art,
        printed=spec.printed,
        understood=spec.understood,
    )


def board_of(spec: BoardSpec, document: Document, usual: Board | None = None) -> Board:
    """A board that gives its own length starts bare; one that does not changes the usual board."""
    if spec.squares is not None:
        usual = Board(spec.squares)
    elif usual is None:
        raise document.place("board").error("file-key-missing", key="squares")
    towers = usual.towers if spec.towers is None else tuple(sorted(set(spec.towers)))
    special = usual.special
    if spec.special is not None:
        special = tuple(
            (square, _square_ability(text, document.place("board", "special", str(square))))
            for square, text in sorted(spec.special.items())
        )
    for square in towers:
        if not 1 < square < usual.squares:
            place = document.place("board", "towers")
            raise place.error("file-tower-off-board", square=square, last=usual.squares - 1)
    for square, _ in special:
        place = document.place("board", "special", str(square))
        if not usual.has(square):
            raise place.error("file-square-off-board", square=square, last=usual.squares)
        if square in towers:
            raise place.error("file-special-on-tower", square=square)
    return Board(usual.squares, towers, special)


def _square_ability(text: str, place: Place) -> Ability:
    abilities = [
        _unconditional(each) for each in _still_optional(text, _abilities(text, None, place))
    ]
    is_timed = any(a.timing is not Timing.PLAIN or a.turns for a in abilities)
    if not abilities or is_timed or why_unplayable(abilities, None):
        raise place.error("file-square-wording")
    return joined(abilities)


def _still_optional(text: str, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    """The reader drops "you may" from what a player chooses to use, and keeps it in what fires by
    itself, as a square does. In a text that release 1.0.0 understood, it never counted."""
    if len(abilities) == 1 and not understood_in_1_0(text):
        heading = TIMINGS[Timing.IF_SUMMONED][language_of(keys_of(text))]
        with suppress(WordingError):
            fired = read_wording(f"{heading}: {text}", Kind.NORMAL)
            if [effect.verb for each in fired for effect in each.effects] == [MAY]:
                return (replace(fired[0], timing=abilities[0].timing),)
    return abilities


def _unconditional(ability: Ability) -> Ability:
    """Nobody chooses to use a square, so its condition is asked as it resolves."""
    if not ability.conditions or ability.sacrifice or ability.discard:
        return ability
    test = Effect(IF, conditions=ability.conditions, branches=(ability.effects,))
    return replace(ability, conditions=(), effects=(test,))


def card_spec(design: Design) -> CardSpec:
    name, flavour = design.name, design.flavour
    return CardSpec(
        kind=design.kind,
        attack=design.attack,
        defence=design.defence,
        aggression=design.aggression,
        text=write_wording(design.abilities, "en"),
        name=Translations(it=name.it, en=name.en),
        flavour=Translations(it=flavour.it, en=flavour.en) if flavour else None,
        art=design.art or None,
        printed=design.printed or None,
        understood=design.understood,
    )


def board_spec(board: Board) -> BoardSpec:
    special = {square: write_wording((ability,), "en") for square, ability in board.special}
    return BoardSpec(squares=board.squares, towers=board.towers, special=special)
