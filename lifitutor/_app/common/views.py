"""What a screen sends to the page. Scripts are checked against these types: see app.ts."""

from typing import Any, dataclass_transform

from msgspec import UNSET, Struct, UnsetType, to_builtins

from lifitutor._app.common.taps import Tap
from lifitutor._game.grounds import Basis

Json = dict[str, Any]
Labels = dict[str, str]


@dataclass_transform(frozen_default=True)
class View(Struct, frozen=True, omit_defaults=True):
    """A field that has its default value is not sent."""


class GlossaryTerm(View):
    text: str
    term: str


Prose = list[str | GlossaryTerm]


class Link(View):
    label: str
    href: str
    hint: str | None = None
    detail: str | None = None
    symbol: str | None = None
    number: int | None = None
    current: bool | None = None
    done: bool | float | None = None  # from 0 to 1


class LinkGroup(View):
    title: str | None
    links: list[Link]


class ReadingOption(View):
    text: Prose
    chosen: bool


class Note(View):
    """What opens one tap away. `quote` is the club's rule, and `aside` our own remark."""

    title: str
    kicker: str | None = None
    symbol: Basis | None = None
    texts: list[Prose] = []
    options: list[ReadingOption] | None = None
    quote: Prose | None = None
    aside: Prose | None = None
    links: list[Link] = []
    groups: list[LinkGroup] = []


class RulePicker(View):
    """A title in the bar, which opens a list."""

    number: int
    label: str
    note: Note


class FileChooser(View):
    label: str
    largest: int


class ScreenView(View, kw_only=True, tag_field="shape", tag=True):
    """`announcement` is for screen readers.

    A screen that wants the browser to keep a text for it gives `kept`: None at first, which brings
    a `Recall`, and after that the text to store.

    A screen that frames a view which others share holds it as `body`.
    """

    announcement: str | None = None
    keys: dict[str, Tap] = {}
    picker: RulePicker | None = None
    kept: str | UnsetType | None = UNSET


def wire(*views: View) -> Json:
    """As the page gets them: the fields of all, and of a `body`, side by side. A body's prevail."""
    sent: Json = {}
    for view in views:
        fields = to_builtins(view)
        body = fields.pop("body", {})
        sent |= fields | body
    return sent
