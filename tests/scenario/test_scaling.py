"""Work that once grew with the square of a scenario's length, counted rather than timed."""

from lifitutor import Verdict, parse_scenario, run_scenario
from lifitutor._scenario.scripting import Script


def test_a_long_run_of_wrong_discards_is_not_read_again_for_each_entry(monkeypatch):
    read, action = [], Script.action
    monkeypatch.setattr(Script, "action", lambda script: read.append(1) or action(script))
    [step] = run_scenario(
        parse_scenario(
            "cards: {tax: {kind: prophecy, text: opponent discards 2}}\n"
            "position: {red: {hand: [tax]}, blue: {hand: [shield, charm, omen]}}\n"
            "steps:\n- play: tax\n  then:\n"
            + "  - {by: blue, discard: ogre}\n" * 100
            + "  - {by: blue, discard: shield}\n  - {by: blue, discard: omen}\n"
        )
    )
    verdicts = [entry.verdict for entry in step.entries]
    assert verdicts == [Verdict.REFUSED] * 100 + [Verdict.ALLOWED] * 2
    assert [card.id for card in step.after.blue.hand] == ["charm"]
    assert len(read) < 5 * len(verdicts)
