"""The quick verdicts of release 1.0.0, whose addresses say `what` `does` what `to` whom."""

from collections.abc import Mapping

from lifitutor._judge.disputes.forms import FORMS
from lifitutor._judge.disputes.model import Dispute

PARTS = ("what", "does", "to", "turn")

_Stated = dict[str, str]
_MERCENARIES: dict[str, tuple[str, _Stated]] = {
    "normal": ("normal", {}),
    "special": ("special", {}),
    "protected": ("normal", {"state": "protected"}),
    "protected_special": ("special", {"state": "protected"}),
    "blocked": ("normal", {"state": "blocked"}),
    "special_to_tower": ("special", {"onto": "tower"}),
    "own": ("normal", {"whose": "own"}),
    "enemy": ("normal", {"whose": "enemy"}),
    "nobody": ("nothing", {}),
}
_FIRED = {"again": "this_turn", "after_another": "another_square"}


def dispute_at(address: Mapping[str, str]) -> Dispute | None:
    """Whatever of it is not offered is stated all the same, and so is found not to fit."""
    what, does, to, turn = (address.get(part, "") for part in PARTS)
    timing = {"turn": "other", "says": "any_time"} if turn == "any_time" else {"turn": turn}
    who, marks = _MERCENARIES.get(to, (to, {}))
    if what in ("prophecy", "power"):
        form, stated = _of_a_card(does, to, who)
        stated |= {"source": what, **timing}
    elif what == "lifo":
        form, stated = _of_a_lifo(does, to, who, turn)
    elif what in ("trap", "square"):
        form, stated = _of_the_board(what, does, to, who, turn)
    else:
        return None
    return Dispute.of(FORMS[form], {part: each for part, each in (stated | marks).items() if each})


def _of_a_card(does: str, to: str, who: str) -> tuple[str, _Stated]:
    if does == "annul":
        return "annul", {"annulled": to}
    if does == "protect":
        ward = "special" if to == "from_mass" else "normal"
        return "protect", {"threat": to.removeprefix("from_"), "ward": ward, "asks": "saved"}
    if does == "sacrifice":
        return "cost", {"price": does, "payment": who, "asks": "paid"}
    return "card", {"does": does, "target": who, "asks": "works"}


def _of_a_lifo(does: str, to: str, who: str, turn: str) -> tuple[str, _Stated]:
    if does == "fight":
        role = {"own": "attacks", "other": "defends"}.get(turn, turn)
        return "fight", {"role": role, "ground": to.removeprefix("on_")}
    if does == "block":
        erases_defence = (to, turn) == ("spent_lifo", "own")
        block = "block_defence" if erases_defence else "block_attack"
        spent = {"kept_lifo": "none", "spent_lifo": "battle"}.get(to, to)
        return "erase", {"block": block, "spent": spent, "turn": turn}
    step, whose = ("back", "enemy") if does == "push" else (does, "own")
    step = "forward" if does == "advance" else step
    return "step", {"step": step, "moved": who, "whose": whose, "turn": turn}


def _of_the_board(what: str, does: str, to: str, who: str, turn: str) -> tuple[str, _Stated]:
    if does == "lay":
        return "lay", {"site": to.removeprefix("on_").replace("occupied", "enemy"), "turn": turn}
    outcome = "hit" if does in ("block", "push") else "falls"
    if what == "trap":
        arrival = "dice" if (turn == "own") == (to == "own") else "pushed"
        return "trap", {"trap": does, "victim": who, "arrival": arrival, "asks": outcome}
    way = "pushed" if turn == "other" else "forward" if to == "by_lifo" else "dice"
    if does != "fire":
        return "square", {"effect": does, "lander": who, "way": way, "asks": outcome}
    return "square", {"fired": _FIRED[to]} if to in _FIRED else {"fired": "none", "way": way}
