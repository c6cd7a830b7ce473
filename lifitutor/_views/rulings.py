"""An event in the engine's own words, with the badge that says what it rests on."""

from lifitutor._club.active import active_club
from lifitutor._game.events import Basis, Event, Ruling, Verdict
from lifitutor._game.readings import READINGS, Readings
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.labels import basis_label
from lifitutor._scenario.narration import tell
from lifitutor._views.notes import assumption_note, reading_note, rule_note
from lifitutor._views.plain import Json, name_of, prose, ui
from lifitutor._words import Lang, say


def event_view(event: Event, lang: Lang) -> Json:
    ruling, readings = event.ruling, event.state.setup.readings
    return {
        "text": prose(tell(event, lang), lang),
        "basis": basis_badge(ruling, readings, lang) if ruling else None,
    }


def verdict_view(verdict: Verdict | None, lang: Lang) -> Json | None:
    return {"id": verdict.value, "label": name_of(verdict, lang)} if verdict else None


def rule_badge(number: int, lang: Lang) -> Json:
    return _badge(Basis.WRITTEN, ui(lang, "rule", number=number), rule_note(number, lang))


def basis_badge(ruling: Ruling, readings: Readings, lang: Lang) -> Json:
    label, number, about = basis_label(ruling, readings, lang), ruling.rule, ruling.about
    if about is None:
        assert number is not None
        note = rule_note(number, lang)
    elif number is None:
        note = assumption_note(about, lang)
    else:
        rule_says = ui(lang, "rule_says", number=number, text=rulebook().rules[number].text)
        note = reading_note(READINGS[about], getattr(readings, about), lang)
        note["quote"] = prose(rule_says, lang)
    if about and active_club().own_words("reading" if number else "assumption", about):
        label = say(lang, "club-does-otherwise")
    return _badge(ruling.basis, label, note)


def _badge(basis: Basis, label: str, note: Json) -> Json:
    return {"sort": basis.value, "label": label, "note": note}
