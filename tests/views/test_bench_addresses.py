"""What an address asks of the bench, against what the browser kept."""

import pytest

from lifitutor._app import Visit
from lifitutor._judge.history import Lines
from tests.judge.judging import Judge, bolt_and_shield


def quick_way_out():
    return Visit("en", "?page=quick").view()["empty_bench"]["href"]


def link_to_an_empty_table():
    return Judge().shared["link"].removeprefix("http://club.test/")


def is_empty_and_ready(judge):
    view = judge.view
    return judge.desk.history.now == Lines() and view["editing"] and not view["panel"]


@pytest.mark.parametrize(
    "bad", ["s=1.eNplUc1O", "s=99.a", "case=edge/gone", "saved=7", "lesson=99", "lesson=14&step=99"]
)
def test_no_ruling_stands_under_a_bad_addresss_error_and_undo_brings_the_last_one_back(bad):
    earlier = bolt_and_shield()
    judge = earlier.reloaded(f"?page=bench&{bad}")
    assert judge.view["notice"] and is_empty_and_ready(judge)
    assert judge.reloaded().tap("Undo").ruling == earlier.ruling
    assert (judge.tap("Undo").ruling, judge.view["notice"]) == (earlier.ruling, None)


@pytest.mark.parametrize("link", [quick_way_out, link_to_an_empty_table])
def test_a_link_to_an_empty_bench_opens_one_with_the_last_dispute_an_undo_away(link):
    earlier = bolt_and_shield().tap("Share")
    judge = earlier.reloaded(link())
    assert is_empty_and_ready(judge) and judge.view["notice"] is None
    assert is_empty_and_ready(judge.reloaded())
    assert judge.tap("Undo").ruling == earlier.ruling


def test_an_empty_bench_opens_for_setting_up_however_an_empty_one_was_left():
    earlier = Judge().tap("Try…", "Open")
    assert is_empty_and_ready(earlier.reloaded(quick_way_out()))


def test_the_benchs_plain_address_restores_what_was_kept():
    earlier = bolt_and_shield()
    judge = earlier.reloaded("?page=bench")
    assert (judge.desk.history, judge.ruling) == (earlier.desk.history, earlier.ruling)
