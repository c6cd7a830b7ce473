"""Breaks a copy of the project on purpose, and runs nbval on it with the project's settings."""

import shutil
import subprocess
import sys

import nbformat
import pytest

from lifitutor._files.bundled import BUNDLED
from tools.write_notebooks import FOLDER


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A copy with rule 14's cells in one notebook, whose kernel imports the package beside it."""
    monkeypatch.delenv("PYTHONPATH", raising=False)  # it would come before the copy
    for folder in ("lifitutor", "cards", "scenarios"):
        shutil.copytree(BUNDLED / folder, tmp_path / folder)
    shutil.copy(BUNDLED / "pyproject.toml", tmp_path)
    (chapter,) = FOLDER.glob("*-answers.ipynb")
    notebook = nbformat.read(chapter, 4)
    notebook.cells = [cell for cell in notebook.cells if cell.id.startswith(("setup", "rule_14"))]
    nbformat.write(notebook, tmp_path / "lesson.ipynb")
    return tmp_path


def nbval(project):
    command = [sys.executable, "-m", "pytest", "-q", "lesson.ipynb"]
    return subprocess.run(command, cwd=project, capture_output=True, text=True, timeout=300).stdout


def test_an_unchanged_copy_passes(project):
    assert nbval(project).splitlines()[-1].startswith("3 passed")


def test_a_ruling_that_cites_another_rule_fails(project):
    for module in (project / "lifitutor" / "_engine").glob("*.py"):
        module.write_bytes(module.read_bytes().replace(b'written("14', b'written("13'))
    report = nbval(project)
    assert "Cell outputs differ" in report and "1 failed, 2 passed" in report


# jupyter-widgets/ipywidgets#2949: a notebook passes although its widget is broken.
@pytest.mark.parametrize(
    ("callback", "complaint"),
    [("1 / 0", "ZeroDivisionError"), ("None", "Cell outputs differ")],
    ids=["raises", "does nothing"],
)
def test_a_broken_widget_callback_fails(project, callback, complaint):
    with (project / "lifitutor" / "_widgets" / "host.py").open("a") as module:
        module.write(f"\nScreenHost._answer = lambda self, change: {callback}\n")
    report = nbval(project)
    assert complaint in report and "1 failed, 2 passed" in report
