"""What the parts of an ability come to, for this deed in this state: cards, numbers and players."""

from collections.abc import Iterable

from lifitutor._engine import comparing, traits
from lifitutor._game.abilities import (
    Amount,
    Condition,
    Filter,
    Piece,
    Scope,
    Suit,
    Target,
    Trigger,
    Whose,
)
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.marks import piece_of
from lifitutor._game.memory import Happening
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Measure, Player, Trait, Zone
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword

EVERY = 99  # "as many as there are"
KNOWN = frozenset(
    {
        Scope.THIS,
        Scope.SOURCE,
        Scope.THOSE,
        Scope.REST,
        Scope.TRIGGERING,
        Scope.OPPOSING,
        Scope.BEARER,
    }
)
_THIS = Target(Scope.THIS)
# Python 3.11 is slow to look a member up on its enum, and each card that could be played asks.
_ANY, _THEIR, _MERCENARY = Whose.ANY, Whose.THEIR, Piece.MERCENARY


def sides(state: State, deed: Deed, player: Player) -> tuple[Side, ...]:
    match player:
        case Player.YOU:
            return (deed.by,)
        case Player.OPPONENT:
            return (deed.by.other,)
        case Player.BOTH:
            return (deed.by, deed.by.other)
        case Player.ACTIVE:
            return (state.turn,)
    if not deed.memory.owner and deed.ability and deed.ability.says(Keyword.ANNUL):
        if isinstance(deed.against, Card):
            return (deed.against.owner,)
        for answered in state.announced:
            if answered.serial == deed.against:
                return (answered.by,)
    spoken_of = deed.subject or traits.bearer_of(state, deed.card)
    return (deed.memory.owner or (spoken_of.owner if spoken_of else deed.by),)


def sides_whose(deed: Deed, whose: Whose) -> list[Side]:
    return [side for side in (deed.by, deed.by.other) if comparing.is_whose(deed, whose, side)]


def pile(state: State, side: Side, zone: Zone) -> tuple[Card, ...]:
    army = state.army(side)
    if zone is Zone.HAND:
        return army.hand
    if zone is Zone.DECK:
        return army.deck
    return army.grave if zone is Zone.GRAVE else army.removed


def zone_of(state: State, card: Card) -> Zone | None:
    """None while it is announced."""
    if state.has_in_play(card):
        return Zone.PLAY
    piles = (Zone.HAND, Zone.GRAVE, Zone.DECK, Zone.REMOVED)
    return next((zone for zone in piles if card in pile(state, card.owner, zone)), None)


def as_it_is(state: State, card: Card) -> Card:
    """A card that was spoken of may have changed sides since."""
    if state.has_in_play(card):
        return card
    taken = card.home.under(card.home.owner.other)
    army = state.army(taken.owner)
    return taken if state.has_in_play(taken) or taken in army.hand + army.playing else card.home


def described(state: State, deed: Deed, target: Target) -> list[Card]:
    """All the cards that it may mean. Where a scope picks some of them, these are to pick from."""
    if target.scope in KNOWN:
        cards = [as_it_is(state, card) for card in _known(state, deed, target.scope)]
        if target.zone not in (None, Zone.THOSE):
            cards = [card for card in cards if zone_of(state, card) is target.zone]
        if target.piece is not _MERCENARY:
            cards = [card for card in cards if is_piece(card, target.piece)]
    else:
        cards = _in_zone(state, deed, target)
    if target.whose is not _ANY:
        cards = [card for card in cards if comparing.is_whose(deed, target.whose, card.owner)]
    if target.scope in (Scope.TOP, Scope.BOTTOM):
        cards = _from_the_end(cards, target)
    if target.kind:
        cards = [card for card in cards if card.kind is target.kind]
    return _narrowed(state, deed, target.filters, cards) if target.filters else cards


def _narrowed(
    state: State, deed: Deed, filters: tuple[Filter, ...], cards: list[Card]
) -> list[Card]:
    """Only those that pass the other filters are ranked."""
    for ranks in (False, True):
        for asked in filters:
            if cards and (asked.trait in traits.RANKING) is ranks:
                others, than = _others(state, deed, asked, cards), value(state, deed, asked.than)
                cards = traits.passing(state, deed, asked, cards, others, than)
    return cards


