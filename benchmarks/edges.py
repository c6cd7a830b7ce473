"""How long `lifitutor edges --json` takes, start-up included.

    uv run python benchmarks/edges.py

The cards are the starter set, the two themed decks, and 50 and 500 of the held-out card
texts that are understood, each as the list of a new club.
"""

import csv
import json
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from lifitutor._club.creation import create_club
from lifitutor._files.card_lists import read_card_list
from lifitutor._files.game_set import themed_set
from lifitutor._game.cards import Design
from lifitutor._wording import write_wording

Card = tuple[str, str]  # its kind and its text


def held_out() -> list[Card]:
    """Mercenaries and prophecies mixed, in a fixed order."""
    cards = []
    for path in sorted(Path(__file__).parent.glob("held_out_cards*.csv")):
        listed = read_card_list(path.read_bytes(), path.name)
        cards += [each for each in listed.designs.values() if each.understood]
    return list(map(written, Random(0).sample(cards, len(cards))))


def written(card: Design) -> Card:
    return card.kind.value, write_wording(card.abilities, "en")


def timed(label: str, cards: list[Card]) -> None:
    with TemporaryDirectory() as root:
        create_club(club := Path(root) / "club", "Club", "en")
        with (club / "list.csv").open("w", encoding="utf-8", newline="") as file:
            rows = csv.writer(file)
            rows.writerow(["name", "kind", "attack", "defence", "text"])
            for number, (kind, text) in enumerate(cards):
                stats = ("", "") if kind == "prophecy" else (1 + number % 5, 1 + number % 4)
                rows.writerow([f"Card {number}", kind, *stats, text])
        command = [sys.executable, "-m", "lifitutor", "edges", "--json", "--club", str(club)]
        start = time.perf_counter()
        found = json.loads(subprocess.check_output(command))
    loops, took = sum(case["loop"] for case in found["cases"]), time.perf_counter() - start
    sampled = ", from a sample" * found["sampled"]
    print(f"{label}: {took:.0f} s, {len(found['cases'])} cases, {loops} loops{sampled}", flush=True)


if __name__ == "__main__":
    timed("starter", [])
    timed("themed", list(map(written, themed_set().designs.values())))
    for count in (50, 500):
        timed(f"{count} held-out", held_out()[:count])
