import pytest

import lifitutor as lt
from lifitutor._files.switches import SWITCHES
from lifitutor._scenario.lessons import SCENARIOS

TEXT = """
position:
  red: {hand: [bolt], deck: [omen], field: {knight: 2}}
  blue: {hand: [shield], field: {ogre: 20}}
steps:
  - {play: bolt, target: ogre, then: [{by: blue, play: shield}], expect: {verdict: allowed}}
  - {move: knight, dice: [1, 2]}
"""
SCENARIO = lt.parse_scenario(TEXT)


def differing(table, column):
    return list(table[table.differs][column])


def test_there_is_a_row_for_each_other_option_and_one_says_what_changes():
    table = lt.sweep(SCENARIO)
    others = [(switch, each) for switch, options in SWITCHES.items() for each in options[1:]]
    assert list(zip(table.reading, table.option, strict=True)) == others
    [row] = table[table.differs].itertuples()
    assert (row.reading, row.step, row.basis) == ("off_turn", 1, "reading")
    assert "→" in row.changes
    assert lt.position_of(lt.run_scenario(row.scenario)[-1].after)["blue"]["field"] == {}


def test_the_other_options_are_those_of_the_scenario():
    table = lt.sweep(lt.parse_scenario(TEXT, {"off_turn": "explicit"}))
    assert ("off_turn", "keyword") in zip(table.reading, table.option, strict=True)


@pytest.mark.parametrize(
    "file", sorted((SCENARIOS / "readings").glob("*.yaml")), ids=lambda file: file.stem
)
def test_the_example_of_a_reading_differs_under_it(file):
    assert file.stem.partition(".")[0] in differing(lt.sweep(lt.load_scenario(file)), "reading")


def test_another_card_in_its_place():
    table = lt.sweep(SCENARIO, card="ogre")
    assert set(differing(table, "card")) == {"giant", "captain", "dragon", "ghost"}
    assert "knight" not in set(table.card) and len(table) == 22
    assert list(lt.sweep(SCENARIO, card="shield", among=["charm"]).verdicts[0]) == [
        "annulled",
        "allowed",
    ]


def test_only_one_of_two_cards_with_one_id_is_replaced():
    scenario = lt.parse_scenario("""
    position: {red: {hand: [bolt], field: {ogre: 3}}, blue: {field: {ogre: 20}}}
    steps: [{play: bolt, target: blue.ogre}, {move: ogre, dice: [1, 1]}]
    """)
    [row] = lt.sweep(scenario, card="blue.ogre", among="dragon").itertuples()
    assert row.verdicts == ("burned", "allowed")


def test_another_square_and_other_dice_find_the_special_squares():
    assert {1, 6, 12} <= set(differing(lt.sweep(SCENARIO, square="knight"), "square"))
    table = lt.sweep(SCENARIO, dice=True)
    assert len(table) == 20 and {sum(each) for each in differing(table, "dice")} == {2, 7}


def test_a_position_that_cannot_be_says_why():
    scenario = lt.parse_scenario("{position: {red: {traps: {pit: 5}}}, steps: []}")
    table = lt.sweep(scenario, square="pit").set_index("square")
    assert table.problem[6] and table.scenario[6] is None and not table.problem[7]


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ({"card": "orge"}, "ogre"),
        ({"card": "ogre", "among": ["wolff"]}, "wolf"),
        ({"among": ["wolf"]}, "is missing"),
        ({"square": "bolt"}, "does not begin on a square"),
        ({"dice": 1}, "Step 1 has no dice"),
        ({"dice": 9}, "9"),
        ({"card": "ogre", "dice": True}, "only one"),
    ],
)
def test_a_variation_that_cannot_be_made_is_a_clear_error(arguments, told):
    with pytest.raises(lt.ExplainedError, match=told):
        lt.sweep(SCENARIO, **arguments)
