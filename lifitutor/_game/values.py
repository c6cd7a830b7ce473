"""The engine's frozen values, and how they are copied with changes."""

from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct

if TYPE_CHECKING:
    # mypy checks the field names given to this `replace`; msgspec's is the fast one.
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["Value", "replace", "without"]

_Item = TypeVar("_Item")


class Value(Struct, frozen=True, gc=False):
    """Frozen values form no cycles, so the garbage collector is spared the very many of them."""


def without(items: tuple[_Item, ...], item: _Item) -> tuple[_Item, ...]:
    """The items, less the first one that equals `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
