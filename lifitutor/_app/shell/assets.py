"""The one ES module that both toolkits run. tools/bundle.mjs builds it from entry.js."""

from functools import cache
from pathlib import Path


@cache
def front_end() -> str:
    """The module, styles included."""
    return Path(__file__).with_name("app.bundle.js").read_text("utf-8")
