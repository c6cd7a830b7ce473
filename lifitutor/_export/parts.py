"""The screens' views, worked out beforehand, in the parts that a page loads one at a time."""

from lifitutor._app.common.screen import screen_view
from lifitutor._app.common.text import Json, href, link, ui
from lifitutor._app.lessons.screen import MOVES, Lesson
from lifitutor._app.rulebook.glossary import Glossary
from lifitutor._app.rulebook.screen import GROUPINGS, Rulebook
from lifitutor._app.rulings.notes import basis_legend, lesson_link, rule_title
from lifitutor._app.shell.menu import MENU
from lifitutor._app.shell.visit import frame_view
from lifitutor._club.model import Club
from lifitutor._export.links import needs_server, paper_file
from lifitutor._game.rules import RULES
from lifitutor._learn.course import chapters
from lifitutor._words import Lang, say


def shell(club: Club, lang: Lang) -> Json:
    """What a `Visit` adds to every screen. Nothing is learnt or judged here."""
    view = frame_view(club, Glossary(), lang)
    lessons = link(ui(lang, "chapters"), href(page="home"))
    places = [lessons, *_look_up(lang)]
    printable = link(say(lang, "export-printable"), f"{paper_file('home', lang)}?")
    groups = [{"links": [*places, printable]}]
    return view | {
        "bar": view["bar"] | {"places": places[:3], "groups": groups},
        "owns_page": True,
        "learner": {"merged": 0, "text": None},
        "judge": None,
        "lessons": list(RULES),
        "troubles": {key: say(lang, f"export-{key}") for key in ("no_such_page", "not_loaded")},
    }


def _look_up(lang: Lang) -> list[Json]:
    links = [link(ui(lang, f"menu-{s.name}"), href(page=s.name)) for s in MENU["look_up"]]
    return [to for to in links if not needs_server(to)]


def contents_view(club: Club, lang: Lang) -> Json:
    """In place of the home page, most of whose doors need a server."""
    return {
        "screen": "contents",
        "place": href(page="home"),
        "address": href(lang=lang),
        "title": club.name or ui(lang, "product"),
        "club": club.name,
        "heading": ui(lang, "headline"),
        "tagline": ui(lang, "tagline"),
        "ask": link(say(lang, "ask-title"), href(page="ask")),
        "doors": _look_up(lang),
        "lessons": ui(lang, "chapters"),
        "chapters": [
            {"title": chapter.title[lang], "links": [lesson_link(n, lang) for n in chapter.rules]}
            for chapter in chapters()
        ],
        "legend": {"title": ui(lang, "legend"), "bases": basis_legend(club, lang)},
        "remarks": [say(lang, "export-made_up"), say(lang, "export-needs_server")],
    }


def rulebook_views(club: Club, lang: Lang) -> list[Json]:
    return [screen_view(club, Rulebook(by), lang) | {"by": by} for by in GROUPINGS]


def lesson_views(club: Club, rule: int, lang: Lang) -> list[Json]:
    """One for each frame. Its `leads` say to which frame each move goes."""
    views: list[Json] = []
    while not views or views[-1]["leads"]["next"] == len(views):
        screen = Lesson(rule, len(views))
        view = screen_view(club, screen, lang)
        view["leads"] = {move: _frame_after(club, screen, move) for move in MOVES}
        view["levels"] = _levels(view["levels"], rule, lang)
        views.append(view)
    views[-1]["onward"] = _next_lesson(rule, lang)
    return views


def _frame_after(club: Club, screen: Lesson, move: str) -> int:
    moved = screen.tapped(club, {"do": move})
    assert isinstance(moved, Lesson)
    return moved.frame


def _levels(switch: Json, rule: int, lang: Lang) -> Json:
    """Predict and Do need the engine, so the switch leads to the lesson's text and its rule."""
    text = link(say(lang, "export-read"), f"{paper_file(f'lesson-{rule}', lang)}?", symbol="menu")
    written = link(ui(lang, "rule", number=rule), href(page="rulebook", rule=rule))
    return switch | {
        "levels": [switch["levels"][0], text, written | {"symbol": "written"}],
        "course": link(ui(lang, "chapters"), href(page="home"), hint=ui(lang, "chapters")),
    }


def _next_lesson(rule: int, lang: Lang) -> Json:
    order = [number for chapter in chapters() for number in chapter.rules]
    if rule == order[-1]:
        return link(ui(lang, "chapters"), href(page="home"))
    following = order[order.index(rule) + 1]
    detail = rule_title(following, lang)
    return link(say(lang, "export-next_lesson"), href(rule=following), detail=detail)
