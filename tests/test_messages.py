import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax.ast import Junk, Message

import lifitutor
from lifitutor import certainty_of, load_scenario, run_scenario, tell
from lifitutor._game.rules import RULES
from lifitutor._scenario.lessons import SCENARIOS
from lifitutor._words import LANGUAGES, preferred_language, say
from lifitutor._words.messages import _sources

PACKAGE = Path(lifitutor.__file__).parent
FILES = sorted({path.name for path in (PACKAGE / "_words").glob("*/*.ftl")})


def messages(lang, file):
    """Each message's key, with the variables that it uses."""
    text = (PACKAGE / "_words" / lang / file).read_text("utf-8")
    entries = FluentParser().parse(text).body
    assert [entry.content for entry in entries if isinstance(entry, Junk)] == []
    found = [entry for entry in entries if isinstance(entry, Message)]
    assert len({entry.id.name for entry in found}) == len(found)
    return {
        entry.id.name: {
            re.sub("_(count|id)$", "", name)
            for name in re.findall(r"\$(\w+)", text[entry.span.start : entry.span.end])
            if not name.endswith("_o")  # an Italian ending
        }
        for entry in found
    }


@pytest.mark.parametrize("file", FILES)
def test_every_message_exists_in_both_languages_and_names_the_same_things(file):
    italian = messages("it", file)
    assert italian == messages("en", file)
    assert {key.partition("-")[0] for key in italian} == {file.removesuffix(".ftl")}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_message_can_be_parsed_apart_from_its_file(lang):
    parse = FluentParser(with_spans=False).parse
    for file in FILES:
        sources = _sources(lang, file.removesuffix(".ftl"))
        for entry in parse((PACKAGE / "_words" / lang / file).read_text("utf-8")).body:
            if isinstance(entry, Message):
                assert parse(sources[entry.id.name]).body[0].value.equals(entry.value)


def test_no_variable_is_left_outside_its_braces():
    for path in (PACKAGE / "_words").glob("*/*.ftl"):
        assert re.findall(r"(?<!\{ )(?<!NUMBER\()\$\w+", path.read_text("utf-8")) == [], path.name


def test_a_message_may_refer_to_another(monkeypatch):
    sources = {"x-one": "x-one = A { x-other }\n", "x-other": "x-other = { $what }\n"}
    monkeypatch.setattr("lifitutor._words.messages._sources", lambda lang, file: sources)
    assert say("en", "x-one", what="card") == "A card"


def test_every_key_that_the_engine_and_the_readers_name_has_a_message():
    known = {key for file in FILES for key in messages("en", file)}
    known |= {key.partition("-")[2] for key in known}  # screens leave out their file's name
    topics = "|".join(file.removesuffix(".ftl") for file in FILES)
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            text = node.value if isinstance(node, ast.Constant) else None
            if isinstance(text, str) and re.fullmatch(rf"({topics})-[\w-]+", text):
                is_a_stem = text.endswith("-") and any(key.startswith(text) for key in known)
                assert text in known or is_a_stem, f"{path.name}: {text}"


def test_no_message_goes_stale_when_a_rule_is_added():
    count = re.compile(rf"\b{len(RULES)} (rules|regole|lessons|lezioni)")
    paths = (PACKAGE / "_words").glob("*/*.ftl")
    assert [path.name for path in paths if count.search(path.read_text("utf-8"))] == []


def test_every_event_of_every_scenario_can_be_told_in_both_languages():
    paths = [*SCENARIOS.rglob("*.yaml"), *(Path(__file__).parent / "cases").glob("*.yaml")]
    for step in (step for path in paths for step in run_scenario(load_scenario(path))):
        others = [alternative.played for alternative in certainty_of(step).alternatives]
        for event in (event for each in (step, *others) for event in each.events):
            assert tell(event, "it") != tell(event, "en")


@pytest.mark.parametrize(
    ("tags", "lang"),
    [(["en-GB", "it"], "en"), (["fr", " it-IT;q=0.8", "en"], "it"), (["de"], "it"), ([], "it")],
)
def test_the_first_known_language_is_preferred_and_italian_otherwise(tags, lang):
    assert preferred_language(tags) == lang
