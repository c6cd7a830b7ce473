"""How often the search is right, and how long it takes.

    uv run python benchmarks/ask.py [FILE] [--misses]
    uv run python benchmarks/ask.py --cross-validate [--misses]

FILE is a YAML list of `{q, lang, rules: [any of these]}` or `{q, lang, gaps: [any of these]}`.
An entry with neither is about nothing in the game, and should find nothing. The usual FILE is
the held-out set: never tune the search on it. Each question is asked once, and timed by the clock.
"""

import argparse
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct, convert

from lifitutor._files.documents import Document
from lifitutor._rulebook.search import Answer, search
from lifitutor._rulebook.search.answering import Index
from lifitutor._rulebook.search.examples import NOTHING, Example, example_questions
from lifitutor._words import LANGUAGES

HELD_OUT = Path(__file__).with_name("held_out_questions.yaml")
FOLDS = 10


class Case(Struct, frozen=True):
    q: str | int
    lang: str
    rules: tuple[int, ...] = ()
    gaps: tuple[str, ...] = ()


Result = tuple[Case, Answer]


def is_first(case: Case, answer: Answer) -> bool:
    return not set(case.rules).isdisjoint(answer.rules[:1])


def is_in_three(case: Case, answer: Answer) -> bool:
    return not set(case.rules).isdisjoint(answer.rules[:3])


def is_right(case: Case, answer: Answer) -> bool:
    if case.rules:
        return is_first(case, answer) and not answer.gaps
    if case.gaps:
        return not set(case.gaps).isdisjoint(answer.gaps[:1])
    return not answer.rules and not answer.gaps


def print_share(label: str, results: list[Result], holds: Callable[[Case, Answer], bool]) -> None:
    if results:
        count = sum(holds(*result) for result in results)
        print(f"{label:<44}{count / len(results):7.1%}  ({count} of {len(results)})")


def print_accuracy(results: list[Result]) -> None:
    on_rules = [result for result in results if result[0].rules]
    on_gaps = [result for result in results if result[0].gaps and not result[0].rules]
    on_nothing = [result for result in results if not result[0].rules and not result[0].gaps]
    print_share("right rule first", on_rules, is_first)
    for lang in LANGUAGES:
        print_share(f"  asked in {lang}", [r for r in on_rules if r[0].lang == lang], is_first)
    print_share("right rule among the first three", on_rules, is_in_three)
    print_share("a rule answers, and no gap is claimed", on_rules, lambda _, got: not got.gaps)
    print_share("right gap first", on_gaps, is_right)
    print_share("no rule answers, and a gap is claimed", on_gaps, lambda _, got: bool(got.gaps))
    print_share("not about the game, and nothing is found", on_nothing, is_right)


def print_times(questions: list[str]) -> None:
    times = []
    for question in questions:
        start = time.perf_counter()
        search(question)
        times.append(1000 * (time.perf_counter() - start))
    print(f"a question: median {statistics.median(times):.2f} ms, slowest {max(times):.2f} ms")
    start = time.perf_counter()
    command = [sys.executable, "-m", "lifitutor", "ask", "--json", "come si vince?"]
    subprocess.run(command, check=True, capture_output=True)
    print(f"cold start, a whole `lifitutor ask`: {time.perf_counter() - start:.2f} s")


def cross_validated() -> list[Result]:
    """Each example question, put to an index that was built without it."""
    examples = example_questions()
    random.Random(0).shuffle(examples)
    results = []
    for fold in range(FOLDS):
        index = Index([each for at, each in enumerate(examples) if at % FOLDS != fold])
        results += [(case_of(each), index.answer(each.text)) for each in examples[fold::FOLDS]]
    return results


def case_of(example: Example) -> Case:
    if isinstance(example.subject, int):
        return Case(example.text, example.lang, rules=(example.subject,))
    gaps = () if example.subject == NOTHING else (example.subject,)
    return Case(example.text, example.lang, gaps=gaps)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", nargs="?", type=Path, default=HELD_OUT)
    parser.add_argument("--cross-validate", action="store_true", help="use the search's examples")
    parser.add_argument("--misses", action="store_true", help="list the wrong answers")
    options = parser.parse_args()
    if options.cross_validate:
        results = cross_validated()
    else:
        cases = convert(Document.read(options.file).data, list[Case])
        start = time.perf_counter()
        search("come si vince?")
        print(f"first question, which builds the index: {time.perf_counter() - start:.2f} s")
        print_times([str(case.q) for case in cases])
        results = [(case, search(str(case.q))) for case in cases]
    print_accuracy(results)
    for case, answer in results:
        if options.misses and not is_right(case, answer):
            wanted, got = [*case.rules, *case.gaps], [*answer.gaps, *answer.rules[:3]]
            print(f"{case.q} | wanted {wanted}, got {got}")


if __name__ == "__main__":
    main()
