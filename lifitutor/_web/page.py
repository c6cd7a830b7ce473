"""One visitor's page: a single component, joined to that visitor's own `Visit`."""

from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlencode

import panel as pn
import param
from bokeh.io import curdoc
from msgspec.json import encode

from lifitutor._app import Visit
from lifitutor._app.common.bars import ChartView
from lifitutor._app.common.text import labels
from lifitutor._app.common.views import Note, wire
from lifitutor._club.watching import OpenFolder
from lifitutor._web.internals import TappedComponent
from lifitutor._web.plots import bar_plot
from lifitutor._web.script import loader
from lifitutor._words import Lang, preferred_language

_TEMPLATE = (Path(__file__).parent / "page.html").read_text("utf-8")


class Tutor(TappedComponent):
    _esm = loader()

    # JSON text, since Bokeh would spend longer walking the same data than we do making it.
    view = param.String()
    # Apart, since it is half of a view and seldom changes.
    glossary = param.String()

    def __init__(self, visit: Visit) -> None:
        super().__init__(sizing_mode="stretch_width", margin=0)  # type: ignore[no-untyped-call]
        self._visit = visit
        self._terms: dict[str, Note] | None = None
        self._show()

    def receive(self, taps: list[object]) -> None:
        self._visit.receive(taps)
        self._show()

    def _show(self) -> None:
        page = self._visit.page()
        view, content, terms = wire(*page), page.content, page.surroundings.glossary
        del view["glossary"]
        if isinstance(content, ChartView) and content.bars and content.bars.rows:
            view["plot"] = bar_plot(content.bars)
        changed = {"view": view} if terms is self._terms else {"glossary": terms, "view": view}
        self._terms = terms
        self.param.update({name: encode(part).decode() for name, part in changed.items()})


def visitor_page(default_lang: Lang | None, folder: OpenFolder | None) -> pn.Template:
    """The page for the request that Panel is serving."""
    lang = default_lang or _browser_language(pn.state.headers)
    arguments = {name: values[-1] for name, values in pn.state.session_args.items()}
    visit = Visit(lang, urlencode(arguments), folder=folder, owns_page=True)
    # The template brings a lost page back. Bokeh's own attempts would rejoin a dead visit.
    curdoc().config.update(reconnect_session=False, notify_connection_status=False)
    page = pn.Template(_TEMPLATE)
    page.add_variable("lang", visit.lang)
    page.add_variable(
        "words", labels(visit.lang, "product", "loading", "reconnecting", "needs_script")
    )
    page.add_panel("tutor", Tutor(visit))
    return page


def _browser_language(headers: Mapping[str, object]) -> Lang:
    """Browsers list their languages in order of preference."""
    accepted = next(
        (text for name, text in headers.items() if name.lower() == "accept-language"), ""
    )
    return preferred_language(str(accepted).split(","))
