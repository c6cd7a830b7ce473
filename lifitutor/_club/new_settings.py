"""Changes some parts of a club's club.yaml, and keeps all else that is in it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from lifitutor._club.settings import SETTINGS, Settings
from lifitutor._club.writing import back_up_files, explaining, write_whole
from lifitutor._files.documents import LARGEST_FILE, Document, content_of, text_of
from lifitutor._files.errors import InputError
from lifitutor._files.yaml_editing import edited
from lifitutor._words import ExplainedError

Data = dict[str, Any]
Changes = Mapping[Any, Any]  # by key, such as "board" or "game.battle"; None removes one


def part_of(data: Data, part: str) -> Any:
    key, _, inner = part.partition(".")
    return (data.get(key) or {}).get(inner) if inner else data.get(key)


def with_changes(data: Data, changes: Changes) -> Data:
    data = dict(data)
    for part, value in changes.items():
        key, _, inner = part.partition(".")
        data[key] = _present({**(data.get(key) or {}), inner: value}) or None if inner else value
    return _present(data)


def _present(data: Data) -> Data:
    return {key: value for key, value in data.items() if value is not None}


def put_settings(folder: Path, changes: Changes) -> None:
    """The old file goes to the backups."""
    path = folder / SETTINGS
    content = content_of(path, LARGEST_FILE)
    old = Settings(folder, Document.parse(content, str(path))).data
    if (new := with_changes(old, changes)) == old:
        return
    try:
        text = edited(text_of(content), old, new)
        # Notepad needs the mark to see UTF-8.
        written = text.replace("\n", "\r\n" if b"\r" in content else "\n").encode("utf-8-sig")
        is_right = Settings(folder, Document.parse(written, str(path))).data == new
    except (yaml.YAMLError, InputError) as error:
        if isinstance(error, InputError) and error.cause.key == "file-too-large":
            raise
        is_right = False
    if not is_right:
        raise ExplainedError("ours-cannot-edit", file=SETTINGS)
    with explaining(folder):
        back_up_files(folder, [path])
        write_whole(path, written, removing=[])
