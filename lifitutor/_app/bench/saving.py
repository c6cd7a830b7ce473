"""Saving the bench's ruling to the club's casebook."""

from lifitutor._app.bench.desk import Desk, Menu
from lifitutor._app.bench.panels import Saved, SaveForm
from lifitutor._app.common.judge_pass import writing
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link
from lifitutor._club.store import LONGEST_NOTE, LONGEST_TITLE
from lifitutor._club.watching import OpenFolder
from lifitutor._judge.casebook import case_file
from lifitutor._judge.exporting import title_of
from lifitutor._words import ExplainedError, Lang, say


class SaveCase(Tap, tag="save"):
    title: str = ""
    note: str = ""


def save_menu(desk: Desk, lang: Lang) -> Menu:
    form = SaveForm(
        title=title_of(desk.club, desk.situation, lang)[:LONGEST_TITLE],
        longest={"title": LONGEST_TITLE, "note": LONGEST_NOTE},
        labels={
            key: say(lang, f"casebook-form-{key}") for key in ("intro", "title", "note", "save")
        },
    )
    return Menu("save", say(lang, "casebook-save"), [], save=form)


def _saved_menu(desk: Desk, lang: Lang) -> Menu:
    done = Saved(
        text=say(lang, "casebook-saved"),
        link=Link(say(lang, "casebook-open"), href(page="casebook")),
    )
    return Menu("saved", say(lang, "casebook-save"), [], saved=done)


def saved(desk: Desk, tap: SaveCase, folder: OpenFolder | None, held_pass: str | None) -> Desk:
    """Saving closes the form, so a second tap finds none and saves nothing."""
    if desk.panel is not save_menu:
        return desk
    title, note = " ".join(tap.title.split()), tap.note.strip()
    with writing(folder, held_pass) as store:
        if not 0 < len(title) <= LONGEST_TITLE or len(note) > LONGEST_NOTE:
            raise ExplainedError("casebook-title-needed", title=LONGEST_TITLE, note=LONGEST_NOTE)
        store.save_case(title, note, case_file(desk.club, desk.situation))
    return desk.opening(_saved_menu)
