"""What ten times the cards, and ten times the casebook, cost in time and memory.

A club is made with 100 cards or cases, and another with 1,000. Every card has its own wording and
every case its own scenario; the cards come twice, tersely worded and as a club prints them.
Each job runs in a forked process (so on Linux), which has warmed up
on a third club and has seen nothing of this one. Time is CPU time, the least of three runs where
a run is short; memory is tracemalloc's peak, in a run of its own. Exits 1 past a ratio of 13.
"""

import gc
import json
import multiprocessing
import sqlite3
import sys
import tracemalloc
from collections.abc import Callable
from contextlib import closing
from functools import cache, partial
from itertools import cycle, product
from pathlib import Path
from random import Random
from shutil import copytree
from tempfile import TemporaryDirectory, mkdtemp
from time import process_time

from lifitutor._app import Visit
from lifitutor._club.creation import create_club
from lifitutor._club.model import Decision
from lifitutor._club.opening import no_club
from lifitutor._club.store import Store
from lifitutor._club.watching import OpenFolder
from lifitutor._files.card_lists import read_as_printed, read_card_list
from lifitutor._files.card_template import card_sheet
from lifitutor._judge.casebook import case_file, changes_by
from lifitutor._judge.cases import bundled_case, edge_cases

FEW, MANY, MOST_RATIO = 100, 1_000, 13
_SHORT_RUN = 0.5  # seconds
_WORDINGS = (
    "scarta {0}: pesca {1} profezie, poi avanza 1 mercenario di {2}",
    "se viene scartato: arretra {0} mercenari avversari di {1}, poi pesca {2} carte",
    "in qualsiasi momento: dai a {0} mercenari +{1} attacco, poi scarta {2}",
    "sacrifica {0}: distruggi {1} mercenari, poi l'avversario scarta {2}",
    "pesca {0} carte, poi balla {1} polche e {2} valzer",  # cannot be followed
)
_PRINTED = (
    "DISTRUGGI FINO A {0} MERCENARI CHE ABBIANO ALMENO {1} DI ATTACCO, POI PESCA {2} CARTE.",
    "Tira un dado: con 1-3 scarti {0} carte, con 4-6 ne peschi {1}. Poi ottieni {2} lifi difesa.",
    "Attivabile solo se hai almeno {0} lifi: blocca {1} mercenari sulle torri per {2} turni.",
    "Scarta {0} carte; scegli come bersaglio {1} mercenari con difesa {2} o meno; bandiscili.",
    "Target mercenary gets +{0}/+{1} until end of turn. Draw {2} cards.",
    "Rivela le prime {0} carte del tuo mazzo, poi balla {1} polche e {2} valzer.",
)

Job = Callable[[Path], object]


def club_with_cards(folder: Path, count: int, wordings: tuple[str, ...] = _WORDINGS) -> Path:
    create_club(folder, "Circolo", "it")
    numbers = list(product(range(1, 14), repeat=3))
    Random(0).shuffle(numbers)
    rows = [
        f'Carta {index} di {count};profezia;"{wording.format(*numbers[count + index])}"'
        for index, wording in zip(range(count), cycle(wordings))
    ]
    listed = "\n".join(["nome;tipo;testo", *rows]).encode()
    cards = read_as_printed(listed, "carte").designs
    (folder / "carte.xlsx").write_bytes(card_sheet(cards, "it"))
    return folder


def club_with_cases(folder: Path, count: int, scenarios: list[str]) -> Path:
    create_club(folder, "Circolo", "it")
    (folder / "carte.xlsx").unlink()
    rows = []
    for index, scenario in zip(range(count), cycle(scenarios)):
        title = f"Lite {index} di {count}"
        rows.append((title, json.dumps(json.loads(scenario) | {"title": title})))
    # In one transaction, since the store would wait for the disk after each.
    with closing(sqlite3.connect(Store(folder).path)) as db, db:
        db.executemany("INSERT INTO cases VALUES (NULL, ?, 'In finale', ?, '2026-01-01')", rows)
    return folder


# The first job opens the folder, and the later ones find it open.
opened = cache(OpenFolder)


def page(address: str) -> Job:
    return lambda folder: Visit("it", address, folder=opened(folder)).view()


