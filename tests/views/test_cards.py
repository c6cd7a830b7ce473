"""The gallery, the upload and the deck check."""

import io
import json
import os
import subprocess
import sys
from base64 import b64decode, b64encode
from errno import ENOSPC

import pytest
from openpyxl import load_workbook

from lifitutor._app import Visit
from lifitutor._app.cards.entries import PER_PAGE
from lifitutor._cli.cards import show_cards
from lifitutor._club.card_files import card_files
from lifitutor._effects import VERBS
from lifitutor._files.card_lists import read_card_list
from lifitutor._files.card_template import card_sheet, card_template
from lifitutor._game.abilities import Ability, Effect, Kind, Timing
from lifitutor._game.cards import Design
from lifitutor._game.rules import RULES
from lifitutor._judge.exporting import lines_in_file
from lifitutor._rulebook.card_rules import rules_of
from lifitutor._wording import read_wording
from lifitutor._words import Text
from tests.clubs import CARDS, TestClub, read_club

HEADER = CARDS.splitlines()[0]
NEW = CARDS.replace("Gigi;normale;3", "Gigi;normale;4").replace("Niet", "Nein")
NEW_SHEET = card_sheet(read_card_list(NEW.encode(), "new.csv").designs, "it")
MARKUP = "=1+1<img src=x onerror=alert(1)>"


@pytest.fixture
def club(tmp_path):
    return TestClub(tmp_path, cards=CARDS)


def after(visit, *taps):
    for tap in taps:
        visit.tap(tap)
    return visit.view()


def visit_to(club, address):
    return Visit("en", address, folder=club.open)


def as_judge(club, address):
    visit = visit_to(club, address)
    visit.tap({"do": "sign", "phrase": club.passphrase})
    return visit


def upload(visit, content, name="new.xlsx"):
    view = after(visit, {"do": "upload", "name": name, "content": b64encode(content).decode()})
    while view["reading"]:
        view = after(visit, {"do": "read_on"})
    return view


def adopt(club, content=NEW_SHEET, name="new.xlsx"):
    visit = as_judge(club, "?page=import")
    upload(visit, content, name)
    return after(visit, {"do": "adopt"})


def names(view):
    return [entry["face"]["name"] for entry in view["entries"]]


def lists_in(club):
    return {path.name: path.read_bytes() for path in card_files(club.folder)}


def many_cards(count):
    return HEADER + "".join(f"\nCarta {n};normale;1;1;0;" for n in range(count))


def design(kind, abilities):
    return Design(id="x", name=Text("X", "X"), kind=kind, abilities=abilities)


@pytest.mark.parametrize(
    ("kind", "text", "rules"),
    [
        ("special", "", [1, 2, 18]),
        ("normal", "if discarded: annul", [5, 11, 14, 18, 20, 21, 25]),
        ("prophecy", "sacrifice 1: destroy all mercenaries", [2, 4, 10, 17, 28, 33, 34]),
        ("prophecy", "each turn: draw 1 prophecy", [4, 10, 12, 24, 37]),
    ],
)
def test_a_cards_words_bring_in_their_rules(kind, text, rules):
    assert rules_of(design(Kind(kind), read_wording(text))) == rules


def test_every_kind_timing_and_verb_is_in_the_table_of_rules():
    abilities = tuple(Ability(tuple(map(Effect, VERBS)), timing) for timing in Timing)
    assert all(set(rules_of(design(kind, abilities))) < set(RULES) for kind in Kind)


def test_with_no_club_the_gallery_says_that_its_cards_are_made_up():
    assert "made up" in Visit("en", "?page=cards").view()["origin"]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("q=NÒNN", ["Nonna"]),
        ("q=distruggi", ["Saetta"]),
        ("q=destroy&only=prophecy", ["Saetta"]),
        ("only=unfollowed", ["Tombola"]),
    ],
)
def test_cards_are_found_by_name_words_and_kind(club, query, found):
    assert names(visit_to(club, f"?page=cards&{query}").view()) == found


def test_a_thousand_cards_come_a_page_at_a_time(tmp_path):
    club = TestClub(tmp_path, cards=many_cards(1000))
    view = visit_to(club, "?page=cards&p=83").view()
    assert (len(view["entries"]), view["pager"]["label"]) == (PER_PAGE, "Page 83 of 84")


@pytest.mark.parametrize(
    "query", ["cards&card=nobody", "cards&only=x", "cards&p=0", "decks&side=x"]
)
def test_a_bad_address_is_explained(query):
    assert Visit("en", f"?page={query}").view()["problem"]


def bench_playing(club, card, then=""):
    text = f"""position: {{red: {{hand: [{card}, gigi]}}, blue: {{hand: [niet]}}}}
steps: [{{play: {card}{then}}}]"""
    content = f"format: 1\ntitle: T\nrules: [4]\n{text}".encode()
    lines_in_file(club.club, content, "case.yaml")
    tap = {"do": "upload", "name": "case.yaml", "content": b64encode(content).decode()}
    return after(visit_to(club, "?page=bench"), tap)


