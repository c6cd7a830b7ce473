"""What the grammar makes of a text's phrases, before they are put together and their pronouns are
resolved. A text is a run of the `Segment`s at the end of this module."""

from enum import Enum, auto
from typing import Any, Literal, cast

from msgspec import Struct
from msgspec.structs import astuple

from lifitutor._game.abilities import (
    Amount,
    Condition,
    Duration,
    Effect,
    Filter,
    Piece,
    Target,
    Trigger,
    Whose,
)
from lifitutor._game.lifi import Face
from lifitutor._game.terms import Measure, Player, Trait
from lifitutor._game.values import replace

HE = cast(Player, "he")  # the player last spoken of
ONE = cast(Player, "one")  # the impersonal "si"
OPEN = Amount(Measure.CHOSEN)  # "as many…", which a later "…as" fills in
SAME = Amount(Measure.THAT_MANY, cap=-1)  # "that many": of cards, or what a die showed
A_DIE = Amount(Measure.RESULT, cap=-1)  # one that is still to be rolled
EVERY = Amount(Measure.ALL)


class Article(Enum):
    NONE = auto()
    THE = auto()
    THAT = auto()
    IT = auto()
    IMPLIED = auto()  # the subject that an Italian verb leaves unsaid
    SELF = auto()  # "this card"
    BOTH = auto()
    LANDER = auto()  # whoever lands on this trap


class Cards(Target, frozen=True):
    """A noun phrase. `headless` has no noun, as in "ne" or "one of them"."""

    piece: Piece = Piece.CARD
    article: Article | None = None
    plural: bool | None = None
    feminine: bool | None = None
    headless: bool = False
    anyones: bool = False  # "any grave", where "the grave" would be one's own
    each_suit: bool = False
    at_random: bool = False
    is_several: bool = False  # "one or more", for which a trigger goes off once
    is_closed: bool = False  # by brackets
    stands: bool = False  # it is known by its square, and so is in no hand
    aimed: bool = False  # "the target mercenary", which is a new choice
    chooser: Player | None = None
    brings: Trigger | None = None  # as in "whoever attacks it", which says when
    also: "Cards | None" = None  # a second phrase, after "and"
    either: "Cards | None" = None  # or after "or"


IMPLIED = Cards(article=Article.IMPLIED)
IT = Cards(article=Article.IT)
ITSELF = Cards(article=Article.SELF)
NOT_ITSELF = Filter(Trait.OTHER, other=ITSELF)  # where "another" may be than the last card named


class Tested(Cards, frozen=True):
    """The cards of `subject` that pass the `test`."""

    subject: Cards = IMPLIED
    test: Cards = IMPLIED


_FIELDS = Cards.__struct_fields__
_UNSAID = astuple(Cards())
_PIECE, _FILTERS = _FIELDS.index("piece"), _FIELDS.index("filters")
_NARROWER = {(Piece.PROPHECY, Piece.TRAP), (Piece.PROPHECY, Piece.LASTING)}


def merged(*parts: Cards | None) -> Cards | None:
    """All that the parts say, or None if two of them disagree."""
    values: list[Any] = list(_UNSAID)
    for part in parts:
        if part is None:
            continue
        for index, value in enumerate(astuple(part)):
            if value is _UNSAID[index] or value == values[index] or value == ():
                continue
            if index == _FILTERS:
                values[index] += value
            elif values[index] is _UNSAID[index] or (values[index], value) in _NARROWER:
                values[index] = value
            elif index != _PIECE or (value, values[index]) not in _NARROWER:
                return None
    return Cards(*values)


def within(cards: Cards, pile: Cards | None) -> Cards | None:
    """Each of "this or that", in that pile."""
    more = {
        link: within(each, pile) for link in ("also", "either") if (each := getattr(cards, link))
    }
    placed = merged(replace(cards, also=None, either=None), pile)
    return None if placed is None or None in more.values() else replace(placed, **more)  # type: ignore[arg-type]


