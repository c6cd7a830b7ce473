"""The texts on which the grammar was tuned stay understood, and read back."""

import csv
from functools import cache
from pathlib import Path

import pytest

from lifitutor._game.abilities import Kind
from lifitutor._wording import AmbiguousError, WordingError, read_wording, write_wording
from lifitutor._words import LANGUAGES

KINDS = {"profezia": Kind.PROPHECY, "normale": Kind.NORMAL, "speciale": Kind.SPECIAL}
FLOORS = {"club": 0.88, "published": 0.88}


@cache
def outcomes():
    paths = sorted(Path(__file__).with_name("corpus").glob("tuning-*.csv"))
    rows = [
        row for path in paths for row in csv.DictReader(path.read_text("utf-8").splitlines(True))
    ]
    return [(row, meanings_of(row)) for row in rows]


def meanings_of(row):
    """Several if it is ambiguous, and none if it is not understood."""
    try:
        return [read_wording(row["testo"], KINDS[row["tipo"]], row["nome"])]
    except WordingError as error:
        assert all(error.say(lang) for lang in LANGUAGES)
        return list(error.meanings) if isinstance(error, AmbiguousError) else []


@pytest.mark.parametrize(("manner", "floor"), FLOORS.items())
def test_the_share_that_is_understood_does_not_fall(manner, floor):
    understood = [len(meanings) == 1 for row, meanings in outcomes() if row["maniera"] == manner]
    assert sum(understood) / len(understood) >= floor


def reads_back(meaning, kind, lang):
    try:
        return read_wording(write_wording(meaning, lang), kind) == meaning
    except WordingError:
        return False


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_meaning_that_is_given_or_offered_reads_back(lang):
    lost = [
        (row["testo"], write_wording(meaning, lang))
        for row, meanings in outcomes()
        for meaning in meanings
        if not reads_back(meaning, KINDS[row["tipo"]], lang)
    ]
    assert lost == []
