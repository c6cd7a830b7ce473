import json
from random import Random

import pytest

from lifitutor._app.common.taps import Recall
from lifitutor._app.practice.offers import offers_for
from lifitutor._app.practice.screen import Practice
from lifitutor._app.practice.story import ending
from lifitutor._app.practice.taps import StartGame
from lifitutor._app.table.picker import Choose
from lifitutor._club.opening import no_club
from lifitutor._dashboards.club import LAB_CLUB, use_club_of_the_lab
from lifitutor._game.sides import BLUE
from lifitutor._play.face_down_traps import is_trap_back
from lifitutor._play.records import record_of, replayed
from lifitutor.widgets import Lessons, use_club
from tests.club.ring import ring_club
from tests.clubs import CARDS, TestClub
from tests.follow.decided import OWN_TABLE, club_with
from tests.wire import shown

SMALL_GAME = "board: {squares: 12, towers: [4, 9]}\nturn_limit: 14\n"
TRAPS = """\
nome;tipo;attacco;difesa;testo
Gigi;normale;3;2;
Pina;normale;2;2;
Botola;profezia;;;trap: push this mercenary back by 2
Scopa;profezia;;;destroy 1 trap
Niet;profezia;;;any time: annul
"""


def screens_of_a_game(club, seed):
    """A learner who taps any button, except one that ends the game by saying so."""
    screen, chance = Practice(seed).tapped(club, StartGame()), Random(seed)
    for _ in range(2000):
        yield screen
        if screen.session.match.view.over:
            return
        offers = offers_for(screen.session, screen.moment, "en").buttons()
        live = [offer.key for offer in offers if offer.key and "won the game" not in offer.label]
        screen = screen.tapped(club, Choose(chance.choice(live), "en"))
    pytest.fail("the game never ended")


@pytest.mark.parametrize(
    "options",
    [
        {"battle_count": "attack_attack", "battle_tie": "both", "victory": "reach"},
        {"battle_count": "plus_die", "battle_tie": "attacker", "victory": "enemy_towers"},
        {"battle_count": "declared", "victory": "declared", "summon_place": "start_only"},
        {"battle_tie": "defender", "special_cost": "sacrifice", "trap_face": "down"},
    ],
    ids=["reach", "dice", "declared", "face down"],
)
def test_a_game_ends_and_replays_under_every_switch(tmp_path, options):
    club = club_with(tmp_path, SMALL_GAME, **options).club
    for screen in screens_of_a_game(club, 3):
        assert shown(screen, club, "it")["table"]
    match = screen.session.match
    assert replayed(record_of(match), club.box).match == match


def test_a_game_ends_and_replays_in_the_clubs_own_game(tmp_path):
    club = ring_club(tmp_path).club
    for seed in (1, 2):
        for screen in screens_of_a_game(club, seed):
            assert shown(screen, club, "it")["table"]
        match = screen.session.match
        assert match.view.winner and ending(club, screen.session, "it").why.basis.sort == "club"
        assert replayed(record_of(match), club.box).match == match


def test_a_game_saved_before_a_rule_was_followed_opens_whole(tmp_path):
    *_, screen = screens_of_a_game(TestClub(tmp_path / "then", SMALL_GAME).club, 3)
    now = TestClub(tmp_path / "now", SMALL_GAME, rules="43) Nessun mercenario può muoversi.").club
    assert now.box.setup.game.rules
    resumed = replayed(record_of(screen.session.match), now.box)
    assert resumed.whole and resumed.match.view.field == screen.session.match.view.field


def test_the_learner_says_who_won_each_battle_and_the_game(tmp_path):
    club = club_with(tmp_path, SMALL_GAME, TRAPS, battle_count="declared", victory="declared").club
    screens = [screen for seed in (1, 2, 3) for screen in screens_of_a_game(club, seed)]
    offered = [(s, [offer["label"] for offer in shown(s, club, "en")["offers"]]) for s in screens]
    asked = [s for s, labels in offered if "Blue wins the battle" in labels]
    assert len({screen.session.match.view.turn for screen in asked}) == 2
    claim = "Say that Blue has won the game"
    screen, labels = next(each for each in offered if claim in each[1])
    key = shown(screen, club, "en")["offers"][labels.index(claim)]["key"]
    ended = screen.tapped(club, Choose(key, "en"))
    assert ended.session.match.view.winner is BLUE


