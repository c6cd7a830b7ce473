"""The long lists of terms, in shelves that fit a phone."""

from collections.abc import Iterable
from enum import Enum
from typing import Any

from lifitutor._effects import VERBS
from lifitutor._game.abilities import Scope, Timing
from lifitutor._game.terms import Ban, Measure, Occasion, Trait

Shelves = dict[str, tuple[Any, ...]]  # by the key of each one's name


def _shelved(terms: Iterable[str], **shelves: str) -> Shelves:
    by_value = {str(term): term for term in terms}
    return {name: tuple(by_value[each] for each in held.split()) for name, held in shelves.items()}


def _cut(terms: type[Enum], **firsts: Enum) -> Shelves:
    """Each shelf goes from its first term to the next shelf's."""
    every = tuple(terms)
    starts = [*map(every.index, firsts.values()), len(every)]
    return {name: every[starts[at] : starts[at + 1]] for at, name in enumerate(firsts)}


VERB_SHELVES = _shelved(
    VERBS,
    usual="destroy protect block annul draw discard sacrifice return_to_hand revive",
    logic="if may either later roll toss choose choose_square nothing by_hand",
    board="advance push_back place swap_places unblock unprotect summon take_control "
    "swap_control attach",
    battle="give_attack give_defence alter swap_stats grant restore exhaust fight",
    piles="send recover steal look reveal reorder shuffle swap_card copy both_draw",
    lifi="gain erase steal_lifi swap_lifi convert reroll_lifi turn_face throw_more reroll_dice",
    bans="forbid bar_prophecies bar_summons bar_attacks limit_summons",
    players="opponent_discards opponent_sacrifices skip_turn extra_turn end_turn win",
)
SHELVES: dict[type[Enum], Shelves] = {
    Timing: _shelved(
        Timing,
        used="plain this_turn only_when trap to_summon",
        by_itself="if_summoned if_destroyed if_discarded if_sacrificed if_wins when instead",
        lasting="always each_own_turn each_turn",
    ),
    Scope: _shelved(
        Scope,
        picked="chosen all up_to any_number random top bottom",
        known="this source those rest triggering opposing bearer",
    ),
    Occasion: _cut(
        Occasion,
        entering=Occasion.SUMMONED,
        battle=Occasion.ATTACKS,
        leaving=Occasion.DESTROYED,
        board=Occasion.MOVES,
        effects=Occasion.CHOSEN,
        players=Occasion.THROWS,
    ),
    Trait: _cut(
        Trait,
        values=Trait.OTHER,
        extremes=Trait.HIGHEST_ATTACK,
        board=Trait.ON_TOWER,
        state=Trait.BLOCKED,
    ),
    Measure: _cut(Measure, cards=Measure.CARDS, lifi=Measure.LIFI, moment=Measure.THAT_MANY),
    Ban: _cut(Ban, doing=Ban.ATTACK, bearing=Ban.BE_ATTACKED, players=Ban.SUMMON),
}


def shelves_of(terms: type[Enum]) -> Shelves:
    return SHELVES.get(terms) or {"": tuple(terms)}
