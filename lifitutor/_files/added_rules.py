"""A rule that a club adds to the 42, read as the text of a card that is always in play."""

import re
from collections.abc import Iterator
from functools import lru_cache

from lifitutor._effects.draw import BOTH_DRAW
from lifitutor._game.abilities import (
    ITSELF,
    Ability,
    Effect,
    Kind,
    Scope,
    Timing,
    Whose,
    nested,
    parts_of,
)
from lifitutor._game.cards import Design
from lifitutor._game.game import ClubRule
from lifitutor._game.terms import Player, Trait
from lifitutor._game.values import replace
from lifitutor._wording import WordingError, read_wording
from lifitutor._words import ExplainedError, Text

_FOLLOWED = (Timing.ALWAYS, Timing.WHEN, Timing.EACH_TURN, Timing.EACH_OWN_TURN)
_ONE_SIDE = (Whose.OWN, Whose.ENEMY, Player.OPPONENT)
_OF_A_CARD = (*ITSELF, Scope.BEARER, Trait.OTHER)
_PICKING = (Scope.CHOSEN, Scope.UP_TO, Scope.ANY_NUMBER, Scope.RANDOM, Scope.TOP, Scope.BOTTOM)
# A rule says "a player" or "a mercenary" for any; a card would have one chosen. To a card "the
# player" is its own, which for a rule is each in turn.
_IN_A_CARDS_WORDS = {
    r"\b(?:ogni|ciascun) giocatore(?=.*\b(?:proprio|suo) turno)": "il giocatore",
    r"(\b(?:proprio|suo) turno.*)\b(?:ogni|ciascun) giocatore": r"\1il giocatore",
    r"\b(?:proprio|suo) turno(?=.*il giocatore)": "tuo turno",
    r"(il giocatore.*)\b(?:proprio|suo) turno": r"\1tuo turno",
    r"^chi (?=(?:perde|vince|evoca|gioca) )": "quando il giocatore ",
    r"\bun giocatore": "il giocatore",
    r"\ba player\b": "the player",
    r"^non si (?:può|puo'?|possono)(?= )": "nessun giocatore può",
    r"^un mercenario": "ogni mercenario",
    r"^a mercenary": "each mercenary",
}


def added_rule(number: int, text: str) -> ClubRule:
    """What speaks to "you" is each player's, and what speaks of all is held once."""
    try:
        abilities = rule_abilities(text)
    except ExplainedError:
        return ClubRule(number, text)
    name = Text(f"Regola {number}", f"Rule {number}")

    def design(of_each: bool) -> Design | None:
        own = tuple(each for each in abilities if _is_one_players(each) is of_each)
        card = Design(id=f"#{number}", name=name, kind=Kind.PROPHECY, abilities=own, rule=number)
        return card if own else None

    return ClubRule(number, text, design(of_each=True), design(of_each=False))


@lru_cache(maxsize=256)
def rule_abilities(text: str) -> tuple[Ability, ...]:
    """Raises `ExplainedError`, which says why it stays text."""
    # On a mercenary, what is said to be so always is; on a prophecy it would end with the turn.
    abilities = tuple(
        part for each in read_wording(_as_a_card(text), Kind.NORMAL) for part in _split(each)
    )
    if not abilities:
        raise WordingError("wording-unfinished", None)
    for ability in abilities:
        is_a_power = ability.timing not in _FOLLOWED or ability.zone or ability.turns
        if is_a_power or any(effect.verb == "by_hand" for effect in nested(ability.effects)):
            raise ExplainedError("game-rule-is-a-power")
        if any(_is_among(part, _OF_A_CARD) for part in parts_of(ability)):
            raise ExplainedError("game-rule-of-a-card")
        if _is_unclear_whose(ability):
            raise ExplainedError("game-rule-whose")
    return abilities


def _as_a_card(text: str) -> str:
    for said, meant in _IN_A_CARDS_WORDS.items():
        text = re.sub(said, meant, text, flags=re.IGNORECASE)
    return text


def _split(ability: Ability) -> Iterator[Ability]:
    if ability.timing is not Timing.ALWAYS:
        yield ability
        return
    yield from (replace(ability, effects=(effect,)) for effect in ability.effects)


def _is_among(part: object, members: tuple[object, ...]) -> bool:
    return any(part is member for member in members)


def _takes_sides(tree: object) -> bool:
    return any(_is_among(part, _ONE_SIDE) for part in parts_of(tree))


def _is_yours(effect: Effect) -> bool:
    """Whether it makes a difference whose card would do it."""
    own = replace(effect, branches=())
    picks = effect.target is not None and effect.target.scope in _PICKING
    is_aimless = effect.target is None and not (effect.conditions or effect.trigger)
    is_chance = effect.verb in ("roll", "toss", "annul", "nothing")
    return _takes_sides(own) or (
        effect.by is Player.YOU and (picks or is_aimless) and not is_chance
    )


def _comes_to_one(ability: Ability) -> bool:
    """Whether its moment, or its condition, is one player's at a time."""
    trigger = ability.trigger
    is_your_deed = trigger is not None and trigger.by is Player.YOU
    is_in_turn = ability.timing is Timing.EACH_OWN_TURN
    return is_in_turn or is_your_deed or _takes_sides((trigger, ability.conditions))


def _is_one_players(ability: Ability) -> bool:
    return _comes_to_one(ability) or any(map(_is_yours, nested(ability.effects)))


def _is_unclear_whose(ability: Ability) -> bool:
    """In "when a mercenary is destroyed, draw a card", who draws?"""
    if ability.timing is Timing.ALWAYS:
        picks = any(e.target and e.target.scope in _PICKING for e in ability.effects)
        return picks or (_comes_to_one(ability) and not _is_yours(ability.effects[0]))
    if _comes_to_one(ability):  # "in their turn each player draws" is not twice a round
        return any(
            effect.by is Player.BOTH or effect.verb is BOTH_DRAW for effect in ability.effects
        )
    has_a_price = ability.costs or ability.discard or ability.sacrifice
    return bool(has_a_price or _is_one_players(ability))
