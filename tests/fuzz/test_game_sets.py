from itertools import islice
from random import Random

import pytest

from lifitutor import InputError
from lifitutor._files.bundled import BUNDLED
from lifitutor._files.cards import card_spec
from lifitutor._files.documents import Document
from lifitutor._files.game_set import read_game_set
from lifitutor._files.yaml_text import as_yaml
from lifitutor._play.dealing import deal
from lifitutor._play.selfplay import RandomPlayers
from tests.fuzz.rounds import rounds
from tests.fuzz.yaml_mutations import Mutator, assert_explained, damaged

FILES = {path.name: path.read_bytes() for path in sorted((BUNDLED / "cards").glob("*.yaml"))}
DATA = {name: Document.parse(content, name).data for name, content in FILES.items()}
MUTATOR = Mutator(DATA.values())


def with_mutated_data(name, chance):
    return as_yaml(MUTATOR.mutated(DATA[name], chance)).encode()


def with_damaged_bytes(name, chance):
    return damaged(FILES[name], chance)


def is_played(folder, seed):
    try:
        box = read_game_set(folder)
    except InputError as error:
        assert_explained(error)
        return False
    assert as_yaml([card_spec(design).written() for design in box.designs.values()])
    players = RandomPlayers(Random(seed))
    assert list(islice(players.play(deal(box, players.chance)), 100))
    return True


@pytest.mark.parametrize("make", [with_mutated_data, with_damaged_bytes])
def test_a_damaged_game_set_is_played_or_refused(make, tmp_path):
    outcomes = set()
    for seed in range(rounds(60)):
        chance = Random(seed)
        name = chance.choice(["game.yaml", *FILES])
        for each, content in (FILES | {name: make(name, chance)}).items():
            (tmp_path / each).write_bytes(content)
        try:
            outcomes.add(is_played(tmp_path, seed))
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    assert outcomes == {True, False}
