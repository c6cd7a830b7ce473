"""The address of a site, as a user gives it."""

import re

LONGEST_ADDRESS = 200

_ADDRESS = re.compile(
    r"""https?://(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::[0-9]{1,5})?(?:/[^\s?#\\<>"]*)?""",
    re.IGNORECASE | re.ASCII,
)


def site_address(text: str) -> str | None:
    """None unless it is a plain web address, with no name to sign in with, query or fragment."""
    is_plain = len(text) <= LONGEST_ADDRESS and text.isprintable() and _ADDRESS.fullmatch(text)
    return text if is_plain else None
