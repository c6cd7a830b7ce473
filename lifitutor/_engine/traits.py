"""What a filter asks of a card. One that has left play is taken as it last stood."""

import re
import unicodedata
from functools import lru_cache

from lifitutor._engine import comparing, stats
from lifitutor._game.abilities import Filter, Whose
from lifitutor._game.cards import Card
from lifitutor._game.memory import Departure
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Occasion, Trait
from lifitutor._game.verbs import Keyword

_HIGHEST = (Trait.HIGHEST_ATTACK, Trait.HIGHEST_DEFENCE, Trait.FOREMOST)
RANKING = frozenset(
    {*_HIGHEST, Trait.LOWEST_ATTACK, Trait.LOWEST_DEFENCE, Trait.HINDMOST, Trait.NEAREST}
)
BY_DISTANCE = frozenset({Trait.NEAREST, Trait.WITHIN, Trait.AHEAD, Trait.BEHIND})
_AFTER_BATTLE = (Occasion.WINS, Occasion.LOSES, Occasion.TIES, Occasion.DESTROYED)


def last_seen(state: State, card: Card) -> Departure | None:
    return next((each for each in state.departed if each.card.home == card.home), None)


def _just_gone(state: State, deed: Deed, card: Card) -> bool:
    """A card that an ability follows out of play, and not one that it finds in a pile."""
    memory = deed.memory
    followed = (deed.subject, memory.triggering, memory.opposing, *memory.those)
    return card.home in [each.home for each in followed if each]


def attack(state: State, card: Card, as_it_left: bool = True) -> int:
    if state.square_of(card) is not None:
        return stats.attack_of(state, card)
    return gone.attack if as_it_left and (gone := last_seen(state, card)) else card.attack


def defence(state: State, card: Card, as_it_left: bool = True) -> int:
    if state.square_of(card) is not None:
        return stats.defence_of(state, card)
    return gone.defence if as_it_left and (gone := last_seen(state, card)) else card.defence


def square(state: State, card: Card) -> int:
    """0 for a card that has none."""
    for placed in state.field + state.traps:
        if placed.card == card:
            return placed.square
    return gone.square if (gone := last_seen(state, card)) else 0


def progress(state: State, card: Card) -> int:
    return state.setup.board.progress(card.owner, square(state, card))


def given(state: State, deed: Deed, card: Card) -> int:
    effects = [m.effect for m in state.marks if m.source == deed.card and m.subject == card]
    return max(
        sum(e.amount for e in effects if e.verb.keyword is bonus and isinstance(e.amount, int))
        for bonus in (Keyword.GIVE_ATTACK, Keyword.GIVE_DEFENCE)
    )


def bearer_of(state: State, card: Card | None) -> Card | None:
    for placed in state.lasting:
        if placed.card == card:
            return placed.bearer
    return gone.bearer if card and (gone := last_seen(state, card)) else None


def opponent_of(state: State, card: Card | None, side: Side) -> Card | None:
    """Whom this mercenary is fighting; with none given, the fighter against this player."""
    if (battle := state.battle) is None:
        return None
    for own, other in ((battle.attacker, battle.defender), (battle.defender, battle.attacker)):
        if own == card or (card is None and own.owner is side):
            return other
    return None


def _fighters(state: State, deed: Deed) -> tuple[Card, ...]:
    """Attacker and defender. They stay so for the card that annuls their battle, or follows it."""
    if battle := state.battle:
        return (battle.attacker, battle.defender)
    memory = deed.memory
    annuls = deed.ability is not None and deed.ability.says(Keyword.ANNUL)
    if not (annuls or memory.occasion in _AFTER_BATTLE):
        return ()
    for each in reversed(state.so_far.history):
        if each.occasion is Occasion.ATTACKS and each.card and each.other:
            pair = (each.card, each.other)
            return pair if any(_just_gone(state, deed, card) for card in pair) else ()
    return ()


def passing(
    state: State, deed: Deed, asked: Filter, cards: list[Card], others: list[Card], than: int
) -> list[Card]:
    """`others` and `than` are what the filter's own cards and amount have come to."""
    if asked.trait not in RANKING:
        return [c for c in cards if _has(state, deed, asked, c, others, than) != asked.negated]
    ranks = {card: _rank(state, deed, asked, card, others) for card in cards}
    known = [rank for rank in ranks.values() if rank is not None]
    best = (max if asked.trait in _HIGHEST else min)(known, default=-1)
    return [card for card in cards if (ranks[card] == best) != asked.negated]


