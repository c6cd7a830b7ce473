"""Has the engine play a dispute: its answer, and the reasons for it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._files.errors import InputError, Place
from lifitutor._files.game_set import starter_setup
from lifitutor._files.switches import SWITCHES, switched
from lifitutor._game.events import Event
from lifitutor._game.game import Game
from lifitutor._game.grounds import Basis
from lifitutor._game.setup import Setup
from lifitutor._game.values import replace
from lifitutor._judge.disputes.claims import Claim, Played
from lifitutor._judge.disputes.facts import Facts
from lifitutor._judge.disputes.model import Dispute
from lifitutor._judge.disputes.playing import play
from lifitutor._judge.disputes.squares import SMALL_BOARD, NoRoomError
from lifitutor._judge.disputes.table import NotFollowedError, Table
from lifitutor._scenario.effort import TooMuchWorkError, limited
from lifitutor._scenario.explaining import explain, is_routine
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.narration import is_bookkeeping

_EFFORT = 100_000  # of one dispute; an ordinary one takes under a twentieth of it
_MOST_DICE = 3  # whose lowest roll leaves room on the small board
_ON_THE_WAY = 2  # reasons


class Ruling(Struct, frozen=True, eq=False):
    dispute: Dispute
    facts: Facts
    table: Table
    claim: Claim
    played: Played

    @property
    def holds(self) -> bool:
        return self.claim.holds(self.played)

    @property
    def answer(self) -> bool:
        return self.holds != self.dispute.denies

    def answer_in(self, replayed: PlayedStep) -> bool | None:
        """With the last step played otherwise. None where the scene cannot be set then, which
        says nothing about the dispute itself."""
        played = replace(self.played, steps=(*self.played.steps[:-1], replayed))
        return self.claim.holds(played) != self.dispute.denies if played.is_set else None

    @property
    def reasons(self) -> tuple[Event, ...]:
        """In the order in which they happened."""
        played, rules = self.played, self.dispute.form.rules
        if played.move.failed:
            return played.move.events
        events = [event for step in played.steps for event in step.events]
        cited = [event for event in events if event.ground.rule in rules]
        cited = [event for event in cited if event.ruling] or cited
        steps = [step.attempts for step in played.steps[played.step :]]
        found = explain(steps, self.claim.topic, cited[-1].ground.rule or 0 if cited else 0)
        found = tuple(event for event in found if not (is_routine(event) or is_bookkeeping(event)))
        if self.claim.is_of_the_move:
            found = tuple(event for event in played.move.events if event.ruling) or found
        if any(event.ground.rule in rules for event in found):
            return found
        # What the form is about was decided on the way, as when a deck is found empty.
        places = {id(event): place for place, event in enumerate(events)}
        both = [*found, *cited[-_ON_THE_WAY:]] or played.move.events
        return tuple(sorted(both, key=lambda event: places.get(id(event), len(events))))

    @property
    def rules(self) -> tuple[int, ...]:
        """Those of its reasons, with the form's own first."""
        cited = dict.fromkeys(e.ground.rule for e in self.reasons if e.ground.rule)
        return tuple(sorted(cited, key=lambda rule: rule not in self.dispute.form.rules))

    @property
    def is_only_assumed(self) -> bool:
        """Nothing but an assumption of ours stops the disputed move."""
        move = self.played.move
        return move.failed and all(event.basis is Basis.ASSUMED for event in move.events)


@lru_cache(maxsize=1024)
def rule_on(club: Club, dispute: Dispute) -> Ruling | None:
    """None if it cannot be played out. A decision or an added rule under which the scene cannot
    even be set is left out, since it says nothing about the dispute."""
    facts = dispute.facts(club.box.designs)
    with suppress(NotFollowedError, TooMuchWorkError):
        for setup in _setups(club):
            table, claim = _staged(club, dispute, facts, setup)
            try:
                with limited(_EFFORT):
                    played = play(table)
            except InputError:  # a position that this setup does not allow
                continue
            if played.is_set:
                return Ruling(dispute, facts, table, claim, played)
    return None


def _staged(club: Club, dispute: Dispute, facts: Facts, setup: Setup) -> tuple[Table, Claim]:
    """On the club's own board if it has room for the dispute, and else on a small one of ours."""
    small = replace(setup, board=SMALL_BOARD)
    own = [setup] if "board" in club.supplied else []
    few_dice = len(setup.dice.numbered) <= _MOST_DICE
    for each in (*own, *[small] * few_dice, replace(small, dice=starter_setup().dice)):
        with suppress(NoRoomError):
            table = Table(each, facts.by)
            return table, dispute.form.stage(table, facts)
    raise NotFollowedError


def _setups(club: Club) -> Iterator[Setup]:
    """The club's, and then with less and less of it."""
    decided = club.box.setup
    yield decided
    undone = (switched(decided, s, options[0], Place("quick")) for s, options in SWITCHES.items())
    reworded = tuple(rule for rule in decided.game.rules if not rule.is_followed)
    game = replace(decided.game, rules=reworded)
    plain = starter_setup().playing(Game(game.hand_limit, rules=reworded))
    plain = replace(plain, board=decided.board, dice=decided.dice)
    for setup in dict.fromkeys((*undone, replace(decided, game=game), plain)):
        if setup != decided:
            yield setup