class Doing(Trigger, frozen=True):
    """Said of a player: "when the opponent summons". With no `doer` it is "you" or "I"."""

    doer: Player | None = None


class Lifi(Struct, frozen=True):
    """A noun phrase for lifi. `headless` is as for cards."""

    amount: int | Amount = 1
    face: Face | None = None
    whose: Whose | None = None
    thrown: bool = False
    chooser: Player | None = None
    headless: bool = False
    also: "Lifi | None" = None


class Said(Effect, frozen=True):
    """An effect with what else its words say.

    `to` is whose pile it names. `provisional` is "take" or "search for", which only chooses if the
    text goes on to say where the cards go. `of_lifi` speaks of lifi without naming them, and
    `of_dice` of dice without saying whose.
    """

    to: Whose | None = None
    provisional: bool = False
    of_lifi: bool = False
    of_dice: bool = False


class Ranked(Struct, frozen=True):
    """A player told by a condition: "whoever has more cards". Each is of that player, as "you"."""

    you: tuple[Condition, ...]
    opponent: tuple[Condition, ...]
    is_either: bool  # only one of them can be so


class Again(Struct, frozen=True):
    """The clause before, with another number: "otherwise only 1"."""

    number: int


class Do(Struct, frozen=True):
    """A clause. `stative` says how things are ("has", "cannot") rather than what happens."""

    effects: tuple[Effect, ...]
    subject: Player | Cards | Ranked | None = None
    may: bool = False
    must: bool = False
    stative: bool = False
    of_card: bool | None = False  # its subject, even if unsaid, is a card; None if it may be
    on_entering: bool = False  # as its subject enters play
    is_an_echo: bool = False  # of the clause before, for another player: "lo salto io"
    asides: tuple["Segment", ...] = ()


class When(Struct, frozen=True):
    """`word` is "if" where the text may as well state a condition; "next" is one time only."""

    triggers: tuple[Trigger, ...]
    word: Literal["when", "whenever", "if", "only", "next", "would", "first"] = "when"
    nth: int = 1
    conditions: tuple[Condition, ...] = ()
    trails: Do | None = None  # the clause after which it stood


class If(Struct, frozen=True):
    conditions: tuple[Condition, ...]
    word: Literal["if", "only", "while", "unless"] = "if"
    is_bare: bool = False  # "on a tower", with no verb


class Terms(Struct, frozen=True):
    """Fields of the ability. `stays` says that the card is a lasting one."""

    fields: tuple[tuple[str, Any], ...] = ()
    stays: bool = False


class Lasts(Struct, frozen=True):
    duration: Duration
    this_turn: bool = False  # in the very words of rule 19


class Pay(Struct, frozen=True):
    """A cost that is named as one."""

    cost: Do
    to_summon: bool = False


class Unless(Struct, frozen=True):
    way_out: Do


class Wish(Struct, frozen=True):
    """As "may", for all that follows."""

    by: Player


class Choice(Struct, frozen=True):
    by: Player = Player.YOU
    count: int = 1


class Count(Struct, frozen=True):
    """Says more of the amount in the clause beside it."""

    how: Literal["each", "equal", "cap", "plus", "least"]
    amount: int | Amount


class Narrowing(Struct, frozen=True):
    """Says more of the cards in the clause before it: "(but not specials)"."""

    cards: Cards


class Remark(Struct, frozen=True):
    """Changes nothing, as long as the card has an effect of the sort that it is `about`."""

    about: str = ""


class Mark(Enum):
    STOP = auto()
    COLON = auto()
    SEMICOLON = auto()
    COMMA = auto()
    BRACKET = auto()
    BULLET = auto()
    BEGIN = auto()
    END = auto()
    AND = auto()
    THEN = auto()
    OR = auto()
    IN_ORDER_TO = auto()
    OTHERWISE = auto()
    INSTEAD = auto()
    ALSO = auto()
    LATER = auto()
    AT_WILL = auto()


_Lead = Again | When | If | Terms | Lasts | Wish | Choice
Segment = _Lead | Do | Pay | Unless | Count | Narrowing | Remark | Mark
