"""What `legal_actions` lists and `default_answer` picks, moment by moment."""

import pytest

from lifitutor import Face, Suit, Verdict, attempt, default_answer, legal_actions
from lifitutor import actions as do
from lifitutor._engine.legal import candidates
from tests.engine.table import BLUE, RED, Table


def test_before_the_throw_there_is_the_throw_and_what_may_be_played_then():
    t = Table(
        "{phase: throw, red: {hand: [omen, scout], field: {miner: 2}},"
        " blue: {hand: [star, chains], field: {priest: 30}}}"
    )
    throw = do.Throw(RED, (Face.ATTACK, Face.ATTACK, Face.DEFENCE, Face.ATTACK))
    theirs = [do.Play(BLUE, t.chains), do.UsePower(BLUE, t.priest, ability=0)]
    assert t.after() == [do.Play(RED, t.omen), throw, *theirs]
    assert legal_actions(t.state, BLUE) == theirs
    assert default_answer(t.state) is None


@pytest.mark.parametrize("phase", ["upkeep", "play"])
def test_in_play_there_are_cards_summons_dice_lifi_battles_and_the_end(phase):
    t = Table(
        f"{{phase: {phase}, red: {{hand: [omen, star, veto, titan, page],"
        " field: {miner: 10, scout: 2}, lifi: {back: 1, attack: 1, block_attack: 1}},"
        " blue: {field: {guard: 10, brute: 12}}}"
    )
    assert t.after() == [
        do.Play(RED, t.omen),
        do.Play(RED, t.star),
        do.UsePower(RED, t.miner, ability=0),
        do.Summon(RED, t.titan),
        do.Summon(RED, t.page),
        do.Summon(RED, t.page, 6),
        do.RollDice(RED, (1, 1)),
        do.UseLifo(RED, Face.BACK),
        do.Attack(RED, t.miner, t.guard),
        do.EndTurn(RED),
    ]


def test_after_the_roll_there_are_moves_and_after_the_battle_only_the_end():
    t = Table("{red: {field: {scout: 8, titan: 4}, lifi: {back: 1}}, blue: {field: {guard: 10}}}")
    move, attack = do.Move(RED, t.scout, (1, 1)), do.Attack(RED, t.scout, t.guard)
    back, end = do.UseLifo(RED, Face.BACK), do.EndTurn(RED)
    assert t.after(do.RollDice(RED, (1, 1))) == [move, back, end]
    assert t.after(move, do.Pass(BLUE)) == [back, attack, end]
    assert t.after(attack, do.Pass(BLUE)) == [end]


def test_with_no_mercenary_there_are_no_dice_and_after_the_game_nothing():
    t = Table("{}", "{victory: declared}")
    assert t.after() == [do.EndTurn(RED)]
    assert t.after(do.DeclareWinner(RED, RED)) == []


def test_candidates_include_what_would_be_refused_or_burned():
    t = Table("{blue: {hand: [omen, page], field: {miner: 30}}, red: {hand: [veto]}}")
    assert candidates(t.state, BLUE) == [
        do.Play(BLUE, t.omen),
        do.UsePower(BLUE, t.miner, ability=0),
    ]
    assert candidates(t.state, RED) == [do.Play(RED, t.veto), do.EndTurn(RED)]
    t.after(do.EndTurn(RED), do.Throw(BLUE, (Face.REROLL,)))
    assert candidates(t.state, BLUE)[2:] == [do.Reroll(BLUE, Face.REROLL, Face.REROLL)]


@pytest.mark.parametrize(("kept", "thrown"), [("{reroll: 1}", ()), ("{}", (Face.REROLL,))])
def test_a_throw_can_be_rerolled_with_a_reroll_kept_or_just_thrown(kept, thrown):
    t = Table(f"{{phase: throw, red: {{lifi: {kept}}}, blue: {{lifi: {{reroll: 1}}}}}}")
    listed = t.after(do.Throw(RED, (Face.BACK, Face.BACK, *thrown)))
    assert listed == [do.Reroll(RED, Face.BACK, Face.BACK), do.Pass(BLUE)]
    assert legal_actions(t.state, RED)[-1] == do.Pass(RED)
    assert default_answer(t.state) == do.Pass(BLUE)


