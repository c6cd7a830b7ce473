"""The quick verdict. Expected answers were worked out from the club's text."""

import json
from urllib.parse import parse_qs

import pytest

from lifitutor._app import Visit
from lifitutor._app.common.text import href
from lifitutor._club.opening import no_club
from lifitutor._files.documents import Document
from lifitutor._judge.links import unpack
from lifitutor._judge.quick import PARTS, Dispute, disputes
from lifitutor._judge.quick_ruling import rule_on
from lifitutor._scenario.loading import scenario_of
from lifitutor._scenario.runner import run_scenario
from lifitutor._words import LANGUAGES


def ruling_on(words):
    return rule_on(no_club(), Dispute(*words.split()))


def view_of(words, lang="en"):
    chosen = dict(zip(PARTS, words.split(), strict=False))
    return Visit(lang, href(page="quick", **chosen)).view()


@pytest.mark.parametrize("dispute", disputes(), ids=lambda d: "-".join(d.choices.values()))
def test_every_offered_dispute_is_played_and_told_in_both_languages(dispute):
    italian, english = (view_of(" ".join(dispute.choices.values()), lang) for lang in LANGUAGES)
    assert italian["problem"] is None
    assert italian["answer"]["stamp"]["id"] == english["answer"]["stamp"]["id"]
    assert italian["answer"]["result"] != english["answer"]["result"]
    assert english["certainty"]["headlines"]
    if english["answer"]["stamp"]["label"] == "No":
        assert english["rulings"], "a no needs a reason"
    assert json.dumps(italian) != json.dumps(english)


def test_no_dispute_runs_into_an_empty_deck_or_an_unasked_trap_or_square():
    for dispute in disputes():
        ruling = rule_on(no_club(), dispute)
        start = ruling.steps[0].before
        assert "no_reshuffle" not in {r.about for step in ruling.steps for r in step.rulings}
        about = f"{dispute.what} {dispute.to}"
        assert not start.traps or "trap" in about
        assert not start.setup.board.special or "square" in about or dispute.to == "on_special"


@pytest.mark.parametrize(
    ("words", "succeeds", "verdict", "rules"),
    [
        ("prophecy destroy_one normal own", True, "allowed", set()),
        ("prophecy destroy_one normal other", False, "burned", {4, 10}),
        ("prophecy destroy_one normal any_time", True, "allowed", {4}),
        ("prophecy destroy_one special own", False, "burned", {2}),
        ("prophecy destroy_one protected own", False, "allowed", {14, 34}),
        ("prophecy destroy_all special own", True, "allowed", {2}),
        ("prophecy destroy_all protected_special own", False, "allowed", {34}),
        ("power destroy_all special own", False, "allowed", {2}),
        ("trap destroy_one normal other", True, "allowed", {13}),
        ("trap destroy_one special other", False, "allowed", {2}),
        ("square destroy_one special own", False, "allowed", {2}),
        ("prophecy sacrifice special own", True, "allowed", {33}),
        ("prophecy sacrifice enemy own", False, "refused", {33}),
        ("power sacrifice protected own", False, "burned", {34}),
        ("power sacrifice nobody own", False, "refused", {17}),
        ("prophecy force protected own", False, "allowed", {34}),
        ("prophecy annul square own", True, "allowed", {11}),
        ("power annul square any_time", True, "allowed", {11}),
        ("prophecy annul skip_turn own", True, "allowed", {25}),
        ("power annul protection own", True, "allowed", {21}),
        ("prophecy protect from_destruction any_time", True, "allowed", {14}),
        ("prophecy protect from_sacrifice any_time", True, "allowed", {34}),
        ("trap lay on_free own", True, "allowed", {13}),
        ("trap lay on_tower own", False, "refused", {13}),
        ("trap lay on_special own", False, "refused", {13}),
        ("trap lay on_occupied own", False, "refused", {13, 22}),
        ("square fire again own", False, "allowed", {3}),
        ("lifo push normal own", True, "allowed", {41}),
        ("lifo advance special_to_tower own", False, "refused", {1}),
        ("lifo block kept_lifo own", True, "allowed", {32}),
        ("lifo block kept_lifo other", False, "refused", {32}),
        ("lifo fight on_tower own", False, "refused", {7}),
    ],
)
def test_the_answer_is_the_one_in_the_clubs_text(words, succeeds, verdict, rules):
    ruling = ruling_on(words)
    assert (ruling.succeeds, ruling.disputed.verdict) == (succeeds, verdict)
    assert rules <= ruling.disputed.rules


