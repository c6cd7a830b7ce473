"""Short scenarios for tests, on a small set of cards whose names say what they do."""

from textwrap import dedent

from lifitutor import parse_scenario, run_scenario, tell
from lifitutor._files.yaml_text import in_one_line
from lifitutor._scenario.expectations import mismatches

MERCENARIES = {
    "scout": "",
    "guard": "",
    "page": "",
    "martyr": "if destroyed: gain 1 attack lifo",
    "hermit": "if destroyed: gain 1 defence lifo",
    "monk": "if destroyed: gain 1 back lifo",
    "lamb": "if sacrificed: gain 1 forward lifo",
    "witch": "discard 1: annul",
    "priest": "protect 1 own mercenary",
    "butcher": "sacrifice 1: gain 1 attack lifo",
    "miner": "gain 1 attack lifo",
}
PROPHECIES = {
    "bolt": "destroy 1 mercenary, then gain 1 attack lifo",
    "quake": "destroy all mercenaries",
    "veto": "annul",
    "denial": "annul",
    "shield": "protect 1 own mercenary",
    "chains": "block 1 mercenary",
    "miracle": "revive 1 mercenary",
    "altar": "sacrifice 1: gain 1 attack lifo",
    "pit": "trap: destroy this mercenary",
    "omen": "draw 1 prophecy",
    "star": "draw 1 prophecy",
}
CARDS = {
    **{
        id: {"kind": "normal", "attack": 2, "defence": 2, "text": t}
        for id, t in MERCENARIES.items()
    },
    **{id: {"kind": "prophecy", "text": text} for id, text in PROPHECIES.items()},
    "brute": {"kind": "normal", "attack": 4, "defence": 4, "aggression": 2},
    "titan": {"kind": "special", "attack": 6, "defence": 6, "aggression": 2},
}


def scenario(text, **cards):
    """Each keyword adds a card: a wording for a prophecy, or the whole card as a dict."""
    added = {
        id: c if isinstance(c, dict) else {"kind": "prophecy", "text": c} for id, c in cards.items()
    }
    return parse_scenario(f"{dedent(text)}\ncards: {in_one_line(CARDS | added)}")


def mercenary(text, kind="normal"):
    return {"kind": kind, "attack": 2, "defence": 2, "text": text}


def play(text, **cards):
    """Plays a scenario and asserts that it goes as its `expect`s say."""
    played = run_scenario(scenario(text, **cards))
    assert any(step.step.spec.expect for step in played), "the scenario expects nothing"
    assert [str(fault) for step in played for fault in mismatches(step)] == []
    assert all(tell(event, "it") != tell(event, "en") for step in played for event in step.events)
    return played


def keys(step):
    return [event.key for event in step.events]
