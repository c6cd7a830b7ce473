"""A practice game that a browser hands back is played on, or refused with a reason."""

import json
from functools import cache
from pathlib import Path
from random import Random

import pytest

from lifitutor._files.game_set import starter_set
from lifitutor._play.records import Resumed, record_of, replayed
from lifitutor._words import LANGUAGES, ExplainedError
from tests.fuzz.rounds import rounds
from tests.play.games import random_learner

ODD_VALUES = [None, True, -1, 0, 7, 10**30, 1.5, "", "red", "attack", "red.nobody", [], {}, [[]]]
ODD_VALUES += [[0], [7, 7], ["attack"] * 9, {"id": "x"}, "?hand.normal.0", "\ud800"]
SORTS = "Throw RollDice Move Play UsePower Summon Reroll Toss Pass Action Activate DeclareWinner"
FIELDS = "card cards target targets square face faces dice result pay against ability won winner by"


@cache
def samples():
    today = [record_of(random_learner(seed)[beats]) for seed in range(3) for beats in (6, 14)]
    return [
        *today,
        (Path(__file__).parent.parent / "stored/1/browser/lifitutor.practice").read_text(),
    ]


@cache
def choices_made():
    beats = (beat for seed in range(3) for beat in random_learner(seed)[-1].beats)
    return [json.dumps(move) for beat in beats for move in beat.moves]


def with_odd_parts(text, chance):
    record = json.loads(text)
    choices = record.get("choices") or chance.choice([m for *_, m in record["beats"] if m])
    other = json.loads(chance.choice(choices_made()))
    at = chance.randrange(len(choices))
    sort, parts = choices[at] or other
    value = chance.choice([*ODD_VALUES, *other[1].values()])
    match chance.randrange(5):
        case 0:
            record[chance.choice(list(record))] = value
        case 1:
            choices[at] = chance.choice([other, None, value])
        case 2:
            choices[at] = [chance.choice(SORTS.split()), chance.choice([parts, {}])]
        case _:
            choices[at] = [sort, parts | {chance.choice([*parts, *parts, *FIELDS.split()]): value}]
    return json.dumps(record)


def with_odd_characters(text, chance):
    start = chance.randrange(len(text))
    put = chance.choice(["", "0", '"', "[" * 2000, "\\", "\x00", "\ud800", text[:start]])
    return text[:start] + put + text[start + chance.randrange(4) :]


@pytest.mark.parametrize("damaged", [with_odd_parts, with_odd_characters])
def test_a_damaged_record_is_played_on_or_explained(damaged):
    chance, refusals = Random(damaged.__name__), set()
    for _ in range(rounds(150)):
        text = damaged(chance.choice(samples()), chance)
        try:
            resumed = replayed(text, starter_set())
        except ExplainedError as error:
            assert all(error.say(lang) for lang in LANGUAGES), text
            refusals.add(error.message.key)
        else:
            onward, met = resumed.match.redo().onward(), resumed.met
            assert replayed(record_of(onward, met), starter_set()) == Resumed(onward, met), text
    assert refusals >= {"practice-stored-broken", "practice-stored-stale"}
