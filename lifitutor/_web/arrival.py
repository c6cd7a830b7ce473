"""Makes the page for each request."""

from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlencode

import panel as pn
from bokeh.application.application import SessionContext
from bokeh.application.handlers import Handler
from bokeh.document import Document
from panel.io.state import set_curdoc

from lifitutor._app import Visit
from lifitutor._app.common.text import labels, ui
from lifitutor._app.shell.page import Page
from lifitutor._club.watching import OpenFolder
from lifitutor._judge.links import LONGEST_LINK
from lifitutor._web.page import Tutor, in_a_worker
from lifitutor._words import Lang, preferred_language

_TEMPLATE = Path(__file__).with_name("page.html").read_text("utf-8")
_REFUSAL = Path(__file__).with_name("refusal.html").read_text("utf-8")
# A longer address would not fit in the socket's handshake, and the page would reload for ever.
_LONGEST_ADDRESS = LONGEST_LINK + 2_000


class Arrivals(Handler):
    """Bokeh waits for the first method, and then runs the second on the event loop. So the first
    view, which a link can make dear, is worked out in between."""

    def __init__(self, lang: Lang | None, folder: OpenFolder | None) -> None:
        super().__init__()
        self._lang, self._folder = lang, folder
        self._arrived: dict[str, tuple[Visit, Page] | Lang] = {}

    async def on_session_created(self, session_context: SessionContext) -> None:
        request = session_context.request  # type: ignore[attr-defined]
        lang = self._lang or _browser_language(request.headers)
        query = urlencode({name: values[-1] for name, values in request.arguments.items()})

        def opened() -> tuple[Visit, Page]:
            visit = Visit(lang, query, folder=self._folder, owns_page=True)
            return visit, visit.page()

        fits = len(query) <= _LONGEST_ADDRESS
        self._arrived[session_context.id] = await in_a_worker(opened) if fits else lang

    def modify_document(self, doc: Document) -> None:
        assert doc.session_context is not None
        arrived = self._arrived.pop(doc.session_context.id)
        # The template brings a lost page back. Bokeh's own attempts would rejoin a dead visit.
        doc.config.update(reconnect_session=False, notify_connection_status=False)
        with set_curdoc(doc):
            page = _tutor_page(*arrived) if isinstance(arrived, tuple) else _refusal(arrived)
            page.server_doc(doc, title="lifitutor", location=False)


def _tutor_page(visit: Visit, first: Page) -> pn.Template:
    page = pn.Template(_TEMPLATE)
    page.add_variable("lang", visit.lang)
    page.add_variable(
        "words", labels(visit.lang, "product", "loading", "reconnecting", "needs_script")
    )
    page.add_panel("tutor", Tutor(visit, first))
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
