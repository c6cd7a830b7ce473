"""A random card is written in words that read back to it, in both languages."""

from random import Random

import pytest

from lifitutor._game.abilities import Kind
from lifitutor._wording import read_wording, write_wording
from lifitutor._words import LANGUAGES
from tests.fuzz.rounds import rounds
from tests.game import sayable


@pytest.mark.parametrize("seed", range(rounds(300)))
def test_a_random_card_survives_being_written_and_read(seed):
    chance = Random(seed)
    kind = chance.choice([Kind.PROPHECY, Kind.NORMAL])
    abilities = sayable.card(chance, kind)
    for lang in LANGUAGES:
        text = write_wording(abilities, lang)
        assert read_wording(text, kind) == abilities, text
