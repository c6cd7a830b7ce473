"""How the engine's frozen values are copied with changes."""

from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    # mypy checks the field names given to this `replace`; msgspec's is the fast one.
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["replace", "without"]

_Item = TypeVar("_Item")


def without(items: tuple[_Item, ...], item: _Item) -> tuple[_Item, ...]:
    """The items, less the first one that equals `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
