import pytest

from tests.clubs import CARDS, TestClub
from tests.judge.judging import Judge


@pytest.fixture
def club(tmp_path):
    return TestClub(tmp_path, cards=CARDS)


def changed(club, old, new):
    (club.folder / "mazzo.csv").write_text(CARDS.replace(old, new), "utf-8")
    club.open.refresh()


def on_the_board(judge):
    table = judge.view["table"]
    squares = [square for square in table["squares"] if square["tokens"]]
    return {table["cards"][key]["name"]: s["number"] for s in squares for key in s["tokens"]}


def test_a_card_that_the_club_drops_stays_on_an_open_bench_and_in_its_history(club):
    judge = Judge(folder=club.open).square(3).tap("Gigi").square(4).tap("Nonna").card("red.gigi")
    changed(club, "Gigi", "Peppino")
    assert on_the_board(judge) == on_the_board(judge.reloaded()) == {"Gigi": 3, "Nonna": 4}
    assert on_the_board(judge.tap("Undo")) == {"Gigi": 3}


def test_a_card_that_the_club_corrects_is_corrected_on_an_open_bench(club):
    judge = Judge(folder=club.open).square(3).tap("Gigi")
    changed(club, "Gigi;normale;3", "Gigi;normale;12")
    assert judge.view["table"]["cards"]["red.gigi"]["stats"][0]["value"] == 12


def test_a_position_keeps_its_board_when_the_clubs_new_one_is_too_short_for_it(club):
    judge = Judge(folder=club.open).square(30).tap("Gigi")
    with (club.folder / "club.yaml").open("a", encoding="utf-8") as settings:
        settings.write("\nboard: {squares: 12}\n")
    assert club.club.box.setup.board.squares == 12
    assert on_the_board(judge) == {"Gigi": 30}
