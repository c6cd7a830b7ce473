"""The user's own copy of the bundled notebooks."""

import hashlib
import json
from pathlib import Path

import msgspec

from lifitutor._words import ExplainedError, Lang

LEDGER = ".lifitutor.json"


class Delivery(msgspec.Struct):
    """Digests of a notebook as we last wrote it: of the whole file, and of what can be typed."""

    file: str
    cells: str


def originals_in(source: Path, lang: Lang | None) -> Path:
    """The Italian notebooks are at the top, and the English ones, by the same names, in `en`."""
    return source / "en" if lang == "en" else source


def copy_notebooks(source: Path, folder: Path, lang: Lang | None) -> list[str]:
    """Brings `folder` up to date. Returns the names of the notebooks that have a newer version
    but were left alone, because the user changed them. Running one is not changing it."""
    paths = sorted(originals_in(source, lang).glob("*.ipynb"))
    originals = {path.name: path.read_bytes() for path in paths}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        ledger, kept = _read_ledger(folder / LEDGER), []
        for name, original in originals.items():
            copy, last = folder / name, ledger.get(name)
            fresh = Delivery(_digest(original), _cells_digest(original))
            if copy.exists():
                if last == fresh:
                    continue
                if _cells_digest(copy.read_bytes()) not in (fresh.cells, last and last.cells):
                    kept.append(name)
                    continue
            _write(copy, original)
            ledger[name] = fresh
        _write(folder / LEDGER, msgspec.json.encode(ledger))
    except OSError as error:
        cause = error.strerror or str(error)
        raise ExplainedError("lab-unwritable", folder=str(folder), cause=cause) from error
    return kept


def _read_ledger(path: Path) -> dict[str, Delivery]:
    try:
        return msgspec.json.decode(path.read_bytes(), type=dict[str, Delivery])
    except (FileNotFoundError, msgspec.DecodeError):
        # With no record, whatever differs from ours counts as the user's.
        return {}


def _cells_digest(notebook: bytes) -> str:
    try:
        cells = json.loads(notebook)["cells"]
        typed = [[c["cell_type"], "".join(c["source"]), c.get("attachments") or {}] for c in cells]
    except (ValueError, LookupError, TypeError):
        return _digest(notebook)
    return _digest(json.dumps(typed).encode())


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _write(path: Path, content: bytes) -> None:
    # A half-written notebook would pass for the user's work, and never be mended.
    draft = path.with_name(f".{path.name}.new")
    draft.write_bytes(content)
    draft.replace(path)
