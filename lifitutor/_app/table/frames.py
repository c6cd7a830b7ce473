"""Cuts a played scenario into the frames that a lesson steps through."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from lifitutor._app.table.spotlight import (
    UNLIT,
    Spotlight,
    spotlight_on,
    spotlight_on_attempt,
    spotlight_on_refusal,
)
from lifitutor._game.events import Event, Verdict
from lifitutor._game.state import State
from lifitutor._scenario.model import PlayedAttempt, PlayedStep
from lifitutor._scenario.narration import is_bookkeeping


class Frame(Struct, frozen=True):
    """The opening is step 0. Each step has its scene, a frame for each event, and its ending."""

    step: int
    state: State
    spotlight: Spotlight = UNLIT
    attempt: PlayedAttempt | None = None  # the step's own, or the answer that is being made
    events: tuple[Event, ...] = ()  # those of this step so far
    lead: tuple[Event, ...] = ()  # those to read first
    ends_step: bool = False

    @property
    def is_passed_over(self) -> bool:
        """The next frame's table shows it. It stays a frame, since addresses count them."""
        return not self.ends_step and bool(self.lead) and is_bookkeeping(self.lead[0])


def frames_of(rule: int, start: State, steps: Sequence[PlayedStep]) -> tuple[Frame, ...]:
    frames = [Frame(0, start, ends_step=True)]
    for number, step in enumerate(steps, start=1):
        frames += _step_frames(rule, number, step)
    return tuple(frames)


def _step_frames(rule: int, number: int, step: PlayedStep) -> list[Frame]:
    first, lead = step.attempts[0], _leading(rule, step.events)
    scene = Frame(number, step.before, spotlight_on_attempt(first.action, step.before), first)
    middle = list(_event_frames(number, step))
    spotlight = spotlight_on(lead)
    if step.verdict is Verdict.REFUSED:
        # Nothing happens, so there is nothing to step through: the reasons come together.
        middle, lead = [], (*lead, *(event for event in step.events if event not in lead))
        spotlight = spotlight_on_refusal(first.action, lead[0])
    elif middle and middle[-1].lead == lead:
        spotlight = middle.pop().spotlight
    ending = Frame(
        number, step.after, spotlight, _stamped(step, lead), step.events, lead, ends_step=True
    )
    return [scene, *middle, ending]


def _stamped(step: PlayedStep, lead: Sequence[Event]) -> PlayedAttempt:
    """A green stamp must not stand over the story of an answer that failed or was annulled."""
    first, *answers = step.moves
    told = [step.move_behind(event) for event in lead]
    if first.verdict is not Verdict.ALLOWED:
        return first
    lost = [move for move in answers if move.verdict is Verdict.ANNULLED and told[0] is not first]
    return next(iter([move for move in told if move.failed] or lost), first)


def _event_frames(number: int, step: PlayedStep) -> Iterator[Frame]:
    events: tuple[Event, ...] = ()
    before = step.before
    for attempt in step.attempts:
        chosen = attempt if attempt.scripted else step.attempts[0]
        for event in attempt.events:
            events += (event,)
            if attempt.verdict is Verdict.REFUSED:
                spotlight = spotlight_on_refusal(attempt.action, event)
            else:
                spotlight = spotlight_on([event], before)
            yield Frame(number, event.state, spotlight, chosen, events, (event,))
            before = event.state


def _leading(rule: int, events: tuple[Event, ...]) -> tuple[Event, ...]:
    """The rulings that cite the lesson's rule; failing those, the last ruling or the last event."""
    on_topic = tuple(event for event in events if event.ruling and event.ruling.rule == rule)
    of_rules = tuple(event for event in events if event.ruling and event.ruling.rule)
    rulings = tuple(event for event in events if event.ruling)
    telling = tuple(event for event in events if not is_bookkeeping(event))
    return on_topic or (of_rules or rulings or telling or events)[-1:]


def next_frame(frames: Sequence[Frame], at: int) -> int:
    return next((n for n in range(at + 1, len(frames)) if not frames[n].is_passed_over), at)


def previous_frame(frames: Sequence[Frame], at: int) -> int:
    return next((n for n in reversed(range(at)) if not frames[n].is_passed_over), at)


def next_step(frames: Sequence[Frame], at: int) -> int:
    """The end of this step; from there, the scene of the next."""
    if frames[at].ends_step:
        return min(at + 1, len(frames) - 1)
    return end_of_step(frames, frames[at].step)


def previous_step(frames: Sequence[Frame], at: int) -> int:
    """The scene of this step; from there, the scene of the one before."""
    return start_of_step(frames, frames[max(at - 1, 0)].step)


def start_of_step(frames: Sequence[Frame], step: int) -> int:
    return next(index for index, frame in enumerate(frames) if frame.step == step)


def end_of_step(frames: Sequence[Frame], step: int) -> int:
    return next(
        index for index, frame in enumerate(frames) if frame.step == step and frame.ends_step
    )


def next_phase(frames: Sequence[Frame], at: int) -> int:
    return next((start for start in _phase_starts(frames) if start > at), len(frames) - 1)


def previous_phase(frames: Sequence[Frame], at: int) -> int:
    return max((start for start in _phase_starts(frames) if start < at), default=0)


def _phase_starts(frames: Sequence[Frame]) -> list[int]:
    moments = [(frame.state.turn_number, frame.state.phase) for frame in frames]
    return [index for index in range(1, len(frames)) if moments[index] != moments[index - 1]]
