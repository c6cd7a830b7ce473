import json
import re
from random import Random

import pytest

from lifitutor._app import Visit
from lifitutor._app.practice.screen import Practice
from lifitutor._app.practice.session import Session
from lifitutor._game.values import replace
from lifitutor._learn.coach import rules_met
from lifitutor._play.match import LEARNER, Beat, Match
from lifitutor._play.records import record_of
from lifitutor._play.sight import hidden_from
from lifitutor._rulebook import rulebook
from tests.play.games import random_learner, with_other_secrets
from tests.tabletop import scenario
from tests.wire import choosing


def seated(match, lang="en"):
    return Visit(lang, Practice(session=Session(match), at_table=True, stored=""))


def at(position):
    start = scenario(f"position: {position}\nsteps: []").start
    opening = random_learner(1)[1].beats[0]
    return seated(Match(1, (Beat(False, opening.events, start),)))


def labels(visit):
    return [offer["label"] for offer in visit.view()["offers"]]


def choose(visit, *names):
    for name in names:
        visit.tap(choosing(visit.view()["offers"][labels(visit).index(name)], visit.lang))


def pick(visit, card):
    visit.tap({"do": "pick", "card": card})


def table_of(visit):
    return visit.screen.session.match.view


def any_tap(view, chance):
    table = view["table"]
    if (luck := chance.random()) < 0.12:
        return {"do": "pick", "card": chance.choice(sorted(table["cards"]))}
    if luck < 0.2 and "square" in table["reports"]:
        return {"do": "pick", "square": chance.randint(1, 32)}
    if luck < 0.21:
        return {"do": chance.choice(["undo", "redo", "close"])}
    return choosing(
        chance.choice(view["offers"]) if luck < 0.6 else view["offers"][0], view["lang"]
    )


def test_the_start_says_what_is_made_up():
    intro = Visit("en", "?page=practice").view()["intro"]
    for thing in ("board", "dice", "cards", "battle", "way to win", "made up", "until the club"):
        assert thing in intro["made_up"]
    assert {badge["sort"] for badge in intro["assumptions"]} == {"assumed"}


@pytest.mark.parametrize(("seed", "lang"), [(1, "it"), (2, "en")])
def test_any_taps_lead_to_an_end_and_no_view_on_the_way_names_an_unseen_card(seed, lang):
    visit, chance = Visit(lang, f"?page=practice&game={seed}"), Random(seed)
    visit.tap({"do": "start"})
    unseen = hidden_from(visit.screen.session.match.beats[0].state, LEARNER)
    while not (view := visit.view())["ending"]:
        for beat in visit.screen.session.match.beats[-1:]:
            unseen &= hidden_from(beat.state, LEARNER)
        del view["glossary"]
        text = json.dumps(view, ensure_ascii=False)
        named = set(re.findall(r"(?:red|blue)\.\w+", text)) | set(re.findall(r"\w+", text))
        assert [card for card in unseen if {repr(card), card.name[lang]} & named] == []
        visit.tap(any_tap(view, chance))
    assert view["ending"]["why"]["basis"]["sort"] == "assumed"
    met = [link["number"] for link in view["ending"]["rules"]]
    assert set(met) >= set(rules_met(visit.screen.session.match))
    assert [link["href"] for link in view["ending"]["rules"]] == [f"?rule={n}" for n in met]


# boardgameio/boardgame.io#399: the history gives hidden cards away.
def test_the_page_is_the_same_whatever_the_hidden_cards_are():
    chance = Random(0)
    for match in random_learner(3)[::4]:
        last = match.beats[-1]
        other = replace(last, state=with_other_secrets(last.state, LEARNER, chance))
        assert (
            seated(replace(match, beats=(*match.beats[:-1], other))).view() == seated(match).view()
        )


def test_hidden_cards_are_drawn_as_backs_and_counts():
    table = seated(random_learner(1)[0]).view()["table"]
    assert [(hand["cards"], hand["backs"]) for hand in table["blue"]["hands"]] == [([], 4)] * 2
    assert [(pile["cards"], pile["backs"]) for pile in table["red"]["piles"][:2]] == [([], 8)] * 2


def test_asking_for_a_hidden_card_by_name_gets_nothing():
    visit = at("{blue: {hand: [bolt]}}")
    before = visit.view()
    pick(visit, "blue.bolt")
    assert visit.view() == before


# gryffon/ringteki#734: the second half of a double tap answers what comes next.
def test_a_double_tap_does_not_answer_the_next_question():
    visit = at("{red: {hand: [bolt], field: {scout: 3}}}")
    tap = choosing(visit.view()["offers"][0])
    visit.receive([tap | {"seq": 1}, tap | {"seq": 2}])
    assert labels(visit)[0].startswith("Move Scout")