def test_a_face_down_trap_is_not_named_until_it_leaves_its_square(tmp_path):
    decks = "decks: {red: [Gigi, Pina, Scopa, Niet], blue: [Gigi, Pina, Botola]}\n"
    club = club_with(tmp_path, SMALL_GAME + decks, TRAPS, trap_face="down").club
    hidden = 0
    for seed in (1, 2, 3):
        for screen in screens_of_a_game(club, seed):
            view = screen.session.match.view
            if any(not is_trap_back(card) for card in view.blue.playing) or view.blue.grave:
                break
            hidden += bool(view.traps)
            assert "botola" not in json.dumps(shown(screen, club, "it")).lower()
    assert hidden


@pytest.mark.parametrize("decks", ["", "decks: {red: [Saetta], blue: [Tombola, Niet]}\n"])
def test_a_game_is_played_with_the_clubs_set_whatever_its_decks(tmp_path, decks):
    club = club_with(tmp_path, f"{OWN_TABLE}turn_limit: 10\n{decks}", CARDS).club
    *_, last = screens_of_a_game(club, 1)
    assert last.session.match.view.setup == club.box.setup
    assert shown(last, club, "en")["table"]


HEADER = "nome;tipo;attacco;difesa;testo\n"
UNREAD = HEADER + "Gigi;normale;3;2;balla la samba\nBolt;profezia;;;offri da bere\n"


@pytest.mark.parametrize(
    ("settings", "cards", "reasons", "playable"),
    [
        ("", UNREAD, ["Each player would have no cards", "any of the club’s 2 cards"], False),
        ("", UNREAD + "Niet;profezia;;;annulla", ["no mercenary", "2 of the club’s cards"], False),
        ("", HEADER + "Nonna;speciale;5;5;", ["only special mercenaries"], False),
        ("", HEADER + "Pina;normale;2;2;", ["no prophecy"], True),
        ("decks: {red: [Gigi, Niet], blue: []}\n", CARDS, ["Blue would have no c", "yaml"], False),
        ("decks: {red: [Gigi, Tombola], blue: [Gigi, Niet]}\n", CARDS, ["Red", "yaml"], True),
    ],
)
def test_decks_that_fall_short_are_explained(tmp_path, settings, cards, reasons, playable):
    club = club_with(tmp_path, settings, cards, special_cost="sacrifice").club
    shortage = shown(Practice(), club, "en")["shortage"]
    assert all(part in told for part, told in zip(reasons, shortage["reasons"], strict=True))
    assert bool(shortage["anyway"]) is playable


def test_whole_decks_need_no_explaining(tmp_path):
    for club in (no_club(), club_with(tmp_path, cards=CARDS).club):
        assert shown(Practice(), club, "en")["shortage"] is None


def test_a_game_with_the_starter_cards_is_resumed_even_once_the_clubs_are_mended(tmp_path):
    folder = club_with(tmp_path, OWN_TABLE, UNREAD, victory="reach")
    club = folder.club
    assert "made up: the cards" in shown(Practice(), club, "en")["intro"]["made_up"]
    screen = Practice(1).tapped(club, StartGame(starter=True))
    match = screen.session.match
    assert (match.decks, match.view.setup) == (no_club().box.decks, club.box.setup)
    assert all(card.understood for card in match.beats[0].state.cards_of(BLUE))
    kept = screen.view(club, "en").kept
    (folder.folder / "mazzo.csv").write_text(CARDS, "utf-8")
    for later in (club, folder.club):
        resumed = Practice().tapped(later, Recall(kept))
        assert (resumed.session.match, resumed.view(later, "en").kept) == (match, kept)


def test_a_stored_game_with_no_cards_leads_to_the_explanation(tmp_path):
    club = club_with(tmp_path, cards=UNREAD).club
    kept = Practice(1).tapped(club, StartGame()).view(club, "en").kept
    assert shown(Practice().tapped(club, Recall(kept)), club, "en")["shortage"]


def test_the_start_names_only_what_is_still_made_up(tmp_path):
    club = club_with(tmp_path, OWN_TABLE, victory="reach").club
    intro = shown(Practice(), club, "en")["intro"]
    assert intro["made_up"].endswith("made up: the cards and the way a battle is counted.")


def test_a_game_stored_before_the_club_had_its_cards_gets_a_clear_message(tmp_path):
    kept = Practice(1).tapped(no_club(), StartGame()).view(no_club(), "en").kept
    club = club_with(tmp_path, cards=CARDS).club
    notice = Practice().tapped(club, Recall(kept)).view(club, "en").notice
    assert "no longer plays out" in notice


def test_a_notebook_follows_the_club_that_it_names_or_that_of_the_lab(tmp_path, monkeypatch):
    folder = club_with(tmp_path).folder
    monkeypatch.setenv(LAB_CLUB, str(folder))
    use_club_of_the_lab()
    try:
        assert Lessons()._host.club.name == "Circolo"
    finally:
        use_club(None)
    assert Lessons()._host.club.folder is None
