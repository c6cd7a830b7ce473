"""Where a club lays its traps face down, the opponent sees only that a trap is there."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from lifitutor._engine.traps import is_trap
from lifitutor._game.abilities import Ability, Effect, Kind, Timing
from lifitutor._game.cards import Card
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort
from lifitutor._wording import read_wording
from lifitutor._words import Text
from lifitutor.actions import Action

_T = TypeVar("_T")
_NAME = Text("Trabocchetto coperto", "Face-down trap")
_GUESS = "trap: destroy this mercenary"  # what a player fears, so that a view can be played on


def is_trap_back(card: Card) -> bool:
    return card.name is _NAME


def trap_backs(state: State, viewer: Side) -> dict[Card, Card]:
    """Each of the opponent's traps, laid or being laid, with what stands for it in the view."""
    if state.setup.house_rules.trap_face == "up":
        return {}
    owner = viewer.other
    deeds = [deed for task in state.agenda if isinstance(deed := getattr(task, "deed", None), Deed)]
    sprung = {deed.card for deed in deeds if deed.sort is DeedSort.TRAP}
    being_laid = [c for c in state.army(owner).playing if is_trap(c) and c not in sprung]
    shown = {card for deed in deeds for side, card in deed.memory.seen if side is viewer}
    laid = [p for p in state.traps if p.card.owner is owner and p.card not in shown]
    return {
        **{p.card: _back(owner, str(p.square)) for p in laid},
        **{card: _back(owner, f"new{index}") for index, card in enumerate(being_laid)},
    }


def unmasked(action: Action, state: State) -> Action:
    """A move chosen from its player's view, with the traps that it names by their backs."""
    return exchanged(action, {back: card for card, back in trap_backs(state, action.by).items()})


@cache
def _back(owner: Side, where: str) -> Card:
    abilities = read_wording(_GUESS, Kind.PROPHECY)
    return Card(
        id=f"?trap.{where}", name=_NAME, kind=Kind.PROPHECY, abilities=abilities, owner=owner
    )


def exchanged(value: _T, cards: Mapping[Card, Card]) -> _T:
    """The same value with other cards in the place of these, however deep they lie."""
    found: _T = _exchanged(value, cards) if cards else value
    return found


def _exchanged(value: Any, cards: Mapping[Card, Card]) -> Any:
    if isinstance(value, Card):
        return cards.get(value, value)
    if isinstance(value, tuple | frozenset):
        return type(value)(_exchanged(item, cards) for item in value)
    if not isinstance(value, Struct) or isinstance(value, Ability | Effect):
        return value
    parts = asdict(value)
    changed = {k: v if k == "setup" else _exchanged(v, cards) for k, v in parts.items()}
    # What waits for later has to keep its moment.
    masked = isinstance(value, Deed) and value.card in cards and is_trap_back(changed["card"])
    if masked and parts["ability"] and parts["ability"].timing is not Timing.WHEN:
        changed["ability"] = changed["card"].abilities[0]
    return value if changed == parts else type(value)(**changed)
