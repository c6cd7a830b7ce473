"""What ten times the steps, the `then` entries or the cards of a scenario cost.

The work is all that `lifitutor run` and `check` do: load the file, play it, compare it with its
expectations, find each step's certainty and tell it. Time is CPU time, the least of three rounds in
which the two sizes take turns. Memory is tracemalloc's peak, in a round of its own.
"""

import gc
import tracemalloc
from collections.abc import Callable
from time import process_time
from typing import Any

from lifitutor import parse_scenario
from lifitutor._files.yaml_text import as_yaml
from lifitutor._rulebook.transcript import certainty_lines, step_lines
from lifitutor._scenario.expectations import mismatches
from lifitutor._scenario.runner import run_scenario
from lifitutor._wording.reader import forget_wordings

SMALL, LARGE = 100, 1000
ROUNDS = 3

Data = dict[str, Any]
TABLE = {
    "red": {"hand": ["bolt"], "deck": ["omen"], "field": {"knight": 13}},
    "blue": {"hand": ["shield", "poison"], "field": {"ogre": 20}},
}


def steps(count: int) -> Data:
    """Whole turns: a throw, three uses of a lifo that is not there, and the end of the turn."""
    turn = [
        {"throw": ["attack", "defence"], "expect": {"verdict": "allowed"}},
        {"use": "back", "target": "ogre", "expect": {"verdict": "refused"}},
        {"use": "back", "target": "knight", "expect": {"verdict": "refused"}},
        {"use": "forward", "target": "knight", "expect": {"verdict": "refused"}},
        {"end_turn": True, "expect": {"verdict": "allowed"}},
    ]
    return {"position": TABLE | {"phase": "throw"}, "steps": turn * (count // len(turn))}


def answers(count: int) -> Data:
    """One card is played, and answered again and again with a card that is not in the hand."""
    entry = {"by": "blue", "play": "charm", "expect": {"verdict": "refused"}}
    last = {"by": "blue", "play": "shield", "target": "ogre"}
    then = [entry] * (count - 1) + [last]
    return {"position": TABLE, "steps": [{"play": "bolt", "target": "ogre", "then": then}]}


def discards(count: int) -> Data:
    """One question is answered wrongly again and again, with a verb that may come in parts."""
    then = [{"by": "blue", "discard": "ogre"}] * (count - 1) + [{"by": "blue", "discard": "shield"}]
    return {
        "cards": {"bolt": {"kind": "prophecy", "text": "opponent discards 1"}},
        "position": TABLE,
        "steps": [{"play": "bolt", "then": then}],
    }


def cards(count: int) -> Data:
    """Each card has a wording of its own, and lies in a deck, a hand or a grave."""
    own = {
        f"card_{n}": {
            "kind": "prophecy",
            "text": f"draw {n % 90 + 1} prophecies, then opponent discards {n // 90 + 1}",
        }
        for n in range(count)
    }
    ids = list(own)
    position = {
        "red": TABLE["red"] | {"deck": ids[0::3]},
        "blue": TABLE["blue"] | {"hand": ["shield", *ids[1::3]], "grave": ids[2::3]},
    }
    then = [{"by": "blue", "play": "shield", "target": "ogre"}]
    step = {"play": "bolt", "target": "ogre", "then": then}
    return {"cards": own, "position": position, "steps": [step, {"end_turn": True}]}


def work(text: str) -> list[str]:
    forget_wordings()
    lines = []
    for step in run_scenario(parse_scenario(text)):
        assert [str(fault) for fault in mismatches(step)] == []
        lines += step_lines(step, "en") + certainty_lines(step, "en")
    return lines


def seconds(text: str) -> float:
    gc.collect()
    started = process_time()
    work(text)
    return process_time() - started


def megabytes(text: str) -> float:
    gc.collect()
    tracemalloc.start()
    work(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def report(make: Callable[[int], Data]) -> None:
    texts = [as_yaml(make(count)) for count in (SMALL, LARGE)]
    work(texts[0])  # what is loaded once would flatter the ratio
    rounds = [[seconds(text) for text in texts] for _ in range(ROUNDS)]
    short, long = map(min, zip(*rounds, strict=True))
    little, much = map(megabytes, texts)
    print(
        f"{make.__name__:9} time {short:.2f} s to {long:.2f} s, ratio {long / short:4.1f}   "
        f"memory {little:.2f} MB to {much:.2f} MB, ratio {much / little:4.1f}"
    )


def main() -> None:
    print(f"From {SMALL} to {LARGE}:")
    for make in (steps, answers, discards, cards):
        report(make)


if __name__ == "__main__":
    main()
