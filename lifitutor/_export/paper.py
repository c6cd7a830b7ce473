"""The views as plain HTML, which reads and prints with no script."""

from functools import cache
from itertools import groupby
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from msgspec import convert

from lifitutor._app.common.text import text_of
from lifitutor._app.common.views import Json, Prose
from lifitutor._club.model import Club
from lifitutor._export.links import needs_server, paper_href
from lifitutor._words import Lang, say


def paper_body(club: Club, views: list[Json], lang: Lang) -> str:
    """What the views of one screen say, from the template named after it."""
    return render(club, f"{views[0]['screen']}.html", lang, view=views[0], views=views)


def render(club: Club, template: str, lang: Lang, **values: Any) -> str:
    def words(key: str) -> str:
        return say(lang, key)

    page = _templates().get_template(template)
    return page.render(lang=lang, say=words, club=club.name, **values)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("lifitutor._export"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"text": _text, "paper_href": paper_href, "steps": _steps}
    templates.tests["served"] = needs_server
    return templates


def _text(pieces: object) -> str:
    return text_of(convert(pieces, Prose))


def _steps(views: list[Json]) -> list[Json]:
    """Each step's last frame, which tells all of it, with the cards that were used on the way."""
    steps = []
    for _, grouped in groupby(views[1:], _step_number):
        frames = list(grouped)
        used = [view["table"]["cards"].get(view["step"]["attempt"]["card"]) for view in frames]
        cards = {card["name"]: card["text"] for card in used if card and card["text"]}
        steps.append(frames[-1]["step"] | {"cards": cards})
    return steps


def _step_number(view: Json) -> int:
    return next(number for number, mark in enumerate(view["progress"]) if mark["current"])
