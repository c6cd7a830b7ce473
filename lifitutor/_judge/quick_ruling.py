"""Plays a dispute through the engine, and tells the disputed thing from what only sets it up."""

from collections.abc import Sequence
from itertools import chain

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._files.documents import Document
from lifitutor._files.errors import Place
from lifitutor._files.switches import SWITCHES, switched
from lifitutor._game.cards import Card
from lifitutor._game.events import Event, Verdict
from lifitutor._game.sides import RED, Side
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor._judge.quick import PARTS, Choices, Dispute
from lifitutor._judge.quick_staging import staged
from lifitutor._judge.quick_table import Data
from lifitutor._scenario.loading import scenario_of
from lifitutor._scenario.model import Line, PlayedStep, Scenario
from lifitutor._scenario.runner import play_as_far_as_possible, played_in_turn
from lifitutor._words import LANGUAGES, Lang, say


class QuickRuling(Struct, frozen=True):
    """`steps` is all that was played. `disputed` is the last of them cut down to the disputed
    thing: its verdict and its events."""

    dispute: Dispute
    scenario: Data
    steps: tuple[PlayedStep, ...]
    disputed: PlayedStep
    target: Card | None

    @property
    def succeeds(self) -> bool:
        return self._succeeds_in(self.disputed)

    @property
    def burned(self) -> tuple[Card, ...]:
        attempt = self.disputed.attempts[0]
        if attempt.verdict is not Verdict.BURNED:
            return ()
        before, after = (s.army(RED).grave for s in (attempt.before, attempt.events[-1].state))
        return tuple(card for card in after if card not in before)

    def answer_in(self, replayed: PlayedStep) -> bool | None:
        """None where the scene cannot be set, which says nothing about the dispute itself."""
        if len(replayed.entries) < _answers_in(self.steps[-1]):
            return None
        return self._succeeds_in(_cut_down(self.dispute, replayed))

    def _succeeds_in(self, played: PlayedStep) -> bool:
        """Whether what the sentence says came about. An allowed card may well fail to do it."""
        if played.verdict is not Verdict.ALLOWED:
            return False
        if self.target is not None:
            return _befell(self.dispute.does, self.target, _start_of(played), played.after)
        proof = _PROOF.get(self.dispute.does)
        return proof is None or any(event.key in proof for event in played.events)


# The events that show success where there is no card to look at. Other deeds only need allowing.
_PROOF = {"annul": ("annul-done", "annul-face"), "fire": ("square-fires",)}


def phrase(choices: Choices, part: str, lang: Lang) -> str:
    """One part of the dispute's sentence."""
    return say(lang, f"quick-{part}-{choices[part]}", what=choices.get("what", ""))


def sentence(dispute: Dispute, lang: Lang) -> str:
    return " ".join(phrase(dispute.choices, part, lang) for part in PARTS) + "?"


def rule_on(club: Club, dispute: Dispute) -> QuickRuling:
    table = staged(dispute)
    data = table.scenario({lang: sentence(dispute, lang) for lang in LANGUAGES})
    steps = _played_at_the_club(club, scenario_of(Document("quick", data)))
    last = steps[-1]
    cards = [card for side in Side for card in last.before.cards_of(side)]
    target = next((card for card in cards if card.id == table.target), None)
    return QuickRuling(dispute, data, steps, _cut_down(dispute, last), target)


def _played_at_the_club(club: Club, scenario: Scenario) -> tuple[PlayedStep, ...]:
    """A decision under which the scene cannot even be set is left out, since it says nothing about
    the dispute. One that stops the disputed thing short gives the verdict on what did happen."""
    decided = replace(club.teaching_box.setup, board=scenario.start.setup.board)
    undone = (switched(decided, s, options[0], Place("quick")) for s, options in SWITCHES.items())
    for setup in chain([decided], undone, [scenario.start.setup]):
        line = Line(replace(scenario.start, setup=setup), scenario.steps)
        steps = [played for played, _ in played_in_turn(line)]
        if len(steps[-1].entries) >= _answers_in(steps[-1]):
            break
    return tuple(steps)


def goes_off_by_itself(dispute: Dispute) -> bool:
    """Nobody attempts a trap's or a square's effect, so it has no verdict of its own."""
    return dispute.what in ("trap", "square") and dispute.does != "lay"


def _cut_down(dispute: Dispute, played: PlayedStep) -> PlayedStep:
    if goes_off_by_itself(dispute):
        return _with_events(played, 0, _from_the_landing(dispute, played.events))
    answers = _answers_in(played)
    at = [index for index, attempt in enumerate(played.attempts) if attempt.scripted][answers]
    attempt = played.attempts[at]
    if attempt.failed:
        return _with_events(played, at, attempt.events)  # these are over at once
    events = [event for later in played.attempts[at:] for event in later.events]
    if dispute.what == "lifo":
        return _with_events(played, at, [e for e in events if played.move_behind(e) is attempt])
    if answers:
        unanswered = replace(played.step, then=played.step.then[: answers - 1])
        anyway = [_said(e) for e in play_as_far_as_possible(unanswered, played.before)[0].events]
        events = [event for event in events if _said(event) not in anyway]
    return _with_events(played, at, events)


def _answers_in(played: PlayedStep) -> int:
    """How many entries lead up to the disputed one, itself included. Taking a tower comes after."""
    return sum(entry.verb != "occupy" for entry in played.step.then)


def _said(event: Event) -> object:
    return event.key, event.args


def _from_the_landing(dispute: Dispute, events: Sequence[Event]) -> Sequence[Event]:
    about = (i for i, event in enumerate(events) if event.key.startswith(f"{dispute.what}-"))
    # Clearing the trap away afterwards decides nothing about what it did.
    return [event for event in events[next(about, 0) :] if event.key != "trap-spent"]


def _with_events(played: PlayedStep, at: int, events: Sequence[Event]) -> PlayedStep:
    return replace(played, attempts=(replace(played.attempts[at], events=tuple(events)),))


def _start_of(played: PlayedStep) -> State:
    """The table as the disputed thing begins, which for a trap is after the move onto it."""
    return played.events[0].state if played.step.verb in ("move", "use") else played.before


def _befell(does: str, card: Card, before: State, after: State) -> bool:
    square, blocked = after.square_of(card), after.mark_on(card, Keyword.BLOCK) is not None
    match does:
        case "lay":
            return any(placed.card == card for placed in after.traps)
        case "protect":
            return square is not None and not blocked
        case "block":
            return blocked
        case "push" | "advance":
            return square != before.square_of(card)
    return square is None
