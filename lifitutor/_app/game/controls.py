"""The few sorts of control that every step is made of. Each carries its tap. See controls.js."""

from collections.abc import Sequence
from typing import Literal

from lifitutor._app.cards.entries import Pager
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.views import Link, View
from lifitutor._app.game.desk import Desk, words
from lifitutor._words import Lang

Supplied = Literal["board", "dice", "game.battle", "game.victory"]


class Worded(Tap, kw_only=True):
    """Any text that it adds to the file is in the organiser's language."""

    lang: Lang = "it"


class Adopt(Worded, tag="game_adopt"):
    """Says that what is shown is the club's own, or else goes back to ours."""

    part: Supplied
    is_the_clubs: bool


class Control(View, tag=True, tag_field="sort"): ...


class Option(View):
    label: str
    tap: Tap
    chosen: bool | None = None
    symbol: str | None = None
    detail: str | None = None


class Options(Control):
    title: str | None
    options: list[Option]


class Stepper(Control):
    """Its `tap` is sent with another `number`."""

    label: str
    tap: Tap
    least: int
    most: int
    less: str
    more: str


class TextBox(Control):
    """Its `tap` is sent with the `text` that was typed."""

    key: str
    label: str
    tap: Tap
    longest: int
    submit: str
    placeholder: str = ""
    is_long: bool = False


class PictureChooser(Control):
    """`first` is sent before each file."""

    label: str
    first: Tap
    largest: int
    longest_side: int
    several: bool = False


class Links(Control):
    links: list[Link]


class Progress(Control):
    """While it shows, the page keeps sending `tap`."""

    label: str
    done: int
    of: int
    tap: Tap


AnyControl = Options | Stepper | TextBox | PictureChooser | Links | Progress


class Panel(View):
    """A `folded` one shows only its title until it is opened."""

    key: str
    title: str | None = None
    texts: Sequence[str] = ()
    controls: Sequence[AnyControl] = ()
    hint: str | None = None
    picture: str | None = None
    folded: bool = False


class PhotoToMark(View):
    address: str
    label: str
    spots: list[tuple[int, int]]
    scale: int
    finish: Option | None


class StepView(View):
    panels: list[Panel]
    photo: PhotoToMark | None = None
    pager: Pager | None = None


def stepper(lang: Lang, key: str, tap: Tap, least: int, most: int) -> Stepper:
    label = words(lang, key)
    less, more = (words(lang, way, label=label) for way in ("less", "more"))
    return Stepper(label, tap, least, most, less, more)


def whose_panel(desk: Desk, part: Supplied, texts: list[str], lang: Lang) -> Panel:
    """What holds now, and whether that is the club's word or made up by us."""
    is_the_clubs = desk.part(part) is not None
    whose = "clubs" if is_the_clubs else "made-up"
    other = Option(words(lang, f"{whose}-switch"), Adopt(part, not is_the_clubs))
    return Panel("whose", words(lang, whose), texts, [Options(None, [other])])
