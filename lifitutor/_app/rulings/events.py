"""An event in the engine's own words, with the badge that says what it rests on."""

from lifitutor._app.common.text import name_of, prose, text_of, ui
from lifitutor._app.common.views import Note, Prose, View
from lifitutor._app.rulings.notes import Badge, assumption_note, badge, reading_note, rule_note
from lifitutor._club.model import Club
from lifitutor._club.own_words import decided_cards
from lifitutor._game.events import Event, Verdict
from lifitutor._game.grounds import Basis
from lifitutor._game.readings import READINGS
from lifitutor._game.values import replace
from lifitutor._rulebook.in_game import rule_text
from lifitutor._rulebook.labels import basis_label
from lifitutor._scenario.narration import is_bookkeeping, tell
from lifitutor._words import Lang, say


class EventView(View):
    """Bookkeeping is left out of a list, and `on_request` labels the control that shows it."""

    text: Prose
    basis: Badge | None
    on_request: str | None = None

    @property
    def spoken(self) -> str:
        """For screen readers."""
        return f"{text_of(self.text)} ({self.basis.label})" if self.basis else text_of(self.text)


class Stamp(View):
    id: Verdict
    label: str


def event_view(club: Club, event: Event, lang: Lang) -> EventView:
    on_request = ui(lang, "bookkeeping") if is_bookkeeping(event) else None
    return EventView(prose(tell(event, lang), lang), _basis_badge(club, event, lang), on_request)


def stamp(verdict: Verdict, lang: Lang) -> Stamp:
    return Stamp(verdict, name_of(verdict, lang))


def rule_badge(club: Club, number: int, lang: Lang) -> Badge:
    return badge(rule_note(club, number, lang), ui(lang, "rule", number=number))


def _basis_badge(club: Club, event: Event, lang: Lang) -> Badge:
    if cards := decided_cards(club, event):
        texts: list[Prose] = [[say(lang, "basis-club-meaning", card=card)] for card in cards]
        return badge(Note(say(lang, "basis-club"), symbol=Basis.CLUB, texts=texts))
    label, number, about = basis_label(event, lang), event.ground.rule, event.ground.about
    setup = event.state.setup
    if about is None:
        note = rule_note(club, number, lang, setup.game) if number else _own_words_note(label, lang)
    elif number is None:
        note = assumption_note(club, about, lang, setup)
    else:
        rule_says = ui(lang, "rule_says", number=number, text=rule_text(setup.game, number, lang))
        note = reading_note(club, READINGS[about], getattr(setup.readings, about), lang)
        note = replace(note, quote=prose(rule_says, lang))
    if about and club.own_words("reading" if number else "assumption", about):
        label = say(lang, "club-does-otherwise")
    return Badge(event.basis, label, note)


def _own_words_note(title: str, lang: Lang) -> Note:
    return Note(title, symbol=Basis.WRITTEN, texts=[[say(lang, "basis-own-words")]])
