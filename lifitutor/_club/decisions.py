"""What a club's decisions do to a setup."""

from collections.abc import Iterable

from lifitutor._club.model import Club, Decision
from lifitutor._files.errors import Place
from lifitutor._files.game_set import starter_set
from lifitutor._files.switches import SWITCHES, switched
from lifitutor._game.assumptions import ASSUMPTIONS
from lifitutor._game.house_rules import HOUSE_RULES
from lifitutor._game.readings import READINGS
from lifitutor._game.setup import GameSet
from lifitutor._game.values import replace


def is_known(decision: Decision) -> bool:
    """False for a point or an option that only a newer lifitutor has."""
    about, switches = decision.about, decision.switches
    if decision.sort == "reading":
        fits = about in READINGS and (decision.answer != "settled" or switches.keys() == {about})
    else:
        own = {
            house_rule.id for house_rule in HOUSE_RULES.values() if house_rule.assumption == about
        }
        fits = about in ASSUMPTIONS and switches.keys() <= own
    return fits and all(option in SWITCHES.get(switch, ()) for switch, option in switches.items())


def decided(box: GameSet, decisions: Iterable[Decision]) -> GameSet:
    """`box` must be free of decisions, so that a reopened point goes back to our default."""
    settled, setup = [each for each in decisions if each.answer == "settled"], box.setup
    for decision in settled:
        for switch, option in decision.switches.items():
            setup = switched(setup, switch, option, Place("decisions"))
    # Rewordings are compared one at a time, and a decision on all would cover those still to come.
    confirmed = {each.about for each in settled if each.sort == "assumption"} - {"reworded_rule"}
    setup = replace(
        setup,
        decided_readings=frozenset(each.about for each in settled if each.sort == "reading"),
        decided_assumptions=setup.game.supplied | confirmed,
    )
    return replace(box, setup=setup)


def box_after(decision: Decision, club: Club) -> GameSet:
    """The club's box as it would be with this decision too."""
    ours = starter_set().setup
    undecided = replace(club.box.setup, readings=ours.readings, house_rules=ours.house_rules)
    decisions = club.decisions | {decision.point: decision}
    return decided(replace(club.box, setup=undecided), decisions.values())


def decisions_for(switches: dict[str, str]) -> list[Decision]:
    """The decisions that these options amount to. One assumption may have several switches."""
    decisions: dict[str, Decision] = {}
    for switch, option in switches.items():
        if switch not in HOUSE_RULES:
            decisions[switch] = Decision("reading", switch, "settled", {switch: option})
            continue
        about = HOUSE_RULES[switch].assumption
        earlier = decisions.get(f"assumption {about}")
        chosen = (earlier.switches if earlier else {}) | {switch: option}
        decisions[f"assumption {about}"] = Decision("assumption", about, "settled", chosen)
    return list(decisions.values())
