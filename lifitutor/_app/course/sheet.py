"""The game on one page, to keep or print."""

from typing import ClassVar

from lifitutor._app.common.screen import Screen
from lifitutor._app.common.text import name_of
from lifitutor._app.common.views import Labels, ScreenView, View
from lifitutor._app.rulings.notes import ClubAnswerLine, club_answer
from lifitutor._club.model import Club
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._rulebook import rulebook
from lifitutor._words import Lang, say

# The rule that says something of what a face does.
_WRITTEN_IN = {
    Face.BLOCK_ATTACK: 32,
    Face.BLOCK_DEFENCE: 32,
    Face.BACK: 41,
    Face.REROLL: 25,
    Face.DRAW: 27,
    Face.SWAP: 39,
    Face.DISCARD: 5,
    Face.SKIP_TURN: 25,
    Face.COPY: 35,
    Face.MULTIPLIER: 26,
}
_NOTHING_ASSUMED = (Face.BLOCK_ATTACK, Face.BLOCK_DEFENCE, Face.SWAP, Face.SKIP_TURN, Face.COPY)
_PHASE_RULES = {Phase.END: "9, 24"}
_TO_ASK = ("winning", "board", "setup", "summoning", "moving", "battle", "kept_lifi")
_WORDS = ("title", "print", "legend", "assumed", "phases", "faces", "faces-note", "ask", "ask-note")


class SheetPhase(View):
    name: str
    written: str
    rule: str


class SheetFace(View):
    symbol: str
    name: str
    translated: str | None
    written: str | None
    rule: int | None
    ours: str | None


class Leaflet(View):
    words: Labels
    phases: list[SheetPhase]
    faces: list[SheetFace]
    questions: list[str]
    answers: list[ClubAnswerLine]


class SheetView(ScreenView):
    leaflet: Leaflet


class Sheet(Screen, frozen=True):
    name: ClassVar[str] = "sheet"

    def title(self, lang: Lang) -> str:
        return say(lang, "sheet-title")

    def view(self, club: Club, lang: Lang) -> SheetView:
        return SheetView(sheet_view(club, lang))


def sheet_view(club: Club, lang: Lang) -> Leaflet:
    answers = {about: club_answer(club, about, lang) for about in (*_TO_ASK, "battle_tie", "traps")}
    return Leaflet(
        words={key: say(lang, f"sheet-{key}") for key in _WORDS}
        | {"answered": say(lang, "follow-sheet-answered")},
        phases=[
            SheetPhase(
                name=name_of(phase, lang),
                written=say(lang, f"sheet-phase-{phase}"),
                rule=_PHASE_RULES.get(phase, "9"),
            )
            for phase in Phase
        ],
        faces=[_face(face, lang) for face in Face],
        questions=[
            rulebook().assumptions[about].question[lang] for about in _TO_ASK if not answers[about]
        ],
        answers=[answer for answer in answers.values() if answer],
    )


def _face(face: Face, lang: Lang) -> SheetFace:
    return SheetFace(
        symbol=face.value,
        name=name_of(face, "it"),
        translated=None if lang == "it" else name_of(face, lang),
        written=say(lang, f"sheet-written-{face}") if face in _WRITTEN_IN else None,
        rule=_WRITTEN_IN.get(face),
        ours=None if face in _NOTHING_ASSUMED else say(lang, f"sheet-ours-{face}"),
    )
