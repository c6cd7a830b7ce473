"""An event in the engine's own words, with the badge that says what it rests on."""

from lifitutor._app.common.text import Json, name_of, prose, ui
from lifitutor._app.rulings.notes import assumption_note, reading_note, rule_note
from lifitutor._club.model import Club
from lifitutor._game.events import Event, Verdict
from lifitutor._game.grounds import Basis
from lifitutor._game.readings import READINGS
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.labels import basis_label
from lifitutor._scenario.narration import tell
from lifitutor._words import Lang, say


def event_view(club: Club, event: Event, lang: Lang) -> Json:
    return {"text": prose(tell(event, lang), lang), "basis": _basis_badge(club, event, lang)}


def verdict_view(verdict: Verdict | None, lang: Lang) -> Json | None:
    return {"id": verdict.value, "label": name_of(verdict, lang)} if verdict else None


def rule_badge(club: Club, number: int, lang: Lang) -> Json:
    return _badge(Basis.WRITTEN, ui(lang, "rule", number=number), rule_note(club, number, lang))


def _basis_badge(club: Club, event: Event, lang: Lang) -> Json:
    label, number, about = basis_label(event, lang), event.ground.rule, event.ground.about
    if about is None:
        note = rule_note(club, number, lang) if number else _own_words_note(label, lang)
    elif number is None:
        note = assumption_note(club, about, lang)
    else:
        rule_says = ui(lang, "rule_says", number=number, text=rulebook().rules[number].text)
        note = reading_note(club, READINGS[about], getattr(event.state.setup.readings, about), lang)
        note["quote"] = prose(rule_says, lang)
    if about and club.own_words("reading" if number else "assumption", about):
        label = say(lang, "club-does-otherwise")
    return _badge(event.basis, label, note)


def _own_words_note(title: str, lang: Lang) -> Json:
    return {
        "symbol": Basis.WRITTEN.value,
        "title": title,
        "texts": [[say(lang, "basis-own-words")]],
    }


def _badge(basis: Basis, label: str, note: Json) -> Json:
    return {"sort": basis.value, "label": label, "note": note}
