"""What a reader meets at a club with its own game."""

import json
import re

import pytest
from msgspec import to_builtins

from lifitutor._app import Visit
from lifitutor._app.rulings.notes import assumption_note
from lifitutor._club.finding import ask_club
from lifitutor._export.site import site_files
from tests.club.judges import Member
from tests.club.ring import COFFEE, FIRSTS, LIMIT, MORE_RULES, REWORDED, ring_club
from tests.clubs import TestClub

OURS = (
    r"32 (caselle|squares)|(fino a|up to|al massimo|at most|oltre le|beyond) 4\b"
    r"|Ogni lifo vale 1|lifo is worth 1|\+1 in|attacco contro difesa, contando"
    r"|supera\w* (quella|la prima casella) dell|beyond (the enemy’s|your opponent’s)"
)
PAGES = ("home", "rulebook", "glossary", "assumed", "questions", "sheet", "practice")


@pytest.fixture(scope="module")
def ring(tmp_path_factory):
    return ring_club(tmp_path_factory.mktemp("ring"))


def view_of(made, query, lang="en"):
    return Visit(lang, f"?{query}", folder=made and made.open).view()


def text_in(part):
    """With the glossary's terms joined back into their sentences."""
    if isinstance(part, dict):
        return part["text"] if "term" in part else " ".join(map(text_in, part.values()))
    return "".join(map(text_in, part)) if isinstance(part, list) else str(part)


@pytest.mark.parametrize("lang", ["it", "en"])
@pytest.mark.parametrize("page", PAGES)
def test_no_page_tells_our_game(ring, page, lang):
    assert re.search(OURS, text_in(view_of(None, f"page={page}", lang)))
    assert not re.search(OURS, text_in(view_of(ring, f"page={page}", lang)))


def test_nor_does_an_exported_page(ring):
    files = site_files(ring.club)
    for name in ("rulebook", "glossary", "assumed", "sheet"):
        assert not re.search(OURS, files[f"it/{name}.html"].decode()), name
    assert "Il programma la applica" in files["it/rulebook.html"].decode()
    assert "vale +2" in files["it/sheet.html"].decode()


def test_what_the_club_has_given_is_not_asked_and_not_called_ours(ring):
    view = view_of(ring, "page=questions")
    asked = {
        question["key"].removeprefix("assumptions."): (section["name"], question)
        for section in view["sections"][1:]
        for group in section["groups"]
        for question in group["questions"]
    }
    for about in ("board", "battle", "winning"):
        assert assumption_note(ring.club, about, "en").symbol == "club"
        assert asked[about][0] == "decided" and "decide" not in asked[about][1]
    assert "off_route" not in asked and "decide" in asked["fallen"][1]
    assert "decide" not in asked["reworded_rule"][1]
    assert asked["reworded_rule"][1]["rules"][0]["href"] == "?page=game&step=rules"
    assert view_of(ring, "page=questions&decide=assumptions.reworded_rule")["problem"]


def test_gaps_of_other_games_are_not_listed_without_one(ring):
    for page in ("assumed", "questions"):
        assert "Counting the fallen" in text_in(view_of(ring, f"page={page}"))
        assert "Counting the fallen" not in text_in(view_of(None, f"page={page}"))


def test_a_decision_is_still_previewed_and_leaves_the_game_alone(tmp_path):
    made = ring_club(tmp_path)
    game = made.club.box.setup.game
    judge = Member(made, "page=questions").signed_in(made.passphrase)
    judge.decide("assumptions.arriving", "options", overshoot="passes")
    setup = made.club.box.setup
    assert (setup.house_rules.overshoot, setup.game) == ("passes", game)
    assert {"arriving", "battle", "winning"} <= setup.decided_assumptions


def test_the_clubs_numbers_and_dice_replace_ours(tmp_path):
    settings = "opening_hand: 3\nturn_limit: 60\ndice: {lifi: [[attack, back]], numbered: [8]}\n"
    club = TestClub(tmp_path, settings).club
    told = {
        about: text_in(to_builtins(assumption_note(club, about, "en")))
        for about in ("setup", "turn_limit", "moving", "lifi")
    }
    assert "3 mercenaries" in told["setup"] and "4" not in told["setup"]
    assert "60 turns" in told["turn_limit"] and "200" not in told["turn_limit"]
    assert "8 sides" in told["moving"] and "the roll stands" in told["moving"]
    assert "six" not in told["moving"] + told["lifi"]


def test_the_rulebook_says_which_rules_are_followed_and_leads_with_a_rewording(ring):
    view = view_of(ring, "page=rulebook")
    followed, text = view["added"]["rules"]
    assert (followed["text"], text["text"]) == (LIMIT, COFFEE)
    assert "applies it" in followed["status"] and "at most 1" in followed["status"]
    assert "does not apply it" in text["status"]
    assert text_in(view["rules"]["24"]["text"]).startswith(
        f"The club’s text says: “{REWORDED[:-1]}"
    )
    assert view["rules"]["24"]["compare"] and "compare" not in view["rules"]["9"]


def test_ask_ranks_an_added_rule_with_ours(tmp_path):
    club = TestClub(tmp_path, rules=MORE_RULES).club
    assert {question: ask_club(question, club).rules[0] for question in FIRSTS} == FIRSTS


def test_ask_answers_with_the_clubs_victory(ring):
    view = view_of(ring, "page=ask&q=come si vince?")
    assert view["heading"] == "The club has decided this"
    assert "10 enemy mercenaries" in text_in(view["gaps"][0])
    assert "Our assumption" not in json.dumps(view["announcement"])
