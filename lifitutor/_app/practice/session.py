"""A learner at the table: the match, what they have picked up, and what the coach just said."""

from msgspec import Struct

from lifitutor._app.table import prompts
from lifitutor._game.cards import Card
from lifitutor._game.events import Event, Verdict
from lifitutor._game.tasks import DeedSort, Window
from lifitutor._game.values import replace, without
from lifitutor._learn.coach import Caution, caution_for, first_times, rules_in, rules_met
from lifitutor._play.match import BOT, Match, is_optional
from lifitutor.actions import Action


class Session(Struct, frozen=True):
    """`met_in_tries` holds the rules that the coach first explained for a failed move.

    In turn `quiet_turn` the learner wants no more offers to answer, except in a battle.
    """

    match: Match
    picked: tuple[Card, ...] = ()
    caution: Caution | None = None
    met_in_tries: frozenset[int] = frozenset()
    notes_read: int = 0
    paused: bool = False
    quiet_turn: int = 0

    @property
    def unread_notes(self) -> list[Event]:
        """The rulings of the latest beat whose rules the coach has still to explain."""
        beats = self.match.beats
        firsts = sorted(first_times(self.match, self.met_in_tries))
        notes = [beats[-1].events[index] for number, index in firsts if number == len(beats) - 1]
        return notes[self.notes_read :]

    @property
    def note(self) -> Event | None:
        """The coach keeps quiet while the learner is busy with something else."""
        return None if self.picked or self.caution else next(iter(self.unread_notes), None)

    @property
    def waits(self) -> bool:
        quiet = self.quiet_turn == self.match.view.turn_number and self.can_keep_quiet
        return self.match.waits and not quiet

    @property
    def can_keep_quiet(self) -> bool:
        view = self.match.view
        fighting = isinstance(view.question, Window) and view.question.deed.sort is DeedSort.BATTLE
        return view.turn is BOT and is_optional(view) and not fighting

    @property
    def runs_by_itself(self) -> bool:
        if self.paused or self.picked or self.caution or self.match.undone:
            return False
        return self.note is not None or not (self.waits or self.match.view.over)

    def at(self, match: Match) -> "Session":
        read = self.notes_read if match is self.match else 0
        return replace(self, match=match, picked=(), caution=None, notes_read=read)

    def with_notes_read(self) -> "Session":
        return replace(self, notes_read=self.notes_read + len(self.unread_notes))

    def onward(self) -> "Session":
        if self.note:
            return replace(self, notes_read=self.notes_read + 1)
        return self.at(self.match.onward())

    def keeping_quiet(self) -> "Session":
        return replace(self.onward(), quiet_turn=self.match.view.turn_number)

    def undo(self) -> "Session":
        return replace(self.at(self.match.undo()), quiet_turn=0).with_notes_read()

    def redo(self) -> "Session":
        return self.at(self.match.redo()).with_notes_read()

    def trying(self, action: Action) -> "Session":
        """A move that would burn a card is made only when it is tried again after the warning."""
        caution = caution_for(self.match, action)
        if caution is None or (caution.verdict is Verdict.BURNED and self._warned_of(action)):
            return self.at(self.match.after(action))
        new = set(rules_in(caution.reasons)).difference(rules_met(self.match))
        return replace(self, caution=caution, picked=(), met_in_tries=self.met_in_tries | new)

    def picking(self, card: Card) -> "Session":
        view, picked = self.match.view, (card,)
        if card in self.picked:
            return replace(self, picked=without(self.picked, card), caution=None)
        if prompts.asks_for_cards(view) and prompts.cards_to_choose(view).most > 1:
            return replace(self, picked=self.picked + picked, caution=None)
        return replace(self, picked=picked, caution=None)

    def _warned_of(self, action: Action) -> bool:
        return self.caution is not None and self.caution.action == action
