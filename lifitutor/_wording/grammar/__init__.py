"""The phrases of a card in both languages, a module to a topic. `patterns` gives the notation."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from lifitutor._wording.grammar.rules import RULES, SHARED
from lifitutor._wording.parser import Grammar
from lifitutor._words import Lang


@cache
def grammar_of(lang: Lang) -> Grammar:
    for module in iter_modules(__path__, f"{__name__}."):
        import_module(module.name)
    return Grammar(RULES, SHARED[lang], lang)
