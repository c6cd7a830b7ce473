"""How often a typed dispute gets the right verdict, and how long that takes.

    uv run python benchmarks/disputes.py [FILE] [--misses] [--cues-only]

FILE has a header and three columns, with tabs: a dispute, `yes`, `no` or `none`, and its rules.
Never tune or train on a held-out set, such as the usual FILE. Each dispute is timed once, from
its text to the whole of Ask's view, with nothing kept of the disputes before it.
"""

import argparse
import gc
import statistics
import time
from collections import Counter
from pathlib import Path

from msgspec import Struct

from lifitutor._app.ask.screen import Ask
from lifitutor._app.bench.verdict import verdict_and_table
from lifitutor._club.finding import ask_club
from lifitutor._club.opening import no_club
from lifitutor._judge.disputes.finding import answer_of, finding_on
from lifitutor._judge.disputes.reading.cued import cued_in
from lifitutor._judge.disputes.reading.text import TypedDispute
from lifitutor._judge.disputes.ruling import rule_on
from lifitutor._judge.disputes.understanding import finding_on_text

HELD_OUT = Path(__file__).with_name("held_out_disputes.tsv")
TUNING = Path(__file__).with_name("tuning_disputes.tsv")
_WARM_UP = 200  # tuning disputes, which load the messages and the wordings


class Labelled(Struct, frozen=True):
    text: str
    answer: bool | None
    rules: tuple[int, ...]


def labelled_in(path: Path) -> list[Labelled]:
    rows = (f"{line}\t".split("\t") for line in path.read_text("utf-8").splitlines()[1:])
    answers = {"yes": True, "no": False, "none": None}
    return [
        Labelled(text, answers[answer], tuple(map(int, filter(None, rules.split(",")))))
        for text, answer, rules, *_ in rows
    ]


def verdict_on(text: str) -> bool | None:
    club = no_club()
    finding = finding_on_text(club, text, ask_club(text, club))
    return answer_of(club, finding) if finding else None


def verdict_by_cues(text: str) -> bool | None:
    typed = TypedDispute(text, no_club())
    cued = cued_in(typed) if typed.is_readable else None
    dispute = cued.dispute if cued else None
    finding = finding_on(typed.club, dispute) if dispute else None
    return (
        answer_of(typed.club, finding) if finding and not finding.ruling.is_only_assumed else None
    )


def outcome_of(each: Labelled, verdict: bool | None) -> str:
    if each.answer is None:
        return "uncovered, none" if verdict is None else "uncovered, a verdict"
    return "none" if verdict is None else "right" if verdict is each.answer else "wrong"


def milliseconds_for(text: str) -> float:
    for cached in (rule_on, finding_on, verdict_and_table):
        cached.cache_clear()
    start = time.perf_counter()
    Ask(text).view(no_club(), "it")
    return (time.perf_counter() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=HELD_OUT)
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--cues-only", action="store_true", help="without the learned model")
    options = parser.parse_args()
    disputes = labelled_in(options.file)
    print(
        f"The first verdict: {milliseconds_for('posso evocare uno speciale sulla torre?'):.0f} ms"
    )
    tuning = labelled_in(TUNING)
    for each in tuning[:: len(tuning) // _WARM_UP]:
        milliseconds_for(each.text)
    gc.collect()
    gc.freeze()  # as the server does once it has loaded
    times = sorted(milliseconds_for(each.text) for each in disputes)
    slow = times[len(times) * 95 // 100]
    print(f"Median {statistics.median(times):.0f} ms, 95th {slow:.0f} ms, most {times[-1]:.0f} ms")
    judge = verdict_by_cues if options.cues_only else verdict_on
    outcomes = [outcome_of(each, judge(each.text)) for each in disputes]
    covered = sum(each.answer is not None for each in disputes)
    for outcome, count in sorted(Counter(outcomes).items()):
        among = len(disputes) - covered if outcome.startswith("uncovered") else covered
        print(f"{outcome}: {count} of {among} ({count / among:.1%})")
    for each, outcome in zip(disputes, outcomes, strict=True):
        if options.misses and outcome not in ("right", "uncovered, none"):
            print(f"{outcome}\t{each.text}")


if __name__ == "__main__":
    main()
