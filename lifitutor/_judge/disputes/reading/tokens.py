"""Cuts a dispute into tokens: phrases of the lexicon, cards, numbers and unknown words."""

import re
from collections.abc import Iterator

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._game.cards import Design
from lifitutor._judge.disputes.facts import NAMED, QUOTED, Facts
from lifitutor._judge.disputes.reading.lexicon import Lexicon, lexicon
from lifitutor._judge.disputes.reading.names import Names, names_at, tags_of
from lifitutor._rulebook.search.spelling import words_of
from lifitutor._words import LANGUAGES

_PIECES = re.compile(r"[\"“«]([^\"“”«»]*)[\"”»]|[.?!;\n]|[,:()+]|[^\W_]+")
_MARKS = {".": "stop", "!": "stop", ";": "stop", "\n": "stop", "?": "stop query", "+": "and"}
_OPENS, _CLOSES = "«", "»"
_SHORT_TAILS = ("io", "me", "il", "it", "my", "he")
# "Invalido" is not "in valido".
_NEGATIVE_PREFIXES, _QUALITIES = ("in", "im", "un", "il"), {"ok", "can", "done", "show", "active"}
_LONGEST_PAIR = 24
_TIMINGS = {"ifdestroyed", "ifdiscarded", "ifsacrificed", "eachown", "eachturn"}
_EFFECTS = {"aimer", "annuller", "drawer", "bothdraw", "costly", "trap", "timed", "lasting"}
_MOST_MENDED = 6  # words of one text


class Token(Struct):
    """`value` is what it puts in a part of a form: a card, a number or a face."""

    text: str
    tags: set[str]
    value: str = ""
    place: int = 0

    def __repr__(self) -> str:
        return f"{self.text}<{' '.join(sorted(self.tags))}>"


def tokens_of(text: str, club: Club) -> list[Token]:
    typed = list(_pieces(text))
    words = ["è" if piece in "èéÈÉ" else next(iter(words_of(piece)), piece) for piece in typed]
    spoken, other = sorted(
        map(lexicon, LANGUAGES), key=lambda each: sum(map(each.knows, words)), reverse=True
    )
    tokens = _with_quoted_cards(list(_Cutter(typed, words, spoken, other, names_at(club))), text)
    for at, token in enumerate(tokens):
        if token.tags & {"named", "face"} and token.value in (each.value for each in tokens[:at]):
            token.tags.add("repeated")
    return tokens


def _pieces(text: str) -> Iterator[str]:
    for found in _PIECES.finditer(text):
        if found[1] is None:
            yield found[0]
        else:
            yield from (_OPENS, *re.findall(r"[^\W_]+", found[1]), _CLOSES)


