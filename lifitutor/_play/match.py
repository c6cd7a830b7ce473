"""A game between a learner and the bot, a beat at a time.

A beat is one move and all that follows by itself: windows that nobody wants, questions with one
answer, the bot's replies.
"""

from functools import cached_property, lru_cache
from itertools import islice

from msgspec import Struct

from lifitutor import actions as do
from lifitutor._engine import attempt, legal_actions, possible_answers, winning
from lifitutor._game.events import Event, Verdict
from lifitutor._game.setup import Decks, GameSet
from lifitutor._game.sides import BLUE, RED
from lifitutor._game.state import State
from lifitutor._game.tasks import AskBattleWinner, AskCoin, AskToss, DeedSort, Window
from lifitutor._game.values import Same, replace
from lifitutor._play import bot
from lifitutor._play.answering import bears_on_the_moment
from lifitutor._play.dealing import Theme, deal_for, with_starter_cards, with_themed_cards
from lifitutor._play.duel import move_of, speakers
from lifitutor._play.face_down_traps import exchanged, trap_backs
from lifitutor._play.notation import Written, table_check, written
from lifitutor._play.rolling import as_made
from lifitutor._play.sight import events_seen_by, seen_by
from lifitutor.actions import Action

LEARNER, BOT = RED, BLUE

_WORTH_A_LOOK = (DeedSort.THROW, DeedSort.BATTLE)


class Beat(Struct, frozen=True, dict=True):
    """`decided` if the learner had a say in it. `events` are as the learner saw them, but `state`
    is the whole truth. `moves` are both players', as a saved game holds them."""

    decided: bool
    events: tuple[Event, ...]
    state: State
    moves: tuple[Written, ...] = ()

    @cached_property
    def check(self) -> int:
        return table_check(self.state)

    def followed_by(self, action: Action) -> "Beat | None":
        """None if the move is refused."""
        outcome = attempt(self.state, action)
        if outcome.verdict is Verdict.REFUSED:
            return None
        events = self.events + events_seen_by(outcome.events, self.state, LEARNER)
        moves = (*self.moves, written(action, self.state, outcome.state))
        return Beat(self.decided, events, outcome.state, moves)


class Match(Struct, frozen=True):
    """`undone` holds the beats that redo would bring back, the next one first."""

    seed: int
    beats: tuple[Beat, ...]
    undone: tuple[Beat, ...] = ()
    decks: Decks = ((), ())  # the lists that it was dealt from
    starter: bool = False  # they are the starter set's, in place of the club's own
    themed: bool = False  # or the themed set's

    @classmethod
    def dealt(
        cls, game_set: GameSet, seed: int, *, starter: bool = False, theme: Theme | None = None
    ) -> "Match":
        """`theme` is the learner's deck."""
        if theme:
            game_set, starter = with_themed_cards(game_set, theme), False
        elif starter:
            game_set = with_starter_cards(game_set)
        first = _beat(Same(deal_for(game_set, seed)), seed, None, decided=False)
        return cls(seed, (first,), decks=game_set.decks, starter=starter, themed=bool(theme))

    @property
    def view(self) -> State:
        return _seen(Same(self._state))

    @property
    def waits(self) -> bool:
        """Whether the learner has something to decide."""
        return _waits(self._state)

    @property
    def can_undo(self) -> bool:
        return any(beat.decided for beat in self.beats)

    def foreseen(self, action: Action) -> tuple[Verdict, tuple[Event, ...]]:
        """The verdict on a move of the learner's and, if it would fail, the reasons."""
        outcome = attempt(self._state, as_made(action, self._state, self.seed))
        if outcome.verdict is Verdict.ALLOWED:
            return outcome.verdict, ()
        events = events_seen_by(outcome.events, self._state, LEARNER)
        return outcome.verdict, tuple(event for event in events if event.ruling)

    def after(self, choice: Action) -> "Match":
        """A refused move leaves the match as it is."""
        if choice.by is not LEARNER or self.foreseen(choice)[0] is Verdict.REFUSED:
            return self
        return self._with(choice, decided=True)

    def onward(self) -> "Match":
        """The next beat, with the learner saying nothing. Unchanged if they have to choose."""
        action = _next_unprompted(Same(self._state))
        return self if action is None else self._with(action, decided=self.waits)

    def undo(self) -> "Match":
        """Back to the learner's last decision."""
        if not self.can_undo:
            return self
        cut = max(index for index, beat in enumerate(self.beats) if beat.decided)
        return replace(self, beats=self.beats[:cut], undone=self.beats[cut:] + self.undone)

    def redo(self) -> "Match":
        later = [index for index, beat in enumerate(self.undone) if index and beat.decided]
        cut = later[0] if later else len(self.undone)
        return replace(self, beats=self.beats + self.undone[:cut], undone=self.undone[cut:])

    @property
    def _state(self) -> State:
        return self.beats[-1].state

    def _with(self, action: Action, *, decided: bool) -> "Match":
        beat = _beat(Same(self._state), self.seed, action, decided=decided)
        return replace(self, beats=(*self.beats, beat), undone=())


