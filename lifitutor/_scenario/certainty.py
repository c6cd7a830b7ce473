"""How far the club's text settles a step: what its events stand on, and whether it goes the same
way under every other option of the readings and assumptions that the engine looked at."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec import Struct

from lifitutor._game.events import Event
from lifitutor._game.grounds import Basis
from lifitutor._game.house_rules import HOUSE_RULES
from lifitutor._game.readings import READINGS
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._scenario.earlier_doubts import EarlierDoubt, earlier_doubts
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.results import same_result
from lifitutor._scenario.runner import play_as_far_as_possible, with_aims
from lifitutor._scenario.switching import consulted, is_open, other_options, under

# They ask what else the turn owes, so they can stop any move without being about it.
_DUTIES = ("moving", "battle")


class Alternative(Struct, frozen=True):
    """The step under another option of one switch, and of those in `together` where it takes more
    than one. Not `whole`: it cannot be played as written there, and `played` stops short."""

    switch: str
    option: str
    played: PlayedStep
    whole: bool
    together: tuple[tuple[str, str], ...] = ()

    @property
    def switches(self) -> list[str]:
        return [self.switch, *(switch for switch, _ in self.together)]


class Certainty(Struct, frozen=True):
    """`alternatives` holds the readings under which the step itself turns out differently."""

    alternatives: tuple[Alternative, ...] = ()
    assumptions: tuple[str, ...] = ()
    earlier: tuple[EarlierDoubt, ...] = ()
    by_the_club: bool = False  # a decision of the club, not the text alone, settles some of it

    @property
    def readings(self) -> tuple[str, ...]:
        return _once(switch for each in self.alternatives for switch in each.switches)

    @property
    def depends_on(self) -> tuple[str, ...]:
        return _once([*self.readings, *(d.switch for d in self.earlier if d.switch in READINGS)])

    @property
    def assumes(self) -> tuple[str, ...]:
        return _once([*self.assumptions, *_assumptions_of(d.switch for d in self.earlier)])

    @property
    def settled(self) -> bool:
        return not (self.alternatives or self.assumptions or self.earlier)

    def split(self, alternatives: Iterable[Alternative], assumptions: Iterable[str]) -> "Split":
        """These doubts with the earlier ones, and the rest."""
        first = replace(self, alternatives=tuple(alternatives), assumptions=tuple(assumptions))
        return first, Certainty(
            tuple(each for each in self.alternatives if each not in first.alternatives),
            tuple(each for each in self.assumptions if each not in first.assumptions),
        )


Split = tuple[Certainty, Certainty]


def certainty_of(played: PlayedStep) -> Certainty:
    """Which open readings would change this step, and which assumptions it rests on."""
    setup = played.before.setup
    replays = list(_replays(played, played.before))
    opened = [each for each in replays if is_open(setup, each.switch)]
    changed = [each for each in opened if _differs(each, played)]
    assumptions = _assumed_in(played.events)
    if not changed and not assumptions:
        changed, assumptions = _behind_other_options(played, opened)
    assumptions += _assumptions_of(switch for each in changed for switch in each.switches)
    alternatives = tuple(each for each in changed if set(each.switches) <= READINGS.keys())
    own = {switch for each in changed for switch in each.switches}
    return Certainty(
        alternatives,
        _once(assumptions),
        tuple(doubt for doubt in earlier_doubts(played) if doubt.switch not in own),
        any(event.basis is Basis.CLUB for event in played.events)
        or any(_differs(each, played) for each in replays if not is_open(setup, each.switch)),
    )


def bearing_on_the_step(played: PlayedStep, certainty: Certainty) -> Split:
    """The doubts about what was tried, and those that are only about how the game stands."""
    readings, assumed = _read_in(played.events), _assumed_in(played.events)
    return certainty.split(
        (a for a in certainty.alternatives if a.switch in readings or a.switch not in _DUTIES),
        (about for about in certainty.assumptions if about in assumed or about != "winning"),
    )


def bearing_on_the_move(played: PlayedStep, certainty: Certainty) -> Split:
    """If the step ends with answers that fail, it is those that were tried, and not what went on
    around them."""
    bearing, aside = bearing_on_the_step(played, certainty)
    failures = played.last_failures
    if len(failures) in (0, len(played.moves)):
        return bearing, aside
    events, first = [e for move in failures for e in move.events], len(played.moves) - len(failures)

    def bears(alternative: Alternative) -> bool:
        pairs = zip(alternative.played.moves[first:], failures, strict=False)
        changes_them = any(there.verdict is not here.verdict for there, here in pairs)
        return changes_them or alternative.switch in _read_in(events)

    assumptions = [about for about in bearing.assumptions if about in _assumed_in(events)]
    return certainty.split(filter(bears, bearing.alternatives), assumptions)


def _replays(
    played: PlayedStep, start: State, together: tuple[tuple[str, str], ...] = ()
) -> Iterator[Alternative]:
    step, taken = with_aims(played), dict(together)
    switches = consulted(partial(play_as_far_as_possible, step), start)
    for switch, option in other_options(start.setup, (s for s in switches if s not in taken)):
        again, fault = play_as_far_as_possible(step, under(start, switch, option))
        yield Alternative(switch, option, again, fault is None, together)


def _differs(alternative: Alternative, played: PlayedStep) -> bool:
    return not (alternative.whole and same_result(alternative.played, played))


def _behind_other_options(
    played: PlayedStep, alike: list[Alternative]
) -> tuple[list[Alternative], list[str]]:
    """One doubt can hide another: a move may fail under each reading alone, for other reasons."""
    grounds = [event.ground.about for event in played.events]
    for first in alike:
        if (
            first.switch in HOUSE_RULES
            or [event.ground.about for event in first.played.events] == grounds
        ):
            continue
        if assumptions := _assumed_in(first.played.events):
            return [], assumptions
        for second in _replays(played, first.played.before, ((first.switch, first.option),)):
            if is_open(played.before.setup, second.switch) and _differs(second, played):
                return [second], []
    return [], []


def _read_in(events: Iterable[Event]) -> list[str]:
    return [event.ground.about for event in events if event.ground.about and event.ground.rule]


def _assumed_in(events: Iterable[Event]) -> list[str]:
    return [e.ground.about for e in events if e.ground.about and e.basis is Basis.ASSUMED]


def _assumptions_of(switches: Iterable[str]) -> list[str]:
    return [HOUSE_RULES[switch].assumption for switch in switches if switch in HOUSE_RULES]


def _once(items: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(items))
