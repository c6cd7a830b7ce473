"""What the heaviest links cost the bench: seconds of CPU, and the size of the view.

Run from the project's root, as `python -m benchmarks.bench_links`.
"""

import json
from importlib import import_module
from time import process_time

from lifitutor._app import Visit
from lifitutor._judge.links import pack


def cost(visit: Visit, tap: dict[str, object]) -> str:
    started = process_time()
    visit.tap(tap)
    size = len(json.dumps(visit.view()))
    return f"{process_time() - started:4.1f} s {size // 1000:5} kB"


def main() -> None:
    links = import_module("tests.judge.heavy_links")
    for name, scenario in (links.OPENING | links.REFUSED).items():
        visit, token = Visit("it", "?page=bench"), pack({"scenario": scenario})
        opening = cost(visit, {"do": "go", "address": f"?page=bench&s={token}"})
        share = visit.view()["tools"]["groups"][0]["options"][3]["key"]
        sharing = cost(visit, {"do": "choose", "key": share, "lang": "it"})
        outcome = "opens" if name in links.OPENING else "refused"
        print(f"{name:16}{len(token):5} characters  {outcome:8}{opening}  share {sharing}")


if __name__ == "__main__":
    main()