def _others(state: State, deed: Deed, asked: Filter, cards: list[Card]) -> list[Card]:
    """The cards that a filter sets these against."""
    if asked.trait is Trait.FACING:
        enemies = [traits.opponent_of(state, card, card.owner) for card in cards]
        return [each for each in enemies if each and fits(state, deed, asked.other or _THIS, each)]
    if asked.other or asked.trait in traits.BY_DISTANCE:
        return described(state, deed, asked.other or _THIS)
    return []


def _in_zone(state: State, deed: Deed, target: Target) -> list[Card]:
    cards: Iterable[Card]
    if target.zone is None or target.zone is Zone.PLAY:
        if target.piece is _MERCENARY:
            return [placed.card for placed in state.field]
        if target.piece is Piece.LASTING:
            return [placed.card for placed in state.lasting]
        cards = [placed.card for placed in state.field + state.traps + state.lasting]
    elif target.zone is Zone.THOSE:
        # After "add one of them to your hand", "one of them" is one of the rest.
        cards = [as_it_is(state, card) for card in deed.memory.rest or deed.memory.those]
    else:
        cards = pile(state, deed.by, target.zone) + pile(state, deed.by.other, target.zone)
    return [card for card in cards if is_piece(card, target.piece)]


def _from_the_end(cards: list[Card], target: Target) -> list[Card]:
    """A deck is listed from its top, and a grave from its bottom."""
    return cards[::-1] if (target.zone is Zone.DECK) == (target.scope is Scope.BOTTOM) else cards


def _known(state: State, deed: Deed, scope: Scope) -> tuple[Card, ...]:
    memory = deed.memory
    match scope:
        case Scope.THOSE:
            return memory.those
        case Scope.REST:
            return memory.rest
        case Scope.THIS:
            card = deed.subject
        case Scope.SOURCE:
            card = deed.card
        case Scope.TRIGGERING:
            card = memory.triggering or deed.subject
        case Scope.BEARER:
            card = traits.bearer_of(state, deed.card)
        case _:
            own = memory.triggering or deed.subject or traits.bearer_of(state, deed.card)
            card = memory.opposing or traits.opponent_of(state, own, deed.by)
    return (card,) if card else ()


def is_piece(card: Card, piece: Piece) -> bool:
    if piece is Piece.CARD:
        return True
    if piece is Piece.PROPHECY:
        return card.is_prophecy
    if piece is Piece.LASTING and not card.stays:
        return False
    return piece_of(card) is piece


def fits(state: State, deed: Deed, target: Target, card: Card) -> bool:
    """Whether this one card answers the description, wherever it is."""
    if target.scope in KNOWN:
        if card.home not in [each.home for each in _known(state, deed, target.scope)]:
            return False
    elif not is_piece(card, target.piece):
        return False
    if target.kind not in (None, card.kind) or not comparing.is_whose(
        deed, target.whose, card.owner
    ):
        return False
    if not target.filters:
        return True
    rivals = [card]
    if any(each.trait in traits.RANKING for each in target.filters):
        peers = Target(Scope.ALL, target.whose, 1, target.kind, target.piece, target.zone)
        rivals += described(state, deed, peers)
    return card in _narrowed(state, deed, target.filters, rivals)


def matches(state: State, deed: Deed, trigger: Trigger, happening: Happening) -> bool:
    """Whether this is what the trigger waits for."""
    occasion, card, other = happening.occasion, happening.card, happening.other
    if not comparing.is_occasion(occasion, trigger.occasion):
        return False
    if trigger.by is not Player.BOTH:
        side = happening.side or (card.owner if card else None)
        if side not in sides(state, deed, trigger.by):
            return False
    return (
        (not trigger.sources or happening.source in trigger.sources)
        and trigger.zone in (None, happening.zone)
        and (trigger.face is None or trigger.face in happening.faces)
        and (not trigger.subject or bool(card and fits(state, deed, trigger.subject, card)))
        and (not trigger.other or bool(other and fits(state, deed, trigger.other, other)))
    )


def value(state: State, deed: Deed, amount: int | Amount) -> int:
    if isinstance(amount, int):
        return amount
    total = _measured(state, deed, amount) // max(amount.per, 1) * amount.times + amount.plus
    return total if amount.cap is None else max(-amount.cap, min(total, amount.cap))


