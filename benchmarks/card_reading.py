"""How many card texts the reader understands, of those that its grammar was never tuned on.

Each `held_out_cards*.csv` is model-written, with no sight of the grammar. With `--meanings`, each
text is printed with what it was understood as, so that a person can look for misreadings.
"""

import csv
import sys
from collections import Counter
from pathlib import Path

from lifitutor._game.abilities import Kind
from lifitutor._wording import AmbiguousError, WordingError, read_wording, write_wording

SETS = sorted(Path(__file__).parent.glob("held_out_cards*.csv"))
KINDS = {"profezia": Kind.PROPHECY, "normale": Kind.NORMAL, "speciale": Kind.SPECIAL}


def outcome(row: dict[str, str]) -> str:
    try:
        meaning = read_wording(row["testo"], KINDS[row["tipo"]], row["nome"])
    except WordingError as error:
        return "ambiguous" if isinstance(error, AmbiguousError) else "refused"
    if "--meanings" in sys.argv:
        print(f"{row['tipo']}: {row['testo']}\n  = {write_wording(meaning, 'it')}")
    return "understood"


def report(cards: Path) -> None:
    print(cards.name)
    counts: dict[tuple[str, str], Counter[str]] = {}
    for row in csv.DictReader(cards.read_text("utf-8").splitlines(True)):
        counts.setdefault((row["maniera"], row["lingua"]), Counter())[outcome(row)] += 1
    for (manner, lang), count in sorted(counts.items()):
        share = count["understood"] / count.total()
        print(f"{manner}, {lang}: {share:.1%} of {count.total()}; {dict(count)}")


if __name__ == "__main__":
    for each in SETS:
        report(each)
