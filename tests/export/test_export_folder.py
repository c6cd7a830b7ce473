import json

import pytest
from typer.testing import CliRunner

from lifitutor._cli import app
from lifitutor._export import ExportFolder
from lifitutor._export.folder import RECORD
from lifitutor._words import ExplainedError


def export(folder, **files):
    ExportFolder(folder).replace_with({name: text.encode() for name, text in files.items()})


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir() if path.name != RECORD}


def test_a_second_export_replaces_the_first_and_leaves_other_files_alone(tmp_path):
    (tmp_path / "mine").write_text("minutes")
    export(tmp_path, kept="1", dropped="1")
    export(tmp_path, kept="2", added="2")
    assert contents(tmp_path) == {"mine": "minutes", "kept": "2", "added": "2"}


def test_nothing_is_written_when_someone_elses_file_is_in_the_way(tmp_path):
    (tmp_path / "index").write_text("our website")
    with pytest.raises(ExplainedError, match="index is already there"):
        export(tmp_path, first="1", index="1")
    assert contents(tmp_path) == {"index": "our website"}


def test_a_page_that_was_edited_since_is_neither_overwritten_nor_deleted(tmp_path):
    export(tmp_path, page="1")
    (tmp_path / "page").write_text("edited")
    with pytest.raises(ExplainedError, match="changed since"):
        export(tmp_path, page="2")
    export(tmp_path, other="2")
    assert contents(tmp_path) == {"page": "edited", "other": "2"}


def test_a_record_that_names_a_file_outside_the_folder_does_not_delete_it(tmp_path):
    folder = tmp_path / "site"
    export(folder, page="1")
    (tmp_path / "page").write_text("1")
    digests = json.loads((folder / RECORD).read_text())["digests"]["page"]
    outside = {"../page": digests, str(tmp_path / "page"): digests}
    (folder / RECORD).write_text(json.dumps({"digests": outside}))
    export(folder, other="2")
    assert (tmp_path / "page").exists()


def test_nothing_is_written_through_a_link(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "it").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(ExplainedError):
        ExportFolder(tmp_path / "site").replace_with({"it/page": b"1"})
    assert contents(tmp_path / "elsewhere") == {}


def test_an_export_that_was_cut_short_can_be_replaced(tmp_path):
    export(tmp_path, one="1", two="1")
    with pytest.raises(ExplainedError, match="Cannot write"):
        ExportFolder(tmp_path).replace_with({"one": b"2", "no/such/place": b"2", "two": b"2"})
    export(tmp_path, one="3", two="3")
    assert contents(tmp_path) == {"one": "3", "two": "3"}


@pytest.mark.parametrize(("below", "said"), [("", "is a file"), ("site", "Cannot write in")])
def test_a_folder_that_cannot_be_written_exits_2_with_the_reason(tmp_path, below, said):
    (tmp_path / "file").write_text("")
    result = CliRunner().invoke(app, ["export", str(tmp_path / "file" / below), "--lang", "en"])
    assert (result.exit_code, said in result.output) == (2, True)
