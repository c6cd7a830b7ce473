from pathlib import Path

import pytest

from lifitutor import Basis, certainty_of, lesson, load_scenario, position_of, run_scenario
from tests.tabletop import scenario

CASES = sorted((Path(__file__).parent.parent / "cases").glob("*.yaml"))


def certainty(text):
    return certainty_of(run_scenario(scenario(text))[-1])


def test_a_trap_on_a_tower_is_refused_by_the_text_but_the_cards_fate_is_open():
    [step] = run_scenario(
        scenario("position: {red: {hand: [pit]}}\nsteps: [{play: pit, square: 6}]")
    )
    assert [(r.basis, r.rule) for r in step.rulings] == [("written", 13), ("reading", 13)]
    assert certainty_of(step).depends_on == ("misplaced_trap",)


def test_a_protect_in_the_opponents_turn_depends_on_one_reading_and_assumes_nothing():
    found = certainty("""
        position: {red: {hand: [bolt]}, blue: {hand: [shield], field: {scout: 20}}}
        steps: [{play: bolt, then: [{by: blue, play: shield}]}]
    """)
    assert (found.depends_on, found.assumes, found.settled) == (("off_turn",), (), False)
    assert [card.id for card in found.alternatives[0].played.after.blue.grave] == [
        "shield",
        "scout",
    ]


def test_a_battle_rests_on_an_assumption_and_is_never_settled():
    found = certainty("""
        position: {phase: battle, red: {field: {brute: 10}}, blue: {field: {scout: 10}}}
        steps: [{attack: scout}]
    """)
    assert (found.depends_on, found.assumes, found.settled) == ((), ("battle",), False)


def test_a_reading_that_stops_the_step_from_being_played_as_written_counts():
    found = certainty("""
        position: {phase: throw, red: {hand: [scout, guard]}}
        steps: [{throw: [summon], then: [{summon: guard}]}]
    """)
    assert [(a.switch, a.whole) for a in found.alternatives] == [("summon_cost", False)]


def test_certainty_is_measured_from_the_readings_in_force():
    found = certainty("""
        readings: {special_on_tower: never}
        position: {red: {field: {titan: 1}}}
        steps: [{move: titan, dice: [2, 3]}]
    """)
    assert [alternative.option for alternative in found.alternatives] == ["placement_only"]


def test_a_reading_is_found_even_where_no_ruling_mentions_it():
    [step] = run_scenario(scenario("position: {red: {hand: [scout]}}\nsteps: [{summon: scout}]"))
    assert not step.rules
    assert certainty_of(step).depends_on == ("summon_cost",)


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_no_step_with_an_assumed_ruling_is_called_settled(path):
    for step in run_scenario(load_scenario(path)):
        assumed = any(ruling.basis is Basis.ASSUMED for ruling in step.rulings)
        assert certainty_of(step).assumes or not assumed
        assert not (assumed and certainty_of(step).settled)


@pytest.mark.parametrize(
    ("assumption", "text"),
    [
        (
            "traps",
            "position: {red: {field: {scout: 1}}, blue: {traps: {pit: 3}}}\n"
            "steps: [{move: scout, dice: [1, 1]}]",
        ),
        (
            "annulled",
            "position: {red: {hand: [veto], field: {scout: 2}, lifi: {back: 1, forward: 1}}}\n"
            "steps: [{move: scout, dice: [1, 1], then: [{play: veto, against: square}]},"
            " {use: back}, {use: forward}]",
        ),
        ("sacrifice", "position: {red: {field: {butcher: 2}}}\nsteps: [{power: butcher}]"),
        (
            "multiplier",
            "position: {phase: throw, red: {hand: [scout]}}\n"
            "steps: [{throw: [multiplier, discard, attack]}]",
        ),
        (
            "lifi",
            "position: {phase: throw}\n"
            "steps: [{throw: [skip_turn, copy, back], then: [{toss: won}, {copy: skip_turn}]}]",
        ),
        (
            "skipped_turn",
            "position: {phase: throw, red: {field: {drummer: 2}}}\n"
            "steps: [{throw: [skip_turn], then: [{toss: lost}]}]",
        ),
        (
            "effect_length",
            "position: {red: {field: {scout: 2}, protected: [scout]}}\nsteps: [{end_turn: true}]",
        ),
    ],
)
def test_an_assumption_that_decides_quietly_is_still_named(assumption, text):
    assert assumption in certainty(text).assumes


@pytest.mark.parametrize(
    ("rule", "step", "depends_on", "assumes"),
    [
        (4, 2, ("wrong_moment",), ()),
        (12, 2, (), ("blocking",)),
        (13, 2, ("misplaced_trap",), ()),
        (29, 1, (), ("reviving",)),
        (32, 4, ("moving", "spent_lifo"), ("battle",)),
        (15, 2, (), ()),
        (24, 3, (), ()),
    ],
)
def test_a_lesson_shows_its_guesses_as_guesses_and_the_rest_as_settled(
    rule, step, depends_on, assumes
):
    found = certainty_of(run_scenario(lesson(rule))[step - 1])
    assert (found.depends_on, found.assumes) == (depends_on, assumes)


@pytest.mark.parametrize(
    ("case", "switch", "option", "side", "part", "first", "other"),
    [
        ("source-gone", "source_gone", "lapses", "red", "hand", ["omen"], []),
        ("revived-target", "returned_target", "missed", "blue", "field", {}, {"ogre": 32}),
    ],
)
def test_a_guess_is_named_and_can_be_switched(case, switch, option, side, part, first, other):
    path = CASES[0].with_name(f"{case}.yaml")
    [usual], [switched] = (
        run_scenario(load_scenario(path, each)) for each in ({}, {switch: option})
    )
    assert switch in certainty_of(usual).assumes
    assert [position_of(step.after)[side][part] for step in (usual, switched)] == [first, other]


def test_an_earlier_steps_doubt_is_named_only_where_it_can_change_the_ruling():
    steps = run_scenario(lesson(19))
    [doubt] = certainty_of(steps[4]).earlier
    assert (doubt.switch, doubt.option, doubt.played.step) == (
        "moving",
        "compulsory",
        steps[3].step,
    )
    assert (certainty_of(steps[4]).depends_on, certainty_of(steps[4]).settled) == (
        ("moving",),
        False,
    )
    assert certainty("""
        position: {red: {hand: [pit]}}
        steps: [{play: pit, square: 6}, {mix: graves}]
    """).settled


def test_a_move_that_two_readings_forbid_is_not_settled_though_neither_alone_frees_it():
    found = certainty("""
        position: {red: {field: {titan: 1}}, blue: {field: {guard: 1}}}
        steps: [{move: titan, dice: [2, 3]}]
    """)
    assert set(found.depends_on) == {"first_square", "special_on_tower"}
    assert found.alternatives[0].played.verdict == "allowed"
