"""The closed lists from which the parts of an ability are chosen."""

from enum import StrEnum, auto


class Player(StrEnum):
    """Seen from whoever plays the card."""

    YOU = auto()
    OPPONENT = auto()
    BOTH = auto()  # each in turn, the card's player first (rule 31); in a trigger or a time, either
    OWNER = auto()  # who controls the card last spoken of: chosen, landing, triggering or answered
    ACTIVE = auto()  # whose turn it is


class Zone(StrEnum):
    PLAY = auto()
    HAND = auto()
    DECK = auto()
    GRAVE = auto()
    REMOVED = auto()
    THOSE = auto()  # among the cards that this ability last chose, drew, looked at or revealed


class Pile(StrEnum):
    """Where a card is sent. It is always its owner's, of its own suit (rules 15 and 16)."""

    HAND = auto()
    TOP = auto()
    BOTTOM = auto()
    DECK = auto()  # shuffled in
    GRAVE = auto()
    REMOVED = auto()


class Compare(StrEnum):
    AT_LEAST = auto()
    AT_MOST = auto()
    EQUAL = auto()
    UNEQUAL = auto()
    MORE = auto()
    LESS = auto()
    EVEN = auto()
    ODD = auto()


class Trait(StrEnum):
    """What a filter asks of a card."""

    OTHER = auto()  # it is none of `other` or, with none, not the card whose ability this is
    NAMED = auto()  # `name`, blind to case and accents; with `compare` AT_LEAST, among its words
    ATTACK = auto()  # `compare` with `than`
    DEFENCE = auto()
    SQUARE = auto()  # the number of its square
    # Of the cards that pass the other filters. A tie leaves them all.
    HIGHEST_ATTACK = auto()
    LOWEST_ATTACK = auto()
    HIGHEST_DEFENCE = auto()
    LOWEST_DEFENCE = auto()
    FOREMOST = auto()  # furthest along its own way
    HINDMOST = auto()
    NEAREST = auto()  # to `other`
    # `whose` says whose tower, half or first square. With ANY, a first square is its own.
    ON_TOWER = auto()
    ON_SPECIAL = auto()
    ON_START = auto()
    IN_HALF = auto()
    # `other` is one or more further cards, of which any will do. No card is near itself, but
    # an effect on all that are `WITHIN` reach of a known card hits that too, unless it is its own.
    WITHIN = auto()  # `than` squares of `other`; 0 is the same square
    AHEAD = auto()  # of `other`, along the way of `other`; with `than`, by at most that much
    BEHIND = auto()
    FACING = auto()  # in a battle against `other`
    ALONE = auto()  # on its square
    BLOCKED = auto()
    PROTECTED = auto()
    SPENT = auto()  # its aggression
    POWERED = auto()  # it has a power
    ATTACKING = auto()
    DEFENDING = auto()
    FIGHTING = auto()
    ATTACHED = auto()  # to a mercenary; to one of `other`, if given
    DID = auto()  # `occasion` has happened to it in this turn


class Measure(StrEnum):
    """What an amount counts."""

    CARDS = auto()  # all that `target` describes
    ATTACK = auto()  # of `target`, summed; as it last was, for one that has left play
    DEFENCE = auto()
    PROGRESS = auto()  # squares between `target` and its first square
    GIVEN = auto()  # to `target` by this card, and still holding: attack or defence, the greater
    LEAD = auto()  # how many more of `target` there are than of the other player's like cards
    TOWERS = auto()  # on which `whose` has a mercenary
    LIFI = auto()  # in the table of `whose`; of `face`, if given
    LIFI_LEAD = auto()  # how many more of those there are than in the other table
    THROWN = auto()  # lifi that came up in this turn; of `face`, if given
    DICE = auto()  # the sum of this turn's numbered dice
    DOUBLE = auto()  # 1 if they all show the same
    RESULT = auto()  # of this ability's last roll: the sum of the dice
    EARLIER_RESULT = auto()  # of the roll before that
    SQUARE = auto()  # the number of the one that this ability chose
    HEADS = auto()  # of its last toss
    THAT_MANY = auto()  # cards or lifi that the last effect, or else the cost, dealt with
    DONE = auto()  # 1 if the last effect was not declined, and did something
    TIMES = auto()  # that `trigger` has happened in this turn
    TURN = auto()  # 1 in a turn of `whose`
    PHASE = auto()  # 1 in `phase`
    CHOSEN = auto()  # the player picks a number from 0 to `cap`
    ALL = auto()  # as many as there are


class Occasion(StrEnum):
    """What a trigger waits for."""

    # Of a card, the trigger's `subject`.
    SUMMONED = auto()  # from `zone`, if given
    REVIVED = auto()
    ENTERS = auto()  # either of those; from `zone`, if given
    ATTACKS = auto()  # these seven may name the other fighter in `other`
    ATTACKED = auto()
    FIGHTS = auto()
    WINS = auto()
    LOSES = auto()
    TIES = auto()
    FOUGHT = auto()  # any of those three
    DESTROYED = auto()  # by `sources`, if given
    SACRIFICED = auto()
    DISCARDED = auto()
    BURIED = auto()  # reaches the grave; from `zone`, if given
    LEAVES = auto()  # play
    RETURNED = auto()  # from play to the hand
    DRAWN = auto()
    MOVES = auto()  # by the dice
    LANDS = auto()  # by any means; the subject's filters say where
    PASSES = auto()  # over `other`, going forward
    PUSHED = auto()  # back
    BLOCKED = auto()
    CHOSEN = auto()  # as a target; by `sources`, if given
    SPRINGS = auto()  # a trap
    ACTIVATES = auto()  # a special square
    USES_POWER = auto()
    USES_AGGRESSION = auto()
    PLAYED = auto()  # a prophecy
    ANNULLED = auto()  # a prophecy, or a mercenary's power
    # Of a player, the trigger's `by`.
    THROWS = auto()  # once for a throw that has `face`, if given
    SPENDS = auto()  # a lifo; of `face`, if given
    ROLLS = auto()  # the numbered dice
    SKIPS = auto()  # a turn
    TURN_STARTS = auto()
    TURN_ENDS = auto()


