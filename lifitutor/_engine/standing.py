"""What the cards make of a mercenary or a player just now: numbers, bans and knacks."""

from lifitutor._engine import in_force, stats
from lifitutor._engine.log import Grounds
from lifitutor._game.abilities import Effect, Suit
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed, printed, reading, written
from lifitutor._game.lifi import Face
from lifitutor._game.marks import Mark
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort
from lifitutor._game.terms import Ban, Change, Knack, Stat
from lifitutor._game.verbs import Keyword
from lifitutor._words import Message

A_SQUARE = Message("standing-by-square")
NAMING = (Ban.ATTACK, Ban.SUMMON, Ban.PLAY)  # the bans whose `other` is their object
_BARS = {
    Ban.PLAY: Keyword.BAR_PROPHECIES,
    Ban.SUMMON: Keyword.BAR_SUMMONS,
    Ban.ATTACK: Keyword.BAR_ATTACKS,
}
# What does not harm a card that is immune to it is also forbidden to do these.
_IMPLIED = {
    **dict.fromkeys(
        (Ban.BE_BLOCKED, Ban.BE_DESTROYED, Ban.BE_MOVED, Ban.BE_RETURNED, Ban.BE_TAKEN),
        (Ban.BE_AFFECTED,),
    ),
    Ban.BE_PUSHED: (Ban.BE_MOVED, Ban.BE_AFFECTED),
}

_SWAPPABLE = (Stat.ATTACK, Stat.DEFENCE)
_NOT_SUMS = (Change.SET, Change.MULTIPLY, Change.HALVE, Change.AT_MOST)


def source_name(mark: Mark) -> Card | Message:
    return mark.source or Message("name-an-effect")


def alterations(state: State, stat: Stat, who: Card | Side, suit: Suit | None = None) -> list[Mark]:
    """In the order in which they began to hold."""
    swappable = stat in _SWAPPABLE
    return [
        mark
        for mark in (state.in_force if swappable else in_force.if_any_alters(state, stat))
        if (
            stats.stat_of(mark.effect) is stat
            or (swappable and mark.effect.verb.keyword is Keyword.SWAP_STATS)
        )
        and mark.effect.suit in (None, suit)
        and stats.bears(mark, who)
    ]


def altered_by(
    state: State, stat: Stat, who: Card | Side, suit: Suit | None = None
) -> tuple[Card | Message, ...]:
    marks = {mark.source: mark for mark in alterations(state, stat, who, suit)}
    return tuple(map(source_name, marks.values()))


def cause(state: State, card: Card, *asked: Stat) -> Message:
    """Opens a sentence with what has altered these numbers of the card."""
    sources: list[Card | Message] = []
    for stat in asked:
        sources += [each for each in altered_by(state, stat, card) if each not in sources]
    key = "standing-own-text" if sources == [card] else "standing-cause"
    return Message(key, {"sources": tuple(sources)})


def alteration(
    state: State, card: Card, asked: tuple[Stat, ...], result: int, key: str, /, **told: object
) -> Ruling:
    """The cards' own words give the `result`, unless an order, a rounding or the floor at 0 has a
    part in it."""
    marks = [mark for stat in asked for mark in alterations(state, stat, card)]
    swapped = any(mark.effect.verb.keyword is Keyword.SWAP_STATS for mark in marks)
    if swapped:
        both = (alterations(state, stat, card) for stat in _SWAPPABLE)
        marks = list(dict.fromkeys(mark for some in both for mark in some))
    changes = {mark.effect.change for mark in marks}
    adds = not swapped and changes.isdisjoint(_NOT_SUMS)
    dependent = in_force.interdependent(state)
    plain = (
        (adds or len(marks) == 1)
        and Change.HALVE not in changes
        and not (adds and result == 0)
        and not any(mark.source in dependent for mark in marks)
    )
    told = {**told, "card": card, "cause": cause(state, card, *asked)}
    return printed(key, **told) if plain else assumed("altered_numbers", key, **told)


def altered(
    state: State, stat: Stat, who: Card | Side, usual: int, suit: Suit | None = None
) -> int:
    """For attack and defence, which can be swapped, ask `stats`."""
    if not state.is_attentive:
        return usual
    for mark in alterations(state, stat, who, suit):
        usual = stats.changed(usual, mark.effect)
    return max(0, usual)


def cards_make_exceptions(state: State) -> bool:
    """Whether a card's very words outweigh the rule that they go against."""
    return state.setup.readings.card_exception == "card_wins"


def exception(state: State, rule: int, source: Card | Message) -> Ruling:
    key = f"standing-{state.setup.readings.card_exception}"
    return reading(rule, "card_exception", key, source=source, rule=rule)


def hand_limit(state: State, side: Side, suit: Suit) -> int:
    usual = state.setup.game.hand_limit
    limit = altered(state, Stat.HAND_LIMIT, side, usual, suit)
    return limit if limit == usual or cards_make_exceptions(state) else usual


