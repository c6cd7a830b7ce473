"""What a club has supplied or decided is shown as the club's."""

from lifitutor import parse_scenario, run_scenario
from lifitutor._app import Visit
from lifitutor._app.common.views import wire
from lifitutor._app.rulings.notes import assumption_note
from lifitutor._scenario.expectations import mismatches
from tests.clubs import CARDS, TestClub
from tests.judge.judging import Judge, plain
from tests.rule_numbers import NO_SUCH_RULE

RULES = f"1) NIENTE SPECIALI SULLE <b>TORRI</b>.\n{NO_SUCH_RULE}) CHI PERDE PAGA IL CAFFE'.\n"


def test_the_clubs_own_wording_stands_beside_ours_and_further_rules_are_shown(tmp_path):
    made = TestClub(tmp_path, rules=RULES)
    view = Visit("en", f"?page=rulebook&rule={NO_SUCH_RULE}", folder=made.open).view()
    told = plain(view["rules"]["1"]["text"])
    assert told.startswith("The club’s text says: “NIENTE SPECIALI SULLE <b>TORRI</b>”.")
    [added] = view["added"]["rules"]
    assert (added["number"], added["text"]) == (NO_SUCH_RULE, "CHI PERDE PAGA IL CAFFE'.")


def test_the_rulebook_shows_a_decided_reading_as_the_clubs(tmp_path):
    def badge():
        return Visit("en", "?page=rulebook", folder=made.open).view()["rules"]["21"]["readings"][0]

    made = TestClub(tmp_path)
    assert badge()["sort"] == "reading"
    made.decide("reading", "annul_annul", annul_annul="first")
    assert badge()["sort"] == "club"
    assert [option["chosen"] for option in badge()["note"]["options"]] == [False, True]


def test_an_assumption_is_shown_confirmed_replaced_or_in_the_clubs_words(tmp_path):
    made = TestClub(tmp_path)
    made.decide("assumption", "blocking")
    made.decide("assumption", "battle_tie", battle_tie="both")
    made.decide("assumption", "winning", "own_words", "Vince chi ride per ultimo.")
    notes = [
        wire(assumption_note(made.club, about, "en"))
        for about in ("blocking", "battle_tie", "winning", "lifi")
    ]
    assert [note["symbol"] for note in notes] == ["club", "club", "club", "assumed"]
    assert plain(notes[1]["texts"][0]) == "Who falls in a tie: both."
    assert notes[2]["texts"] == [["Vince chi ride per ultimo."]]


def dispute_on_the_clubs_cards(made):
    judge = (
        Judge(folder=made.open)
        .square(20)
        .tap("Gigi", "Red’s hand", "Saetta", "Blue’s hand", "Niet", "Try…")
    )
    return judge.tap("Red plays Saetta", "Blue answers Saetta with Niet")


def test_the_bench_rules_on_the_clubs_cards_by_the_clubs_decision(tmp_path):
    made = TestClub(tmp_path, cards=CARDS)
    made.decide("reading", "off_turn", off_turn="keyword")
    judge = dispute_on_the_clubs_cards(made)
    assert (judge.verdicts, judge.certainty) == (["annulled", "allowed"], ["club"])
    assert "made up" not in judge.view["table"]["cards"]["blue.gigi"]["origin"]


def test_a_downloaded_file_plays_the_same_away_from_the_club(tmp_path):
    made = TestClub(tmp_path, cards=CARDS)
    judge = dispute_on_the_clubs_cards(made)
    made.decide("reading", "off_turn", off_turn="explicit")
    assert judge.verdicts == ["allowed", "burned"]
    [step] = run_scenario(parse_scenario(judge.shared["file"]))
    assert (step.entries[0].verdict, list(mismatches(step))) == ("burned", [])


def test_a_card_that_cannot_be_followed_is_never_ruled_on_until_a_judge_confirms_it(tmp_path):
    made = TestClub(tmp_path, cards=CARDS)
    judge = (
        Judge(folder=made.open)
        .tap("Blue’s hand", "Tombola", "Try…")
        .card("blue.tombola")
        .tap("Try it")
    )
    assert (judge.verdicts, "cannot be followed" in judge.ruling) == ([None], True)
    made.open.store.confirm("tombola", made.club.cards["tombola"].printed, "any time: by hand")
    assert made.club.cards["tombola"].abilities
    assert judge.verdicts == ["allowed"]


def test_a_lesson_on_the_bench_keeps_its_own_table_whatever_the_clubs_is(tmp_path):
    usual = Judge("?page=bench&lesson=14&step=1").ruling
    cards = "id,name,kind,attack,defence,text\nogre,Orchetto,speciale,1,1,\n"
    made = TestClub(tmp_path, "board: {squares: 8}", cards)
    assert Judge("?page=bench&lesson=14&step=1", folder=made.open).ruling == usual