def test_the_bench_leads_to_an_unconfirmed_card_and_rules_on_it_once_confirmed(club):
    (way,) = bench_playing(club, "tombola")["steps"][-1]["links"]
    judge = as_judge(club, way["href"])
    assert judge.view()["entries"][0]["fault"]
    view = after(judge, {"do": "draft", "amount": "discard", "to": 1}, {"do": "confirm"})
    assert view["form"]["done"]
    assert club.club.cards["tombola"].abilities == read_wording("any time, discard 1: by hand")
    assert "by hand" in bench_playing(club, "tombola")["announcement"]
    annulled = bench_playing(club, "tombola", ", then: [{by: blue, play: niet}]")["announcement"]
    assert "Tombola: Annulled" in annulled
    assert "by hand" not in annulled


@pytest.mark.parametrize(
    ("changes", "terms"),
    [
        ([{"any_time": False}], "When: in its owner’s turn. Cost: none. Effect: by hand."),
        (
            [{"amount": name, "to": n} for name, n in (("discard", 2), ("sacrifice", 1))],
            "When: any time. Cost: 1 sacrifice, 2 discards. Effect: by hand.",
        ),
    ],
)
def test_anyone_sees_all_that_was_confirmed_in_the_gallery_and_at_the_table(club, changes, terms):
    drafts = [{"do": "draft", **change} for change in changes]
    after(as_judge(club, "?page=cards&card=tombola"), *drafts, {"do": "confirm"})
    (entry,) = visit_to(club, "?page=cards&q=tombola").view()["entries"]
    assert entry["meaning"] == {"label": "A judge has confirmed:", "text": terms}
    assert terms in bench_playing(club, "tombola")["table"]["cards"]["red.tombola"]["origin"]


def test_only_a_judge_withdraws_a_confirmation_and_open_pages_follow(club):
    judge = as_judge(club, "?page=cards&card=tombola")
    assert not judge.view()["form"]["withdraw"]
    assert after(judge, {"do": "confirm"})["form"]["withdraw"]
    member = visit_to(club, "?page=cards&card=tombola")
    assert after(member, {"do": "withdraw"})["form"]["refusal"]
    assert club.club.cards["tombola"].abilities

    form = after(judge, {"do": "withdraw"})["form"]
    assert form["withdrawn"] and not (form["done"] or form["withdraw"])
    assert club.open.store.read().confirmations == {}
    assert member.view()["entries"][0]["meaning"] is None
    assert bench_playing(club, "tombola")["steps"][-1]["links"]
    assert after(judge, {"do": "confirm"})["form"]["done"]


def test_nothing_is_written_without_a_pass(club):
    before, visit = lists_in(club), visit_to(club, "?page=import")
    upload(visit, NEW_SHEET)
    assert after(visit, {"do": "adopt"})["refusal"]
    assert after(visit_to(club, "?page=cards&card=tombola"), {"do": "confirm"})["form"]["refusal"]
    assert (lists_in(club), club.open.store.read().confirmations) == (before, {})


def test_anyone_sees_what_a_list_would_change(club):
    content = NEW.replace("testo", "testo;rarità").encode()
    preview = upload(visit_to(club, "?page=import"), content, "new.csv")["preview"]
    assert preview["facts"][:3] == [
        "To be added (1): Nein",
        "To be changed (1): Gigi",
        "To be removed (1): Niet",
    ]
    assert "rarità" in preview["facts"][3]
    assert names(preview)[0] == "Tombola"


def test_a_faulty_file_is_told_with_its_row(club):
    view = upload(visit_to(club, "?page=import"), f"{HEADER}\nA;drago;1;1;0;".encode(), "a.csv")
    assert "2" in view["refusal"]
    assert "drago" in view["refusal"]


def test_a_large_file_is_read_only_for_a_judge(club):
    content = (NEW + ";;;;;\n" * 100 + " " * 50_000).encode()
    assert "sign in" in upload(visit_to(club, "?page=import"), content, "a.csv")["refusal"]
    assert upload(as_judge(club, "?page=import"), content, "a.csv")["preview"]


def test_an_unfilled_template_cannot_replace_the_cards(club):
    assert "examples" in upload(visit_to(club, "?page=import"), card_template("it"))["refusal"]


def test_adopting_leaves_one_list_and_keeps_the_old_ones(club):
    before = lists_in(club)
    assert adopt(club)["done"]
    assert lists_in(club) == {"mazzo.xlsx": NEW_SHEET}
    assert {p.name: p.read_bytes() for p in club.folder.glob("backups/*/*")} == before
    assert "nein" in club.club.cards


