import json
import subprocess
import sys

import pytest

from lifitutor._files.bundled import BUNDLED
from lifitutor._widgets.copies import LEDGER, copy_notebooks


def notebook(source, outputs=()):
    return json.dumps({"cells": [{"cell_type": "code", "source": source, "outputs": outputs}]})


@pytest.fixture
def mine(tmp_path):
    return tmp_path / "mine" / "one.ipynb"


@pytest.fixture
def deliver(tmp_path, mine):
    """Copies a release whose one notebook is this text."""

    def release(text):
        (tmp_path / "one.ipynb").write_text(text)
        return copy_notebooks(tmp_path, mine.parent, None)

    return release


def test_the_copy_holds_the_notebooks_and_not_the_script_that_builds_them(tmp_path):
    copy_notebooks(BUNDLED / "notebooks", tmp_path, None)
    notebooks = {path.name for path in (BUNDLED / "notebooks").glob("*.ipynb")}
    assert {path.name for path in tmp_path.iterdir()} == notebooks | {LEDGER}


def test_another_language_replaces_all_but_the_notebook_that_was_changed(tmp_path):
    copy_notebooks(BUNDLED / "notebooks", tmp_path, "it")
    changed = tmp_path / "9b-bench.ipynb"
    changed.write_bytes(notes := changed.read_bytes().replace(b"Botola", b"Tagliola"))
    assert copy_notebooks(BUNDLED / "notebooks", tmp_path, "en") == [changed.name]
    assert changed.read_bytes() == notes
    for path in set(tmp_path.glob("*.ipynb")) - {changed}:
        assert path.read_bytes() == (BUNDLED / "notebooks" / "en" / path.name).read_bytes()


def test_an_upgrade_refreshes_an_untouched_notebook(deliver, mine):
    deliver(notebook("old"))
    assert deliver(notebook("new")) == []
    assert mine.read_text() == notebook("new")


def test_a_notebook_that_was_only_run_keeps_its_outputs_until_an_upgrade(deliver, mine):
    deliver(notebook("old"))
    mine.write_text(run := notebook(["old"], outputs=["seen"]))
    deliver(notebook("old"))
    assert mine.read_text() == run
    deliver(notebook("new"))
    assert mine.read_text() == notebook("new")


@pytest.mark.parametrize("edit", [notebook("my notes"), "no longer a notebook", "[]"])
def test_a_changed_notebook_outlives_every_upgrade(deliver, mine, edit):
    deliver(notebook("old"))
    mine.write_text(edit)
    assert deliver(notebook("old")) == []
    assert deliver(notebook("new")) == deliver(notebook("newer")) == [mine.name]
    assert mine.read_text() == edit


def test_with_a_damaged_record_nothing_is_overwritten(deliver, mine):
    deliver(notebook("old"))
    (mine.parent / LEDGER).write_text("{")
    assert deliver(notebook("new")) == [mine.name]
    assert mine.read_text() == notebook("old")


def test_a_deleted_notebook_comes_back(deliver, mine):
    deliver(notebook("old"))
    mine.unlink()
    deliver(notebook("old"))
    assert mine.read_text() == notebook("old")


def test_lab_explains_a_folder_that_cannot_be_written_and_exits_2(tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "notebooks"
    command = [sys.executable, "-m", "lifitutor", "lab", "--lang", "en", "--dir", str(folder)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert result.returncode == 2
    assert result.stderr.startswith(f"Cannot write in {folder}")
