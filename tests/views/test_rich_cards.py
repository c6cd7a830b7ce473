"""What the table and the practice game say of cards that choose, hide and go on holding."""

import json

import pytest

from lifitutor._app import Visit
from lifitutor._app.common.views import wire
from lifitutor._app.table import table_view
from lifitutor._club.opening import no_club
from lifitutor._files.cards import card_spec
from lifitutor._files.game_set import starter_set, themed_set
from lifitutor._play.match import Beat, Match
from lifitutor._wording import read_wording
from tests.judge.judging import Judge
from tests.play.games import random_learner
from tests.tabletop import mercenary, play, scenario
from tests.views.test_practice import choose, labels, seated, table_of


def table_after(text, lang="en", **cards):
    return wire(table_view(no_club(), play(text, **cards)[-1].after, lang))


def marks(table, key):
    return [mark["label"] for mark in table["cards"][key]["marks"]]


def playing(position, lang="en", **cards):
    start = scenario(f"position: {position}\nsteps: []", **cards).start
    opening = random_learner(1)[1].beats[0]
    return seated(Match(1, (Beat(False, opening.events, start),)), lang)


def go(visit, *names):
    """The coach's notes are read on the way."""
    for name in (*names, None):
        while visit.view()["note"]:
            choose(visit, labels(visit)[0])
        if name:
            choose(visit, name)
    return visit.view()


def test_a_mercenary_shows_its_numbers_as_they_stand_and_what_it_carries():
    table = table_after(
        """
        position: {red: {hand: [gift]}, blue: {field: {brute: 20}}}
        steps: [{play: gift, expect: {verdict: allowed}}]
        """,
        gift="Assegna questa carta a un mercenario avversario: ha -3 attacco e non può muoversi.",
    )
    assert [stat["value"] for stat in table["cards"]["blue.brute"]["stats"]] == [1, 4, 2]
    assert marks(table, "blue.brute") == [
        "attack 1 instead of 4",
        "carries Gift",
        "cannot move (Gift)",
    ]
    assert marks(table, "red.gift") == ["attached to Brute"]


def test_a_taken_card_is_told_from_the_takers_own_copy():
    table = table_after(
        """
        position: {red: {hand: [gift], field: {scout: 3}}, blue: {field: {scout: 20}}}
        steps: [{play: gift, expect: {verdict: allowed}}]
        """,
        gift="Prendi il controllo di 1 mercenario avversario.",
    )
    own, taken = (table["cards"][table["squares"][n - 1]["tokens"][0]] for n in (3, 20))
    assert (own["side"], own["owner"]) == ("red", "Red’s card")
    assert (taken["side"], taken["owner"]) == ("red", "Blue’s card, controlled by Red")


def test_what_binds_a_player_and_the_turns_lost_and_gained_are_shown():
    table = table_after(
        """
        position: {red: {hand: [gift, more], field: {seer: 3}}}
        steps: [{play: gift}, {play: more, expect: {verdict: allowed}}]
        """,
        "it",
        gift="L'avversario salta il prossimo turno.",
        more="Gioca un altro turno dopo questo.",
        seer=mercenary("L'avversario non può pescare."),
    )
    assert table["blue"]["skips"] == "Turni da saltare: 1"
    assert table["blue"]["effects"]["lines"] == ["Non può pescare (Seer)."]
    assert table["red"]["effects"]["lines"] == ["Giocherà un turno in più."]


def test_cards_looked_at_can_be_read_until_the_next_move_and_no_others():
    table = "{red: {hand: [gift], field: {page: 2}}, blue: {hand: [quake, titan]}}"
    visit = playing(table, gift="Guarda le profezie nella mano dell'avversario.")
    view = go(visit, "Play Gift")
    assert view["shown"] == ["blue.quake"]
    assert view["table"]["cards"]["blue.quake"]["text"]
    assert "titan" not in json.dumps(view).lower()
    assert "blue.quake" not in go(visit, "Roll the dice")["table"]["cards"]


def test_a_search_offers_the_cards_that_fit_and_not_their_order():
    text = "Cerca 1 mercenario nel tuo mazzo e aggiungilo alla tua mano."
    views = [
        go(playing(f"{{red: {{hand: [gift], deck: [{deck}]}}}}", gift=text), "Play Gift")
        for deck in ("scout, titan, quake", "quake, titan, scout")
    ]
    assert views[0] == views[1]
    offers = [(offer["label"], offer["detail"]) for offer in views[0]["offers"][1:]]
    assert offers == [("Scout", "2/2"), ("Titan", "Special · 6/6")]
    assert [pile["text"] for pile in views[0]["table"]["red"]["piles"][:1]] == ["2 cards"]


def test_an_order_is_given_by_tapping_the_cards_in_turn():
    text = "Guarda le prime 3 carte del tuo mazzo mercenari e riordinale."
    visit = playing("{red: {hand: [gift], deck: [scout, guard, page]}}", gift=text)
    go(visit, "Play Gift", "Page", "Scout")
    assert labels(visit) == ["Choose the order", "2. Scout", "Guard", "1. Page"]
    go(visit, "Guard", "Keep this order")
    deck = visit.screen.session.match.beats[-1].state.red.deck
    assert [card.id for card in deck] == ["page", "scout", "guard"]


