"""The conditions and effects of a card's last ability, as things to tap."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from lifitutor._app.bench.desk import Desk, Group, Option, words
from lifitutor._app.common.text import name_of
from lifitutor._effects import VERBS
from lifitutor._game.abilities import (
    Ability,
    Annullable,
    Confined,
    Effect,
    Kind,
    Piece,
    Scope,
    Suit,
    Target,
    Timing,
    Whose,
)
from lifitutor._game.lifi import KEPT_FACES, Face
from lifitutor._game.values import replace
from lifitutor._game.verbs import WITH_AMOUNT, WITH_TARGET, Shape, Verb
from lifitutor._wording import write_wording
from lifitutor._wording.fit import can_hold
from lifitutor._wording.writing import TIMINGS, write_target
from lifitutor._words import Lang

_TARGETS = (
    *(Target(scope, whose) for scope in (Scope.CHOSEN, Scope.ALL) for whose in Whose),
    Target(count=2),
    Target(Scope.THIS),
)
_OTHER_PIECES = (Target(piece=Piece.TRAP), Target(piece=Piece.LASTING))

Changed = Callable[[tuple[Ability, ...]], Desk]


def ability_groups(
    abilities: tuple[Ability, ...], kind: Kind, changed: Changed, lang: Lang
) -> list[Group]:
    *earlier, ability = abilities

    def having(**changes: Any) -> Callable[[], Desk]:
        return partial(changed, (*earlier, replace(ability, **changes)))

    def numbers(key: str, values: Iterable[int]) -> Group:
        now = getattr(ability, key)
        options = [Option(str(n or "–"), having(**{key: n}), chosen=n == now) for n in values]
        return Group(words(lang, f"pick-{key}"), options)

    effects = ability.effects
    adding = [
        Option(_label(verb, lang), having(effects=(*effects, first_guess(verb, ability.timing))))
        for verb in VERBS
        if verb.label
    ]
    when = [
        Option(
            TIMINGS[timing][lang],
            having(timing=Timing.PLAIN if timing is ability.timing else timing),
            chosen=timing is ability.timing,
        )
        for timing in TIMINGS
        if timing not in (Timing.PLAIN, Timing.IF_WINS if kind is Kind.PROPHECY else Timing.TRAP)
    ]
    any_time = Option(
        words(lang, "pick-any_time"), having(any_time=not ability.any_time), chosen=ability.any_time
    )
    another = Option(words(lang, "pick-another"), partial(changed, (*abilities, Ability(()))))
    return [
        _last_effect_menu(effects, lambda new: having(effects=new), lang),
        Group(words(lang, "pick-then" if effects else "pick-effect"), adding),
        Group(words(lang, "pick-when"), [any_time, *when]),
        numbers("sacrifice", range(4)),
        numbers("discard", range(4)),
        numbers("turns", range(6) if kind is Kind.PROPHECY or any(map(can_hold, effects)) else ()),
        Group(None, [another] if effects else []),
    ]


def first_guess(verb: Verb, timing: Timing = Timing.PLAIN) -> Effect:
    shape = verb.shape
    # A trap nearly always means whoever lands on it.
    on_lander = timing is Timing.TRAP and shape is not Shape.ON_FALLEN
    return Effect(
        verb,
        target=Target(Scope.THIS if on_lander else Scope.CHOSEN) if shape in WITH_TARGET else None,
        amount=int(shape in WITH_AMOUNT),
        suit=Suit.PROPHECY if shape is Shape.FROM_DECK else None,
        face=Face.ATTACK if shape is Shape.OF_LIFI else None,
    )


def _label(verb: Verb, lang: Lang) -> str:
    label = verb.label
    return label[lang] if label else verb.value


def _last_effect_menu(
    effects: tuple[Effect, ...],
    having: Callable[[tuple[Effect, ...]], Callable[[], Desk]],
    lang: Lang,
) -> Group:
    if not effects:
        return Group(None)
    *earlier, last = effects
    options = [
        Option(label, having((*earlier, new)), chosen=new == last)
        for label, new in _variants(last, lang)
    ]
    remove = Option(words(lang, "pick-remove"), having(tuple(earlier)), symbol="refused")
    return Group(_written(last, lang), [*options, remove])


def _variants(effect: Effect, lang: Lang) -> Iterator[tuple[str, Effect]]:
    shape = effect.verb.shape
    if effect.target and shape is not Shape.ON_FALLEN:
        for target in (*_TARGETS, *_OTHER_PIECES) if shape is Shape.ON_CARD else _TARGETS:
            yield write_target(target, lang), replace(effect, target=target)
    if shape is Shape.OF_DEED:
        for only in (None, *map(Confined, Annullable)):
            confined = replace(effect, only=only)
            yield _written(confined, lang), confined
    if effect.amount:
        yield from ((str(amount), replace(effect, amount=amount)) for amount in range(1, 7))
    if shape is Shape.FROM_DECK:
        yield from ((name_of(suit, lang), replace(effect, suit=suit)) for suit in Suit)
        yield words(lang, "pick-any-deck"), replace(effect, suit=None)
    if effect.face:
        yield from ((name_of(face, lang), replace(effect, face=face)) for face in KEPT_FACES)


def _written(effect: Effect, lang: Lang) -> str:
    return write_wording((Ability((effect,)),), lang)
