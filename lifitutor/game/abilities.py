"""What a card's wording means, once it has been read."""

from enum import StrEnum

from msgspec import Struct

from lifitutor.game.lifi import Face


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
    EACH_OWN_TURN = "each_own_turn"
    EACH_TURN = "each_turn"
    ALWAYS = "always"
    TRAP = "trap"


class Verb(StrEnum):
    DESTROY = "destroy"
    PROTECT = "protect"
    BLOCK = "block"
    ANNUL = "annul"
    ADVANCE = "advance"
    PUSH_BACK = "push_back"
    GIVE_ATTACK = "give_attack"
    GIVE_DEFENCE = "give_defence"
    DRAW = "draw"
    BOTH_DRAW = "both_draw"
    DISCARD = "discard"
    OPPONENT_DISCARDS = "opponent_discards"
    OPPONENT_SACRIFICES = "opponent_sacrifices"
    REVIVE = "revive"
    RECOVER = "recover"
    GAIN = "gain"
    LIMIT_SUMMONS = "limit_summons"


# These go on holding after they resolve, so they can be said to hold "always" or "for N turns".
HOLDING_VERBS = frozenset(
    {Verb.PROTECT, Verb.BLOCK, Verb.GIVE_ATTACK, Verb.GIVE_DEFENCE, Verb.LIMIT_SUMMONS}
)


class Scope(StrEnum):
    CHOSEN = "chosen"
    ALL = "all"
    THIS = "this"


class Whose(StrEnum):
    ANY = "any"
    OWN = "own"
    ENEMY = "enemy"


class Target(Struct, frozen=True):
    """Which mercenaries an effect acts on. `count` is 1 unless they are chosen."""

    scope: Scope = Scope.CHOSEN
    whose: Whose = Whose.ANY
    count: int = 1
    kind: Kind | None = None


class Effect(Struct, frozen=True):
    """`amount` is the N of the wording: squares, points, cards, lifi or summons; else 0.

    Revive and recover look in one's own grave, so their target is always `Whose.ANY`.
    """

    verb: Verb
    target: Target | None = None
    amount: int = 0
    suit: Suit | None = None
    face: Face | None = None


class Ability(Struct, frozen=True):
    """`conditions: effect, then effect`. `sacrifice` and `discard` are its costs."""

    effects: tuple[Effect, ...]
    timing: Timing = Timing.PLAIN
    any_time: bool = False
    turns: int = 0
    sacrifice: int = 0
    discard: int = 0


def joined(abilities: list[Ability]) -> Ability:
    """Several abilities as one: all their costs, then all their effects in order."""
    if len(abilities) == 1:
        return abilities[0]
    return Ability(
        effects=tuple(effect for ability in abilities for effect in ability.effects),
        timing=abilities[0].timing if abilities else Timing.PLAIN,
        sacrifice=sum(ability.sacrifice for ability in abilities),
        discard=sum(ability.discard for ability in abilities),
    )
