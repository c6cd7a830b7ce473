"""The door that taps come in by, and the menu that moves are picked from."""

import json

import pytest
from jsonschema import Draft202012Validator
from msgspec import to_builtins

from lifitutor._app import Visit
from lifitutor._app.common.screen import taps_of
from lifitutor._app.common.taps import read_tap
from lifitutor._app.shell.menu import SCREENS
from lifitutor._app.table.picker import Choose, Field, Group, Menu, Option, Type
from tools.view_schema import view_schema

MENU = Menu(
    "m",
    "",
    [
        Group(None, [Option("Play", lambda: "played"), Option("Wait")]),
        Group(None, field=Field("Name", "", 0, str.upper, longest=3)),
    ],
    Option("Done", lambda: "done"),
)


@pytest.mark.parametrize(
    "sent",
    [
        None,
        ["next"],
        {},
        {"do": "anwser", "choice": 0},
        {"do": "next"},
        {"do": "answer"},
        {"do": "answer", "choice": "0"},
        {"do": "answer", "choice": False},
        {"do": "language", "lang": "fr"},
    ],
    ids=str,
)
def test_what_is_not_a_tap_of_this_screen_changes_nothing(sent):
    visit = Visit("en", "?page=predict&rule=14&answer=99")
    before = visit.view()
    visit.tap(sent)
    assert before["problem"] and visit.view() == before
    visit.tap({"do": "answer", "choice": 0})
    assert visit.view()["question"]["answer"] and not visit.view()["problem"]


def test_half_an_emoji_is_replaced_at_the_door():
    tap = read_tap({"do": "type", "key": "k", "lang": "it", "text": "a\ud83d"}, Type)
    assert tap.text == "a?"


def test_each_button_of_a_menu_leads_where_its_option_does():
    assert [
        (b.label, b.key and MENU.after(Choose(b.key, "en", b.label))) for b in MENU.buttons()
    ] == [
        ("Done", "done"),
        ("Play", "played"),
        ("Wait", None),
    ]
    assert MENU.after(Type(MENU.view().groups[1].field.key, "en", "abcde")) == "ABC"


@pytest.mark.parametrize(
    "tap",
    [
        Choose("earlier/0/0", "en"),
        Choose("m/0/0", "en", "Another label"),
        Choose("m/0/1", "en"),
        Choose("m/1", "en"),
        Type("m/0/0", "en", "text"),
    ],
    ids=str,
)
def test_a_late_or_misplaced_tap_on_a_menu_leads_nowhere(tap):
    assert MENU.after(tap) is None


def test_every_view_is_what_the_scripts_are_told_and_offers_only_keys_that_work():
    schema = view_schema()
    for name, screen in SCREENS.items():
        content = Visit("it", f"?page={name}").page().content
        validator = Draft202012Validator(schema["properties"][name] | {"$defs": schema["$defs"]})
        validator.validate(json.loads(json.dumps(to_builtins(content))))
        keys = content.keys | getattr(content, "body", content).keys
        assert all(isinstance(tap, taps_of(screen)) for tap in keys.values())
