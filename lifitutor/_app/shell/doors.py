"""The four doors, and the screens behind each. See doors.js."""

from typing import NamedTuple

from lifitutor._app.ask.screen import Ask
from lifitutor._app.bench.quick import Quick
from lifitutor._app.bench.screen import Bench
from lifitutor._app.cards.card_import import CardImport
from lifitutor._app.cards.decks import Decks
from lifitutor._app.cards.screen import Cards
from lifitutor._app.club.casebook import Casebook
from lifitutor._app.club.join import Join
from lifitutor._app.club.misses import Misses
from lifitutor._app.club.questions import Questions
from lifitutor._app.common.screen import Screen
from lifitutor._app.common.text import href, ui
from lifitutor._app.common.views import Link, View
from lifitutor._app.course.do import Do
from lifitutor._app.course.predict import Predict
from lifitutor._app.course.screen import Course
from lifitutor._app.course.sheet import Sheet
from lifitutor._app.course.start import Start
from lifitutor._app.drills.exam import Exam
from lifitutor._app.drills.progress import MyProgress
from lifitutor._app.drills.review import Review
from lifitutor._app.drills.screen import Drill
from lifitutor._app.game.screen import OurGame
from lifitutor._app.lessons.screen import Lesson
from lifitutor._app.practice.screen import Practice
from lifitutor._app.rulebook.assumed import Assumed
from lifitutor._app.rulebook.glossary import Glossary
from lifitutor._app.rulebook.screen import Rulebook
from lifitutor._club.model import Club
from lifitutor._words import Lang


class Door(NamedTuple):
    """It leads to the first of its `rooms`. The menu lists those, each by its message
    `ui-menu-<name>`, and not the `unlisted`, which other screens lead to."""

    name: str
    symbol: str
    rooms: tuple[type[Screen], ...]
    unlisted: tuple[type[Screen], ...] = ()
    detail: str | None = None  # the message that says what is behind it, if not the usual one


LEARN = Door(
    "learn",
    "star",
    (Course, Start, Drill, Review, Exam, Practice, MyProgress),
    (Lesson, Predict, Do),
)
ASK = Door("ask", "search", (Ask, Rulebook, Cards, Glossary, Assumed, Sheet))
JUDGE = Door("judge", "written", (Quick, Bench, Decks))
CLUB = Door("club", "banner", (Questions, OurGame, Casebook, CardImport, Join, Misses))
DOORS = (LEARN, ASK, JUDGE, CLUB)

# Without a folder the other rooms have nothing to show, and "Our game" says how to make one.
_CLUB_TO_BE = CLUB._replace(rooms=(Questions, OurGame), unlisted=CLUB.rooms)


class DoorView(View):
    entrance: Link
    rooms: list[Link]


def door_views(club: Club, current: str, lang: Lang) -> list[DoorView]:
    doors = (LEARN, ASK, JUDGE, CLUB if club.folder else _CLUB_TO_BE)
    return [_door_view(_in_the_pocket(d) if club.copied_on else d, current, lang) for d in doors]


def _in_the_pocket(door: Door) -> Door:
    rooms = tuple(room for room in door.rooms if room.is_in_the_pocket)
    return door._replace(rooms=rooms, detail="door-club-copy-is" if OurGame in door.rooms else None)


def _door_view(door: Door, current: str, lang: Lang) -> DoorView:
    entrance = Link(
        ui(lang, f"door-{door.name}"),
        href(page=door.rooms[0].name),
        detail=ui(lang, door.detail or f"door-{door.name}-is"),
        symbol=door.symbol,
        current=any(screen.name == current for screen in door.rooms + door.unlisted),
    )
    rooms = [
        Link(ui(lang, f"menu-{room.name}"), href(page=room.name), current=room.name == current)
        for room in door.rooms
    ]
    return DoorView(entrance, rooms)
