"""Every file that Python needs in the browser, by its path there."""

import re
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from lifitutor._files.bundled import BUNDLED
from lifitutor._pocket.runtime import PYTHON

PACKAGE = Path(__file__).parent.parent
BUNDLED_DATA = ("cards", "scenarios")

# Pyodide's zip of the standard library would be compiled at every start. This is the one folder
# that it searches from the first.
_STANDARD = f"/lib/python{PYTHON}/lib-dynload"
_SITE = f"/lib/python{PYTHON}/site-packages"
# Plain Python, or with a fallback that is. They are taken as installed, so as to be the server's.
_INSTALLED = (
    *("fluent.runtime", "fluent.syntax", "attrs", "babel", "pytz"),
    *("fsrs", "pyyaml", "rapidfuzz", "segno"),
)
_BABELS_DATA = re.compile(r"babel/(global|locale-data/(root|it|en))\.dat")
_LICENCE = re.compile(r".*\.dist-info/(licenses/.*|(LICEN[CS]E|COPYING).*)")
# Large, and never imported.
_UNUSED = re.compile(
    r"""(unittest|_pyrepl|multiprocessing|wsgiref|xmlrpc|xml/(dom|etree)
    |pydantic/(v1|experimental)|babel/messages|ctypes|tomllib|email/mime|concurrent/interpreters)/.*
    |(http/(server|cookiejar|cookies)|logging/(handlers|config)|concurrent/futures/process
    |email/(_header_value_parser|headerregistry|contentmanager|policy|generator)
    |asyncio/(windows_\w+|proactor_events|tools)|configparser|socketserver|tarfile)\.py
    |(pydoc|doctest|pdb|bdb|imaplib|smtplib|ftplib|poplib|mailbox|optparse|pickletools|plistlib
    |trace|profile|pstats|wave|argparse|_pyio|_pydatetime|pydantic/mypy|fsrs/optimizer
    |modulefinder|compileall|cmd|timeit|fileinput|symtable|tabnanny|pyclbr|filecmp|zipapp|shelve
    |getpass|rlcompleter|getopt|cProfile|sched|netrc|urllib/robotparser|html/parser|_markupbase
    |babel/support|segno/(cli|helpers)|pydantic/color|pyodide/console|\w+/__main__)\.py
    |encodings/(?!__init__|aliases|utf|ascii|latin_1|idna|unicode|raw|cp(1252|850|437)|mac_roman).*""",
    re.VERBOSE,
)
_OTHER_HOSTS = re.compile(
    r"(_cli|_laboratory|_web|_widgets|_panel|_dashboards|_export|_bundled|_club/templates)/.*"
    r"|(widgets|panel)\.py"
)
_OUR_FILES = (".py", ".ftl", ".yaml", ".json", ".txt")


def library_files(runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    files = {f"{_STANDARD}/{name}": each for name, each in _unzipped(runtime["python_stdlib.zip"])}
    packages = [*_installed(), *_ours()]
    for wheel in (name for name in runtime if name.endswith(".whl")):
        packages += _unzipped(runtime[wheel])
    # Pyodide would take a licence's folder for an installed package.
    return files | {
        f"{'/licences' if _LICENCE.fullmatch(n) else _SITE}/{n}": c for n, c in packages
    }


def our_files() -> dict[str, Path]:
    """By their paths within the package, as a wheel lays it out."""
    found = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*")}
    found = {name: path for name, path in found.items() if not _OTHER_HOSTS.fullmatch(name)}
    for path in (each for folder in BUNDLED_DATA for each in (BUNDLED / folder).rglob("*")):
        found[f"_bundled/{path.relative_to(BUNDLED).as_posix()}"] = path
    return {name: path for name, path in found.items() if path.suffix in _OUR_FILES}


def _ours() -> Iterator[tuple[str, bytes]]:
    return ((f"lifitutor/{name}", path.read_bytes()) for name, path in our_files().items())


def _is_needed(name: str) -> bool:
    is_code = name.endswith((".py", "-emscripten.so")) and not _UNUSED.fullmatch(name)
    return is_code or bool(_BABELS_DATA.fullmatch(name) or _LICENCE.fullmatch(name))


def _unzipped(content: bytes) -> Iterator[tuple[str, bytes]]:
    with ZipFile(BytesIO(content)) as zipped:
        yield from ((name, zipped.read(name)) for name in zipped.namelist() if _is_needed(name))


def _installed() -> Iterator[tuple[str, bytes]]:
    for file in (each for name in _INSTALLED for each in distribution(name).files or ()):
        if _is_needed(name := file.as_posix()) and not name.startswith(".."):
            yield name, file.read_binary()
