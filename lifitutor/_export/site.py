"""Every file of an export, by its path."""

from collections.abc import Iterator
from pathlib import Path

from markupsafe import Markup

from lifitutor._app.common.views import Json, wire
from lifitutor._app.course.sheet import Sheet
from lifitutor._app.rulebook.assumed import Assumed
from lifitutor._app.rulebook.glossary import Glossary
from lifitutor._club.model import Club
from lifitutor._export.asking import answer_pieces, search_tables
from lifitutor._export.links import PAGES, paper_file
from lifitutor._export.packing import Pool, data_script
from lifitutor._export.paper import paper_body, render
from lifitutor._export.parts import contents_view, lesson_views, rulebook_views, sent, shell
from lifitutor._game.rules import RULES
from lifitutor._words import LANGUAGES, Lang

_FRONT = Path(__file__).parent / "front"


def site_files(club: Club, first: Lang | None = None) -> dict[str, bytes]:
    """Both languages. Without `first`, the visitor's browser chooses between them."""
    lang = first or LANGUAGES[0]
    settings = {"first": first, "pages": PAGES, "languages": LANGUAGES}
    files = {
        "index.html": render(
            club, "index.html", lang, settings=settings, view=contents_view(club, lang)
        ),
        # The byte order mark outranks whatever encoding a host declares.
        "tutor.js": "\ufeff" + _front_file("tutor.bundle.js"),
        "paper.css": _front_file("paper.css"),
        "search.js": data_script("search", search_tables(club)),
    }
    for each in LANGUAGES:
        files.update(_files_in(club, each))
    pictures = club.pictures.named_in(" ".join(files.values()))
    return {name: text.encode(errors="replace") for name, text in files.items()} | pictures


def search_script() -> str:
    """Defines `searchOf`, which makes a search of `search_tables`."""
    return _front_file("search.bundle.js")


def _front_file(name: str) -> str:
    return (_FRONT / name).read_text("utf-8")


def _files_in(club: Club, lang: Lang) -> Iterator[tuple[str, str]]:
    frame, shared = shell(club, lang), Pool()
    # The board and the labels, which every lesson repeats.
    shared.add(lesson_views(club, 1, lang)[0])
    yield _data_file("shell", lang, frame, shared)
    yield _data_file("ask", lang, wire(answer_pieces(club, lang)), Pool(shared))
    for name, views in _screens(club, lang):
        body = paper_body(club, [frame | view for view in views], lang)
        page = render(club, "page.html", lang, name=name, view=views[0], body=Markup(body))
        yield paper_file(name, lang), page
        # Printing the app prints the plain page. The sheet is laid out for print already.
        printed = None if name == "sheet" else body
        yield _data_file(name, lang, {"views": views, "printed": printed}, Pool(shared))


def _screens(club: Club, lang: Lang) -> Iterator[tuple[str, list[Json]]]:
    yield "home", [contents_view(club, lang)]
    yield "rulebook", rulebook_views(club, lang)
    for screen in (Glossary(), Assumed(), Sheet()):
        yield screen.name, [sent(club, screen, lang)]
    for rule in RULES:
        yield f"lesson-{rule}", lesson_views(club, rule, lang)


def _data_file(name: str, lang: Lang, data: Json, pool: Pool) -> tuple[str, str]:
    path, root = f"{lang}/{name}", pool.add(data)
    return f"{path}.js", data_script(path, {"root": root, "values": pool.values})
