"""Each way of saying which cards, how many, and when, on one table."""

import pytest

from lifitutor import InputError, Side, position_of, run_scenario, tell
from tests.tabletop import keys, mercenary, play, scenario

TABLE = """
position:
  red:
    hand: [tried, omen, page]
    deck: [star, veto, monk]
    grave: [hermit, shield]
    field: {scout: 1, brute: 6, miner: 20}
    lifi: {attack: 2, back: 1}
    blocked: [scout]
  blue:
    hand: [chains]
    field: {guard: 21, titan: 20, wall: 9, martyr: 32}
    lifi: {defence: 1}
    protected: [guard]
    spent: [titan]
"""
WALL = {"kind": "normal", "attack": 0, "defence": 7}


def after(text):
    (step,) = run_scenario(scenario(f"{TABLE}steps: [{{play: tried}}]", tried=text, wall=WALL))
    assert step.verdict == "allowed"
    return position_of(step.after)


@pytest.mark.parametrize(
    ("which", "named"),
    [
        ("tutti i mercenari con attacco 4 o più", "brute titan"),
        ("tutti i mercenari con difesa superiore a 6", "wall"),
        ("il mercenario con l'attacco più alto", "titan"),
        ("il mercenario con l'attacco più basso", "wall"),
        ("il mercenario con la difesa più alta", "wall"),
        ("il mercenario avversario più avanzato", "wall"),
        ("il tuo mercenario più arretrato", "scout"),
        ("tutti i mercenari sulla casella 20", "miner titan"),
        ("tutti i mercenari sulle torri", "brute guard"),
        ("tutti i mercenari su una tua torre", "brute"),
        ("tutti i mercenari sulle caselle speciali", "wall"),
        ("tutti i mercenari sulla loro prima casella", "scout martyr"),
        ("tutti i mercenari nella tua metà campo", "scout brute wall"),
        ("tutti i mercenari avversari entro 1 casella da un tuo mercenario", "guard titan"),
        ("tutti i tuoi mercenari da soli", "scout brute"),
        ("tutti i mercenari bloccati", "scout"),
        ("tutti i mercenari protetti", "guard"),
        ("tutti i tuoi mercenari non bloccati", "brute miner"),
        ("tutti i mercenari che hanno usato l'aggressività", "titan"),
        ("tutti i mercenari con un potere", "miner martyr"),
        ('tutti i mercenari chiamati "brute"', "brute"),
    ],
)
def test_a_description_takes_those_that_fit(which, named):
    table = after(f"Bandisci {which}.")
    assert {card for side in Side for card in table[side]["removed"]} == set(named.split())


@pytest.mark.parametrize(
    ("how_many", "count"),
    [
        ("un lifo avanzamento per ogni mercenario avversario", 4),
        ("un lifo avanzamento per ogni 2 mercenari in gioco", 3),
        ("due lifi avanzamento per ogni tuo mercenario", 6),
        ("un lifo avanzamento per ogni mercenario in gioco (massimo 5)", 5),
        ("un lifo avanzamento per ogni carta nella tua mano", 2),
        ("un lifo avanzamento per ogni profezia nella tua tomba", 1),
        ("un lifo avanzamento per ogni carta nel tuo mazzo", 3),
        ("un lifo avanzamento per ogni torre che occupi", 1),
        ("un lifo avanzamento per ogni tuo lifo attacco", 2),
        ("tanti lifi avanzamento quanto l'attacco del mercenario con l'attacco più alto", 6),
    ],
)
def test_an_amount_is_counted_from_the_table(how_many, count):
    assert after(f"Ottieni {how_many}.")["red"]["lifi"]["forward"] == count


ATTACK = "{attack: guard, with: brute}"
TIE = "{attack: guard, with: scout}"


