"""One visitor's page: a single component, joined to that visitor's own `Visit`."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakSet, ref

import param
from msgspec.json import encode
from tornado.ioloop import IOLoop

from lifitutor._app import Visit
from lifitutor._app.common.bars import ChartView
from lifitutor._app.common.views import Note, wire
from lifitutor._app.shell.page import Page
from lifitutor._game.values import replace
from lifitutor._web.internals import TappedComponent
from lifitutor._web.plots import bar_plot
from lifitutor._web.script import loader

_workers = ThreadPoolExecutor(max_workers=32)
_Result = TypeVar("_Result")


def in_a_worker(work: Callable[[], _Result]) -> asyncio.Future[_Result]:
    return asyncio.wrap_future(_workers.submit(work))


class Tutor(TappedComponent):
    """Its visit is worked on by one thread at a time. Whatever could take long is kept off the
    event loop, where it would hold up the whole room."""

    _esm = loader()

    # JSON text, since Bokeh would spend longer walking the same data than we do making it.
    view = param.String()
    # Apart, since it is half of a view and seldom changes.
    glossary = param.String()

    def __init__(self, visit: Visit, first: Page) -> None:
        super().__init__(sizing_mode="stretch_width", margin=0)  # type: ignore[no-untyped-call]
        self._visit, self._turn = visit, asyncio.Lock()
        self._terms: dict[str, Note] | None = None
        self._page = first
        self._show()
        _open_pages.add(self)

    def receive(self, taps: list[object]) -> None:
        if self._turn.locked() or not self._visit.is_quick(taps):
            IOLoop.current().add_callback(self.answer, taps)
        else:  # most taps, which a thread would only make dearer
            self._page = self._page_after(taps)
            self._show()

    async def answer(self, taps: list[object]) -> None:
        async with self._turn:
            work = in_a_worker(lambda: self._page_after(taps))
            waited = 0
            while not (await asyncio.wait([work], timeout=1))[0]:
                # A sign of life, or the page would take the connection for lost.
                waited += bool(taps)
                self._show(working=waited)
            self._page = work.result()
            self._show()

    def _page_after(self, taps: list[object]) -> Page:
        self._visit.receive(taps)
        return self._visit.page()

    def _show(self, working: int = 0) -> None:
        visit, around, where, content = self._page
        terms = around.glossary
        view = wire(replace(visit, working=working), replace(around, glossary={}), where, content)
        del view["glossary"]
        if isinstance(content, ChartView) and content.bars and content.bars.rows:
            view["plot"] = bar_plot(content.bars)
        changed = {"view": view} if terms is self._terms else {"glossary": terms, "view": view}
        self._terms = terms
        self.param.update({name: encode(part).decode() for name, part in changed.items()})


_open_pages: WeakSet[Tutor] = WeakSet()


async def follow_club() -> None:
    """Draws every open page again, one at a time so that taps get their turn."""
    for page in [ref(each) for each in _open_pages]:
        if tutor := page():
            await tutor.answer([])
