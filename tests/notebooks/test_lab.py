"""The real `lifitutor lab`, and real JupyterLab in Chromium."""

import json
import re
import signal
import sys
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from lifitutor._widgets.saving import WIDGET_VIEW
from lifitutor.widgets import Lessons
from tests.browser.visitor import LAPTOP
from tests.notebooks.running import running

LAB = [sys.executable, "-m", "lifitutor", "lab", "--no-browser"]
SLOW_START = 120_000


def install_another_python3_kernel(home):
    folder = home / "jupyter" / "kernels" / "python3"
    folder.mkdir(parents=True)
    spec = {"argv": ["no-such-python"], "display_name": "Other", "language": "python"}
    (folder / "kernel.json").write_text(json.dumps(spec))
    return {"JUPYTER_PATH": str(home / "jupyter")}


def test_in_jupyterlab_the_start_page_runs_and_next_changes_the_ruling(browser, tmp_path):
    command = [*LAB, "--dir", "mine", "--lang", "en"]
    with running(command, tmp_path, **install_another_python3_kernel(tmp_path)) as lab:
        page, requests = browser.new_page(viewport=LAPTOP), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(lab.url, timeout=SLOW_START)
        expect(page.get_by_text("Python 3 (lifitutor) | Idle")).to_be_visible(timeout=SLOW_START)
        expect(page.locator(".jp-OutputArea-output")).to_contain_text("Run All Cells")

        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
        page.locator(".widget-dropdown select").select_option(index=13, timeout=SLOW_START)
        twin, said = Lessons(14, lang="en"), page.locator(".lifitutor [role=status]")
        expect(said).to_have_text(twin.says)

        def then_it_says_what_follows(move):
            before = twin.says
            twin.press(move)
            assert twin.says != before
            expect(said).to_have_text(twin.says)

        for _ in range(3):
            page.locator("button.onward").click()
            then_it_says_what_follows("next")
        expect(page.locator(".ruling")).to_be_visible()
        for key, move in [
            ("ArrowRight", "next"),
            ("Shift+ArrowDown", "next_phase"),
            ("Shift+ArrowUp", "previous_phase"),
        ]:
            page.keyboard.press(key)
            then_it_says_what_follows(move)
        page.get_by_role("button", name="Next phase").click()
        then_it_says_what_follows("next_phase")

        page.get_by_role("button", name="Italiano").click()
        twin.lang = "it"
        expect(said).to_have_text(twin.says)
        expect(page.locator(".widget-dropdown select")).to_have_value(re.compile(r"^14\."))
        expect(page.locator(".Toastify__toast")).to_have_count(0)

        with page.expect_response(lambda r: r.request.method == "PUT" and "/contents/" in r.url):
            page.keyboard.press("ControlOrMeta+s")
        assert WIDGET_VIEW not in (tmp_path / "mine" / "0-start.ipynb").read_text("utf-8")

        kernels = psutil.Process(lab.process.pid).children()
        page.close()
    assert kernels and not any(kernel.is_running() for kernel in kernels)
    hosts = {urlsplit(url).netloc for url in requests if url.startswith("http")}
    assert hosts == {urlsplit(lab.url).netloc}
    assert not [url for url in requests if re.search("/api/(news|update)", url)]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_lab_names_its_folder_listens_on_this_machine_only_and_stops_cleanly(stop, tmp_path):
    with running(LAB, tmp_path) as lab:
        sockets = psutil.Process(lab.process.pid).net_connections()
        listening = {tuple(each.laddr) for each in sockets if each.status == psutil.CONN_LISTEN}
        assert listening == {("127.0.0.1", urlsplit(lab.url).port)}
        lab.process.send_signal(stop)
        assert lab.process.wait(120) == 0
    (start_page,) = tmp_path.rglob("0-start.ipynb")
    assert str(start_page.parent) in lab.log.read_text().splitlines()[0]
    assert "Traceback" not in lab.log.read_text()


def test_options_that_lab_also_sets_may_be_given_to_jupyterlab(tmp_path):
    with running([*LAB, "--ip", "127.0.0.1", "--allow-root", "-y"], tmp_path) as lab:
        assert urlsplit(lab.url).path == "/lab/tree/0-start.ipynb"