def test_a_list_that_would_break_the_decks_is_refused(tmp_path):
    club = TestClub(tmp_path, "decks: {red: [Niet], blue: [Gigi]}\n", CARDS)
    before = lists_in(club)
    assert "Niet" in adopt(club)["refusal"]
    assert lists_in(club) == before


def test_a_list_that_excel_has_open_is_not_replaced(club):
    (club.folder / "~$carte.xlsx").touch()
    before = lists_in(club)
    assert "open in Excel" in adopt(club)["refusal"]
    assert lists_in(club) == before


def test_a_second_judge_sees_the_differences_again_before_replacing_the_firsts_list(club):
    second = as_judge(club, "?page=import")
    upload(second, CARDS.encode(), "a.csv")
    adopt(club)
    assert "in the meantime" in after(second, {"do": "adopt"})["refusal"]
    assert "nein" in club.club.cards


def test_a_full_disk_loses_nothing(club, monkeypatch):
    before, flush = lists_in(club), os.fsync

    def full_for_the_new_list(handle):
        if os.fstat(handle).st_size == len(NEW_SHEET):
            raise OSError(ENOSPC, "No space left on device")
        flush(handle)

    monkeypatch.setattr(os, "fsync", full_for_the_new_list)
    assert "No space" in adopt(club)["refusal"]
    assert lists_in(club) == before


KILLED = """
import os, sys
from pathlib import Path
from lifitutor._club.new_list import put_list
renames, rename = iter(range(int(sys.argv[2]))), os.replace
os.replace = lambda *paths: os._exit(9) if next(renames, None) is None else rename(*paths)
put_list(Path(sys.argv[1]), "new.xlsx", sys.stdin.buffer.read(), {})
"""


@pytest.mark.parametrize(("renames", "card"), [(1, "niet"), (2, "niet"), (3, "nein")])
def test_a_kill_in_mid_write_leaves_the_old_list_or_the_new(club, renames, card):
    command = [sys.executable, "-c", KILLED, str(club.folder), str(renames)]
    assert subprocess.run(command, input=NEW_SHEET, check=False).returncode == 9
    assert card in read_club(club.folder).cards


def test_markup_and_formulas_stay_text_in_the_download_and_the_terminal(tmp_path, capsys):
    club = TestClub(tmp_path, cards=f"{HEADER}\n{MARKUP};profezia;;;;{MARKUP}[red]")
    file = after(visit_to(club, "?page=import"), {"do": "download", "what": "current"})["download"]
    row = load_workbook(io.BytesIO(b64decode(file["content"]))).worksheets[0][2]
    assert [cell.data_type for cell in row if MARKUP in str(cell.value)] == ["s", "s"]
    show_cards(club.folder / "mazzo.csv", False, "en")
    assert f"{MARKUP}[red]" in capsys.readouterr().out


def rulings(club, query):
    result = visit_to(club, f"?page=decks&{query}").view()["results"][0]
    return result["verdict"]["id"], [event["basis"]["label"] for event in result["events"]]


def test_a_deck_check_cites_rule_16_for_a_stray_and_rule_42_for_a_duplicate(club):
    verdict, grounds = rulings(club, "red-mercenary=2x gigi%0ASaetta&red-prophecy=Nonna")
    assert verdict == "refused"
    assert ["16" in ground for ground in grounds] == [True, True, False]
    assert "42" in grounds[2]


def test_a_card_that_both_players_list_follows_the_clubs_reading(club):
    shared = "red-mercenary=Gigi&blue-mercenary=Nonna, Gigi"
    assert rulings(club, shared)[0] == "allowed"
    club.decide("reading", "duplicates", duplicates="across_players")
    assert rulings(club, shared)[0] == rulings(club, f"{shared}&side=blue")[0] == "refused"


def test_an_unknown_name_gets_a_suggestion_and_no_ruling_until_it_is_corrected(club):
    visit = visit_to(club, "?page=decks&red-prophecy=Saeta")
    (unknown,) = visit.view()["lists"][1]["unknown"]
    assert "verdict" not in json.dumps(visit.view()["results"])
    view = after(
        visit, {"do": "edit", "key": "red-prophecy", "lang": "en", **unknown, "text": None}
    )
    assert view["results"][0]["verdict"]["id"] == "allowed"
    assert visit_to(club, view["address"]).view()["lists"][1]["value"] == "Saetta"


def test_the_clubs_own_decks_are_checked_with_one_tap(tmp_path):
    club = TestClub(tmp_path, "decks: {red: [Niet, Nonna], blue: [Gigi]}\n", CARDS)
    view = after(visit_to(club, "?page=decks"), {"do": "own"})
    assert [each["value"] for each in view["lists"]] == ["Nonna", "Niet"]
    assert [result["verdict"]["id"] for result in view["results"]] == ["allowed", "allowed"]
