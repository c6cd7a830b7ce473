"""The one engine, set to rule as it did in release 1.0.0."""

from collections.abc import Iterator

from lifitutor._engine import core
from lifitutor._engine.straight_on import past_the_lifo
from lifitutor._game.cards import Design
from lifitutor._game.events import Outcome
from lifitutor._game.house_rules import HouseRules
from lifitutor._game.readings import Readings
from lifitutor._game.setup import GameSet, Setup
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._play.dealing import with_unread_cards
from lifitutor._wording import understood_in_1_0
from lifitutor.actions import Action

_READINGS = Readings(tower_guard="pushed", annul_in_play="too_late")
_LATER_READINGS = ("tower_guard", "annul_in_play", "wrong_moment", "misplaced_trap", "spent_lifo")
_LATER_HOUSE_RULES = ("block_stops", "recovered_to", "source_gone", "returned_target")
_MOST_DOUBTS = 60
_VERBS = frozenset(
    {"destroy", "protect", "block", "annul", "advance", "push_back", "give_attack", "give_defence"}
    | {"draw", "both_draw", "discard", "opponent_discards", "opponent_sacrifices", "revive"}
    | {"recover", "gain", "limit_summons", "bar_prophecies", "bar_summons", "bar_attacks"}
    | {"by_hand"}
)


def boxes_as_they_were(box: GameSet) -> Iterator[GameSet]:
    """The likeliest first. A card that could not be followed then was in a deck only if the club
    had listed it there, and a box does not say whether it had. Nor is 1.0.0's reader kept, so a
    card of old words in a new order can only be found by trying; the game's checksum tells."""
    cards = [box.designs[card_id] for card_id in dict.fromkeys(box.decks[0] + box.decks[1])]
    later = [card.id for card in cards if card.understood and not _was_understood(card)]
    doubtful = [c.id for c in cards if c.printed and c.abilities and c.id not in later]
    for unread in (later, *([*later, card_id] for card_id in doubtful[:_MOST_DOUBTS])):
        red, blue = (tuple(each for each in deck if each not in unread) for deck in box.decks)
        yield replace(box, decks=(red, blue))
        if unread:
            yield with_unread_cards(box, unread)


def _was_understood(card: Design) -> bool:
    verbs = {effect.verb for ability in card.abilities for effect in ability.effects}
    if card.looks_around or not verbs <= _VERBS:
        return False
    return not card.printed or understood_in_1_0(card.printed)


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