def test_in_a_battle_each_side_has_its_lifi_and_its_fighters_aggression():
    t = Table(
        "{red: {field: {brute: 10}, lifi: {attack: 2, back: 1}},"
        " blue: {hand: [shield], field: {titan: 10}, lifi: {defence: 1}}}"
    )
    assert t.after(do.Attack(RED, t.brute, t.titan)) == [
        do.UseLifo(RED, Face.ATTACK),
        do.UseAggression(RED, t.brute),
        do.Play(BLUE, t.shield),
        do.UseLifo(BLUE, Face.DEFENCE),
        do.UseAggression(BLUE, t.titan),
        do.Pass(BLUE),
    ]
    assert t.after(do.Play(BLUE, t.shield, (t.titan,))) == [do.Pass(RED)]


def test_a_question_is_for_the_one_who_is_asked():
    t = Table("{red: {hand: [bolt], field: {scout: 2}}, blue: {field: {guard: 30, titan: 30}}}")
    targets = [do.ChooseTarget(RED, (t.scout,)), do.ChooseTarget(RED, (t.guard,))]
    assert t.after(do.Play(RED, t.bolt)) == legal_actions(t.state, RED) == targets
    assert legal_actions(t.state, BLUE) == []
    assert default_answer(t.state) is None
    for action in (do.ChooseTarget(BLUE, (t.scout,)), do.EndTurn(RED), do.Pass(RED)):
        outcome = attempt(t.state, action)
        assert (outcome.verdict, outcome.events[0].key) == ("refused", "turn-pending")


def test_a_summon_by_lifo_may_go_to_a_tower_and_by_default_goes_to_the_first_square():
    t = Table("{phase: throw, red: {hand: [scout, omen]}}")
    listed = t.after(do.Throw(RED, (Face.SUMMON,)), do.Pass(BLUE))
    assert listed == [do.Summon(RED, t.scout, square) for square in (None, 6, 12)]
    assert default_answer(t.state) == listed[0]


def test_a_revival_may_go_to_a_tower_and_by_default_goes_to_the_first_square():
    t = Table("{turn: blue, blue: {hand: [miracle], grave: [scout]}}")
    listed = t.after(do.Play(BLUE, t.miracle, (t.scout,)), do.Pass(RED))
    assert listed == [do.ChooseSquare(BLUE, square) for square in (32, 21, 27)]
    assert default_answer(t.state) == listed[0]


def test_a_trap_may_go_on_any_plain_free_square():
    t = Table("{red: {hand: [pit], field: {scout: 2}}}", "{trap_area: own}")
    squares = [action.square for action in t.after(do.Play(RED, t.pit))]
    assert squares == [1, 3, 5, 7, 8, 10, 11, 13, 14, 16]
    assert default_answer(t.state) is None
    t = Table("{turn: blue, blue: {hand: [pit]}}")
    assert t.after(do.Play(BLUE, t.pit))[-1] == do.ChooseSquare(BLUE, 32)


@pytest.mark.parametrize(
    ("faces", "readings", "answers"),
    [
        ("discard", "{}", ["scout", "page", "omen"]),
        ("discard discard", "{}", ["scout page", "scout omen", "page omen"]),
        ("discard multiplier", "{}", ["scout page", "omen scout", "omen page"]),
        ("discard discard multiplier", "{}", ["scout page omen"]),
        ("discard multiplier", "{multiplied_discard: whole_hand}", ["scout page", "omen"]),
    ],
)
def test_each_way_to_discard_is_listed_once(faces, readings, answers):
    t = Table("{phase: throw, red: {hand: [scout, page, omen]}}", readings)
    listed = t.after(do.Throw(RED, tuple(map(Face, faces.split()))), do.Pass(BLUE))
    if "multiplier" in faces:
        listed = t.after(do.MultiplyFace(RED, Face.DISCARD))
    assert [" ".join(card.id for card in action.cards) for action in listed] == answers


def test_at_the_turns_end_each_way_to_come_down_to_four_and_four_is_listed():
    hand = "[scout, guard, page, miner, lamb, omen, star, bolt, quake, veto, denial]"
    listed = Table(f"{{red: {{hand: {hand}}}}}").after(do.EndTurn(RED))
    assert len(set(listed)) == len(listed) == 5 * 15


