"""What a fresh process leaves undone. benchmarks/cold_start.py has the times."""

import ast
import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import lifitutor
from lifitutor.files.game_set import starter_designs, starter_set

WATCHED = """
import json, sys
from lifitutor.cli import main
try:
    main()
except SystemExit as stop:
    assert not stop.code
work = {"modules": sorted(sys.modules)}
if sys.argv[1] == "run":
    from lifitutor.files.game_set import starter_designs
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
    for_a_club = {"sqlite3", "python_calamine", "openpyxl", "lifitutor.club.folder"}
    others = {"numpy", "rapidfuzz", "fsrs", "jinja2", "lifitutor.views", "lifitutor.learn"}
    assert "lifitutor.engine" in lesson_14["modules"]
    assert set(lesson_14["modules"]) & (toolkits | for_a_club | others) == set()


def test_a_lesson_reads_only_the_starter_cards_that_it_names(lesson_14):
    named = ["bolt", "charm", "knight", "notary", "ogre", "omen", "poison", "shield"]
    assert lesson_14["cards"] == named


def test_the_cards_read_on_demand_are_those_of_the_whole_set():
    assert list(starter_designs().items()) == list(starter_set().designs.items())


def test_the_version_is_shown_without_the_engine_or_a_reader():
    assert set(work_for("--version")["modules"]) & {"lifitutor.engine", "pydantic", "yaml"} == set()


def test_each_public_name_is_what_a_type_checker_takes_it_for():
    tree = ast.parse(Path(lifitutor.__file__).read_text("utf-8"))
    [for_checkers] = [node for node in tree.body if isinstance(node, ast.If)]
    homes = {name.name: line.module for line in for_checkers.body for name in line.names}
    assert sorted(homes) == sorted(lifitutor.__all__)
    assert set(homes) <= set(dir(lifitutor))
    for name, home in homes.items():
        assert getattr(lifitutor, name) is getattr(import_module(home), name)
    assert not hasattr(lifitutor, "no_such_name")
