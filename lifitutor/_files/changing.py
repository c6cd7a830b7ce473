"""How a part of a file is copied with changes, which are not validated."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    # mypy checks the field names and types given to this one.
    from dataclasses import replace as changed
else:

    def changed(model, /, **changes):
        return model.model_copy(update=changes)


__all__ = ["changed"]
