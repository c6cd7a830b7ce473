"""`lifitutor check`"""

from pathlib import Path
from typing import Any

from lifitutor._cli.terminal import complain, show, show_json
from lifitutor._club.model import Club
from lifitutor._files.documents import Document
from lifitutor._files.errors import InputError, Place
from lifitutor._game.setup import GameSet
from lifitutor._scenario.expectations import mismatches
from lifitutor._scenario.lessons import SCENARIOS
from lifitutor._scenario.loading import scenario_of
from lifitutor._scenario.runner import play_step
from lifitutor._words import Lang, say

PASSED, DIFFERS, UNREADABLE = 0, 1, 2


def check_all(club: Club, paths: list[Path], as_json: bool, lang: Lang) -> int:
    """Checks every file, whatever happens to the others, and gives the exit status."""
    files = [
        file
        for path in paths or [SCENARIOS, *club.scenario_files]
        for file in _scenario_files(path)
    ]
    results: list[dict[str, Any]] = []
    worst = PASSED
    for file in files:
        status, rules, faults = _check(club, file)
        worst = max(worst, status)
        told = [fault.say(lang) for fault in faults]
        results.append({"file": str(file), "rules": rules, "passed": not told, "faults": told})
        if status == UNREADABLE:
            complain(told[0])
        elif told and not as_json:
            show(*told)
    if as_json:
        show_json({"scenarios": results})
    else:
        passed = sum(result["passed"] for result in results)
        show(say(lang, "cli-checked", passed=passed, count=len(results)))
    return worst


def _scenario_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in (".yaml", ".yml")
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )
    if not files:
        raise Place(str(path)).error("cli-no-scenarios")
    return files


def _box_for(club: Club, file: Path) -> GameSet | None:
    """What the bundled scenarios expect is true of the starter set, whatever a club decides."""
    return None if file.resolve().is_relative_to(SCENARIOS) else club.box


def _check(club: Club, file: Path) -> tuple[int, tuple[int, ...], list[InputError]]:
    rules: tuple[int, ...] = ()
    faults: list[InputError] = []
    try:
        scenario = scenario_of(Document.read(file), box=_box_for(club, file))
        rules, state = scenario.rules, scenario.start
        for step in scenario.steps:
            played = play_step(step, state)
            faults += mismatches(played)
            state = played.after
    except InputError as error:
        return UNREADABLE, rules, [error, *faults]
    return DIFFERS if faults else PASSED, rules, faults
