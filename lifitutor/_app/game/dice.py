"""The step of the lifi and the numbered dice."""

from typing import Any, Literal

from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import name_of
from lifitutor._app.game.controls import Option, Options, Panel, StepView, stepper, whose_panel
from lifitutor._app.game.desk import Desk, Edit, Focus, words
from lifitutor._files.game_set import dice_spec
from lifitutor._game.lifi import Face
from lifitutor._words import Lang

MOST_LIFI, MOST_FACES, MOST_NUMBERED, MOST_SIDES = 12, 20, 6, 100


class CountDice(Tap, tag="game_dice"):
    """`faces` are those of the `lifo` of that index."""

    what: Literal["lifi", "faces", "numbered", "sides"]
    number: int
    lifo: int = 0


class PickFace(Tap, tag="game_pick_face"):
    lifo: int
    index: int  # not `place`, which every tap is sent with


class SetFace(Tap, tag="game_face"):
    face: Face


DiceTap = CountDice | PickFace | SetFace


def _resized(items: list[Any], number: int, most: int) -> list[Any]:
    """Any more are like the last."""
    return (items + items[-1:] * most)[: min(max(number, 1), most)]


def edit(desk: Desk, tap: DiceTap) -> Edit:
    data = dice_spec(desk.setup.dice).written()
    lifi, numbered = data["lifi"] or [[Face.ATTACK.value] * 6], data["numbered"]
    match tap:
        case PickFace(lifo, place):
            return Edit(
                focus=Focus(face=None if desk.focus.face == (lifo, place) else (lifo, place))
            )
        case SetFace(face) if desk.focus.face:
            lifi = [
                [
                    face.value if (lifo, place) == desk.focus.face else f
                    for place, f in enumerate(faces)
                ]
                for lifo, faces in enumerate(lifi)
            ]
        case CountDice("lifi", number):
            lifi = _resized(lifi, number, MOST_LIFI)
        case CountDice("faces", number, lifo) if 0 <= lifo < len(lifi):
            lifi[lifo] = _resized(lifi[lifo], number, MOST_FACES)
        case CountDice("numbered", number):
            numbered = _resized(numbered, number, MOST_NUMBERED)
        case CountDice("sides", number):
            numbered = [number] * len(numbered)
        case _:
            return Edit()
    return Edit({"dice": {"lifi": lifi, "numbered": numbered}}, Focus())


def view(desk: Desk, lang: Lang) -> StepView:
    dice = desk.setup.dice
    counts = [
        stepper(lang, "numbered", CountDice("numbered", len(dice.numbered)), 1, MOST_NUMBERED),
        stepper(lang, "sides", CountDice("sides", max(dice.numbered)), 2, MOST_SIDES),
        stepper(lang, "lifi", CountDice("lifi", len(dice.lifi)), 1, MOST_LIFI),
    ]
    sides = tuple(dict.fromkeys(dice.numbered))
    told = words(lang, "dice-are", count=len(dice.lifi), numbered=len(dice.numbered), sides=sides)
    return StepView(
        [
            whose_panel(desk, "dice", [told], lang),
            Panel("counts", controls=[*counts], hint=words(lang, "faces-hint")),
            *(_lifo(desk, index, lang) for index in range(len(dice.lifi[:MOST_LIFI]))),
        ]
    )


def _lifo(desk: Desk, lifo: int, lang: Lang) -> Panel:
    faces, picked = desk.setup.dice.lifi[lifo][:MOST_FACES], desk.focus.face
    shown = [
        Option(name_of(face, lang), PickFace(lifo, place), picked == (lifo, place), face)
        for place, face in enumerate(faces)
    ]
    others = [Option(name_of(face, lang), SetFace(face), symbol=face) for face in Face]
    changing = (
        [Options(words(lang, "face-becomes"), others)] if picked and picked[0] == lifo else []
    )
    count = stepper(lang, "faces", CountDice("faces", len(faces), lifo), 1, MOST_FACES)
    title = words(lang, "lifo", number=lifo + 1)
    return Panel(f"lifo {lifo}", title, controls=[Options(None, shown), *changing, count])
