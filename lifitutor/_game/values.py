"""The engine's frozen values, and how they are copied with changes."""

from typing import TYPE_CHECKING, Generic, TypeVar

from msgspec import Struct

if TYPE_CHECKING:
    # mypy checks the field names given to this `replace`; msgspec's is the fast one.
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["Same", "Value", "replace", "without"]

_Item = TypeVar("_Item")


class Value(Struct, frozen=True, gc=False):
    """Frozen values form no cycles, so the garbage collector is spared the very many of them."""


class Same(Struct, Generic[_Item], frozen=True):
    """A cache's key for one very object, which is dear to hash or cannot be hashed."""

    item: _Item

    def __hash__(self) -> int:
        return id(self.item)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.item is self.item


def without(items: tuple[_Item, ...], item: _Item) -> tuple[_Item, ...]:
    """The items, less the first one that equals `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
