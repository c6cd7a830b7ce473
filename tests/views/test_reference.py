"""Home, the rulebook, the glossary, the assumptions, and the badges that lead to them."""

import json
import re

import pytest

from lifitutor import lesson
from lifitutor._app import Visit
from lifitutor._app.common.views import wire
from lifitutor._app.rulings.events import event_view
from lifitutor._club.opening import no_club
from lifitutor._game.assumptions import ASSUMPTIONS
from lifitutor._game.events import Event, assumed, reading, written
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.readings import READINGS
from lifitutor._game.rules import RULES
from lifitutor._rulebook import rulebook
from lifitutor._scenario.switching import under
from lifitutor._words import LANGUAGES
from tests.club.ring import OF_OTHER_GAMES

PAGES = ["", "?page=rulebook", "?page=rulebook&by=phase", "?page=glossary", "?page=assumed"]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("page", [*PAGES, "?rule=14&step=1"])
def test_every_link_and_term_on_a_page_leads_somewhere(page, lang):
    view = Visit(lang, page).view()
    text = json.dumps(view)
    for address in set(re.findall(r'"href": "(.*?)"', text)):
        assert Visit(lang, address).problem is None
    assert set(re.findall(r'"term": "(.*?)"', text)) <= set(view["glossary"])


@pytest.mark.parametrize("by", ["topic", "phase"])
def test_either_grouping_of_the_rulebook_has_all_the_rules(by):
    groups = Visit("it", f"?page=rulebook&by={by}").view()["groups"]
    assert {rule for group in groups for rule in group["rules"]} == set(RULES)


def test_the_rulebook_the_course_and_the_progress_page_have_the_same_chapters():
    book, course, progress = (
        Visit("it", f"?page={page}").view() for page in ("rulebook", "course", "progress")
    )
    taught = [(c["title"], [rule["number"] for rule in c["rules"]]) for c in course["chapters"]]
    assert [(group["title"], group["rules"]) for group in book["groups"]] == taught
    assert [each["label"] for each in progress["topics"]] == [title for title, _ in taught]


@pytest.mark.parametrize(
    "topic", ["basics", "board", "lifi", "prophecies", "answers", "powers", "destruction"]
)
def test_a_topic_of_the_first_release_unfolds_a_chapter(topic):
    visit = Visit("it", f"?page=progress&topic={topic}")
    assert visit.problem is None
    assert sum(bool(each["rules"]) for each in visit.view()["topics"]) == 1


def test_one_page_has_every_assumption_and_every_reading():
    groups = Visit("en", "?page=assumed").view()["groups"]
    ours = set(ASSUMPTIONS) - set(OF_OTHER_GAMES)
    assert sum(len(group["notes"]) for group in groups) == len(ours) + len(READINGS)


def badge_for(ground, state=None):
    return wire(
        event_view(no_club(), Event(state or lesson(1).start, "turn-game-over", {}, ground), "en")
    )["basis"]


def test_a_badge_names_the_rule_or_says_that_there_is_none():
    assert badge_for(written("14b", "any"))["label"] == "Rule 14"
    assert badge_for(OWN_WORDS)["label"] == "The card’s own words"
    badge = badge_for(assumed("battle", "any"))
    assert badge["label"] == "Not in the rules: assumed"
    assert badge["note"]["title"] == rulebook().assumptions["battle"].title.en


def test_a_readings_badge_names_the_option_in_force():
    badge = badge_for(
        reading(21, "annul_annul", "any"), under(lesson(1).start, "annul_annul", "first")
    )
    option = rulebook().readings["annul_annul"].options["first"].en
    assert badge["label"] == f"Rule 21, read as “{option}”"
    assert [each["chosen"] for each in badge["note"]["options"]] == [False, True]
