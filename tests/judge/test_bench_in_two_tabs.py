from tests.judge.judging import Judge, bolt_and_shield


def test_another_tabs_history_goes_behind_this_ones_and_joins_it_once():
    old = bolt_and_shield()
    new = Judge("?page=bench&lesson=2&step=1", kept=old.view["kept"])
    before = old.desk.history
    for _ in range(2):
        old.send(do="recall", kept=new.view["kept"])
        assert old.desk.history.every == (new.desk.history.now, *before.every)
        assert old.desk.history.now == before.now
