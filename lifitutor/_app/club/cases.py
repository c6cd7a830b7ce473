"""A saved case as the casebook, Ask and a pending decision show it."""

from functools import lru_cache

from lifitutor._app.bench import account
from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link, View
from lifitutor._app.rulings.at_the_club import steps_lead
from lifitutor._app.rulings.outcomes import SideBySide, side_by_side
from lifitutor._club.model import Club, SavedCase
from lifitutor._files.errors import InputError
from lifitutor._game.values import replace
from lifitutor._judge.casebook import Change, has_changed, has_ruling, ruling_today
from lifitutor._judge.situation import Replay
from lifitutor._rulebook.loading import switch_text
from lifitutor._words import Lang, say
from lifitutor._words.dates import day


class CaseView(View):
    id: int
    title: str
    note: str
    saved: str
    changed: str | None
    bench: Link
    remarks: list[str]
    step: account.StepView | None


def option_text(switch: str, option: str, lang: Lang) -> str:
    text = switch_text(switch)
    return f"{text.title[lang]}: {text.options[option][lang]}"


@lru_cache(maxsize=256)
def case_view(club: Club, case: SavedCase, lang: Lang) -> CaseView:
    bench = say(lang, "questions-open_bench")
    view = CaseView(
        id=case.id,
        title=case.title,
        note=case.note,
        saved=say(lang, "casebook-saved-on", date=day(case.date)),
        changed=say(lang, "casebook-changed") if has_changed(club, case) else None,
        bench=Link(bench, href(page="bench", saved=case.id), hint=f"{bench}: {case.title}"),
        remarks=[],
        step=None,
    )
    try:
        played = ruling_today(club, case)
    except InputError as error:
        return replace(view, remarks=[error.message.say(lang)])
    own_readings = played.scenario.document.data.get("readings", {}).items()
    pinned = [option_text(switch, option, lang) for switch, option in own_readings]
    remarks = [say(lang, "casebook-pinned", option=option) for option in pinned]
    remarks += account.other_game(club, played, lang)
    if not has_ruling(played):
        return replace(view, remarks=remarks + _hitches(played, lang))
    step = account.step_view(club, played.steps[-1], played.scenario.rules, lang)
    if earlier := len(played.steps) - 1:
        remarks.append(say(lang, "casebook-earlier", count=earlier))
        step = replace(step, at_club=steps_lead(club, played.steps, lang))
    return replace(view, remarks=remarks, step=replace(step, events=[]))


def change_view(club: Club, change: Change, lang: Lang) -> SideBySide:
    columns = [
        account.last_outcome(say(lang, title), played, _hitches(played, lang), lang)
        for title, played in (("casebook-now", change.old), ("casebook-after", change.new))
    ]
    columns[0] = replace(columns[0], at_club=steps_lead(club, change.old.steps, lang))
    return side_by_side(columns, change.old.state, change.new.state, lang, change.case.title)


def _hitches(played: Replay, lang: Lang) -> list[str]:
    if has_ruling(played):
        return []
    return [say(lang, "casebook-unplayable"), *(fault.say(lang) for fault in played.faults)]
