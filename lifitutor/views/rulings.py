"""An event in the engine's own words, with the badge that says what it rests on."""

from lifitutor.game.events import Basis, Event, Ruling, Verdict
from lifitutor.game.readings import READINGS, Readings
from lifitutor.rulebook import rulebook
from lifitutor.scenario.narration import tell
from lifitutor.views.notes import assumption_note, reading_note, rule_note
from lifitutor.views.plain import Json, name_of, prose, ui
from lifitutor.words import Lang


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
    match ruling:
        case Ruling(basis=Basis.WRITTEN, rule=int(number)):
            return rule_badge(number, lang)
        case Ruling(basis=Basis.READING, rule=int(number), about=str(about)):
            chosen = getattr(readings, about)
            option = rulebook().readings[about].options[chosen]
            note = reading_note(READINGS[about], chosen, lang)
            rule_says = ui(lang, "rule_says", number=number, text=rulebook().rules[number].text)
            label = ui(lang, "basis-reading", number=number, option=option)
            return _badge(Basis.READING, label, note | {"quote": prose(rule_says, lang)})
        case Ruling(basis=Basis.ASSUMED, about=str(about)):
            return _badge(Basis.ASSUMED, ui(lang, "basis-assumed"), assumption_note(about, lang))
    raise ValueError(f"{ruling.key} does not say what it rests on")


def _badge(basis: Basis, label: str, note: Json) -> Json:
    return {"sort": basis.value, "label": label, "note": note}