def test_a_choice_of_effects_offers_each_in_its_own_words():
    text = "Scegli uno: ottieni 1 lifo attacco; ottieni 2 lifi difesa."
    visit = playing("{red: {hand: [gift]}}", "it", gift=text)
    assert go(visit, "Gioca il Gift")["prompt"] == "Gift. Quale effetto scegli?"
    go(visit, "Ottieni 2 lifi difesa")
    assert table_of(visit).red.lifi == ("defence", "defence")


def test_up_to_so_many_may_be_none():
    text = "Blocca fino a 2 mercenari avversari, poi ottieni 1 lifo attacco."
    visit = playing("{red: {hand: [gift]}, blue: {field: {scout: 20}}}", gift=text)
    go(visit, "Play Gift", "No card")
    assert (table_of(visit).marks, table_of(visit).red.lifi) == ((), ("attack",))


def test_a_square_is_chosen_by_a_tap_on_one_that_is_lit():
    text = "Sposta 1 tuo mercenario su una tua torre."
    visit = playing("{red: {hand: [gift], field: {scout: 2}}}", gift=text)
    squares = go(visit, "Play Gift")["table"]["squares"]
    assert [square["number"] for square in squares if square.get("lit")] == [6, 12]
    visit.tap({"do": "pick", "square": 12})
    assert [placed.square for placed in table_of(visit).field] == [12]


def test_a_cards_coin_and_die_are_thrown_for_the_learner_and_shown():
    coin = "Lancia una moneta. Se esce testa ottieni 1 lifo attacco."
    visit = playing("{red: {hand: [gift]}}", gift=coin)
    choose(visit, "Play Gift")
    (plaque,) = go(visit)["table"]["announced"]
    assert plaque["name"] == ("Heads" if table_of(visit).red.lifi else "Tails")
    die = "Tira un dado. Ottieni tanti lifi attacco quanto il risultato."
    visit = playing("{red: {hand: [gift]}}", gift=die)
    assert go(visit, "Play Gift")["table"]["dice"]["values"] == [len(table_of(visit).red.lifi)]


def test_a_card_that_could_step_in_is_quoted_whole():
    armour = mercenary(card_spec(themed_set().designs["empty_armour"]).text)
    visit = playing("{red: {hand: [bolt], field: {armour: 2, brute: 3}}}", armour=armour)
    view = go(visit, "Play Bolt", "Brute", "Choose Brute")
    assert view["table"]["cards"]["red.armour"]["text"] in view["prompt"]
    go(visit, "Yes")
    assert [placed.card.id for placed in table_of(visit).field] == ["brute"]


def test_the_opponents_offer_is_quoted_with_what_comes_of_refusing():
    table = "{turn: blue, red: {hand: [bolt, pit], field: {brute: 3}}, blue: {hand: [gift]}}"
    visit = playing(table, gift=card_spec(themed_set().designs["mutiny"]).text)
    prompt = go(visit, "Next")["prompt"]
    assert prompt.startswith("Gift (Blue): “")
    assert "discards 2" in prompt and "sacrifices" in prompt
    go(visit, "No")
    assert table_of(visit).field == ()


def test_a_power_is_offered_from_the_grave():
    hound = mercenary(card_spec(themed_set().designs["grave_hound"]).text)
    visit = playing("{red: {hand: [bolt, quake], grave: [hound]}}", hound=hound)
    assert "Use the power of Hound" in labels(visit)


@pytest.mark.parametrize(("theme", "deck"), [("corsairs", 0), ("spectres", 1)])
def test_a_themed_game_is_dealt_from_that_deck_and_comes_back(theme, deck):
    visit = Visit("it", "?page=practice&game=3", owns_page=True)
    visit.tap({"do": "recall", "kept": None})
    assert theme in [each["id"] for each in visit.view()["themes"]["decks"]]
    visit.tap({"do": "start", "theme": theme})
    assert {card.id for card in table_of(visit).red.hand} <= set(themed_set().decks[deck])
    again = Visit("it", "?page=practice", owns_page=True)
    again.tap({"do": "recall", "kept": visit.view()["kept"]})
    assert again.screen.session.match == visit.screen.session.match


def test_the_themed_cards_are_a_set_apart():
    box = themed_set()
    assert [len(deck) for deck in box.decks] == [24, 24]
    assert set(box.designs).isdisjoint(starter_set().designs)


def test_a_themed_card_is_ruled_on_at_the_bench_and_travels_in_the_link():
    judge = Judge().square(20).tap("Ogre", "Red’s hand", "Corsairs and", "Broadside", "Try…")
    judge.tap("Red plays Broadside")
    assert "rolls" in judge.view["dock"]["groups"][0]["title"]
    judge.tap("Roll", "5", "Try it")
    assert [card.id for card in judge.state.blue.grave] == ["ogre"]
    assert Judge(judge.view["address"]).state == judge.state


def test_control_and_attachments_are_set_up_by_taps_and_go_with_their_card():
    judge = Judge().square(20).tap("Ogre", "Decks, graves", "Lasting", "Corsairs and", "Cutlass")
    judge.card("red.cutlass").tap("Attached to > Ogre").send(do="close")
    judge.card("blue.ogre").tap("Controlled by Red").send(do="close")
    assert marks(judge.view["table"], "blue.ogre")[1:] == ["belongs to Blue", "carries Cutlass"]
    judge.card("blue.ogre").tap("Move it to > Grave")
    assert (judge.view["faults"], judge.state.lasting[0].bearer) == ([], None)


def test_every_themed_card_comes_back_from_a_link_as_it_is():
    for design in themed_set().designs.values():
        spec = card_spec(design)
        assert read_wording(spec.text, design.kind) == design.abilities, spec.text
