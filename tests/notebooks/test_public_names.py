"""Users' notebooks rely on these. A name may be added here, but none may change or go."""

import inspect

import ipywidgets

from lifitutor import widgets

SHARED = {"lang", "says"}
QUIZ = SHARED | {"question", "answer(choice)", "next()"}
PUBLIC = {
    "Lessons(rule=None, *, lang=None)": SHARED
    | {"rule", "state", "press(*buttons)", "play_through()"},
    "Course(level=None, *, lang=None, progress=None)": QUIZ
    | {"done", "show(level)", "reset(level)"},
    "Drills(rule=None, *, seed=None, lang=None, progress=None)": QUIZ
    | {"review()", "exam(level='player', *, seed=None)"},
    "Search(question='', *, lang=None, progress=None)": SHARED | {"rules", "ask(question)"},
    "JudgesBench(case=None, *, lang=None, progress=None)": SHARED
    | {"buttons", "state", "ruling", "press(*labels)", "square(number)"},
    "use_club(folder)": set(),
    "use_language(lang)": set(),
}


def as_called(name, thing):
    if isinstance(thing, property):
        return name
    signature = inspect.signature(thing.__init__ if inspect.isclass(thing) else thing)
    bare = [
        p.replace(annotation=p.empty) for p in signature.parameters.values() if p.name != "self"
    ]
    return f"{name}{inspect.Signature(bare)}"


def members(thing):
    own = set(dir(thing)) - set(dir(ipywidgets.VBox)) if inspect.isclass(thing) else ()
    return {as_called(name, getattr(thing, name)) for name in own if not name.startswith("_")}


def test_the_public_names_are_these_with_these_arguments():
    things = {name: getattr(widgets, name) for name in widgets.__all__}
    assert {as_called(name, thing): members(thing) for name, thing in things.items()} == PUBLIC
