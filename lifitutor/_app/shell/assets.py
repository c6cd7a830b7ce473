"""Joins the sources in front/ into the one ES module that both toolkits run."""

import json
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

FRONT = Path(__file__).resolve().parent.parent / "front"

_IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
_NAMED_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)
# Comments on lines of their own, and indentation, which no visitor needs to load.
_FOR_READERS = re.compile(
    r"^ *(?://[^\n]*|/\*(?:(?!\*/).)*\*/)\n|^ +|^\n", re.MULTILINE | re.DOTALL
)


@cache
def front_end() -> str:
    """The module, styles included."""
    styles = _FOR_READERS.sub("", _styles()).replace("\n", " ")
    return f"const STYLES = {json.dumps(styles)};\n{_FOR_READERS.sub('', joined_scripts())}"


def joined_scripts() -> str:
    """The files share one scope, so their top-level names must differ."""
    sources = {path: path.read_text("utf-8") for path in sorted(FRONT.rglob("*.js"))}
    needs = {
        path: [(path.parent / name).resolve() for name in _IMPORT.findall(source)]
        for path, source in sources.items()
    }
    scripts = [
        _NAMED_EXPORT.sub("", _IMPORT.sub("", sources[path]))
        for path in TopologicalSorter(needs).static_order()
    ]
    return "\n".join(scripts)


def _styles() -> str:
    # A screen's own styles come last, so that they can adjust the shared ones.
    shared, screens = FRONT.glob("styles/*.css"), FRONT.glob("screens/*.css")
    return "\n".join(path.read_text("utf-8") for path in [*sorted(shared), *sorted(screens)])