def _measured(state: State, deed: Deed, amount: Amount) -> int:
    memory, so_far, whose = deed.memory, state.so_far, sides_whose(deed, amount.whose)
    match amount.measure:
        case Measure.CARDS:
            cards = _counted(state, deed, amount)
            vague = amount.target and amount.target.scope is not Scope.SOURCE
            piece = amount.target.piece if amount.target and vague else Piece.CARD
            return sum(is_piece(card, piece) for card in cards)
        case Measure.ATTACK:
            return sum(traits.attack(state, card) for card in _counted(state, deed, amount))
        case Measure.DEFENCE:
            return sum(traits.defence(state, card) for card in _counted(state, deed, amount))
        case Measure.PROGRESS:
            return sum(traits.progress(state, card) for card in _counted(state, deed, amount))
        case Measure.GIVEN:
            return sum(traits.given(state, deed, card) for card in _counted(state, deed, amount))
        case Measure.LEAD | Measure.LIFI_LEAD:
            return _lead(state, deed, amount)
        case Measure.TOWERS:
            held = {placed.square for placed in state.field if placed.card.owner in whose}
            return len(held.intersection(state.setup.board.towers))
        case Measure.LIFI:
            return sum(amount.face in (None, f) for side in whose for f in state.army(side).lifi)
        case Measure.THROWN:
            return sum(
                amount.face in (None, face) for face in so_far.came_up if state.turn in whose
            )
        case Measure.DICE:
            return sum(so_far.dice)
        case Measure.DOUBLE:
            return int(len(so_far.dice) > 1 and len(set(so_far.dice)) == 1)
        case Measure.RESULT:
            return memory.result
        case Measure.EARLIER_RESULT:
            return memory.earlier_result
        case Measure.SQUARE:
            return memory.square
        case Measure.HEADS:
            return memory.heads
        case Measure.THAT_MANY:
            return memory.that_many
        case Measure.DONE:
            return int(memory.done)
        case Measure.TIMES:
            trigger = amount.trigger
            return sum(matches(state, deed, trigger, each) for each in so_far.history if trigger)
        case Measure.TURN:
            return int(state.turn in whose)
        case Measure.PHASE:
            return int(state.phase is amount.phase and state.turn in whose)
        case Measure.CHOSEN:
            return (amount.cap or EVERY) if memory.number is None else memory.number
        case Measure.ALL:
            return EVERY


def _lead(state: State, deed: Deed, amount: Amount) -> int:
    """That side's count, less the other side's: twice its own, less both."""
    if target := amount.target:
        own = Amount(Measure.CARDS, target)
        both = Amount(Measure.CARDS, replace(target, whose=_ANY))
    else:
        own = Amount(Measure.LIFI, whose=amount.whose, face=amount.face)
        both = replace(own, whose=_ANY)
    return max(0, 2 * _measured(state, deed, own) - _measured(state, deed, both))


def _counted(state: State, deed: Deed, amount: Amount) -> list[Card]:
    target = amount.target or _THIS
    cards = described(state, deed, target)
    if target.scope in (Scope.TOP, Scope.BOTTOM):
        return ends(cards, value(state, deed, target.count))
    ranked = any(each.trait in traits.RANKING for each in target.filters)
    # "The highest attack in play" is one number, however many share it.
    return cards[:1] if ranked and amount.measure is not Measure.CARDS else cards


def ends(cards: list[Card], count: int) -> list[Card]:
    """The first so many of each pile that these cards lie in."""
    piles = [of_suit([c for c in cards if c.owner is side], suit) for side in Side for suit in Suit]
    return [card for each in piles for card in each[: max(count, 0)]]


def holds(state: State, deed: Deed, condition: Condition) -> bool:
    number, than = value(state, deed, condition.amount), value(state, deed, condition.than)
    if comparing.compares(number, condition.compare, than):
        return True
    return condition.alternative is not None and holds(state, deed, condition.alternative)


def all_hold(state: State, deed: Deed, conditions: tuple[Condition, ...]) -> bool:
    return all(holds(state, deed, condition) for condition in conditions)


def is_plain(target: Target) -> bool:
    """Whether it is all the cards in play of one sort, kind and side."""
    in_play = target.piece in (Piece.MERCENARY, Piece.TRAP, Piece.LASTING) and not target.zone
    whole = target.scope is Scope.ALL and not target.filters
    return in_play and whole and target.whose is not _THEIR
