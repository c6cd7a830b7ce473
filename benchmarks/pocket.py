"""The pocket app in Chromium: its weight, its start beside bare Pyodide's, and its taps.

    uv run python -m benchmarks.pocket [CLUB]

The starts take turns, each from the browser's cache. A tap is timed from its sending until the
page has drawn its view and laid it out. The taps are those of tests/tour.py, a tenth of a second
apart, from five seconds after the start. They are timed twice, since Chromium's own throttling
slows the page but not its worker: under that, and at full speed with the whole time multiplied by
four.
"""

import gzip
import shutil
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, sync_playwright

from lifitutor._club.opening import club_in, open_club
from lifitutor._export import ExportFolder
from lifitutor._pocket.runtime import PYODIDE_FILES, runtime_files
from lifitutor._pocket.site import app_files

STARTS, TOURS, SLOWER = 7, range(1, 4), 4
BARE_PAGE = """<script>new Worker("worker.js", {type: "module"}).onmessage = () =>
  (document.documentElement.dataset.ready = "");</script>"""
BARE_WORKER = """import {loadPyodide} from "./pyodide.mjs";
await loadPyodide({lockFileContents: {info: {abi_version: "2026_0"}, packages: {}}});
postMessage("");"""
NOTE_READY = """new MutationObserver(() => {
  if (document.documentElement?.hasAttribute("data-ready")) window.readyAt ??= performance.now();
}).observe(document, {attributes: true, subtree: true});"""


def ready_after(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
    return float(page.evaluate("window.readyAt"))


def main() -> None:
    # The tests have no type annotations.
    hosting, tours = import_module("tests.browser.hosting"), import_module("tests.tour")
    folder, runtime = open_club(next(iter(sys.argv[1:]), None)), runtime_files(None, print)
    files = app_files(club_in(folder), runtime, "it")
    packed = sum(min(len(each), len(gzip.compress(each))) for each in files.values())
    print(f"{packed / 1e6:.2f} MB compressed, {sum(map(len, files.values())) / 1e6:.2f} MB on disk")
    bare = {name: runtime[name] for name in PYODIDE_FILES}
    bare |= {"index.html": BARE_PAGE.encode(), "worker.js": BARE_WORKER.encode()}
    with TemporaryDirectory() as root, hosting.StaticHost(root) as host, sync_playwright() as pw:
        for name, content in (("app", files), ("bare", bare)):
            ExportFolder(Path(root) / name).replace_with(content)
        profile, chromium = Path(root) / "profile", shutil.which("chromium")
        browser = pw.chromium.launch_persistent_context(profile, executable_path=chromium)
        browser.add_init_script(NOTE_READY + hosting.DRIVER)
        page = browser.new_page()
        page.set_viewport_size({"width": 375, "height": 667})
        app_url, bare_url = f"{host.url}app/", f"{host.url}bare/"
        ready_after(page, bare_url)
        print(f"first visit: {ready_after(page, app_url) / 1000:.1f} s")
        starts = [(ready_after(page, app_url), ready_after(page, bare_url)) for _ in range(STARTS)]
        ratios = [ours / theirs for ours, theirs in starts]
        ours, theirs = (median(each) / 1000 for each in zip(*starts, strict=True))
        print(
            f"ready in {ours:.2f} s, bare Pyodide in {theirs:.2f} s: {median(ratios):.2f} times"
            f" ({min(ratios):.2f} to {max(ratios):.2f})"
        )
        steps = [list(tours.tour(folder, seed)) for seed in TOURS]
        for label, rate in (("throttled by Chromium", SLOWER), ("multiplied", 1)):
            print(f"Taps, {SLOWER} times slower, {label}:")
            print_taps([each for tour in steps for each in timed_taps(page, app_url, tour, rate)])


def timed_taps(page: Page, url: str, tour: list[Any], rate: int) -> Iterator[tuple[float, str]]:
    page.evaluate("localStorage.clear()")
    ready_after(page, url)
    page.wait_for_timeout(5000)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    for tap, view in tour:
        took = page.evaluate("tap => drive(tap).then(({took}) => took)", tap)
        yield took * SLOWER / rate, view["screen"]
        page.wait_for_timeout(100)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def print_taps(timed: list[tuple[float, str]]) -> None:
    for screen in ("", *dict.fromkeys(screen for _, screen in timed)):
        times = [took for took, where in timed if screen in ("", where)]
        within = sum(took <= 100 for took in times) / len(times)
        most = quantiles(times, n=20, method="inclusive")[-1]
        print(
            f"{screen or 'all':10} {len(times):4} taps: median"
            f" {median(times):4.0f} ms, 95% within {most:4.0f} ms; {within:.1%} within 100 ms"
        )


if __name__ == "__main__":
    main()
