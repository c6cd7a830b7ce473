"""The conditions and effects of a card's last ability, as things to tap."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from lifitutor.game.abilities import (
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
    Verb,
    Whose,
)
from lifitutor.game.lifi import KEPT_FACES, Face
from lifitutor.game.values import replace
from lifitutor.game.wording import write_wording
from lifitutor.game.wording.meaning import can_hold
from lifitutor.game.wording.writer import TIMINGS
from lifitutor.views.bench.desk import Desk, Group, Option, words
from lifitutor.views.plain import name_of
from lifitutor.words import Lang

_ONE = Target()
_TARGETS = (
    *(Target(scope, whose) for scope in (Scope.CHOSEN, Scope.ALL) for whose in Whose),
    Target(count=2),
    Target(Scope.THIS),
)
_OTHER_PIECES = (Target(piece=Piece.TRAP), Target(piece=Piece.LASTING))
_FIRST_GUESSES = (
    *(Effect(verb, _ONE) for verb in (Verb.DESTROY, Verb.PROTECT, Verb.BLOCK)),
    Effect(Verb.ANNUL),
    *(Effect(verb, amount=1, suit=Suit.PROPHECY) for verb in (Verb.DRAW, Verb.BOTH_DRAW)),
    *(Effect(verb, _ONE, 1) for verb in (Verb.ADVANCE, Verb.PUSH_BACK)),
    *(Effect(verb, _ONE, 1) for verb in (Verb.GIVE_ATTACK, Verb.GIVE_DEFENCE)),
    *(Effect(verb, _ONE) for verb in (Verb.REVIVE, Verb.RECOVER)),
    *(Effect(verb, amount=1) for verb in (Verb.DISCARD, Verb.OPPONENT_DISCARDS)),
    *(Effect(verb, amount=1) for verb in (Verb.OPPONENT_SACRIFICES, Verb.LIMIT_SUMMONS)),
    Effect(Verb.GAIN, amount=1, face=Face.ATTACK),
    *map(Effect, (Verb.BAR_PROPHECIES, Verb.BAR_SUMMONS, Verb.BAR_ATTACKS, Verb.BY_HAND)),
)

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
        Option(
            words(lang, f"verb-{effect.verb}"), having(effects=(*effects, _aimed(effect, ability)))
        )
        for effect in _FIRST_GUESSES
    ]
    when = [
        Option(
            TIMINGS[timing][lang],
            having(timing=Timing.PLAIN if timing is ability.timing else timing),
            chosen=timing is ability.timing,
        )
        for timing in Timing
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


def _aimed(effect: Effect, ability: Ability) -> Effect:
    """A trap nearly always means whoever lands on it."""
    on_lander = ability.timing is Timing.TRAP and effect.verb not in (Verb.REVIVE, Verb.RECOVER)
    return replace(effect, target=Target(Scope.THIS)) if effect.target and on_lander else effect


def _last_effect_menu(
    effects: tuple[Effect, ...],
    having: Callable[[tuple[Effect, ...]], Callable[[], Desk]],
    lang: Lang,
) -> Group:
    if not effects:
        return Group(None)
    *earlier, last = effects
    variants: list[tuple[str, Effect]] = []
    if last.target and last.verb not in (Verb.REVIVE, Verb.RECOVER):
        variants += [(_target_name(each, lang), replace(last, target=each)) for each in _TARGETS]
    if last.verb in (Verb.DESTROY, Verb.PROTECT):
        variants += [(_target_name(t, lang), replace(last, target=t)) for t in _OTHER_PIECES]
    if last.verb is Verb.ANNUL:
        annuls = [Effect(Verb.ANNUL, only=only) for only in (None, *map(Confined, Annullable))]
        variants += [(write_wording((Ability((each,)),), lang), each) for each in annuls]
    if last.amount:
        variants += [(str(amount), replace(last, amount=amount)) for amount in range(1, 7)]
    if last.verb in (Verb.DRAW, Verb.BOTH_DRAW):
        variants += [(name_of(suit, lang), replace(last, suit=suit)) for suit in Suit]
        variants.append((words(lang, "pick-any-deck"), replace(last, suit=None)))
    if last.face:
        variants += [(name_of(face, lang), replace(last, face=face)) for face in KEPT_FACES]
    options = [
        Option(label, having((*earlier, new)), chosen=new == last) for label, new in variants
    ]
    remove = Option(words(lang, "pick-remove"), having(tuple(earlier)), symbol="refused")
    return Group(write_wording((Ability((last,)),), lang), [*options, remove])


def _target_name(target: Target, lang: Lang) -> str:
    return write_wording((Ability((Effect(Verb.BLOCK, target),)),), lang).partition(" ")[2]
