"""Which of the web app's addresses an export has, and the plain page that stands for each."""

from typing import Any

from lifitutor._app.common.address import read_address
from lifitutor._words import Lang

PAGES = ("home", "lesson", "ask", "rulebook", "glossary", "assumed", "sheet")


def needs_server(value: Any) -> bool:
    """Whether this part of a view is a link to a screen that is not exported."""
    if not isinstance(value, dict) or not str(value.get("href")).startswith("?"):
        return False
    return not is_exported(value["href"])


def is_exported(query: str) -> bool:
    return read_address(query).get("page", "home") in PAGES


def paper_file(part: str, lang: Lang) -> str:
    return f"{lang}/{part}.html"


def paper_href(query: str) -> str:
    """From one plain page to the one that says what the app says at this address."""
    address = read_address(query)
    page = address.get("page", "lesson" if "rule" in address else "home")
    if page == "lesson":
        return f"lesson-{address['rule']}.html"
    return f"{page}.html#rule-{address['rule']}" if "rule" in address else f"{page}.html"
