"""What caused what: each event with the deed that it came of, as the engine's agenda had it."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct, field

from lifitutor._game.cards import Card
from lifitutor._game.events import Event
from lifitutor._game.tasks import Deed, DeedSort, Window
from lifitutor._scenario.model import PlayedAttempt
from lifitutor._words import Message
from lifitutor.actions import Activate, EndTurn, Reroll


class Strand(Struct, eq=False):
    """One move, or one thing that went off by itself, with the choices made for it and its
    outcome. There is no `deed` if it failed, or if nobody could answer it."""

    attempts: list[PlayedAttempt] = field(default_factory=list)
    deed: Deed | None = None
    set_off_by: "Strand | None" = None
    answers: "Strand | None" = None

    @property
    def move(self) -> PlayedAttempt | None:
        """None if it went off by itself."""
        return None if self.set_off_by else next(iter(self.attempts), None)

    @property
    def events(self) -> list[Event]:
        return [event for attempt in self.attempts for event in attempt.events]

    @property
    def actors(self) -> set[Card]:
        """Whose doing it is: the card that is played or fires, or both fighters."""
        if self.deed is None:
            action = self.attempts[0].action
            return {action.card} if isinstance(action, Activate) else set()
        fighting = self.deed.targets if self.deed.sort is DeedSort.BATTLE else ()
        return {card for card in (self.deed.card, *fighting) if card}


def strands_of(attempts: Iterable[PlayedAttempt]) -> list[Strand]:
    """In the order in which they began."""
    strands: list[Strand] = []
    announced: dict[int, Strand] = {}
    latest = None
    for attempt in attempts:
        question = attempt.before.question
        deed: Deed | None = getattr(question, "deed", None)
        if question is None:
            latest = None
        if deed:
            if deed.serial not in announced:
                announced[deed.serial] = _owner_of(deed, latest, strands)
            latest = announced[deed.serial]
            latest.deed = deed
        is_an_answer = isinstance(question, Window) and isinstance(
            attempt.action, Activate | Reroll
        )
        if latest is None or is_an_answer:
            strands.append(latest := Strand(answers=latest))
        latest.attempts.append(attempt)
    return strands


def _owner_of(deed: Deed, latest: Strand | None, strands: list[Strand]) -> Strand:
    """The move that announced this deed, or else a strand of its own."""
    for strand in reversed(strands):
        if strand.deed is None and _announces(strand.attempts[0], deed):
            return strand
    # Of several that fire together, each begins as the one before it ends.
    causes = (strand for strand in reversed(strands) if _befalls(deed.card, strand))
    strands.append(own := Strand(set_off_by=next(causes, latest)))
    return own


def _befalls(card: Card | None, strand: Strand) -> bool:
    events = (event for event in strand.events if not event.key.startswith("fire-"))
    return any(card in cards_named(event.args) for event in events)


def _announces(move: PlayedAttempt, deed: Deed) -> bool:
    """The end of a turn announces nothing, though it may set something off."""
    is_next = move.before.serial + 1 == deed.serial
    return is_next and not move.failed and not isinstance(move.action, EndTurn)


def cards_named(told: Mapping[str, object]) -> set[Card]:
    """In the arguments of an event, or the fields of an action."""
    return set(_cards(tuple(told.values())))


def _cards(value: object) -> Iterator[Card]:
    match value:
        case Card():
            yield value
        case Message():
            yield from cards_named(value.args)
        case tuple():
            for each in value:
                yield from _cards(each)
