"""A state as the front end gets it."""

import re
from pathlib import Path

import pytest

from lifitutor._app import Position, Visit, front_end
from lifitutor._app.common.views import wire
from lifitutor._app.shell.menu import SCREENS
from lifitutor._app.table import table_view
from lifitutor._app.table.cards import EMBLEMS, emblem_of
from lifitutor._app.table.spotlight import spotlight_on_refusal
from lifitutor._club.opening import no_club
from lifitutor._effects.bonus import GIVE_ATTACK, GIVE_DEFENCE
from lifitutor._engine import attempt
from lifitutor._game.abilities import Effect
from lifitutor._game.sides import BLUE, RED
from lifitutor._game.state import Army, Battle, Mark, Placed
from lifitutor._game.values import replace
from lifitutor.actions import Summon
from tests.views.positions import crowded_table, empty_table, mercenary


def test_every_card_is_drawn_in_exactly_one_place():
    table = wire(table_view(no_club(), crowded_table(), "it"))
    drawn = [key for square in table["squares"] for key in square["tokens"]]
    drawn += [square["trap"] for square in table["squares"] if "trap" in square]
    for army in (table["red"], table["blue"]):
        drawn += [key for zone in army["hands"] + army["piles"] for key in zone["cards"]]
        drawn += [each["card"] for each in army["lasting"]]
    assert sorted(drawn) == sorted(table["cards"])


def test_one_tables_tokens_do_not_stay_on_the_next():
    wire(table_view(no_club(), crowded_table(), "en"))
    assert not any(
        square["tokens"] for square in wire(table_view(no_club(), empty_table(), "en"))["squares"]
    )


def test_the_winner_is_named_and_it_is_nobodys_turn():
    table = wire(table_view(no_club(), empty_table(over=True, winner=BLUE), "it"))
    assert (table["result"], table["red"]["turn"]) == ("Vince il Blu", None)


def battle_counted_as(count):
    """Both are 3/2. Each has been given attack and defence, and has spent lifi and aggression."""
    cook, guard = mercenary("cook", aggression=6), mercenary("guard", BLUE, aggression=7)
    gifts = [(cook, GIVE_ATTACK, 10), (cook, GIVE_DEFENCE, 20)]
    gifts += [(guard, GIVE_ATTACK, 30), (guard, GIVE_DEFENCE, 40)]
    setup = empty_table().setup
    return empty_table(
        setup=replace(setup, house_rules=replace(setup.house_rules, battle_count=count)),
        field=(Placed(cook, 10), Placed(guard, 10)),
        marks=tuple(Mark(Effect(verb, amount=n), RED, subject=card) for card, verb, n in gifts),
        battle=Battle(
            cook, guard, 10, attack_lifi=4, defence_lifi=5, aggressive=frozenset([cook, guard])
        ),
    )


@pytest.mark.parametrize(
    ("count", "attacker", "defender"),
    [
        ("attack_defence", "attack3 spark+10 die+4 flame+6", "defence2 spark+40 die+5 flame+7"),
        ("attack_attack", "attack3 spark+10 die+4 flame+6", "attack3 spark+30 die+5 flame+7"),
        (
            "plus_die",
            "attack3 spark+10 die+4 flame+6 die+?",
            "defence2 spark+40 die+5 flame+7 die+?",
        ),
        ("declared", "", ""),
    ],
)
def test_a_battle_shows_what_the_engine_counts(count, attacker, defender):
    battle = wire(table_view(no_club(), battle_counted_as(count), "en"))["battle"]
    shown = [
        " ".join(f"{part['symbol']}{part['value']}" for part in battle[role]["parts"])
        for role in ("attacker", "defender")
    ]
    assert shown == [attacker, defender]


def test_a_card_without_known_art_still_gets_an_emblem():
    assert emblem_of(mercenary("cook", art="teapot")) in EMBLEMS


def test_a_refused_summon_is_marked_on_the_card_and_on_the_square():
    cook = mercenary("cook")
    action = Summon(RED, cook, square=7)
    outcome = attempt(empty_table(red=Army(hand=(cook,))), action)
    table = wire(
        table_view(no_club(), outcome.state, "en", spotlight_on_refusal(action, outcome.events[0]))
    )
    assert table["cards"]["red.cook"]["refused"]
    assert table["squares"][6]["ghost"] == "red.cook"


def test_an_outcome_is_shown_with_its_verdict_and_events():
    cook = mercenary("cook")
    outcome = attempt(empty_table(red=Army(hand=(cook,))), Summon(RED, cook))
    view = Visit("en", Position.after(outcome)).view()
    assert (view["verdict"]["label"], view["bar"]) == ("Allowed", None)
    assert len(view["events"]) == len(outcome.events) > 0


def test_the_scripts_never_turn_text_into_markup():
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML", front_end())


def test_every_screen_has_its_drawing():
    app = Path(__file__).parents[2] / "lifitutor" / "_app"
    scripts = "".join(path.read_text("utf-8") for path in app.rglob("*.js"))
    for name in SCREENS:
        assert f"SCREENS.{name} =" in scripts or f"assign(SCREENS, {{ {name}:" in scripts
