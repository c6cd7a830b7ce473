"""The screens, where a rule has only its lesson or the club has set some levels aside."""

import pytest

from lifitutor._app import Visit
from lifitutor._app.course.levels import level_picker
from lifitutor._game.rules import RULES
from lifitutor._learn.course import counted_levels, levels
from tests.clubs import TestClub
from tests.learn.test_later_rules import BARE, bare_rule  # noqa: F401


@pytest.fixture
def bare(bare_rule):  # noqa: F811
    level_picker.cache_clear()
    yield BARE
    level_picker.cache_clear()


@pytest.mark.parametrize("page", ["predict", "do", "drill", "review"])
def test_an_address_of_what_is_not_written_yet_says_so(bare, page):
    problem = Visit("en", f"?page={page}&rule={bare}").view()["problem"]
    assert problem.startswith(f"Rule {bare} ") and problem.endswith(" yet.")


def test_the_picker_and_the_list_of_drills_lead_to_what_there_is(bare):
    groups = Visit("en", "?page=predict&rule=14").view()["picker"]["note"]["groups"]
    links = {to["number"]: to["href"] for group in groups for to in group["links"]}
    assert links[bare] == f"?rule={bare}"
    drills = Visit("en", "?page=drill").view()["groups"]
    assert bare not in [rule["number"] for group in drills for rule in group["rules"]]


def test_a_level_that_is_set_aside_is_in_no_total(tmp_path):
    made = TestClub(tmp_path)
    made.decide("assumption", "battle", "own_words", "Arm wrestling")
    total = len(counted_levels(made.club, *RULES))
    assert (
        Visit("en", "?page=course", folder=made.open).view()["count"]["total"]
        == total
        < len(levels())
    )
    assert (
        Visit("en", "?page=progress", folder=made.open).view()["summary"]
        == f"Levels done: 0 of {total}."
    )
