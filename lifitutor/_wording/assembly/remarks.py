"""A side remark changes nothing only if the card has what it speaks of."""

from collections.abc import Callable

from lifitutor._game.abilities import (
    Ability,
    Effect,
    Filter,
    Scope,
    Target,
    Timing,
    Whose,
    nested,
    parts_of,
)
from lifitutor._game.terms import Change, Occasion, Player
from lifitutor._wording.segments import Found

_TAKING = ("steal", "erase", "discard", "sacrifice", "destroy")
_ABOUT: dict[str, Callable[[object], bool]] = {
    "": lambda part: True,
    "if_any": lambda part: isinstance(part, Effect) and any(verb in part.verb for verb in _TAKING),
    "played": lambda part: part is Timing.ONLY_WHEN,
    "emptied": lambda part: isinstance(part, Effect) and part.verb in ("discard", "send"),
    "battle": lambda part: part in (Occasion.FOUGHT, Occasion.ATTACKED, Occasion.ATTACKS),
    "yours": lambda part: (
        isinstance(part, Effect) and part.verb in ("revive", "summon") and part.by is Player.YOU
    ),
    "holds": lambda part: (
        (isinstance(part, Effect) and (part.verb.holds or bool(part.lasts or part.trigger)))
        or (isinstance(part, Ability) and part.turns > 0)
    ),
    "anyones": lambda part: isinstance(part, Target) and part.whose is Whose.ANY,
    "kinds": lambda part: isinstance(part, Target) and part.kind is None,
    "extreme": lambda part: (
        isinstance(part, Filter) and part.trait.endswith(("_attack", "_defence", "most", "nearest"))
    ),
    "halves": lambda part: part is Change.HALVE or getattr(part, "per", 1) > 1,
    "grave": lambda part: isinstance(part, Ability) and _moves_its_subject(part),
    "turns": lambda part: (
        isinstance(part, Ability) and (part.turns > 0 or any(e.trigger for e in part.effects))
    ),
    "its_owners": lambda part: isinstance(part, Effect) and _returns_to_its_owner(part),
    "reroll": lambda part: isinstance(part, Effect) and part.verb.startswith("reroll"),
    "both": lambda part: part is Player.BOTH or part == "both_draw",
    "take_control": lambda part: (
        isinstance(part, Effect) and part.verb == "take_control" and part.lasts is not None
    ),
}


def _returns_to_its_owner(effect: Effect) -> bool:
    is_itself = effect.target is not None and effect.target.scope is Scope.THIS
    return effect.verb == "revive" and (effect.by is Player.OWNER or is_itself)


def _moves_its_subject(ability: Ability) -> bool:
    """To do so from the grave, at once, comes to the same."""
    goes = (
        ability.timing
        in (Timing.IF_DESTROYED, Timing.IF_DISCARDED, Timing.IF_SACRIFICED, Timing.IF_WINS)
        or ability.trigger
        or any(effect.trigger for effect in ability.effects)
    )
    return bool(goes) and any(
        e.verb in ("send", "recover", "revive", "summon", "return_to_hand")
        for e in nested(ability.effects)
    )


def check_remark(found: Found, abilities: list[Ability]) -> None:
    about = found.meaning.about
    has_it = _ABOUT.get(about, lambda part: isinstance(part, Effect) and part.verb in about.split())
    if not any(map(has_it, parts_of(tuple(abilities)))):
        raise found.refused("wording-aside")
