"""From a rule and a seed to a drill. Forms propose; the engine answers, and rejects the unfair."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count, product
from random import Random

from msgspec import Struct
from msgspec.structs import asdict

from lifitutor.club.active import active_club, cached_per_club
from lifitutor.engine import possible_answers
from lifitutor.files.cards import board_data, card_data
from lifitutor.files.documents import Document
from lifitutor.files.game_set import starter_set
from lifitutor.files.switches import SWITCHES, option_in_use
from lifitutor.game.assumptions import ASSUMPTIONS
from lifitutor.game.board import Board
from lifitutor.game.rules import RULES
from lifitutor.game.tasks import AskBattleDice, AskBattleWinner
from lifitutor.learn.conflicts import is_switched, points_of, premise_conflict, ruling_conflict
from lifitutor.learn.drills.asks import Form
from lifitutor.learn.drills.chapters import FORMS
from lifitutor.learn.drills.draft import Ask, Data, Draft
from lifitutor.learn.drills.table import DoesNotFitError
from lifitutor.scenario.certainty import certainty_of
from lifitutor.scenario.expectations import unmet
from lifitutor.scenario.loading import scenario_of
from lifitutor.scenario.model import PlayedStep, Scenario
from lifitutor.scenario.runner import play_as_far_as_possible, run_scenario
from lifitutor.scenario.schema import Expectation
from lifitutor.scenario.writing import entry_for
from lifitutor.words import LANGUAGES, ExplainedError, Message, Text

# Nothing on the table bears on these rules: only who proposes the mixing, and what is asked.
RULES_WITH_FEW = (15, 16)
_MOST_DRAFTS = 200


class Rehearsal(Struct, frozen=True):
    """A draft as the engine played it, not yet put into words."""

    rule: int
    draft: Draft
    ask: Ask
    data: Data
    steps: list[PlayedStep]

    @property
    def answer(self) -> bool:
        yes, _ = self.ask.fact.claims(self.steps[-1])
        return _holds(Expectation.model_validate(yes), self.steps[-1])


def drill(rule: int, seed: int) -> Scenario:
    """A scenario with a fair question on that rule. Its first choice is "yes", its second "no"."""
    rng = Random(f"{rule}/{seed}")
    form, answer = rng.choice(_forms(rule)), rng.choice((True, False))
    forms = dict.fromkeys((form, *_forms(rule)))
    for wanted, each in product((answer, not answer), forms):
        if found := _search(each, rule, wanted, rng, set()):
            return in_words(found)
    raise ExplainedError("follow-no-drills", rule=rule)


def has_forms(rule: int) -> bool:
    """A rule's drills may be written later than the rule."""
    return rule in FORMS


def has_drills(rule: int) -> bool:
    """Whether any form on this rule fits the club's decisions and dice."""
    club = active_club()
    plays_otherwise = club.decisions or "dice" in club.supplied
    return has_forms(rule) and (not plays_otherwise or _fits_the_club(rule))


@cached_per_club(128)
def _fits_the_club(rule: int) -> bool:
    try:
        return bool(drill(rule, 0))
    except ExplainedError:
        return False


def different_drills(rule: int, seed: int) -> Iterator[Scenario]:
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
        found = _search(form, rule, answers[-1], rng, seen)
        if not found and active_club().decisions:
            # A decision may leave a form with only one answer.
            found = _search(form, rule, not answers[-1], rng, seen)
        if found:
            answers.pop()
            seen.update(_gists(found))
            yield in_words(found)
        else:
            forms.remove(form)


def answer_of(scenario: Scenario) -> bool:
    """Whether the engine answers "yes" to a drill's question."""
    assert scenario.question is not None
    return _holds(scenario.question.choices[0].claim, run_scenario(scenario)[-1])


def _search(form: Form, rule: int, answer: bool, rng: Random, seen: set[str]) -> Rehearsal | None:
    """Drafts until the engine gives that answer, which keeps every form's answers even."""
    for board in dict.fromkeys((active_club().box.setup.board, starter_set().setup.board)):
        for tried in _rehearsals(form, rule, rng, board):
            readings = [about for about in tried.draft.premises if about not in ASSUMPTIONS]
            if premise_conflict(points_of(tried.draft.premises, readings)):
                return None
            if tried.answer is answer and seen.isdisjoint(_gists(tried)) and not flaws(tried):
                return tried
    return None


