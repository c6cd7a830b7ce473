"""One visitor's page: a single component, joined to that visitor's own `Visit`."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode
from weakref import WeakSet, ref

import panel as pn
import param
from bokeh.io import curdoc
from msgspec.json import encode
from tornado.ioloop import IOLoop

from lifitutor._app import Visit
from lifitutor._app.common.bars import ChartView
from lifitutor._app.common.text import labels, ui
from lifitutor._app.common.views import Note, wire
from lifitutor._app.shell.page import Page
from lifitutor._club.watching import OpenFolder
from lifitutor._game.values import replace
from lifitutor._judge.links import LONGEST_LINK
from lifitutor._web.internals import TappedComponent
from lifitutor._web.plots import bar_plot
from lifitutor._web.script import loader
from lifitutor._words import Lang, preferred_language

_TEMPLATE = Path(__file__).with_name("page.html").read_text("utf-8")
_REFUSAL = Path(__file__).with_name("refusal.html").read_text("utf-8")
# A longer address would not fit in the socket's handshake, and the page would reload for ever.
_LONGEST_ADDRESS = LONGEST_LINK + 2_000

_workers = ThreadPoolExecutor(max_workers=32)


class Tutor(TappedComponent):
    """Its visit is worked on by one thread at a time, and never by the event loop, which would
    hold up the whole room."""

    _esm = loader()

    # JSON text, since Bokeh would spend longer walking the same data than we do making it.
    view = param.String()
    # Apart, since it is half of a view and seldom changes.
    glossary = param.String()

    def __init__(self, visit: Visit) -> None:
        super().__init__(sizing_mode="stretch_width", margin=0)  # type: ignore[no-untyped-call]
        self._visit, self._turn = visit, asyncio.Lock()
        self._terms: dict[str, Note] | None = None
        self._page = visit.page()
        self._show()
        _open_pages.add(self)

    def receive(self, taps: list[object]) -> None:
        IOLoop.current().add_callback(self.answer, taps)

    async def answer(self, taps: list[object]) -> None:
        async with self._turn:
            work = asyncio.wrap_future(_workers.submit(self._page_after, taps))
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
        page = self._page._replace(visit=replace(self._page.visit, working=working))
        view, content, terms = wire(*page), page.content, page.surroundings.glossary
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


def visitor_page(default_lang: Lang | None, folder: OpenFolder | None) -> pn.Template:
    """The page for the request that Panel is serving."""
    lang = default_lang or _browser_language(pn.state.headers)
    arguments = {name: values[-1] for name, values in pn.state.session_args.items()}
    if len(query := urlencode(arguments)) > _LONGEST_ADDRESS:
        return _refusal(lang)
    visit = Visit(lang, query, folder=folder, owns_page=True)
    # The template brings a lost page back. Bokeh's own attempts would rejoin a dead visit.
    curdoc().config.update(reconnect_session=False, notify_connection_status=False)
    page = pn.Template(_TEMPLATE)
    page.add_variable("lang", visit.lang)
    page.add_variable(
        "words", labels(visit.lang, "product", "loading", "reconnecting", "needs_script")
    )
    page.add_panel("tutor", Tutor(visit))
    return page


def _refusal(lang: Lang) -> pn.Template:
    page = pn.Template(_REFUSAL)
    page.add_variable("lang", lang)
    page.add_variable("words", labels(lang, "product", "to_home"))
    page.add_variable("refusal", ui(lang, "link_too_long", count=LONGEST_LINK))
    return page


def _browser_language(headers: Mapping[str, object]) -> Lang:
    """Browsers list their languages in order of preference."""
    accepted = next(
        (text for name, text in headers.items() if name.lower() == "accept-language"), ""
    )
    return preferred_language(str(accepted).split(","))