@pytest.mark.parametrize(
    ("deck", "faces", "readings", "answers"),
    [
        ("scout, page, omen, star", "draw draw", "{}", ["mm", "mp", "pp"]),
        ("scout, omen, star", "draw draw", "{}", ["mp", "pp"]),
        ("scout, omen", "draw draw draw", "{}", ["mmp"]),
        ("", "draw", "{}", ["m"]),
        ("scout, page, omen, star", "draw multiplier", "{}", ["mm", "pp"]),
        ("scout, omen", "draw multiplier", "{}", ["mm", "pp"]),
        ("scout, omen", "draw multiplier", "{multiplied_draw: split}", ["mp"]),
    ],
)
def test_the_ways_to_draw_are_those_that_give_the_most_cards(deck, faces, readings, answers):
    t = Table(f"{{phase: throw, red: {{deck: [{deck}]}}}}", readings)
    listed = t.after(do.Throw(RED, tuple(map(Face, faces.split()))), do.Pass(BLUE))
    if "multiplier" in faces:
        listed = t.after(do.MultiplyFace(RED, Face.DRAW))
    assert ["".join(suit[0] for suit in action.suits) for action in listed] == answers


@pytest.mark.parametrize(
    ("option", "answers"), [("effects_only", ["mp"]), ("free_recovery", ["mm", "mp"])]
)
def test_the_grave_adds_to_the_deck_only_where_recovery_is_free(option, answers):
    position = "{phase: throw, red: {deck: [scout, omen], grave: [page]}}"
    t = Table(position, f"{{empty_deck: {option}}}")
    listed = t.after(do.Throw(RED, (Face.DRAW, Face.DRAW)), do.Pass(BLUE))
    assert ["".join(suit[0] for suit in action.suits) for action in listed] == answers


def test_a_discard_that_empties_either_hand_first_is_listed_once():
    t = Table("{phase: throw, red: {hand: [scout, page, omen, star]}}")
    t.after(do.Throw(RED, (Face.MULTIPLIER, Face.DISCARD, Face.DISCARD)), do.Pass(BLUE))
    listed = t.after(do.MultiplyFace(RED, Face.DISCARD))
    assert len({frozenset(action.cards) for action in listed}) == len(listed) == 4
    t = Table("{phase: throw, red: {hand: [omen, star, bolt]}}")
    t.after(do.Throw(RED, (Face.MULTIPLIER, Face.DISCARD)), do.Pass(BLUE))
    assert len(t.after(do.MultiplyFace(RED, Face.DISCARD))) == 3


def test_the_attacker_says_who_won_a_declared_battle():
    t = Table("{red: {field: {scout: 10}}, blue: {field: {guard: 10}}}", "{battle_count: declared}")
    listed = t.after(do.Attack(RED, t.scout, t.guard), do.Pass(BLUE))
    assert listed == [do.DeclareWinner(RED, winner) for winner in (RED, BLUE, None)]


def test_battle_dice_are_never_filled_in():
    t = Table("{red: {field: {scout: 10}}, blue: {field: {guard: 10}}}", "{battle_count: plus_die}")
    assert t.after(do.Attack(RED, t.scout, t.guard), do.Pass(BLUE)) == [do.RollDice(RED, (1, 1))]
    assert default_answer(t.state) is None
    for dice in ((0, 1), (1, 7)):
        assert attempt(t.state, do.RollDice(RED, dice)).verdict is Verdict.REFUSED


@pytest.mark.parametrize("dice", [(), (0, 1), (1, 7)])
def test_a_move_needs_dice_that_exist(dice):
    t = Table("{red: {field: {scout: 10}}}")
    for action in (do.RollDice(RED, dice), do.Move(RED, t.scout, dice)):
        (event,) = attempt(t.state, action).events
        assert (event.ruling.about, event.key) == ("moving", "move-no-such-dice")
        assert event.args == {"count": 6}


def test_an_answer_with_no_question_is_refused():
    t = Table("{}")
    for action in (do.Pass(RED), do.Toss(RED, True), do.ChooseDraw(RED, (Suit.PROPHECY,))):
        (event,) = attempt(t.state, action).events
        assert (event.ruling.about, event.key) == ("answers", "turn-nothing-asked")
        assert event.args == {"side": RED}
