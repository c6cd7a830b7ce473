"""Prints the JSON Schema of every view and tap, from which `npm run types` makes TypeScript."""

import json
from typing import Any, get_args, get_type_hints

from msgspec.json import schema_components

from lifitutor._app.common.screen import Screen, taps_of
from lifitutor._app.shell.menu import SCREENS
from lifitutor._app.shell.page import Page, VisitTap
from lifitutor._app.table.position import Position


def view_schema() -> dict[str, Any]:
    """Its root, `Screens`, has each screen's view under the screen's name."""
    screens: dict[str, type[Screen]] = {**SCREENS, Position.name: Position}
    views = [get_type_hints(screen.view)["return"] for screen in screens.values()]
    taps = [*get_args(VisitTap), *(tap for screen in screens.values() for tap in taps_of(screen))]
    taps = list(dict.fromkeys(taps))
    types = [*views, *taps, *get_type_hints(Page).values()]
    schemas, named = schema_components(types, ref_template="#/$defs/{name}")
    # In Python a view holds a `Tap` of any subclass.
    named["Tap"] = {"title": "Tap", "anyOf": schemas[len(views) :][: len(taps)]}
    return {
        "title": "Screens",
        "type": "object",
        "properties": dict(zip(screens, schemas, strict=False)),
        "required": list(screens),
        "$defs": named,
    }


if __name__ == "__main__":
    print(json.dumps(view_schema()))
