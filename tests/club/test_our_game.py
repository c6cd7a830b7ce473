import io
from base64 import b64encode

import pytest
from PIL import Image

from lifitutor._app.game.shapes import Shape, shape_of
from lifitutor._app.game.trial import findings
from lifitutor._game.board import Board
from lifitutor._game.game import Victory
from lifitutor._game.sides import BLUE, RED
from lifitutor._play.quick_games import MOST_TURNS, Result, quick_game
from tests.club.judges import Member
from tests.clubs import CARDS, TestClub

RING = """
board:
  squares: 20  # we counted twice
  routes: {red: [1-20], blue: [11-20, 1-10]}
  towers: [5, 15]
  special: {18: pesca 1 profezia}
game:
  victory: [{towers: 1}]
"""


def judge_at(club, step="board"):
    return Member(club, f"page=game&step={step}").signed_in(club.passphrase)


def save(judge):
    onward = judge.view["footer"]["onward"]["tap"]
    return judge.tap(onward.pop("do"), **onward)


def upload(judge, name, content=None):
    if content is None:
        Image.new("RGB", (60, 40), "red").save(file := io.BytesIO(), "PNG")
        content = file.getvalue()
    return judge.tap("upload", name=name, content=b64encode(content).decode())


def files_of(club):
    return {path: path.read_bytes() for path in club.folder.rglob("*.*") if path.suffix != ".db"}


def test_whoever_is_no_judge_sees_no_step_and_changes_nothing(tmp_path):
    club = TestClub(tmp_path, cards=CARDS)
    member, before = Member(club, "page=game&step=cards"), files_of(club)
    member.tap("game_shape", shape="ring")
    upload(member, "Gigi.png")
    assert not member.tap("game_step", step="dice", saving=True).get("step")
    assert files_of(club) == before


def test_a_change_is_previewed_and_reaches_the_club_only_when_saved(tmp_path):
    club = TestClub(tmp_path)
    judge = judge_at(club)
    assert judge.tap("game_shape", shape="ring")["table"]["plan"]
    assert "board" not in club.club.supplied
    save(judge)
    assert shape_of(club.club.box.setup.board).name == "ring"
    assert club.club.box.setup.board.towers == ()  # ours must not pass for theirs


def test_an_undo_leads_back_past_a_save(tmp_path):
    club = TestClub(tmp_path, RING)
    judge, before = judge_at(club), club.club.box
    judge.tap("game_length", number=30)
    save(judge)
    judge.tap("game_undo")
    save(judge)
    assert club.club.box == before
    assert "# we counted twice" in (club.folder / "club.yaml").read_text("utf-8-sig")


def test_what_a_shorter_board_loses_is_told(tmp_path):
    club = TestClub(tmp_path, RING)
    judge = judge_at(club)
    cleared, victory = judge.tap("game_length", number=10)["remarks"]
    assert "5, 15 and 18" in cleared
    assert "towers" in victory


@pytest.mark.parametrize(
    "tap",
    [
        {"deed": "game_length", "number": 10**9},
        {"deed": "game_square", "square": 3, "text": "canta una canzone"},
        {"deed": "game_square", "square": 3, "text": "va alla casella 40"},
        {"deed": "game_square", "square": 3, "text": "non può essere attaccato"},
        {"deed": "game_square", "square": 1, "is_tower": True},
        {"deed": "game_squares", "key": "routes", "side": "red", "text": "1-5, 3"},
        {"deed": "game_squares", "key": "routes", "side": "red", "text": "1-999999999"},
        {"deed": "game_way", "way": "towers", "number": 0},
        {"deed": "game_way", "way": "towers", "number": 2},
        {"deed": "game_lifo", "number": -1},
        {"deed": "game_dice", "what": "sides", "number": 10**9},
        {"deed": "game_hand", "what": "limit", "number": 0},
        {"deed": "game_rule", "rule": 43, "text": "x " * 5000},
    ],
)
def test_what_cannot_be_played_is_refused_and_leaves_nothing_to_save(tmp_path, tap):
    view = judge_at(TestClub(tmp_path, RING)).tap(**tap)
    assert view["refusal"] and "club.yaml" not in view["refusal"]
    assert view["footer"]["status"] == "All is saved."


def test_a_refused_text_that_was_only_left_holds_the_page_for_one_tap(tmp_path):
    judge = judge_at(TestClub(tmp_path, RING))
    judge.tap("game_square", square=3, text="canta una canzone")
    judge.tap("game_left_box")
    assert judge.tap("game_step", step="dice")["refusal"]
    assert not judge.tap("game_step", step="dice").get("refusal")


