"""What the search learns from: example questions, and the rulebook's own words."""

from pathlib import Path
from typing import Any

from msgspec import Struct, convert

from lifitutor._files.yaml_text import packaged_data
from lifitutor._rulebook.loading import rulebook
from lifitutor._words import LANGUAGES, Lang, Text

# A rule's number, an assumption's id, or NOTHING.
Subject = int | str
NOTHING = "nothing"


class Example(Struct, frozen=True):
    text: str
    lang: Lang
    subject: Subject


def example_questions() -> list[Example]:
    listed: dict[Subject, Text] = {n: rule.questions for n, rule in rulebook().rules.items()}
    listed |= convert(read_data("gap_questions"), dict[Subject, Text])
    return [
        Example(line, lang, subject)
        for subject, lines in listed.items()
        for lang in LANGUAGES
        for line in lines[lang].splitlines()
    ]


def rulebook_examples() -> list[Example]:
    """Whoever quotes a rule, or the title of an assumption, should find it."""
    book = rulebook()
    texts: list[tuple[Subject, Text]] = []
    for rule in book.rules.values():
        texts += [(rule.number, rule.title), (rule.number, rule.text)]
    texts += [(assumption.id, assumption.title) for assumption in book.assumptions.values()]
    return [Example(text[lang], lang, subject) for subject, text in texts for lang in LANGUAGES]


def read_data(file: str) -> Any:
    return packaged_data(Path(__file__).parent / "data" / f"{file}.yaml")
