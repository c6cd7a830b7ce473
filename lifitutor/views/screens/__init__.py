"""The screens. Each has a module here, and a file of the same name in front/screens/."""

from lifitutor.views.screens.assumed import Assumed
from lifitutor.views.screens.bench import Bench
from lifitutor.views.screens.glossary import Glossary
from lifitutor.views.screens.home import Home
from lifitutor.views.screens.lesson import Lesson
from lifitutor.views.screens.questions import Questions
from lifitutor.views.screens.quick import Quick
from lifitutor.views.screens.rulebook import Rulebook
from lifitutor.views.screens.screen import Screen

# A new screen goes in one of these two lists.
MENU: list[type[Screen]] = [Home, Quick, Rulebook, Bench, Glossary, Assumed, Questions]
UNLISTED: list[type[Screen]] = [Lesson]

# What an address can open with `page=<name>`.
SCREENS = {screen.name: screen for screen in MENU + UNLISTED}
