"""The game on one page, to keep or print."""

from typing import ClassVar

from lifitutor._app.common.screen import Screen
from lifitutor._app.common.text import name_of, ui
from lifitutor._app.common.views import Labels, ScreenView, View
from lifitutor._app.rulings.notes import ClubAnswerLine, club_answer
from lifitutor._club.finding import added_rules
from lifitutor._club.model import Club
from lifitutor._game.game import Formula, Game
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._rulebook.in_game import assumption_in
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
_ROOM_FOR_RULES, _ROOM_FOR_A_LINE = 600, 40  # characters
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
    setup = club.box.setup
    on_dice = {face for die in setup.dice.lifi for face in die}
    return Leaflet(
        words={key: say(lang, f"sheet-{key}") for key in _WORDS}
        | {"answered": say(lang, "follow-sheet-answered")},
        phases=[
            SheetPhase(
                name=name_of(phase, lang),
                written=say(lang, f"sheet-phase-{phase}", count=setup.game.hand_limit),
                rule=_PHASE_RULES.get(phase, "9"),
            )
            for phase in Phase
        ],
        faces=[_face(face, setup.game, lang) for face in Face if face in on_dice],
        questions=[
            assumption_in(setup, about).question[lang] for about in _TO_ASK if not answers[about]
        ],
        answers=[*filter(None, answers.values()), *_own_rules(club, lang)],
    )


def _own_rules(club: Club, lang: Lang) -> list[ClubAnswerLine]:
    """Those that the club has reworded or added, or else where to read them if they are long."""
    rules, label = (
        {**club.box.setup.game.reworded, **dict(added_rules(club))},
        say(lang, "follow-at-your-club"),
    )
    if sum(len(text) + _ROOM_FOR_A_LINE for text in rules.values()) > _ROOM_FOR_RULES:
        text = say(lang, "sheet-see-rulebook", count=len(rules))
        return [ClubAnswerLine(label, say(lang, "club-added-rules"), text)]
    return [ClubAnswerLine(label, ui(lang, "rule", number=n), text) for n, text in rules.items()]


def _worth(face: Face, formula: Formula, lang: Lang) -> str:
    addends = formula.attacker if face is Face.ATTACK else formula.defender
    return say(lang, "sheet-worth", count=formula.lifo if "lifi" in addends else 0)


def _face(face: Face, game: Game, lang: Lang) -> SheetFace:
    ours = None if face in _NOTHING_ASSUMED else say(lang, f"sheet-ours-{face}")
    written = say(lang, f"sheet-written-{face}") if face in _WRITTEN_IN else None
    if game.battle and face in (Face.ATTACK, Face.DEFENCE):
        ours, written = None, _worth(face, game.battle, lang)
    return SheetFace(
        symbol=face.value,
        name=name_of(face, "it"),
        translated=None if lang == "it" else name_of(face, lang),
        written=written,
        rule=_WRITTEN_IN.get(face),
        ours=ours,
    )