class _Cutter:
    def __init__(
        self, typed: list[str], words: list[str], spoken: Lexicon, other: Lexicon, names: Names
    ) -> None:
        self.typed, self.words, self.names = typed, words, names
        self.spoken, self.other = spoken, other
        self.has_capitals = not all(
            word.istitle() or word.isupper() for word in typed if word.isalpha()
        )
        strange = [at for at, word in enumerate(words) if word.isalpha() and not self._is_known(at)]
        count = len(words)
        self.misspelt: dict[int, tuple[int, Design]] = {}
        for at in strange[:_MOST_MENDED]:
            self._mend(at + len(words) - count)

    def _is_known(self, at: int) -> bool:
        word = self.words[at]
        return self.spoken.knows(word) or self.other.knows(word) or self._is_in_a_name(at)

    def _is_in_a_name(self, at: int) -> bool:
        found = (self.names.exact_at(self.words, start) for start in range(max(at - 4, 0), at + 1))
        return any(each and each[0] > at for each in found)

    def _mend(self, at: int) -> None:
        is_a_name, word = self._is_a_proper_name(at), self.words[at]
        parts = None if is_a_name else self._parted(word)
        mended = None if is_a_name else self.spoken.mended(word)
        # "intomba" is two words, though "tomba" is only two slips away; "epoi" is not "poi".
        if parts and (not mended or parts[1] == mended or len(word) > len(mended) > len(parts[1])):
            self.words[at : at + 1] = self.typed[at : at + 1] = parts
            return
        if mended:
            self.words[at] = mended
            return
        for start in range(max(at - 3, 0), at + 1):
            found = self.names.misspelt_at(self.words, start, is_a_name=is_a_name)
            if found and found[0] > at:
                self.misspelt[start] = found
                return

    def _parted(self, word: str) -> list[str] | None:
        """Two words that have lost the space or the apostrophe between them."""
        for cut in range(1, len(word) - 1) if len(word) <= _LONGEST_PAIR else ():
            head, tail = word[:cut], word[cut:]
            is_long_enough = (len(tail) > 2 or tail in _SHORT_TAILS) and (
                cut > 1 or head in "aeldx"
            )
            if not (is_long_enough and self.spoken.knows(head)):
                continue
            _, tags = self.spoken.longest_at([tail], 0)
            if head in _NEGATIVE_PREFIXES and tags & _QUALITIES:
                return None
            if self.spoken.knows(tail) or self.names.exact_at([tail], 0):
                return [head, tail]
        return None

    def _is_a_proper_name(self, at: int) -> bool:
        opens = at == 0 or self.typed[at - 1] in (*_MARKS, ":", _OPENS)
        return self.has_capitals and self.typed[at].istitle() and not opens

    def __iter__(self) -> Iterator[Token]:
        at = 0
        while at < len(self.words):
            end, tags, value = self._token_at(at)
            yield Token(" ".join(self.words[at:end]), tags, value)
            at = end

    def _token_at(self, at: int) -> tuple[int, set[str], str]:
        word = self.words[at]
        if not word.isalnum():
            mark = {_OPENS: "opens", _CLOSES: "closes"}.get(word) or _MARKS.get(word, "comma")
            return at + 1, set(mark.split()), ""
        end, found = self.spoken.longest_at(self.words, at)
        if end == at and not self.spoken.knows(word):
            end, found = self.other.longest_at(self.words, at)
        is_a_name = self.has_capitals and self.typed[at].istitle()
        card = self.misspelt.get(at) or self.names.exact_at(self.words, at)
        # A card's name that is also a word of ours is the card only with a capital.
        if card and (card[0] > end or (card[0] == end and is_a_name)):
            return card[0], tags_of(card[1]), NAMED + card[1].id
        if end > at:
            values = [tag[1:] for tag in sorted(found) if tag.startswith("=")]
            return end, {tag for tag in found if tag[0] != "="}, next(iter(values), "")
        if word.isdecimal() and len(word) <= 2:
            number = str(int(word))
            return (
                at + 1,
                {"num", {"0": "none", "1": "one", "2": "two"}.get(number, "many")},
                number,
            )
        return at + 1, {"unknown", *["capital"] * is_a_name}, ""


def _with_quoted_cards(tokens: list[Token], text: str) -> list[Token]:
    """A quotation that reads as a card's whole wording becomes that card. Any other is left as
    its words, marked as `quoted`."""
    quotations = (found[1] for found in _PIECES.finditer(text) if found[1] is not None)
    kept: list[Token] = []
    start = None
    for token in tokens:
        if "opens" in token.tags:
            start = len(kept)
        elif "closes" in token.tags and start is not None:
            inside, value = kept[start:], QUOTED + next(quotations).strip()
            for each in inside:
                each.tags.add("quoted")
            if card := _quoted_card(inside, value, kept[:start]):
                kept[start:] = [card]
            start = None
        else:
            kept.append(token)
    return kept


def _quoted_card(words: list[Token], value: str, earlier: list[Token]) -> Token | None:
    """Only a prophecy's: not what a named card or a power says, nor a cost or a timing alone."""
    said = {tag for token in earlier for tag in token.tags}
    is_a_power = "prophecy" not in said and said & {"power"}
    if len(words) < 2 or is_a_power or "named" in said or any(_TIMINGS & w.tags for w in words):
        return None
    design = Facts({}).design_called(value)
    tags = tags_of(design) if design else set()
    return Token(value, tags | {"quoted"}, value) if tags & _EFFECTS else None
