"""Rebuilds the notebooks and stores fresh outputs. `refresh.py` runs it.

Run it after changing the rulebook, a lesson or a message, and read the diff: nbval holds the
engine to what is stored here. The same sources always give the same bytes.

The chapters are written from the rulebook. Every other notebook is a file in tools/notebooks/, and
the start page lists it by its first heading and its `blurb`. Under `cells`, each id has a `text` or
a `code`, given once or as `it` and `en`; `$LANG` in it stands for the language. With names as
arguments, such as `9b-bench`, only those notebooks are rebuilt.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
import yaml
from nbclient import NotebookClient

from lifitutor._learn.progress_file import PATH_VARIABLE
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.entries import Chapter, Rule
from lifitutor._widgets.copies import originals_in
from lifitutor._words import LANGUAGES, Lang, Text

FOLDER = Path(__file__).resolve().parent.parent / "notebooks"
SOURCES = Path(__file__).resolve().parent / "notebooks"
START = "0-start.ipynb"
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

LANG = "$LANG"
use_language(LANG)"""
HOW_TO_RUN = Text(
    "Per far comparire i tavoli scegli **Run ▸ Run All Cells**. Sotto ogni tavolo trovi le "
    "decisioni per iscritto: leggile dopo aver provato a indovinarle.",
    "To bring up the tables, choose **Run ▸ Run All Cells**. Under each table are its rulings in "
    "writing: try to guess them first.",
)
CHAPTER, RULE = Text("Capitolo", "Chapter"), Text("Regola", "Rule")
CONTENTS, NEXT = Text("Indice", "Contents"), Text("Continua", "Next")
TO_THE_TOP = Text("Torna all’inizio del capitolo", "Back to the top")
LESSONS_HEAD = Text(
    "## Le lezioni\n\n| | Capitolo | Regole |", "## The lessons\n\n| | Chapter | Rules |"
)
OTHERS_HEAD = Text("## Allenarsi, giudicare, programmare", "## Practising, judging, programming")


def sources(lang: Lang) -> dict[str, list[Cell]]:
    """The cells that each notebook should have, by file name."""
    files = {
        f"{path.stem}.ipynb": yaml.safe_load(path.read_text("utf-8"))
        for path in sorted(SOURCES.glob("*.yaml"))
    }
    written = {name: _cells(file, lang) for name, file in files.items()}
    start = written.pop(START)
    links = {name: f"[{_heading(cells)}]({name})" for name, cells in written.items()}
    others = [f"- {link}. {files[name]['blurb'][lang]}" for name, link in links.items()]
    for cell in start:
        cell["source"] = cell["source"].replace("$CONTENTS", _contents(others, lang))
    onward = _markdown("onward", _link(START, CONTENTS, lang))
    return {
        START: start,
        **_lessons(lang, afterwards=next(iter(links.values()))),
        **{name: [*cells, onward] for name, cells in written.items()},
    }


def _cells(file: dict[str, Any], lang: Lang) -> list[Cell]:
    cells = []
    for cell_id, cell in file["cells"].items():
        ((sort, given),) = cell.items()
        source = given if isinstance(given, str) else given[lang]
        source = source.strip().replace("$LANG", lang)
        cells.append(_code(cell_id, source) if sort == "code" else _markdown(cell_id, source))
    return cells


def _heading(cells: list[Cell]) -> str:
    return str(cells[0]["source"].splitlines()[0].removeprefix("# "))


def _lessons(lang: Lang, afterwards: str) -> dict[str, list[Cell]]:
    chapters = rulebook().chapters
    links = [*(_link(_address(chapter), chapter.title, lang) for chapter in chapters), afterwards]
    cells = {
        chapter.id: _chapter(number, chapter, links[number], lang)
        for number, chapter in enumerate(chapters, 1)
    }
    return {name: _with_setup([cells[id] for id in ids], lang) for name, ids in LESSONS.items()}


def _address(chapter: Chapter) -> str:
    for name, ids in LESSONS.items():
        if chapter.id in ids:
            return f"{name}#cell-id={chapter.id}"
    raise ValueError(f"LESSONS has no notebook for the chapter `{chapter.id}`")


