"""What the menus call each field, term and part."""

from enum import Enum
from typing import Any

from lifitutor._app.cards.builder.checking import with_dots
from lifitutor._app.cards.builder.choices import field_at, term_of
from lifitutor._app.cards.builder.paths import Path, part_at
from lifitutor._app.cards.entries import words
from lifitutor._app.common.text import name_of
from lifitutor._game.abilities import (
    Ability,
    Amount,
    Condition,
    Effect,
    Filter,
    Kind,
    Scope,
    Suit,
    Target,
    Timing,
    Trigger,
)
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._game.values import replace
from lifitutor._game.verbs import Verb
from lifitutor._wording.writing import write_target, write_when
from lifitutor._words import Lang

_NONE_IS_ALL = ("reroll_lifi", "turn_face", "throw_more", "reroll_dice")


def _holder(tree: Any, path: Path) -> Any:
    """The part that has the field in which the path ends."""
    while isinstance(path[-1], int):
        path = path[:-1]
    return part_at(tree, path[:-1])


def field_label(tree: Any, path: Path, lang: Lang) -> str:
    holder, field = _holder(tree, path), field_at(path)
    if field == "branches":
        number = path[-2]
        assert isinstance(number, int)
        return words(lang, f"build-branch-{holder.verb}", number=number + 1)
    if field == "other" and isinstance(holder, Effect) and holder.ban:
        field = "against"
    elif field == "amount" and holder.branches:
        field = f"amount-{holder.verb}"
    return words(lang, f"build-{type(holder).__name__.lower()}-{field}")


def _is_described(tree: Any, path: Path) -> bool:
    """Any card that fits will do, and nobody picks it."""
    holder = _holder(tree, path)
    if isinstance(holder, Effect):
        return bool(holder.ban) and path[-1] == "other"
    return not isinstance(holder, Amount)


def term_label(tree: Any, path: Path, term: Any, lang: Lang) -> str:
    match term:
        case Verb():
            return term.label[lang]
        case Face() | Phase() | Suit() | Kind():
            return name_of(term, lang)
        case Scope.ALL if _is_described(tree, path):
            return words(lang, "build-scope-described")
        case Enum():
            return words(lang, f"build-{type(term).__name__.lower()}-{term.value}")
        case 0 if getattr(_holder(tree, path), "verb", None) in _NONE_IS_ALL:
            return words(lang, "build-measure-all")
    return str(term).replace("-", "−")


def part_label(tree: Any, path: Path, lang: Lang) -> str:
    """What is there now, as the card would say it where the writer can."""
    match part := part_at(tree, path):
        case Effect():
            return with_dots((Ability((part,)),), lang)
        case Target():
            is_any = part.scope is Scope.ALL and _is_described(tree, path)
            return write_target(replace(part, scope=Scope.CHOSEN) if is_any else part, lang)
        case Trigger():
            return ", ".join(write_when(Ability((), Timing.WHEN, trigger=part), lang))
        case Condition():
            return with_dots((Ability((), conditions=(part,)),), lang).removesuffix(": …")
        case Filter(negated=True):
            return words(lang, "build-negated", what=term_label(tree, path, part.trait, lang))
        case tuple():
            return ", ".join(term_label(tree, path, each, lang) for each in part)
    return term_label(tree, path, term_of(part), lang)
