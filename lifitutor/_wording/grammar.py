"""The order in which phrases make an ability. It is the same for both languages."""

import re
from collections.abc import Iterable, Sequence, Set
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from lifitutor._wording.spelling import spaced
from lifitutor._wording.verb_phrases import split_verb_rules
from lifitutor._wording.vocabulary import meanings
from lifitutor._words import Lang

if TYPE_CHECKING:
    from lark import Lark, Token, Tree

GRAMMAR = """
start: (_conditions _COLON)? _effects _STOP

_conditions: condition | _conditions _COMMA condition
condition: ANY_TIME | TIMING | TRAP | IF EVENT | FOR NUMBER TURNS
         | SACRIFICE NUMBER | DISCARD NUMBER

_effects: effect | _effects (_COMMA | _THEN | _COMMA _THEN) effect
effect: _action
_action: ALONE
       | ON_MERCENARY _on_mercenary
       | ON_CARD _on_card
       | ON_FALLEN _on_fallen
       | SHIFT _target _BY NUMBER
       | SHIFT_BACK _target _BACK? _BY NUMBER
       | GIVE _gift (_COMMA? _UNTIL)?
       | FROM_DECK NUMBER (SUIT | _CARD)
       | FROM_HAND NUMBER
       | OF_LIFI NUMBER (_face _LIFO | _LIFO _face)
       | OF_DEED (_ONE (ENEMY? ANNULLED | ANNULLED ENEMY))?
       | _OPPONENT IMPOSED NUMBER
       | _OPPONENT _CANNOT BARRED
_on_mercenary: _target
_on_card: _target | pieces
_on_fallen: fallen | this
_gift: _TO? _target _bonus | _bonus _TO _target
_bonus: _PLUS? NUMBER BONUS
_face: KEPT_FACE | UNKEPT_FACE

_target: group | this
this: THIS _MERCENARY
group: (NUMBER | ALL) _mercenaries
pieces: (NUMBER | ALL) (_whose? PIECE | PIECE _whose)
fallen: NUMBER OWN? (KIND? _MERCENARY | _MERCENARY KIND)
_mercenaries: _whose? _of_a_kind | _of_a_kind _whose | KIND _whose _MERCENARY
            | _MERCENARY _whose KIND
_of_a_kind: KIND? _MERCENARY | _MERCENARY KIND
_whose: OWN | ENEMY
"""

_T = TypeVar("_T")
_FIGURES = "-?[0-9]+ "
_NOTHING = "[^\\s\\S]"  # for a terminal that only the other language has
_Meanings = dict[str, dict[str, object]]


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

    def meaning(self, sort: type[_T]) -> _T | None:
        return next((term.meaning for term in self.terms if isinstance(term.meaning, sort)), None)

    @property
    def start(self) -> int:
        return min([term.start for term in self.terms] + [each.start for each in self.clauses])

    @property
    def span(self) -> Term:
        """From its first term to its last."""
        return self.terms[0]._replace(end=self.terms[-1].end)

    def term_for(self, sort: type) -> Term:
        return next(term for term in self.terms if isinstance(term.meaning, sort))

    def term(self, *terminals: str) -> Term | None:
        return next((term for term in self.terms if term.terminal in terminals), None)

    def within(self, *rules: str) -> list["Clause"]:
        """The clauses of these rules, at any depth, in the order of the text."""
        found = []
        for clause in self.clauses:
            found += [clause] if clause.rule in rules else []
            found += clause.within(*rules)
        return found


class StuckError(Exception):
    """None of the `expected` terminals begins at word `position`."""

    def __init__(self, position: int, expected: Set[str]) -> None:
        super().__init__(position)
        self.position = position
        self.expected = expected


def parse(keys: Sequence[str], lang: Lang, printed: bool = False) -> Clause:
    """One sentence, which ends with its full stop: plainly worded, or as a club prints it."""
    # Importing lark costs more than reading a whole set of cards, so it waits until it is needed.
    from lark import UnexpectedCharacters

    text = spaced(keys)
    try:
        return _clause(parser_for(lang, printed).parse(text), text, meanings(lang, printed))
    except UnexpectedCharacters as error:
        raise StuckError(text.count(" ", 0, error.pos_in_stream), error.allowed) from None


def _clause(tree: "Tree[Token]", text: str, index: _Meanings) -> Clause:
    return Clause(
        str(tree.data),
        tuple(_term(child, text, index) for child in tree.children if isinstance(child, str)),
        tuple(_clause(child, text, index) for child in tree.children if not isinstance(child, str)),
    )


def _term(token: "Token", text: str, index: _Meanings) -> Term:
    known = index[token.type]
    # Python refuses to convert thousands of figures, and four are already too many.
    meaning = known[token] if token in known else int(token.strip().lstrip("0")[:4] or 0)
    start = text.count(" ", 0, token.start_pos)
    return Term(token.type, meaning, start, start + token.count(" "))


@cache
def parser_for(lang: Lang, printed: bool) -> "Lark":
    from lark import Lark

    rules = GRAMMAR
    if printed:
        from lifitutor._wording.printed.grammar import PRINTED_GRAMMAR

        rules = PRINTED_GRAMMAR
    grammar, index = "\n".join([rules, *split_verb_rules(lang, printed)]), meanings(lang, printed)
    names = dict.fromkeys(re.findall(r"\b_?[A-Z][A-Z_]+", grammar))
    terminals = [f"{name}: /{_pattern(name, index.get(name, ())) or _NOTHING}/" for name in names]
    # The dynamic lexer looks only for what may come next, so `scarta` can be several terminals.
    return Lark("\n".join([grammar, *terminals]), parser="earley", lexer="dynamic")


def _pattern(terminal: str, spellings: Iterable[str]) -> str:
    # Longest first, so that `ogni turno tuo` is found before `ogni turno`.
    options = [re.escape(spelling) for spelling in sorted(spellings, key=len, reverse=True)]
    return "|".join([*options, _FIGURES] if terminal == "NUMBER" else options)
