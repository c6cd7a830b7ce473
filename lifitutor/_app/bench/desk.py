"""The bench as the judge has it in hand, and the menus that act on it.

A menu is made afresh from the desk each time. Its options carry what they do, so a tap only has to
say which option it was.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from lifitutor._app.common.text import Json
from lifitutor._club.model import Club
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._judge.history import History
from lifitutor._judge.situation import Replay, Situation, replay
from lifitutor._words import Lang, Message, say


@lru_cache(maxsize=2048, typed=True)
def words(lang: Lang, key: str, /, **args: Hashable) -> str:
    return say(lang, f"bench-{key}", **args)


class Desk(Struct, frozen=True):
    """`club` is the one that it was laid out for. `origin` is the address of the web app, once the
    page has told us."""

    club: Club
    history: History = History()
    editing: bool = True
    panel: "Panel | None" = None
    notice: Message | None = None
    origin: str | None = None

    @property
    def situation(self) -> Situation:
        return self.history.now.situation

    @property
    def played(self) -> Replay:
        return replay(self.club, self.situation)

    def opening(self, panel: "Panel | None") -> "Desk":
        return replace(self, panel=panel)

    def edited(self, situation: Situation, panel: "Panel | None" = None) -> "Desk":
        return replace(self, history=self.history.with_situation(self.club, situation), panel=panel)

    def moved(self, situation: Situation) -> "Desk":
        return replace(self.edited(situation), editing=False)


class Option(Struct, frozen=True):
    """Without `act` it is shown, but cannot be tapped."""

    label: str
    act: Callable[[], Desk] | None = None
    detail: str | None = None
    symbol: str | None = None
    side: Side | None = None
    chosen: bool | None = None


class Field(Struct, frozen=True):
    """A box to type in. The page keeps what is typed, until `edition` changes."""

    label: str
    value: str
    edition: int
    typed: Callable[[str], Desk]
    longest: int
    completions: Sequence[tuple[str, str]] = ()
    remark: str | None = None
    faulty: bool = False


class Group(Struct, frozen=True):
    title: str | None
    options: Sequence[Option] = ()
    layout: Literal["chips", "rows", "cards"] = "chips"
    field: Field | None = None
    text: str | None = None


class Menu(Struct, frozen=True):
    """`submit` stays in view under the groups. `extra` is for what only the page can do."""

    id: str
    title: str
    groups: Sequence[Group]
    submit: Option | None = None
    extra: Json | None = None

    def keyed(self) -> Iterator[tuple[str, Option | Field]]:
        for number, group in enumerate(self.groups):
            if group.field:
                yield f"{self.id}/{number}", group.field
            for index, option in enumerate(group.options):
                yield f"{self.id}/{number}/{index}", option
        if self.submit:
            yield f"{self.id}/submit", self.submit

    def view(self) -> Json:
        keys = {id(thing): key for key, thing in self.keyed()}
        groups = [
            {
                "title": group.title,
                "text": group.text,
                "layout": group.layout,
                "field": group.field and _field_view(group.field, keys[id(group.field)]),
                "options": [_option_view(option, keys[id(option)]) for option in group.options],
            }
            for group in self.groups
            if group.options or group.field or group.text
        ]
        submit = self.submit and _option_view(self.submit, keys[id(self.submit)])
        return {"id": self.id, "title": self.title, "groups": groups, "submit": submit} | (
            self.extra or {}
        )


Panel = Callable[[Desk, Lang], Menu]


def _option_view(option: Option, key: str) -> Json:
    shown = {name: getattr(option, name) for name in ("detail", "symbol", "side", "chosen")}
    given = {name: value for name, value in shown.items() if value is not None}
    return {"label": option.label, "key": key if option.act else None, **given}


def _field_view(field: Field, key: str) -> Json:
    shown = ("label", "value", "edition", "longest", "completions", "remark", "faulty")
    return {"key": key, **{name: getattr(field, name) for name in shown}}
