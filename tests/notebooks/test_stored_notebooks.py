"""nbval compares the stored outputs. These tests see that there is enough to compare."""

import re

import nbformat
import pytest

from lifitutor import lesson, run_scenario, tell
from lifitutor._game.rules import RULES
from tools.write_notebooks import FOLDER, sources

NOTEBOOKS = {path.name: nbformat.read(path, 4) for path in sorted(FOLDER.glob("*.ipynb"))}
CELLS = [cell for notebook in NOTEBOOKS.values() for cell in notebook.cells]

each_notebook = pytest.mark.parametrize("notebook", NOTEBOOKS.values(), ids=list(NOTEBOOKS))


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_has_its_dashboard_and_all_its_rulings_stored(rule):
    assert sum(f"rule_{rule} = Lessons({rule})" in cell.source for cell in CELLS) == 1
    (cell,) = (cell for cell in CELLS if cell.source == f"print(rule_{rule}.play_through())")
    steps, stored = run_scenario(lesson(rule)), " ".join(cell.outputs[0].text.split())
    rulings = [tell(event, "it") for step in steps for event in step.events if event.ruling]
    assert rulings and [ruling for ruling in rulings if ruling not in stored] == []
    assert stored.endswith(f"<Lessons: ?rule={rule}&step={len(steps)}&lang=it>")


def test_the_notebooks_say_what_the_rulebook_now_says():
    stored = {name: [cell.source for cell in nb.cells] for name, nb in NOTEBOOKS.items()}
    wanted = {name: [cell["source"] for cell in cells] for name, cells in sources().items()}
    assert stored == wanted, "run tools/refresh.py"


@each_notebook
def test_no_cell_escapes_the_comparison(notebook):
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        assert cell.execution_count and not cell.metadata
        assert not re.search("NBVAL|PYTEST_VALIDATE", cell.source)


@each_notebook
def test_nothing_stored_belongs_to_one_run_or_one_machine(notebook):
    assert set(notebook.metadata) == {"kernelspec", "language_info"}
    for output in (output for cell in notebook.cells for output in cell.get("outputs", ())):
        assert set(output.get("data", ())) <= {"text/plain"}
        text = output.get("text") or output.data["text/plain"]
        assert not re.search(r"0x[0-9a-f]{6}|/\w+/\w+|\d\d:\d\d|\.py\b", text)


@each_notebook
def test_every_link_leads_to_a_notebook(notebook):
    links = {link for cell in notebook.cells for link in re.findall(r"\]\(([^#)]+)", cell.source)}
    assert links and links <= set(NOTEBOOKS)
