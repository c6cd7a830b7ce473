import pytest

import lifitutor as lt
from lifitutor._files.game_set import starter_set
from lifitutor._play.selfplay import play_game
from tests.clubs import CARDS, TestClub


def test_the_starter_game_is_listed():
    assert lt.cards()["quake"].text.en == "destroy all mercenaries"
    assert lt.readings()["annul_annul"].options == ("last", "first")
    assert lt.assumptions()["battle_tie"].switches["battle_tie"][0] == "nobody"
    assert list(lt.rules()) == list(range(1, 43))


def test_a_clubs_own_is_listed_and_played(tmp_path):
    made = TestClub(tmp_path, cards=CARDS)
    made.decide("reading", "mass", mass="several")
    cards, mass = lt.cards(made.folder), lt.readings(made.folder)["mass"]
    assert [id for id, card in cards.items() if not card.understood] == ["tombola"]
    assert (mass.in_use, mass.decided, lt.readings()["mass"].decided) == ("several", True, False)
    text = "{position: {red: {hand: [gigi]}}, steps: [{summon: gigi}]}"
    assert lt.run_scenario(lt.parse_scenario(text, club=made.folder))[0].verdict == "allowed"
    games = lt.simulate(2, club=made.folder, decks=(["gigi", "saetta"], ["nonna"]), jobs=1)
    assert set(games.blue_cards.sum()) == {"nonna"} and "gigi" in games.red_cards.sum()


def test_the_games_are_those_of_the_command_on_any_number_of_cores():
    games = lt.simulate(4, seed=3, jobs=1)
    assert games.equals(lt.simulate(4, seed=3, jobs=2)) and not games.equals(lt.simulate(4, jobs=1))
    won = [play_game(starter_set(), 3, game).won for game in range(4)]
    assert list(games.winner.notna()) == list(map(bool, won))
    assert set(games.falls.sum()) <= set(range(1, 33)) and games.falls.sum()


def test_a_reading_and_the_players_change_the_games():
    usual = lt.simulate(3, jobs=1)
    assert list(lt.simulate(3, readings={"moving": "compulsory"}, jobs=1).turns) != list(
        usual.turns
    )
    assert lt.simulate(1, players="bot").turns[0] < usual.turns[0]


def test_a_fall_is_counted_where_it_happens_and_a_sacrifice_is_none():
    decks = (["squire", "pact"], ["peasant"])
    assert lt.simulate(3, decks=decks, jobs=1).falls.sum() == ()
    assert lt.simulate(3, decks=(["squire", "quake"], ["peasant"]), jobs=1).falls.sum()


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ({"games": 0}, "games"),
        ({"games": 2.5}, "games"),
        ({"jobs": 99}, "jobs"),
        ({"players": "me"}, "random, bot"),
        ({"readings": {"mas": "all"}}, "mass"),
        ({"readings": ["mass"]}, "dictionary"),
        ({"decks": ["ogre"]}, "two lists"),
        ({"decks": (["orge"], ["wolf"])}, "ogre"),
        ({"decks": (["ogre", "ogre"], ["wolf"])}, "rule 42"),
        ({"decks": ([], ["wolf"])}, "from 1 to"),
    ],
)
def test_a_bad_argument_is_a_clear_error(arguments, told):
    with pytest.raises(lt.ExplainedError, match=told):
        lt.simulate(**arguments)