def test_a_refused_move_changes_nothing_and_is_explained_with_its_rule():
    visit = at("{red: {hand: [titan]}}")
    before = table_of(visit)
    pick(visit, "red.titan")
    visit.tap({"do": "pick", "square": 6})
    view = visit.view()
    assert (view["caution"]["verdict"]["id"], table_of(visit)) == ("refused", before)
    assert "cannot be placed on the tower" in view["announcement"]
    assert rulebook().rules[1].text.en in view["announcement"]


@pytest.mark.parametrize(("answer", "burned"), [("Keep the card", 0), ("Go ahead anyway", 1)])
def test_a_card_burns_only_after_one_warning(answer, burned):
    visit = at("{red: {hand: [veto, scout]}}")
    pick(visit, "red.veto")
    choose(visit, "Play Veto")
    assert (visit.view()["caution"]["verdict"]["id"], table_of(visit).red.grave) == ("burned", ())
    choose(visit, answer)
    assert (visit.view()["caution"], len(table_of(visit).red.grave)) == (None, burned)


def test_lifi_can_be_tried_in_a_tower_battle_and_rule_7_refuses_them():
    visit = at("{red: {field: {brute: 21}, lifi: {attack: 1}}, blue: {field: {scout: 21}}}")
    choose(visit, "Attack Scout with Brute", "Got it", "Spend Attack")
    assert visit.view()["caution"]["events"][0]["basis"]["label"] == "Rule 7"


def test_the_coach_explains_each_rule_of_a_game_exactly_once():
    visit, explained = Visit("en", "?page=practice&game=4"), []
    visit.tap({"do": "start"})
    while not (view := visit.view())["ending"]:
        if note := view["note"]:
            explained.append(int(re.search(r"\d+", note["rule"]["heading"])[0]))
            assert note["basis"] and view["delay"]
        main = view["offers"][0]
        unpicked = [offer for offer in view["offers"] if offer.get("chosen") is False]
        wanted = re.search(r"Choose (\d+) ", view["prompt"] or "")
        short = wanted and len(visit.screen.session.picked) < int(wanted[1])
        visit.tap(choosing(unpicked[0] if short else main if main["key"] else view["offers"][1]))
        assert not visit.view()["caution"]
    assert explained == rules_met(visit.screen.session.match)


def test_the_bots_turn_runs_by_itself_unless_paused():
    visit = at("{turn: blue, blue: {hand: [scout]}}")
    visit.tap({"do": "pause", "on": True})
    visit.tap({"do": "tick"})
    assert (visit.view()["delay"], table_of(visit).field) == (None, ())
    visit.tap({"do": "pause", "on": False})
    visit.tap({"do": "tick"})
    assert len(table_of(visit).field) == 1


def test_one_tap_lets_a_move_go_and_another_stops_the_asking_for_the_turn():
    visit = at("{turn: blue, red: {hand: [veto]}, blue: {hand: [scout, guard]}}")
    visit.tap({"do": "tick"})
    assert (labels(visit)[:2], visit.view()["delay"]) == (["Let it go", "Play Veto"], None)
    choose(visit, "Don’t ask again this turn")
    while table_of(visit).turn is not LEARNER:
        assert visit.view()["delay"]
        visit.tap({"do": "tick"})


def test_a_stored_game_is_resumed_where_it_was():
    match, visit = random_learner(1)[30], Visit("en", "?page=practice")
    assert visit.view()["kept"] is None
    visit.tap({"do": "recall", "kept": record_of(match)})
    assert (visit.screen.session.match, visit.view()["kept"]) == (match, record_of(match))


def test_an_old_tab_goes_on_from_the_game_that_another_has_saved():
    older, newer = random_learner(1)[10], random_learner(1)[30]
    visit = seated(older)
    stale = choosing(visit.view()["offers"][0])
    visit.tap({"do": "recall", "kept": record_of(newer)})
    visit.tap(stale)
    view = visit.view()
    assert (visit.screen.session.match, view["kept"]) == (newer, record_of(newer))
    assert "another tab" in view["notice"] and view["delay"] is None


def test_a_link_to_another_game_does_not_throw_away_the_stored_one():
    kept, visit = record_of(random_learner(1)[30]), Visit("en", "?page=practice&game=2")
    visit.tap({"do": "recall", "kept": kept})
    assert (visit.view()["under_way"], visit.view()["kept"]) == (True, kept)


@pytest.mark.parametrize("kept", ["{", "[]", "\ud800", '{"format": 1}'])
def test_a_damaged_game_gets_a_message_and_a_fresh_start(kept):
    visit = Visit("en", "?page=practice")
    visit.tap({"do": "recall", "kept": kept})
    assert "damaged" in visit.view()["notice"]
    visit.tap({"do": "start"})
    assert "table" in visit.view()


def test_a_bad_game_number_gets_a_message():
    view = Visit("en", "?page=practice&game=x").view()
    assert view["screen"] == "practice" and "game" in view["problem"]
