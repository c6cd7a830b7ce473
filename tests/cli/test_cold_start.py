"""What a fresh process leaves undone. benchmarks/cold_start.py has the times."""

import json
import subprocess
import sys

import pytest

from lifitutor._files.game_set import starter_designs, starter_set

WATCHED = """
import json, sys
from lifitutor._cli import main
try:
    main()
except SystemExit as stop:
    assert not stop.code
work = {"modules": sorted(sys.modules)}
if sys.argv[1] == "run":
    from lifitutor._files.game_set import starter_designs
    work["cards"] = sorted(starter_designs()._read)
print(json.dumps(work))
"""


def work_for(*arguments):
    command = [sys.executable, "-c", WATCHED, *arguments]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return json.loads(printed.splitlines()[-1])


@pytest.fixture(scope="module")
def lesson_14():
    return work_for("run", "14")


def test_a_lesson_imports_no_toolkit_and_nothing_that_only_a_club_needs(lesson_14):
    toolkits = {"panel", "bokeh", "IPython", "ipywidgets", "anywidget", "jupyterlab", "rich"}
    for_a_club = {"sqlite3", "python_calamine", "openpyxl", "lifitutor._club.folder"}
    others = {"numpy", "rapidfuzz", "fsrs", "jinja2", "lifitutor._app", "lifitutor._learn"}
    assert "lifitutor._engine" in lesson_14["modules"]
    assert set(lesson_14["modules"]) & (toolkits | for_a_club | others) == set()


def test_a_lesson_reads_only_the_starter_cards_that_it_names(lesson_14):
    named = ["bolt", "charm", "knight", "notary", "ogre", "omen", "poison", "shield"]
    assert lesson_14["cards"] == named


def test_the_cards_read_on_demand_are_those_of_the_whole_set():
    assert list(starter_designs().items()) == list(starter_set().designs.items())


def test_the_version_is_shown_without_the_engine_or_a_reader():
    assert (
        set(work_for("--version")["modules"]) & {"lifitutor._engine", "pydantic", "yaml"} == set()
    )
