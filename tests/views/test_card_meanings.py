"""A judge settles what a card means, where its text alone does not."""

import json
from base64 import b64encode

import pytest

from lifitutor._app.table.cards import card_origin
from lifitutor._game.abilities import Kind
from lifitutor._wording import read_wording
from tests.clubs import CARDS, TestClub, read_club
from tests.follow.test_own_words import terminal
from tests.views.test_cards import adopt, after, as_judge, bench_playing, names, upload, visit_to

TAXMAN = "OGNI VOLTA CHE L'AVVERSARIO EVOCA UN MERCENARIO, SCARTA UNA CARTA PROFEZIA."
THEFT = "Ruba una carta a caso dalla mano dell'avversario."
OURS = f"{CARDS}Esattore;normale;2;2;0;{TAXMAN}\nFurto;profezia;;;;{THEFT}\n"
THEIRS_TO_DISCARD = read_wording(TAXMAN.replace("SCARTA", "L'AVVERSARIO SCARTA"), Kind.NORMAL)


@pytest.fixture
def club(tmp_path):
    return TestClub(tmp_path, cards=OURS)


def entry(club, card):
    return visit_to(club, f"?page=cards&card={card}").view()["entries"][0]


def pick_the_opponent(visit):
    offers = visit.view()["form"]["offers"]
    return after(visit, next(o["tap"] for o in offers if "opponent discards" in o["label"]))


def choose(visit, *labels):
    for label in labels:
        menu = visit.view()["form"]["builder"]
        offered = [menu["submit"], *(o for group in menu["groups"] for o in group["options"])]
        key = next(each["key"] for each in offered if each["label"] == label)
        visit.tap({"do": "choose", "key": key, "lang": "en"})
    return visit.view()


def type_in(visit, text):
    key = visit.view()["form"]["builder"]["groups"][1]["field"]["key"]
    return after(visit, {"do": "type", "key": key, "lang": "en", "text": text})


def test_a_text_with_two_meanings_shows_both_and_is_not_played(club):
    shown = entry(club, "esattore")
    assert len(set(shown["meanings"])) == 2 and shown["meaning"] is None
    assert "SCARTA" in shown["marked"][1]
    assert not club.club.cards["esattore"].understood
    assert "esattore" not in club.club.box.decks[0]


def test_a_judge_picks_a_meaning_and_everyone_can_tell_that_the_club_decided(club):
    assert pick_the_opponent(as_judge(club, "?page=cards&card=esattore"))["form"]["done"]
    restarted = read_club(club.folder)
    card = restarted.cards["esattore"]
    assert (card.understood, card.abilities, card.printed) == (True, THEIRS_TO_DISCARD, TAXMAN)
    assert "esattore" in restarted.box.decks[0]
    assert "The club has decided" in card_origin(restarted, card, "en")
    shown = entry(club, "esattore")
    assert "The club has decided" in shown["meaning"]["label"]
    assert not (shown["fault"] or shown["meanings"])
    assert names(visit_to(club, "?page=cards&only=decided").view()) == ["Esattore"]
    assert names(visit_to(club, "?page=cards&only=unfollowed").view()) == ["Tombola"]


def test_a_pick_outlasts_an_upload_until_the_printed_text_changes(club):
    pick_the_opponent(as_judge(club, "?page=cards&card=esattore"))
    preview = upload(visit_to(club, "?page=import"), OURS.encode(), "a.csv")["preview"]
    assert not any("To be changed" in fact for fact in preview["facts"])
    assert "still holds (1): Esattore" in preview["facts"][1]
    adopt(club, OURS.replace("Esattore;normale;2", "Esattore;normale;3").encode(), "a.csv")
    assert club.club.cards["esattore"].abilities == THEIRS_TO_DISCARD
    adopt(club, OURS.replace("UNA CARTA PROFEZIA", "DUE CARTE").encode(), "a.csv")
    assert club.club.cards["esattore"].abilities == ()


def test_the_bench_plays_the_meaning_that_was_picked_and_says_that_it_was(club):
    pick_the_opponent(as_judge(club, "?page=cards&card=esattore"))
    case = b"""format: 1
title: T
rules: [4]
position: {red: {hand: [gigi, saetta]}, blue: {hand: [niet], field: {esattore: 30}}}
steps: [{summon: gigi}]"""
    bench = visit_to(club, "?page=bench")
    view = after(bench, {"do": "upload", "name": "a.yaml", "content": b64encode(case).decode()})
    state = bench.screen.desk.played.state
    assert ([card.id for card in state.red.grave], state.blue.grave) == (["saetta"], ())
    assert "Esattore: meaning decided" in view["steps"][-1]["links"][0]["label"]


def test_a_pick_can_be_undone(club):
    judge = as_judge(club, "?page=cards&card=esattore")
    pick_the_opponent(judge)
    assert after(judge, {"do": "withdraw"})["form"]["withdrawn"]
    assert len(entry(club, "esattore")["meanings"]) == 2
    assert "esattore" not in club.club.box.decks[0]


@pytest.mark.parametrize("change", [{"index": 2}, {"index": -1}, {"edition": "another text"}])
def test_a_meaning_that_was_not_on_offer_is_not_stored(club, change):
    judge = as_judge(club, "?page=cards&card=esattore")
    tap = judge.view()["form"]["offers"][0]["tap"]
    assert after(judge, {**tap, **change})["form"]["refusal"]
    assert club.club.confirmations == {}


def test_a_member_neither_picks_nor_builds_a_meaning(club):
    assert pick_the_opponent(visit_to(club, "?page=cards&card=esattore"))["form"]["refusal"]
    member = visit_to(club, "?page=cards&card=tombola")
    assert choose(member, "+ Effect", "draw", "Save this meaning")["form"]["refusal"]
    assert club.club.confirmations == {}