@pytest.mark.parametrize(
    ("when", "steps", "times"),
    [
        ("un mercenario viene evocato", "{summon: page}", 1),
        ("un mercenario viene evocato", "{play: miracle}", 0),
        ("un mercenario torna in vita", "{play: miracle}", 1),
        ("un mercenario entra in gioco", "{play: miracle}, {summon: page}", 2),
        ("un tuo mercenario attacca", ATTACK, 1),
        ("un tuo mercenario viene attaccato", ATTACK, 0),
        ("un mercenario avversario viene attaccato", ATTACK, 1),
        ("un tuo mercenario vince una battaglia", ATTACK, 1),
        ("un tuo mercenario vince una battaglia", TIE, 0),
        ("un mercenario avversario perde una battaglia", ATTACK, 1),
        ("un tuo mercenario pareggia una battaglia", TIE, 1),
        ("un mercenario viene distrutto in battaglia", ATTACK, 1),
        ("un mercenario viene distrutto in battaglia", "{play: bolt, target: guard}", 0),
        ("un mercenario viene distrutto da una profezia", "{play: bolt, target: guard}", 1),
        ("un altro mercenario viene distrutto", "{play: quake}", 4),
        ("un mercenario viene distrutto", "{play: altar, pay: scout}", 0),
        ("un mercenario viene sacrificato", "{play: altar, pay: scout}", 1),
        ("un mercenario lascia il gioco", "{play: altar, pay: scout}", 1),
        ("un mercenario va nella tomba", "{play: altar, pay: scout}", 1),
        ("un mercenario viene rimandato in mano", "{play: gale, target: guard}", 1),
        ("scarti una carta", "{play: purge, then: [{discard: page}]}", 1),
        ("peschi una carta", "{play: omen}", 1),
        ("un tuo mercenario si muove con i dadi", "{move: scout, dice: [1, 1]}", 1),
        ("un tuo mercenario arriva su una torre", "{move: scout, dice: [2, 2]}", 1),
        ("un tuo mercenario arriva su una torre", "{move: scout, dice: [1, 1]}", 0),
        ("un tuo mercenario supera un mercenario avversario", "{move: miner, dice: [4, 4]}", 1),
        ("un mercenario indietreggia", "{use: back, target: guard}", 1),
        ("un mercenario viene bloccato", "{play: chains, target: guard}", 1),
        ("un mercenario viene scelto come bersaglio", "{play: chains, target: guard}", 1),
        ("un mercenario fa scattare un trabocchetto", "{move: scout, dice: [1, 2]}", 1),
        ("un mercenario attiva una casella speciale", "{move: miner, dice: [1]}", 1),
        ("un altro mercenario usa un potere", "{power: miner}", 1),
        (
            "un mercenario usa l'aggressività",
            "{attack: guard, with: brute, then: [{aggression: brute}]}",
            1,
        ),
        ("giochi una profezia", "{play: omen}", 1),
        ("l'avversario gioca una profezia", "{play: omen}", 0),
        ("una profezia viene annullata", "{play: omen, then: [{by: blue, play: veto}]}", 1),
        ("spendi un lifo indietro", "{use: back, target: guard}", 1),
        ("tiri i dadi numerati", "{move: scout, dice: [1, 1]}", 1),
    ],
)
def test_an_ability_fires_on_its_occasion_and_no_other(when, steps, times):
    played = run_scenario(
        scenario(
            f"""
            position:
              red:
                hand: [page, miracle, bolt, quake, altar, gale, purge, omen, chains]
                deck: [star]
                grave: [lamb]
                field: {{watcher: 2, scout: 8, brute: 8, miner: 3}}
                lifi: {{back: 1}}
              blue: {{hand: [veto], field: {{guard: 8}}, traps: {{pit: 11}}}}
            steps: [{steps}]
            """,
            watcher=mercenary(f"Quando {when}, ottieni un lifo difesa."),
            gale="return 1 mercenary to hand",
            purge="discard 1",
        )
    )
    assert {step.verdict for step in played} <= {"allowed", "annulled"}
    assert position_of(played[-1].after)["red"]["lifi"].get("defence", 0) == times


@pytest.mark.parametrize(
    ("when", "times"),
    [
        ("All'inizio del turno avversario,", 1),
        ("Alla fine di ogni turno", 2),
        ("Quando l'avversario lancia un lifo salta turno,", 1),
        ("Quando l'avversario lancia un lifo pesca,", 0),
        ("Quando l'avversario salta un turno,", 1),
    ],
)
def test_an_ability_fires_on_what_a_player_does(when, times):
    play(
        f"""
        position: {{red: {{field: {{watcher: 2}}}}}}
        steps:
          - end_turn: true
          - throw: [skip_turn]
            then: [{{toss: lost}}]
            expect: {{red: {{lifi: {{defence: {times}}}}}}}
        """,
        watcher=mercenary(f"{when} ottieni un lifo difesa."),
    )


def test_a_chain_that_never_repeats_itself_is_cut_with_an_explanation():
    (step,) = play(
        """
        position: {red: {hand: [bolt], field: {hoe: 2}}, blue: {field: {weed: 20}}}
        steps: [{play: bolt, target: weed, expect: {verdict: allowed}}]
        """,
        weed=mercenary("if destroyed: revive this mercenary"),
        hoe=mercenary(
            "Quando un mercenario torna in vita, distruggilo e ottieni un lifo attacco per ogni"
            " tuo lifo attacco."
        ),
    )
    assert keys(step)[-1] == "when-endless"
    assert position_of(step.after)["red"]["lifi"]["attack"] < 31 * 99


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "Ottieni un lifo attacco, poi puoi pescare una profezia.",
            "The answers are: {choose: true}, {choose: false}",
        ),
        ("Tira un dado: con 6 pesca una profezia.", "says what comes up. For example: {roll: [1]}"),
        ("Lancia una moneta: se esce testa pesca una profezia.", "{toss: heads}, {toss: tails}"),
        ("Scarta una carta a caso.", "says what comes up"),
    ],
)
def test_a_scenario_that_leaves_a_choice_or_chance_open_is_told_what_to_write(text, told):
    with pytest.raises(InputError) as caught:
        after(text)
    assert told in caught.value.say("en")


def test_a_card_in_hand_whose_offer_is_declined_is_never_named():
    (step,) = play(
        """
        position: {red: {hand: [bolt]}, blue: {hand: [lurker], field: {scout: 20}}}
        steps: [{play: bolt, then: [{choose: false}], expect: {blue: {hand: [lurker]}}}]
        """,
        lurker=mercenary(
            "Quando un tuo mercenario viene distrutto, puoi evocare questa carta dalla tua mano."
        ),
    )
    assert not any("Lurker" in tell(event, "en") for event in step.events)
