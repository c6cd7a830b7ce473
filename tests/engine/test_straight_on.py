"""Through the public `attempt`, a spent lifo takes effect at once, and can still be annulled."""

from lifitutor import Face, Verdict, attempt, legal_actions
from lifitutor.actions import Attack, Move, Pass, Play, UseLifo
from tests.engine.table import BLUE, RED, Table

POSITION = """{red: {field: {scout: 2, page: 32}, lifi: {forward: 2, attack: 1}},
    blue: {hand: [veto], field: {guard: 3}}}"""


def test_a_program_spends_a_lifo_and_goes_straight_on():
    table = Table(POSITION)
    table.after(UseLifo(RED, Face.FORWARD, table.scout))
    assert (table.state.question, table.state.square_of(table.scout)) == (None, 3)
    table.after(Attack(RED, table.scout, table.guard), UseLifo(RED, Face.ATTACK), Pass(BLUE))
    assert (table.state.question, table.state.blue.grave) == (None, (table.guard,))


def test_an_annul_that_comes_next_undoes_the_lifo_even_if_that_won_the_game():
    table = Table(POSITION)
    spent = attempt(table.state, UseLifo(RED, Face.FORWARD, table.page))
    assert spent.state.winner is RED
    for annul in (Play(BLUE, table.veto), Play(BLUE, table.veto, against=spent.serial)):
        outcome = attempt(attempt(spent.state, annul).state, Pass(RED))
        assert (outcome.annulled, outcome.state.winner) == ((spent.serial,), None)
        assert outcome.state.red.lifi.count(Face.FORWARD) == 1
    assert Play(BLUE, table.veto, against=spent.serial) in legal_actions(spent.state, BLUE)


def test_it_is_too_late_once_something_else_has_been_done():
    table = Table(POSITION)
    table.after(UseLifo(RED, Face.FORWARD, table.scout), Move(RED, table.scout, (1, 1)), Pass(BLUE))
    assert attempt(table.state, Play(BLUE, table.veto)).verdict is Verdict.BURNED


def test_a_refusal_leaves_the_lifo_open_to_an_annul():
    table = Table(POSITION)
    table.after(UseLifo(RED, Face.FORWARD, table.scout))
    assert attempt(table.state, Pass(BLUE)).state is table.state


def test_an_annul_with_no_aim_is_for_the_trap_that_the_lifo_led_to():
    table = Table(POSITION.replace("guard: 3}", "guard: 9}, traps: {pit: 3}"))
    table.after(UseLifo(RED, Face.FORWARD, table.scout), Play(BLUE, table.veto), Pass(RED))
    assert (table.state.square_of(table.scout), table.state.traps) == (3, ())
