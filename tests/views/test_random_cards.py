"""Cards drawn from the whole language, played through the screens."""

import json
import re
from itertools import islice
from random import Random

import pytest

from lifitutor._app.bench.screen import Bench
from lifitutor._app.common.taps import read_tap
from lifitutor._app.practice.screen import Practice
from lifitutor._app.practice.taps import PracticeTap, StartGame
from lifitutor._app.table.cards import card_key
from lifitutor._app.table.picker import Choose, Pick, cards_in
from lifitutor._app.table.prompts import asks_for_cards
from lifitutor._club.model import Club
from lifitutor._engine import attempt, possible_answers
from lifitutor._files.documents import Document
from lifitutor._files.game_set import starter_set
from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card
from lifitutor._judge.history import Lines
from lifitutor._judge.situation import Situation, replay
from lifitutor._play.dealing import deal_for
from lifitutor._play.match import LEARNER
from lifitutor._play.notation import read
from lifitutor._play.records import replayed
from lifitutor._play.sight import hidden_from
from tests.play.games import box_of_random_cards
from tests.wire import choosing, shown

MOST_TAPS = 1500


def club_of_random_cards(seed):
    box = box_of_random_cards(seed, turn_limit=6)
    return Club(box, starter_set(), cards=box.designs, supplied=frozenset({"cards"}))


def practise(seed, lang):
    club, chance = club_of_random_cards(seed), Random(seed)
    screen = Practice(seed + 1, stored="").tapped(club, StartGame())
    state = deal_for(club.box, seed + 1)
    unseen, beats = hidden_from(state, LEARNER), 0
    for _ in range(MOST_TAPS):
        match, view = screen.session.match, shown(screen, club, lang)
        for move in (move for beat in match.beats[beats:] for move in beat.moves):
            outcome = attempt(state, read(move, state))
            for state in (*(event.state for event in outcome.events), outcome.state):
                unseen &= {card.home for card in hidden_from(state, LEARNER)}
            unseen -= {event.args.get("source") for event in outcome.events if is_by_a_card(event)}
        beats, names = len(match.beats), set(re.findall(r"\w+", json.dumps(view)))
        assert [card for card in unseen if {card.id, card.name[lang]} & names] == []
        if view["ending"]:
            assert replayed(view["kept"], club.box).match == match
            return
        busy = screen.session.picked or view["note"] or view["caution"]
        if asks_for_cards(match.view) and not busy:
            for card in cards_in(chance.choice([*islice(possible_answers(match.view), 50)])):
                screen = screen.tapped(club, Pick(card_key(card)))
            view = shown(screen, club, lang)
            view["offers"] = view["offers"][:1]
        offers = [offer for offer in view["offers"] if offer["key"]]
        tap = choosing(offers[0] if chance.random() < 0.3 else chance.choice(offers), lang)
        if chance.random() < 0.05:
            tap = {"do": "pick", "card": chance.choice(sorted(view["table"]["cards"]))}
        screen = screen.tapped(club, read_tap(tap, PracticeTap))
    raise AssertionError("the game does not end")


def is_by_a_card(event):
    return isinstance(event.args.get("source"), Card)


def dealt_on_the_bench(club, chance):
    position = {}
    for side, deck in zip(("red", "blue"), club.box.decks, strict=True):
        ids = chance.sample(deck, len(deck))
        troops = [id for id in ids if club.box.designs[id].suit is Suit.MERCENARY]
        others = [id for id in ids if id not in troops]
        position[side] = {
            "field": {id: chance.choice([2, 3, 8, 10, 20, 22, 30]) for id in troops[:3]},
            "hand": troops[3:5] + others[:6],
            "grave": troops[5:7] + others[6:8],
            "deck": troops[7:] + others[8:],
            "lifi": {"attack": 1, "forward": 1},
        }
    data = {"position": position, "steps": []}
    bench = Bench.showing(club, Lines(Situation.read(club, Document("test", data))))
    return tapped_on(bench, club, shown(bench, club, "it")["tools"]["submit"])


def tapped_on(bench, club, option):
    return bench.tapped(club, Choose(option["key"], "it", option["label"]))


def judge(seed, taps=40):
    """Returns the sorts of question that were answered."""
    club, chance, answered = club_of_random_cards(seed), Random(seed), set()
    bench = dealt_on_the_bench(club, chance)
    for _ in range(taps):
        view, before = shown(bench, club, "it"), bench.desk.played
        menu = view["panel"] or view["dock"]
        groups = [[o for o in group["options"] if o["key"]] for group in menu["groups"]]
        groups = [group for group in groups if group]
        question, submit = before.state.question, menu["submit"]
        if submit and submit["key"] and chance.random() < 0.5:
            option = submit
        elif view["panel"] and not menu["id"].startswith(("offers", "compose")):
            option = view["tools"]["submit"]
        elif menu["id"].startswith("compose"):
            option = chance.choice(groups[-1] if groups else [view["tools"]["submit"]])
        elif question or menu["id"].startswith("offers"):
            option = chance.choice(groups[0 if question else -1])
        else:
            option = view["tools"]["submit"]
        bench = tapped_on(bench, club, option)
        played = bench.desk.played
        if question and not menu["id"].startswith("compose") and not bench.desk.panel:
            assert not played.dropped, (question, option)
            assert played.state != before.state, (question, option)
            answered.add(type(question))
        if played.dropped:
            undo = shown(bench, club, "it")["tools"]["groups"][0]["options"][0]
            bench = tapped_on(bench, club, undo)
    link = bench.desk.history.now.token
    assert replay(club, Lines.from_token(club, link).situation).state == bench.desk.played.state
    return answered


@pytest.mark.parametrize(("seed", "lang"), [(0, "en"), (1, "it"), (3, "it")])
def test_a_practice_game_ends_names_no_unseen_card_and_is_saved_whole(seed, lang):
    practise(seed, lang)


def test_every_answer_that_the_bench_offers_is_taken_and_survives_a_link():
    assert set().union(*(judge(seed, taps=25) for seed in range(4)))
