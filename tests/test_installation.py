"""The product as someone else gets it: installed far from the checkout, from a wheel or git."""

import asyncio
import gzip
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest
from tornado.websocket import websocket_connect

from lifitutor._game.rules import RULES
from tests.notebooks.running import running

ROOT = Path(__file__).resolve().parent.parent
UV = os.environ.get("UV") or shutil.which("uv")

RUN_EVERY_LESSON = """
from lifitutor._cli import app
from lifitutor._game.rules import RULES
for rule in RULES:
    app(["run", str(rule), "--json"], standalone_mode=False)
"""


def output_of(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=900)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=120) as response:
        return response.read().decode()


async def first_view(url, query):
    """The page is only a shell: its script asks for the document over a socket, as here."""
    token = re.search(r'"token":\s*"([^"]+)"', fetch(url + query))[1]
    socket = await websocket_connect(f"ws{url[4:]}ws", subprotocols=["bokeh", token])

    async def content_of_next_message():
        parts = [await asyncio.wait_for(socket.read_message(), 120) for _ in range(3)]
        return parts[-1]

    await content_of_next_message()  # the server's greeting
    for part in ({"msgid": "1", "msgtype": "PULL-DOC-REQ"}, {}, {}):
        await socket.write_message(json.dumps(part))
    document = await content_of_next_message()
    socket.close()
    return document


def built_wheel(folder):
    output_of(UV, "build", "--wheel", "--out-dir", folder, cwd=ROOT)
    (wheel,) = folder.glob("*.whl")
    return wheel


def git_url(folder):
    """A repository of the working tree's files, so that work not yet committed is tested too."""
    listing = output_of("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT)
    for name in (name for name in listing.split("\0") if (ROOT / name).is_file()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Release"]):
        output_of("git", *author, *arguments, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.fixture(autouse=True)
def checkout_out_of_reach(monkeypatch):
    """With the checkout on `PYTHONPATH`, the installed commands would run its code."""
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture(scope="module", params=[built_wheel, git_url])
def commands(request, tmp_path_factory):
    """The folder of commands of a fresh environment that has the product in it."""
    if UV is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("uv is not on PATH")
    package = request.param(tmp_path_factory.mktemp("source"))
    venv = tmp_path_factory.mktemp("venv")
    output_of(UV, "venv", "--python", sys.executable, venv, cwd=venv)
    # From the checkout, uv resolves with the project's cut-off date, and so finds all in its cache.
    output_of(UV, "pip", "install", "--python", venv, package, cwd=ROOT)
    yield venv / "bin"
    shutil.rmtree(venv)


def test_it_checks_the_42_lessons_that_came_with_it(commands, tmp_path):
    checked = json.loads(output_of(commands / "lifitutor", "check", "--json", cwd=tmp_path))
    lessons = [each for each in checked["scenarios"] if Path(each["file"]).match("scenarios/*")]
    assert sorted(each["rules"][0] for each in lessons if each["passed"]) == list(RULES)
    assert all(Path(each["file"]).is_relative_to(commands.parent) for each in lessons)


def test_it_runs_all_42_lessons(commands, tmp_path):
    runs = output_of(commands / "python", "-c", RUN_EVERY_LESSON, cwd=tmp_path).splitlines()
    for rule, run in zip(RULES, map(json.loads, runs), strict=True):
        assert rule in {ruling["rule"] for step in run["steps"] for ruling in step["rulings"]}


def test_it_serves_all_42_lessons(commands, tmp_path):
    with running([commands / "lifitutor", "serve"], tmp_path) as server:
        for rule in RULES:
            sent = asyncio.run(first_view(server.url, f"?rule={rule}&step=1&lang=en"))
            assert f'"address\\":\\"?rule={rule}&step=1&lang=en' in sent


def test_it_exports_with_the_bundle_that_came_with_it(commands, tmp_path):
    output_of(commands / "lifitutor", "export", "site", cwd=tmp_path)
    bundle = (ROOT / "lifitutor/_export/front/tutor.bundle.js").read_text("utf-8")
    assert (tmp_path / "site/tutor.js").read_text("utf-8-sig") == bundle


def test_it_exports_the_pocket_app_with_its_lessons(commands, tmp_path):
    output_of(commands / "lifitutor", "export", "site", "--app", cwd=tmp_path)
    library = gzip.decompress(next(tmp_path.glob("site/app/library-*")).read_bytes())
    for name in ("_bundled/scenarios/do/14.yaml", "_pocket/host.py", "fluent/runtime/bundle.py"):
        assert name.encode() in library


def test_its_lab_offers_the_notebooks_and_its_own_kernel(commands, tmp_path):
    with running([commands / "lifitutor", "lab", "--no-browser"], tmp_path) as lab:
        address = urlsplit(lab.url)
        offered = json.loads(fetch(address._replace(path="/api/contents").geturl()))["content"]
        kernels = fetch(address._replace(path="/api/kernelspecs").geturl())
    bundled = {path.name for path in (ROOT / "notebooks").glob("*.ipynb")}
    assert {each["name"] for each in offered} == bundled
    assert "Python 3 (lifitutor)" in kernels
    assert not list(commands.parent.glob("lib/*/site-packages/lifitutor/_bundled/notebooks/*.py"))
