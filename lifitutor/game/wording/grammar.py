"""The order in which phrases make an ability. It is the same for both languages."""

import re
from collections.abc import Iterable, Sequence, Set
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from lifitutor.game.wording.spelling import spaced
from lifitutor.game.wording.vocabulary import meanings
from lifitutor.words import Lang

if TYPE_CHECKING:
    from lark import Lark, Token, Tree

GRAMMAR = """
start: (_conditions _COLON)? _effects _STOP

_conditions: condition | _conditions _COMMA condition
condition: ANY_TIME | TIMING | IF EVENT | FOR NUMBER TURNS | SACRIFICE NUMBER | DISCARD NUMBER

_effects: effect | _effects (_COMMA | _THEN | _COMMA _THEN) effect
effect: HIT _target
      | ANNUL
      | ADVANCE _target _BY NUMBER
      | PUSH _target _BACK? _BY NUMBER
      | _GIVE _gift (_COMMA? _UNTIL)?
      | DRAW NUMBER SUIT
      | DISCARD NUMBER
      | _OPPONENT IMPOSED NUMBER
      | RETRIEVE (fallen | this)
      | GAIN NUMBER (_face _LIFO | _LIFO _face)
_gift: _TO? _target _bonus | _bonus _TO _target
_bonus: _PLUS? NUMBER STAT
_face: KEPT_FACE | UNKEPT_FACE

_target: group | this
this: THIS _MERCENARY
group: (NUMBER | ALL) _mercenaries
fallen: NUMBER OWN? (KIND? _MERCENARY | _MERCENARY KIND)
_mercenaries: _whose? _of_a_kind | _of_a_kind _whose | KIND _whose _MERCENARY
            | _MERCENARY _whose KIND
_of_a_kind: KIND? _MERCENARY | _MERCENARY KIND
_whose: OWN | ENEMY
"""

_FIGURES = "-?[0-9]+ "


class Term(NamedTuple):
    """A phrase as found in a sentence, from word `start` up to word `end`."""

    terminal: str
    meaning: Any
    start: int
    end: int


class Clause(NamedTuple):
    """A rule of the grammar with what it matched, less the terminals that begin with `_`."""

    rule: str
    terms: tuple[Term, ...]
    clauses: tuple["Clause", ...]


class StuckError(Exception):
    """None of the `expected` terminals begins at word `position`."""

    def __init__(self, position: int, expected: Set[str]) -> None:
        super().__init__(position)
        self.position = position
        self.expected = expected


def parse(keys: Sequence[str], lang: Lang) -> Clause:
    """One sentence, which ends with its full stop."""
    # Importing lark costs more than reading a whole set of cards, so it waits until it is needed.
    from lark import UnexpectedCharacters

    text = spaced(keys)
    try:
        return _clause(_parser(lang).parse(text), text, lang)
    except UnexpectedCharacters as error:
        raise StuckError(text.count(" ", 0, error.pos_in_stream), error.allowed) from None


def _clause(tree: "Tree[Token]", text: str, lang: Lang) -> Clause:
    return Clause(
        str(tree.data),
        tuple(_term(child, text, lang) for child in tree.children if isinstance(child, str)),
        tuple(_clause(child, text, lang) for child in tree.children if not isinstance(child, str)),
    )


def _term(token: "Token", text: str, lang: Lang) -> Term:
    known = meanings(lang)[token.type]
    # Python refuses to convert thousands of figures, and four are already too many.
    meaning = known[token] if token in known else int(token.strip().lstrip("0")[:4] or 0)
    start = text.count(" ", 0, token.start_pos)
    return Term(token.type, meaning, start, start + token.count(" "))


@cache
def _parser(lang: Lang) -> "Lark":
    from lark import Lark

    # The dynamic lexer looks only for what may come next, so `scarta` can be several terminals.
    terminals = [f"{name}: /{_pattern(name, known)}/" for name, known in meanings(lang).items()]
    return Lark("\n".join([GRAMMAR, *terminals]), parser="earley", lexer="dynamic")


def _pattern(terminal: str, spellings: Iterable[str]) -> str:
    # Longest first, so that `ogni turno tuo` is found before `ogni turno`.
    options = [re.escape(spelling) for spelling in sorted(spellings, key=len, reverse=True)]
    return "|".join([*options, _FIGURES] if terminal == "NUMBER" else options)
