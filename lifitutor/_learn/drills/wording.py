"""A rehearsal put into words, as a scenario with a question."""

from collections.abc import Sequence

from msgspec.structs import asdict

from lifitutor._club.model import Club
from lifitutor._files.documents import Document
from lifitutor._game.cards import Card
from lifitutor._game.events import Event
from lifitutor._learn.drills.choices import OF_THE_LAST_STEP, DrillKind, Option, Spot
from lifitutor._learn.drills.draft import Data, Draft
from lifitutor._learn.drills.rehearsal import Rehearsal, refusal_of
from lifitutor._rulebook.game_words import battle_words
from lifitutor._scenario.explaining import BRIEF, explain, explain_together
from lifitutor._scenario.loading import scenario_of
from lifitutor._scenario.model import PlayedStep, Scenario
from lifitutor._scenario.narration import tell
from lifitutor._scenario.strands import cards_named
from lifitutor._scenario.topics import THE_STEP, Topic
from lifitutor._words import LANGUAGES, Message, Text

_PREMISES = {"each_turn": "quiz-given-each_turn"}


class Drill(Scenario, frozen=True, eq=False):
    """A scenario with a fair question, whose last sentence is `heading`. The choice at `right`
    holds; of a yes or no, "yes" is the first. Each choice may have its spot on the table. The
    answer turns on the step at `focus`."""

    kind: DrillKind = "yes-no"
    heading: Text = Text("", "")
    right: int = 0
    spots: tuple[Spot | None, ...] = ()
    topics: tuple[Topic, ...] = (THE_STEP,)
    focus: int = -1

    @property
    def is_of_the_last_step(self) -> bool:
        return self.kind in OF_THE_LAST_STEP

    def why(self, steps: Sequence[PlayedStep]) -> tuple[Event, ...]:
        """The explanation of its answer, from its steps as they were played."""
        return explain_together([step.attempts for step in steps], self.topics, self.rules[0])


def in_words(club: Club, tried: Rehearsal) -> Drill:
    """Every option is offered."""
    ask, (right,) = tried.ask, tried.holding
    title = "quiz-title" if ask.kind == "rule" else "exercise-title"
    given, topics = _premises(tried.draft), ask.topics_if(right)
    question = {
        "ask": _said(*tried.draft.scene, ask.words),
        **({"given": given} if given else {}),
        "choices": [_choice(tried, each, each.fact.topic in topics) for each in ask.options],
    }
    data = {"title": _said(Message(title, {"rule": tried.rule})), **tried.data}
    document = Document(f"rule-{tried.rule}", data | {"question": question})
    return Drill(
        **asdict(scenario_of(document, box=club.box)),
        kind=ask.kind,
        heading=Text(**_said(ask.words)),
        right=right,
        spots=tuple(option.spot for option in ask.options),
        topics=topics,
        focus=-1 if (step := ask.options[right].fact.topic.step) is None else step,
    )


def _premises(draft: Draft) -> Data:
    given = {
        about: _said(Message(_PREMISES.get(about, f"exercise-given-{about}")))
        for about in draft.premises
    }
    if "battle" in given and draft.game.battle:
        given["battle"] = _said(battle_words(draft.game.battle))
    return given


def _choice(tried: Rehearsal, option: Option, is_explained: bool) -> Data:
    choice = {"say": _said(option.say), "claim": tried.claim(option)}
    if not is_explained and (events := _why_not(tried, option)):
        choice["why"] = {lang: " ".join(tell(each, lang) for each in events) for lang in LANGUAGES}
    return choice


def _why_not(tried: Rehearsal, option: Option) -> tuple[Event, ...]:
    """Where a wrong choice is about another card, move or order than the explanation is."""
    if option.reordered:
        return refusal_of(tried, option.reordered)
    if tried.ask.topics or tried.ask.kind in OF_THE_LAST_STEP or option.fact.topic == THE_STEP:
        return ()
    events = explain([step.attempts for step in tried.steps], option.fact.topic, tried.rule, BRIEF)
    is_named = any(option.spot in cards_named(event.args) for event in events)
    return events if is_named or not isinstance(option.spot, Card) else ()


def _said(*sentences: Message) -> dict[str, str]:
    """A numbered move begins a line."""
    gaps = ["\n" if each.key == "quiz-numbered" else " " for each in sentences]
    told = list(zip(gaps, sentences, strict=True))
    return {lang: "".join(gap + each.say(lang) for gap, each in told)[1:] for lang in LANGUAGES}
