import json

import pytest

from lifitutor._club.opening import no_club
from lifitutor._judge import limits
from lifitutor._judge.exporting import lines_in_file
from lifitutor._judge.links import pack
from lifitutor._words import LANGUAGES
from tests.judge.heavy_links import OPENING, REFUSED, annul_chain, refused_answers, slide, turns
from tests.judge.judging import Judge, plain

LARGEST_VIEW = 1_500_000


def at(scenario, lang="en"):
    return Judge(f"?page=bench&s={pack({'scenario': scenario})}", lang)


@pytest.mark.parametrize("name", OPENING)
def test_a_heavy_link_plays_to_its_end_and_no_view_of_it_is_large(name):
    judge = at(OPENING[name])
    assert judge.view["notice"] is None
    assert len(judge.desk.played.steps) == len(OPENING[name]["steps"])
    for label in ("Share", "Try…"):
        assert len(json.dumps(judge.tap(label).view)) < LARGEST_VIEW
        judge.send(do="close")


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("limit", REFUSED)
def test_a_link_past_a_limit_is_refused_with_that_limit(limit, lang):
    view = at(REFUSED[limit], lang).view
    assert (view["notice"], view["steps"]) == (limits.TooBigError(limit).say(lang), [])


@pytest.mark.parametrize("limit", ["wording", "cards", "at_hand", "name", "dice", "play"])
def test_a_file_is_held_to_the_same_limits(limit):
    with pytest.raises(limits.TooBigError) as refusal:
        lines_in_file(no_club(), json.dumps(REFUSED[limit]).encode(), "big.yaml")
    assert refusal.value.message == limits.TooBigError(limit).message


@pytest.mark.parametrize("scenario", [turns(150), annul_chain(20)], ids=["game", "chain"])
def test_a_long_game_or_chain_is_told_whole_and_its_file_opens_again(scenario):
    judge = at(scenario)
    assert len(judge.view["steps"]) == min(len(scenario["steps"]), 12)
    assert all(step["certainty"] for step in judge.view["steps"])
    shared = judge.shared
    assert "too long" not in shared["text"]
    assert "left out" not in shared["text"]
    again = lines_in_file(no_club(), shared["file"].encode(), "game.yaml")
    assert len(again.situation.spec.steps) == len(scenario["steps"])


def test_what_is_not_shown_or_not_checked_is_said():
    assert "more events do not fit" in plain(at(slide()).view["steps"][-1]["events"][-1]["text"])
    judge = at(refused_answers(1000, 4))
    assert judge.view["steps"][-1]["certainty"] is None
    assert "too long to check" in judge.ruling


def test_of_an_endless_history_the_nearest_part_is_kept():
    lines = [{"scenario": {"position": {"turn_number": n}, "steps": []}} for n in range(1, 2001)]
    judge = Judge(kept=pack({"lines": lines, "now": 1999}))
    assert "are too many" in judge.view["notice"]
    numbers = [each.situation.spec.position.turn_number for each in judge.desk.history.every]
    assert numbers == list(range(1801, 2001))


def test_undo_may_lead_to_a_kept_line_that_is_too_long_to_play():
    lines = [{"scenario": turns(50, 140)}, {"scenario": turns(1)}]
    judge = Judge(kept=pack({"lines": lines, "now": 1})).tap("Undo")
    assert judge.view["notice"]
    assert 0 < len(judge.desk.played.steps) < 100
