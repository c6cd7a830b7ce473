"""Effects that go on holding, as the state keeps them."""

from collections.abc import Sequence

from lifitutor._game.abilities import Condition, Effect, Piece, Timing, Whose
from lifitutor._game.cards import Card
from lifitutor._game.sides import Side
from lifitutor._game.terms import Span
from lifitutor._game.values import Value
from lifitutor._game.verbs import Keyword


def piece_of(card: Card) -> Piece:
    """What this card is while it is in play."""
    if not card.is_prophecy:
        return Piece.MERCENARY
    return Piece.TRAP if Timing.TRAP in card.timings else Piece.LASTING


class Term(Value, frozen=True):
    """An end that has no turn number yet. `turns` of `side`, or of either, are still to begin."""

    span: Span
    side: Side | None = None
    turns: int = 1


class Mark(Value, frozen=True):
    """An effect that goes on holding: to the end of turn `until`, for so many `upkeeps` of the
    player `by`, for its `term`, or else while `source` is in play.

    Without a `subject` it covers every card that the effect's target describes, and with no
    target either it binds a player.
    """

    effect: Effect
    by: Side
    source: Card | None = None
    subject: Card | None = None
    until: int | None = None
    upkeeps: int = 0
    this_turn: bool = False  # its card says so
    term: Term | None = None
    side: Side | None = None  # whom it binds, if not the opponent of `by`
    others: tuple[Card, ...] | None = None  # the effect's `other`, if those were named
    conditions: tuple[Condition, ...] = ()
    live: bool = False  # it must be worked out from the table: see `State.in_force`

    @property
    def goes_with_source(self) -> bool:
        return self.until is None and not self.upkeeps and self.term is None

    def covers(self, card: Card) -> bool:
        if self.subject is not None:
            return self.subject == card
        target = self.effect.target
        if (
            target is None
            or target.kind not in (None, card.kind)
            or target.piece is not piece_of(card)
        ):
            return False
        return target.whose is Whose.ANY or (card.owner is self.by) == (target.whose is Whose.OWN)

    def binds(self, side: Side) -> bool:
        on_a_player = self.subject is None and self.effect.target is None
        return on_a_player and (self.side or self.by.other) is side


def taken_by(marks: Sequence[Mark]) -> list[Card]:
    """The cards whose control these marks have changed."""
    return [m.subject for m in marks if m.subject and m.effect.verb.keyword is Keyword.CONTROL]