class Source(StrEnum):
    """What can act on a card."""

    BATTLE = auto()
    PROPHECY = auto()
    POWER = auto()
    TRAP = auto()
    SQUARE = auto()
    LIFO = auto()


class Span(StrEnum):
    """How long an effect holds. `count` and `whose` are the duration's."""

    TURN = auto()  # to the end of this turn
    TURNS = auto()  # "for N turns", counted as for a whole ability
    TO_END = auto()  # of the `count`th turn of `whose` that begins after now
    TO_START = auto()  # of the next turn of `whose`
    NEXT_TURN = auto()  # of `whose`, and not before
    BATTLE = auto()  # the one under way, or else the next
    MOVE = auto()  # the one under way, or else the next
    IN_PLAY = auto()  # as long as the card whose effect this is; a prophecy stays for it
    FOR_GOOD = auto()


class Stat(StrEnum):
    """A number that a card can alter: a mercenary's, or with no target a player's."""

    ATTACK = auto()
    DEFENCE = auto()
    MOVE = auto()  # squares that a move by the dice goes
    DICE = auto()  # numbered dice rolled for a move
    REACH = auto()  # squares between it and whom it may attack; usually 0
    BATTLES = auto()  # a turn; usually 1
    MOVES = auto()  # a turn; usually 1
    LIFI = auto()  # thrown
    HAND_LIMIT = auto()  # of `suit`, if given
    SUMMONS = auto()  # a turn; usually no limit
    PROPHECIES = auto()  # played in a turn; usually no limit


class Change(StrEnum):
    ADD = auto()  # the amount may be negative
    SET = auto()
    MULTIPLY = auto()
    HALVE = auto()
    AT_MOST = auto()


class Ban(StrEnum):
    """What a card can forbid: to its target, or with no target to a player."""

    ATTACK = auto()  # `other`, if given
    MOVE = auto()  # for a player, rolling the numbered dice
    USE_AGGRESSION = auto()
    USE_POWER = auto()  # of any sort: it is silenced
    USE_LIFI = auto()  # of `face`, if given; for a mercenary, in its battles
    # Only to a card. `sources` and `other` narrow down by what, and `by` by whose.
    ENTER_TOWER = auto()
    BE_ATTACKED = auto()
    BE_PASSED = auto()  # an enemy's move stops on its square
    BE_BLOCKED = auto()
    BE_PROTECTED = auto()
    BE_CHOSEN = auto()
    BE_DESTROYED = auto()
    BE_SACRIFICED = auto()
    BE_PUSHED = auto()
    BE_MOVED = auto()
    BE_RETURNED = auto()
    BE_TAKEN = auto()  # control of
    BE_REVIVED = auto()
    BE_ANNULLED = auto()
    BE_AFFECTED = auto()  # it is immune; a trap or a square does not go off under it
    # Only to a player.
    SUMMON = auto()  # `other`, if given
    PLAY = auto()  # prophecies; `other`, if given
    DRAW = auto()  # of `suit`, if given
    REVIVE = auto()  # or recover, or take anything else from a grave
    THROW = auto()  # the throw is made with no lifi
    LOSE_LIFI = auto()  # from the table, to the other player's cards
    HIDE_HAND = auto()  # of `suit`, if given

    @property
    def is_a_shield(self) -> bool:
        """Whether its bearer is the better for it."""
        is_passive = self.startswith("be_") or self is Ban.LOSE_LIFI
        return is_passive and self not in (Ban.BE_REVIVED, Ban.BE_PROTECTED)


class Knack(StrEnum):
    """What a card can give a mercenary, beside numbers."""

    WINS_TIES = auto()
    LOSES_TIES = auto()
    WINS_BATTLES = auto()
    MUST_ATTACK = auto()
    WALKS_PAST = auto()  # the enemies that would hold it (rules 6 and 7)
    LIFI_ON_TOWER = auto()  # rule 7
    KEEPS_AGGRESSION = auto()  # using it does not spend it (rule 23)


class Spot(StrEnum):
    """The sorts of square to which a card can be sent."""

    START = auto()  # its own first square, unless `whose` names another
    TOWER = auto()
    SPECIAL = auto()
    ANY = auto()  # in the half of `whose`, if given
    NUMBERED = auto()
    WITH = auto()  # the square of the effect's `other`
    BEFORE = auto()  # one square ahead of `other`, along the way of `other`
    BEHIND = auto()
    FORMER = auto()  # where it was before its last movement, or when it left play


class Way(StrEnum):
    """Which of several such squares. With none, the player chooses."""

    NEAREST = auto()
    NEXT = auto()
    PREVIOUS = auto()


class Limit(StrEnum):
    TURN = auto()  # once a turn
    GAME = auto()
