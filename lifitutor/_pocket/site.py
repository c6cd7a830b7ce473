"""Every file of the pocket app, by its path, in the order in which they are to be written."""

import base64
import gzip
import hashlib
import json
import pickle
from collections.abc import Mapping
from datetime import date
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from msgspec import to_builtins

from lifitutor._app import Visit
from lifitutor._app.common.text import ui
from lifitutor._app.common.views import Json, wire
from lifitutor._club.copy import CopiedFolder, public_copy
from lifitutor._club.model import Club
from lifitutor._game.values import replace
from lifitutor._pocket.archive import archive
from lifitutor._pocket.club import club_files, picture_files
from lifitutor._pocket.host import RESULTS_FILE
from lifitutor._pocket.icons import FELT, INK, icon
from lifitutor._pocket.library import library_files
from lifitutor._pocket.results import results_for
from lifitutor._words import LANGUAGES, Lang, say

_FRONT = Path(__file__).parent / "front"
_ICON_SIDES = (192, 512)
_WORDS = (
    *("arriving", "starting", "not-loaded", "retry", "no-host", "online-only", "not-kept"),
    *("opening", "kept", "updated", "update"),
)


class _Files(dict[str, bytes]):
    def add(self, name: str, content: bytes) -> str:
        """Under a name that never comes to mean other bytes, so no cache can mix two exports."""
        stem, _, suffix = name.rpartition(".")
        path = f"app/{stem}-{hashlib.sha256(content).hexdigest()[:16]}.{suffix}"
        self[path] = content
        return path

    def add_packed(self, stem: str, content: bytes) -> Json:
        """Not named .gz, which some hosts would unpack on the way and others not."""
        packed = gzip.compress(content, mtime=0)
        return {"path": self.add(f"{stem}.bin", packed), "size": len(packed)}


def app_files(
    club: Club, runtime: Mapping[str, bytes], first: Lang | None, *, casebook: bool = True
) -> dict[str, bytes]:
    """Both languages. Without `first`, the visitor's browser chooses between them."""
    copy, files = public_copy(club, date.today(), casebook=casebook), _Files(picture_files(club))
    lang = first or LANGUAGES[0]
    results = {RESULTS_FILE: pickle.dumps(results_for(club), protocol=5)}
    engine = {
        "loader": files.add("pyodide.js", runtime["pyodide.mjs"]),
        "glue": files.add("pyodide-asm.js", runtime["pyodide.asm.mjs"]),
        "wasm": files.add_packed("python", runtime["pyodide.asm.wasm"]),
        "library": files.add_packed("library", archive(library_files(runtime))),
        "data": files.add_packed("data", archive(results | club_files(copy))),
    }
    settings = {
        "first": first,
        "worker": files.add("worker.js", _script("worker")),
        "engine": engine,
        "homes": {each: _home(copy, each) for each in LANGUAGES},
        "words": {each: {key: say(each, f"pocket-{key}") for key in _WORDS} for each in LANGUAGES},
    }
    name = club.name or ui(lang, "product")
    icons = {side: files.add(f"icon{side}.png", icon(side)) for side in _ICON_SIDES}
    script = files.add("page.js", _script("page"))
    files["manifest.webmanifest"] = _manifest(name, icons, lang)
    files["credits.txt"] = (_FRONT / "credits.txt").read_bytes()
    digests = {path: _integrity(content) for path, content in files.items()}
    version = hashlib.sha256(json.dumps([digests, settings]).encode()).hexdigest()
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(
        (_FRONT / "index.html").read_text("utf-8")
    )
    files["index.html"] = template.render(
        lang=lang,
        name=name,
        version=version,
        icon=icons[_ICON_SIDES[0]],
        script=script,
        settings=settings,
        needs_script=ui(lang, "needs_script"),
    ).encode(errors="replace")
    listed = json.dumps({"version": version, "files": digests, "library": engine["library"]})
    files["offline.js"] = f"const EXPORT = {listed};\n".encode() + _script("offline")
    return files


def _script(name: str) -> bytes:
    return (_FRONT / f"{name}.bundle.js").read_bytes()


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _home(copy: Club, lang: Lang) -> object:
    """It is shown until the engine has arrived, and does not yet own the page."""
    visit, around, where, content = Visit(lang, folder=CopiedFolder(copy)).page()
    view = wire(replace(visit, copy_note=None), replace(around, glossary={}), where, content)
    return to_builtins(view)


def _manifest(name: str, icons: Mapping[int, str], lang: Lang) -> bytes:
    listed = [
        {"src": path, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for side, path in icons.items()
        for purpose in ("any", "maskable")
    ]
    looks = {"display": "standalone", "theme_color": INK, "background_color": FELT}
    place = {"start_url": "./", "scope": "./"}
    return json.dumps({"name": name, "lang": lang, **place, **looks, "icons": listed}).encode()
