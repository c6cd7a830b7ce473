"""The screens. Each has a module here, and a file of the same name in front/screens/."""

from lifitutor._views.screens.ask import Ask
from lifitutor._views.screens.assumed import Assumed
from lifitutor._views.screens.bench import Bench
from lifitutor._views.screens.card_import import CardImport
from lifitutor._views.screens.cards import Cards
from lifitutor._views.screens.casebook import Casebook
from lifitutor._views.screens.course import Course
from lifitutor._views.screens.decks import Decks
from lifitutor._views.screens.do import Do
from lifitutor._views.screens.drill import Drill
from lifitutor._views.screens.exam import Exam
from lifitutor._views.screens.glossary import Glossary
from lifitutor._views.screens.home import Home
from lifitutor._views.screens.join import Join
from lifitutor._views.screens.lesson import Lesson
from lifitutor._views.screens.misses import Misses
from lifitutor._views.screens.practice import Practice
from lifitutor._views.screens.predict import Predict
from lifitutor._views.screens.progress import MyProgress
from lifitutor._views.screens.questions import Questions
from lifitutor._views.screens.quick import Quick
from lifitutor._views.screens.review import Review
from lifitutor._views.screens.rulebook import Rulebook
from lifitutor._views.screens.screen import Screen
from lifitutor._views.screens.sheet import Sheet
from lifitutor._views.screens.start import Start

# A new screen goes in a group of the menu, with a message `ui-menu-<name>`, or else in UNLISTED.
MENU: dict[str, list[type[Screen]]] = {
    "learn": [Start, Course, Drill, Review, Exam, Practice, MyProgress],
    "look_up": [Rulebook, Cards, Glossary, Assumed, Sheet],
    "judge": [Quick, Bench, Decks, Questions],
    "club": [CardImport, Casebook, Join, Misses],  # shown only when a club is being served
}
UNLISTED: list[type[Screen]] = [Home, Lesson, Ask, Do, Predict]
SHORTCUTS: list[type[Screen]] = [Course, Rulebook, Quick, Bench]

# What an address can open with `page=<name>`.
SCREENS = {screen.name: screen for group in (UNLISTED, *MENU.values()) for screen in group}
