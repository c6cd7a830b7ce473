"""nbval compares the stored outputs. These tests see that there is enough to compare."""

import re

import nbformat
import pytest

from lifitutor import lesson, run_scenario, tell
from lifitutor._game.rules import RULES
from lifitutor._widgets.copies import originals_in
from lifitutor._words import LANGUAGES
from tools.write_notebooks import FOLDER, sources

NOTEBOOKS = {
    lang: {path.name: nbformat.read(path, 4) for path in originals_in(FOLDER, lang).glob("*.ipynb")}
    for lang in LANGUAGES
}
EVERY = {f"{lang}/{name}": nb for lang in LANGUAGES for name, nb in sorted(NOTEBOOKS[lang].items())}
COMMON_WORDS = {
    "it": r"\b(il|che|della|una|scegli|regola)\b",
    "en": r"\b(the|and|with|choose|rule)\b",
}

each_notebook = pytest.mark.parametrize("notebook", EVERY.values(), ids=list(EVERY))
each_language = pytest.mark.parametrize("lang", LANGUAGES)


def cells_in(lang):
    return [cell for notebook in NOTEBOOKS[lang].values() for cell in notebook.cells]


@each_language
@pytest.mark.parametrize("rule", RULES)
def test_a_rule_has_its_dashboard_and_all_its_rulings_stored(rule, lang):
    cells = cells_in(lang)
    assert sum(f"rule_{rule} = Lessons({rule})" in cell.source for cell in cells) == 1
    (cell,) = (cell for cell in cells if cell.source == f"print(rule_{rule}.play_through())")
    steps, stored = run_scenario(lesson(rule)), " ".join(cell.outputs[0].text.split())
    rulings = [tell(event, lang) for step in steps for event in step.events if event.ruling]
    assert rulings and [ruling for ruling in rulings if ruling not in stored] == []
    assert stored.endswith(f"<Lessons: ?rule={rule}&step={len(steps)}&lang={lang}>")


@each_language
def test_the_notebooks_say_what_their_sources_now_say(lang):
    stored = {name: [cell.source for cell in nb.cells] for name, nb in NOTEBOOKS[lang].items()}
    wanted = {name: [cell["source"] for cell in cells] for name, cells in sources(lang).items()}
    assert stored == wanted, "run tools/refresh.py"


@pytest.mark.parametrize(("lang", "other"), [("it", "en"), ("en", "it")])
def test_a_notebook_has_no_paragraph_in_the_other_language(lang, other):
    for cell in (cell for cell in cells_in(lang) if cell.cell_type == "markdown"):
        assert not re.search(COMMON_WORDS[other], re.sub("`.*?`", "", cell.source), re.IGNORECASE)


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
    assert links and links <= set(NOTEBOOKS["it"])
