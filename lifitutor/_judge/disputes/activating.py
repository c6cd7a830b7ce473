"""Plays any prophecy or power, with all that it needs: a target, a payment, a free square."""

from typing import Any, Literal

from lifitutor._engine.targets import PICKED
from lifitutor._game.abilities import (
    EVENTS,
    Ability,
    Effect,
    Piece,
    Scope,
    Suit,
    Timing,
    Whose,
    nested,
)
from lifitutor._game.cards import Card, Design
from lifitutor._game.sides import Side
from lifitutor._game.terms import Zone
from lifitutor._judge.disputes.facts import mercenary
from lifitutor._judge.disputes.table import Move, NotFollowedError, Table

Reach = Literal["picked", "all", "forced", "grave"]


def ability_of(design: Design) -> Ability | None:
    """The one that its player chooses to use."""
    if design.is_prophecy:
        return next((each for each in design.abilities if each.timing not in EVENTS), None)
    return design.abilities[design.chosen_powers[0]] if design.chosen_powers else None


def effects_of(design: Design) -> list[Effect]:
    return list(nested(ability.effects)) if (ability := ability_of(design)) else []


def is_activated(design: Design) -> bool:
    return ability_of(design) is not None and not is_a_trap(design)


def is_a_trap(design: Design) -> bool:
    return Timing.TRAP in design.timings


def aim_of(design: Design) -> Effect | None:
    """Its first effect on mercenaries other than itself."""
    return next((effect for effect in effects_of(design) if _reach(effect)), None)


def reach_of(design: Design) -> Reach | None:
    return _reach(aim) if (aim := aim_of(design)) else None


def _reach(effect: Effect) -> Reach | None:
    if effect.verb == "opponent_sacrifices":
        return "forced"
    target = effect.target
    if target is None or target.piece is not Piece.MERCENARY:
        return None
    if target.zone is Zone.GRAVE or (effect.verb.from_grave and not target.zone):
        return "grave"
    if target.zone:
        return None
    return "picked" if target.scope in PICKED else "all" if target.scope is Scope.ALL else None


def sides_aimed_at(aim: Effect) -> tuple[str, ...]:
    """Whose mercenaries it may be meant for, the likelier first."""
    whose = aim.target.whose if aim.target else Whose.ENEMY
    if whose is Whose.OWN or (whose is Whose.ANY and aim.verb.from_grave):
        return ("own",)
    if whose is Whose.ENEMY:
        return ("enemy",)
    return ("own", "enemy") if aim.verb.helps else ("enemy", "own")


def check_is_plain(design: Design, *, has_a_real_target: bool = False) -> None:
    """A made-up table would settle a condition or a filter by accident."""
    for ability in design.abilities:
        effects = list(nested(ability.effects))
        filters = any(effect.target and effect.target.filters for effect in effects)
        if (
            ability.conditions
            or ability.costs
            or any(effect.conditions or effect.branches for effect in effects)
            or (filters and not has_a_real_target)
        ):
            raise NotFollowedError


def bring(table: Table, side: Side, design: Design) -> Card:
    """A prophecy into the hand, or a mercenary to where it is out of the way."""
    if design.is_prophecy:
        return table.put(side, design)
    return table.place(side, design, table.free_square(side))


def activation(table: Table, card: Card, target: Card | None = None, **keys: Any) -> Move:
    """The keys of its step or entry. It gets a target and a payment, unless it is given them."""
    move: Move = {"play" if card.is_prophecy else "power": card}
    aim, ability = aim_of(card), ability_of(card)
    assert ability is not None
    if aim and "aimless" not in keys:
        move |= _targets(table, card, aim, target)
    if ability.discard or ability.sacrifice:
        move["pay"] = keys.pop("pay") if "pay" in keys else payment(table, card)
    if is_a_trap(card) and "square" not in keys:
        move["square"] = table.landing(card.owner)
    keys.pop("aimless", None)
    return {key: value for key, value in (move | keys).items() if value}


def payment(table: Table, card: Card, *, less: int = 0) -> list[Card]:
    """All that it costs, or so many cards `less`."""
    ability, side = ability_of(card), card.owner
    assert ability is not None
    sacrifices = max(ability.sacrifice - less, 0)
    discards = ability.discard - (0 if ability.sacrifice else min(less, ability.discard))
    paid = [table.place(side, table.spare(Suit.MERCENARY)) for _ in range(sacrifices)]
    return paid + table.fill(side, "hand", Suit.MERCENARY, discards)


def _targets(table: Table, card: Card, aim: Effect, first: Card | None) -> Move:
    side = card.owner if sides_aimed_at(aim)[0] == "own" else card.owner.other
    reach = _reach(aim)

    def another(design: Design) -> Card:
        owner = first.owner if first else side
        return table.put(owner, design, "grave") if reach == "grave" else table.place(owner, design)

    targets = [first or another(mercenary("own" if side is table.me else "enemy"))]
    if aim.target is None or aim.target.scope not in PICKED:
        return {}
    if aim.target.scope is Scope.CHOSEN and isinstance(aim.target.count, int):
        targets += [another(table.spare(Suit.MERCENARY)) for _ in range(aim.target.count - 1)]
    return {"target": targets}
