"""The one way to pick a move, on the bench, in a practice game and in a level. See picker.js.

A screen makes its menu afresh each time. The options carry what they lead to, so a tap only has to
say which option it was.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from lifitutor._app.common.taps import Tap
from lifitutor._app.common.views import View
from lifitutor._app.table.cards import card_key
from lifitutor._game.cards import Card
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._play.sight import is_face_down
from lifitutor._words import Lang
from lifitutor.actions import Action

_Next = TypeVar("_Next")
Layout = Literal["chips", "rows", "cards", "tabs"]


class Pick(Tap, tag="pick"):
    """A tap on the table: a card, by its key, or a square."""

    card: str | None = None
    square: int | None = None

    def card_on(self, state: State) -> Card | None:
        cards = (card for side in Side for card in state.cards_of(side) if not is_face_down(card))
        return next((card for card in cards if card_key(card) == self.card), None)


class Choose(Tap, tag="choose"):
    key: str
    lang: Lang
    label: str | None = None


class Type(Tap, tag="type"):
    key: str
    lang: Lang
    text: str = ""


class OptionView(View):
    """Without a `key` it cannot be tapped."""

    label: str
    key: str | None
    detail: str | None = None
    symbol: str | None = None
    side: Side | None = None
    chosen: bool | None = None
    pointed: bool | None = None


class FieldView(View):
    key: str
    label: str
    value: str
    edition: int
    longest: int
    completions: list[tuple[str, str]]
    remark: str | None
    faulty: bool


class GroupView(View):
    title: str | None
    text: str | None
    layout: Layout
    field: FieldView | None
    options: list[OptionView]


class MenuView(View):
    id: str
    title: str
    groups: list[GroupView]
    submit: OptionView | None


class Option(Struct, Generic[_Next], frozen=True):
    """Without `act` it is shown, but cannot be tapped. A hint may have `pointed` at it."""

    label: str
    act: Callable[[], _Next] | None = None
    detail: str | None = None
    symbol: str | None = None
    side: Side | None = None
    chosen: bool | None = None
    pointed: bool | None = None

    def view(self, key: str) -> OptionView:
        looks = (self.detail, self.symbol, self.side, self.chosen, self.pointed)
        return OptionView(self.label, key if self.act else None, *looks)


class Field(Struct, Generic[_Next], frozen=True):
    """A box to type in. The page keeps what is typed, until `edition` changes."""

    label: str
    value: str
    edition: int
    typed: Callable[[str], _Next]
    longest: int
    completions: Sequence[tuple[str, str]] = ()
    remark: str | None = None
    faulty: bool = False

    def view(self, key: str) -> FieldView:
        help = (list(self.completions), self.remark, self.faulty)
        return FieldView(key, self.label, self.value, self.edition, self.longest, *help)


class Group(Struct, Generic[_Next], frozen=True):
    title: str | None
    options: Sequence[Option[_Next]] = ()
    layout: Layout = "chips"
    field: Field[_Next] | None = None
    text: str | None = None

    def view(self, key: str) -> GroupView:
        options = [option.view(f"{key}/{index}") for index, option in enumerate(self.options)]
        field = self.field.view(key) if self.field else None
        return GroupView(self.title, self.text, self.layout, field, options)


class Menu(Struct, Generic[_Next], frozen=True):
    """Give it an `id` that changes with each move, so that a second tap cannot make another.
    `submit` is the main button."""

    id: str
    title: str
    groups: Sequence[Group[_Next]]
    submit: Option[_Next] | None = None

    def view(self) -> MenuView:
        groups = [
            group.view(f"{self.id}/{number}")
            for number, group in enumerate(self.groups)
            if group.options or group.field or group.text
        ]
        submit = self.submit.view(f"{self.id}/submit") if self.submit else None
        return MenuView(self.id, self.title, groups, submit)

    def buttons(self) -> list[OptionView]:
        """Every option in one list, the main one first."""
        return [option.view(key) for key, option in self._options()]

    def after(self, tap: Choose | Type) -> _Next | None:
        """A key that is no longer on offer, or has passed to an option with another label, was
        tapped twice, or too late, and leads nowhere."""
        if isinstance(tap, Type):
            fields = {f"{self.id}/{n}": group.field for n, group in enumerate(self.groups)}
            field = fields.get(tap.key)
            return field.typed(tap.text[: field.longest]) if field else None
        option = dict(self._options()).get(tap.key)
        return option.act() if option and option.act and tap.label in (None, option.label) else None

    def _options(self) -> Iterator[tuple[str, Option[_Next]]]:
        if self.submit:
            yield f"{self.id}/submit", self.submit
        for number, group in enumerate(self.groups):
            for index, option in enumerate(group.options):
                yield f"{self.id}/{number}/{index}", option


def cards_in(move: Action) -> list[Card]:
    parts = (part if isinstance(part, tuple) else (part,) for part in astuple(move))
    return [thing for part in parts for thing in part if isinstance(thing, Card)]