def change_a_setting(folder: Path) -> None:
    with (folder / "club.yaml").open("a", encoding="utf-8") as settings:
        settings.write("opening_hand: 4\n")
    opened(folder).refresh()
    assert opened(folder).club.box.setup.opening_hand == 4


def save_a_case(folder: Path) -> None:
    opened(folder).store.save_case("Un'altra", "", opened(folder).club.cases[0].scenario)
    opened(folder).refresh()
    page("page=casebook")(folder)


def list_changes(folder: Path) -> None:
    decision = Decision("reading", "mass", "settled", {"mass": "several"})
    assert changes_by(decision, opened(folder).club)


# The jobs of a list are done one after another, in one process.
CARD_JOBS: dict[str, Job] = {
    "read the list": lambda folder: read_card_list((folder / "carte.xlsx").read_bytes(), "carte"),
    "open the club": opened,
    "show the gallery": page("page=cards"),
    "search the gallery": page("page=cards&q=pesca carte"),
    "change a setting": change_a_setting,
}
CASE_JOBS: dict[str, Job] = {
    "open the club": opened,
    "search the casebook": page("page=ask&q=la frana in finale"),
    "show the casebook": page("page=casebook"),
    "save one more, show again": save_a_case,
    "list a decision's changes": list_changes,
}


def costs(jobs: list[Job], folder: Path, *, of_memory: bool) -> list[float]:
    """Seconds, or bytes."""
    copy = copytree(folder, mkdtemp(dir=folder.parent), dirs_exist_ok=True)
    receiver, sender = multiprocessing.Pipe(duplex=False)

    def work() -> None:
        sender.send([(_peak if of_memory else _seconds)(job, Path(copy)) for job in jobs])

    process = multiprocessing.get_context("fork").Process(target=work)
    process.start()
    sender.close()
    measured: list[float] = receiver.recv()
    process.join()
    return measured


def _seconds(job: Job, folder: Path) -> float:
    started = process_time()
    job(folder)
    return process_time() - started


def _peak(job: Job, folder: Path) -> float:
    tracemalloc.start()
    job(folder)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def least_seconds(jobs: list[Job], folder: Path) -> list[float]:
    runs = [costs(jobs, folder, of_memory=False)]
    if sum(runs[0]) < _SHORT_RUN:
        runs += [costs(jobs, folder, of_memory=False) for _ in range(2)]
    return [min(each) for each in zip(*runs, strict=True)]


def compare(what: str, jobs: dict[str, Job], make: Callable[[Path, int], Path]) -> float:
    """Prints a line for each job, and gives the worst ratio."""
    with TemporaryDirectory() as scratch:
        warm, few, many = (make(Path(scratch) / str(n), n) for n in (FEW - 1, FEW, MANY))
        for job in jobs.values():
            job(warm)
        opened.cache_clear()
        gc.freeze()  # or the smaller club would be charged for sweeping the whole warm heap
        listed = list(jobs.values())
        times = [least_seconds(listed, folder) for folder in (few, many)]
        peaks = [costs(listed, folder, of_memory=True) for folder in (few, many)]
    print(f"{FEW} -> {MANY:,} {what}")
    ratios: list[float] = []
    for name, t0, t1, m0, m1 in zip(jobs, *times, *peaks, strict=True):
        print(
            f"  {name:26}{t0 * 1e3:7.0f} ->{t1 * 1e3:6.0f} ms  x{t1 / t0:4.1f}"
            f"{m0 / 1e6:9.2f} ->{m1 / 1e6:6.2f} MB  x{m1 / m0:4.1f}"
        )
        ratios += [t1 / t0, m1 / m0]
    return max(ratios)


def main() -> None:
    names = ["readings/mass.several", *(case.name for case in edge_cases()[:9])]
    scenarios = [
        json.loads(case_file(no_club(), bundled_case(no_club(), name))) | {"readings": {}}
        for name in names
    ]
    texts = [json.dumps(scenario) for scenario in scenarios]
    worst = max(
        compare("cards", CARD_JOBS, club_with_cards),
        compare("printed cards", CARD_JOBS, partial(club_with_cards, wordings=_PRINTED)),
        compare("cases", CASE_JOBS, lambda folder, count: club_with_cases(folder, count, texts)),
    )
    sys.exit(worst > MOST_RATIO)


if __name__ == "__main__":
    main()
