"""Why a fact is as it is: the events that brought it about, or those that stopped it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from operator import itemgetter

from msgspec.structs import asdict

from lifitutor._engine import unsaid
from lifitutor._engine.log import Grounds, Log, name_of
from lifitutor._game.cards import Card
from lifitutor._game.events import Event, printed
from lifitutor._game.grounds import Basis
from lifitutor._game.state import State
from lifitutor._game.tasks import DeedSort
from lifitutor._scenario.model import PlayedAttempt
from lifitutor._scenario.strands import Strand, cards_named, strands_of
from lifitutor._scenario.topics import THE_STEP, Topic, place

MOST_REASONS = 4
BRIEF = 2  # reasons, for one fact among several

# These name a card only to put it in order among others.
_IN_PASSING = ("card-answer-first", "fire-order", "fire-now")
# They repeat what was tried, or tidy up after it.
_ROUTINE = (
    *("card-played", "card-aimed", "card-answer-first", "fire-order", "lifo-one-square"),
    *("throw-made", "throw-recorded", "throw-done", "upkeep-chip-lost", "upkeep-chips-left"),
    *("turn-on-to-", "turn-declared-over", "turn-begins", "card-spent", "trap-spent"),
)
# True, but left out of a brief explanation unless it is about their rule.
_BY_THE_WAY = ("fire-now", "move-shares", "pile-discarded-silent")
_SQUARE_AT_WORK = "square-"

Steps = Sequence[Sequence[PlayedAttempt]]


def is_routine(event: Event) -> bool:
    return event.key.startswith(_ROUTINE) or event.key.endswith("-announced")


def explain(steps: Steps, topic: Topic, rule: int, most: int = MOST_REASONS) -> tuple[Event, ...]:
    """In the order in which they happened. The `rule` being taught brings in no event: it only
    says which to keep of a chain that is too long."""
    if topic.step is not None:
        steps, topic = [steps[topic.step]], THE_STEP
    return _Inquiry(steps, topic, rule, most).reasons()


def explain_together(steps: Steps, topics: Sequence[Topic], rule: int) -> tuple[Event, ...]:
    """The chief reasons for several facts, as one story."""
    if len(topics) == 1:
        return explain(steps, topics[0], rule)
    record = [event for step in steps for attempt in step for event in attempt.events]
    places = {id(event): index for index, event in enumerate(record)}
    told: dict[int | str, tuple[tuple[int, bool], Event]] = {}
    for topic in topics:
        at = len(record)
        most = BRIEF if topic.step is None else 1
        for event in reversed(explain(steps, topic, rule, most)):
            # What went without saying is told just before the event that it prepares.
            at = places.get(id(event), at)
            told.setdefault(places.get(id(event), _gist(event)), ((at, id(event) in places), event))
    return tuple(event for _, event in sorted(told.values(), key=itemgetter(0)))


class _Inquiry:
    """Events hold dictionaries, so they are told apart by their places in `events`."""

    def __init__(self, steps: Steps, topic: Topic, rule: int, most: int) -> None:
        self.topic, self.rule, self.most, self.move = topic, rule, most, steps[-1][0]
        self.is_brief = most < MOST_REASONS
        self.attempts = [attempt for step in steps for attempt in step]
        self.events = [event for attempt in self.attempts for event in attempt.events]
        self.places = {id(event): index for index, event in enumerate(self.events)}
        self.strands = strands_of(self.attempts)
        self.start = self.attempts[0].before
        self.cards = self._cards_at_stake()
        self.turning = set(self._turning_points())
        self.seeds = self.turning | self._indices(filter(self._is_on_topic, self.events))

    def reasons(self) -> tuple[Event, ...]:
        if chosen := self._choice():
            return tuple(self._told(self._trimmed(self._indices(chosen))) or chosen)
        chain = list(filter(self._bears_on_it, self.strands))
        links = [event for strand in chain for event in self._leading_up(strand)]
        if not chain:
            # What was done instead is then the reason.
            chain = self._with_what_it_set_off(self._strand_of(self.move))
            links = [e for strand in chain for e in strand.events if not self._is_anothers(e)]
        for strand in chain:
            links += [*self._trigger(strand), *self._hindrances(strand)]
        reasons = self._told(self._trimmed(self.seeds | self._indices(links)), chain)
        if not self.turning:
            reasons += list(self._for_want_of_a_cause(reasons))
        return tuple(reasons or self.move.events)

    def _cards_at_stake(self) -> set[Card]:
        """A card that only lies in a hand matters if no other does."""
        cards = set(self.topic.cards(self.start) if self.topic.cards else ())
        actors = {card for strand in self.strands for card in strand.actors}
        return {card for card in cards if card in actors or self.start.has_in_play(card)} or cards

    def _indices(self, events: Iterable[Event]) -> set[int]:
        return {self.places[id(event)] for event in events}

    def _turning_points(self) -> Iterator[int]:
        if measure := self.topic.measure:
            values = [measure(self.start), *(measure(event.state) for event in self.events)]
            yield from (n for n in range(len(self.events)) if values[n] != values[n + 1])

    def _strand_of(self, attempt: PlayedAttempt) -> Strand:
        return next(s for s in self.strands if any(each is attempt for each in s.attempts))

    def _choice(self) -> Sequence[Event]:
        sort = self.topic.choice
        made = next((each for each in self.attempts if type(each.action) is sort), None)
        if made is None:
            return ()
        strand = self._strand_of(made)
        return strand.events if strand.move is made else made.events

    def _is_on_topic(self, event: Event) -> bool:
        if event.key.startswith(_SQUARE_AT_WORK) and event.args.get("square") == self.topic.square:
            return True
        return bool(self.cards & cards_named(event.args))

    def _seeds_in(self, strand: Strand) -> set[int]:
        found = self.seeds & self._indices(strand.events)
        return {index for index in found if self.events[index].key not in _IN_PASSING}

    def _bears_on_it(self, strand: Strand) -> bool:
        if self._seeds_in(strand) or self.cards & strand.actors:
            return True
        if strand.deed and strand.deed.sort is DeedSort.SQUARE:
            return strand.deed.origin == self.topic.square
        # A refusal need not name the card that it kept where it was.
        return any(self.cards & cards_named(asdict(each.action)) for each in strand.attempts)

    def _with_what_it_set_off(self, first: Strand) -> list[Strand]:
        chain = [first]
        if not self.cards or self.topic.is_of_a_place:
            chain += (strand for strand in self.strands if strand.set_off_by in chain)
        return chain

    def _leading_up(self, strand: Strand) -> Iterator[Event]:
        """Not what it did to third parties; of another card's deed, only what came before it
        touched the fact."""
        if not self.cards or (strand.move and strand.move.failed):
            yield from strand.events
            return
        last = max(self._seeds_in(strand), default=len(self.events))
        for event in strand.events:
            named = cards_named(event.args)
            if self.cards & strand.actors:
                bears = not (event.ruling and named and named.isdisjoint(strand.actors))
            else:
                bears = self.places[id(event)] <= last and named <= strand.actors
            if bears and event.key not in _IN_PASSING:
                yield event

    def _is_anothers(self, event: Event) -> bool:
        """That another card fires says nothing of the one asked about."""
        fires = event.key.endswith("-fires") or event.key == "fire-now"
        return fires and bool(self.cards) and not self.topic.is_of_a_place

    def _trigger(self, strand: Strand) -> Iterator[Event]:
        if strand.set_off_by and (deed := strand.deed):
            for event in strand.set_off_by.events:
                if deed.sort is DeedSort.SQUARE:
                    yield from [event] if event.key.startswith(_SQUARE_AT_WORK) else []
                elif deed.card in cards_named(event.args):
                    yield event

    def _hindrances(self, strand: Strand) -> Iterator[Event]:
        if strand.deed is None:
            return
        name = name_of(strand.deed)
        yield from (event for event in strand.events if event.key == "destroy-not-annulled")
        for answer in self.strands:
            yield from (event for event in answer.events if event.args.get("what") == name)
            if answer.deed and answer.deed.against == strand.deed.serial:
                yield from (event for event in answer.events if event.key.startswith("annul-"))

    def _trimmed(self, found: set[int]) -> list[int]:
        telling = {n for n in found.union(*map(self._paid_before, found)) if self._is_telling(n)}
        if (last := max(self.turning & telling, default=None)) is not None:
            # A ruling may be logged just after the change that it decided.
            after = {n for n in telling if n > last}
            telling -= {n for n in after if not self._is_taught(n) or self._is_aside(n)}
        distinct = {_gist(self.events[n]): n for n in sorted(telling)}
        ranked = sorted(distinct.values(), key=self._weight, reverse=True)
        # However brief, it has to add up.
        return sorted({*ranked[: self.most], *(self.turning & telling if self.is_brief else ())})

    def _paid_before(self, index: int) -> set[int]:
        """A hand may be too small because it has just paid for something else."""
        is_short = self.events[index].key == "cost-no-discard"
        return {
            n for n in range(index * is_short) if self.events[n].key == "pile-discarded-as-cost"
        }

    def _is_telling(self, index: int) -> bool:
        event = self.events[index]
        if self.is_brief and (index in self.turning or event.key in _BY_THE_WAY):
            return index in self.turning or self._is_taught(index)
        if event.key.startswith("timing-") and not self._is_taught(index):
            return any(event in attempt.events for attempt in self.attempts if attempt.failed)
        is_asked = self.topic == THE_STEP and event is self.move.events[0]
        return not is_routine(event) or (is_asked and event.key == "throw-made")

    def _is_aside(self, index: int) -> bool:
        return bool(self.cards) and index not in self.seeds

    def _is_taught(self, index: int) -> bool:
        ruling = self.events[index].ruling
        return bool(ruling and ruling.rule == self.rule)

    def _weight(self, index: int) -> tuple[int, ...]:
        event = self.events[index]
        is_aimed_at = self.topic.aim is not None and event.args.get("square") == self.topic.aim
        return (
            index in self.turning,
            is_aimed_at or (self.is_brief and self._is_on_topic(event)),
            self._is_taught(index),
            self._is_on_topic(event),
            event.basis is not Basis.ASSUMED,
            index,
        )

    def _told(self, indices: list[int], chain: Sequence[Strand] = ()) -> list[Event]:
        """With what the engine takes for granted, each in its place."""
        keys, told = {self.events[index].key for index in indices}, list[Event]()
        vain = list(self._answers_in_vain(chain))
        for index in indices:
            while vain and vain[0][0] < index:
                told += vain.pop(0)[1]
            event = self.events[index]
            known = set[Card]().union(*(cards_named(each.args) for each in told))
            granted = tuple(g for g in unsaid.taken_for_granted(event, known) if g.key not in keys)
            told += [*_cited(event.state, granted), event]
            if event.key == "cost-no-sacrifice":  # its count leaves out the card that asks
                itself = [e for e in self.events if e.key == "sacrifice-not-itself"]
                if "sacrifice-not-itself" not in keys:
                    told += itself[:1] or _cited(event.state, unsaid.short_anyway(event))
        return told

    def _answers_in_vain(self, chain: Sequence[Strand]) -> Iterator[tuple[int, list[Event]]]:
        """Each with the place of the event that it is told before."""
        for strand, answer in product(chain, self.strands):
            if not (strand.deed and answer.deed):
                continue
            is_aimed_here = any(s.deed and s.deed.serial == answer.deed.against for s in chain)
            for event in answer.events:
                grounds: Grounds = ()
                if event.key == "card-answer-first" and answer.answers is strand:
                    grounds = unsaid.no_annul(answer.deed, strand.deed)
                elif event.key == "annul-done" and self.turning and not is_aimed_here:
                    grounds = unsaid.annul_elsewhere(event, strand.deed)
                if grounds:
                    yield self.places[id(event)], _cited(event.state, grounds)

    def _for_want_of_a_cause(self, reasons: list[Event]) -> Iterator[Event]:
        """Nothing stopped it, because nothing was on its way."""
        end = self.events[-1].state
        named: set[Card] = set().union(*(cards_named(event.args) for event in reasons))
        for card in sorted(self.cards - named, key=lambda card: card.id):
            if self.topic.is_of_a_place:
                stays = printed("why-untouched", card=card, place=str(place(end, card)))
                yield from _cited(end, (stays,))
            else:
                yield from _cited(end, unsaid.idle(end, card))


def _gist(event: Event) -> str:
    return repr((event.key, event.args))


def _cited(state: State, grounds: Grounds) -> list[Event]:
    log = Log()
    log.cite(state, *grounds)
    return log.events
