"""The bench's memory: the situation, the line that it is compared with, and undo and redo."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._files.changing import changed
from lifitutor._files.documents import Document
from lifitutor._files.errors import InputError
from lifitutor._judge.limits import MOST, check_data
from lifitutor._judge.links import LONGEST_LINK, pack, unpack
from lifitutor._judge.moves import with_aims_kept, with_players_named, without_last_move
from lifitutor._judge.situation import Situation, replay, within_limits
from lifitutor._words import ExplainedError

MOST_UNDOS = 50
_MOST_KEPT = 200  # lines that are read back from a browser
_MOST_KEPT_VALUES = 100_000


class Lines(Struct, frozen=True):
    """The situation being judged, and perhaps another way that it could have gone."""

    situation: Situation = Situation()
    other: Situation | None = None

    @property
    def data(self) -> dict[str, object]:
        other = {"other": self.other.data} if self.other else {}
        return {"scenario": self.situation.data, **other}

    @property
    def start_alike(self) -> bool:
        """Only a link from release 1.0.0 can hold two lines that do not."""
        return self.other is None or _start_of(self.other) == _start_of(self.situation)

    def check(self, club: Club) -> None:
        """Raises whatever would keep its link from opening."""
        check_data(self.data)
        if len(self.token) > LONGEST_LINK:
            raise ExplainedError("judge-too-large")
        for situation in filter(None, (self.situation, self.other)):
            within_limits(club, situation)

    def changed_to(self, club: Club, situation: Situation) -> "Lines":
        """A change to the position or to a reading is made under both lines."""
        if _start_of(situation) == _start_of(self.situation):
            return Lines(situation, self.other)
        if situation.spec.steps != self.situation.spec.steps:
            # The table has become a new start, which no line shares.
            return Lines(situation)
        other = self.other and _from_the_start_of(club, situation, self.other)
        return Lines(_from_the_start_of(club, situation, self.situation), other)

    @property
    def token(self) -> str:
        """What a link carries."""
        return pack(self.data)

    @classmethod
    def from_token(cls, club: Club, token: str) -> "Lines":
        if len(token) > LONGEST_LINK:
            raise ExplainedError("ui-link_too_long", count=LONGEST_LINK)
        return cls.from_data(club, unpack(token))

    @classmethod
    def from_data(cls, club: Club, data: object) -> "Lines":
        if not isinstance(data, dict) or "scenario" not in data:
            raise ExplainedError("judge-link-broken")
        check_data(data)
        try:
            situation = Situation.read(club, Document("link", data["scenario"]))
            other = (
                Situation.read(club, Document("link", data["other"])) if "other" in data else None
            )
        except InputError as error:
            raise ExplainedError("judge-link-unplayable", cause=error.cause) from None
        return cls(situation, other)


def _start_of(situation: Situation) -> object:
    spec = situation.spec
    return spec.position, spec.readings, spec.board, spec.dice, spec.game


def _from_the_start_of(club: Club, start: Situation, line: Situation) -> Situation:
    cards = line.spec.cards | start.spec.cards
    line = with_aims_kept(club, line)
    if line.spec.position.turn is not start.spec.position.turn:
        line = with_players_named(club, line)
    return Situation.changed_to(club, changed(start.spec, cards=cards, steps=line.spec.steps))


class History(Struct, frozen=True):
    now: Lines = Lines()
    past: tuple[Lines, ...] = ()
    future: tuple[Lines, ...] = ()

    def showing(self, club: Club, lines: Lines) -> "History":
        if lines == self.now:
            return self
        lines.check(club)
        return History(lines, (*self.past, self.now)[-MOST_UNDOS:])

    def with_situation(self, club: Club, situation: Situation) -> "History":
        return self.showing(club, self.now.changed_to(club, situation))

    def what_if(self, club: Club) -> "History":
        """Keeps this line for comparison, and takes back its last move."""
        situation = self.now.situation
        return self.showing(club, Lines(without_last_move(club, situation), situation))

    def can_undo(self, club: Club) -> bool:
        return bool(self.past or replay(club, self.now.situation).steps)

    def undone(self, club: Club) -> "History":
        """With no history, as after opening a link, the moves are taken back one by one."""
        if not self.can_undo(club):
            return self
        taken_back = Lines(without_last_move(club, self.now.situation), self.now.other)
        earlier = self.past[-1] if self.past else taken_back
        return History(earlier, self.past[:-1], (self.now, *self.future))

    def redone(self) -> "History":
        if not self.future:
            return self
        return History(self.future[0], (*self.past, self.now), self.future[1:])

    @property
    def every(self) -> tuple[Lines, ...]:
        return *self.past, self.now, *self.future

    @property
    def data(self) -> dict[str, object]:
        """All of it, for the browser to keep."""
        return {"lines": [lines.data for lines in self.every], "now": len(self.past)}

    @classmethod
    def from_data(cls, club: Club, data: object) -> "History":
        """What can no longer be played, as when the club has dropped a card, is left out. So is
        the far end of a history that is too long."""
        match data:
            case {"lines": list(stored), "now": int(now)} if 0 <= now < len(stored):
                nearest = sorted(range(len(stored)), key=lambda index: abs(index - now))
                found = sorted(_playable(club, stored, nearest[:_MOST_KEPT]))
                *past, latest = [lines for index, lines in found if index <= now] or [Lines()]
                return cls(latest, tuple(past), tuple(lines for i, lines in found if i > now))
        raise ExplainedError("judge-link-broken")


def _playable(club: Club, stored: list[object], order: list[int]) -> Iterator[tuple[int, Lines]]:
    values, wordings = 0, set[str]()
    for index in order:
        with suppress(ExplainedError):
            size = check_data(stored[index])
            values, wordings = values + size.values, wordings | size.wordings
            if values > _MOST_KEPT_VALUES or sum(map(len, wordings)) > MOST["wording"]:
                return
            yield index, Lines.from_data(club, stored[index])
