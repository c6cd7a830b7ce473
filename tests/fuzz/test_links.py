"""What reaches the bench from outside: a link, or an uploaded scenario file."""

import json
import zlib
from base64 import b64encode, urlsafe_b64encode
from random import Random

import pytest

from lifitutor import parse_scenario, position_of, run_scenario
from lifitutor._app import Visit
from lifitutor._club.opening import no_club
from lifitutor._judge.exporting import ruling_text, scenario_file
from lifitutor._judge.history import Lines
from lifitutor._judge.links import FORMAT, pack
from lifitutor._judge.situation import replay
from lifitutor._scenario.expectations import mismatches
from lifitutor._words import LANGUAGES
from tests.fuzz.rounds import rounds
from tests.fuzz.scenario_samples import (
    mutated_scenario,
    mutator,
    samples,
    with_damaged_bytes,
    with_mutated_data,
)
from tests.fuzz.yaml_mutations import damaged, parts_of

ONLY_IN_JSON = [1.5, 2.0, -0.0, 1e308, float("inf"), float("nan"), 10**400, "\x00", "\ud800"]


def by_link(token, chance):
    return Visit(chance.choice(LANGUAGES), f"?page=bench&s={token}", owns_page=True)


def a_link_with_mutated_data(chance):
    data = {"scenario": mutated_scenario(chance)}
    if chance.random() < 0.3:
        data["other"] = chance.choice([mutated_scenario(chance), chance.choice(samples())])
    if chance.random() < 0.2:
        data = mutator().mutated(data, chance)
        for holder, key in chance.choices(list(parts_of(data)) or [({}, "")]):
            holder[key] = chance.choice(ONLY_IN_JSON)
    return by_link(pack(data), chance)


def a_link_with_damaged_bytes(chance):
    data = {"scenario": chance.choice(samples())}
    if chance.random() < 0.3:
        return by_link(damaged(pack(data).encode(), chance).decode(errors="replace"), chance)
    packed = zlib.compress(damaged(json.dumps(data).encode(), chance))
    return by_link(f"{FORMAT}.{urlsafe_b64encode(packed).decode().rstrip('=')}", chance)


def an_upload(chance):
    content = chance.choice([with_mutated_data, with_damaged_bytes])(chance)
    visit = Visit(chance.choice(LANGUAGES), "?page=bench", owns_page=True)
    visit.tap({"do": "upload", "name": "mine.yaml", "content": b64encode(content).decode()})
    return visit


def is_opened(visit):
    """The bench says why not, or else it can draw the situation and pass it on unchanged."""
    view, desk = visit.view(), visit.screen.desk
    json.dumps(view, ensure_ascii=False, allow_nan=False).encode()
    if desk.notice:
        assert desk.notice.say("it") != desk.notice.say("en")
        assert desk.history.now == Lines()
        return False
    again = Lines.from_token(no_club(), desk.history.now.token).situation
    assert position_of(replay(no_club(), again).state) == position_of(desk.played.state)
    assert ruling_text(no_club(), desk.history.now, visit.lang).encode()
    if not desk.played.faults:
        steps = run_scenario(parse_scenario(scenario_file(no_club(), desk.history.now)))
        assert [str(fault) for step in steps for fault in mismatches(step)] == []
        assert len(steps) == len(desk.played.finished_steps)
    return True


@pytest.mark.parametrize("make", [a_link_with_mutated_data, a_link_with_damaged_bytes, an_upload])
def test_the_bench_opens_what_is_damaged_or_says_why_not(make):
    outcomes = set()
    for seed in range(rounds(50)):
        try:
            outcomes.add(is_opened(make(Random(seed))))
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    assert outcomes == {True, False}
