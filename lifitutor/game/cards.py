"""Cards: the printed design, and one player's copy of it."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import asdict

from lifitutor.game.abilities import Ability, Kind, Suit, Timing
from lifitutor.game.sides import Side
from lifitutor.words import Text


class Design(Struct, frozen=True, kw_only=True, cache_hash=True):
    id: str
    name: Text
    kind: Kind
    attack: int = 0
    defence: int = 0
    aggression: int = 0
    abilities: tuple[Ability, ...] = ()
    flavour: Text | None = None
    art: str | None = None
    printed: str | None = None  # as a club's list has it, where that is not how we write it
    understood: bool = True  # if not, `abilities` holds only what a judge has confirmed

    @property
    def suit(self) -> Suit:
        return Suit.PROPHECY if self.kind is Kind.PROPHECY else Suit.MERCENARY

    def abilities_timed(self, timing: Timing) -> list[Ability]:
        return [ability for ability in self.abilities if ability.timing is timing]

    def owned_by(self, owner: Side) -> "Card":
        return Card(**{**asdict(self), "owner": owner})


class Card(Design, frozen=True, kw_only=True, cache_hash=True):
    """A player has at most one copy of a design (rule 42), so owner and id name a card."""

    owner: Side

    def __repr__(self) -> str:
        return f"{self.owner}.{self.id}"


def of_suit(cards: Iterable[Card], suit: Suit) -> tuple[Card, ...]:
    wanted, prophecy = suit is Suit.PROPHECY, Kind.PROPHECY
    return tuple([card for card in cards if (card.kind is prophecy) is wanted])