def has_knack(state: State, card: Card, knack: Knack) -> Mark | None:
    if knack not in [mark.effect.knack for mark in state.marks]:
        return None
    for mark in state.in_force:
        if mark.effect.knack is knack and stats.bears(mark, card):
            return mark
    return None


def excepted(state: State, card: Card, knack: Knack, rule: int) -> tuple[bool, Grounds]:
    """Whether a knack lets this mercenary off that rule, and the reading, if it has the knack."""
    if not state.is_attentive or (mark := has_knack(state, card, knack)) is None:
        return False, ()
    return cards_make_exceptions(state), (exception(state, rule, source_name(mark)),)


def cannot_walk(state: State, card: Card) -> Ruling | None:
    """A ban on the mercenary itself, and not on its player's dice."""
    for mark in in_force.if_any_bans(state, (Ban.MOVE,)):
        if mark.effect.ban is Ban.MOVE and mark.covers(card):
            return _refusal(mark, card, None, None)
    return None


def is_silenced(state: State, card: Card) -> Ruling | None:
    return None if card.is_prophecy else forbidden(state, Ban.USE_POWER, card)


def barred(state: State, side: Side, keyword: Keyword) -> Ruling | None:
    """Why this player cannot play prophecies, summon or attack at all, if a card says so."""
    if (mark := state.bar_on(side, keyword)) is None:
        return None
    told = {"side": side, "source": source_name(mark), "verb": keyword.value}
    if keyword is Keyword.BAR_SUMMONS:
        return written("18c", "effect-barred", **told)
    return assumed("effect_length", "effect-barred", **told)


def forbidden(
    state: State,
    ban: Ban,
    who: Card | Side,
    deed: Deed | None = None,
    *,
    other: Card | None = None,
    face: Face | None = None,
    suit: Suit | None = None,
) -> Ruling | None:
    """`deed` is what would act on the card, and `other` the card summoned, played or fought."""
    if not state.is_attentive:
        if not state.marks or ban not in _BARS:
            return None
        return barred(state, who if isinstance(who, Side) else who.owner, _BARS[ban])
    away = ban in in_force.OFF_THE_TABLE and isinstance(who, Card)
    if not (state.marks or away):
        return None
    side = who if isinstance(who, Side) else who.owner
    if ban in _BARS and (ruling := barred(state, side, _BARS[ban])):
        return ruling
    bans = (ban, *_IMPLIED.get(ban, ())) if deed else (ban,)
    if away and isinstance(who, Card):
        marks = in_force.off_the_table(state, ban, who)
    else:
        marks = in_force.if_any_bans(state, bans)
    for mark in marks:
        effect = mark.effect
        if (
            effect.ban in bans
            and effect.face in (None, face)
            and effect.suit in (None, suit)
            and stats.bears(mark, who)
            and in_force.is_against(state, mark, deed, other)
        ):
            return _refusal(mark, who, deed, other)
    return None


def _refusal(mark: Mark, who: Card | Side, deed: Deed | None, other: Card | None) -> Ruling:
    effect = mark.effect
    told = {
        "source": mark.source or A_SQUARE,
        "what": ban_words(effect, who, (other,) if other and effect.other else ()),
        "own": int(mark.source == who),
        "who": who if effect.target or isinstance(who, Side) else who.owner,
    }
    if effect.ban is Ban.SUMMON:
        return written("18c", "standing-forbidden", **told)
    if (
        deed
        and deed.sort is not DeedSort.BATTLE
        and (effect.sources or effect.other or effect.ban is Ban.BE_AFFECTED)
    ):
        by = deed.card or Message(f"standing-by-{'square' if deed.origin else 'lifo'}")
        return assumed("bans", "standing-forbidden-from", by=by, **told)
    if deed and deed.sort is DeedSort.BATTLE and effect.ban is not Ban.BE_ATTACKED:
        told["what"] = Message("standing-ban-fall")
    elif other and effect.other and effect.ban not in NAMING:
        return assumed("bans", "standing-forbidden-from", by=other, **told)
    return assumed("bans", "standing-forbidden", **told)


def ban_words(effect: Effect, who: object, others: tuple[Card, ...]) -> Message:
    """What is forbidden, as it follows "cannot". In Italian it agrees with `who`."""
    if others and effect.ban in NAMING:
        return Message(f"standing-named-{effect.ban}", {"cards": others})
    if effect.ban is Ban.MOVE and effect.target is None:
        return Message("standing-ban-roll")
    if effect.face and effect.ban is Ban.USE_LIFI:
        return Message("standing-named-use_lifi", {"face": effect.face})
    if effect.suit:
        return Message(f"standing-named-{effect.ban}", {"suit": effect.suit})
    return Message(f"standing-ban-{effect.ban}", {"who": who})
