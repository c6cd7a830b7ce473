"""What release 1.0.0 understood keeps its meaning. The file has printed texts, put together from
model-written patterns, with the kinds of card that they fitted and what 1.0.0 wrote for them."""

import csv
from pathlib import Path

from lifitutor._game.abilities import Kind
from lifitutor._wording import WordingError, read_wording, understood_in_1_0, write_wording
from lifitutor._words import LANGUAGES

STORED = Path(__file__).parents[1] / "stored" / "wordings-1.0.0.csv"
ROWS = list(csv.DictReader(STORED.read_text("utf-8").splitlines()))


def keeps_its_meaning(row, kind):
    try:
        meaning = read_wording(row["printed"], kind)
        return all(
            read_wording(row[lang], kind) == meaning and write_wording(meaning, lang) == row[lang]
            for lang in LANGUAGES
        )
    except WordingError:
        return False


def test_each_is_read_and_written_as_it_was():
    cases = [(row, Kind(kind)) for row in ROWS for kind in row["kinds"].split()]
    assert len(cases) > 500
    assert [(row["printed"], kind) for row, kind in cases if not keeps_its_meaning(row, kind)] == []


def test_each_is_known_to_have_been_understood():
    assert [row["printed"] for row in ROWS if not understood_in_1_0(row["printed"])] == []


def test_what_came_later_is_not():
    later = ["Pesca una carta per ogni tuo mercenario.", "The opponent draws a card."]
    assert all(read_wording(text) and not understood_in_1_0(text) for text in later)
