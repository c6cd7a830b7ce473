"""The doubts of earlier steps that can change a later ruling, found by playing the line again."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from msgspec import Struct

from lifitutor._files.errors import InputError
from lifitutor._scenario.model import Line, PlayedStep
from lifitutor._scenario.results import same_ruling, same_state
from lifitutor._scenario.runner import play_as_far_as_possible, played_in_turn, with_aims
from lifitutor._scenario.switching import consulted, is_open, other_options, under


class EarlierDoubt(Struct, frozen=True):
    """Under this option of a switch, play first goes otherwise in the step `played`."""

    switch: str
    option: str
    played: PlayedStep


def earlier_doubts(played: PlayedStep) -> tuple[EarlierDoubt, ...]:
    if played.line is None or not played.earlier:
        return ()
    return tuple(_doubts_by_step(played.line)[played.earlier])


@lru_cache(maxsize=128)
def _doubts_by_step(line: Line) -> list[list[EarlierDoubt]]:
    steps = list(_playable(line))
    seen = [consulted(partial(play_as_far_as_possible, s.step), s.before) for s in steps]
    setup, doubts = line.start.setup, [list[EarlierDoubt]() for _ in steps]
    switches = dict.fromkeys(s for each in seen[:-1] for s in each if is_open(setup, s))
    for switch, option in other_options(setup, switches):
        for index, parted_at in _changed(steps, seen, switch, option):
            doubts[index].append(EarlierDoubt(switch, option, steps[parted_at]))
    return doubts


def _playable(line: Line) -> Iterator[PlayedStep]:
    try:
        for played, fault in played_in_turn(line):
            yield played
            if fault is not None:
                return
    except InputError:
        return


def _changed(
    steps: Sequence[PlayedStep], seen: Sequence[list[str]], switch: str, option: str
) -> Iterator[tuple[int, int]]:
    """Each step whose ruling this option changes by way of an earlier one, with that one."""
    state, parted_at = steps[0].before, 0
    for index, played in enumerate(steps):
        together = same_state(state, played.before)
        if together and switch not in seen[index]:
            state = played.after
            continue
        parted_at = index if together else parted_at
        try:
            again = play_as_far_as_possible(with_aims(played), under(state, switch, option))[0]
        except InputError:
            again = None
        if not together and (again is None or not same_ruling(played, again)):
            yield index, parted_at
        if again is None or again.after.question:
            # The players would have a choice that nobody made, so anything may follow.
            yield from ((later, parted_at) for later in range(index + 1, len(steps)))
            return
        state = again.after