def test_marking_a_photo_refuses_a_spot_twice_and_goes_on_after_a_reload(tmp_path):
    club = TestClub(tmp_path)
    judge = judge_at(club)
    judge.tap("recall")
    upload(judge, "IMG_1.png")
    judge.tap("game_spot", x=100, y=500)
    view = judge.tap("game_spot", x=105, y=495)
    assert view["refusal"] == "Square 1 is already there."
    reloaded = judge_at(club).tap("recall", kept=view["kept"])
    assert [*map(tuple, reloaded["step"]["photo"]["spots"])] == [(100, 500)]


def test_two_judges_do_not_undo_each_others_parts(tmp_path):
    club = TestClub(tmp_path, RING)
    one, other = judge_at(club, "victory"), judge_at(club, "decks")
    one.tap("game_way", way="fallen", number=4)
    other.tap("game_hand", what="limit", number=6)
    save(other), save(one)
    game = club.club.box.setup.game
    assert (game.hand_limit, game.victory) == (6, Victory(towers=1, fallen=4))


def test_a_face_is_picked_and_changed(tmp_path):
    club = TestClub(tmp_path)
    judge = judge_at(club, "dice")
    judge.tap("game_pick_face", lifo=0, index=0)
    judge.tap("game_face", face="copy")
    save(judge)
    assert club.club.box.setup.dice.lifi[0][0] == "copy"


def test_a_card_is_taken_out_of_one_deck(tmp_path):
    club = TestClub(tmp_path, cards=CARDS)
    judge = judge_at(club, "decks")
    judge.tap("game_deck", side="blue", is_in=False, card="gigi")
    save(judge)
    assert ["gigi" in deck for deck in club.club.box.decks] == [True, False]


def test_a_judge_says_that_a_reworded_rule_means_the_same_and_takes_it_back(tmp_path):
    club = TestClub(tmp_path, rules="24. In mano stanno al più quattro carte per mazzo.")
    judge = judge_at(club, "rules")
    for reworded in (set(), {24}):
        tap = judge.view["step"]["panels"][-1]["controls"][0]["options"][0]["tap"]
        judge.tap(tap.pop("do"), **tap)
        assert set(club.club.box.setup.game.reworded) == reworded


def test_pictures_go_by_name_and_those_that_fail_are_all_named(tmp_path):
    club = TestClub(tmp_path, cards=CARDS)
    judge = judge_at(club, "cards")
    upload(judge, "Nessuno.png")
    upload(judge, "../../GIGI.PNG")
    stray, unreadable = upload(judge, "Nonna.png", b"<svg onload=alert(1)>")["remarks"]
    assert "Nessuno" in stray and "Nonna" in unreadable
    assert [*club.club.card_pictures] == ["gigi"]
    assert club.club.card_pictures["gigi"].path.parent.parent == club.folder
    judge.tap("game_no_picture", card="gigi")
    assert club.club.card_pictures == {}


def test_a_photo_gives_the_board_as_many_squares_as_were_tapped(tmp_path):
    club = TestClub(tmp_path)
    judge = judge_at(club)
    upload(judge, "IMG_1.png")
    for x in range(100, 900, 100):
        judge.tap("game_spot", x=x, y=500)
    judge.tap("game_marking", what="finish")
    save(judge)
    assert (club.club.box.setup.board.squares, club.club.photo.spots[-1]) == (8, (800, 500))
    assert club.club.notices == ()


@pytest.mark.parametrize(
    "shape",
    [
        Shape("track", 9),
        Shape("ring", 12, 4),
        Shape("ring", 12, 7, is_opposed=True),
        Shape("lanes", 12),
        Shape("lanes", 12, shared=4),
    ],
)
def test_a_shape_is_known_again_by_its_routes(shape):
    assert shape_of(Board(shape.squares, routes=shape.routes)) == shape


def test_a_quick_game_is_the_same_each_time_and_ends_by_the_clubs_victory(tmp_path):
    box = TestClub(tmp_path, RING).club.box
    result = quick_game(box, 1)
    assert (result, result.how) == (quick_game(box, 1), "game-wins-towers")


def test_a_game_that_cannot_be_won_is_said_not_to_finish(tmp_path):
    box = TestClub(tmp_path, "game: {victory: [{arrive: 9}]}", CARDS).club.box
    result = quick_game(box, 1)
    assert result.winner is None and result.turns <= MOST_TURNS
    assert next(findings([result] * 20, box, "en")).startswith("None of the games")


@pytest.mark.parametrize(("red", "told"), [(58, "may be"), (62, "Red has"), (38, "Blue has")])
def test_a_lead_is_called_an_advantage_only_beyond_luck(tmp_path, red, told):
    results = [Result(RED, RED if n < red else BLUE, None, 20, 1) for n in range(100)]
    assert told in list(findings(results, TestClub(tmp_path).club.box, "en"))[2]
