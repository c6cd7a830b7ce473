"""The one engine, set to rule as it did in release 1.0.0."""

from lifitutor._engine import core
from lifitutor._engine.straight_on import past_the_lifo
from lifitutor._game.events import Outcome
from lifitutor._game.house_rules import HouseRules
from lifitutor._game.readings import Readings
from lifitutor._game.setup import GameSet, Setup
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor.actions import Action

_READINGS = Readings(tower_guard="pushed", annul_in_play="too_late")
_LATER_READINGS = ("tower_guard", "annul_in_play", "wrong_moment", "misplaced_trap", "spent_lifo")
_LATER_HOUSE_RULES = ("block_stops", "recovered_to", "source_gone", "returned_target")
_VERBS = frozenset(
    {"destroy", "protect", "block", "annul", "advance", "push_back", "give_attack", "give_defence"}
    | {"draw", "both_draw", "discard", "opponent_discards", "opponent_sacrifices", "revive"}
    | {"recover", "gain", "limit_summons", "bar_prophecies", "bar_summons", "bar_attacks"}
    | {"by_hand"}
)


def boxes_as_they_were(box: GameSet) -> list[GameSet]:
    """A card with a later verb could not be followed. It was then in a deck only if the club had
    listed it there, and a box does not say whether it had."""
    later = {
        card_id: replace(design, abilities=(), understood=False)
        for card_id, design in box.designs.items()
        if any(e.verb not in _VERBS for ability in design.abilities for e in ability.effects)
    }
    if not later:
        return [box]
    red, blue = (tuple(each for each in deck if each not in later) for deck in box.decks)
    return [replace(box, decks=(red, blue)), replace(box, designs=box.designs | later)]


def as_it_was(setup: Setup) -> Setup:
    """No club could have decided a switch that came later."""
    readings = {name: getattr(_READINGS, name) for name in _LATER_READINGS}
    house_rules = {name: getattr(HouseRules(), name) for name in _LATER_HOUSE_RULES}
    return replace(
        setup,
        readings=replace(setup.readings, **readings),
        house_rules=replace(setup.house_rules, **house_rules),
        as_in_1_0=True,
    )


def attempt(state: State, action: Action) -> Outcome:
    """A lifo could not be answered."""
    return past_the_lifo(core.attempt(state, action))
