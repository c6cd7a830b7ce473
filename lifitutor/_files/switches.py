"""Setting a reading, or one of the assumptions that can be switched, by its name in a file."""

from typing import Any

from lifitutor._files.errors import Place, hint, quoted
from lifitutor._game.house_rules import HOUSE_RULES
from lifitutor._game.readings import READINGS
from lifitutor._game.setup import Setup
from lifitutor._game.values import replace

SWITCHES = {
    **{reading.id: reading.options for reading in READINGS.values()},
    **{house_rule.id: house_rule.options for house_rule in HOUSE_RULES.values()},
}


def option_in_use(setup: Setup, switch: str) -> str:
    return str(getattr(setup.readings if switch in READINGS else setup.house_rules, switch))


def with_option(setup: Setup, switch: str, option: str) -> Setup:
    change: dict[str, Any] = {switch: option}
    if switch in READINGS:
        return replace(setup, readings=replace(setup.readings, **change))
    return replace(setup, house_rules=replace(setup.house_rules, **change))


def switched(setup: Setup, switch: str, option: str, place: Place) -> Setup:
    """Going against a decision of the club makes that point an open one again."""
    if switch not in SWITCHES:
        suggestion = hint(switch, SWITCHES, list_up_to=len(SWITCHES))
        raise place.error("file-unknown-reading", reading=quoted(switch), hint=suggestion)
    if option not in SWITCHES[switch]:
        told = {"reading": switch, "value": quoted(option), "words": ", ".join(SWITCHES[switch])}
        raise place.error("file-unknown-option", **told)
    if option == option_in_use(setup, switch):
        return setup
    setup = with_option(setup, switch, option)
    if switch in READINGS:
        return replace(setup, decided_readings=setup.decided_readings - {switch})
    decided = setup.decided_assumptions - {HOUSE_RULES[switch].assumption} | setup.game.supplied
    return replace(setup, decided_assumptions=decided)
