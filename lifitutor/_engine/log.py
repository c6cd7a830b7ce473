"""What a topic module reports with: objections to an attempt, and the log of one that goes on."""

from typing import Any, TypeVar

from lifitutor._game.cards import Card
from lifitutor._game.events import Basis, Event, Ruling
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, Happening, Question
from lifitutor._game.values import Value, replace
from lifitutor._words import Message

Grounds = tuple[Ruling, ...]
_Asked = TypeVar("_Asked", bound=Question)


class Objection(Value, frozen=True):
    """Why an attempt fails. It is refused, unless cards burn for it."""

    grounds: Grounds
    burns: tuple[Card, ...] = ()
    out_of_game: bool = False


def refuse(*grounds: Ruling) -> Objection:
    return Objection(grounds)


class Log:
    __slots__ = ("annulled", "events", "serial")

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.serial: int | None = None
        self.annulled: tuple[int, ...] = ()

    def note(self, state: State, key: str, /, **args: Any) -> None:
        self.events.append(Event(state, key, args))

    def cite(self, state: State, *rulings: Ruling) -> None:
        setup = state.setup
        for ruling in rulings:
            decided = setup.decided_readings if ruling.rule else setup.decided_assumptions
            if ruling.about in decided:
                ruling = replace(ruling, basis=Basis.CLUB)
            self.events.append(Event(state, ruling.key, ruling.args, ruling))


def asked(state: State, sort: type[_Asked]) -> _Asked:
    """The open question, whose sort the dispatch table has already matched."""
    question = state.agenda[0]
    assert isinstance(question, sort)
    return question


def source_of(deed: Deed) -> Card | Message:
    """The card or special square whose ability this is."""
    return deed.card or Message("name-square", {"square": deed.origin})


def name_of(deed: Deed) -> Card | Message:
    """The deed itself: "Bolt", "the power of Witch", "the move of Scout"."""
    if deed.sort in (Happening.PROPHECY, Happening.TRAP, Happening.SQUARE):
        return source_of(deed)
    return Message(f"name-deed-{deed.sort}", {"card": deed.card, "side": deed.by})
