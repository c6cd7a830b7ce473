"""The first quarter of an hour, and the sheet."""

import pytest

from lifitutor._app import Visit
from lifitutor._app.course.start import COSTLY_RULES
from lifitutor._club.opening import no_club
from lifitutor._game.lifi import Face
from lifitutor._learn.goal_runs import winning_picks
from lifitutor._words import LANGUAGES
from tests.do_levels import taps_for
from tests.wire import choosing

WORDS_A_MINUTE = 180
TAPS_A_MINUTE = 12


def test_the_guided_turn_has_the_learner_act_in_each_of_the_six_phases():
    visit, phases = Visit("en", "?page=start&part=1"), []
    while buttons := (view := visit.view())["goal"]["buttons"]:
        phases += [phase["number"] for phase in view["table"]["phases"] if phase["current"]]
        visit.tap(choosing(buttons[-1]))
    assert phases == [1, 2, 3, 4, 5, 5, 6]
    assert view["goal"]["outcome"]["sort"] == "won"


def words_in(shown):
    """Those of a view's texts, less what opens only on request."""
    if isinstance(shown, dict):
        closed = ("note", "history", "words", "key", "moment", "term", "symbol", "sort", "href")
        return sum(words_in(value) for key, value in shown.items() if key not in closed)
    if isinstance(shown, list):
        return sum(map(words_in, shown))
    return len(shown.split()) if isinstance(shown, str) else 0


@pytest.mark.parametrize("lang", LANGUAGES)
def test_it_fits_a_quarter_of_an_hour_even_if_every_screen_is_read_in_full(lang):
    opening = Visit(lang, "?page=start").view()["opening"]
    words, taps = words_in([opening, opening["words"]]), 1
    for part in range(1, 2 + len(COSTLY_RULES)):
        visit = Visit(lang, f"?page=start&part={part}")
        goal = visit.screen.session.goal
        for tap in taps_for(no_club(), goal, winning_picks(goal)):
            words += words_in(visit.view()["goal"])
            visit.tap(tap)
            taps += 1
        words += words_in(visit.view()["goal"]["lead"])
        taps += 1
    minutes = words / WORDS_A_MINUTE + taps / TAPS_A_MINUTE
    assert minutes < 15, (words, taps)


def test_a_mistake_that_is_avoided_ticks_that_rules_do_level():
    visit = Visit("en", "?page=start&part=4")
    visit.tap(
        next(choosing(b) for b in visit.view()["goal"]["buttons"] if b["label"] == "Play Veto")
    )
    assert visit.screen.progress.is_done("14.do")


def test_a_bad_part_opens_the_beginning_and_says_what_is_wrong():
    view = Visit("en", "?page=start&part=77").view()
    assert "77" in view["problem"]
    assert "made up" in view["opening"]["made_up"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_sheet_has_every_face_under_the_clubs_name_with_its_rule_or_as_assumed(lang):
    faces = Visit(lang, "?page=sheet").view()["leaflet"]["faces"]
    assert [face["symbol"] for face in faces] == list(Face)
    assert "Salta turno" in [face["name"] for face in faces]
    assert all(face["ours"] or (face["written"] and face["rule"]) for face in faces)
