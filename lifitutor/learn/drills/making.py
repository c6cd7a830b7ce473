"""From a rule and a seed to a drill. Forms propose; the engine answers, and rejects the unfair."""

from collections.abc import Iterator
from itertools import count
from random import Random

from msgspec.structs import asdict

from lifitutor.engine import possible_answers
from lifitutor.files.cards import card_data
from lifitutor.files.documents import Document
from lifitutor.files.game_set import starter_set
from lifitutor.learn.drills.asks import Form
from lifitutor.learn.drills.chapters import FORMS
from lifitutor.learn.drills.draft import Ask, Data, Draft
from lifitutor.learn.questions import question_in
from lifitutor.scenario.certainty import certainty_of
from lifitutor.scenario.expectations import unmet
from lifitutor.scenario.loading import scenario_of
from lifitutor.scenario.model import PlayedStep, Scenario
from lifitutor.scenario.runner import play_as_far_as_possible, run_scenario
from lifitutor.scenario.writing import entry_for
from lifitutor.words import LANGUAGES, ExplainedError, Message, Text

# Nothing on the table bears on these rules: only who proposes the mixing, and what is asked.
FEW = {15: 8, 16: 8}
_MOST_DRAFTS = 200
_MOST_REPEATS = 50


def drill(rule: int, seed: int) -> Scenario:
    """A scenario with a fair question on that rule. Its first choice is "yes", its second "no"."""
    rng = Random(f"{rule}/{seed}")
    return drill_from(rng.choice(_forms(rule)), rule, rng.choice((True, False)), rng)


def different_drills(rule: int, seed: int) -> Iterator[Scenario]:
    """Drills that differ in position or steps, for as long as new ones turn up. The forms take
    turns, each with a "yes" and a "no", in an order that tells neither."""
    rng = Random(f"{rule}/{seed}/many")
    seen: set[str] = set()
    while True:
        batch = [(form, answer) for form in _forms(rule) for answer in (True, False)] * 2
        for form, answer in rng.sample(batch, len(batch)):
            tries = (drill_from(form, rule, answer, rng) for _ in range(_MOST_REPEATS))
            found = next((each for each in tries if _gist(each) not in seen), None)
            if found is None:
                return
            seen.add(_gist(found))
            yield found
            if len(seen) == FEW.get(rule):
                return


def answer_of(scenario: Scenario) -> bool:
    """Whether the engine answers "yes" to a drill's question."""
    return _says_yes(scenario, run_scenario(scenario)[-1])


def drill_from(form: Form, rule: int, answer: bool, rng: Random) -> Scenario:
    """Drafts until the engine gives that answer, which keeps every form's answers even."""
    for _ in range(_MOST_DRAFTS):
        scenario, played, draft = drafted(form, rule, rng)
        if _says_yes(scenario, played[-1]) is answer and not flaws(scenario, played, draft):
            return scenario
    raise LookupError(f"{form.__name__} gave no fair drill on rule {rule}")


def drafted(form: Form, rule: int, rng: Random) -> tuple[Scenario, list[PlayedStep], Draft]:
    draft = Draft(rng)
    ask = form(draft)
    starters = starter_set().designs
    cards = {card.id: card_data(card) for card in draft.cards.values() if card.id not in starters}
    data = {
        "title": _said(Message("exercise-title", {"rule": rule})),
        "rules": [rule],
        "cards": cards,
        "position": draft.position(),
        "steps": draft.steps,
    }
    name = f"rule-{rule}"
    played = _played(Document(name, data), rng)
    data["question"] = _question(draft, ask, played[-1])
    return scenario_of(Document(name, data)), played, draft


def flaws(scenario: Scenario, played: list[PlayedStep], draft: Draft) -> list[str]:
    """Why a draft will not do."""
    if scenario.rules[0] not in played[-1].rules:
        return ["the rule is not cited"]
    accepted = (*draft.premises, *draft.left_open)
    readings = [reading for step in played for reading in certainty_of(step).depends_on]
    unsettled = [f"depends on {reading}" for reading in readings if reading not in accepted]
    return unsettled or list(question_in(scenario).unfair)


def _forms(rule: int) -> tuple[Form, ...]:
    if rule not in FORMS:
        raise ExplainedError("exercise-no-such-rule", value=str(rule), last=len(FORMS))
    return FORMS[rule]


def _played(document: Document, rng: Random) -> list[PlayedStep]:
    """Plays the steps, mending them as it goes, since a form does not know how they will go: an
    entry that is never reached is dropped, and a choice that is left open is made at random."""
    scenario = scenario_of(document)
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
            scenario = scenario_of(document)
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


def _says_yes(scenario: Scenario, played: PlayedStep) -> bool:
    assert scenario.question is not None
    return next(unmet(scenario.question.choices[0].claim, played), None) is None


def _gist(scenario: Scenario) -> str:
    data = scenario.document.data
    return repr((data["position"], data["steps"]))
