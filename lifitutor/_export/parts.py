"""The screens' views, worked out beforehand, in the parts that a page loads one at a time."""

from lifitutor._app.common.screen import Screen, Whereabouts, whereabouts
from lifitutor._app.common.text import href, ui
from lifitutor._app.common.views import Json, Labels, Link, LinkGroup, ScreenView, View, wire
from lifitutor._app.course.levels import LevelSwitch, Tick
from lifitutor._app.lessons.screen import MOVES, Lesson, LessonView, lesson_frames
from lifitutor._app.rulebook.glossary import Glossary
from lifitutor._app.rulebook.screen import GROUPINGS, Rulebook, RulebookView
from lifitutor._app.rulings.notes import BasisMeaning, basis_legend, lesson_link, rule_title
from lifitutor._app.shell.bar import bar_view
from lifitutor._app.shell.doors import ASK
from lifitutor._app.shell.home import made_up_note
from lifitutor._app.shell.learner import LearnerView
from lifitutor._app.shell.page import surroundings
from lifitutor._club.model import Club
from lifitutor._export.links import is_exported, paper_file
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._learn.course import chapters
from lifitutor._words import Lang, say


class ExportShell(View):
    """What a `Visit` adds to every screen. Nothing is learnt or judged here."""

    owns_page: bool
    learner: LearnerView
    lessons: list[int]
    troubles: Labels


class Legend(View):
    title: str
    bases: list[BasisMeaning]


class ContentsView(ScreenView):
    club: str | None
    heading: str
    tagline: str
    ask: Link
    doors: list[Link]
    lessons: str
    chapters: list[LinkGroup]
    legend: Legend
    remarks: list[str]


class ExportedRulebook(ScreenView):
    body: RulebookView
    by: str


class ExportedLesson(ScreenView):
    """`leads` says to which frame each move goes."""

    body: LessonView
    leads: dict[str, int]


def sent(club: Club, screen: Screen, lang: Lang, view: ScreenView | None = None) -> Json:
    """The screen as the page gets it, with its own view or another."""
    return wire(whereabouts(club, screen, lang), view or screen.view(club, lang))


def shell(club: Club, lang: Lang) -> Json:
    places = [_to_contents(lang), *_look_up(lang)]
    printable = Link(say(lang, "export-printable"), f"{paper_file('home', lang)}?")
    bar = bar_view(club, Glossary.name, lang)
    bar = replace(bar, places=places[:3], doors=[], groups=[LinkGroup(None, [*places, printable])])
    troubles = {key: say(lang, f"export-{key}") for key in ("no_such_page", "not_loaded")}
    return wire(
        replace(surroundings(club, Glossary(), lang), bar=bar),
        ExportShell(True, LearnerView(None, 0, False, None), list(RULES), troubles),
    )


def _to_contents(lang: Lang) -> Link:
    return Link(ui(lang, "chapters"), href(page="home"))


def _look_up(lang: Lang) -> list[Link]:
    references = ASK.rooms[1:]  # the search has a box of its own
    links = [Link(ui(lang, f"menu-{s.name}"), href(page=s.name)) for s in references]
    return [to for to in links if is_exported(to.href)]


def contents_view(club: Club, lang: Lang) -> Json:
    """In place of the home page, most of whose doors need a server."""
    title = club.name or ui(lang, "product")
    contents = ContentsView(
        club=club.name,
        heading=ui(lang, "headline"),
        tagline=ui(lang, "tagline"),
        ask=Link(say(lang, "ask-title"), href(page="ask")),
        doors=_look_up(lang),
        lessons=ui(lang, "chapters"),
        chapters=[
            LinkGroup(chapter.title[lang], [lesson_link(n, lang) for n in chapter.rules])
            for chapter in chapters()
        ],
        legend=Legend(ui(lang, "legend"), basis_legend(club, lang)),
        remarks=[made_up_note(club, "export-made_up", lang), say(lang, "export-needs_server")],
    )
    return wire(Whereabouts("contents", href(page="home"), href(lang=lang), title), contents)


def rulebook_views(club: Club, lang: Lang) -> list[Json]:
    screens = [Rulebook(by) for by in GROUPINGS]
    return [sent(club, s, lang, ExportedRulebook(s.view(club, lang), s.by)) for s in screens]


def lesson_views(club: Club, rule: int, lang: Lang) -> list[Json]:
    """One for each frame."""
    views, count = [], len(lesson_frames(club, rule))
    for screen in (Lesson(rule, frame) for frame in range(count)):
        view = screen.view(club, lang)
        onward = _next_lesson(rule, lang) if screen.frame == count - 1 else view.onward
        levels = view.levels and _levels(view.levels, rule, lang)
        view = replace(view, levels=levels, onward=onward)
        leads = {move.tag: screen.tapped(club, move).frame for move in MOVES}
        views.append(sent(club, screen, lang, ExportedLesson(view, leads)))
    return views


def _levels(switch: LevelSwitch, rule: int, lang: Lang) -> LevelSwitch:
    """Predict and Do need the engine, so the switch leads to the lesson's text and its rule."""
    paper, entry = f"{paper_file(f'lesson-{rule}', lang)}?", href(page="rulebook", rule=rule)
    text = Tick(say(lang, "export-read"), paper, symbol="menu", id="text")
    written = Tick(ui(lang, "rule", number=rule), entry, symbol="written", id="rule")
    course = replace(_to_contents(lang), hint=ui(lang, "chapters"))
    return replace(switch, levels=[switch.levels[0], text, written], course=course)


def _next_lesson(rule: int, lang: Lang) -> Link:
    order = [number for chapter in chapters() for number in chapter.rules]
    if rule == order[-1]:
        return _to_contents(lang)
    following = order[order.index(rule) + 1]
    detail = rule_title(following, lang)
    return Link(say(lang, "export-next_lesson"), href(rule=following), detail=detail)
