"""Between taps the pocket app views the screens that may come next. That must change nothing."""

import json
import pickle
from datetime import date
from itertools import count

import pytest

from lifitutor._app import Visit
from lifitutor._club.copy import CopiedFolder, public_copy
from lifitutor._club.opening import no_club
from lifitutor._game.values import Same
from lifitutor._pocket import host
from tests.tour import tour

COPY = public_copy(no_club(), date.today(), casebook=True)


@pytest.fixture
def pocket(tmp_path, monkeypatch):
    for name, content in (("RESULTS_FILE", {}), ("CLUB_FILE", COPY)):
        (tmp_path / name).write_bytes(pickle.dumps(content))
        monkeypatch.setattr(host, name, str(tmp_path / name))
    monkeypatch.setattr(host.gc, "freeze", lambda: None)
    return host.Pocket()


def steps_until_done(step):
    return next(taken for taken in count() if not step())


def test_a_tour_gives_the_same_views_and_each_learners_screen_looks_ahead(pocket, capsys):
    pocket.open("it", "")
    looked = set()
    for seq, (tap, served) in enumerate(tour(CopiedFolder(COPY), 4), start=1):
        view = json.loads(pocket.receive(json.dumps([tap | {"seq": seq}])))
        for key in ("address", "table", "question", "problem"):
            assert view.get(key) == served.get(key), tap
        if steps_until_done(pocket.look_ahead):
            looked.add(view["screen"])
    assert looked >= {"start", "lesson", "predict", "do", "drill", "exam", "practice"}
    assert capsys.readouterr().err == ""


def test_the_chores_end_and_every_rehearsed_address_opens(pocket, capsys):
    assert steps_until_done(pocket.do_a_chore) > len(host._REHEARSED)
    assert capsys.readouterr().err == ""
    assert [each for each in host._REHEARSED if Visit("it", each).problem] == []


def test_the_drill_that_is_foreseen_is_the_one_that_comes():
    visit = Visit("en", "?page=drill&rule=13&seed=5&kind=any&answer=1")
    [foreseen] = visit.screen.likely_next(no_club(), "en")
    visit.tap({"do": "next"})
    assert visit.screen.item == foreseen.item and foreseen.item.seed > 5


def test_a_key_for_one_object_is_not_that_of_an_equal_one():
    one, equal = [1], [1]
    assert {Same(one): "kept"}.get(Same(one)) == "kept"
    assert Same(one) != Same(equal)
