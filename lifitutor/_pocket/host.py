"""What the pocket app's worker runs: one `Visit`, on the club's copy. See front/worker.js."""

import gc
import pickle
import py_compile
import sys
import traceback
from collections.abc import Callable, Iterator
from importlib.util import cache_from_source
from itertools import islice
from pathlib import Path

from msgspec.json import decode, encode

from lifitutor._ahead import take_results
from lifitutor._app import Visit
from lifitutor._app.common.lan import qr_code
from lifitutor._app.common.screen import Screen
from lifitutor._app.common.views import Note, wire
from lifitutor._club.copy import CopiedFolder
from lifitutor._club.opening import club_in
from lifitutor._game.values import replace
from lifitutor._pocket.archive import archive
from lifitutor._wording.grammar import grammar_of
from lifitutor._words import LANGUAGES, Lang, Message
from lifitutor._words.messages import loading_messages

RESULTS_FILE = "/export/results.pickle"
CLUB_FILE = "/export/club.pickle"
CLUB_FOLDER = "/export/club"
# The first of each kind of screen is the dearest: it loads its messages and its data.
_REHEARSED = (
    *("?page=start&part=1", "?page=course", "?rule=1&step=1", "?page=predict&rule=1&answer=1"),
    *("?page=drill&rule=1&seed=1&kind=any", "?page=quick", "?page=bench", "?page=rulebook"),
    *("?page=do&rule=1", "?page=practice", "?page=assumed", "?page=questions", "?page=cards"),
    *("?page=bench&lesson=1&step=1", "?page=exam&level=player&seed=1&kind=any"),
    "?page=ask&q=posso+mettere+un+trabocchetto+sulla+torre",
)
_MOST_FORESEEN = 8


class Pocket:
    def __init__(self) -> None:
        take_results(pickle.loads(Path(RESULTS_FILE).read_bytes()))
        folder = CopiedFolder(pickle.loads(Path(CLUB_FILE).read_bytes()))
        self._visit = Visit(LANGUAGES[0], folder=folder, owns_page=True)
        self._terms: dict[str, Note] | None = None
        self._foreseen: Iterator[object] = iter(())
        self._chores = self._loading()

    def open(self, lang: Lang, query: str) -> str:
        self._visit.lang = lang
        return self._after(lambda: self._visit.go(query))

    def receive(self, taps: str) -> str:
        return self._after(lambda: self._visit.receive(decode(taps)))

    def look_ahead(self) -> bool:
        """Views one more screen that the next tap may lead to. False when none is left."""
        return _advance(self._foreseen)

    def do_a_chore(self) -> bool:
        """Loads something that a later tap would wait for. False when nothing is left."""
        return _advance(self._chores)

    def _likely_views(self) -> Iterator[object]:
        club, lang = club_in(self._visit.folder), self._visit.lang
        return map(self._rehearse, self._visit.screen.likely_next(club, lang))

    def _rehearse(self, start: Screen | str) -> object:
        return Visit(self._visit.lang, start, folder=self._visit.folder).page()

    def _loading(self) -> Iterator[object]:
        yield from map(self._rehearse, _REHEARSED)
        yield from map(grammar_of, LANGUAGES)
        yield qr_code("?")
        yield from loading_messages(self._visit.lang)
        gc.freeze()

    def _after(self, work: Callable[[], None]) -> str:
        """A fault of ours must not leave the page waiting for ever."""
        try:
            work()
            self._foreseen = islice(self._likely_views(), _MOST_FORESEEN)
            return self._view()
        except Exception:
            traceback.print_exc()
            self._visit.go("")
            self._visit.problem = Message("pocket-fault")
            return self._view()

    def _view(self) -> str:
        """The glossary is half of a view, so it is null unless it has changed."""
        visit, around, where, content = self._visit.page()
        terms, self._terms = (
            None if around.glossary is self._terms else around.glossary,
            around.glossary,
        )
        view = wire(visit, replace(around, glossary={}), where, content)
        return encode(view | {"glossary": terms}).decode()


def _advance(steps: Iterator[object]) -> bool:
    """A fault here is left for the tap that meets it, since nobody has asked for this work."""
    try:
        return any(True for _ in islice(steps, 1))
    except Exception:
        traceback.print_exc()
        return False


def compiling() -> Iterator[float]:
    """Compiles what is loaded and all of ours that may be, giving the share that is done."""
    loaded = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    ours = map(str, Path(__file__).parent.parent.rglob("*.py"))
    sources = [each for each in {*loaded, *ours} if each.endswith(".py") and Path(each).is_file()]
    missing = [each for each in sources if not Path(cache_from_source(each)).exists()]
    for count, source in enumerate(missing, start=1):
        py_compile.compile(source)
        yield count / len(missing)


def bytecode() -> bytes:
    """Only the browser's own Python can make it, so the first visit does, and keeps it."""
    compiled = Path(sys.pycache_prefix or "").rglob("*.pyc")
    return archive({str(path): path.read_bytes() for path in compiled})
