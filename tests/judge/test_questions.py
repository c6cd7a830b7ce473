import pytest

from lifitutor._app import Visit
from lifitutor._app.club.points import reading_point
from lifitutor._club.opening import no_club
from lifitutor._game.assumptions import ASSUMPTIONS
from lifitutor._game.readings import READINGS
from lifitutor._judge.questions import assumption_example
from lifitutor._judge.questions_ranking import stored_ranking
from lifitutor._words import LANGUAGES
from tests.club.ring import LIMIT, OF_OTHER_GAMES
from tests.clubs import TestClub


def questions_in(view):
    groups = [group for section in view["sections"] for group in section["groups"]]
    return {each["key"]: each for group in groups for each in group["questions"]}


@pytest.fixture(scope="module")
def with_every_gap(tmp_path_factory):
    lanes = "board: {squares: 24, routes: {red: [1-12], blue: [13-24]}}\n"
    game = f'game: {{victory: [{{arrive: 2}}, {{fallen: 5}}], rules: {{2: Altro, 43: "{LIMIT}"}}}}'
    return TestClub(tmp_path_factory.mktemp("club"), lanes + game).open


def examples_of(key, lang, folder=None):
    view = Visit(lang, f"?page=questions&show={key}", folder=folder).view()
    return questions_in(view)[key]["examples"]


def test_every_reading_is_asked_in_order_of_rank_and_then_every_assumption():
    keys = list(questions_in(Visit("it", "?page=questions").view()))
    assert keys[: len(READINGS)] == [f"readings.{each}" for each in stored_ranking().whole.ranked]
    ours = [f"assumptions.{each}" for each in ASSUMPTIONS if each not in OF_OTHER_GAMES]
    assert sorted(keys[len(READINGS) :]) == sorted(ours)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("reading", READINGS.values(), ids=READINGS)
def test_each_other_option_of_a_reading_is_shown_turning_out_differently(reading, lang):
    examples = examples_of(f"readings.{reading.id}", lang)
    for option, example in zip(reading.options[1:], examples, strict=True):
        usual, other = example["compared"]["columns"]
        told_apart = usual["moves"] != other["moves"]
        assert example["compared"]["rows"] or told_apart
        assert example["bench"]["href"] == f"?page=bench&case=readings%2F{reading.id}.{option}"


@pytest.mark.parametrize("assumption", ASSUMPTIONS)
def test_each_assumption_has_an_example_in_both_languages(assumption, with_every_gap):
    key, folder = (
        f"assumptions.{assumption}",
        with_every_gap if assumption in OF_OTHER_GAMES else None,
    )
    (italian,), (english,) = (examples_of(key, lang, folder) for lang in LANGUAGES)
    assert italian["events"] != english["events"]
    assert italian["title"] == assumption_example(assumption).title.it


def test_an_example_is_sent_only_while_it_is_open_and_the_address_keeps_it():
    visit, toggle = Visit("en", "?page=questions"), {"do": "toggle", "key": "readings.mass"}
    visit.tap(toggle)
    reloaded = Visit("en", visit.view()["address"]).view()
    assert [k for k, each in questions_in(reloaded).items() if "examples" in each] == [
        toggle["key"]
    ]
    visit.tap(toggle)
    assert not any("examples" in each for each in questions_in(visit.view()).values())


def test_a_link_to_an_unknown_question_says_so_and_keeps_the_known_ones():
    view = Visit("en", "?page=questions&show=readings.mass+nothing").view()
    assert "not in this list" in view["problem"]
    assert view["address"] == "?page=questions&show=readings.mass&lang=en"


def test_the_page_says_how_the_figures_were_made():
    view, count = Visit("en", "?page=questions").view(), stored_ranking().whole
    assert f"{count.games:,} games (seed {count.seed})" in view["method"]
    assert f"{count.steps:,} moves" in view["method"]
    assert "at random, with made-up cards" in view["text"]["caveat"]


def test_a_reading_that_has_not_been_counted_is_not_said_to_change_nothing(tmp_path, monkeypatch):
    monkeypatch.delitem(stored_ranking().whole.changed, "moving")
    folder = TestClub(tmp_path).open  # so that no page made earlier is shown again
    asked = questions_in(Visit("en", "?page=questions", folder=folder).view())
    assert asked["readings.moving"]["figure"] == "Not counted yet"


def test_a_rate_is_told_as_one_move_in_so_many():
    count = stored_ranking().whole
    top = count.ranked[0]
    assert round(count.steps / count.changed[top]) == 8
    assert reading_point(no_club(), top, "it").figure == "Cambia una mossa su otto"
