"""What a card's wording means, once it has been read."""

from enum import StrEnum

from msgspec import Struct

from lifitutor._game.lifi import Face
from lifitutor._game.verbs import Keyword, Verb


class Kind(StrEnum):
    NORMAL = "normal"
    SPECIAL = "special"
    PROPHECY = "prophecy"


class Suit(StrEnum):
    """Each player has a deck, a hand and a grave for each suit."""

    MERCENARY = "mercenary"
    PROPHECY = "prophecy"


class Timing(StrEnum):
    PLAIN = "plain"
    THIS_TURN = "this_turn"
    IF_SUMMONED = "if_summoned"
    IF_DESTROYED = "if_destroyed"
    IF_DISCARDED = "if_discarded"
    IF_SACRIFICED = "if_sacrificed"
    IF_WINS = "if_wins"
    EACH_OWN_TURN = "each_own_turn"
    EACH_TURN = "each_turn"
    ALWAYS = "always"
    TRAP = "trap"


# Python 3.11 is slow to look a member up on its enum, and the engine asks for these at every step.
SPECIAL = Kind.SPECIAL
PLAIN, THIS_TURN = Timing.PLAIN, Timing.THIS_TURN
EACH_OWN_TURN, EACH_TURN = Timing.EACH_OWN_TURN, Timing.EACH_TURN

EVENTS = frozenset(
    {
        Timing.IF_SUMMONED,
        Timing.IF_DESTROYED,
        Timing.IF_DISCARDED,
        Timing.IF_SACRIFICED,
        Timing.IF_WINS,
    }
)
RECURRING = frozenset({EACH_OWN_TURN, EACH_TURN})


class Scope(StrEnum):
    CHOSEN = "chosen"
    ALL = "all"
    THIS = "this"


class Whose(StrEnum):
    ANY = "any"
    OWN = "own"
    ENEMY = "enemy"


class Piece(StrEnum):
    """The sorts of card that can be in play."""

    MERCENARY = "mercenary"
    TRAP = "trap"
    LASTING = "lasting"


class Annullable(StrEnum):
    """What an annul can be confined to. The values are those of `DeedSort`."""

    PROPHECY = "prophecy"
    POWER = "power"
    TRAP = "trap"
    MOVE = "move"
    BATTLE = "battle"
    SUMMON = "summon"
    SQUARE = "square"


class Confined(Struct, frozen=True):
    sort: Annullable
    whose: Whose = Whose.ANY


class Target(Struct, frozen=True):
    """Which cards an effect acts on. `count` is 1 unless they are chosen."""

    scope: Scope = Scope.CHOSEN
    whose: Whose = Whose.ANY
    count: int = 1
    kind: Kind | None = None
    piece: Piece = Piece.MERCENARY


class Effect(Struct, frozen=True):
    """`amount` is the N of the wording: squares, points, cards, lifi or summons; else 0.

    Revive and recover look in one's own grave, so their target is always `Whose.ANY`.
    A draw with no `suit` is from decks of the player's choice. `only` confines an annul.
    """

    verb: Verb
    target: Target | None = None
    amount: int = 0
    suit: Suit | None = None
    face: Face | None = None
    only: Confined | None = None


class Ability(Struct, frozen=True):
    """`conditions: effect, then effect`. `sacrifice` and `discard` are its costs."""

    effects: tuple[Effect, ...]
    timing: Timing = Timing.PLAIN
    any_time: bool = False
    turns: int = 0
    sacrifice: int = 0
    discard: int = 0

    def says(self, keyword: Keyword) -> bool:
        return any(effect.verb.keyword is keyword for effect in self.effects)


_NOTHING = Ability(())


def counts_upkeeps(ability: Ability, kind: Kind) -> bool:
    """Whether "for N turns" times the effect itself, there being no lasting card to hold chips."""
    return ability.turns > 0 and (
        kind is not Kind.PROPHECY or ability.timing is Timing.TRAP or ability.timing in EVENTS
    )


def joined(abilities: list[Ability]) -> Ability:
    """Several abilities as one: all their costs, then all their effects in order."""
    if len(abilities) == 1:
        return abilities[0]
    if not abilities:
        return _NOTHING
    return Ability(
        effects=tuple(effect for ability in abilities for effect in ability.effects),
        timing=abilities[0].timing,
        sacrifice=sum(ability.sacrifice for ability in abilities),
        discard=sum(ability.discard for ability in abilities),
    )
