"""Programs rely on the names in stored/*/python.txt. A name may be added, but none may go."""

import ast
import inspect
import pkgutil
from functools import reduce
from importlib import import_module
from pathlib import Path

import ipywidgets
import pytest
from panel.viewable import Viewer

import lifitutor
from lifitutor import actions, panel, widgets

TESTS = Path(__file__).parent
PROMISED = [
    line
    for file in sorted(TESTS.glob("stored/*/python.txt"))
    for line in file.read_text().split("\n")
    if line
]
NAMES = {line.partition("(")[0] for line in PROMISED}
MANUAL = (TESTS.parent / "docs" / "python.md").read_text("utf-8")


def parameters(function):
    listed = inspect.signature(function).parameters.values()
    return [each.replace(annotation=each.empty) for each in listed if each.name != "self"]


def input_error():
    with pytest.raises(lifitutor.InputError) as caught:
        lifitutor.parse_scenario("[")
    return caught.value


@pytest.mark.parametrize("promise", PROMISED)
def test_a_promised_name_still_takes_its_arguments(promise):
    path, bracket, arguments = promise.partition("(")
    *way, name = path.split(".")[1:]
    holder = input_error() if way == ["InputError"] else reduce(getattr, way, lifitutor)
    thing = getattr(holder, name)
    if bracket:
        promised = parameters(eval(f"lambda {arguments.removesuffix(')')}: None"))
        now = parameters(
            thing.__init__ if way in (["widgets"], ["panel"]) and name[0].isupper() else thing
        )
        assert now[: len(promised)] == promised
        assert all(each.default is not each.empty for each in now[len(promised) :])


@pytest.mark.parametrize("module", [lifitutor, actions, panel, widgets])
def test_whatever_is_exported_is_promised_and_in_the_manual(module):
    for name in set(module.__all__) - {"actions"}:
        assert f"{module.__name__}.{name}" in NAMES
        assert f"`{name}" in MANUAL


def test_the_manual_gives_each_signature_as_promised():
    latest = dict(line.partition("(")[::2] for line in PROMISED if "(" in line)
    for path, arguments in latest.items():
        assert f"`{path.rpartition('.')[2]}({arguments}`" in MANUAL


@pytest.mark.parametrize(("module", "base"), [(widgets, ipywidgets.VBox), (panel, Viewer)])
def test_a_dashboard_shows_no_member_that_is_not_promised(module, base):
    for name in (name for name in module.__all__ if name[0].isupper()):
        own = set(dir(getattr(module, name))) - set(dir(base))
        assert {f"{module.__name__}.{name}.{each}" for each in own if each[0] != "_"} <= NAMES


def test_every_other_module_is_private():
    modules = {module.name for module in pkgutil.iter_modules(lifitutor.__path__)}
    assert {name for name in modules if not name.startswith("_")} == {"actions", "panel", "widgets"}


def test_each_public_name_is_what_a_type_checker_takes_it_for():
    tree = ast.parse(Path(lifitutor.__file__).read_text("utf-8"))
    [for_checkers] = [node for node in tree.body if isinstance(node, ast.If)]
    homes = {name.asname: line.module for line in for_checkers.body for name in line.names}
    assert sorted(homes) == dir(lifitutor)
    for name, home in homes.items():
        assert getattr(lifitutor, name) is getattr(import_module(home), name)
    assert not hasattr(lifitutor, "no_such_name")


def test_a_language_that_is_not_spoken_is_said_to_be_so():
    [event, *_] = lifitutor.run_scenario(lifitutor.lesson(14))[0].events
    with pytest.raises(ValueError, match="'it', 'en'"):
        lifitutor.tell(event, "fr")
