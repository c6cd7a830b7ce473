"""The bench as the judge has it in hand, and the menus that act on it."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import asdict

from lifitutor._app.bench.panels import PanelView, Saved, SaveForm, Share
from lifitutor._app.common.views import FileChooser
from lifitutor._app.table import picker
from lifitutor._club.model import Club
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


Option = picker.Option[Desk]
Field = picker.Field[Desk]
Group = picker.Group[Desk]


class Menu(picker.Menu[Desk], frozen=True):
    """The added parts are for what only the page can do."""

    share: Share | None = None
    upload: FileChooser | None = None
    save: SaveForm | None = None
    saved: Saved | None = None

    def view(self) -> PanelView:
        menu = asdict(super().view())
        return PanelView(
            **menu, share=self.share, upload=self.upload, save=self.save, saved=self.saved
        )


Panel = Callable[[Desk, Lang], Menu]
