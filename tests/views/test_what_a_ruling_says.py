"""With a club's own cards: where a ruling rests, and whether its words tell what happened."""

from base64 import b64encode

import pytest

from lifitutor import run_scenario, tell
from lifitutor._app import Visit
from lifitutor._app.bench.account import step_view
from lifitutor._app.common.text import text_of
from lifitutor._club.opening import no_club
from lifitutor._rulebook.labels import basis_label
from tests.clubs import TestClub
from tests.judge.judging import Judge, plain
from tests.tabletop import scenario
from tests.views.test_card_meanings import OURS, pick_the_opponent
from tests.views.test_cards import after, as_judge, upload, visit_to
from tests.views.test_rich_cards import go, playing

GUST = "Tira un dado: fai arretrare un mercenario avversario di tante caselle quanto il risultato."
TWO = "Scegli come bersaglio 2 mercenari avversari; falli ritornare nella mano."
COIN = "Lancia una moneta. Se esce testa avanza un tuo mercenario di 6."
PLUS = "Dai a un tuo mercenario +2 attacco fino alla fine del turno."
TWICE = "Raddoppia l'attacco di un tuo mercenario fino alla fine del turno."
HALF = "Dimezza l'attacco di un tuo mercenario fino alla fine del turno."
MINUS = "Dai a un tuo mercenario -9 attacco fino alla fine del turno."
TABLE = """position:
  red: {hand: [one, two], field: {scout: 8}}
  blue: {field: {brute: 8, page: 20, guard: 22}}"""


def prophecy(name, text):
    return {"name": name, "kind": "prophecy", "text": text}


def events_of(steps, one, two=PLUS):
    cards = {"one": prophecy("One", one), "two": prophecy("Two", two)}
    played = run_scenario(scenario(f"{TABLE}\nsteps: [{steps}]", **cards))
    return {event.key: event for step in played for event in step.events}


@pytest.mark.parametrize(
    ("steps", "text", "key"),
    [
        ("{play: one, then: [{roll: [4]}, {target: page}]}", GUST, "branch-rolled"),
        ("{play: one, then: [{toss: won}]}", COIN, "branch-tossed"),
        ("{play: one, target: page}", TWO, "card-target-count"),
        ("{play: one}, {play: two}, {attack: brute}", MINUS.replace("9", "3"), "fight-altered"),
        ("{play: one}, {attack: brute}", TWICE, "fight-altered"),
    ],
)
def test_what_a_card_says_is_not_called_an_assumption(steps, text, key):
    event = events_of(steps, text)[key]
    assert basis_label(event, "it") == "Lo dice la carta"
    assert basis_label(event, "en") == "The card’s own words"


@pytest.mark.parametrize(("more", "text"), [("{play: two}, ", TWICE), ("", HALF), ("", MINUS)])
def test_an_order_a_rounding_and_the_floor_are_assumed(more, text):
    event = events_of(f"{{play: one}}, {more}{{attack: brute}}", text)["fight-altered"]
    assert (event.basis, event.ground.about) == ("assumed", "altered_numbers")


def test_a_bonus_that_ends_is_named():
    event = events_of("{play: one}, {end_turn: true}", PLUS)["turn-bonus-ends"]
    assert tell(event, "it").endswith("perde il bonus dell’One.")
    assert tell(event, "en") == "Scout loses the bonus from One."


def test_a_card_that_sets_itself_off_is_named_once():
    card = {"name": "Becchino", "kind": "normal", "attack": 2, "defence": 2}
    card["text"] = "Quando entra in gioco pesca una profezia."
    case = scenario("position: {red: {hand: [one]}}\nsteps: [{summon: one}]", one=card)
    step = run_scenario(case)[0]
    event = next(event for event in step.events if event.key.startswith("when-fires"))
    assert tell(event, "it").count("Becchino") == tell(event, "en").count("Becchino") == 1
    assert tell(event, "it").endswith(", quindi si attiva.")


@pytest.fixture
def club(tmp_path):
    club = TestClub(tmp_path, cards=f"{OURS}Moneta;profezia;;;;{COIN}\n")
    pick_the_opponent(as_judge(club, "?page=cards&card=esattore"))
    return club


def taxed(club, lang):
    case = b"""format: 1
title: T
rules: [4]
position: {red: {hand: [gigi, moneta]}, blue: {field: {esattore: 30}}}
steps: [{summon: gigi}]"""
    bench = visit_to(club, "?page=bench")
    bench.lang = lang
    return after(bench, {"do": "upload", "name": "a.yaml", "content": b64encode(case).decode()})


@pytest.mark.parametrize(
    ("lang", "told", "basis", "before"),
    [
        ("it", "L’Esattore fa scartare 1 carta al Rosso.", "Deciso dal club", "Prima dello scarto"),
        ("en", "Esattore makes Red discard 1 card.", "Decided by the club", "Before the discard"),
    ],
)
def test_the_bench_leads_with_the_effect_and_says_who_decided_it(club, lang, told, basis, before):
    view = taxed(club, lang)
    effect, discard = view["steps"][-1]["lead"]
    assert plain(effect["text"]) == told and "Moneta" in plain(discard["text"])
    assert (effect["basis"]["sort"], effect["basis"]["label"]) == ("club", basis)
    (answer,) = view["dock"]["groups"][0]["options"]
    assert "Moneta" in answer["label"] and answer["detail"].startswith(before)


def test_the_ruling_as_text_says_who_decided_too(club):
    text = Judge(taxed(club, "en")["address"], folder=visit_to(club, "?page=bench").folder).shared
    assert "Esattore makes Red discard 1 card. [Decided by the club]" in str(text)


def test_a_ruling_that_comes_before_an_effect_leads_with_it():
    text = "Prendi il controllo di un mercenario avversario fino alla fine del turno."
    table = "position: {red: {hand: [one]}, blue: {field: {brute: 20}}}"
    step = run_scenario(scenario(f"{table}\nsteps: [{{play: one}}]", one=prophecy("One", text)))[0]
    lead = step_view(no_club(), step, (), "en").lead
    assert "Brute" in text_of(lead[0].text) and "end of this turn" in text_of(lead[-1].text)


def test_the_bench_asks_what_came_up_and_leads_with_its_outcome():
    judge = Judge().square(20).tap("Ogre", "Red’s hand", "Corsairs and", "Broadside", "Try…")
    judge.tap("Red plays Broadside", "Roll")
    assert judge.view["panel"]["title"] == "What number came up?"
    judge.tap("5", "Try it")
    assert "rolls a 5" in judge.ruling and "destroys Ogre" in judge.ruling
    assert {event["basis"]["sort"] for event in judge.view["steps"][-1]["lead"]} == {"written"}


def test_two_targets_cannot_be_confirmed_as_one_or_three():
    position = "{red: {hand: [one]}, blue: {field: {brute: 18, page: 20, guard: 22}}}"
    visit = playing(position, one=prophecy("One", TWO))
    go(visit, "Play One")
    live = [bool(go(visit, name)["offers"][0]["key"]) for name in ("Brute", "Page", "Guard")]
    assert live == [False, True, False]


def test_a_preview_does_not_count_a_text_that_a_judge_has_settled(club):
    preview = upload(visit_to(club, "?page=import"), OURS.encode(), "a.csv")["preview"]
    assert "; 1 cannot" in preview["summary"]


@pytest.mark.parametrize("lang", ["it", "en"])
def test_the_made_up_cards_lead_to_the_upload(club, lang):
    assert Visit(lang, "?page=cards").view()["upload"]["href"] == "?page=import"
    assert visit_to(club, "?page=cards").view()["upload"] is None