def _with_setup(chapters: list[list[Cell]], lang: Lang) -> list[Cell]:
    title, *rest = (cell for cells in chapters for cell in cells)
    return [title, _code("setup", SETUP.replace("$LANG", lang)), *rest]


def _chapter(number: int, chapter: Chapter, following: str, lang: Lang) -> list[Cell]:
    title = f"# {CHAPTER[lang]} {number}. {chapter.title[lang]}"
    # Run All Cells leaves the reader at the foot of the page.
    ways = [
        _link(_address(chapter), TO_THE_TOP, lang),
        f"{NEXT[lang]}: {following}",
        _link(START, CONTENTS, lang),
    ]
    return [
        _markdown(chapter.id, title, chapter.blurb[lang].strip(), HOW_TO_RUN[lang]),
        *(cell for rule in chapter.rules for cell in _lesson(rulebook().rules[rule], lang)),
        _markdown(f"{chapter.id}-onward", *ways),
    ]


def _lesson(rule: Rule, lang: Lang) -> list[Cell]:
    name = f"rule_{rule.number}"
    heading = f"## {RULE[lang]} {rule.number}. {rule.title[lang]}"
    return [
        _markdown(name, heading, rule.text[lang].strip()),
        _code(f"{name}-table", f"{name} = Lessons({rule.number})\n{name}"),
        _code(f"{name}-rulings", f"print({name}.play_through())"),
    ]


def _contents(others: list[str], lang: Lang) -> str:
    rows = [
        f"| {number} | {link} | {', '.join(map(str, chapter.rules))} |"
        for number, chapter in enumerate(rulebook().chapters, 1)
        for link in [_link(_address(chapter), chapter.title, lang)]
    ]
    return "\n".join(
        [LESSONS_HEAD[lang], "|--:|:--|:--|", *rows, "", OTHERS_HEAD[lang], "", *others]
    )


def _link(target: str, title: Text, lang: Lang) -> str:
    return f"[{title[lang]}]({target})"


def _markdown(cell_id: str, *paragraphs: str) -> Cell:
    source = "\n\n".join(paragraphs)
    return {"id": cell_id, "cell_type": "markdown", "metadata": {}, "source": source}


def _code(cell_id: str, source: str) -> Cell:
    unrun: Cell = {"outputs": [], "execution_count": None}
    return {"id": cell_id, "cell_type": "code", "metadata": {}, "source": source, **unrun}


def _keep_only_text(cell: Cell) -> None:
    """A drawing dies with its kernel, and the scripts of Panel and Bokeh weigh megabytes."""
    for output in cell["outputs"]:
        if "data" in output:
            output["data"] = {sort: v for sort, v in output["data"].items() if sort == "text/plain"}
            output["metadata"] = {}
    cell["outputs"] = [output for output in cell["outputs"] if output.get("data", True)]


def refresh(path: Path, cells: list[Cell]) -> None:
    notebook = nbformat.from_dict(
        {"nbformat": 4, "nbformat_minor": 5, "metadata": METADATA, "cells": cells}
    )
    client = NotebookClient(
        notebook, record_timing=False, store_widget_state=False, coalesce_streams=True
    )
    with TemporaryDirectory() as scratch:
        # The user's own progress must be neither changed nor stored here.
        elsewhere = {PATH_VARIABLE: str(Path(scratch) / "progress.json")}
        client.execute(cwd=scratch, env=os.environ | elsewhere)
    notebook.metadata = nbformat.from_dict(METADATA)  # the kernel added its Python's version
    for cell in notebook.cells:
        if cell.cell_type == "code":
            _keep_only_text(cell)
    path.parent.mkdir(exist_ok=True)
    path.write_text(nbformat.writes(notebook) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    for lang in LANGUAGES:
        for name, cells in sources(lang).items():
            path = originals_in(FOLDER, lang) / name
            if path.stem in sys.argv[1:] or not sys.argv[1:]:
                refresh(path, cells)
                print(path.relative_to(FOLDER))
