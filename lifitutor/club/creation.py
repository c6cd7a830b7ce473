"""Makes a new club folder."""

import json
import shlex
import sys
from pathlib import Path
from string import Template

from lifitutor.club.folder import SCENARIOS, SETTINGS, card_files
from lifitutor.club.passphrase import new_passphrase, set_passphrase
from lifitutor.club.store import Store
from lifitutor.files.card_template import card_template
from lifitutor.words import ExplainedError, Lang, say

_TEMPLATES = Path(__file__).parent / "templates"


def create_club(folder: Path, name: str | None, lang: Lang) -> str:
    """Gives the judges' passphrase, which is not kept. Files that are already there stay."""
    if (folder / SETTINGS).exists():
        raise ExplainedError("club-exists", folder=str(folder))
    settings = Template((_TEMPLATES / f"club.{lang}.yaml").read_text("utf-8"))
    title = json.dumps(name or folder.resolve().name, ensure_ascii=False)
    passphrase, start = new_passphrase(), say(lang, "club-launcher")
    try:
        (folder / SCENARIOS).mkdir(parents=True, exist_ok=True)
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


def _write_new(path: Path, text: str, mode: int = 0o644) -> None:
    if not path.exists():
        path.write_bytes(text.encode())
        path.chmod(mode)


def _arguments(lang: Lang) -> str:
    return f"-m lifitutor serve --lan --open --lang {lang} --club ."


def _windows_launcher(lang: Lang) -> str:
    python = sys.executable.replace("%", "%%")
    lines = ["@echo off", "chcp 65001 >nul", 'cd /d "%~dp0"', f'"{python}" {_arguments(lang)}']
    return "\r\n".join([*lines, "pause", ""])


def _unix_launcher(lang: Lang) -> str:
    python = shlex.quote(sys.executable)
    return f'#!/bin/sh\ncd "$(dirname "$0")" && exec {python} {_arguments(lang)}\n'