# A screen asks each of these several times, and the pocket app before the tap that needs it.
@lru_cache(maxsize=32)
def _beat(start: Same[State], seed: int, action: Action | None, *, decided: bool) -> Beat:
    beat = Beat(decided, (), start.item)
    while action := action or _follow_up(beat.state):
        later = beat.followed_by(as_made(action, beat.state, seed))
        assert later is not None, action
        beat, action = later, None
    return beat


@lru_cache(maxsize=32)
def _seen(state: Same[State]) -> State:
    return seen_by(state.item, LEARNER)


@lru_cache(maxsize=32)
def _next_unprompted(state: Same[State]) -> Action | None:
    return _unprompted(state.item)


def is_optional(state: State) -> bool:
    """Whether the game goes on if the learner says nothing."""
    question = state.question
    return isinstance(question, Window) or (question is None and state.turn is not LEARNER)


def answers_in_point(state: State) -> list[Action]:
    return [a for a in legal_actions(state, LEARNER) if bears_on_the_moment(state, a)]


def declarations(state: State) -> list[Action]:
    """Where the players say who won a battle or the game, what the learner may say now."""
    if isinstance(state.question, AskBattleWinner):
        return [do.DeclareWinner(LEARNER, winner) for winner in (LEARNER, BOT, None)]
    if winning.is_declared(state) and not (state.question or is_optional(state)):
        return [do.DeclareWinner(LEARNER, winner) for winner in (LEARNER, BOT)]
    return []


def _waits(state: State) -> bool:
    if state.over:
        return False
    if not is_optional(state):
        return _only_move(state) is None
    # Whether the game stops to ask must not tell what a face-down trap does.
    return bool(answers_in_point(exchanged(state, trap_backs(state, LEARNER))))


def _only_move(state: State) -> Action | None:
    """The learner's move, where there is no other."""
    question = state.question
    if question is None and declarations(state):
        return None
    moves = list(islice(possible_answers(state), 2)) if question else legal_actions(state, LEARNER)
    return moves[0] if len(moves) == 1 or isinstance(question, AskToss | AskCoin) else None


def _bot_move(state: State) -> Action:
    return move_of(bot.choose, state, BOT)


def _unprompted(state: State) -> Action | None:
    if state.over:
        return None
    if isinstance(state.question, Window):
        return do.Pass(LEARNER)
    return _bot_move(state) if is_optional(state) else _only_move(state)


def _follow_up(state: State) -> Action | None:
    """What belongs to the same beat. The bot speaks first, so the learner has the last word."""
    question = state.question
    if state.over or (question is None and state.turn is BOT):
        return None
    if isinstance(question, AskBattleWinner):
        return None
    if BOT in speakers(state) and not isinstance(reply := _bot_move(state), do.Pass):
        return reply
    if question is None or _waits(state):
        return None
    if isinstance(question, Window) and question.deed.sort in _WORTH_A_LOOK:
        return None
    return _unprompted(state)
