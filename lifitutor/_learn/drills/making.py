"""From a rule and a seed to a drill. Forms propose; the engine answers, and rejects the unfair."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product
from random import Random

from msgspec.structs import asdict

from lifitutor._club.model import Club
from lifitutor._files.documents import Document
from lifitutor._files.game_set import starter_set
from lifitutor._game.assumptions import ASSUMPTIONS
from lifitutor._game.board import Board
from lifitutor._game.events import Event
from lifitutor._game.rules import RULES
from lifitutor._game.sides import RED
from lifitutor._learn.conflicts import plays_otherwise, points_of, premise_conflict
from lifitutor._learn.drills.asks import Form
from lifitutor._learn.drills.draft import Ask, Data, Draft
from lifitutor._learn.drills.forms import FORMS
from lifitutor._learn.drills.rehearsal import Rehearsal, flaws, rehearse
from lifitutor._learn.drills.table import DoesNotFitError
from lifitutor._learn.explaining import explain
from lifitutor._learn.topics import THE_STEP, Topic
from lifitutor._rulebook.game_words import battle_words
from lifitutor._scenario.expectations import is_met
from lifitutor._scenario.loading import scenario_of
from lifitutor._scenario.model import PlayedStep, Scenario
from lifitutor._scenario.runner import run_scenario
from lifitutor._words import LANGUAGES, ExplainedError, Message, Text

# Nothing on the table bears on these rules: only who proposes the mixing, and what is asked.
_RULES_WITH_FEW = (15, 16)
_MOST_DRAFTS = 200
_MOST_FLAWED = 20  # where an added rule may spoil every draft, and each is slow to judge


class Drill(Scenario, frozen=True, eq=False):
    """A scenario with a fair question. Its first choice is "yes", its second "no"."""

    topic: Topic = THE_STEP

    def why(self, steps: Sequence[PlayedStep]) -> tuple[Event, ...]:
        """The explanation of its answer, from its steps as they were played."""
        return explain([step.attempts for step in steps], self.topic, self.rules[0])


def drill(club: Club, rule: int, seed: int) -> Drill:
    rng = Random(f"{rule}/{seed}")
    form, answer = rng.choice(_forms(rule)), rng.choice((True, False))
    forms = dict.fromkeys((form, *_forms(rule)))
    for wanted, each in product((answer, not answer), forms):
        if found := _search(club, each, rule, wanted, rng, set()):
            return _in_words(club, found)
    raise ExplainedError("follow-no-drills", rule=rule)


def has_forms(rule: int) -> bool:
    """A rule's drills may be written later than the rule."""
    return rule in FORMS


def has_drills(club: Club, rule: int) -> bool:
    """Whether any form on this rule fits the club's decisions, game and dice."""
    may_not = plays_otherwise(club) or "dice" in club.supplied
    return has_forms(rule) and (not may_not or _fits_the_club(club, rule))


@lru_cache(maxsize=128)
def _fits_the_club(club: Club, rule: int) -> bool:
    try:
        return bool(drill(club, rule, 0))
    except ExplainedError:
        return False


def different_drills(club: Club, rule: int, seed: int) -> Iterator[Drill]:
    """Drills that differ in position or steps, for as long as new ones turn up. The forms take
    turns, and each four have two of each answer, in an order that tells neither."""
    rng, forms = Random(f"{rule}/{seed}/many"), list(_forms(rule))
    waiting: list[Form] = []
    answers: list[bool] = []
    seen: set[str] = set()
    while forms:
        waiting = waiting or rng.sample(forms, len(forms))
        answers = answers or rng.sample([True, True, False, False], 4)
        form = waiting.pop()
        found = _search(club, form, rule, answers[-1], rng, seen)
        if not found and plays_otherwise(club):
            # A decision may leave a form with only one answer.
            found = _search(club, form, rule, not answers[-1], rng, seen)
        if found:
            answers.pop()
            seen.update(_gists(found))
            yield _in_words(club, found)
        else:
            forms.remove(form)


def answer_of(scenario: Scenario) -> bool:
    """Whether the engine answers "yes" to a drill's question."""
    assert scenario.question is not None
    return is_met(scenario.question.choices[0].claim, run_scenario(scenario)[-1])


def _search(
    club: Club, form: Form, rule: int, answer: bool, rng: Random, seen: set[str]
) -> Rehearsal | None:
    """Drafts until the engine gives that answer, which keeps every form's answers even."""
    for board in dict.fromkeys((club.box.setup.board, starter_set().setup.board)):
        patience = _MOST_FLAWED if club.box.setup.game.rule_cards[RED] else _MOST_DRAFTS
        for tried in _rehearsals(club, form, rule, rng, board):
            ours = [each for each in tried.draft.premises if each not in tried.draft.game.supplied]
            readings = [about for about in ours if about not in ASSUMPTIONS]
            if premise_conflict(club, points_of(ours, readings)):
                return None
            if tried.answer is answer and seen.isdisjoint(_gists(tried)):
                if not flaws(club, tried):
                    return tried
                if not (patience := patience - 1):
                    break
    return None


def _rehearsals(
    club: Club, form: Form, rule: int, rng: Random, board: Board
) -> Iterator[Rehearsal]:
    """At a club, a draft may need a square or a throw that is not there, or not be playable."""
    misfits = (DoesNotFitError, ExplainedError) if club.folder else ()
    for _ in range(_MOST_DRAFTS):
        with suppress(*misfits):
            yield rehearse(club, form, rule, rng, board)


def _in_words(club: Club, tried: Rehearsal) -> Drill:
    data = {
        "title": _said(Message("exercise-title", {"rule": tried.rule})),
        **tried.data,
        "question": _question(tried.draft, tried.ask, tried.steps[-1]),
    }
    scenario = scenario_of(Document(f"rule-{tried.rule}", data), box=club.box)
    return Drill(**asdict(scenario), topic=tried.ask.fact.topic)


def _forms(rule: int) -> tuple[Form, ...]:
    if rule not in RULES:
        raise ExplainedError("exercise-no-such-rule", value=str(rule), last=RULES[-1])
    if not has_forms(rule):
        raise ExplainedError("exercise-no-drills-yet", rule=rule)
    return FORMS[rule]


def _question(draft: Draft, ask: Ask, played: PlayedStep) -> Data:
    yes, no = ask.fact.claims(played)
    given = {about: _said(Message(f"exercise-given-{about}")) for about in draft.premises}
    if "battle" in given and draft.game.battle:
        given["battle"] = _said(battle_words(draft.game.battle))
    return {
        "ask": _said(*draft.scene, ask.words),
        **({"given": given} if given else {}),
        "choices": [
            {"say": _said(Message("exercise-yes")), "claim": yes},
            {"say": _said(Message("exercise-no")), "claim": no},
        ],
    }


def _said(*sentences: Message) -> dict[str, str]:
    return asdict(Text(*(" ".join(each.say(lang) for each in sentences) for lang in LANGUAGES)))


def _gists(tried: Rehearsal) -> list[str]:
    """What two drills may not share."""
    gists = [repr((tried.data["position"], tried.data["steps"]))]
    if tried.rule in _RULES_WITH_FEW:
        gists.append(f"{tried.draft.me} {tried.ask.words.key}")
    return gists
