import pytest

from lifitutor._app import Visit
from lifitutor._learn.progress import Progress


@pytest.mark.parametrize(
    ("address", "doors"),
    [
        ("", []),
        ("?rule=14", ["Learn"]),
        ("?page=glossary", ["Ask"]),
        ("?page=bench", ["Judge"]),
        ("?page=casebook", ["The club"]),
    ],
)
def test_the_menu_opens_at_the_door_that_the_screen_is_behind(address, doors):
    entrances = [door["entrance"] for door in Visit("en", address).view()["bar"]["doors"]]
    assert [each["label"] for each in entrances if each["current"]] == doors


def test_the_first_door_leads_a_newcomer_to_the_first_game_and_a_learner_to_the_course():
    visit = Visit("en")
    assert visit.view()["doors"][0]["href"] == "?page=start"
    visit.learner.take(Progress().passed("9.predict", 9))
    visit.go("")
    assert visit.view()["doors"][0]["href"] == "?page=course"
