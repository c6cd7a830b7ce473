"""Saved rulings: how the engine rules on each today, and what a decision would do to them."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from msgspec import Struct

from lifitutor._club.case_text import case_data, case_text
from lifitutor._club.decisions import box_after
from lifitutor._club.finding import rules_saved_with, search_cases
from lifitutor._club.model import Club, Decision, SavedCase
from lifitutor._files.changing import changed
from lifitutor._files.documents import Document
from lifitutor._files.errors import InputError
from lifitutor._files.models import validated
from lifitutor._files.switches import option_in_use
from lifitutor._game.rules import LAST_RULE, RULES
from lifitutor._game.setup import GameSet, Setup
from lifitutor._game.values import replace
from lifitutor._judge.exporting import scenario_file
from lifitutor._judge.history import Lines
from lifitutor._judge.moves import with_aims_kept
from lifitutor._judge.situation import BENCH, Replay, Situation, replay, replay_with
from lifitutor._scenario.expectations import mismatches
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.points import points_cited
from lifitutor._scenario.results import same_result
from lifitutor._scenario.runner import replayed_under
from lifitutor._scenario.schema import ScenarioSpec
from lifitutor._scenario.switching import under_other_readings
from lifitutor._words import ExplainedError

_REPLAYS_KEPT, _VERDICTS_KEPT = 2_048, 16_384


class Change(Struct, frozen=True):
    """Both replays stop at the first step that turns out differently."""

    case: SavedCase
    old: Replay
    new: Replay


def has_ruling(played: Replay) -> bool:
    return bool(played.steps) and not (played.faults or played.dropped or played.state.question)


def case_file(club: Club, situation: Situation) -> str:
    """A reading set on the bench stays with the case only if it is not the club's anyway."""
    if not has_ruling(replay(club, situation)):
        raise ExplainedError("casebook-unfinished")
    spec, setup = with_aims_kept(club, situation).spec, club.box.setup
    own = {s: option for s, option in spec.readings.items() if option != option_in_use(setup, s)}
    lines = Lines(Situation.of(club, changed(spec, readings=own)))
    text = scenario_file(club, lines, with_decisions=False)
    return case_text(Document.parse(text.encode(), "casebook").data)


def saved_case(club: Club, number: str) -> SavedCase:
    for case in club.cases:
        if str(case.id) == number:
            return case
    raise ExplainedError("casebook-no-such-case")


def situation_of(club: Club, case: SavedCase) -> Situation:
    data = _data_in(club.box.setup, case.scenario) | {
        "title": case.title,
        "story": case.note or None,
    }
    return Situation.read(club, Document("casebook", data))


def _data_in(setup: Setup, scenario: str) -> dict[str, Any]:
    """Less its citations of added rules that the club has since dropped, which no file may name."""
    data = case_data(scenario)
    if isinstance(game := data.get("game"), dict) and "rules" in game:
        return data
    dropped = set(range(RULES.stop, LAST_RULE + 1)) - {rule.number for rule in setup.game.rules}

    def without(part: Any) -> Any:
        if isinstance(part, list):
            return [without(each) for each in part]
        if not isinstance(part, dict):
            return part
        if isinstance(cited := part.get("rules"), list):
            part = part | {"rules": [n for n in cited if not (isinstance(n, int) and n in dropped)]}
        return part | {key: without(part[key]) for key in ("steps", "expect") if key in part}

    cleaned: dict[str, Any] = without(data)
    return cleaned


def ruling_today(club: Club, case: SavedCase) -> Replay:
    """Unlike the bench's, its steps still expect what happened when it was saved."""
    return _replayed(case.scenario, club.box.setup)


def has_changed(club: Club, case: SavedCase) -> bool:
    """Whether a verdict or the table now differs. Citing other rules is no change."""
    return _has_changed(case.scenario, club.box.setup)


def cases_found(club: Club, query: str) -> list[SavedCase]:
    """A rule's number also finds a case that has come to cite it since it was saved."""
    setup = club.box.setup
    return search_cases(
        query, club, lambda case: rules_saved_with(case) | _rules_cited(case.scenario, setup)
    )


# A case spells out its cards, so its ruling outlives any change to the club but one to the setup.
@lru_cache(maxsize=_REPLAYS_KEPT)
def _replayed(scenario: str, setup: Setup) -> Replay:
    document = Document(BENCH.name, _data_in(setup, scenario))
    return replay_with(validated(ScenarioSpec, document), document, GameSet(setup, {}, ((), ())))


@lru_cache(maxsize=_VERDICTS_KEPT)
def _has_changed(scenario: str, setup: Setup) -> bool:
    try:
        played = _replayed(scenario, setup)
    except InputError:
        return True
    unmet = (fault for step in played.steps for fault in mismatches(step))
    return not has_ruling(played) or any(fault.cause.key == "check-differs" for fault in unmet)


@lru_cache(maxsize=_VERDICTS_KEPT)
def _rules_cited(scenario: str, setup: Setup) -> frozenset[int]:
    try:
        return frozenset(rule for step in _replayed(scenario, setup).steps for rule in step.rules)
    except InputError:
        return frozenset()


def changes_by(decision: Decision, club: Club) -> list[Change]:
    setup, changes = box_after(decision, club).setup, []
    for case in club.cases:
        with suppress(InputError):
            old, new = _replayed(case.scenario, club.box.setup), _replayed(case.scenario, setup)
            if (count := _steps_to_difference(old, new)) is not None:
                cut = (replace(each, steps=each.steps[:count]) for each in (old, new))
                changes.append(Change(case, *cut))
    return changes


def _steps_to_difference(old: Replay, new: Replay) -> int | None:
    for count, (one, other) in enumerate(zip(old.steps, new.steps, strict=False), start=1):
        if not same_result(one, other):
            return count
    if len(old.steps) != len(new.steps) or has_ruling(old) != has_ruling(new):
        return min(len(old.steps), len(new.steps)) + 1
    return None


def cases_resting_on(club: Club, decision: Decision) -> list[SavedCase]:
    """For a decision in the club's own words, whose effect the engine cannot work out."""
    resting = []
    for case in club.cases:
        with suppress(InputError):
            if any(_rests_on(decision, step) for step in ruling_today(club, case).finished_steps):
                resting.append(case)
    return resting


def _rests_on(decision: Decision, step: PlayedStep) -> bool:
    cited = points_cited(step.events)
    if decision.point in cited or decision.sort == "assumption":
        return decision.point in cited
    setup = replace(step.before.setup, decided_readings=frozenset())
    return any(
        not same_result(replayed_under(step, state.setup)[0], step)
        for reading, _, state in under_other_readings(replace(step.before, setup=setup))
        if reading == decision.about
    )