def test_a_meaning_is_built_from_menus_and_the_printed_text_stays(club):
    printed, judge = club.club.cards["tombola"].printed, as_judge(club, "?page=cards&card=tombola")
    assert judge.view()["form"]["builder"]["submit"]["key"] is None
    assert choose(judge, "+ Effect", "draw", "Save this meaning")["form"]["done"]
    card = club.club.cards["tombola"]
    assert (card.abilities, card.printed) == (read_wording("draw 1 prophecy"), printed)
    assert card.understood and entry(club, "tombola")["face"]["text"] == printed
    (link,) = bench_playing(club, "tombola")["steps"][-1]["links"]
    assert link["label"] == "Tombola: meaning decided by the club"
    later = after(as_judge(club, link["href"]), {"do": "way", "way": "build", "lang": "en"})
    assert later["form"]["builder"]["groups"][1]["field"]["value"] == "draw 1 prophecy"


def test_a_meaning_that_is_partly_by_hand_is_shown_whole_and_not_dealt(club):
    judge = as_judge(club, "?page=cards&card=tombola")
    type_in(judge, "only if you have at least 2 mercenaries: by hand")
    choose(judge, "Save this meaning")
    assert "at least 2" in entry(club, "tombola")["meaning"]["text"]
    assert "tombola" not in club.club.box.decks[0]


def test_a_card_confirmed_by_hand_stays_so_until_a_judge_accepts_the_new_understanding(club):
    club.open.store.confirm("furto", THEFT, "any time: by hand")  # as release 1.0.0 did
    card = club.club.cards["furto"]
    assert (card.understood, card.abilities) == (False, read_wording("any time: by hand"))
    assert "furto" not in club.club.box.decks[0]
    assert names(visit_to(club, "?page=cards&only=new").view()) == ["Furto"]
    assert entry(club, "furto")["news"] and not entry(club, "furto")["fault"]

    member = visit_to(club, "?page=cards&card=furto")
    (offer,) = member.view()["form"]["offers"]
    assert after(member, offer["tap"])["form"]["refusal"]
    assert not club.club.cards["furto"].understood
    assert not after(as_judge(club, "?page=cards&card=furto"), offer["tap"])["form"]["withdraw"]
    assert club.club.cards["furto"].abilities == read_wording(THEFT, Kind.PROPHECY)
    assert "furto" in club.club.box.decks[0]


def correct(club, card, wording):
    judge = as_judge(club, f"?page=cards&card={card}")
    form = after(judge, {"do": "way", "way": "build", "lang": "en"})["form"]
    assert read_wording(form["builder"]["groups"][1]["field"]["value"], Kind.PROPHECY) == (
        club.club.cards[card].abilities
    )
    type_in(judge, wording)
    choose(judge, "Save this meaning")
    return judge


@pytest.mark.parametrize("card", ["furto", "saetta"])  # release 1.0.0 understood the second
def test_a_judge_corrects_a_card_that_was_understood_and_can_take_that_back(club, card):
    as_read = club.club.cards[card]
    judge = correct(club, card, "draw 2 prophecies")
    assert read_club(club.folder).cards[card].abilities == read_wording("draw 2 prophecies")
    shown = entry(club, card)
    assert "The club has decided" in shown["meaning"]["label"]
    assert "From its text alone" in shown["news"]["label"]
    assert names(visit_to(club, "?page=cards&only=new").view()) == []
    assert "as the program understands" in after(judge, {"do": "withdraw"})["form"]["withdrawn"]
    assert club.club.cards[card] == as_read


def test_a_judge_is_told_when_the_reading_that_was_overruled_has_changed(club):
    club.open.store.confirm("furto", THEFT, "draw 2 prophecies", overrules="draw 1 card")
    assert club.club.cards["furto"].abilities == read_wording("draw 2 prophecies")
    assert names(visit_to(club, "?page=cards&only=new").view()) == ["Furto"]


def test_the_terminal_says_that_a_corrected_cards_ruling_is_the_clubs(club, tmp_path):
    correct(club, "saetta", "destroy 2 mercenaries")
    path = tmp_path / "case.yaml"
    path.write_text("""format: 1
title: T
rules: [4]
position: {red: {hand: [saetta]}, blue: {field: {gigi: 30, esattore: 31}}}
steps: [{play: saetta, target: gigi}]""")
    (step,) = json.loads(terminal(club, "run", str(path), "--json"))["steps"]
    assert "club" in [ruling["basis"] for ruling in step["rulings"]]


def test_the_starter_cards_cannot_be_corrected(tmp_path):
    view = visit_to(TestClub(tmp_path), "?page=cards").view()
    assert view["entries"] and not any(each.get("link") for each in view["entries"])


def test_a_confirmation_that_had_lapsed_in_1_0_does_not_come_back(club):
    club.open.store.confirm("saetta", "distruggi 1 mercenario", "by hand")
    assert club.club.cards["saetta"].understood


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("Pesca una carta e gorgheggia.", ["Pesca una carta e ", "gorgheggia", "."]),
        ("**Pesca** una canzone", ["**Pesca** una ", "canzone", ""]),
    ],
)
def test_the_words_that_stopped_a_text_are_marked_in_it(tmp_path, text, marked):
    shown = entry(TestClub(tmp_path, cards=f"{CARDS}Coro;profezia;;;;{text}"), "coro")
    assert shown["marked"] == marked
    assert "Did you mean" not in shown["fault"]["text"]


def test_a_near_miss_gets_a_hint(tmp_path):
    club = TestClub(tmp_path, cards=f"{CARDS}Coro;profezia;;;;Distrugi un mercenario")
    assert "“distruggi”" in entry(club, "coro")["fault"]["text"]
