"""Passing a situation on, and opening another."""

from functools import lru_cache, partial

from lifitutor._app.bench.desk import Desk, Group, Menu, Option, words
from lifitutor._app.bench.panels import Share
from lifitutor._app.common.lan import is_local, qr_code, shared_origins
from lifitutor._app.common.text import href, ui
from lifitutor._app.common.views import FileChooser
from lifitutor._app.rulings.notes import rule_title
from lifitutor._files.documents import LARGEST_FILE
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._judge.cases import Case, bundled_case, club_scenarios, edge_cases, lesson_after
from lifitutor._judge.exporting import ruling_text, scenario_file
from lifitutor._judge.history import Lines
from lifitutor._learn.club_lessons import club_lesson
from lifitutor._words import Lang

USUAL_ORIGIN = "http://127.0.0.1:5006/"

# The menu is made again for every tap, and a long line takes a while to write.
_ruling_text, _scenario_file = lru_cache(8)(ruling_text), lru_cache(8)(scenario_file)


def share_menu(desk: Desk, lang: Lang) -> Menu:
    origin, played = shared_origins(desk.origin or USUAL_ORIGIN)[0], desk.played
    link = origin + href(page="bench", s=desk.history.now.token)
    qr, local = qr_code(link), desk.origin is not None and is_local(origin)
    remarks = {
        "share-notebook": desk.origin is None,
        "share-local": local and not desk.club.copied_on,
        "share-local-copy": local and desk.club.copied_on,
        "share-no-qr": qr is None,
        "share-impossible": bool(played.faults),
        "share-unfinished": played.state.question is not None or played.dropped,
    }
    labels = ("copy-link", "copy-ruling", "download", "copied", "copy-failed", "qr", "link")
    share = Share(
        link=link,
        qr=qr,
        text=f"{_ruling_text(desk.club, desk.history.now, lang)}\n\n{link}",
        file=None if played.faults else _scenario_file(desk.club, desk.history.now),
        file_name=words(lang, "file-name"),
        remarks=[words(lang, key) for key, applies in remarks.items() if applies],
        words={key: words(lang, key) for key in labels},
    )
    return Menu("share", words(lang, "share"), [], share=share)


def opened(desk: Desk, lines: Lines) -> Desk:
    bench = desk.history.showing(desk.club, lines)
    return replace(desk, history=bench, panel=None, editing=not lines.situation.spec.steps)


def open_menu(desk: Desk, lang: Lang) -> Menu:
    def open_case(name: str) -> Desk:
        return opened(desk, Lines(bundled_case(desk.club, name)))

    starts = [
        Option(words(lang, "empty-table"), partial(opened, desk, Lines()), symbol="spark"),
        Option(words(lang, "from-lesson"), partial(desk.opening, _lessons_menu), symbol="written"),
    ]

    def listed(cases: tuple[Case, ...]) -> list[Option]:
        return [
            Option(
                case.title[lang],
                partial(open_case, case.name),
                words(lang, "rules", rules=case.rules) if case.rules else None,
            )
            for case in cases
        ]

    groups = [
        Group(None, starts),
        Group(words(lang, "club-scenarios"), listed(club_scenarios(desk.club)), "rows"),
        Group(words(lang, "edge-cases"), listed(edge_cases()), "rows"),
    ]
    upload = FileChooser(words(lang, "upload"), LARGEST_FILE)
    return Menu("open", words(lang, "open"), groups, upload=upload)


def _lessons_menu(desk: Desk, lang: Lang) -> Menu:
    options = [
        Option(rule_title(rule, lang), partial(desk.opening, partial(_steps_menu, rule)))
        for rule in RULES
    ]
    return Menu("lessons", ui(lang, "pick_lesson"), [Group(None, options, "rows")])


def _steps_menu(rule: int, desk: Desk, lang: Lang) -> Menu:
    def open_step(count: int) -> Desk:
        return opened(desk, Lines(lesson_after(desk.club, scenario, count)))

    scenario = club_lesson(desk.club, rule).script
    options = [
        Option(
            words(lang, "after-step", number=count),
            partial(open_step, count),
            say[lang] if say else None,
        )
        for count, say in enumerate([scenario.story, *(step.say for step in scenario.steps)])
    ]
    return Menu("steps", scenario.title[lang], [Group(None, options, "rows")])
