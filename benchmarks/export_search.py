"""The exported pages' search, run in Chromium, beside the one in Python.

    uv run python benchmarks/export_search.py [FILE]

FILE is as for ask.py.
"""

import json
import shutil
import sys
from pathlib import Path

from ask import HELD_OUT, Case, print_accuracy
from msgspec import convert
from playwright.sync_api import sync_playwright

from lifitutor._club.opening import no_club
from lifitutor._export.asking import search_tables
from lifitutor._export.site import search_script
from lifitutor._files.documents import Document
from lifitutor._rulebook.search import Answer, search

ASK_ALL = """([tables, questions]) => {
  const search = searchOf(JSON.parse(tables));
  const start = performance.now();
  return [questions.map(search), (performance.now() - start) / questions.length];
}"""


def main() -> None:
    file = Path(sys.argv[1]) if len(sys.argv) > 1 else HELD_OUT
    cases = convert(Document.read(file).data, list[Case])
    questions = [str(case.q) for case in cases]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.add_script_tag(content=search_script())
        found, mean_ms = page.evaluate(ASK_ALL, [json.dumps(search_tables(no_club())), questions])
    in_browser, in_python = convert(found, list[Answer]), [search(each) for each in questions]
    for title, answers in (("In the browser", in_browser), ("In Python", in_python)):
        print(title)
        print_accuracy(list(zip(cases, answers, strict=True)))
    same = sum(one == other for one, other in zip(in_browser, in_python, strict=True))
    print(f"the very same answer: {same} of {len(cases)}; in the browser, mean {mean_ms:.1f} ms")


if __name__ == "__main__":
    main()