def test_an_allowed_card_whose_target_survives_is_headed_no():
    answer = view_of("prophecy destroy_one protected own")["answer"]
    assert (answer["stamp"]["label"], answer["result"]) == ("No", "The mercenary is not destroyed.")
    assert "may be played" in answer["remarks"][0]
    assert "square 11" in answer["fate"]


def test_a_burned_card_is_named():
    assert "“Prophecy” is burned" in view_of("prophecy destroy_one special own")["announcement"]


def test_a_lifo_in_a_tower_battle_is_decided_by_the_text_and_the_battle_is_one_tap_away():
    certainty = view_of("lifo fight on_tower own")["certainty"]
    assert [each["label"] for each in certainty["headlines"]] == ["The text decides this “no”"]
    assert "Who wins a battle" in [each["label"] for each in certainty["folded"]["assumptions"]]


def gist(certainty):
    names = [each["badge"]["label"] for each in certainty["readings"] + certainty["earlier"]]
    folded = "folded" in certainty and gist(certainty["folded"])
    return certainty["headlines"], certainty["open"], names, certainty["assumptions"], folded


@pytest.mark.parametrize("what", dict.fromkeys(dispute.what for dispute in disputes()))
def test_a_quick_verdict_is_as_certain_as_the_same_case_on_the_bench(what):
    for dispute in (each for each in disputes() if each.what == what):
        quick = view_of(" ".join(dispute.choices.values()))
        bench = Visit("en", quick["bench"]["href"]).view()["steps"][-1]
        assert gist(quick["certainty"]) == gist(bench["certainty"]), dispute


@pytest.mark.parametrize(
    ("words", "stamps", "stakes"),
    [
        ("prophecy annul annul own", ["Yes", "No"], "the opposite"),
        ("prophecy destroy_one special own", ["No", "No"], "not the answer"),
    ],
)
def test_each_reading_is_stamped_with_its_own_answer(words, stamps, stakes):
    certainty = view_of(words)["certainty"]
    assert [
        c["moves"][0]["verdict"]["label"] for c in certainty["readings"][0]["columns"]
    ] == stamps
    assert stakes in certainty["stakes"]


def test_the_supposed_wording_is_shown():
    supposed = view_of("prophecy block normal any_time", "it")["supposed"]
    assert [card["wording"] for card in supposed] == ["in qualsiasi momento: blocca 1 mercenario"]


def test_the_link_to_the_bench_carries_the_scenario_that_was_played():
    words = "square fire again own"
    token = parse_qs(view_of(words)["bench"]["href"][1:])["s"][0]
    played = run_scenario(scenario_of(Document("link", unpack(token)["scenario"])))
    assert played[-1].after == ruling_on(words).disputed.after


def test_following_the_options_reaches_every_dispute_within_four_taps():
    def ends(address, taps):
        view = Visit("en", address).view()
        assert view["problem"] is None
        if "answer" in view:
            return [taps]
        return [end for to in view["question"]["options"] for end in ends(to["href"], taps + 1)]

    taps = ends("?page=quick", 0)
    assert (len(taps), max(taps)) == (len(disputes()), 4)


def test_changing_one_part_keeps_the_others_that_still_fit():
    visit = Visit("en", view_of("prophecy destroy_one special own")["sentence"][0]["href"])
    power, lifo = (visit.view()["question"]["options"][index]["href"] for index in (1, 4))
    assert power == "?page=quick&what=power&does=destroy_one&to=special&turn=own"
    assert lifo == "?page=quick&what=lifo&to=special&turn=own"


@pytest.mark.parametrize("words", ["lifo annul", "lifo <b>"])
def test_a_link_to_a_dispute_that_is_not_offered_says_so_and_asks_again(words):
    view = view_of(words)
    assert "not offered" in view["problem"]
    assert view["question"]["part"] == "does"
