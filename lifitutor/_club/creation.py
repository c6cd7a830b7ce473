"""Makes a new club folder."""

import json
import shlex
import sys
from pathlib import Path
from string import Template

from lifitutor._club.card_files import card_files
from lifitutor._club.folder import SCENARIOS
from lifitutor._club.passphrase import new_passphrase, set_passphrase
from lifitutor._club.settings import SETTINGS
from lifitutor._club.store import Store
from lifitutor._files.bundled import BUNDLED
from lifitutor._files.card_template import card_template
from lifitutor._files.decoding import tidied
from lifitutor._words import ExplainedError, Lang, say

EXAMPLE = BUNDLED / "example_club"

_TEMPLATES = Path(__file__).parent / "templates"


def create_club(folder: Path, name: str | None, lang: Lang, *, example: bool = False) -> str:
    """Gives the judges' passphrase, which is not kept. Files that are already there stay."""
    if (folder / SETTINGS).exists():
        raise ExplainedError("club-exists", folder=str(folder))
    if example and folder.is_dir() and any(folder.iterdir()):
        raise ExplainedError("club-example-not-empty", folder=str(folder))
    source = EXAMPLE / SETTINGS if example else _TEMPLATES / f"club.{lang}.yaml"
    settings = Template(source.read_text("utf-8"))
    title = json.dumps(tidied(name or folder.resolve().name), ensure_ascii=False)
    passphrase, start = new_passphrase(), say(lang, "club-launcher")
    try:
        (folder / SCENARIOS).mkdir(parents=True, exist_ok=True)
        if example:
            _copy_example(folder)
        if not card_files(folder):
            (folder / f"{say(lang, 'club-cards-file')}.xlsx").write_bytes(card_template(lang))
        _write_new(folder / f"{start}.bat", _windows_launcher(lang))
        _write_new(folder / f"{start}.command", _unix_launcher(lang), mode=0o755)
        set_passphrase(Store(folder), passphrase)
        # Last, since it is what makes the folder a club's. Notepad needs the mark to see UTF-8.
        (folder / SETTINGS).write_text(settings.substitute(name=title), "utf-8-sig")
    except OSError as error:
        raise ExplainedError("club-unwritable", file=str(folder), cause=error.strerror) from error
    return passphrase


def _copy_example(folder: Path) -> None:
    """By content, since an installed file may be read-only."""
    for path in EXAMPLE.rglob("*.*"):
        if path.name != SETTINGS:
            copy = folder / path.relative_to(EXAMPLE)
            copy.parent.mkdir(exist_ok=True)
            copy.write_bytes(path.read_bytes())


def _write_new(path: Path, text: str, mode: int = 0o644) -> None:
    if not path.exists():
        path.write_bytes(text.encode())
        path.chmod(mode)


def _arguments(lang: Lang) -> str:
    return f"serve --lan --open --lang {lang} --club ."


# A launcher names the Python that made it. On another computer, or after a reinstall, that is gone,
# so it falls back on the `lifitutor` command.
def _windows_launcher(lang: Lang) -> str:
    python = sys.executable.replace("%", "%%")
    lines = [
        "@echo off",
        "chcp 65001 >nul",
        # Unlike `cd`, this gives a network path a drive letter, until `popd`.
        'pushd "%~dp0" || (pause & exit /b 1)',
        f'set LIFITUTOR="{python}" -m lifitutor',
        f'if not exist "{python}" set LIFITUTOR=lifitutor',
        f"%LIFITUTOR% {_arguments(lang)}",
        "popd",
        "pause",
    ]
    return "".join(f"{line}\r\n" for line in lines)


def _unix_launcher(lang: Lang) -> str:
    python = shlex.quote(sys.executable)
    lines = [
        "#!/bin/sh",
        'cd "$(dirname "$0")" || exit',
        f"if [ -x {python} ]; then set -- {python} -m lifitutor; else set -- lifitutor; fi",
        f'exec "$@" {_arguments(lang)}',
    ]
    return "".join(f"{line}\n" for line in lines)
