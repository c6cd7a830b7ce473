"""The rules that a card's words bring in."""

from collections.abc import Iterator

from lifitutor._game.abilities import (
    Ability,
    Annullable,
    Effect,
    Kind,
    Piece,
    Scope,
    Timing,
    nested,
)
from lifitutor._game.cards import Design, stays_for
from lifitutor._game.verbs import Keyword, Verb

# Keyed by type too, since members of different enums are equal when their values are.
_RULES: dict[type, dict[str, tuple[int, ...]]] = {
    Kind: {Kind.NORMAL: (18,), Kind.SPECIAL: (1, 2, 18), Kind.PROPHECY: (4, 10)},
    Timing: {
        Timing.PLAIN: (),
        Timing.THIS_TURN: (19,),
        Timing.IF_SUMMONED: (18,),
        Timing.IF_DESTROYED: (20, 28, 33),
        Timing.IF_DISCARDED: (5, 20),
        Timing.IF_SACRIFICED: (33,),
        Timing.IF_WINS: (),
        Timing.EACH_OWN_TURN: (36,),
        Timing.EACH_TURN: (37,),
        Timing.ALWAYS: (),
        Timing.TRAP: (13, 22),
        Timing.WHEN: (),
        Timing.ONLY_WHEN: (4,),
        Timing.INSTEAD: (),
        Timing.TO_SUMMON: (17, 18),
    },
    str: {
        "aggression": (23,),
        "any time": (4,),
        "sacrifice": (17, 33, 34),
        "discard": (5, 17),
        "another cost": (17,),
        "stays in view": (12,),
        "destroys many": (28,),
        "destroys no mercenary": (34,),
        "annuls squares": (11,),
        "annuls anything": (11, 25),
    },
}


def rules_of(card: Design) -> list[int]:
    return sorted({rule for trait in _traits(card) for rule in _rules_for(trait)})


def _rules_for(trait: str) -> tuple[int, ...]:
    return trait.rules if isinstance(trait, Verb) else _RULES[type(trait)][trait]


def _traits(card: Design) -> Iterator[str]:
    yield card.kind
    if card.aggression:
        yield "aggression"
    for ability in card.abilities:
        yield from _conditions(ability, card.kind)
        for effect in nested((*ability.costs, *ability.effects)):
            yield from _doings(effect)


def _conditions(ability: Ability, kind: Kind) -> Iterator[str]:
    yield ability.timing
    stays = kind is Kind.PROPHECY and (ability.turns or stays_for(ability))
    having = {
        "any time": ability.any_time,
        "sacrifice": ability.sacrifice,
        "discard": ability.discard,
        "another cost": ability.costs,
        "stays in view": stays,
    }
    yield from (trait for trait, has in having.items() if has)


def _doings(effect: Effect) -> Iterator[str]:
    target = effect.target
    if effect.verb.keyword is Keyword.DESTROY and target:
        if target.piece not in (Piece.MERCENARY, Piece.CARD):
            yield "destroys no mercenary"
            return
        if target.scope in (Scope.ALL, Scope.ANY_NUMBER) or target.count != 1:
            yield "destroys many"
    if effect.verb.keyword is Keyword.ANNUL:
        if effect.only is None:
            yield "annuls anything"
        elif effect.only.sort is Annullable.SQUARE:
            yield "annuls squares"
    yield effect.verb
