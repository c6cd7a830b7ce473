import json

import pytest

from lifitutor._files.yaml_text import as_yaml, in_one_line, parsed


def read(text):
    return parsed(text, "test").data


def test_words_mean_what_they_do_in_yaml_1_2():
    text = "[no, on, Yes, true, FALSE, ~, null, 'null', 010, -3, '7', 1.5, 12:30, 2026-01-02]"
    assert read(text) == [
        *("no", "on", "Yes", True, False, None, None, "null"),
        *(10, -3, "7", "1.5", "12:30", "2026-01-02"),
    ]


@pytest.mark.parametrize("write", [as_yaml, in_one_line, json.dumps])
@pytest.mark.parametrize(
    "text", ["no", "08", "+9", "null", "", " a ", "a: b", "a:", "#", "*a", "a\nb", "\x85", "più 🐺"]
)
def test_any_text_is_read_back_as_it_was_written(write, text):
    assert read(write({"key": [text], text: 1})) == {"key": [text], text: 1}


def test_an_alias_gives_a_copy_that_is_placed_at_the_alias():
    data, lines = parsed("red: &army {hand: [bolt]}\n\nblue: *army", "test")
    assert data == {"red": {"hand": ["bolt"]}, "blue": {"hand": ["bolt"]}}
    assert data["red"]["hand"] is not data["blue"]["hand"]
    assert (lines["red", "hand", 0], lines["blue", "hand", 0]) == (1, 3)


def test_rules_above_and_below_a_document_and_a_tab_after_a_colon_are_harmless():
    assert read("---\ntitle:\tDuel\n---\n") == {"title": "Duel"}
