"""What a dispute claims, as tests of what the engine did."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from lifitutor._engine.log import name_of
from lifitutor._game.cards import Card
from lifitutor._game.events import Event, Verdict
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import DeedSort
from lifitutor._game.verbs import Keyword
from lifitutor._scenario import topics
from lifitutor._scenario.expectations import drawers
from lifitutor._scenario.model import PlayedAttempt, PlayedStep
from lifitutor._scenario.strands import strands_of
from lifitutor._scenario.topics import THE_STEP, Topic

_EFFECTS = (DeedSort.PROPHECY, DeedSort.POWER, DeedSort.TRAP)


class Played(Struct, frozen=True):
    """A dispute's steps. The disputed move is the one at that `step`, or that `entry` of it."""

    steps: tuple[PlayedStep, ...]
    step: int
    entry: int | None

    @property
    def is_set(self) -> bool:
        """Whether every move of the scene was made, and the disputed one was tried."""
        if len(self.steps) <= self.step:
            return False
        moves, made = self._moves, 0 if self.entry is None else self.entry + 1
        scene = [*(step.attempts[0] for step in self.steps[: self.step]), *moves[:made]]
        return len(moves) > made and not any(move.failed for move in scene)

    @property
    def _moves(self) -> list[PlayedAttempt]:
        return [attempt for attempt in self.steps[self.step].attempts if attempt.scripted]

    @property
    def move(self) -> PlayedAttempt:
        return self._moves[0 if self.entry is None else self.entry + 1]

    @property
    def attempts(self) -> list[PlayedAttempt]:
        """From the step of the disputed move on."""
        return [attempt for step in self.steps[self.step :] for attempt in step.attempts]

    @property
    def events(self) -> list[Event]:
        return [event for attempt in self.attempts for event in attempt.events]

    @property
    def before(self) -> State:
        return self.steps[self.step].before

    @property
    def after(self) -> State:
        return self.steps[-1].after

    def has(self, *keys: str) -> bool:
        return any(event.key in keys for event in self.events)

    def comes_first(self, one: Callable[[Event], bool], other: Callable[[Event], bool]) -> bool:
        found = next((event for event in self.events if one(event) or other(event)), None)
        return found is not None and one(found)


class Claim(Struct, frozen=True):
    """`topic` is what has to be explained, and `card` the one that its sentence names."""

    holds: Callable[[Played], bool]
    topic: Topic = THE_STEP
    card: Card | None = None
    is_of_the_move: bool = False  # whether it may be made, whatever comes of it


Claims = Mapping[str, Claim]

ALLOWED = Claim(lambda played: not played.move.failed)
ANNULS = Claim(lambda played: not played.move.failed and played.has("annul-done", "annul-face"))


def allowed(card: Card) -> Claim:
    return Claim(ALLOWED.holds, topics.play_of(card), card, is_of_the_move=True)


def burned(card: Card) -> Claim:
    def holds(played: Played) -> bool:
        is_gone = card not in played.after.army(card.owner).hand
        return played.move.verdict is Verdict.BURNED and is_gone

    return Claim(holds, topics.place_of(card), card)


def ends_in(card: Card, *places: str | int) -> Claim:
    """On one of those squares or piles."""
    return Claim(lambda p: topics.place(p.after, card) in places, topics.place_of(card), card)


def falls(card: Card) -> Claim:
    return ends_in(card, "grave", "removed")


def moves(card: Card) -> Claim:
    """From its square or its pile."""

    def holds(played: Played) -> bool:
        return topics.place(played.after, card) != topics.place(played.before, card)

    return Claim(holds, topics.place_of(card), card)


def is_marked(card: Card, keyword: Keyword) -> Claim:
    def holds(state: State) -> bool:
        return state.mark_on(card, keyword) is not None

    return Claim(lambda p: holds(p.after), Topic(holds, topics.play_of(card).cards), card)


def takes_effect(*cards: Card) -> Claim:
    """Each is played or fires, and is not annulled."""

    def holds(played: Played) -> bool:
        annulled = [event.args["what"] for event in played.events if event.key == "annul-done"]
        deeds = [strand.deed for strand in strands_of(played.attempts) if strand.deed]
        done = {d.card for d in deeds if d.sort in _EFFECTS and name_of(d) not in annulled}
        return done.issuperset(cards) and not played.has("fire-lapses")

    return Claim(holds, Topic(cards=topics.place_of(*cards).cards), cards[0])


def draws(side: Side) -> Claim:
    return Claim(lambda played: side in drawers(played.events), topics.size_of(side, "deck"))


def chooses(side: Side, question: type) -> Claim:
    """That the engine puts a question of that sort to that player."""

    def holds(played: Played) -> bool:
        asked = (attempt.before.question for attempt in played.attempts)
        return any(each and type(each) is question and each.by is side for each in asked)

    return Claim(holds)


def befalls(card: Card, verb: str) -> Claim | None:
    """That an effect with that verb does to the card what it is meant to."""
    if verb in ("destroy", "opponent_sacrifices"):
        return falls(card)
    if verb in ("block", "protect"):
        return is_marked(card, Keyword(verb))
    return moves(card) if verb in ("push_back", "advance", "revive", "recover") else None
