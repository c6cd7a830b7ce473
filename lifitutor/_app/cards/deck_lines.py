"""Cuts a deck list into its entries, headings and comments."""

import re
from collections.abc import Iterator

from msgspec import Struct

from lifitutor._app.cards.deck_entries import card_called, nearest_name, read_entry
from lifitutor._app.cards.entries import folded
from lifitutor._club.model import Club
from lifitutor._game.abilities import Suit
from lifitutor._game.sides import Side
from lifitutor._game.values import replace

_LINE = re.compile(r"[^\n\r\v\f\x85\u2028\u2029]+")
_CELL = re.compile(r"[^,;\t]+")
_COMMENT = re.compile(r"//|(?<!\S)#(?![0-9])")
_ONLY_A_COUNT = re.compile(r"[\W\dx]*+(?:copi[ae]|cop(?:y|ies))?\W*", re.IGNORECASE)
_SET_OFF = re.compile(r".*:[*_]*|[=\[].*[=\]]|--.*--")
_A_SLIP_AWAY = 75

_MEANINGS: dict[str, Suit | Side] = {
    **dict.fromkeys(["mercenari", "mercenario", "normali", "speciali"], Suit.MERCENARY),
    **dict.fromkeys(["mercenaries", "mercenary"], Suit.MERCENARY),
    **dict.fromkeys(["profezie", "profezia", "trabocchetti", "promemoria"], Suit.PROPHECY),
    **dict.fromkeys(["prophecies", "prophecy", "traps"], Suit.PROPHECY),
    **dict.fromkeys(["rosso", "red"], Side.RED),
    **dict.fromkeys(["blu", "blue"], Side.BLUE),
}
_TITLES = {"mazzo", "mazzi", "lista", "deck", "decks", "decklist", "list"}
_HEADING_WORDS = {
    *_MEANINGS,
    *_TITLES,
    *("carta", "carte", "nome", "copie", "quantita", "totale", "di", "del", "dei", "delle", "e"),
    *("card", "cards", "name", "copies", "quantity", "qty", "count", "total", "of", "and", "s"),
    *("il", "i", "le", "mio", "miei", "mie", "the", "my", "main", "normal", "special"),
}


class Piece(Struct, frozen=True):
    """`written` begins at `start` in the list. A remark is a heading or a comment, and `names`
    holds the decks and the players that it announces."""

    start: int
    written: str
    is_remark: bool = False
    names: frozenset[Suit | Side] = frozenset()


def pieces_of(club: Club, text: str) -> Iterator[Piece]:
    for index, line in enumerate(each for each in _LINE.finditer(text) if each[0].strip()):
        yield from _in_line(club, line.start(), line[0], is_first=index == 0)


def _in_line(club: Club, start: int, line: str, *, is_first: bool) -> Iterator[Piece]:
    comment = None if card_called(club, line) else _comment_in(club, start, line)
    line = line[: comment.start - start] if comment else line
    label, colon, _ = line.partition(":")
    if _is_a_card(club, line):
        yield _piece(start, line)
    elif _is_a_heading(club, line, is_first=is_first):
        yield _heading(start, line)
    elif colon and _is_a_heading(club, label + colon, is_first=is_first):
        yield _heading(start, label + colon)
        yield from _cells(club, start + len(label) + 1, line[len(label) + 1 :])
    else:
        yield from _cells(club, start, line)
    if comment:
        yield comment


def _cells(club: Club, start: int, line: str) -> list[Piece]:
    """A spreadsheet's row of one name and its count stays whole, as does a name with a comma."""
    cells = [_piece(start + cell.start(), cell[0]) for cell in _CELL.finditer(line)]
    if _is_a_card(club, line):
        return [_piece(start, line)]
    if sum(not _ONLY_A_COUNT.fullmatch(cell.written) for cell in cells) < 2:
        cells = [_piece(start, line)]
    # A cell with no letter or digit is a rule across the page, or an ornament.
    return [replace(c, is_remark=not re.search(r"[^\W_]", c.written)) for c in cells if c.written]


def _comment_in(club: Club, start: int, line: str) -> Piece | None:
    """Only `//` at the start of a line can put a card or a count aside. Elsewhere it may part two
    cards, and `#` may be a bullet."""
    if not (mark := _COMMENT.search(line)):
        return None
    comment, said = line[mark.start() :], line[mark.end() :].strip("#/ ")
    is_whole_line = not line[: mark.start()].strip()
    counts = _is_a_card(club, said) or (_ONLY_A_COUNT.fullmatch(said) and re.search(r"\d", said))
    if counts and not (is_whole_line and mark[0] == "//"):
        return None
    announces = is_whole_line and _HEADING_WORDS.issuperset(_words(comment))
    names = _names(comment) if announces else frozenset()
    return Piece(start + mark.start(), comment.strip(), True, names)


def _is_a_heading(club: Club, line: str, *, is_first: bool) -> bool:
    """Never what could be a card, even a misspelt one."""
    if not (words := _words(line)):
        return False
    if _HEADING_WORDS.issuperset(words):
        return max(map(len, words)) > 2
    is_a_title = is_first and not _TITLES.isdisjoint((words[0], words[-1]))
    if not (is_a_title or _SET_OFF.fullmatch(line.strip())):
        return False
    if any(card_called(club, word) for word in words) or (":" in line.rstrip(":*_ ")):
        return False
    return nearest_name(club, " ".join(words), _A_SLIP_AWAY) is None


def _is_a_card(club: Club, written: str) -> bool:
    return card_called(club, read_entry(club, written.strip()).name) is not None


def _piece(start: int, written: str) -> Piece:
    return Piece(start + len(written) - len(written.lstrip()), written.strip())


def _heading(start: int, written: str) -> Piece:
    return Piece(start, written.strip(), True, _names(written))


def _names(written: str) -> frozenset[Suit | Side]:
    return frozenset(_MEANINGS[word] for word in _words(written) if word in _MEANINGS)


def _words(written: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", folded(written))