def _rehearsals(form: Form, rule: int, rng: Random, board: Board) -> Iterator[Rehearsal]:
    """At a club, a draft may need a square or a throw that is not there, or not be playable."""
    misfits = (DoesNotFitError, ExplainedError) if active_club().folder else ()
    for _ in range(_MOST_DRAFTS):
        with suppress(*misfits):
            yield rehearse(form, rule, rng, board)


def rehearse(form: Form, rule: int, rng: Random, board: Board | None = None) -> Rehearsal:
    draft = Draft(rng, board)
    ask = form(draft)
    box = active_club().box
    cards = {
        id: card_data(card)
        for id, card in draft.cards.items()
        if id not in box.designs or box.designs[id].owned_by(card.owner) != card
    }
    data: Data = {
        "rules": [rule],
        "cards": cards,
        "position": draft.position(),
        "steps": draft.steps,
    }
    if draft.board != box.setup.board:
        data["board"] = board_data(draft.board)
    # So that a drill's file plays the same away from the club.
    if switched := {each: option_in_use(box.setup, each) for each in filter(is_switched, SWITCHES)}:
        data["readings"] = switched
    return Rehearsal(rule, draft, ask, data, _played(Document(f"rule-{rule}", data), rng))


def flaws(tried: Rehearsal) -> list[str]:
    """Why a draft will not do: it is off the rule, or rests on something that it does not state."""
    if tried.rule not in tried.steps[-1].rules:
        return ["the rule is not cited"]
    asked = [made.before.question for step in tried.steps for made in step.attempts]
    if any(isinstance(question, AskBattleDice | AskBattleWinner) for question in asked):
        return ["the battle's result is not told"]
    if ruling_conflict(tried.steps):
        return ["rests on the club's own words"]
    certainties = [certainty_of(step) for step in tried.steps]
    needs = [reading for certainty in certainties for reading in certainty.depends_on]
    stated = (*tried.draft.premises, *tried.draft.left_open)
    return [f"rests on {each}" for each in (*needs, *certainties[-1].assumes) if each not in stated]


def in_words(tried: Rehearsal) -> Scenario:
    data = {
        "title": _said(Message("exercise-title", {"rule": tried.rule})),
        **tried.data,
        "question": _question(tried.draft, tried.ask, tried.steps[-1]),
    }
    return scenario_of(Document(f"rule-{tried.rule}", data), box=active_club().box)


def _forms(rule: int) -> tuple[Form, ...]:
    if rule not in RULES:
        raise ExplainedError("exercise-no-such-rule", value=str(rule), last=RULES[-1])
    if not has_forms(rule):
        raise ExplainedError("exercise-no-drills-yet", rule=rule)
    return FORMS[rule]


def _played(document: Document, rng: Random) -> list[PlayedStep]:
    """Plays the steps, mending them as it goes, since a form does not know how they will go: an
    entry that is never reached is dropped, and a choice that is left open is made at random."""
    box = active_club().box
    scenario = scenario_of(document, box=box)
    steps: list[PlayedStep] = []
    for index, line in enumerate(document.data["steps"]):
        before = steps[-1].after if steps else scenario.start
        for mended in count():
            played, fault = play_as_far_as_possible(scenario.steps[index], before)
            if fault is None:
                break
            entries = line.pop("then", [])[: len(played.entries)]
            if mended > len(entries) + 1:
                raise fault
            if played.after.question:
                choice = rng.choice(list(possible_answers(played.after)))
                entries.append(entry_for(choice, played.after, before.turn))
            line.update({"then": entries} if entries else {})
            scenario = scenario_of(document, box=box)
        steps.append(played)
    return steps


def _question(draft: Draft, ask: Ask, played: PlayedStep) -> Data:
    yes, no = ask.fact.claims(played)
    given = {about: _said(Message(f"exercise-given-{about}")) for about in draft.premises}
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


def _holds(claim: Expectation, played: PlayedStep) -> bool:
    return next(unmet(claim, played), None) is None


def _gists(tried: Rehearsal) -> list[str]:
    """What two drills may not share."""
    gists = [repr((tried.data["position"], tried.data["steps"]))]
    if tried.rule in RULES_WITH_FEW:
        gists.append(f"{tried.draft.me} {tried.ask.words.key}")
    return gists
