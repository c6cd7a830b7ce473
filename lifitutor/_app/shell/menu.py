"""The screens. Each has a module and a script in its feature's folder, and a line in entry.js."""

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
from lifitutor._app.shell.home import Home

# A new screen goes in a group of the menu, with a message `ui-menu-<name>`, or else in UNLISTED.
MENU: dict[str, list[type[Screen]]] = {
    "learn": [Start, Course, Drill, Review, Exam, Practice, MyProgress],
    "look_up": [Rulebook, Cards, Glossary, Assumed, Sheet],
    "judge": [Quick, Bench, Decks, Questions],
    "club": [OurGame, CardImport, Casebook, Join, Misses],  # shown only when a club is being served
}
UNLISTED: list[type[Screen]] = [Home, Lesson, Ask, Do, Predict]
SHORTCUTS: list[type[Screen]] = [Course, Rulebook, Quick, Bench]

# What an address can open with `page=<name>`.
SCREENS = {screen.name: screen for group in (UNLISTED, *MENU.values()) for screen in group}
