"""Rebuilds the notebooks and stores fresh outputs. `refresh.py` runs it.

Run it after changing the rulebook, a lesson or a message, and read the diff: nbval holds the
engine to what is stored here. The same sources always give the same bytes.

The chapters, and the start page's table of contents, are written from the rulebook. The rest of
the start page, and the other notebooks, are edited in Jupyter and only executed here.
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbclient import NotebookClient

from lifitutor._learn.progress_file import PATH_VARIABLE
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.entries import Chapter, Rule
from lifitutor._widgets.saving import keep_widgets_as_text
from lifitutor._words import Text

FOLDER = Path(__file__).resolve().parent.parent / "notebooks"
START, PYTHON = "0-start.ipynb", "8-python.ipynb"
DASHBOARDS = ("9a-practise.ipynb", "9b-bench.ipynb")
# The lessons' notebooks keep the names of release 1.0.0, so some hold two chapters.
LESSONS = {
    "1-basics.ipynb": ("turn", "decks"),
    "2-board.ipynb": ("board", "squares"),
    "3-lifi.ipynb": ("lifi", "throws"),
    "4-prophecies.ipynb": ("prophecies",),
    "5-answers.ipynb": ("answers",),
    "6-powers.ipynb": ("costs", "timing"),
    "7-destruction.ipynb": ("specials",),
}

Cell = dict[str, Any]

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
SETUP = """\
from lifitutor.widgets import Lessons, use_language

LANG = "it"  # "it": italiano · "en": English
use_language(LANG)"""
HOW_TO_RUN = Text(
    "Per far comparire i tavoli scegli **Run ▸ Run All Cells**. Sotto ogni tavolo trovi le "
    "decisioni per iscritto: leggile dopo aver provato a indovinarle.",
    "To bring up the tables, choose **Run ▸ Run All Cells**. Under each table are its rulings in "
    "writing: try to guess them first.",
)


def sources() -> dict[str, list[Cell]]:
    """The cells that each notebook should have, by file name."""
    chapters = rulebook().chapters
    links = [_link(_address(chapter), chapter.title) for chapter in chapters]
    links.append(_link(PYTHON, Text("Il motore, da Python", "The engine, from Python")))
    cells = {
        chapter.id: _chapter(number, chapter, following=links[number])
        for number, chapter in enumerate(chapters, 1)
    }
    contents = _markdown("contents", _contents(chapters))
    return {
        START: [contents if cell["id"] == "contents" else cell for cell in _stored(START)],
        **{name: _with_setup([cells[id] for id in ids]) for name, ids in LESSONS.items()},
        **{name: _stored(name) for name in (PYTHON, *DASHBOARDS)},
    }


def _address(chapter: Chapter) -> str:
    for name, ids in LESSONS.items():
        if chapter.id in ids:
            return f"{name}#cell-id={chapter.id}"
    raise ValueError(f"LESSONS has no notebook for the chapter `{chapter.id}`")


def _with_setup(chapters: list[list[Cell]]) -> list[Cell]:
    title, *rest = (cell for cells in chapters for cell in cells)
    return [title, _code("setup", SETUP), *rest]


def _chapter(number: int, chapter: Chapter, following: str) -> list[Cell]:
    title = f"Capitolo {number}. {chapter.title.it} · *{chapter.title.en}*"
    # Run All Cells leaves the reader at the foot of the page.
    ways = [
        _link(_address(chapter), Text("Torna all’inizio del capitolo", "Back to the top")),
        f"Continua · *Next*: {following}",
        _link(START, Text("Indice", "Contents")),
    ]
    return [
        _markdown(chapter.id, f"# {title}", _both(chapter.blurb), _both(HOW_TO_RUN)),
        *(cell for rule in chapter.rules for cell in _lesson(rulebook().rules[rule])),
        _markdown(f"{chapter.id}-onward", *ways),
    ]


def _lesson(rule: Rule) -> list[Cell]:
    name = f"rule_{rule.number}"
    heading = f"## Regola {rule.number}. {rule.title.it} · *{rule.title.en}*"
    return [
        _markdown(name, heading, _both(rule.text)),
        _code(f"{name}-table", f"{name} = Lessons({rule.number})\n{name}"),
        _code(f"{name}-rulings", f"print({name}.play_through())"),
    ]


def _contents(chapters: tuple[Chapter, ...]) -> str:
    rows = [
        f"| {number} | {_link(_address(each), each.title)} | {', '.join(map(str, each.rules))} |"
        for number, each in enumerate(chapters, 1)
    ]
    header = ["| | Capitolo · *Chapter* | Regole · *Rules* |", "|--:|:--|:--|"]
    return "\n".join(["## Le lezioni · *The lessons*", "", *header, *rows])


def _both(text: Text) -> str:
    return f"{text.it.strip()}\\\n*{text.en.strip()}*"


def _link(target: str, title: Text) -> str:
    return f"[{title.it} · *{title.en}*]({target})"


def _markdown(cell_id: str, *paragraphs: str) -> Cell:
    source = "\n\n".join(paragraphs)
    return {"id": cell_id, "cell_type": "markdown", "metadata": {}, "source": source}


def _code(cell_id: str, source: str) -> Cell:
    unrun: Cell = {"outputs": [], "execution_count": None}
    return {"id": cell_id, "cell_type": "code", "metadata": {}, "source": source, **unrun}


def _stored(name: str) -> list[Cell]:
    cells: list[Cell] = nbformat.read(FOLDER / name, as_version=4).cells
    return [{**cell, "metadata": {}} for cell in cells]


def refresh(name: str, cells: list[Cell]) -> None:
    notebook = nbformat.from_dict(
        {"nbformat": 4, "nbformat_minor": 5, "metadata": METADATA, "cells": cells}
    )
    client = NotebookClient(
        notebook, record_timing=False, store_widget_state=False, coalesce_streams=True
    )
    with TemporaryDirectory() as scratch:
        # The user's own progress must be neither changed nor stored here.
        elsewhere = {PATH_VARIABLE: str(Path(scratch) / "progress.json")}
        client.execute(cwd=str(FOLDER), env=os.environ | elsewhere)
    notebook.metadata = nbformat.from_dict(METADATA)  # the kernel added its Python's version
    keep_widgets_as_text(notebook)
    (FOLDER / name).write_text(nbformat.writes(notebook) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    for name, cells in sources().items():
        refresh(name, cells)
        print(name)
