"""What a topic module reports with: objections to an attempt, and the log of one that goes on."""

from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec import Struct, field

from lifitutor._game.cards import Card
from lifitutor._game.events import Event, Ruling, assumed, written
from lifitutor._game.grounds import Basis, Ground
from lifitutor._game.state import State
from lifitutor._game.tasks import PROPHECY, TRAP, Answer, Deed, DeedSort, Question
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


class Log(Struct, gc=False):
    events: list[Event] = field(default_factory=list)
    serial: int | None = None
    annulled: tuple[int, ...] = ()
    answers: tuple[Answer, ...] = ()  # given so far in the effect under way; see `asking`
    heard: int = 0  # how many of them it has asked for

    def note(self, state: State, ground: Ground, key: str, /, **args: Any) -> None:
        """Routine, or what follows from a ruling: it has a ground, but is not cited."""
        if ground.about and (state.setup.decided_readings or state.setup.decided_assumptions):
            ground = _at_the_club(state, ground)
        self.events.append(Event(state, key, args, ground))

    def cite(self, state: State, *rulings: Ruling) -> None:
        has_decided = state.setup.decided_readings or state.setup.decided_assumptions
        for ruling in rulings:
            ground = _at_the_club(state, ruling) if has_decided and ruling.about else ruling
            self.events.append(Event(state, ruling.key, ruling.args, ground))


def _at_the_club(state: State, ground: Ground) -> Ground:
    decided = state.setup.decided_readings if ground.rule else state.setup.decided_assumptions
    return replace(ground, basis=Basis.CLUB) if ground.about in decided else ground


def asked(state: State, sort: type[_Asked]) -> _Asked:
    """The open question, whose sort the dispatch table has already matched."""
    question = state.agenda[0]
    assert isinstance(question, sort)
    return question


def source_of(deed: Deed) -> Card | Message:
    """The card or special square whose ability this is."""
    return deed.card or Message("name-square", {"square": deed.origin})


def partly_done(deed: Deed) -> Ruling:
    """For an effect that finds fewer cards than it asks for."""
    return assumed("partial_effect", "effect-partial", source=source_of(deed))


def sent_home(cards: Iterable[Card | None]) -> list[Ruling]:
    """Rule 15, for those of these that had been taken and are now in a grave."""
    homes = [card.home for card in cards if card and card.taken]
    return [written("15a", "holding-own-grave", card=card, side=card.owner) for card in homes]


def name_of(deed: Deed) -> Card | Message:
    """The deed itself: "Bolt", "the power of Witch", "the move of Scout"."""
    is_a_rule = deed.card is not None and deed.card.rule
    if is_a_rule or deed.sort in (PROPHECY, TRAP, DeedSort.SQUARE):
        return source_of(deed)
    told = {"card": deed.card, "side": deed.by, "face": deed.face}
    return Message(f"name-deed-{deed.sort}", told)