def _rank(state: State, deed: Deed, asked: Filter, card: Card, others: list[Card]) -> int | None:
    match asked.trait:
        case Trait.HIGHEST_ATTACK | Trait.LOWEST_ATTACK:
            return attack(state, card, _just_gone(state, deed, card))
        case Trait.HIGHEST_DEFENCE | Trait.LOWEST_DEFENCE:
            return defence(state, card, _just_gone(state, deed, card))
        case Trait.NEAREST:
            return min(_distances(state, card, others), default=None)
    return progress(state, card)


def _leads(state: State, card: Card, others: list[Card]) -> list[int]:
    """By how many squares it is ahead of each of the filter's other cards, along their way."""
    if not (here := square(state, card)):
        return []
    lead = state.setup.board.lead
    leads = [lead(other.owner, here, square(state, other)) for other in others if other != card]
    return [each for each in leads if each is not None]


def _distances(state: State, card: Card, others: list[Card]) -> list[int]:
    here, distance = square(state, card), state.setup.board.distance
    squares = [square(state, other) for other in others if other != card]
    return [distance(here, there) for there in squares if here and there]


def _has(
    state: State, deed: Deed, asked: Filter, card: Card, others: list[Card], than: int
) -> bool:
    match asked.trait:
        case Trait.OTHER if asked.other:
            return card not in others
        case Trait.OTHER:
            return card.home not in [each.home for each in (deed.card, deed.subject) if each]
        case Trait.NAMED:
            names = (card.name.it, card.name.en, card.id)
            if asked.compare:
                return any(f" {_words(asked.name)} " in f" {_words(name)} " for name in names)
            return _plain(asked.name) in map(_plain, names)
        case Trait.ATTACK | Trait.DEFENCE:
            stat = attack if asked.trait is Trait.ATTACK else defence
            number = stat(state, card, _just_gone(state, deed, card))
            return not card.is_prophecy and comparing.compares(number, asked.compare, than)
        case Trait.FACING:
            return opponent_of(state, card, card.owner) in others
        case Trait.BLOCKED:
            return state.has_in_play(card) and state.mark_on(card, Keyword.BLOCK) is not None
        case Trait.PROTECTED:
            return state.has_in_play(card) and state.mark_on(card, Keyword.PROTECT) is not None
        case Trait.SPENT:
            return card in state.army(card.owner).spent
        case Trait.POWERED:
            return bool(card.abilities) or not card.understood
        case Trait.ATTACKING:
            return card in _fighters(state, deed)[:1]
        case Trait.DEFENDING:
            return card in _fighters(state, deed)[1:]
        case Trait.FIGHTING:
            return card in _fighters(state, deed)
        case Trait.ATTACHED:
            bearer = bearer_of(state, card) if state.has_in_play(card) else None
            return bearer in others if asked.other else bearer is not None
        case Trait.DID:
            return any(
                each.card and each.card.home == card.home
                for each in state.so_far.history
                if comparing.is_occasion(each.occasion, asked.occasion)
            )
    return _stands(state, deed, asked, card, others, than)


def _stands(
    state: State, deed: Deed, asked: Filter, card: Card, others: list[Card], than: int
) -> bool:
    if not (here := square(state, card)):
        return False
    board = state.setup.board
    in_half = comparing.is_whose(deed, asked.whose, board.half_of(here))
    match asked.trait:
        case Trait.SQUARE:
            return comparing.compares(here, asked.compare, than)
        case Trait.ON_TOWER:
            return in_half and here in board.towers
        case Trait.ON_SPECIAL:
            return in_half and board.special_at(here) is not None
        case Trait.ON_START if asked.whose is Whose.ANY:
            return here == board.first_square(card.owner)
        case Trait.ON_START:
            return here in [
                board.first_square(s) for s in Side if comparing.is_whose(deed, asked.whose, s)
            ]
        case Trait.IN_HALF:
            return board.half_of(here) is card.owner if asked.whose is Whose.ANY else in_half
        case Trait.ALONE:
            return all(other == card for other in state.mercenaries_on(here))
        case Trait.WITHIN:
            is_centre = bool(asked.compare) and card in others and card != deed.card
            return is_centre or any(each <= than for each in _distances(state, card, others))
    way = 1 if asked.trait is Trait.AHEAD else -1
    leads = _leads(state, card, others)
    return any(0 < lead * way <= (than or board.squares) for lead in leads)


def _words(name: str) -> str:
    return " ".join(filter(None, map(_plain, re.split(r"[\s'’_-]", name))))


@lru_cache(maxsize=1 << 12)
def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
