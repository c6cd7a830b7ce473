"""Writes how many, where that takes no words about cards."""

from functools import singledispatch

from lifitutor._engine.queries import EVERY
from lifitutor._game.abilities import Amount, Scope
from lifitutor._game.lifi import Face
from lifitutor._game.terms import Compare, Measure
from lifitutor._wording.grammar.basics import FACES
from lifitutor._wording.writing.pen import Noun, Pen, spaced
from lifitutor._words import Text

_COUNTABLE = (Measure.CARDS, Measure.LIFI, Measure.THROWN, Measure.TOWERS, Measure.HEADS)
_COMPARISONS = {
    Compare.AT_LEAST: Text("pari o superiore", "greater than or equal to"),
    Compare.AT_MOST: Text("pari o inferiore", "less than or equal to"),
    Compare.EQUAL: Text("pari", "equal to"),
    Compare.UNEQUAL: Text("diverso", "other than"),
    Compare.MORE: Text("superiore", "greater than"),
    Compare.LESS: Text("inferiore", "less than"),
}
_PARITIES = {Compare.EVEN: Text("pari", "even"), Compare.ODD: Text("dispari", "odd")}


@singledispatch
def as_a_phrase(amount: int | Amount, pen: Pen, closed: bool) -> str:
    """Cards and amounts describe each other, so `amounts` adds how to say an `Amount`."""
    return str(amount)


def stat(pen: Pen, which: str) -> str:
    return pen("attacco", "attack") if which == "attack" else pen("difesa", "defence")


def stat_of(pen: Pen, which: str, owner: str) -> str:
    return spaced(
        pen("l'attacco" if which == "attack" else "la difesa", f"the {stat(pen, which)}"),
        pen.joined("di", "of", owner),
    )


def lifi(pen: Pen, face: Face | None, plural: bool) -> str:
    name, word = face and pen.usual(FACES[face]), "lifi" if plural else "lifo"
    return spaced(word, name) if pen.lang == "it" else spaced(name, word)


def is_for_each(amount: Amount) -> bool:
    is_known = amount.target is not None and amount.target.scope is not Scope.ALL
    return amount.measure in _COUNTABLE and not amount.plus and not is_known


def is_for_one(amount: int | Amount) -> bool:
    return (
        amount == 1 if isinstance(amount, int) else is_for_each(amount) and abs(amount.times) == 1
    )


def count(pen: Pen, amount: int | Amount, noun: Noun | None = None) -> str:
    """As it stands before its noun. `trailer` says the rest."""
    if isinstance(amount, int):
        return str(abs(amount))
    if amount == Amount(Measure.CHOSEN, cap=EVERY):
        return pen("un qualsiasi numero di", "any number of")
    if amount.measure is Measure.CHOSEN:
        return (
            pen(f"da {amount.plus} a {amount.cap}", f"{amount.plus} to {amount.cap}")
            if amount.plus
            else f"{pen('fino a', 'up to')} {amount.cap}"
        )
    if amount == Amount(Measure.THAT_MANY) and noun:
        return pen.agreeing("altrettant", "that many", noun._replace(plural=True))
    return str(abs(amount.times)) if is_for_each(amount) else "X"


def signed(pen: Pen, amount: int | Amount) -> str:
    return f"{'-' if is_a_loss(amount) else '+'}{count(pen, amount)}"


def is_a_loss(amount: int | Amount) -> bool:
    return (amount if isinstance(amount, int) else amount.times) < 0


def compared(pen: Pen, compare: Compare | None, than: int | Amount, closed: bool = False) -> str:
    if compare in _PARITIES:
        return _PARITIES[compare][pen.lang]
    other = as_a_phrase(than, pen, closed)
    return spaced(
        _COMPARISONS[compare or Compare.EQUAL][pen.lang],
        pen.joined("da" if compare is Compare.UNEQUAL else "a", "", other),
    )
