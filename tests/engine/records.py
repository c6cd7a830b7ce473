"""Every word that the engine says in the worked scenarios, kept in `records/`.

Judges quote these rulings, so none may change unnoticed. After a change that is meant, run
`python tools/refresh.py`, and read the difference that git shows.
"""

import re
from functools import cache
from pathlib import Path

from lifitutor import State, load_scenario, parse_scenario, run_scenario, tell
from lifitutor._files.yaml_text import in_one_line
from lifitutor._game.readings import READINGS
from lifitutor._scenario.lessons import SCENARIOS
from tests.tabletop import CARDS

RECORDS = Path(__file__).parent / "records"
DISPUTES = sorted((Path(__file__).parent / "disputes").glob("*.yaml"))
FOLDERS = {
    "cases": Path(__file__).parent.parent / "cases",
    **{name: SCENARIOS / name for name in ("edge", "readings", "assumptions")},
}
# A reading's scenario is also played under the usual option, where its expectations do not hold.
AS_USUAL = ", read as usual"


def _dispute(text):
    """It may name the cards of `tests.tabletop` without defining them."""
    named = set(re.findall(r"\w+", text))
    shared = "".join(f"  {id}: {in_one_line(card)}\n" for id, card in CARDS.items() if id in named)
    if "\ncards:\n" in text:
        return parse_scenario(text.replace("\ncards:\n", f"\ncards:\n{shared}"))
    return parse_scenario(f"{text}\ncards:\n{shared}" if shared else text)


@cache
def scenarios():
    """By the name of their record file, then by their own."""
    found = {
        name: {path.stem: load_scenario(path) for path in sorted(folder.glob("*.yaml"))}
        for name, folder in FOLDERS.items()
    }
    for path in sorted(FOLDERS["readings"].glob("*.yaml")):
        reading = READINGS[path.stem.partition(".")[0]]
        usual = {reading.id: reading.options[0]}
        found["readings"][f"{path.stem}{AS_USUAL}"] = load_scenario(path, usual)
    for path in DISPUTES:
        disputes = map(_dispute, path.read_text("utf-8").split("\n---\n"))
        found[path.stem] = {dispute.title.en: dispute for dispute in disputes}
    return found


@cache
def recorded(group):
    blocks = (RECORDS / f"{group}.txt").read_text("utf-8").strip().split("\n\n")
    return {lines[0].removeprefix("# "): lines[1:] for lines in map(str.splitlines, blocks)}


def event_line(event):
    assert isinstance(event.state, State)
    assert tell(event, "it").endswith(".")
    if not (ruling := event.ruling):
        return tell(event, "en")
    basis = " ".join(str(part) for part in (ruling.rule, ruling.basis, ruling.about) if part)
    return f"[{basis}] {tell(event, 'en')}"


def transcript(played):
    lines = []
    for step in played:
        lines.append(f"{step.step.verb}: {step.verdict}")
        lines += [f"  {event_line(event)}" for event in step.events]
    return lines


def rewrite():
    for group, named in scenarios().items():
        blocks = [[f"# {name}", *transcript(run_scenario(each))] for name, each in named.items()]
        (RECORDS / f"{group}.txt").write_text("\n\n".join(map("\n".join, blocks)) + "\n", "utf-8")


if __name__ == "__main__":
    rewrite()
