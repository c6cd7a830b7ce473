"""Fetching the runtime, from a host of the test's own that serves stand-ins for its files."""

import hashlib

import pytest
from typer.testing import CliRunner

from lifitutor._cli import app
from lifitutor._export import ExportFolder
from lifitutor._pocket import runtime
from lifitutor._words import ExplainedError
from tests.browser.hosting import StaticHost

LOADER, WHEEL = "pyodide.mjs", "some_wheel-1.0-py3-none-any.whl"
FILES = {LOADER: b"the loader", WHEEL: b"the wheel"}


@pytest.fixture
def host(tmp_path, monkeypatch):
    root = tmp_path / "host"
    (root / "simple/some-wheel").mkdir(parents=True)
    (root / "simple/some-wheel/index.html").write_text(f'<a href="../../{WHEEL}#sha256=0">')
    for name, content in FILES.items():
        (root / name).write_bytes(content)
    pins = {name: hashlib.sha256(content).hexdigest() for name, content in FILES.items()}
    with StaticHost(root) as serving:
        monkeypatch.setattr(runtime, "PYODIDE_FILES", {LOADER: pins[LOADER]})
        monkeypatch.setattr(runtime, "WHEELS", {WHEEL: pins[WHEEL]})
        monkeypatch.setattr(runtime, "PYODIDE_DOWNLOADS", (f"{serving.url}gone/", serving.url))
        monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path / "cache")
        monkeypatch.setattr(runtime.shutil, "which", lambda _: None)
        monkeypatch.setenv("UV_DEFAULT_INDEX", f"{serving.url}simple")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield serving


def fetched(given=None):
    names = []
    assert runtime.runtime_files(given, names.append) == FILES
    return names


def test_each_file_is_fetched_once_and_again_only_if_its_copy_is_damaged(host, tmp_path):
    assert fetched() == [LOADER, WHEEL]
    (tmp_path / "cache" / WHEEL).write_bytes(b"damaged")
    assert fetched() == [WHEEL]
    host.stop()
    assert fetched() == []


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda path: path.unlink(), "pocket-unfetched"),
        (lambda path: path.write_text("x"), "pocket-altered"),
    ],
)
def test_a_failed_or_altered_download_leaves_the_earlier_export_whole(
    host, tmp_path, name, spoil, told
):
    site = tmp_path / "site"
    ExportFolder(site).replace_with({"index.html": b"earlier"})
    before = {path: path.read_bytes() for path in site.iterdir()}
    spoil(tmp_path / "host" / name)
    with pytest.raises(ExplainedError) as refusal:
        fetched()
    assert refusal.value.message.key == told
    result = CliRunner().invoke(app, ["export", str(site), "--app", "--lang", "en"])
    assert result.exit_code == 2 and name in result.output
    assert {path: path.read_bytes() for path in site.iterdir()} == before
    assert not (tmp_path / "cache" / name).exists()


def test_a_given_folder_needs_no_host_and_is_checked_too(host, tmp_path):
    host.stop()
    assert fetched(tmp_path / "host") == []
    (tmp_path / "host" / LOADER).write_text("another version")
    for folder, told in (("host", "other"), ("host/simple", "no"), ("nowhere", "no")):
        with pytest.raises(ExplainedError) as refusal:
            fetched(tmp_path / folder)
        assert refusal.value.message.key == f"pocket-{told}-runtime"


@pytest.mark.parametrize("option", [["--no-casebook"], ["--runtime", "."]])
def test_the_apps_options_are_refused_for_the_plain_pages(tmp_path, option):
    result = CliRunner().invoke(app, ["export", str(tmp_path / "site"), *option])
    assert result.exit_code == 2 and "--app" in result.output
    assert not (tmp_path / "site").exists()
