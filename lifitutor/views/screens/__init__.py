"""The screens. Each has a module here, and a file of the same name in front/screens/."""

from lifitutor.views.screens.ask import Ask
from lifitutor.views.screens.assumed import Assumed
from lifitutor.views.screens.bench import Bench
from lifitutor.views.screens.card_import import CardImport
from lifitutor.views.screens.cards import Cards
from lifitutor.views.screens.casebook import Casebook
from lifitutor.views.screens.course import Course
from lifitutor.views.screens.decks import Decks
from lifitutor.views.screens.do import Do
from lifitutor.views.screens.drill import Drill
from lifitutor.views.screens.exam import Exam
from lifitutor.views.screens.glossary import Glossary
from lifitutor.views.screens.home import Home
from lifitutor.views.screens.join import Join
from lifitutor.views.screens.lesson import Lesson
from lifitutor.views.screens.misses import Misses
from lifitutor.views.screens.practice import Practice
from lifitutor.views.screens.predict import Predict
from lifitutor.views.screens.progress import MyProgress
from lifitutor.views.screens.questions import Questions
from lifitutor.views.screens.quick import Quick
from lifitutor.views.screens.review import Review
from lifitutor.views.screens.rulebook import Rulebook
from lifitutor.views.screens.screen import Screen
from lifitutor.views.screens.sheet import Sheet
from lifitutor.views.screens.start import Start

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
