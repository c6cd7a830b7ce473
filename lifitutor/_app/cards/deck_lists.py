"""Deck lists as people type or paste them, and what the engine makes of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import Literal

from msgspec import Struct

from lifitutor._app.cards.deck_entries import Entry, card_called, correction, read_entry
from lifitutor._app.cards.deck_lines import Piece, pieces_of
from lifitutor._club.model import Club
from lifitutor._engine import attempt
from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Design
from lifitutor._game.events import Outcome
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor.actions import Register

LONGEST_LIST = 20_000
MOST_CARDS = 2_000

Numbers = Literal["places", "copies"]
Listed = tuple[Suit, Design]  # a card, and the deck that it was put in


class DeckList(Struct, frozen=True):
    """`in_doubt` holds the entries whose numbers could be places in the list as well as counts.
    `remarks` are its headings and comments."""

    copies: dict[Listed, int] = {}
    unknown: tuple[Piece, ...] = ()
    remarks: tuple[Piece, ...] = ()
    in_doubt: tuple[tuple[Piece, Entry], ...] = ()
    too_long: bool = False


@lru_cache(maxsize=64)
def read_deck(club: Club, text: str, suit: Suit) -> DeckList:
    """The cards go in the deck of this `suit`, until a heading names the other."""
    pieces = list(islice(pieces_of(club, text[:LONGEST_LIST]), MOST_CARDS + 1))
    copies, unknown = Counter[Listed](), dict[str, Piece]()
    sections: list[list[tuple[Piece, Entry]]] = [[]]
    for piece in pieces:
        if piece.is_remark:
            named = [each for each in Suit if each in piece.names]
            suit = named[0] if len(named) == 1 else suit
            sections.append([])
            continue
        entry = read_entry(club, piece.written)
        sections[-1].append((piece, entry))
        if card := card_called(club, entry.name):
            copies[suit, card] += entry.count
        else:
            unknown.setdefault(entry.name, piece)
    in_doubt = _in_doubt(sections)
    size = max(len(pieces), 0 if in_doubt else copies.total())
    if len(text) > LONGEST_LIST or size > MOST_CARDS:
        return DeckList(too_long=True)
    remarks = tuple(piece for piece in pieces if piece.is_remark)
    return DeckList(copies, tuple(unknown.values()), remarks, in_doubt)


def _in_doubt(sections: list[list[tuple[Piece, Entry]]]) -> tuple[tuple[Piece, Entry], ...]:
    """Numbering may go on after a heading, or start again."""
    whole = [each for section in sections for each in section]
    bare = tuple((piece, entry) for piece, entry in whole if entry.number is not None)
    if all(entry.number == 1 and entry.copies is None for _, entry in bare):
        return ()
    runs = ([entry for _, entry in run] for run in (whole, *sections))
    counted_twice = any(entry.copies is not None for _, entry in bare)
    return bare if counted_twice or any(map(_could_be_numbered, runs)) else ()


def _could_be_numbered(entries: list[Entry]) -> bool:
    """The numbers all rise, or most of them go up by one."""
    numbers = [n for entry in entries for n in (entry.place, entry.number) if n is not None]
    steps = [after - before for before, after in pairwise(numbers)]
    return bool(steps) and (min(steps) > 0 or 2 * steps.count(1) > len(steps))


def with_numbers_as(club: Club, text: str, numbers: Numbers) -> str:
    """The answer is written into the list, so it lasts as long as the lines that it is about."""
    mark = "." if numbers == "places" else "x"
    in_doubt = read_deck(club, text, Suit.MERCENARY).in_doubt
    return _rewritten(text, [(piece, f"{e.number}{mark} {e.rest}") for piece, e in in_doubt])


def corrected(club: Club, text: str, wrong: str, right: str) -> str:
    """Only the name changes: counts, headings and comments stay as they were typed."""
    changes = [
        (piece, right.join(piece.written.rsplit(wrong, 1)))
        for piece in islice(pieces_of(club, text), MOST_CARDS)
        if not piece.is_remark and _is_misspelt_as(club, piece.written, wrong)
    ]
    return _rewritten(text, changes)


def _is_misspelt_as(club: Club, written: str, wrong: str) -> bool:
    if not wrong or wrong not in written or card_called(club, read_entry(club, written).name):
        return False
    return correction(club, written)[0] == wrong


def _rewritten(text: str, changes: Sequence[tuple[Piece, str]]) -> str:
    for piece, written in reversed(changes):
        text = text[: piece.start] + written + text[piece.start + len(piece.written) :]
    return text


def copies_in(decks: Iterable[DeckList]) -> Counter[Listed]:
    copies = Counter[Listed]()
    for deck in decks:
        copies.update(deck.copies)
    return copies


def registered(club: Club, side: Side, own: Counter[Listed], others: Counter[Listed]) -> Outcome:
    """The other player's list counts as shown already, whatever the ruling on it."""
    theirs = frozenset(card.id for _, card in +others)
    state = State(club.box.setup).with_army(side.other, registered=theirs)
    cards = tuple(card.owned_by(side) for _, card in own.elements())
    return attempt(state, Register(side, cards, tuple(suit for suit, _ in own.elements())))
