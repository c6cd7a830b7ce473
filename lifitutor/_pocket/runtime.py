"""Pyodide and the wheels that run in it, each pinned by version and hash, and fetched only once."""

import hashlib
import os
import re
import shutil
import subprocess
import tarfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from html import unescape
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin
from urllib.request import urlopen

from platformdirs import user_cache_path

from lifitutor._files.saving import write_atomically
from lifitutor._words import ExplainedError

PYODIDE = "314.0.8"
PYTHON = "3.14"
PYODIDE_FILES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
_WASM = "cp314-cp314-pyemscripten_2026_0_wasm32"
# The two that are compiled, and those whose versions must suit them.
WHEELS = {
    f"msgspec-0.23.0-{_WASM}.whl": (
        "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"
    ),
    f"pydantic_core-2.50.5-{_WASM}.whl": (
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1"
    ),
    "pydantic-2.14.4-py3-none-any.whl": (
        "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"
    ),
    "annotated_types-0.8.0-py3-none-any.whl": (
        "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0"
    ),
    "typing_extensions-4.16.0-py3-none-any.whl": (
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8"
    ),
    "typing_inspection-0.4.5-py3-none-any.whl": (
        "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39"
    ),
}
PYODIDE_DOWNLOADS = (
    f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/",
    f"https://cdn.jsdelivr.net/npm/pyodide@{PYODIDE}/",
)
_USUAL_INDEX = "https://pypi.org/simple/"
_INDEX_VARIABLES = ("UV_DEFAULT_INDEX", "UV_INDEX_URL", "PIP_INDEX_URL")
_LARGEST = 30_000_000  # bytes, of any one download
_PATIENCE, _NPM_PATIENCE = 30, 300  # seconds
_TROUBLES = (OSError, ValueError, HTTPException, subprocess.SubprocessError, tarfile.TarError)

Source = Callable[[], bytes]


def runtime_files(given: Path | None, fetching: Callable[[str], None]) -> dict[str, bytes]:
    """By name. A `given` folder must have Pyodide's files, and may have the wheels too."""
    if given and not given.is_dir():
        raise ExplainedError("pocket-no-runtime", folder=str(given), file="pyodide.mjs")
    files, from_npm = {}, cache(_npm_package)
    for name, digest in (PYODIDE_FILES | WHEELS).items():
        if given and (name in PYODIDE_FILES or (given / name).exists()):
            files[name] = _from_folder(given, name, digest)
        elif cached := _cached(name, digest):
            files[name] = cached
        else:
            fetching(name)
            files[name] = _fetched(name, digest, _sources(name, from_npm))
            _keep(name, files[name])
    return files


def cache_folder() -> Path:
    return user_cache_path("lifitutor", appauthor=False) / f"pyodide-{PYODIDE}"


def _is_right(content: bytes, digest: str) -> bool:
    return hashlib.sha256(content).hexdigest() == digest


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_LARGEST)


def _from_folder(folder: Path, name: str, digest: str) -> bytes:
    try:
        content = _read(folder / name)
    except OSError:
        raise ExplainedError("pocket-no-runtime", folder=str(folder), file=name) from None
    if not _is_right(content, digest):
        raise ExplainedError("pocket-other-runtime", file=str(folder / name), version=PYODIDE)
    return content


def _cached(name: str, digest: str) -> bytes | None:
    """One that has been damaged is fetched again."""
    with suppress(OSError):
        if _is_right(content := _read(cache_folder() / name), digest):
            return content
    return None


def _keep(name: str, content: bytes) -> None:
    """A cache that cannot be written only costs another download."""
    with suppress(OSError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        write_atomically(cache_folder() / name, content)


def _fetched(name: str, digest: str, sources: Iterator[Source]) -> bytes:
    is_altered, cause = False, ""
    for source in sources:
        try:
            content = source()
        except _TROUBLES as error:
            cause = str(getattr(error, "reason", None) or error)
            continue
        if _is_right(content, digest):
            return content
        is_altered = True
    raise ExplainedError(
        "pocket-altered" if is_altered else "pocket-unfetched", file=name, cause=cause
    )


def _sources(name: str, from_npm: Callable[[], dict[str, bytes]]) -> Iterator[Source]:
    if name in WHEELS:
        yield lambda: _download(_wheel_address(name))
        return
    if name in from_npm():
        yield lambda: from_npm()[name]
    for folder in PYODIDE_DOWNLOADS:
        yield partial(_download, folder + name)


def _npm_package() -> dict[str, bytes]:
    """Nothing where npm is not set up. Only the pinned files are read out of it."""
    npm = shutil.which("npm")
    with suppress(*_TROUBLES), TemporaryDirectory() as folder:
        if npm:
            command = [npm, "pack", f"pyodide@{PYODIDE}", "--ignore-scripts", "--fetch-retries=0"]
            subprocess.run(
                command, cwd=folder, check=True, capture_output=True, timeout=_NPM_PATIENCE
            )
            with tarfile.open(Path(folder) / f"pyodide-{PYODIDE}.tgz") as package:
                wanted = (each for each in package if Path(each.name).name in PYODIDE_FILES)
                opened = {Path(each.name).name: package.extractfile(each) for each in wanted}
                return {name: file.read(_LARGEST) for name, file in opened.items() if file}
    return {}


def _wheel_address(name: str) -> str:
    """From the index that pip or uv has been told to use, if any."""
    index = next(filter(None, map(os.environ.get, _INDEX_VARIABLES)), _USUAL_INDEX)
    page = f"{index.rstrip('/')}/{name.partition('-')[0].replace('_', '-')}/"
    link = re.search(rf'href="([^"#]*{re.escape(name)})[#"]', _download(page).decode())
    if link is None:
        raise FileNotFoundError(name)
    return urljoin(page, unescape(link[1]))


def _download(address: str) -> bytes:
    with urlopen(address, timeout=_PATIENCE) as response:
        content: bytes = response.read(_LARGEST)
    return content
