"""What a club's decisions do to a setup."""

from collections.abc import Iterable

from lifitutor.club.model import Decision
from lifitutor.files.errors import Place
from lifitutor.files.switches import switched
from lifitutor.game.customs import CUSTOMS
from lifitutor.game.setup import GameSet
from lifitutor.game.values import replace


def decided(box: GameSet, decisions: Iterable[Decision]) -> GameSet:
    """`box` must be free of decisions, so that a point that is reopened goes back to our default."""
    settled, setup = [each for each in decisions if each.answer == "settled"], box.setup
    for decision in settled:
        for switch, option in decision.switches.items():
            setup = switched(setup, switch, option, Place("decisions"))
    setup = replace(
        setup,
        decided_readings=frozenset(each.about for each in settled if each.sort == "reading"),
        decided_assumptions=frozenset(each.about for each in settled if each.sort == "assumption"),
    )
    return replace(box, setup=setup)


def decisions_for(switches: dict[str, str]) -> list[Decision]:
    """The decisions that these options amount to. One assumption may have several switches."""
    decisions: dict[str, Decision] = {}
    for switch, option in switches.items():
        if switch not in CUSTOMS:
            decisions[switch] = Decision("reading", switch, "settled", {switch: option})
            continue
        about = CUSTOMS[switch].assumption
        earlier = decisions.get(f"assumption {about}")
        chosen = (earlier.switches if earlier else {}) | {switch: option}
        decisions[f"assumption {about}"] = Decision("assumption", about, "settled", chosen)
    return list(decisions.values())
