"""`lifitutor drill`"""

from itertools import islice
from pathlib import Path

from lifitutor._cli.terminal import show, show_json
from lifitutor._club.model import Club
from lifitutor._files.errors import Place, quoted
from lifitutor._game.rules import RULES
from lifitutor._learn.drills import KINDS, Drill, Mix, drills_of, has_forms, kinds_on
from lifitutor._scenario.exporting import file_expecting
from lifitutor._scenario.model import Scenario
from lifitutor._scenario.narration import tell
from lifitutor._scenario.runner import run_scenario
from lifitutor._words import ExplainedError, Lang, say

MOST_DRILLS = 999


def write_drills(
    club: Club, rule: str, kind: str, count: int, seed: int, folder: Path, as_json: bool, lang: Lang
) -> None:
    number = _rule_number(rule)
    mix = _mix(kind, number)
    if not 1 <= count <= MOST_DRILLS:
        raise ExplainedError("exercise-bad-count", value=quoted(count), most=MOST_DRILLS)
    stem = f"rule{number:02}-seed{seed}" + ("" if mix == "yes-no" else f"-{mix}")
    drills = {
        folder / f"{stem}-{index:03}.yaml": drill
        for index, drill in enumerate(islice(drills_of(club, number, seed, mix), count), start=1)
    }
    if not drills:
        raise ExplainedError("follow-no-drills", rule=number)
    try:
        _save(folder, {path: _file(drill) for path, drill in drills.items()})
    except OSError as error:
        place = Place(str(error.filename or folder))
        raise place.error("exercise-unwritable", reason=error.strerror or "") from None
    told = {"rule": number, "count": len(drills)}
    note = say(lang, "exercise-no-more", **told) if len(drills) < count else None
    if as_json:
        listed = [_summary(path, drill, lang) for path, drill in drills.items()]
        show_json({"rule": number, "seed": seed, "drills": listed, "note": note})
    else:
        show(say(lang, "exercise-written", folder=str(folder), **told), *([note] if note else []))


def _rule_number(text: str) -> int:
    numbers = {str(rule): rule for rule in RULES}
    if (number := numbers.get(text.strip().lstrip("0"))) is None:
        raise ExplainedError("exercise-no-such-rule", value=quoted(text), last=RULES[-1])
    return number


def _mix(text: str, rule: int) -> Mix:
    known: tuple[Mix, ...] = ("any", *KINDS)
    if (mix := next((each for each in known if each == text), None)) is None:
        raise ExplainedError("quiz-bad-kind", given=quoted(text), known=", ".join(known))
    if has_forms(rule) and mix not in ("any", "yes-no", "rule", *kinds_on(rule)):
        raise ExplainedError("quiz-no-such-kind", rule=rule, kind=mix)
    return mix


def _file(drill: Scenario) -> bytes:
    return file_expecting(drill.document.data, drill, run_scenario(drill)).encode()


def _save(folder: Path, files: dict[Path, bytes]) -> None:
    """Writes nothing unless each file is new, or already holds the same drill."""
    if folder.exists() and not folder.is_dir():
        raise Place(str(folder)).error("exercise-not-a-folder")
    for path, content in files.items():
        if path.exists() and not (path.is_file() and path.read_bytes() == content):
            raise Place(str(path)).error("exercise-would-overwrite")
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        if not path.exists():
            with path.open("xb") as file:
                file.write(content)


def _summary(path: Path, drill: Drill, lang: Lang) -> dict[str, object]:
    assert drill.question is not None
    choices = [choice.say.text[lang] for choice in drill.question.choices]
    answers = ["yes", "no"] if drill.kind == "yes-no" else choices
    return {
        "file": str(path),
        "question": drill.question.ask.text[lang],
        "premises": [premise.text[lang] for premise in drill.question.given.values()],
        "kind": drill.kind,
        "choices": choices,
        "answer": answers[drill.right],
        "why": " ".join(tell(event, lang) for event in drill.why(run_scenario(drill))),
    }
